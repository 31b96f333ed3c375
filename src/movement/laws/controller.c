/* The controller accelerates at a fixed rate, up to its top speed. */
#include "movement/laws/linear.h"

static void set_defaults(LwSettings *settings)
{
    settings->radius = 25;
    settings->max_speed = 100;
    settings->drag = 0;
    settings->boost_speed = 300;
    settings->brake = 800;
}

static LwVec2 steer(LwBody *body, const LwDrive *drive)
{
    const LwSettings *settings = body->settings;
    LwVec2 velocity = body->velocity;
    if (drive->idle) {
        velocity = lw_shorten(velocity, settings->idle_brake * drive->dt);
    } else {
        float gain = lw_acceleration_per_tick(body, drive->dt);
        float cap = lw_max(drive->top, lw_length(velocity) - gain);
        LwVec2 push = lw_add(drive->stick, drive->grip);
        velocity = lw_limit_without_branch(lw_add_scaled(velocity, push, gain), cap);
    }
    if (settings->drag > 0) {
        LwVec2 aim = drive->stick;
        if (!lw_is_zero(drive->grip)) {
            /* The bare tangent would carry a snappy body off the curve that it is following. */
            aim = lw_limit(lw_add_scaled(aim, drive->grip, 0.5f), 1);
        }
        velocity =
            lw_lerp(velocity, lw_scale(aim, drive->top), lw_blend_share(settings->drag, drive->dt));
    }
    body->velocity = velocity;
    return lw_scale(drive->stick, drive->top);
}

static LwLinear as_linear(const LwBody *body, float dt)
{
    float share = lw_blend_share(body->settings->drag, dt);
    float gain = lw_top_speed(body) * share + lw_acceleration_per_tick(body, dt) * (1 - share);
    return (LwLinear){share, gain, body->settings->idle_brake * dt};
}

static LwVec2 stick_for(const LwBody *body, LwVec2 velocity, float dt)
{
    return lw_linear_stick_for(body, as_linear(body, dt), velocity);
}

static float agility(const LwBody *body, float dt)
{
    return as_linear(body, dt).gain / dt;
}

const LwLaw LW_CONTROLLER_LAW = {
    .info = {.name = "controller",
             .fields = {"acceleration", "idle_brake", "solid"},
             .starts = {"acceleration"},
             .stops = {"idle_brake"}},
    .set_defaults = set_defaults,
    .steer = steer,
    .stick_for = stick_for,
    .agility = agility,
};
