#include "movement/body/laws.h"

#include "leeway/maths.h"

static const float REFERENCE_RATE = 60;     /* Hz at which drag and nudge are stated */
static const float SHIP_REST_SPEED = 0.05f; /* px/s */

/* The share of the gap to the wanted velocity that one tick closes. */
static float blend_share(float drag, float dt)
{
    float reference_ticks = REFERENCE_RATE * dt;
    if (drag == 0 || reference_ticks == 1) {
        return drag;
    }
    return 1 - lw_power(1 - drag, reference_ticks);
}

/* lw_limit to the bit, without its branch. A full stick is a hair over 1 as often as not, and in a
 * crowd so is a speed over its cap, so that branch cannot be predicted. */
static inline LwVec2 limit_without_branch(LwVec2 v, float limit)
{
    const LwVec2 choices[2] = {v, lw_with_length(v, limit)};
    return choices[lw_length_squared(v) > limit * limit];
}

static float nudge_per_tick(const LwBody *body, float dt)
{
    return body->settings->nudge * REFERENCE_RATE * dt;
}

static float acceleration_per_tick(const LwBody *body, float dt)
{
    return body->settings->acceleration * body->acceleration_scale * dt;
}

static int whole_ticks(float seconds, float dt)
{
    return (int)lw_min(seconds / dt + 0.5f, 1e9f);
}

static float brake_amount(const LwInput *input)
{
    return lw_clamp(input->brake, 0, 1);
}

float lw_body_top_speed(const LwBody *body)
{
    float speed = body->settings->max_speed;
    if (body->boost_ticks > 0) {
        speed = lw_max(speed, body->settings->boost_speed);
    }
    return speed * body->speed_scale;
}

LwVec2 lw_effective_stick(LwInput input)
{
    LwVec2 stick = input.stick;
    if (!isfinite(lw_length_squared(stick))) {
        if (!isfinite(stick.x) || !isfinite(stick.y)) {
            return lw_vec2(0, 0);
        }
        stick = lw_scale(stick, 0x1p-63f); /* finite, but too long to square */
        stick = lw_scale(stick, 1 / lw_max(fabsf(stick.x), fabsf(stick.y)));
    }
    return lw_scale(limit_without_branch(stick, 1), 1 - brake_amount(&input));
}

static LwVec2 ship_law(const LwBody *body, LwVec2 stick, float top, float dt)
{
    float share = blend_share(body->settings->drag, dt);
    LwVec2 velocity = lw_lerp(body->velocity, lw_scale(stick, top), share);
    if (lw_is_zero(stick) && lw_length(velocity) < SHIP_REST_SPEED) {
        return lw_vec2(0, 0);
    }
    return velocity;
}

