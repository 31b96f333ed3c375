/* The wander and stay_home behaviours. */
#include "movement/arena/walls.h"
#include "movement/geometry.h"
#include "movement/steering/shared.h"

/* Reflects the wander point in a line inset from each wall, so that the body turns away from walls
 * and does not run along them. */
static LwVec2 mirror_in_walls(const LwAgent *agent, LwVec2 point)
{
    const float warning_time = 0.4f; /* s */
    LwWalls walls = lw_arena_walls(agent->arena);
    LwProbe probe = {point, agent->body->settings->radius, 0};
    LwVec2 size = lw_sub(walls.max, walls.min);
    float margin =
        agent->settings->wander_distance / 2 + lw_body_top_speed(agent->body) * warning_time;
    margin = lw_min(margin, lw_min(size.x, size.y) / 4);
    for (int side = 0; walls.present && side < LW_WALL_SIDES; side++) {
        float excess = lw_max(margin - lw_wall_gap(walls, side, probe), 0);
        point = lw_add_scaled(point, lw_wall_normal(side), 2 * excess);
    }
    return point;
}

/* Moves the wander point away from a wall, so that the turn carries on once the wall is behind. */
static void swing_inward(LwAgent *agent, LwVec2 inward)
{
    const float inward_angle = 0.8f; /* radians */
    const float swing_rate = 3;      /* 1/s */
    float side = lw_cross(lw_course(agent->body), inward) < 0 ? -1 : 1;
    float share = lw_min(swing_rate * agent->dt, 1);
    agent->mind->wander_angle = lw_mix(agent->mind->wander_angle, side * inward_angle, share);
}

/* Whether the body has stopped against a rock or shape. */
static bool is_stalled(const LwAgent *agent)
{
    const float stalled = 0.02f; /* of top speed */
    const LwBody *body = agent->body;
    if (lw_length(body->velocity) > stalled * lw_body_top_speed(body)) {
        return false;
    }
    const LwHit hit = lw_arena_sweep(agent->arena, lw_body_probe(body), lw_course(body));
    return hit.shape != 0;
}

/* Top speed, or less when the body is too floaty to stop short of the wall that it faces. */
static float unhurried_speed(const LwAgent *agent)
{
    const float slowest = 0.4f; /* of top speed */
    const LwBody *body = agent->body;
    LwWalls walls = lw_arena_walls(agent->arena);
    float top = lw_body_top_speed(body);
    float speed = top;
    for (int side = 0; walls.present && side < LW_WALL_SIDES; side++) {
        float closing = -lw_dot(lw_course(body), lw_wall_normal(side));
        float allowed = lw_stopping_speed(agent, lw_wall_gap(walls, side, lw_body_probe(body)) / 2);
        if (closing > 0) {
            speed = lw_min(speed, allowed / closing);
        }
    }
    return lw_max(speed, slowest * top);
}

LwVec2 lw_wander(LwAgent *agent, LwVec2 steering)
{
    const LwSteeringSettings *settings = agent->settings;
    const LwBody *body = agent->body;
    LwMind *mind = agent->mind;

    /* A random walk spreads as the root of time, and a uniform step has variance 1/3. */
    float step = settings->wander_jitter * sqrtf(3 * agent->dt);
    float drift = lw_random_between(&mind->random, -step, step);
    mind->wander_angle = remainderf(mind->wander_angle + drift, 2 * LW_PI);

    LwVec2 centre = lw_add_scaled(body->position, lw_course(body), settings->wander_distance);
    LwVec2 spoke = lw_rotate(lw_course(body), lw_direction(mind->wander_angle));
    LwVec2 point = lw_add_scaled(centre, spoke, settings->wander_radius);
    agent->decision.has_wander = true;
    agent->decision.wander_centre = centre;
    agent->decision.wander_point = point;

    /* The circle turns with the body, so facing the point at once would spin a snappy one.
     * Turn as along an arc that passes through it. */
    LwVec2 aim = mirror_in_walls(agent, point);
    LwVec2 way = lw_sub(aim, body->position);
    float bearing = lw_signed_angle(lw_course(body), way);
    /* Smooth the turn, because the wander point jumps in every tick. */
    const float smoothing_rate = 12; /* 1/s */
    mind->wander_turn = lw_mix(mind->wander_turn, bearing, lw_min(smoothing_rate * agent->dt, 1));
    float top = lw_body_top_speed(body);
    float reach = lw_max(lw_distance(point, body->position), 1);
    float share = 2 * top * agent->dt / reach;
    LwVec2 inward = lw_sub(aim, point);
    if (!lw_is_zero(inward)) {
        swing_inward(agent, inward);
        /* The more a wall has slowed it, the more sharply it may turn. */
        share = lw_max(share, 1 - 2 * lw_length(body->velocity) / lw_max(top, 1));
    }
    LwVec2 heading = lw_rotate(lw_course(body), lw_direction(mind->wander_turn * lw_min(share, 1)));
    float speed = is_stalled(agent) ? -top : unhurried_speed(agent);
    return lw_want(agent, steering, lw_scale(heading, speed), 1);
}

LwVec2 lw_stay_home(LwAgent *agent, LwVec2 steering)
{
    float radius = agent->settings->home_radius;
    LwVec2 way = lw_sub(agent->mind->home, agent->body->position);
    float straying = lw_length(way) - radius;
    /* Urgency rises from 0 at home_radius to 1 at 1.5 times home_radius. */
    float urgency = straying / lw_max(radius / 2, 1);
    return lw_want(agent, steering, lw_arrival_velocity(agent, agent->mind->home), urgency);
}
