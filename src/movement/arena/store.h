/* What an arena holds. arena.c is the only file that changes it. */
#ifndef MOVEMENT_ARENA_STORE_H
#define MOVEMENT_ARENA_STORE_H

#include "movement/arena/circle_grid.h"
#include "movement/arena/shape_grid.h"
#include "movement/arena/tiles.h"

struct LwArena {
    LwCircles circles;
    LwShapeGrid shapes;
    LwTiles tiles;
    uint8_t *solid_tiles; /* what tiles.solid points to */
    LwWalls walls;
    /* A sum of hashes of all that is solid. Two arenas that agree in it are alike. */
    uint64_t fingerprint;
};

/* Whether it has anything solid besides rocks and its four sides. */
static inline bool lw_arena_has_edges(const LwArena *arena)
{
    return arena && (arena->shapes.solid_count > 0 || arena->solid_tiles);
}

/* Whether an id from a hit is that of a wall, a box or the tiles. */
static inline bool lw_id_has_edges(int id)
{
    return id != 0 && id < LW_FIRST_CIRCLE;
}

/* What LwHit.obstacle and LwContact.obstacle hold for an id. */
static inline int lw_obstacle_of(int id)
{
    return id >= LW_FIRST_CIRCLE ? id - LW_FIRST_CIRCLE : LW_WALL;
}

#endif
