/* The broad phase for circles. Each size class has its own grids, so that one huge rock does not
 * coarsen the cells of many tiny ones.
 *
 * The `centres` grid lists each circle once, by its centre. The `near` grid lists it in every cell
 * within a margin, so that a small probe (most bodies) has to read only one cell. */
#ifndef MOVEMENT_ARENA_CIRCLE_GRID_H
#define MOVEMENT_ARENA_CIRCLE_GRID_H

#include "leeway/arena.h"
#include "movement/arena/bounds.h"
#include "movement/arena/grid.h"
#include "movement/arena/pool.h"

enum {
    LW_SIZE_CLASSES = 7
};

typedef struct LwStoredCircle {
    LwObstacle obstacle; /* its radius is 0 in a free place */
    int heap_place;      /* in its size class */
} LwStoredCircle;

/* What a search needs of a circle. Zeroed, it is a vacant entry, which nothing meets. */
typedef struct LwCircleEntry {
    LwVec2 centre;
    float radius;
    uint32_t solid_layers; /* none for a trigger */
} LwCircleEntry;

typedef struct LwBucket {
    int begin, end;
} LwBucket;

/* Each slot's entries are contiguous. A bucket with no room to grow moves to the array's end. */
typedef struct LwCircleGrid {
    LwCells cells;
    LwBucket *buckets;      /* by slot */
    LwCircleEntry *entries; /* they can be read LW_LANES past any bucket */
    int *indices;           /* by entry */
    int used;
    int capacity;
} LwCircleGrid;

typedef struct LwSizeClass {
    LwList members;     /* of int: indices, as a heap with the largest circle first */
    float radius_bound; /* px: no member is larger */
    float margin;       /* px: the largest probe that `near` serves */
    LwCircleGrid centres;
    LwCircleGrid near;
    LwCells visit_order; /* see circle_visit.c */
} LwSizeClass;

/* Zeroed, it is empty. */
typedef struct LwCircles {
    LwPool pool; /* of LwStoredCircle, by index */
    LwSizeClass classes[LW_SIZE_CLASSES];
    int class_count; /* classes from this index on have never had a member */
} LwCircles;

/* Each of these three returns false, with nothing changed, when memory runs out. */
bool lw_circles_replace(LwCircles *circles, const LwObstacle *obstacles, int count);
bool lw_circles_add(LwCircles *circles, LwObstacle obstacle, int *index);
bool lw_circles_move(LwCircles *circles, int index, LwObstacle obstacle);
void lw_circles_remove(LwCircles *circles, int index);
void lw_circles_free(LwCircles *circles);

int lw_size_class_of(float radius);

static inline const LwObstacle *lw_circle_at(const LwCircles *circles, int index)
{
    return &((const LwStoredCircle *)circles->pool.all.items)[index].obstacle;
}

/* The circle at a place in a class's heap. */
static inline const LwObstacle *lw_class_member(const LwCircles *circles, const LwSizeClass *size,
                                                int place)
{
    return lw_circle_at(circles, ((const int *)size->members.items)[place]);
}

static inline LwCircleEntry lw_circle_entry(const LwObstacle *circle)
{
    return (LwCircleEntry){
        circle->centre, circle->radius,
        circle->trigger ? 0 : lw_layers_or_default(circle->layers, circle->layers_set)};
}

#endif
