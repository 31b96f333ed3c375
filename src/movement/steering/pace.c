/* How fast a body may go, given its brakes and the current. */
#include "movement/steering/shared.h"

static const float FINAL_RATE = 12; /* 1/s at which the last few pixels are closed */

/* The braking curve sqrt(2 a d), rounded near zero, where its slope would be infinite. */
float lw_stopping_speed(const LwAgent *agent, float distance)
{
    float agility = lw_planned_agility(agent);
    float rounding = agility / lw_min(FINAL_RATE, 0.5f / agent->dt);
    float room = 2 * agility * lw_max(distance, 0);
    return room > 0 ? room / (sqrtf(room + rounding * rounding) + rounding) : 0;
}

LwVec2 lw_lean_into_current(const LwAgent *agent, LwVec2 over_ground)
{
    float top = lw_body_top_speed(agent->body);
    LwVec2 course = lw_unit(over_ground);
    float across = lw_cross(course, agent->force);
    float fastest = lw_dot(course, agent->force) + sqrtf(lw_max(top * top - across * across, 0));
    return lw_limit(lw_sub(lw_limit(over_ground, lw_max(fastest, 0)), agent->force), top);
}
