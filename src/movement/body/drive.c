/* Runs a body's law, with boost and brake. Nothing here knows of obstacles. */
#include "movement/body/step.h"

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
    return lw_top_speed(body);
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
    return lw_scale(lw_limit_without_branch(stick, 1), 1 - brake_amount(&input));
}

static bool try_boost(LwBody *body, bool pressed, float dt)
{
    const LwSettings *settings = body->settings;
    bool waiting = body->boost_ticks > 0 || body->cooldown_ticks > 0;
    if (waiting && settings->boost_cooldown > 0) {
        body->buffered_ticks =
            pressed ? whole_ticks(settings->boost_buffer, dt) : body->buffered_ticks - 1;
        return false;
    }
    body->boost_ticks = whole_ticks(settings->boost_time, dt);
    body->cooldown_ticks = 0;
    body->buffered_ticks = 0;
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

/* With tank steering the stick's axes are turn and throttle, not a direction. */
static bool steers_as_tank(const LwSettings *settings)
{
    return lw_law(settings)->info.has_heading && settings->steering == LW_STEERING_TANK;
}

static void start_dash(LwBody *body, LwVec2 stick)
{
    const LwSettings *settings = body->settings;
    const LwVec2 way = steers_as_tank(settings) ? body->facing : lw_unit_or(stick, body->facing);
    body->dashing = true;
    body->dash = lw_scale(way, settings->boost_speed * body->speed_scale);
    if (!lw_law(settings)->info.has_heading) {
        body->facing = way;
        body->facing_held = 0;
    }
}

static void surge(const LwBody *body, const LwInput *input, LwDrive *drive)
{
    const float push = 1 - brake_amount(input);
    const LwVec2 stick = lw_effective_stick(*input);
    const bool tank = steers_as_tank(body->settings);
    if (push > 0 && (tank ? stick.y == 0 : lw_is_zero(stick))) {
        drive->stick = lw_scale(tank ? lw_unit(lw_vec2(stick.x, -push)) : body->facing, push);
        drive->idle = false;
    }
}

/* Redirects `push` along the surface that the body touches, blended by wall_slide. A small part
 * still points into the surface, so that the contact persists in the next tick. */
static LwVec2 along_surface(const LwBody *body, LwVec2 push)
{
    const float nearly_square = 0.9659f; /* the cosine of 15 degrees */
    const float into = -lw_dot(push, body->surface);
    if (into <= 0) {
        return push;
    }
    const LwVec2 tangent = lw_add_scaled(push, body->surface, into);
    const LwVec2 full =
        into > nearly_square * lw_length(push)
            ? lw_scale(body->surface, -into)
            : lw_add_scaled(lw_with_length(tangent, lw_length(push)), body->surface, -0.02f * into);
    return lw_lerp(push, full, body->settings->wall_slide);
}

/* Runs the law with wall_slide. A tank's heading is turned along the surface for the call. */
static LwVec2 steer_along_surface(LwBody *body, LwDrive drive)
{
    if (!steers_as_tank(body->settings)) {
        drive.stick = along_surface(body, lw_limit(lw_add(drive.stick, drive.grip), 1));
        drive.grip = lw_vec2(0, 0);
        return lw_law(body->settings)->steer(body, &drive);
    }
    const LwVec2 push = lw_scale(body->facing, drive.stick.y > 0 ? -1 : 1);
    const LwVec2 way = lw_unit(along_surface(body, push));
    const LwVec2 turn = {lw_dot(push, way), lw_cross(push, way)};
    body->facing = lw_rotate(body->facing, turn);
    const LwVec2 wanted = lw_law(body->settings)->steer(body, &drive);
    body->facing = lw_unit(lw_rotate(body->facing, lw_vec2(turn.x, -turn.y)));
    return wanted;
}

/* Returns the velocity that was asked for. */
static LwVec2 run_law(LwBody *body, const LwInput *input, const LwMovement *movement, float dt)
{
    const LwSettings *settings = body->settings;
    if (body->dashing && body->boost_ticks > 0) {
        body->velocity = along_surface(body, body->dash);
        return body->dash;
    }
    if (body->dashing) {
        body->dashing = false;
        body->velocity = lw_scale(body->velocity, settings->boost_exit);
    }
    LwDrive drive = {
        .stick = movement->direction,
        .grip = movement->grip,
        .idle = movement->type == LW_MOVEMENT_NONE,
        .top = lw_top_speed(body),
        .dt = dt,
    };
    if (body->boost_ticks > 0 && settings->boost_style == LW_BOOST_SURGE) {
        surge(body, input, &drive);
    }
    return lw_is_zero(body->surface) ? lw_law(settings)->steer(body, &drive)
                                     : steer_along_surface(body, drive);
}

/* Returns whether a boost starts. A held boost is reset to 2 ticks so that it never expires. */
static bool start_boost(LwBody *body, bool pressed, float dt)
{
    if (body->settings->boost_style != LW_BOOST_HOLD) {
        return (pressed || body->buffered_ticks > 0) && try_boost(body, pressed, dt);
    }
    const bool starts = pressed && body->boost_ticks == 0;
    body->boost_ticks = pressed ? 2 : 0;
    body->cooldown_ticks = 0;
    body->buffered_ticks = 0;
    body->dashing = false;
    return starts;
}

/* Fades the knock, and returns its mean in px/s over this tick. */
static LwVec2 spend_knock(LwBody *body, float dt)
{
    const LwVec2 before = body->knock;
    const float spent = lw_min(dt, body->knock_left);
    body->knock = lw_scale(before, 1 - spent / body->knock_left);
    body->knock_left -= spent;
    return lw_scale(lw_add(before, body->knock), spent / (2 * dt));
}

LwVec2 lw_drive(LwBody *body, const LwInput *input, const LwMovement *movement, float dt)
{
    const bool boost_started = start_boost(body, input->boost, dt);
    if (boost_started && body->settings->boost_style == LW_BOOST_DASH) {
        start_dash(body, lw_effective_stick(*input));
    }
    LwVec2 wanted = run_law(body, input, movement, dt);
    body->surface = lw_vec2(0, 0);
    const LwVec2 force =
        body->knock_left > 0 ? lw_add(input->force, spend_knock(body, dt)) : input->force;
    float brake = brake_amount(input);
    if (brake > 0) {
        body->velocity = lw_shorten(body->velocity, brake * body->settings->brake * dt);
    }
    if (body->report) {
        *body->report = (LwReport){
            .stick = lw_effective_stick(*input),
            .wanted = wanted,
            .force = force,
            .brake = brake,
            .boosting = body->boost_ticks > 0,
            .boost_started = boost_started,
            .type = movement->type,
        };
    }
    run_boost_timers(body, dt);
    return lw_scale(lw_add(body->velocity, force), dt);
}

float lw_body_agility(const LwBody *body, float dt)
{
    return lw_mover_info(body->settings->mover) ? lw_law(body->settings)->agility(body, dt) : 0;
}

LwVec2 lw_body_stick_for(const LwBody *body, LwVec2 velocity, float dt)
{
    if (!lw_mover_info(body->settings->mover)) {
        return lw_vec2(0, 0);
    }
    return lw_law(body->settings)->stick_for(body, velocity, dt);
}
