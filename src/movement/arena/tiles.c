#include "movement/arena/tiles.h"

/* The tile index at an offset in px, clamped to -1 or `count` outside the grid. */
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

/* A capsule from `top` down to `bottom`. `normal` is that of its left side. */
typedef struct Capsule {
    LwVec2 top, bottom, normal;
    float radius;
    float slope; /* px across for each px down */
} Capsule;

/* The capsule's extreme x between y = `low` and `high`: leftmost for side -1, rightmost for 1. */
static inline float reach_between(const Capsule *capsule, float side, float low, float high)
{
    const LwVec2 top = capsule->top;
    const LwVec2 bottom = capsule->bottom;
    const float y = lw_clamp((bottom.x - top.x) * side > 0 ? bottom.y : top.y, low, high);
    const LwVec2 offset = lw_scale(capsule->normal, -side * capsule->radius);
    if (y > top.y + offset.y && y < bottom.y + offset.y) {
        return top.x + offset.x + (y - top.y - offset.y) * capsule->slope;
    }
    const LwVec2 end = y <= top.y + offset.y ? top : bottom;
    return end.x +
           side * sqrtf(lw_max(capsule->radius * capsule->radius - (y - end.y) * (y - end.y), 0));
}

bool lw_tiles_miss(const LwTiles *tiles, LwProbe probe, LwVec2 motion)
{
    const LwVec2 start = lw_sub(probe.centre, tiles->origin);
    const LwVec2 end = lw_add(start, motion);
    const LwVec2 down = lw_unit(motion.y < 0 ? lw_scale(motion, -1) : motion);
    const Capsule capsule = {motion.y < 0 ? end : start,
                             motion.y < 0 ? start : end,
                             {-down.y, down.x},
                             probe.radius,
                             down.x / down.y};
    const int first_row = tile_at(capsule.top.y - probe.radius, tiles->size, tiles->rows);
    const int last_row = tile_at(capsule.bottom.y + probe.radius, tiles->size, tiles->rows);
    for (int row = first_row; row <= last_row; row++) {
        const float low = (float)row * tiles->size;
        const int left = tile_at(reach_between(&capsule, -1, low, low + tiles->size), tiles->size,
                                 tiles->columns);
        const int right = tile_at(reach_between(&capsule, 1, low, low + tiles->size), tiles->size,
                                  tiles->columns);
        for (int column = left; column <= right; column++) {
            if (lw_tile_is_solid(tiles, column, row)) {
                return false;
            }
        }
    }
    return true;
}
