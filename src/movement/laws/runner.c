/* The runner moves toward the wanted velocity at one rate and toward rest at another. */
#include "movement/laws/law.h"

/* s. Just under 0.06, so that three ticks at 50 Hz count however they round. */
static const float SHORTEST_HOLD = 0.0599f;
static const float SAME_DIRECTION = 0.94f; /* a cosine: 20 degrees in one tick */

static void set_defaults(LwSettings *settings)
{
    settings->radius = 16;
    settings->max_speed = 250;
    settings->drag = 0;
    settings->acceleration = 1500;
    settings->idle_brake = 1500;
    settings->boost_speed = 600;
    settings->boost_time = 0.3f;
}

/* Faces along the stick. Two keys are never released together, so a direction held for under
 * SHORTEST_HOLD just before release is ignored, unless it was the only one (a tap). */
static void face_the_stick(LwBody *body, LwVec2 stick, float dt)
{
    const bool brief = body->facing_held < SHORTEST_HOLD;
    if (lw_is_zero(stick)) {
        body->facing = body->facing_held > 0 && brief ? body->earlier_facing : body->facing;
        body->facing_held = 0;
        return;
    }
    const LwVec2 direction = lw_unit_or(stick, body->facing);
    if (body->facing_held == 0) {
        body->earlier_facing = direction;
    } else if (lw_dot(direction, body->facing) < SAME_DIRECTION) {
        body->earlier_facing = brief ? body->earlier_facing : body->facing;
        body->facing_held = 0;
    }
    body->facing = direction;
    body->facing_held += dt;
}

static LwVec2 next_velocity(const LwBody *body, LwVec2 stick, float top, float dt)
{
    const LwSettings *settings = body->settings;
    const bool idle = lw_is_zero(stick);
    const LwVec2 wanted = lw_scale(stick, top);
    const float step = idle ? settings->idle_brake * dt : lw_acceleration_per_tick(body, dt);
    const float share = lw_blend_share(idle ? settings->idle_drag : settings->drag, dt);
    const LwVec2 velocity = lw_add(wanted, lw_shorten(lw_sub(body->velocity, wanted), step));
    return lw_settle(lw_lerp(velocity, wanted, share), idle);
}

static LwVec2 steer(LwBody *body, const LwDrive *drive)
{
    body->velocity = next_velocity(body, drive->stick, drive->top, drive->dt);
    face_the_stick(body, drive->stick, drive->dt);
    return lw_scale(drive->stick, drive->top);
}

static LwVec2 stick_for(const LwBody *body, LwVec2 velocity, float dt)
{
    const LwVec2 let_go = {0, 0};
    const float top = lw_top_speed(body);
    if (top <= 0) {
        return let_go;
    }
    /* Drag closes only `share` of the error left after acceleration, so overshoot the goal. */
    const float share = lw_blend_share(body->settings->drag, dt);
    const LwVec2 left =
        lw_shorten(lw_sub(velocity, body->velocity), lw_acceleration_per_tick(body, dt));
    const LwVec2 goal = lw_add_scaled(velocity, left, share > 1e-4f ? 1 / share - 1 : 0);
    LwVec2 stick = lw_limit(lw_scale(goal, 1 / top), 1);
    stick = lw_is_zero(stick) ? lw_scale(body->facing, LW_LIGHTEST_TOUCH) : stick;
    const bool idling_stops_it_sooner =
        lw_is_zero(velocity) && lw_length(next_velocity(body, let_go, top, dt)) <=
                                    lw_length(next_velocity(body, stick, top, dt));
    return idling_stops_it_sooner ? let_go : stick;
}

static float agility(const LwBody *body, float dt)
{
    const float top = lw_top_speed(body);
    const float step = lw_min(lw_acceleration_per_tick(body, dt), top);
    return lw_mix(step, top, lw_blend_share(body->settings->drag, dt)) / dt;
}

const LwLaw LW_RUNNER_LAW = {
    .info = {.name = "runner",
             .fields = {"acceleration", "idle_brake", "idle_drag"},
             .starts = {"acceleration", "drag"},
             .stops = {"idle_brake", "idle_drag"},
             .own_facing = true},
    .set_defaults = set_defaults,
    .steer = steer,
    .stick_for = stick_for,
    .agility = agility,
};
