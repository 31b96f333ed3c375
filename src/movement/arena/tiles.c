/* The tile grid. Its edges are not stored: they are read off the tiles where a query looks. */
#include <stdlib.h>
#include <string.h>

#include "movement/arena/masonry.h"

LwStatus lw_arena_set_tiles(LwArena *arena, LwTiles tiles)
{
    const int64_t count = (int64_t)tiles.columns * tiles.rows;
    const bool placed =
        tiles.size >= 0.01f && tiles.size <= 1e6f && lw_length(tiles.origin) <= 1e9f;
    if (tiles.columns < 0 || tiles.rows < 0 || count > LW_MAX_TILES ||
        (count > 0 && !(placed && tiles.solid))) {
        return LW_ERROR_RANGE;
    }
    uint8_t *solid = count > 0 ? malloc((size_t)count) : NULL;
    if (count > 0 && !solid) {
        return LW_ERROR_MEMORY;
    }
    tiles.solid = solid ? memcpy(solid, tiles.solid, (size_t)count) : NULL;
    LwMasonry *masonry = lw_masonry_to_change(arena);
    free(masonry->solid);
    masonry->solid = solid;
    masonry->tiles = solid ? tiles : (LwTiles){0};
    return LW_OK;
}

LwStatus lw_arena_set_tile(LwArena *arena, int column, int row, bool solid)
{
    LwMasonry *masonry = lw_masonry_to_change(arena);
    if (column < 0 || row < 0 || column >= masonry->tiles.columns || row >= masonry->tiles.rows) {
        return LW_ERROR_RANGE;
    }
    masonry->solid[row * masonry->tiles.columns + column] = solid;
    return LW_OK;
}

LwTiles lw_arena_tiles(const LwArena *arena)
{
    const LwMasonry *masonry = lw_masonry(arena);
    return masonry ? masonry->tiles : (LwTiles){0};
}

/* From -1 to `count`, which both stand for anywhere beyond the grid. */
static int tile_at(float offset, float size, int count)
{
    return (int)(lw_clamp(offset / size, -1, (float)count) + 1) - 1;
}

bool lw_tiles_contain(const LwTiles *tiles, LwVec2 point)
{
    const LwVec2 offset = lw_sub(point, tiles->origin);
    return tiles->solid && lw_tile_is_solid(tiles, tile_at(offset.x, tiles->size, tiles->columns),
                                            tile_at(offset.y, tiles->size, tiles->rows));
}

typedef struct Scan {
    const LwTiles *tiles;
    bool upright;    /* it follows the lines between columns, and not those between rows */
    int first, last; /* tiles along each line */
    LwEdgeVisitor visit;
    void *context;
} Scan;

/* 1 if the ground is open only after the line, -1 if only before it, and otherwise 0. */
static inline int open_side(const Scan *scan, int line, int along)
{
    const LwTiles *tiles = scan->tiles;
    return scan->upright
               ? lw_tile_is_solid(tiles, line - 1, along) - lw_tile_is_solid(tiles, line, along)
               : lw_tile_is_solid(tiles, along, line - 1) - lw_tile_is_solid(tiles, along, line);
}

static LwVec2 oriented(const Scan *scan, int across, int along)
{
    return scan->upright ? lw_vec2((float)across, (float)along)
                         : lw_vec2((float)along, (float)across);
}

static void visit_line(const Scan *scan, int line)
{
    const LwTiles *tiles = scan->tiles;
    int start = scan->first;
    int side = 0;
    for (int along = scan->first; along <= scan->last + 1; along++) {
        const int next = along <= scan->last ? open_side(scan, line, along) : 0;
        if (next != side && side != 0) {
            const LwEdge edge = {
                .from = lw_add_scaled(tiles->origin, oriented(scan, line, start), tiles->size),
                .to = lw_add_scaled(tiles->origin, oriented(scan, line, along), tiles->size),
                .outward = oriented(scan, side, 0),
                .shape = LW_TILES,
            };
            scan->visit(scan->context, &edge);
        }
        start = next != side ? along : start;
        side = next;
    }
}

void lw_tiles_visit(const LwTiles *tiles, LwBounds bounds, LwEdgeVisitor visit, void *context)
{
    const float rounding_margin = 0.125f; /* px */
    bounds = lw_bounds_of(lw_sub(bounds.min, tiles->origin), lw_sub(bounds.max, tiles->origin),
                          rounding_margin);
    const int left = tile_at(bounds.min.x, tiles->size, tiles->columns);
    const int right = tile_at(bounds.max.x, tiles->size, tiles->columns);
    const int top = tile_at(bounds.min.y, tiles->size, tiles->rows);
    const int bottom = tile_at(bounds.max.y, tiles->size, tiles->rows);
    const Scan across = {tiles, false, left, right, visit, context};
    for (int line = top + 1; line <= bottom; line++) {
        visit_line(&across, line);
    }
    const Scan down = {tiles, true, top, bottom, visit, context};
    for (int line = left + 1; line <= right; line++) {
        visit_line(&down, line);
    }
}
