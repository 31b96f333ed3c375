/* The tile grid. Its edges are not stored: they are read off the tiles where a query looks. */
#ifndef MOVEMENT_ARENA_TILES_H
#define MOVEMENT_ARENA_TILES_H

#include "leeway/shapes.h"
#include "movement/arena/bounds.h"

void lw_tiles_visit(const LwTiles *tiles, LwBounds bounds, LwEdgeVisitor visit, void *context);
bool lw_tiles_contain(const LwTiles *tiles, LwVec2 point);

static inline LwBounds lw_tiles_bounds(const LwTiles *tiles)
{
    const LwVec2 counts = {(float)tiles->columns, (float)tiles->rows};
    return (LwBounds){tiles->origin, lw_add_scaled(tiles->origin, counts, tiles->size)};
}

/* Whether a probe touches no solid tile anywhere along a motion that is not zero. */
bool lw_tiles_miss(const LwTiles *tiles, LwProbe probe, LwVec2 motion);

#endif
