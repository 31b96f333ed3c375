/* The ship eases toward the wanted velocity, and glides to rest. */
#include "movement/laws/linear.h"

static LwVec2 steer(LwBody *body, const LwDrive *drive)
{
    LwVec2 wanted = lw_scale(drive->stick, drive->top);
    float share = lw_blend_share(body->settings->drag, drive->dt);
    body->velocity = lw_settle(lw_lerp(body->velocity, wanted, share), lw_is_zero(drive->stick));
    return wanted;
}

#ifdef LW_HAS_WIDE
static void steer_many(LwDrives *drives)
{
    const float share = lw_blend_share(drives->settings->drag, drives->dt);
    for (int i = 0; i < drives->vector_count; i++) {
        const LwWideVec wanted = lw_wide_scale(drives->sticks[i], drives->tops[i]);
        const LwWideVec velocity = lw_wide_lerp(drives->velocities[i], wanted, share);
        const LwWideInt rests =
            lw_wide_is_zero(drives->sticks[i]) & (lw_wide_length(velocity) < LW_REST_SPEED);
        drives->velocities[i] = lw_wide_or_zero(~rests, velocity);
    }
}
#endif

static LwLinear as_linear(const LwBody *body, float dt)
{
    float share = lw_blend_share(body->settings->drag, dt);
    return (LwLinear){share, lw_top_speed(body) * share, LW_REST_SPEED};
}

static LwVec2 stick_for(const LwBody *body, LwVec2 velocity, float dt)
{
    return lw_linear_stick_for(body, as_linear(body, dt), velocity);
}

static float agility(const LwBody *body, float dt)
{
    return as_linear(body, dt).gain / dt;
}

const LwLaw LW_SHIP_LAW = {
    .info = {.name = "ship", .starts = {"drag"}, .stops = {"drag"}},
    .steer = steer,
    .stick_for = stick_for,
    .agility = agility,
#ifdef LW_HAS_WIDE
    .steer_many = steer_many,
#endif
};
