#include "movement/steering/toolkit.h"

static const float CLOSE_ENOUGH = 0.3f; /* px */
static const float FINAL_RATE = 12;     /* 1/s at which the last few pixels are closed */

/* The braking curve sqrt(2 a d), rounded near zero, where its slope would be infinite. */
float lw_stopping_speed(const LwAgent *agent, float distance)
{
    float agility = lw_planned_agility(agent);
    float rounding = agility / lw_min(FINAL_RATE, 0.5f / agent->dt);
    float room = 2 * agility * lw_max(distance, 0);
    return room > 0 ? room / (sqrtf(room + rounding * rounding) + rounding) : 0;
}

LwVec2 lw_arrival_velocity(const LwAgent *agent, LwVec2 point)
{
    LwVec2 way = lw_sub(point, agent->body->position);
    float distance = lw_length(way);
    if (distance < CLOSE_ENOUGH) {
        return lw_vec2(0, 0);
    }
    float speed = lw_min(lw_stopping_speed(agent, distance), lw_body_top_speed(agent->body));
    return lw_with_length(way, speed);
}

LwVec2 lw_want_station(LwAgent *agent, LwVec2 steering, LwVec2 point, LwVec2 drift)
{
    lw_note_goal(agent, point, true);
    LwVec2 velocity = lw_add(lw_arrival_velocity(agent, point), drift);
    return lw_want(agent, steering, lw_limit(velocity, lw_body_top_speed(agent->body)), 1);
}

LwVec2 lw_arrive(LwAgent *agent, LwVec2 steering)
{
    const LwTarget *target = &agent->target;
    if (!target->present) {
        return steering;
    }
    LwVec2 point = target->position;
    if (target->body) {
        /* Arriving on a body's centre would shove it along for ever. */
        const float courtesy = 2; /* px */
        LwVec2 back = lw_sub(agent->body->position, point);
        float touching = target->radius + agent->body->settings->radius;
        point = lw_add(point, lw_limit(back, touching + courtesy));
    }
    return lw_want_station(agent, steering, point, lw_vec2(0, 0));
}
