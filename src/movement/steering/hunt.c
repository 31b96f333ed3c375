/* Following a flow field. */
#include "leeway/flow.h"
#include "movement/old_rules/old_rules.h"
#include "movement/steering/hunt_yielding.h"
#include "movement/steering/shared.h"

static LwVec2 velocity_along(const LwAgent *agent, LwWay way)
{
    if (!way.found) {
        return lw_hunt_standing_aside(agent, way.direction);
    }
    if (agent->mind) {
        agent->mind->intent = (LwIntent){way.direction, agent->target.position, 0};
    }
    LwVec2 velocity = lw_scale(way.direction, lw_body_top_speed(agent->body));
    const bool is_slow = lw_length(agent->body->velocity) < 0.25f * lw_body_top_speed(agent->body);
    const bool narrows = (agent->neighbour_count > 0 || is_slow) &&
                         lw_flow_narrows(agent->flow, agent->body->position);
    if (agent->neighbour_count > 0 && narrows) {
        velocity = lw_hunt_round_blocker(agent, lw_hunt_in_queue(agent, way.direction));
    }
    velocity = agent->intents ? lw_hunt_past_oncoming(agent, velocity) : velocity;
    return agent->mind && !way.direct && !lw_old_rule(agent->arena, LW_OLD_NO_JAM_ESCAPE)
               ? lw_hunt_out_of_jam(agent, velocity, narrows)
               : velocity;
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
