/* A velocity law: one file that defines an LwLaw, and one row in law_table.c. Nothing here knows
 * of obstacles. */
#ifndef MOVEMENT_LAWS_LAW_H
#define MOVEMENT_LAWS_LAW_H

#include "leeway/body.h"
#include "leeway/maths.h"
#include "movement/wide.h"

#define LW_REFERENCE_RATE 60.0f /* Hz at which drag, grip and nudge are stated */
#define LW_REST_SPEED 0.05f     /* px/s below which a body that is let go stops dead */

/* The smallest stick that counts as input. A stick of exactly zero means released. */
#define LW_LIGHTEST_TOUCH 1e-6f

/* What a law is asked for in one tick. */
typedef struct LwDrive {
    LwVec2 stick; /* at most 1 long; for a controller, already bent along what it touches */
    LwVec2 grip;  /* the part of a controller's stick that holds it to a surface */
    bool idle;    /* there is no direction to go */

    float top; /* px/s */
    float dt;  /* s */
} LwDrive;

/* LwDrive for a SIMD batch of bodies that share their settings and have no boost. */
typedef struct LwDrives LwDrives;
#ifdef LW_HAS_WIDE
struct LwDrives {
    const LwSettings *settings;
    float dt;
    int vector_count;
    LwWideVec sticks[LW_MOST_VECTORS];
    LwWideVec grips[LW_MOST_VECTORS];
    LwWide tops[LW_MOST_VECTORS];
    LwWide acceleration_scales[LW_MOST_VECTORS];
    LwWideVec velocities[LW_MOST_VECTORS];
};
#endif

typedef struct LwLaw {
    LwMoverInfo info;
    void (*set_defaults)(LwSettings *settings); /* overrides the ship's defaults */

    /* Changes the velocity, and returns the one in px/s that the stick asked for. */
    LwVec2 (*steer)(LwBody *body, const LwDrive *drive);

    /* As lw_body_stick_for and lw_body_agility. */
    LwVec2 (*stick_for)(const LwBody *body, LwVec2 velocity, float dt);
    float (*agility)(const LwBody *body, float dt);

    /* Optional: the smallest distance in px from a point within which the body can stop. */
    float (*precision)(const LwBody *body, float dt);

    /* Optional: the SIMD form of `steer`, for crowds. The velocities must be bit-identical. */
    void (*steer_many)(LwDrives *drives);
} LwLaw;

extern const LwLaw *const LW_LAWS[LW_MOVER_END - LW_SHIP];

/* For settings that have been checked. */
static inline const LwLaw *lw_law(const LwSettings *settings)
{
    return LW_LAWS[settings->mover - LW_SHIP];
}

/* The share of a gap that one tick closes, given the share for 1/60 s. */
static inline float lw_blend_share(float drag, float dt)
{
    float reference_ticks = LW_REFERENCE_RATE * dt;
    if (drag == 0 || reference_ticks == 1) {
        return drag;
    }
    return 1 - lw_power(1 - drag, reference_ticks);
}

/* A branch-free lw_limit with identical results. Full sticks and capped speeds lie just above or
 * below the limit at random, so the branch would be mispredicted. */
static inline LwVec2 lw_limit_without_branch(LwVec2 v, float limit)
{
    const LwVec2 choices[2] = {v, lw_with_length(v, limit)};
    return choices[lw_length_squared(v) > limit * limit];
}

static inline float lw_acceleration_per_tick(const LwBody *body, float dt)
{
    return body->settings->acceleration * body->acceleration_scale * dt;
}

/* px/s: what a full stick asks for now. lw_body_top_speed, for the laws to inline. */
static inline float lw_top_speed(const LwBody *body)
{
    float speed = body->settings->max_speed;
    if (body->boost_ticks > 0) {
        speed = lw_max(speed, body->settings->boost_speed);
    }
    return speed * body->speed_scale;
}

static inline LwVec2 lw_settle(LwVec2 velocity, bool let_go)
{
    return let_go && lw_length(velocity) < LW_REST_SPEED ? lw_vec2(0, 0) : velocity;
}

#endif
