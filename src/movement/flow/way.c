/* Reads one body's way from the field. */
#include "movement/flow/flow.h"

static const float NEAR_NODE = 0.3f; /* radii within which a body counts as at a node */

/* A shape cast with a slightly reduced radius, since the body may be touching a surface. */
static LwHit sweep(const LwFlow *flow, LwVec2 from, LwVec2 to)
{
    const float slack = 0.1f; /* px */
    const LwProbe probe = {from, lw_max(flow->radius - slack, 0.9f * flow->radius), flow->mask};
    return lw_arena_sweep(flow->arena, probe, lw_sub(to, from));
}

static bool is_clear(const LwFlow *flow, LwVec2 from, LwVec2 to)
{
    return sweep(flow, from, to).obstacle == LW_NOTHING;
}

static bool in_sight(const LwFlow *flow, LwVec2 from, LwVec2 to)
{
    return lw_arena_cast_ray(flow->arena, from, to, flow->mask).obstacle == LW_NOTHING;
}

bool lw_flow_can_touch(const LwFlow *flow, LwVec2 position)
{
    const LwVec2 goal = flow->target.position;
    const LwHit hit = sweep(flow, position, goal);
    if (hit.obstacle == LW_NOTHING) {
        return true;
    }
    /* A point in a square corner is 1.4 radii from the nearest that a body can come. */
    const float reach = lw_max(flow->radius + flow->target.radius, 1.5f * flow->radius);
    return lw_distance(position, goal) - hit.distance <= reach && in_sight(flow, position, goal);
}

/* A node that a search has reached. */
typedef struct Node {
    LwSite site;
    LwVec2 point;
    LwVec2 aim;
    float distance; /* px */
    bool source;
} Node;

static inline bool find_node(const LwFlood *flood, LwCell cell, Node *node)
{
    const LwSite site = lw_flood_site(flood, cell);
    if (!lw_flood_has_reached(flood, site)) {
        return false;
    }
    *node = (Node){site, lw_site_point(flood, site), lw_flood_aim(flood, site),
                   lw_site_distance(site), lw_site_step(site) & LW_STEP_SOURCE};
    return true;
}

static float distance_at_aim(const Node *node)
{
    return node->distance - lw_distance(node->point, node->aim);
}

static LwWay way_by(const LwFlow *flow, LwVec2 from, const Node *node)
{
    const LwVec2 aim = node->source ? flow->target.position : node->aim;
    return (LwWay){
        .found = true, .direction = lw_unit(lw_sub(aim, from)), .distance = node->distance};
}

static LwWay straight(const LwFlow *flow, LwVec2 position, bool direct)
{
    const LwVec2 offset = lw_sub(flow->target.position, position);
    return (LwWay){true, direct, lw_unit(offset), lw_length(offset)};
}

/* Whether a body is between a node and its aim and sees the aim, so can slide round a corner. */
static bool is_rounding(const LwFlow *flow, LwVec2 position, const Node *node)
{
    const float reach = lw_distance(node->point, node->aim) / 2 + NEAR_NODE * flow->radius;
    return lw_distance(position, lw_lerp(node->point, node->aim, 0.5f)) < reach &&
           in_sight(flow, position, node->aim);
}

/* Near an obstacle, the cell's own node may be on the far side. So the body heads for the reachable
 * node, of the nine round it, that is nearest the target by path, and never turns back. */
static LwWay way_with_care(const LwFlow *flow, const LwFlood *flood, LwCell cell, LwVec2 position)
{
    LwWay best = {0};
    float least = INFINITY;
    for (int side = LW_OWN_CELL; side < LW_SIDES; side++) {
        Node node;
        if (!find_node(flood, lw_cell_beside(cell, side), &node)) {
            continue;
        }
        const bool bent =
            !node.source &&
            (lw_site_node(node.site)->bent >> (lw_site_step(node.site) & LW_STEP_SIDE) & 1);
        const bool is_there = lw_distance(position, node.point) < NEAR_NODE * flow->radius;
        if ((bent || is_there) && distance_at_aim(&node) < least &&
            is_rounding(flow, position, &node)) {
            best = way_by(flow, position, &node);
            least = distance_at_aim(&node);
        } else if (node.distance < least && is_clear(flow, position, node.point)) {
            best = way_by(flow, position, &node);
            best.direction = lw_unit_or(lw_sub(node.point, position), best.direction);
            least = node.distance;
        }
    }
    return best;
}

