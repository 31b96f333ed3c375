/* Keeps a field up to date with its arena, its target and its bodies. */
#include "movement/flow/flow.h"

#include "movement/old_rules/old_rules.h"

LwFlow *lw_flow_create(const LwArena *arena)
{
    LwFlow *flow = calloc(1, sizeof *flow);
    if (flow) {
        flow->arena = arena;
    }
    return flow;
}

void lw_flow_destroy(LwFlow *flow)
{
    if (flow) {
        for (int tier = 0; tier < LW_TIERS; tier++) {
            lw_flood_free(&flow->searches[tier].flood);
        }
        lw_mesh_release(&flow->mesh);
        lw_mesh_release(&flow->coarse_mesh);
        free(flow);
    }
}

/* Advances a search until `cell` is settled or no node is left within the search's limit. */
static void reach_cell(LwFlow *flow, LwTier tier, LwCell cell)
{
    LwSearch *search = &flow->searches[tier];
    const LwSite site = lw_range_holds(search->flood.window, cell)
                            ? lw_flood_open(&search->flood, cell)
                            : (LwSite){0};
    if (!site.block || !(lw_site_node(site)->flags & LW_NODE_FITS)) {
        return;
    }
    while (!(lw_site_step(site) & LW_STEP_SETTLED) &&
           lw_tier_advance(flow, tier, search->flood.limit)) {
    }
    if (lw_flood_has_reached(&search->flood, site)) {
        search->furthest = lw_max(search->furthest, lw_site_distance(site));
    }
}

/* Advances a search to a body's position, and returns whether it gives a path from there. Near an
 * obstacle the path may start from a neighbouring cell. */
static bool reach_in(LwFlow *flow, LwTier tier, LwVec2 position)
{
    LwSearch *search = &flow->searches[tier];
    const LwLayout *layout = &search->flood.mesh->layout;
    const LwCell cell = lw_range_nearest(layout->range, lw_layout_cell(layout, position));
    const LwSite site = lw_flood_site(&search->flood, cell);
    if (lw_flood_has_reached(&search->flood, site) &&
        !(lw_site_node(site)->flags & LW_NODE_CUT_OFF)) {
        /* The neighbours are at most one step further, which lw_flow_finish covers. */
        search->furthest = lw_max(search->furthest, lw_site_distance(site));
        return true;
    }
    for (int side = LW_OWN_CELL; side < LW_SIDES; side++) {
        reach_cell(flow, tier, lw_cell_beside(cell, side));
    }
    return lw_tier_way(flow, tier, position).found;
}

/* Whether the searches from the target are exhausted, so that the fallback tiers may start. */
static bool has_run_out(const LwFlow *flow)
{
    const LwSearch *distant = &flow->searches[LW_TIER_DISTANT];
    return flow->mesh->layout.vast ||
           (distant->current ? distant : &flow->searches[LW_TIER_EXACT])->flood.front.count == 0;
}

void lw_flow_reach(LwFlow *flow, const LwBody *body)
{
    bool done = !flow->target.present || !flow->searches[LW_TIER_EXACT].current || body->absent ||
                reach_in(flow, LW_TIER_EXACT, body->position);
    for (LwTier tier = LW_TIER_DISTANT; !done && tier < LW_TIERS; tier++) {
        done = (tier == LW_TIER_DISTANT || has_run_out(flow)) &&
               lw_tier_prepare(flow, tier, body->position) && reach_in(flow, tier, body->position);
    }
}

/* Runs each search a little past its furthest body, so that anything unreached is further away. */
LwStatus lw_flow_finish(LwFlow *flow)
{
    const float beyond = 10; /* cells */
    bool failed = false;
    for (LwTier tier = 0; flow->target.present && tier < LW_TIERS; tier++) {
        const LwSearch *search = &flow->searches[tier];
        if (search->current) {
            const float distance = search->furthest + beyond * search->flood.mesh->layout.cell_size;
            while (lw_tier_advance(flow, tier, lw_min(distance, search->flood.limit))) {
            }
            failed |= search->flood.out_of_memory;
        }
    }
    flow->target.present &= !failed;
    return failed ? LW_ERROR_MEMORY : LW_OK;
}

/* Sets `widest` to the largest radius of the bodies and the union of their masks. */
static LwStatus widest_of(const LwBody *bodies, int count, LwProbe *widest)
{
    for (int i = 0; i < count; i++) {
        if (i == 0 || bodies[i].settings != bodies[i - 1].settings) {
            const LwStatus status = lw_settings_check(bodies[i].settings);
            if (status != LW_OK) {
                return status;
            }
            widest->radius = lw_max(widest->radius, bodies[i].settings->radius);
            widest->mask |= bodies[i].settings->mask;
        }
    }
    return LW_OK;
}

static bool hold_meshes(LwFlow *flow)
{
    const LwMesh *fine = flow->mesh;
    const LwMesh *coarse = flow->coarse_mesh;
    const bool ok = lw_mesh_hold(&flow->mesh, flow->arena, flow->radius, flow->mask,
                                 lw_old_rule(flow->arena, LW_OLD_COARSE_MESH)) &&
                    (!flow->mesh->layout.vast ||
                     lw_mesh_hold(&flow->coarse_mesh, flow->arena, flow->radius, flow->mask, true));
    for (int tier = 0; tier < LW_TIERS && (flow->mesh != fine || flow->coarse_mesh != coarse);
         tier++) {
        flow->searches[tier].flood.mesh = NULL;
    }
    return ok;
}

LwStatus lw_flow_aim(LwFlow *flow, const LwArena *arena, LwTarget target, float radius,
                     uint32_t mask)
{
    const bool in_range = lw_in_range(target.position) && target.radius >= 0;
    flow->arena = arena;
    flow->target = target;
    flow->target.present &= in_range;
    flow->radius = radius;
    flow->mask = mask;
    for (int tier = 0; tier < LW_TIERS; tier++) {
        flow->searches[tier].current = false;
    }
    if (!flow->target.present || !arena) {
        return target.present && !in_range ? LW_ERROR_RANGE : LW_OK;
    }
    if (!hold_meshes(flow)) {
        flow->target.present = false;
        return LW_ERROR_MEMORY;
    }
    if (flow->mesh->layout.range.max.column >= 0) {
        lw_tiers_aim(flow);
    }
    return LW_OK;
}

LwStatus lw_flow_update(LwFlow *flow, LwTarget target, const LwBody *bodies, int count)
{
    flow->target.present = false;
    if (lw_target_is_unset(&target)) {
        return LW_ERROR_UNINITIALISED;
    }
    if (count <= 0 || !target.present) {
        return count < 0 ? LW_ERROR_RANGE : LW_OK;
    }
    LwProbe widest = {0};
    LwStatus status = widest_of(bodies, count, &widest);
    status = status == LW_OK ? lw_flow_aim(flow, flow->arena, target, widest.radius, widest.mask)
                             : status;
    for (int i = 0; i < count; i++) {
        lw_flow_reach(flow, &bodies[i]);
    }
    return status == LW_OK ? lw_flow_finish(flow) : status;
}
