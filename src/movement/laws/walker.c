/* The walker is a ship with a nudge, by which it reaches top speed and rest exactly. */
#include "movement/laws/linear.h"

static void set_defaults(LwSettings *settings)
{
    settings->radius = 16;
    settings->max_speed = 200;
    settings->boost_speed = 500;
    settings->boost_time = 0.5f;
    settings->brake = 1200;
}

static float nudge_per_tick(const LwBody *body, float dt)
{
    return body->settings->nudge * LW_REFERENCE_RATE * dt;
}

static LwVec2 next_velocity(const LwBody *body, LwVec2 stick, float top, float dt)
{
    float share = lw_blend_share(body->settings->drag, dt);
    LwVec2 velocity = lw_lerp(body->velocity, lw_scale(stick, top), share);
    float speed = lw_length(velocity);
    float nudge = nudge_per_tick(body, dt);

    if (speed > top && lw_length(body->velocity) > top) {
        speed = lw_max(speed - nudge, top); /* ease down after a boost or an impulse */
    } else {
        speed = lw_clamp(lw_is_zero(stick) ? speed - nudge : speed + nudge, 0, top);
    }
    return lw_with_length(velocity, speed);
}

static LwVec2 steer(LwBody *body, const LwDrive *drive)
{
    body->velocity = next_velocity(body, drive->stick, drive->top, drive->dt);
    return lw_scale(drive->stick, drive->top);
}

static LwLinear as_linear(const LwBody *body, float dt)
{
    float share = lw_blend_share(body->settings->drag, dt);
    return (LwLinear){share, lw_top_speed(body) * share, nudge_per_tick(body, dt)};
}

/* Any stick adds the nudge to the speed, so with a strong nudge releasing it brakes best. */
static bool should_let_go(const LwBody *body, LwVec2 stick, LwVec2 velocity, float dt)
{
    if (lw_length_squared(velocity) >= lw_length_squared(body->velocity)) {
        return false;
    }
    float top = lw_top_speed(body);
    return lw_distance(next_velocity(body, lw_vec2(0, 0), top, dt), velocity) <
           lw_distance(next_velocity(body, stick, top, dt), velocity);
}

static LwVec2 stick_for(const LwBody *body, LwVec2 velocity, float dt)
{
    const LwLinear law = as_linear(body, dt);
    LwVec2 before_nudge = velocity;
    if (!lw_is_zero(velocity)) {
        before_nudge =
            lw_with_length(velocity, lw_max(lw_length(velocity) - law.friction, LW_CREEP));
    }
    LwVec2 stick = lw_linear_stick_for(body, law, before_nudge);
    return should_let_go(body, stick, velocity, dt) ? lw_vec2(0, 0) : stick;
}

/* The nudge weakens braking with the stick, but itself brakes when the stick is released. */
static float agility(const LwBody *body, float dt)
{
    const LwLinear law = as_linear(body, dt);
    return lw_min(law.gain, lw_max(law.gain - law.friction, law.friction)) / dt;
}

/* A walker cannot step less than its nudge, so it would oscillate round a nearer point. */
static float precision(const LwBody *body, float dt)
{
    return 0.6f * lw_min(nudge_per_tick(body, dt), body->settings->max_speed) * dt;
}

const LwLaw LW_WALKER_LAW = {
    .info = {.name = "walker", .fields = {"nudge"}, .starts = {"drag"}, .stops = {"drag"}},
    .set_defaults = set_defaults,
    .steer = steer,
    .stick_for = stick_for,
    .agility = agility,
    .precision = precision,
};
