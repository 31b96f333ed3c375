/* What an arena holds. arena.c is the only file that changes it. */
#ifndef MOVEMENT_ARENA_STORE_H
#define MOVEMENT_ARENA_STORE_H

#include "movement/arena/cache.h"
#include "movement/arena/circle_grid.h"
#include "movement/arena/shape_grid.h"
#include "movement/arena/tiles.h"

enum {
    LW_LOGGED_CHANGES = 1024
};

/* A region in which a solid obstacle was added or removed. */
typedef struct LwChange {
    LwBounds bounds;
    uint32_t layers;
} LwChange;

struct LwArena {
    LwCircles circles;
    LwShapeGrid shapes;
    LwTiles tiles;
    uint8_t *solid_tiles; /* what tiles.solid points to */
    LwWalls walls;
    uint64_t change_count;
    uint64_t tile_change_count;
    LwChange changes[LW_LOGGED_CHANGES]; /* ring buffer, indexed by change number */
    LwArenaCache *cache;
    bool rules_of_1_0, rules_of_1_1; /* only sim/old_rules sets these; see movement/old_rules */
};

/* Whether it has anything solid besides rocks and its four sides. */
static inline bool lw_arena_has_edges(const LwArena *arena)
{
    return arena && (arena->shapes.solid_count > 0 || arena->solid_tiles);
}

/* Whether an id from a hit is that of the tiles, or of any shape but a circle. */
static inline bool lw_id_has_edges(int id)
{
    return id != 0 && id < LW_FIRST_CIRCLE;
}

/* What LwHit.obstacle and LwContact.obstacle hold for an id. */
static inline int lw_obstacle_of(int id)
{
    return id >= LW_FIRST_CIRCLE ? id - LW_FIRST_CIRCLE : LW_WALL;
}

/* edges.c */

/* Visits the edges of the solid shapes that meet the bounds, and not those of tiles. */
void lw_visit_shape_edges(const LwArena *arena, LwBounds bounds, uint32_t mask, LwEdgeVisitor visit,
                          void *context);

/* Whether a point is within a box, a polygon or a solid tile, however far from its edges. */
bool lw_edges_enclose(const LwArena *arena, LwVec2 point, uint32_t mask);

#endif
