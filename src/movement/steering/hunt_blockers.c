/* A hunter that is too wide for a door would block it, if it stood there or were carried in. */
#include "leeway/crowd.h"
#include "leeway/maths.h"
#include "movement/flow/flow.h"
#include "movement/steering/hunt_yielding.h"

static const float LANE = 2.5f; /* radii of a smaller body, left for it beside a wall */

/* The nearest larger body that can be pushed, or NULL. */
static const LwNeighbour *find_blocker(const LwAgent *agent)
{
    const LwSettings *own = agent->body->settings;
    const LwNeighbour *nearest = NULL;
    for (int i = 0; i < agent->neighbour_count; i++) {
        const LwNeighbour *other = &agent->neighbours[i];
        const LwSettings *theirs = other->body->settings;
        if (other->body != agent->target.body && !lw_has_another_target(agent, other) &&
            theirs->radius > own->radius && theirs->mass < LW_OUTWEIGHS * own->mass &&
            other->gap < own->radius && (!nearest || other->gap < nearest->gap)) {
            nearest = other;
        }
    }
    return nearest;
}

LwVec2 lw_hunt_round_blocker(const LwAgent *agent, LwVec2 velocity)
{
    const LwNeighbour *blocker = find_blocker(agent);
    if (!blocker) {
        return velocity;
    }
    const LwBody *body = agent->body;
    const LwVec2 toward = lw_unit(lw_sub(blocker->body->position, body->position));
    const float may_close =
        lw_min(lw_dot(blocker->body->velocity, toward), 0) +
        (blocker->gap - LW_FOLLOWING_GAP * body->settings->radius) * LW_GAP_GAIN;
    const float excess = lw_max(lw_dot(velocity, toward) - may_close, 0);
    if (excess == 0) {
        return velocity;
    }
    /* The way at the blocker chooses the side, since its own changes from cell to cell. */
    const LwVec2 onward = lw_flow_way(agent->flow, blocker->body->position).direction;
    const LwVec2 aside = lw_scale(lw_perp(toward), lw_cross(toward, onward) < 0 ? -1 : 1);
    const float sidling = lw_max(lw_dot(velocity, aside), 0) + LW_SIDESTEP * excess;
    return lw_limit(lw_add_scaled(lw_scale(toward, may_close), aside, sidling),
                    lw_body_top_speed(body));
}

LwVec2 lw_hunt_standing_aside(const LwAgent *agent, LwVec2 way)
{
    const float patience = 2; /* s */
    const LwProbe probe = lw_body_probe(agent->body);
    float lane = 0;
    for (int i = 0; i < agent->neighbour_count; i++) {
        const LwBody *other = agent->neighbours[i].body;
        const bool is_hunting =
            !agent->intents || !lw_is_zero(agent->intents[agent->neighbours[i].index].way);
        if (other != agent->target.body && is_hunting && other->settings->radius < probe.radius) {
            lane = lw_max(lane, LANE * other->settings->radius);
        }
    }
    const float top = lw_body_top_speed(agent->body);
    if (agent->mind) {
        agent->mind->yielding = lane > 0 ? patience : lw_max(agent->mind->yielding - agent->dt, 0);
    }
    if (lane == 0 && !(agent->mind && agent->mind->yielding > 0)) {
        return lw_scale(way, top);
    }
    const float lack = lane > 0 ? lane - lw_arena_clearance(agent->arena, probe, lane) : 0;
    LwVec2 open = {0, 0};
    for (int side = 0; side < LW_SIDES && lack > 0; side++) {
        const LwVec2 spoke = lw_direction(2 * LW_PI * (float)side / LW_SIDES);
        const float free = lw_arena_sweep(agent->arena, probe, lw_scale(spoke, lane)).distance;
        open = lw_add_scaled(open, spoke, lw_min(free, lane) - lane);
    }
    const LwVec2 retreat =
        lack > lane / 2 ? lw_scale(lw_flow_retreat(agent->flow, probe.centre), top) : lw_vec2(0, 0);
    if (agent->mind) { /* while it backs out, it has the right of way over any target */
        agent->mind->intent = (LwIntent){lw_unit(retreat), {-INFINITY, 0}, 0};
    }
    return lw_limit(lw_is_zero(retreat) ? lw_scale(open, LW_GAP_GAIN) : retreat, top);
}
