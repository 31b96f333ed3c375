#include "movement/path/pivots.h"

#include "movement/arena/walls.h"
#include "movement/old_rules/old_rules.h"

enum {
    FEW = 64 /* up to this many shape pivots, testing all is faster than culling */
};

static LwVec2 outward_normal(LwVec2 from, LwVec2 to)
{
    return lw_unit(lw_perp(lw_sub(from, to)));
}

static void add_corner(LwPivots *pivots, const LwOutline *outline, int index, bool again)
{
    const int count = outline->corner_count;
    const LwVec2 *corners = lw_outline_corners(outline);
    const LwVec2 corner = corners[index];
    const LwVec2 next = corners[(index + 1) % count];
    LwPivot pivot = {corner, .radius = outline->rounding + pivots->radius};
    pivot.first = outward_normal(corners[(index + count - 1) % count], corner);
    pivot.last = outward_normal(corner, next);
    if (lw_is_zero(pivot.first) || lw_is_zero(pivot.last)) {
        pivot.first = pivot.last = lw_vec2(0, 0);
    }
    const bool is_hollow = outline->polygon && lw_cross(pivot.first, pivot.last) < -1e-6f;
    if (!again) {
        lw_shape_sight_add(pivots, corner, count == 2 && index == 1 ? corner : next, pivot.radius,
                           is_hollow ? -1 : pivots->all.count);
    }
    if (!is_hollow) {
        lw_pivots_add(pivots, pivot);
    }
}

static void add_outline(void *context, int id, const LwOutline *outline)
{
    (void)id;
    const int count = outline->corner_count;
    const bool is_box = count == 4 && !outline->polygon;
    /* A box's first corner comes twice: the order of the pivots settles ties in recorded routes. */
    for (int i = 0; i < count + is_box; i++) {
        const bool repeats =
            is_box && i >= 2 && lw_same_point(outline->corners[i % count], outline->corners[i - 1]);
        if (!repeats) {
            add_corner(context, outline, i % count, i == count);
        }
    }
}

bool lw_pivots_update(LwPivots *pivots, const LwArena *arena, float radius, uint32_t mask)
{
    const bool same_body = pivots->arena == arena->cache && pivots->radius == radius &&
                           pivots->mask == mask && !pivots->out_of_memory;
    if (same_body && pivots->arena_changes == arena->change_count) {
        return true;
    }
    lw_cache_release(pivots->arena);
    pivots->arena = lw_cache_hold(arena->cache);
    pivots->arena_changes = arena->change_count;
    pivots->radius = radius;
    pivots->mask = mask;
    pivots->out_of_memory = false;
    if (!same_body || pivots->tile_changes != arena->tile_change_count) {
        pivots->tile_changes = arena->tile_change_count;
        pivots->tiles = arena->tiles.layers & mask ? arena->tiles : (LwTiles){0};
        lw_tile_corners_gather(pivots);
    }
    pivots->all.count = pivots->corner_count;
    pivots->occluders.count = 0;
    pivots->branches.count = 0;

    for (int i = 0; i < lw_arena_count(arena); i++) {
        const LwObstacle *rock = lw_arena_obstacle(arena, i);
        if (rock && !rock->trigger && (rock->layers & mask)) {
            lw_shape_sight_add(pivots, rock->centre, rock->centre, rock->radius + radius,
                               pivots->all.count);
            lw_pivots_add(pivots, (LwPivot){rock->centre, .radius = rock->radius + radius});
        }
    }
    const LwBounds everywhere = {{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};
    lw_shapes_visit(&arena->shapes, everywhere, mask, false, add_outline, pivots);
    if (pivots->all.count - pivots->corner_count > FEW &&
        !lw_old_rule(arena, LW_OLD_NO_PIVOT_CULLING)) {
        lw_shape_sight_build(pivots);
    }
    return !pivots->out_of_memory;
}

void lw_pivots_free(LwPivots *pivots)
{
    lw_cache_release(pivots->arena);
    LwList *lists[] = {&pivots->all,       &pivots->runs,     &pivots->lines, &pivots->wedges,
                       &pivots->occluders, &pivots->branches, &pivots->seen};
    for (size_t i = 0; i < sizeof lists / sizeof(LwList *); i++) {
        free(lists[i]->items);
    }
}

void lw_pivots_look(LwPivots *pivots, LwOutlook from)
{
    pivots->seen.count = 0;
    const bool scans = from.by_sight && lw_tile_corners_surround(pivots, from.centre);
    lw_pivots_see(pivots, 0, scans ? 0 : pivots->corner_count);
    if (pivots->branches.count > 0) {
        lw_shape_sight_look(pivots, from);
    } else {
        lw_pivots_see(pivots, pivots->corner_count, pivots->all.count);
    }
    if (scans) {
        lw_tile_corners_look(pivots, from);
    }
}

typedef struct Surroundings {
    const LwPivot *corner;
    bool crowded;
} Surroundings;

static void note_edge(void *context, const LwEdge *edge)
{
    Surroundings *around = context;
    const LwVec2 open = around->corner->open;
    for (int end = 0; end < 2; end++) {
        const LwVec2 offset = lw_sub(end ? edge->to : edge->from, around->corner->centre);
        around->crowded |= lw_max(offset.x * open.x, offset.y * open.y) + edge->radius > 0;
    }
}

static void note_circle(void *context, int index, const LwObstacle *circle)
{
    (void)index;
    ((Surroundings *)context)->crowded |= !circle->trigger;
}

bool lw_pivot_stands_alone(const LwPivot *corner, const LwArena *arena, uint32_t mask)
{
    const LwProbe reach = {corner->centre, 2 * corner->radius, mask};
    const LwBounds bounds = lw_bounds_of(reach.centre, reach.centre, reach.radius);
    Surroundings around = {corner, false};
    for (int side = 0; arena->walls.present && side < LW_WALL_SIDES; side++) {
        around.crowded |= lw_wall_gap(arena->walls, side, reach) < 0;
    }
    lw_arena_visit(arena, reach, note_circle, &around);
    lw_arena_visit_edges(arena, bounds.min, bounds.max, mask, note_edge, &around);
    return !around.crowded;
}
