/* Chooses the sources of each of a field's searches, and begins it again when they change. */
#include <string.h>

#include "movement/flow/flow.h"
#include "movement/old_rules/old_rules.h"

/* In cells. */
enum {
    LARGE_MESH = 1 << 18,
    EXACT_LIMIT = 128,
    ANCHOR_REACH = 40,
    ROUGH_STEP = 32,
    VAST_WINDOW = 512 /* each way from the target */
};

/* px that a body with no path will travel in order to end 1 px nearer the target. */
static const float EAGERNESS = 16;

static const LwCellRange EVERYWHERE = {{0, 0}, {INT32_MAX, INT32_MAX}};

static bool is_large(const LwFlow *flow)
{
    const LwCell last = flow->mesh->layout.range.max;
    return (int64_t)(last.column + 1) * (last.row + 1) > LARGE_MESH &&
           !lw_old_rule(flow->arena, LW_OLD_NO_DISTANT_SEARCH);
}

static bool same_range(LwCellRange a, LwCellRange b)
{
    return lw_same_cell(a.min, b.min) && lw_same_cell(a.max, b.max);
}

/* Reuses a search if possible, repairing it after a mesh change. Otherwise restarts it with no
 * sources and returns true. */
static bool renew(LwSearch *search, LwMesh *mesh, LwCell centre, LwCellRange window,
                  bool same_sources)
{
    LwFlood *flood = &search->flood;
    search->current = true;
    search->furthest = 0;
    const bool same = same_sources && flood->mesh == mesh && !flood->out_of_memory &&
                      lw_same_cell(centre, flood->centre) &&
                      same_range(flood->window, lw_range_shared(window, mesh->layout.range));
    if (same && (flood->mesh_version == mesh->version ||
                 (!flood->sources_yield && lw_flood_repair(flood)))) {
        return false;
    }
    lw_flood_begin(flood, mesh, centre, window);
    search->rings = 0;
    return true;
}

/* For a target outside the grid, adds the border cells that face the target as sources. */
static void add_border(LwFlood *flood)
{
    const LwCellRange window = flood->window;
    const LwCell target = flood->centre;
    const LwCell nearest = lw_range_nearest(flood->mesh->layout.range, target);
    for (int row = window.min.row; nearest.column != target.column && row <= window.max.row;
         row++) {
        lw_flood_add_source(flood, (LwCell){nearest.column, row}, 1);
    }
    for (int column = window.min.column; nearest.row != target.row && column <= window.max.column;
         column++) {
        lw_flood_add_source(flood, (LwCell){column, nearest.row}, 1);
    }
}

/* Finds the nodes that can touch the target. Returns whether they are the same as before. */
static bool find_sources(LwFlow *flow, LwCell middle)
{
    const LwLayout *layout = &flow->mesh->layout;
    const int reach =
        (int)lw_min((flow->radius + flow->target.radius) / layout->cell_size + 2, LW_SOURCE_REACH);
    bool sources[LW_SOURCE_WIDTH][LW_SOURCE_WIDTH] = {{false}};
    for (int y = -reach; y <= reach; y++) {
        for (int x = -reach; x <= reach; x++) {
            const LwCell cell = {middle.column + x, middle.row + y};
            const LwChunk *chunk =
                lw_range_holds(layout->range, cell) ? lw_mesh_chunk(flow->mesh, cell) : NULL;
            const int index = lw_index_in_chunk(cell);
            sources[y + LW_SOURCE_REACH][x + LW_SOURCE_REACH] =
                chunk && (chunk->nodes[index].flags & LW_NODE_FITS) &&
                lw_flow_can_touch(flow, lw_node_point(layout, chunk, index));
        }
    }
    const bool same = memcmp(sources, flow->sources, sizeof sources) == 0;
    memcpy(flow->sources, sources, sizeof sources);
    return same;
}

static LwCell rough_cell(LwCell cell)
{
    return (LwCell){(cell.column & -ROUGH_STEP) + ROUGH_STEP / 2,
                    (cell.row & -ROUGH_STEP) + ROUGH_STEP / 2};
}