static LwVec2 walker_law(const LwBody *body, LwVec2 stick, float top, float dt)
{
    float share = blend_share(body->settings->drag, dt);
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

static LwVec2 controller_law(const LwBody *body, const LwMovement *movement, float top, float dt)
{
    const LwSettings *settings = body->settings;
    LwVec2 velocity = body->velocity;
    if (movement->type == LW_MOVEMENT_NONE) {
        velocity = lw_shorten(velocity, settings->idle_brake * dt);
    } else {
        float gain = acceleration_per_tick(body, dt);
        float cap = lw_max(top, lw_length(velocity) - gain);
        LwVec2 push = lw_add(movement->direction, movement->grip);
        velocity = limit_without_branch(lw_add_scaled(velocity, push, gain), cap);
    }
    if (settings->drag > 0) {
        LwVec2 aim = movement->direction;
        if (!lw_is_zero(movement->grip)) {
            /* The bare tangent would carry a snappy body off the curve that it is following. */
            aim = lw_limit(lw_add_scaled(aim, movement->grip, 0.5f), 1);
        }
        LwVec2 wanted = lw_scale(aim, top);
        velocity = lw_lerp(velocity, wanted, blend_share(settings->drag, dt));
    }
    return velocity;
}

static bool try_boost(LwBody *body, float dt)
{
    bool waiting = body->boost_ticks > 0 || body->cooldown_ticks > 0;
    if (waiting && body->settings->boost_cooldown > 0) {
        return false;
    }
    body->boost_ticks = whole_ticks(body->settings->boost_time, dt);
    body->cooldown_ticks = 0;
    return body->boost_ticks > 0;
}

static void run_boost_timers(LwBody *body, float dt)
{
    if (body->boost_ticks > 0) {
        body->boost_ticks--;
        if (body->boost_ticks == 0) {
            body->cooldown_ticks = whole_ticks(body->settings->boost_cooldown, dt);
        }
    } else if (body->cooldown_ticks > 0) {
        body->cooldown_ticks--;
    }
}

void lw_steer(LwBody *body, const LwInput *input, const LwMovement *movement, float dt)
{
    bool boost_started = input->boost && try_boost(body, dt);
    float top = lw_body_top_speed(body);

    if (body->settings->mover == LW_SHIP) {
        body->velocity = ship_law(body, movement->direction, top, dt);
    } else if (body->settings->mover == LW_WALKER) {
        body->velocity = walker_law(body, movement->direction, top, dt);
    } else {
        body->velocity = controller_law(body, movement, top, dt);
    }
    float brake = brake_amount(input);
    if (brake > 0) {
        body->velocity = lw_shorten(body->velocity, brake * body->settings->brake * dt);
    }
    if (body->report) {
        *body->report = (LwReport){
            .stick = lw_effective_stick(*input),
            .wanted = lw_scale(movement->direction, top),
            .force = input->force,
            .brake = brake,
            .boosting = body->boost_ticks > 0,
            .boost_started = boost_started,
            .type = movement->type,
        };
    }
    run_boost_timers(body, dt);
}

/* Short of its caps, every law is v' = v * (1 - share) + stick * gain. This is that gain. */
static float stick_gain(const LwBody *body, float share, float dt)
{
    float gain = lw_body_top_speed(body) * share;
    if (body->settings->mover == LW_CONTROLLER) {
        gain += acceleration_per_tick(body, dt) * (1 - share);
    }
    return gain;
}

float lw_body_agility(const LwBody *body, float dt)
{
    float gain = stick_gain(body, blend_share(body->settings->drag, dt), dt);
    if (body->settings->mover == LW_WALKER) {
        /* The nudge works against a stick that brakes, and for a hand let go. */
        float nudge = nudge_per_tick(body, dt);
        gain = lw_min(gain, lw_max(gain - nudge, nudge));
    }
    return gain / dt;
}

/* px/s that the mover takes off by itself in a tick with no input, besides its drag. */
static float idle_friction(const LwBody *body, float dt)
{
    if (body->settings->mover == LW_SHIP) {
        return SHIP_REST_SPEED;
    }
    if (body->settings->mover == LW_WALKER) {
        return nudge_per_tick(body, dt);
    }
    return body->settings->idle_brake * dt;
}

/* Any stick at all nudges a walker on, so one with a strong nudge slows best by letting go. */
static bool walker_should_let_go(const LwBody *body, LwVec2 stick, LwVec2 velocity, float dt)
{
    if (lw_length_squared(velocity) >= lw_length_squared(body->velocity)) {
        return false;
    }
    float top = lw_body_top_speed(body);
    return lw_distance(walker_law(body, lw_vec2(0, 0), top, dt), velocity) <
           lw_distance(walker_law(body, stick, top, dt), velocity);
}

LwVec2 lw_body_stick_for(const LwBody *body, LwVec2 velocity, float dt)
{
    const float creep = 0.02f; /* px/s: too slow to see, and enough to keep a heading */
    float share = blend_share(body->settings->drag, dt);
    float gain = stick_gain(body, share, dt);
    LwVec2 coasting = lw_scale(body->velocity, 1 - share);
    const LwVec2 wanted = velocity;
    if (gain <= 0) {
        return lw_vec2(0, 0);
    }
    if (lw_is_zero(velocity)) {
        float friction = idle_friction(body, dt);
        if (lw_length(coasting) <= friction + 2 * creep && (friction > 0 || share > 0)) {
            return lw_vec2(0, 0);
        }
        velocity = lw_scale(body->facing, lw_min(creep, friction));
    } else if (body->settings->mover == LW_WALKER) {
        float before_nudge = lw_length(velocity) - nudge_per_tick(body, dt);
        velocity = lw_with_length(velocity, lw_max(before_nudge, creep));
    }
    LwVec2 stick = lw_limit(lw_scale(lw_sub(velocity, coasting), 1 / gain), 1);
    if (body->settings->mover == LW_WALKER && walker_should_let_go(body, stick, wanted, dt)) {
        return lw_vec2(0, 0);
    }
    /* A stick of exactly zero is a hand let go, which would bring in the idle brake. */
    const float lightest_touch = 1e-6f;
    return lw_is_zero(stick) ? lw_with_length(velocity, lightest_touch) : stick;
}
