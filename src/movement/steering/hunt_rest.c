/* Hunters of a point come to rest round it. They press in until they are held up, and then stop,
 * from the middle outward. The nearest never stops, so it takes the place of one that leaves. */
#include "movement/flow/flow.h"
#include "movement/steering/shared.h"

static const float HELD_UP_PACE = 0.25f; /* fraction of top speed */
static const float STOPS_WITHIN = 0.6f;  /* radii of gap; above the gap that is kept at a door */

static bool is_slow(const LwAgent *agent, const LwBody *body)
{
    return lw_length(lw_add(body->velocity, agent->force)) < HELD_UP_PACE * lw_body_top_speed(body);
}

static bool may_rest(const LwAgent *agent)
{
    return agent->stations && agent->mind && agent->flow &&
           lw_hunters_may_rest(&agent->target, agent->arena);
}

bool lw_holds_hunted_point(const LwAgent *agent, const LwNeighbour *other)
{
    return may_rest(agent) && agent->stations[other->index].present &&
           lw_same_point(agent->stations[other->index].point, agent->target.position);
}

static bool has_shorter_way(const LwAgent *agent, const LwNeighbour *other, bool direct)
{
    const LwVec2 point = agent->target.position;
    const LwVec2 own = agent->body->position;
    const LwVec2 theirs = other->body->position;
    const float lead = direct ? lw_distance(own, point) - lw_distance(theirs, point)
                              : lw_flow_rank(agent->flow, own) - lw_flow_rank(agent->flow, theirs);
    return lead != 0 ? lead > 0 : other->index < agent->index;
}

static bool is_behind_pack(const LwAgent *agent, bool direct)
{
    /* Hysteresis: a stopped hunter allows a wider gap, or the pack would creep as it spreads. */
    const bool has_stopped = agent->stations[agent->index].present;
    const float reach = agent->body->settings->radius * (has_stopped ? 1 : STOPS_WITHIN);
    bool behind = false;
    for (int i = 0; !behind && i < agent->neighbour_count; i++) {
        const LwNeighbour *other = &agent->neighbours[i];
        behind = other->gap < reach && lw_holds_hunted_point(agent, other) &&
                 is_slow(agent, other->body) && has_shorter_way(agent, other, direct);
    }
    return behind;
}

bool lw_hunter_rests(LwAgent *agent, LwWay way)
{
    LwMind *mind = agent->mind;
    if (!may_rest(agent)) {
        return false;
    }
    const bool held_up = way.found && is_slow(agent, agent->body);
    mind->waited = held_up ? lw_min(mind->waited + agent->dt, LW_HUNTERS_PATIENCE) : 0;
    const bool rests = mind->waited >= LW_HUNTERS_PATIENCE && is_behind_pack(agent, way.direct);
    /* Take a queue slot, which lets hunters behind rest, unless an earlier link has taken one. The
     * station's point is still last tick's, so it tells whether the target has moved. */
    if (!mind->station.present) {
        const bool is_fixed = lw_same_point(mind->station.point, agent->target.position);
        mind->station = (LwStation){.present = rests || (way.direct && is_fixed),
                                    .point = agent->target.position};
    }
    return rests;
}