/* The cells to search. On a vast level: those round the target, plus a tile map they overlap. */
static LwCellRange fine_window(const LwFlow *flow, LwCell target)
{
    const LwLayout *layout = &flow->mesh->layout;
    const LwTiles *tiles = &flow->arena->tiles;
    LwCellRange window =
        lw_range_round(rough_cell(lw_range_nearest(layout->range, target)), VAST_WINDOW);
    const LwBounds bounds = lw_tiles_bounds(tiles);
    const LwCellRange tiled = {lw_range_round(lw_layout_cell(layout, bounds.min), ROUGH_STEP).min,
                               lw_range_round(lw_layout_cell(layout, bounds.max), ROUGH_STEP).max};
    const LwCellRange shared = lw_range_shared(window, tiled);
    if (tiles->size > 0 && tiles->size <= 2 * layout->cell_size &&
        lw_range_holds(shared, shared.min)) {
        window =
            (LwCellRange){lw_cell_min(window.min, tiled.min), lw_cell_max(window.max, tiled.max)};
    }
    return layout->vast ? window : EVERYWHERE;
}

/* Forces a tier to restart. The tiers for bodies with no path leave out the nodes that have a path,
 * so they must restart when those nodes change. */
static void forget(LwFlow *flow, LwTier tier)
{
    flow->searches[tier].flood.mesh = NULL;
}

void lw_tiers_aim(LwFlow *flow)
{
    LwSearch *exact = &flow->searches[LW_TIER_EXACT];
    const LwCell middle = lw_layout_cell(&flow->mesh->layout, flow->target.position);
    const bool on_the_grid = lw_range_holds(flow->mesh->layout.range, middle);
    const bool same_sources = find_sources(flow, middle) &&
                              (on_the_grid || exact->flood.mesh_version == flow->mesh->version);
    if (!renew(exact, flow->mesh, middle, fine_window(flow, middle), same_sources)) {
        return;
    }
    forget(flow, LW_TIER_NEAREST);
    exact->flood.limit =
        is_large(flow) && on_the_grid ? EXACT_LIMIT * flow->mesh->layout.cell_size : INFINITY;
    add_border(&exact->flood);
    const LwCell first = lw_range_round(middle, LW_SOURCE_REACH).min;
    for (int y = 0; y < LW_SOURCE_WIDTH; y++) {
        for (int x = 0; x < LW_SOURCE_WIDTH; x++) {
            if (flow->sources[y][x]) {
                lw_flood_add_source(&exact->flood, (LwCell){first.column + x, first.row + y}, 1);
            }
        }
    }
}

/* The anchor: of the nodes within ANCHOR_REACH of the target by path, the one whose cell has the
 * lowest hash. It stays the same while the target moves tens of cells, and needs no history. */
static LwSite find_anchor(const LwFlood *exact)
{
    const float reach = ANCHOR_REACH * exact->mesh->layout.cell_size;
    LwSite anchor = {0};
    uint64_t least = UINT64_MAX;
    for (uint32_t i = 0; i < exact->table.count; i++) {
        for (LwSite site = {lw_flood_block(exact, i), 0}; site.index < LW_CHUNK_CELLS;
             site.index++) {
            if (lw_site_distance(site) <= reach) {
                const LwCell cell = lw_site_cell(site);
                uint64_t hash =
                    ((uint64_t)cell.row << 32 | (uint32_t)cell.column) * 0x9E3779B97F4A7C15u;
                hash = (hash ^ hash >> 32) * 0xD6E8FEB86659FD93u;
                anchor = hash < least ? site : anchor;
                least = hash < least ? hash : least;
            }
        }
    }
    return anchor;
}

static void prepare_distant(LwFlow *flow)
{
    LwSearch *exact = &flow->searches[LW_TIER_EXACT];
    LwSearch *distant = &flow->searches[LW_TIER_DISTANT];
    while (lw_flood_advance(&exact->flood, exact->flood.limit)) {
    }
    const LwSite anchor = find_anchor(&exact->flood);
    const LwCell cell = anchor.block ? lw_site_cell(anchor) : (LwCell){-1, -1};
    distant->head_start = anchor.block ? lw_site_distance(anchor) : 0;
    if (renew(distant, flow->mesh, cell,
              anchor.block ? fine_window(flow, cell) : exact->flood.window, true)) {
        forget(flow, LW_TIER_NEAREST);
        forget(flow, LW_TIER_ROUGH);
        lw_flood_add_source(&distant->flood, cell, 1);
    }
}