/* Whether a body can head straight for its node's aim. Only a cut-off node needs a cast. */
static bool can_go_straight(const LwFlow *flow, const Node *node, LwVec2 position)
{
    const int flags = lw_site_node(node->site)->flags;
    if (!(flags & LW_NODE_CENTRED) || node->source ||
        lw_distance(position, node->aim) <= NEAR_NODE * flow->radius) {
        return false;
    }
    return !(flags & LW_NODE_CUT_OFF) || is_clear(flow, position, node->aim);
}

/* The last few px for a body with no path: from the reachable node nearest the target, straight on
 * until blocked. `found` is false until the body gets to that node. */
static LwWay last_leg(const LwFlow *flow, const LwFlood *flood, LwCell cell, LwVec2 position)
{
    const LwVec2 goal = flow->target.position;
    for (int side = LW_OWN_CELL; side < LW_SIDES; side++) {
        Node node;
        if (!find_node(flood, lw_cell_beside(cell, side), &node) || !node.source ||
            !in_sight(flow, position, node.point)) {
            continue;
        }
        const float slack = NEAR_NODE * flow->radius;
        if (lw_distance(position, goal) < lw_distance(node.point, goal) + slack) {
            const LwVec2 way = lw_unit(lw_sub(goal, position));
            const bool blocked = !is_clear(flow, position, lw_add_scaled(position, way, slack / 2));
            return (LwWay){.found = true, .direction = blocked ? lw_vec2(0, 0) : way};
        }
    }
    return (LwWay){0};
}

LwWay lw_tier_way(const LwFlow *flow, LwTier tier, LwVec2 position)
{
    const LwFlood *flood = &flow->searches[tier].flood;
    if (!flow->searches[tier].current) {
        return (LwWay){0};
    }
    const LwLayout *layout = &flood->mesh->layout;
    const LwCell cell = lw_layout_cell(layout, position);
    Node node;
    const bool reached = find_node(flood, lw_range_nearest(layout->range, cell), &node);
    if (!lw_range_holds(layout->range, cell)) {
        /* Outside the grid there are no obstacles, so head straight for the target. */
        return reached ? straight(flow, position, false) : (LwWay){0};
    }
    const LwWay last = flood->sources_yield ? last_leg(flow, flood, cell, position) : (LwWay){0};
    if (last.found) {
        return last;
    }
    if (reached && (lw_site_node(node.site)->flags & LW_NODE_OPEN)) {
        return way_by(flow, node.source ? position : node.point, &node);
    }
    if (reached && can_go_straight(flow, &node, position)) {
        return way_by(flow, position, &node);
    }
    return way_with_care(flow, flood, cell, position);
}

LwWay lw_flow_way(const LwFlow *flow, LwVec2 position)
{
    if (!flow->target.present || !isfinite(position.x + position.y)) {
        return (LwWay){0};
    }
    if (!flow->searches[LW_TIER_EXACT].current) {
        return straight(flow, position, true);
    }
    const float near = flow->radius + flow->target.radius + 3 * flow->mesh->layout.cell_size;
    if (lw_distance(position, flow->target.position) < near && lw_flow_can_touch(flow, position)) {
        return straight(flow, position, true);
    }
    const LwCell cell = lw_layout_cell(&flow->mesh->layout, position);
    for (LwTier tier = 0; tier < LW_TIERS; tier++) {
        LwWay way = lw_tier_way(flow, tier, position);
        if (way.found && tier < LW_TIER_NEAREST) {
            way.distance += flow->searches[tier].head_start;
            return way;
        }
        if (way.found) {
            /* Outside a vast level's search window a path may still exist, so report one. */
            const bool unsearched =
                !lw_range_holds(flow->searches[LW_TIER_EXACT].flood.window, cell) &&
                flow->mesh->layout.vast;
            return (LwWay){unsearched, false, way.direction,
                           lw_distance(position, flow->target.position)};
        }
    }
    return (LwWay){0};
}

static float rank_in(const LwSearch *search, LwVec2 position)
{
    const LwLayout *layout = &search->flood.mesh->layout;
    const LwCell cell = lw_layout_cell(layout, position);
    float rank = INFINITY;
    for (int side = LW_OWN_CELL; side < LW_SIDES; side++) {
        Node node;
        const bool reached = find_node(&search->flood, lw_cell_beside(cell, side), &node);
        if (reached) {
            rank = lw_min(rank, distance_at_aim(&node) + lw_distance(position, node.aim));
        }
        if (side == LW_OWN_CELL && (reached || !lw_range_holds(layout->range, cell))) {
            break;
        }
    }
    return rank + search->head_start;
}

