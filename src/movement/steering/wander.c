/* Going nowhere in particular, and not too far. */
#include "movement/steering/toolkit.h"

LwVec2 lw_wander(LwAgent *agent, LwVec2 steering)
{
    const LwSteeringSettings *settings = agent->settings;
    const LwBody *body = agent->body;
    LwMind *mind = agent->mind;

    /* A random walk spreads as the root of time, and a uniform step has variance 1/3. */
    float step = settings->wander_jitter * sqrtf(3 * agent->dt);
    float drift = lw_random_between(&mind->random, -step, step);
    mind->wander_angle = fmodf(mind->wander_angle + drift, 2 * LW_PI);

    LwVec2 centre = lw_add_scaled(body->position, body->facing, settings->wander_distance);
    LwVec2 spoke = lw_rotate(body->facing, lw_direction(mind->wander_angle));
    LwVec2 point = lw_add_scaled(centre, spoke, settings->wander_radius);
    agent->decision.has_wander = true;
    agent->decision.wander_centre = centre;
    agent->decision.wander_point = point;

    /* The circle turns with the body, so facing the point at once would spin a snappy one.
     * Turn as along an arc that passes through it. */
    LwVec2 way = lw_sub(point, body->position);
    float travel = lw_body_top_speed(body) * agent->dt;
    float turn = lw_min(2 * travel / lw_max(lw_length(way), 1), 1);
    return lw_want_heading(agent, steering, lw_lerp(body->facing, lw_unit(way), turn), 1);
}

LwVec2 lw_stay_home(LwAgent *agent, LwVec2 steering)
{
    float radius = agent->settings->home_radius;
    LwVec2 way = lw_sub(agent->mind->home, agent->body->position);
    float straying = lw_length(way) - radius;
    /* Full urgency at half as far again. */
    float urgency = straying / lw_max(radius / 2, 1);
    return lw_want(agent, steering, lw_arrival_velocity(agent, agent->mind->home), urgency);
}
