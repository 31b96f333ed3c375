/* The broad phase for walls, boxes and polygons: a hierarchical hash grid. Each shape is listed in
 * one cell, on the level whose cells are just larger than it is. */
#ifndef MOVEMENT_ARENA_SHAPE_GRID_H
#define MOVEMENT_ARENA_SHAPE_GRID_H

#include "movement/arena/polygon.h"
#include "movement/arena/pool.h"

enum {
    LW_SHAPE_LEVELS = 30
};

/* A shape as a segment or a closed outline, grown by its rounding. */
typedef struct LwOutline {
    LwVec2 corners[4];
    int corner_count;   /* 2 for a wall; 0 for a free place */
    LwPolygon *polygon; /* owned; holds a polygon's corners. NULL for other shapes */
    float rounding;
    uint32_t layers;
    bool trigger;
    LwBounds bounds;
    int level;
    int32_t column, row; /* of its cell on that level */
    int next;            /* the id after it in its bucket, or 0 */
} LwOutline;

/* Zeroed, it is empty. */
typedef struct LwShapeGrid {
    LwPool pool; /* of LwOutline, by id - 1 */
    int *buckets;
    int bucket_count; /* a power of two */
    int solid_count;
    int level_counts[LW_SHAPE_LEVELS];
    LwBounds extent; /* bounds of all the shapes; may be larger after a move or removal */
} LwShapeGrid;

/* False, with nothing changed, when memory runs out. */
bool lw_shapes_add(LwShapeGrid *grid, LwShape shape, int *id);
bool lw_shapes_move(LwShapeGrid *grid, int id, LwShape shape);
void lw_shapes_remove(LwShapeGrid *grid, int id);
void lw_shapes_free(LwShapeGrid *grid);

/* NULL for an id that is not in use. */
static inline const LwOutline *lw_outline(const LwShapeGrid *grid, int id)
{
    const LwOutline *outlines = grid->pool.all.items;
    return id >= 1 && id <= grid->pool.all.count && outlines[id - 1].corner_count > 0
               ? &outlines[id - 1]
               : NULL;
}

typedef void (*LwOutlineVisitor)(void *context, int id, const LwOutline *outline);

/* Visits the solid shapes, or else the triggers, whose bounds meet these. */
void lw_shapes_visit(const LwShapeGrid *grid, LwBounds bounds, uint32_t mask, bool triggers,
                     LwOutlineVisitor visit, void *context);

static inline const LwVec2 *lw_outline_corners(const LwOutline *outline)
{
    return outline->polygon ? outline->polygon->corners : outline->corners;
}

/* Visits the outline's edges that overlap the bounds, and possibly others. */
void lw_outline_visit_edges(const LwOutline *outline, int id, LwBounds bounds, LwEdgeVisitor visit,
                            void *context);

/* Whether a point is inside the outline, ignoring its rounding. */
bool lw_outline_contains(const LwOutline *outline, LwVec2 point);

#endif
