#include "movement/flow/layout.h"

/* Cell sizes, in body radii. FINEST cannot span a wall between two free points, so it misses no
 * passage. Cells grow up to COARSEST, for speed, in a level of more than HANDY_CELLS. */
static const float FINEST = 1.4f;
static const float COARSEST = 2.8f;
static const float HANDY_CELLS = 8000;
static const float MOST_CELLS = 1 << 20;

/* Limits, in cells, of the open margin round the obstacles, which otherwise equals the level's
 * size. Outside the grid a body heads straight for its target and does not queue. */
static const float MOST_MARGIN = 64;
static const float LEAST_MARGIN = 3;

static LwBounds cut_to(LwBounds a, LwBounds b)
{
    return (LwBounds){{lw_max(a.min.x, b.min.x), lw_max(a.min.y, b.min.y)},
                      {lw_min(a.max.x, b.max.x), lw_min(a.max.y, b.max.y)}};
}

/* The bounds of all solid obstacles on `mask`. min > max if there are none. */
static LwBounds solid_bounds(const LwArena *arena, uint32_t mask)
{
    LwBounds bounds = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (int i = 0; i < lw_arena_count(arena); i++) {
        const LwObstacle *rock = lw_arena_obstacle(arena, i);
        if (rock && !rock->trigger && (rock->layers & mask)) {
            bounds =
                lw_bounds_joined(bounds, lw_bounds_of(rock->centre, rock->centre, rock->radius));
        }
    }
    for (int id = 1; id <= arena->shapes.pool.all.count; id++) {
        const LwOutline *outline = lw_outline(&arena->shapes, id);
        if (outline && !outline->trigger && (outline->layers & mask)) {
            bounds = lw_bounds_joined(bounds, outline->bounds);
        }
    }
    const LwTiles *tiles = &arena->tiles;
    return tiles->layers & mask ? lw_bounds_joined(bounds, lw_tiles_bounds(tiles)) : bounds;
}

static LwBounds within_arena(const LwArena *arena, LwBounds bounds, float margin)
{
    const LwVec2 rim = {margin, margin};
    const LwBounds grown = {lw_sub(bounds.min, rim), lw_add(bounds.max, rim)};
    const LwBounds sane =
        cut_to(grown, (LwBounds){{-LW_FURTHEST, -LW_FURTHEST}, {LW_FURTHEST, LW_FURTHEST}});
    return arena->walls.present ? cut_to(sane, (LwBounds){arena->walls.min, arena->walls.max})
                                : sane;
}

/* A whole number of cells to a tile, or of tiles to a cell, puts the nodes in the corridors. */
static float in_step_with_tiles(float cell_size, float tile_size)
{
    if (tile_size == 0) {
        return cell_size;
    }
    return cell_size < tile_size ? tile_size / ceilf(tile_size / cell_size)
                                 : tile_size * floorf(cell_size / tile_size);
}

/* Sets the grid's origin and range to cover `solid` plus `margin` cells. False if too large. */
static bool cover(LwLayout *layout, const LwArena *arena, LwBounds solid, float margin)
{
    const float cell_size = layout->cell_size;
    const LwBounds bounds = within_arena(arena, solid, 2 * layout->radius + margin * cell_size);
    const LwVec2 anchor = arena->tiles.origin;
    const LwVec2 first = lw_scale(lw_sub(bounds.min, anchor), 1 / cell_size);
    layout->origin = lw_add_scaled(anchor, lw_vec2(floorf(first.x), floorf(first.y)), cell_size);
    const float columns = lw_max(ceilf((bounds.max.x - layout->origin.x) / cell_size), 1);
    const float rows = lw_max(ceilf((bounds.max.y - layout->origin.y) / cell_size), 1);
    const float most_cells = layout->vast ? INFINITY : MOST_CELLS;
    const float longest_side = layout->vast ? MOST_CELLS : UINT16_MAX;
    if (!(columns * rows <= most_cells) || lw_max(columns, rows) > longest_side) {
        return false;
    }
    layout->range.max = (LwCell){(int)columns - 1, (int)rows - 1};
    return true;
}

/* Tries `margin`, then LEAST_MARGIN unless the level is vast, before cells have to grow. */
static bool fit(LwLayout *layout, const LwArena *arena, LwBounds solid, float margin)
{
    return cover(layout, arena, solid, margin) ||
           (!layout->vast && cover(layout, arena, solid, LEAST_MARGIN));
}

LwLayout lw_layout_choose(const LwArena *arena, float radius, uint32_t mask, bool coarse)
{
    LwLayout layout = {radius, mask, coarse, .cell_size = 1, .range.max = {-1, -1}};
    const LwBounds solid = solid_bounds(arena, mask);
    const LwBounds inside = within_arena(arena, solid, 0);
    const LwVec2 extent = lw_sub(inside.max, inside.min);
    if (extent.x < 0 || extent.y < 0) {
        return layout;
    }
    radius = lw_clamp(radius, 0.01f, LW_FURTHEST);
    const float handy = sqrtf(extent.x * extent.y / HANDY_CELLS);
    const float tile = arena->tiles.size;
    layout.cell_size =
        in_step_with_tiles(lw_clamp(handy, FINEST * radius, COARSEST * radius), tile);
    const float margin =
        lw_clamp(lw_max(extent.x, extent.y) / layout.cell_size, LEAST_MARGIN, MOST_MARGIN);
    while (!fit(&layout, arena, solid, margin)) {
        /* One cell to a tile misses no passage between tiles. */
        if (coarse || layout.vast || 2 * layout.cell_size <= tile) {
            layout.cell_size *= 2;
        } else {
            layout.vast = true;
        }
    }
    return layout;
}
