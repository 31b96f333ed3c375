/* Following a flow field. */
#include "leeway/flow.h"
#include "movement/steering/hunt_yielding.h"
#include "movement/steering/shared.h"

static LwVec2 velocity_along(const LwAgent *agent, LwWay way)
{
    if (!way.found) {
        return lw_hunt_standing_aside(agent);
    }
    if (agent->neighbour_count > 0 && lw_flow_narrows(agent->flow, agent->body->position)) {
        return lw_hunt_round_blocker(agent, lw_hunt_in_queue(agent, way.direction));
    }
    return lw_scale(way.direction, lw_body_top_speed(agent->body));
}

LwVec2 lw_hunt(LwAgent *agent, LwVec2 steering)
{
    if (!agent->target.present || !agent->flow) {
        return lw_seek(agent, steering);
    }
    const LwWay way = lw_flow_way(agent->flow, agent->body->position);
    if (way.direct && !agent->target.body) {
        lw_note_goal(agent, agent->target.position);
        return lw_want(agent, steering, lw_arrival_velocity(agent, agent->target.position), 1);
    }
    const LwVec2 velocity = velocity_along(agent, way);
    const bool in_current = !lw_is_zero(agent->force);
    return lw_want(agent, steering, in_current ? lw_lean_into_current(agent, velocity) : velocity,
                   1);
}
