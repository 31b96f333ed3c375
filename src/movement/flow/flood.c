/* In open ground the wavefront is interpolated between two nodes, as in fast marching, so paths run
 * at any angle. A node's step depends only on its neighbours' final distances. */
#include "movement/flow/flood.h"

#include "movement/heap.h"

void lw_flood_begin(LwFlood *flood, LwMesh *mesh, LwCell centre, LwCellRange window)
{
    for (uint32_t i = 0; i < flood->table.slot_count; i++) {
        flood->table.slots[i] = NULL;
    }
    flood->table.count = 0;
    flood->front.count = 0;
    *flood = (LwFlood){mesh,
                       mesh->version,
                       centre,
                       lw_range_shared(window, mesh->layout.range),
                       INFINITY,
                       .table = flood->table,
                       .blocks = flood->blocks,
                       .front = flood->front};
}

void lw_flood_free(LwFlood *flood)
{
    for (int i = 0; i < flood->blocks.count; i++) {
        free(lw_flood_block(flood, i));
    }
    free(flood->blocks.items);
    free(flood->table.slots);
    free(flood->front.items);
}

/* The first unused block, allocated if need be. NULL when memory runs out. */
static LwBlock *spare_block(LwFlood *flood)
{
    if ((int)flood->table.count == flood->blocks.count) {
        LwBlock *block = malloc(sizeof *block);
        if (!block || !lw_list_push(&flood->blocks, &block, sizeof(LwBlock *))) {
            free(block);
            return NULL;
        }
    }
    return lw_flood_block(flood, flood->table.count);
}

static LwBlock *add_block(LwFlood *flood, LwCell cell)
{
    LwChunk *chunk = lw_mesh_chunk(flood->mesh, cell);
    LwBlock *block = chunk ? spare_block(flood) : NULL;
    if (block) {
        *block = (LwBlock){chunk->corner, flood->table.count, .chunk = chunk};
    }
    if (!block || !lw_table_add(&flood->table, &block->corner)) {
        flood->out_of_memory = true;
        return NULL;
    }
    for (int i = 0; i < LW_CHUNK_CELLS; i++) {
        block->distances[i] = INFINITY;
    }
    for (int i = 0; i < 9; i++) {
        const LwCell there = {cell.column + (i % 3 - 1) * LW_CHUNK_SIDE,
                              cell.row + (i / 3 - 1) * LW_CHUNK_SIDE};
        block->around[i] = lw_table_find(&flood->table, there);
        if (block->around[i]) {
            block->around[i]->around[8 - i] = block;
        }
    }
    return block;
}

LwSite lw_flood_open(LwFlood *flood, LwCell cell)
{
    LwSite site = lw_flood_site(flood, cell);
    /* Whole chunks are in the window or out of it. */
    const LwCellRange chunks = {lw_chunk_corner(flood->window.min), flood->window.max};
    if (!site.block && lw_range_holds(chunks, lw_chunk_corner(cell))) {
        site.block = add_block(flood, cell);
    }
    return site;
}

static inline void set_step(LwFlood *flood, LwSite site, float distance, int step)
{
    if (distance != lw_site_distance(site)) {
        const uint32_t item = site.block->number * LW_CHUNK_CELLS + (uint32_t)site.index;
        flood->out_of_memory |= !lw_heap_push(&flood->front, lw_heap_key(distance, item));
    }
    site.block->distances[site.index] = distance;
    site.block->steps[site.index] = (uint8_t)step;
}

void lw_flood_add_source(LwFlood *flood, LwCell cell, float weight)
{
    const LwSite site =
        lw_range_holds(flood->window, cell) ? lw_flood_open(flood, cell) : (LwSite){0};
    if (!site.block || !(lw_site_node(site)->flags & LW_NODE_FITS)) {
        return;
    }
    const LwVec2 centre = lw_layout_centre(&flood->mesh->layout, flood->centre);
    const float distance = weight * lw_distance(lw_site_point(flood, site), centre);
    if (distance < lw_site_distance(site)) {
        set_step(flood, site, distance, LW_STEP_SOURCE);
    }
}

/* px that a straight wavefront advances over one cell, given that the distances of two nodes side
 * by side differ by `across` px. */
static inline float along_front(const LwFlood *flood, float across)
{
    const float size = flood->mesh->layout.cell_size;
    return sqrtf(size * size - across * across);
}

typedef struct Step {
    float distance;
    int bits;
} Step;

static inline void try_flank(const LwFlood *flood, LwSite site, LwSite parent, int flank_bit,
                             Step *step)
{
    const int side = step->bits & LW_STEP_SIDE;
    const int turn = flank_bit == LW_STEP_FLANK_LEFT ? -1 : 1;
    if (!(lw_site_node(site)->links >> lw_side_turned(side, turn) &
          lw_site_node(parent)->links >> lw_side_turned(side, 2 * turn) & 1)) {
        return;
    }
    const LwSite flank = lw_site_beside(site, lw_side_turned(side, turn));
    if (!(lw_site_step(flank) & LW_STEP_SETTLED) ||
        !(lw_site_node(flank)->flags & LW_NODE_CENTRED) || lw_site_node(flank)->bent) {
        return;
    }
    const float size = flood->mesh->layout.cell_size;
    const float across = lw_site_distance(parent) - lw_site_distance(flank);
    if (across > 0 && size * size - across * across >= across * across) {
        const float distance = lw_site_distance(parent) + along_front(flood, across);
        *step = distance < step->distance ? (Step){distance, side | flank_bit} : *step;
    }
}

