/* Keeping station on other bodies. */
#include "movement/steering/toolkit.h"

LwVec2 lw_interpose(LwAgent *agent, LwVec2 steering)
{
    const LwTarget *threat = &agent->target;
    if (!threat->present) {
        return steering;
    }
    LwTarget ward = agent->ward.present ? agent->ward : lw_target_point(agent->mind->home);
    LwVec2 middle = lw_lerp(threat->position, ward.position, 0.5f);
    LwVec2 drift = lw_lerp(threat->velocity, ward.velocity, 0.5f);
    return lw_want_station(agent, steering, middle, drift);
}

/* How much the body is in the way of an oncoming leader, from 0 to 1. */
static float obstruction(const LwAgent *agent, LwVec2 offset, float room)
{
    const float warning_time = 0.7f; /* s */
    const LwTarget *leader = &agent->target;
    float ahead = lw_dot(offset, leader->facing);
    float aside = fabsf(lw_cross(leader->facing, offset));
    float reach = room + lw_length(leader->velocity) * warning_time;
    if (ahead <= 0) {
        return 0;
    }
    return lw_clamp(3 * (1 - aside / room), 0, 1) * lw_clamp(3 * (1 - ahead / reach), 0, 1);
}

LwVec2 lw_follow_leader(LwAgent *agent, LwVec2 steering)
{
    const LwTarget *leader = &agent->target;
    if (!leader->present) {
        return steering;
    }
    const LwBody *body = agent->body;
    float room = leader->radius + body->settings->radius + agent->settings->follow_distance;
    LwVec2 behind = lw_add_scaled(leader->position, leader->facing, -room);
    LwVec2 following = lw_want_station(agent, steering, behind, leader->velocity);

    LwVec2 offset = lw_sub(body->position, leader->position);
    float side = lw_cross(leader->facing, offset) < 0 ? -1 : 1;
    LwVec2 dodging = lw_want_heading(agent, steering, lw_scale(lw_perp(leader->facing), side), 1);
    return lw_lerp(following, dodging, 0.6f * obstruction(agent, offset, room));
}