static void prepare_nearest(LwSearch *search, LwMesh *mesh, LwCell centre, LwCellRange window)
{
    if (renew(search, mesh, centre, window, true)) {
        search->flood.sources_yield = true;
    }
}

bool lw_tier_prepare(LwFlow *flow, LwTier tier, LwVec2 position)
{
    LwSearch *search = &flow->searches[tier];
    const LwLayout *layout = &flow->mesh->layout;
    const LwFlood *exact = &flow->searches[LW_TIER_EXACT].flood;
    const LwCell target = exact->centre;
    const LwCellRange nearby = is_large(flow) ? lw_range_round(target, EXACT_LIMIT) : EVERYWHERE;
    const LwCell cell = lw_range_nearest(layout->range, lw_layout_cell(layout, position));
    const LwTier without_a_way = lw_range_holds(nearby, cell) ? LW_TIER_NEAREST : LW_TIER_ROUGH;
    const bool serves =
        tier == LW_TIER_DISTANT
            ? exact->limit < INFINITY
            : tier == without_a_way && !lw_old_rule(flow->arena, LW_OLD_NO_NEAREST_SEARCH);
    if (!serves) {
        return false;
    }
    if (search->current) {
        return true;
    }
    if (tier == LW_TIER_DISTANT) {
        prepare_distant(flow);
    } else if (tier == LW_TIER_NEAREST) {
        prepare_nearest(search, flow->mesh, target, nearby);
    } else {
        LwMesh *mesh = layout->vast ? flow->coarse_mesh : flow->mesh;
        prepare_nearest(search, mesh,
                        lw_layout_cell(&mesh->layout, lw_layout_centre(layout, rough_cell(target))),
                        EVERYWHERE);
    }
    return true;
}

/* Adds the next square ring of sources, for a tier for bodies with no path. Each starts at
 * EAGERNESS times its distance from the centre. Returns false after the last ring. */
static bool add_ring(LwSearch *search, const LwFlood *with_a_way)
{
    const LwCellRange window = search->flood.window;
    const LwCellRange ring =
        lw_range_round(lw_range_nearest(window, search->flood.centre), search->rings++);
    const LwCellRange part = lw_range_shared(ring, window);
    for (LwCell cell = part.min; cell.row <= part.max.row; cell.row++) {
        const bool whole_row = cell.row == ring.min.row || cell.row == ring.max.row;
        for (cell.column = whole_row ? part.min.column : ring.min.column;
             cell.column <= part.max.column;
             cell.column += whole_row ? 1 : ring.max.column - ring.min.column) {
            if (!with_a_way || !(lw_site_step(lw_flood_site(with_a_way, cell)) & LW_STEP_SETTLED)) {
                lw_flood_add_source(&search->flood, cell, EAGERNESS);
            }
        }
    }
    return !same_range(part, window);
}

bool lw_tier_advance(LwFlow *flow, LwTier tier, float distance)
{
    LwSearch *search = &flow->searches[tier];
    LwFlood *flood = &search->flood;
    const LwSearch *whole =
        &flow->searches[flow->searches[LW_TIER_DISTANT].current ? LW_TIER_DISTANT : LW_TIER_EXACT];
    const LwFlood *with_a_way =
        flood->mesh == flow->mesh && !flow->mesh->layout.vast ? &whole->flood : NULL;
    while (flood->sources_yield && search->rings >= 0 && !flood->out_of_memory) {
        const float next_ring =
            EAGERNESS * (float)(search->rings - 1) * flood->mesh->layout.cell_size;
        if (lw_flood_advance(flood, lw_min(distance, next_ring))) {
            return true;
        }
        if (next_ring > distance) {
            return false;
        }
        search->rings = add_ring(search, with_a_way) ? search->rings : -1;
    }
    return lw_flood_advance(flood, distance);
}
