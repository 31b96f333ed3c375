/* Constructors and basic helpers for steering chains. */
#include "leeway/steering.h"
#include "movement/steering/shared.h"

LwVec2 lw_seek_velocity(LwVec2 velocity, LwVec2 wanted)
{
    return lw_sub(wanted, velocity);
}

LwVec2 lw_seek_capped(LwVec2 position, LwVec2 velocity, LwVec2 target, float max_speed)
{
    LwVec2 wanted = lw_with_length(lw_sub(target, position), max_speed);
    return lw_limit(lw_seek_velocity(velocity, wanted), max_speed);
}

LwSteeringSettings lw_steering_default(void)
{
    return (LwSteeringSettings){
        .steering_cap = 2,
        .panic_distance = 0,
        .prediction = 2,
        .wander_distance = 120,
        .wander_radius = 40,
        .wander_jitter = 2,
        .avoid_time = 0.6f,
        .avoid_margin = 12,
        .separation = 30,
        .neighbour_range = 200,
        .hide_range = 800,
        .follow_distance = 50,
        .home_radius = 300,
        .initialised = true,
    };
}

LwMind lw_mind_make(LwVec2 home, uint32_t seed, uint32_t stream)
{
    return (LwMind){.random = lw_random_seeded(seed, stream), .home = home};
}

LwTarget lw_target_point(LwVec2 position)
{
    return (LwTarget){.present = true, .position = position};
}

LwTarget lw_target_body(const LwBody *body)
{
    return (LwTarget){
        .present = !body->absent,
        .position = body->position,
        .velocity = body->velocity,
        .facing = lw_course(body),
        .radius = body->settings->radius,
        .body = body,
    };
}

LwAgent lw_agent_make(const LwBody *body, const LwSteeringSettings *settings, LwMind *mind,
                      float dt)
{
    return (LwAgent){.body = body, .settings = settings, .mind = mind, .dt = dt};
}

LwVec2 lw_want(LwAgent *agent, LwVec2 steering, LwVec2 velocity, float urgency)
{
    if (urgency <= 0) {
        return steering;
    }
    agent->engaged = true;
    LwVec2 part = lw_seek_velocity(agent->body->velocity, velocity);
    return lw_add_scaled(steering, part, lw_min(urgency, 1));
}