float lw_flow_rank(const LwFlow *flow, LwVec2 position)
{
    float rank = INFINITY;
    for (LwTier tier = 0; tier < LW_TIER_NEAREST && rank == INFINITY; tier++) {
        rank = flow->searches[tier].current ? rank_in(&flow->searches[tier], position) : rank;
    }
    return rank;
}

/* Whether a node or a linked neighbour is narrow. Neighbours count so that no door is missed. */
static bool is_by_a_narrow(const LwFlood *flood, LwSite site)
{
    bool narrow = lw_node_is_narrow(flood->mesh, site.block->chunk, site.index);
    for (int side = 0; !narrow && side < LW_SIDES; side++) {
        const LwSite beside = lw_site_beside(site, side);
        narrow = (lw_site_node(site)->links >> side & 1) && beside.block &&
                 lw_node_is_narrow(flood->mesh, beside.block->chunk, beside.index);
    }
    return narrow;
}

/* Whether the path from `first` has a narrow passage. Caches the answer along the path. */
static bool way_narrows(const LwFlood *flood, LwSite first)
{
    LwSite last = first;
    int answer = LW_UNKNOWN;
    while ((answer = lw_memo(&last.block->narrows[last.index])) == LW_UNKNOWN) {
        if ((lw_site_step(last) & LW_STEP_SOURCE) || is_by_a_narrow(flood, last)) {
            answer = lw_site_step(last) & LW_STEP_SOURCE ? LW_NO : LW_YES;
            lw_memo_set(&last.block->has_memos, 1);
            lw_memo_set(&last.block->narrows[last.index], answer);
            break;
        }
        last = lw_site_parent(last);
    }
    for (LwSite site = first; site.block != last.block || site.index != last.index;
         site = lw_site_parent(site)) {
        lw_memo_set(&site.block->has_memos, 1);
        lw_memo_set(&site.block->narrows[site.index], answer);
    }
    return answer == LW_YES;
}

bool lw_flow_narrows(const LwFlow *flow, LwVec2 position)
{
    if (!flow->target.present || !flow->searches[LW_TIER_EXACT].current) {
        return false;
    }
    const LwCell cell = lw_layout_cell(&flow->mesh->layout, position);
    if (!lw_range_holds(flow->mesh->layout.range, cell)) {
        return false;
    }
    for (LwTier tier = 0; tier < LW_TIER_NEAREST && flow->searches[tier].current; tier++) {
        const LwFlood *flood = &flow->searches[tier].flood;
        const LwSite own = lw_flood_site(flood, cell);
        if (lw_flood_has_reached(flood, own)) {
            Node node;
            if (way_narrows(flood, own)) {
                return true;
            }
            if ((lw_site_node(own)->flags & LW_NODE_OPEN) ||
                (find_node(flood, cell, &node) && can_go_straight(flow, &node, position))) {
                return false;
            }
            break;
        }
        for (int side = 0; side < LW_SIDES; side++) {
            const LwSite beside = lw_flood_site(flood, lw_cell_beside(cell, side));
            if (lw_flood_has_reached(flood, beside) && way_narrows(flood, beside)) {
                return true;
            }
        }
    }
    /* A body with no path that is near an obstacle may be blocking a door for smaller bodies. */
    const LwProbe probe = {position, flow->radius, flow->mask};
    const float near = 3 * flow->radius;
    return lw_arena_clearance(flow->arena, probe, near) < near &&
           !lw_flow_way(flow, position).found;
}

LwVec2 lw_flow_retreat(const LwFlow *flow, LwVec2 position)
{
    const LwSearch *search = &flow->searches[LW_TIER_NEAREST];
    if (!search->current) {
        return lw_vec2(0, 0);
    }
    const LwCell cell = lw_layout_cell(&flow->mesh->layout, position);
    bool narrow = false;
    Node furthest = {.point = position, .distance = -1};
    for (int side = LW_OWN_CELL; side < LW_SIDES; side++) {
        Node node;
        if (find_node(&search->flood, lw_cell_beside(cell, side), &node) &&
            is_clear(flow, position, node.point)) {
            narrow |= lw_node_is_narrow(flow->mesh, node.site.block->chunk, node.site.index);
            furthest = node.distance > furthest.distance ? node : furthest;
        }
    }
    const LwVec2 way = lw_sub(furthest.point, position);
    return narrow && lw_length(way) > NEAR_NODE * flow->radius ? lw_unit(way) : lw_vec2(0, 0);
}