/* The distance and step that `site` would get from `parent`, its neighbour on `side`. */
static inline Step step_from(const LwFlood *flood, LwSite site, LwSite parent, LwVec2 parent_point,
                             int side)
{
    Step step = {lw_site_distance(parent) + lw_distance(parent_point, lw_site_point(flood, site)),
                 side};
    if (side % 2 == 0 && !lw_site_node(parent)->bent &&
        (lw_site_node(parent)->flags & lw_site_node(site)->flags & LW_NODE_CENTRED)) {
        try_flank(flood, site, parent, LW_STEP_FLANK_LEFT, &step);
        try_flank(flood, site, parent, LW_STEP_FLANK_RIGHT, &step);
    }
    return step;
}

/* Whether `step` beats the node's current one. Ties go to the parent with the smaller distance,
 * then to the first in row order. */
static inline bool is_better(const LwFlood *flood, LwSite site, LwSite parent, Step step)
{
    const int old = lw_site_step(site);
    if (step.distance != lw_site_distance(site) || (old & LW_STEP_SOURCE)) {
        return step.distance < lw_site_distance(site) &&
               (!(old & LW_STEP_SOURCE) || flood->sources_yield);
    }
    const float rival = lw_site_distance(lw_site_parent(site));
    const LwCell ours = lw_side_step(step.bits & LW_STEP_SIDE);
    const LwCell theirs = lw_side_step(old & LW_STEP_SIDE);
    if (lw_same_cell(ours, theirs)) {
        return step.bits != (old & ~LW_STEP_SETTLED);
    }
    return lw_site_distance(parent) != rival
               ? lw_site_distance(parent) < rival
               : 3 * ours.row + ours.column < 3 * theirs.row + theirs.column;
}

static bool find_better_step(const LwFlood *flood, LwSite site, int side, Step *step)
{
    const LwSite parent = lw_site_beside(site, side);
    if (!(lw_site_node(site)->links >> side & 1) || !(lw_site_step(parent) & LW_STEP_SETTLED)) {
        return false;
    }
    *step = step_from(flood, site, parent, lw_site_point(flood, parent), side);
    return is_better(flood, site, parent, *step);
}

bool lw_flood_would_improve(const LwFlood *flood, LwSite site, int side)
{
    Step step;
    return find_better_step(flood, site, side, &step);
}

void lw_flood_offer(LwFlood *flood, LwSite site, int side)
{
    Step step;
    if (find_better_step(flood, site, side, &step)) {
        set_step(flood, site, step.distance, step.bits);
    }
}

LwSite lw_flood_pop(LwFlood *flood, float distance)
{
    while (flood->front.count > 0 && lw_heap_least_rank(&flood->front) <= distance) {
        const float rank = lw_heap_least_rank(&flood->front);
        const uint32_t item = lw_heap_pop(&flood->front);
        const LwSite site = {lw_flood_block(flood, item / LW_CHUNK_CELLS),
                             (int)(item % LW_CHUNK_CELLS)};
        if (rank == lw_site_distance(site) && !(lw_site_step(site) & LW_STEP_SETTLED)) {
            site.block->steps[site.index] |= LW_STEP_SETTLED;
            flood->passed = lw_max(flood->passed, rank);
            return site;
        }
    }
    return (LwSite){0};
}

LW_HOT bool lw_flood_advance(LwFlood *flood, float distance)
{
    const LwSite parent = lw_flood_pop(flood, distance);
    if (!parent.block) {
        return false;
    }
    const LwVec2 point = lw_site_point(flood, parent);
    const unsigned links = lw_site_node(parent)->links;
    LwSite onward[LW_SIDES];
    int sides[LW_SIDES];
    int count = 0;
    for (int side = 0; side < LW_SIDES; side++) {
        LwSite site = lw_site_beside(parent, side);
        if (!site.block && (links >> side & 1)) {
            site = lw_flood_open(flood, lw_cell_beside(lw_site_cell(parent), side));
        }
        onward[count] = site;
        sides[count] = lw_side_turned(side, LW_SIDES / 2);
        count += (int)(links >> side & 1) & (site.block != NULL) &
                 !(lw_site_step(site) & LW_STEP_SETTLED);
    }
    for (int i = 0; i < count; i++) {
        const Step step = step_from(flood, onward[i], parent, point, sides[i]);
        if (is_better(flood, onward[i], parent, step)) {
            set_step(flood, onward[i], step.distance, step.bits);
        }
    }
    return true;
}

LwVec2 lw_flood_aim(const LwFlood *flood, LwSite site)
{
    const int step = lw_site_step(site);
    if (step & LW_STEP_SOURCE) {
        return lw_site_point(flood, site);
    }
    const LwSite parent = lw_site_parent(site);
    if (!(step & (LW_STEP_FLANK_LEFT | LW_STEP_FLANK_RIGHT))) {
        return lw_site_point(flood, parent);
    }
    const LwSite flank = lw_site_beside(site, lw_flank_side(step));
    const float across = lw_site_distance(parent) - lw_site_distance(flank);
    return lw_lerp(lw_site_point(flood, parent), lw_site_point(flood, flank),
                   across / along_front(flood, across));
}
