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
            /* Aim partly into the surface, or a high-drag body would leave a curved one. */
            aim = lw_limit(lw_add_scaled(aim, drive->grip, 0.5f), 1);
        }
        velocity =
            lw_lerp(velocity, lw_scale(aim, drive->top), lw_blend_share(settings->drag, drive->dt));
    }
    body->velocity = velocity;
    return lw_scale(drive->stick, drive->top);
}

#ifdef LW_HAS_WIDE
static void steer_many(LwDrives *drives)
{
    const LwSettings *settings = drives->settings;
    for (int i = 0; i < drives->vector_count; i++) {
        const LwWideVec before = drives->velocities[i];
        const LwWide gain = settings->acceleration * drives->acceleration_scales[i] * drives->dt;
        const LwWide cap = lw_wide_max(drives->tops[i], lw_wide_length(before) - gain);
        const LwWideVec push = lw_wide_add(drives->sticks[i], drives->grips[i]);
        LwWideVec velocity = lw_wide_limit(lw_wide_add_scaled(before, push, gain), cap);
        const LwWideInt idle = lw_wide_is_zero(drives->sticks[i]);
        if (lw_wide_bits(idle)) {
            const LwWide loss = lw_wide(settings->idle_brake * drives->dt);
            velocity = lw_wide_pick(idle, lw_wide_shorten(before, loss), velocity);
        }
        drives->velocities[i] = velocity;
    }
    const float share = lw_blend_share(settings->drag, drives->dt);
    for (int i = 0; settings->drag > 0 && i < drives->vector_count; i++) {
        const LwWideVec held =
            lw_wide_add_scaled(drives->sticks[i], drives->grips[i], lw_wide(0.5f));
        const LwWideVec aim = lw_wide_pick(lw_wide_is_zero(drives->grips[i]), drives->sticks[i],
                                           lw_wide_limit(held, lw_wide(1)));
        const LwWideVec wanted = lw_wide_scale(aim, drives->tops[i]);
        drives->velocities[i] = lw_wide_lerp(drives->velocities[i], wanted, share);
    }
}
#endif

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
#ifdef LW_HAS_WIDE
    .steer_many = steer_many,
#endif
};
