/* Repairs a search after its mesh changes, with results bit-identical to a new search. Nodes whose
 * path led through the change are reset, then relaxed again from their neighbours. */
#include "movement/flow/flood.h"

typedef struct Repair {
    LwFlood *flood;
    LwList forgotten; /* of LwSite */
    int work_left;    /* nodes that may still be reset before a new search is faster */
} Repair;

static void forget(Repair *repair, LwSite site)
{
    if ((lw_site_step(site) & LW_STEP_SOURCE) ||
        !lw_list_push(&repair->forgotten, &site, sizeof site)) {
        repair->work_left = 0;
        return;
    }
    site.block->distances[site.index] = INFINITY;
    site.block->steps[site.index] = 0;
    repair->work_left--;
}

static bool depends_on_side(LwSite site, int side)
{
    const int step = lw_site_step(site);
    const bool has_flank = step & (LW_STEP_FLANK_LEFT | LW_STEP_FLANK_RIGHT);
    return site.block && lw_site_distance(site) < INFINITY && !(step & LW_STEP_SOURCE) &&
           ((step & LW_STEP_SIDE) == side || (has_flank && lw_flank_side(step) == side));
}

/* Resets every node that depended on a reset node, then puts them all back on the frontier. */
static void find_again(Repair *repair)
{
    for (int i = 0; i < repair->forgotten.count && repair->work_left > 0; i++) {
        for (int side = 0; side < LW_SIDES; side++) {
            const LwSite beside = lw_site_beside(((LwSite *)repair->forgotten.items)[i], side);
            if (depends_on_side(beside, lw_side_turned(side, LW_SIDES / 2))) {
                forget(repair, beside);
            }
        }
    }
    for (int i = 0; i < repair->forgotten.count && repair->work_left > 0; i++) {
        for (int side = 0; side < LW_SIDES; side++) {
            lw_flood_offer(repair->flood, ((LwSite *)repair->forgotten.items)[i], side);
        }
    }
    repair->forgotten.count = 0;
}

/* Relaxes `site` after its neighbour on `side` settles, as a possible parent or flank. */
static void reconsider(Repair *repair, LwSite site, int side)
{
    for (int turn = -(side % 2); turn <= side % 2; turn++) {
        const int parent_side = lw_side_turned(side, turn);
        if (!(lw_site_step(site) & LW_STEP_SETTLED)) {
            lw_flood_offer(repair->flood, site, parent_side);
        } else if (lw_flood_would_improve(repair->flood, site, parent_side)) {
            forget(repair, site);
            find_again(repair);
        }
    }
}

static void forget_round(Repair *repair, LwCell cell)
{
    bool near_the_search = false;
    for (int side = LW_OWN_CELL; side < LW_SIDES; side++) {
        near_the_search |= lw_flood_site(repair->flood, lw_cell_beside(cell, side)).block != NULL;
    }
    for (int side = LW_OWN_CELL; near_the_search && side < LW_SIDES; side++) {
        const LwSite site = lw_flood_open(repair->flood, lw_cell_beside(cell, side));
        if (site.block) {
            forget(repair, site);
        }
    }
}

bool lw_flood_repair(LwFlood *flood)
{
    const LwMesh *mesh = flood->mesh;
    if (++flood->mesh_version != mesh->version) {
        return false;
    }
    Repair repair = {flood, .work_left = (int)flood->table.count * (LW_CHUNK_CELLS / 8)};
    for (int i = 0; i < mesh->changed.count && repair.work_left > 0; i++) {
        forget_round(&repair, ((const LwCell *)mesh->changed.items)[i]);
    }
    find_again(&repair);
    const float passed = flood->passed;
    for (LwSite site; repair.work_left > 0 && (site = lw_flood_pop(flood, passed)).block;) {
        for (int side = 0; side < LW_SIDES; side++) {
            const LwSite beside =
                lw_site_node(site)->links >> side & 1
                    ? lw_flood_open(flood, lw_cell_beside(lw_site_cell(site), side))
                    : (LwSite){0};
            if (beside.block) {
                reconsider(&repair, beside, lw_side_turned(side, LW_SIDES / 2));
            }
        }
    }
    free(repair.forgotten.items);
    for (uint32_t i = 0; i < flood->table.count; i++) {
        LwBlock *block = lw_flood_block(flood, i);
        for (int k = 0; lw_memo(&block->has_memos) && k < LW_CHUNK_CELLS; k++) {
            lw_memo_set(&block->narrows[k], LW_UNKNOWN);
        }
        lw_memo_set(&block->has_memos, 0);
    }
    return repair.work_left > 0 && !flood->out_of_memory;
}
