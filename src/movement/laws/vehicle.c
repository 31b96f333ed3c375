/* The vehicle turns a heading, and drives along it. */
#include "movement/laws/vehicle.h"

static const float RADIANS_PER_DEGREE = LW_PI / 180;

/* A car cannot turn without moving. So it reverses to turn when the stick points behind, and keeps
 * some throttle when it points sideways. The *_BACKING values are cosines of the stick's
 * bearing. */
static const float STARTS_BACKING = -0.7f;
static const float STOPS_BACKING = 0.5f;
static const float LEAST_CAR_THROTTLE = 0.5f;

/* A car whose wheels spin against something for this long turns as if it were rolling. */
static const float STALLING_TIME = 0.25f; /* s */
static const float PIVOT_RATE = 2;        /* radians a second */

static const float LEAST_HOLD = 1.5f; /* 1/s: with less grip than this, thrust must cancel a skid */

static void set_defaults(LwSettings *settings)
{
    settings->max_speed = 400;
    settings->drag = 0;
    settings->acceleration = 600;
    settings->idle_brake = 400;
    settings->boost_speed = 800;
    settings->brake = 1200;
}

static float turn_rate(const LwBody *body)
{
    return body->settings->turn_rate * RADIANS_PER_DEGREE;
}

/* The largest turn in one tick, in radians. */
static float most_turn(const LwBody *body, float dt)
{
    const float radius = body->settings->steer_radius;
    const float rolling = radius > 0 ? fabsf(lw_forward_speed(body)) / radius : INFINITY;
    return lw_min(turn_rate(body),
                  body->stalled >= STALLING_TIME ? lw_max(rolling, PIVOT_RATE) : rolling) *
           dt;
}

static void turn_by(LwBody *body, float radians)
{
    if (radians != 0) {
        body->facing = lw_unit_or(lw_rotate(body->facing, lw_direction(radians)), body->facing);
    }
}

/* Wheel speed in px/s. The wheels keep spinning while the vehicle is stalled. */
static float wheel_speed(const LwBody *body)
{
    return body->stalled >= STALLING_TIME ? body->driven_speed : lw_forward_speed(body);
}

/* A car's steering works the other way in reverse. */
static float steering_sense(const LwBody *body)
{
    return body->settings->steer_radius > 0 && wheel_speed(body) < 0 ? -1 : 1;
}

/* The factor, 1 to sqrt(2), that maps a stick from the unit circle onto the unit square. */
static float square_reach(LwVec2 stick)
{
    const float side = lw_max(fabsf(stick.x), fabsf(stick.y));
    return side > 0 ? lw_max(lw_length(stick) / side, 1) : 1;
}

/* Each of these two turns the heading, and returns the throttle from -1 to 1. */
static float steer_as_tank(LwBody *body, LwVec2 stick, float dt)
{
    const LwVec2 levers = lw_scale(stick, square_reach(stick));
    turn_by(body, levers.x * steering_sense(body) * most_turn(body, dt));
    return -levers.y;
}

static float steer_by_pointing(LwBody *body, LwVec2 stick, float dt)
{
    if (lw_is_zero(stick)) {
        return 0;
    }
    const bool was_backing = wheel_speed(body) < -LW_BACKING_SPEED;
    const float most = most_turn(body, dt);
    turn_by(body, lw_clamp(lw_bearing(body, stick), -most, most));
    const float push = lw_length(stick);
    const float ahead = lw_dot(body->facing, lw_unit(stick));
    if (body->settings->steer_radius == 0) {
        return ahead > 0.001f ? push * ahead : 0; /* no throttle at 90 degrees, despite rounding */
    }
    const bool backs =
        body->settings->reverse_speed > 0 && ahead < (was_backing ? STOPS_BACKING : STARTS_BACKING);
    return backs ? -push : push * lw_max(ahead, LEAST_CAR_THROTTLE);
}

static float top_astern(const LwBody *body)
{
    return body->settings->reverse_speed * body->speed_scale;
}

static void note_stalling(LwBody *body, const LwDrive *drive)
{
    const float speed = fabsf(lw_forward_speed(body));
    const bool held_back = speed < 0.97f * fabsf(body->driven_speed) &&
                           speed < PIVOT_RATE * body->settings->steer_radius;
    body->stalled = held_back ? body->stalled + drive->dt : 0;
}

static LwVec2 steer(LwBody *body, const LwDrive *drive)
{
    note_stalling(body, drive);
    const LwSettings *settings = body->settings;
    const float dt = drive->dt;
    const bool tank = settings->steering == LW_STEERING_TANK;
    const float throttle =
        tank ? steer_as_tank(body, drive->stick, dt) : steer_by_pointing(body, drive->stick, dt);

    const LwVec2 heading = body->facing;
    const float speed = lw_length(body->velocity);
    const LwVec2 on_rails =
        lw_scale(heading, lw_forward_speed(body) < -LW_REST_SPEED ? -speed : speed);
    LwVec2 velocity = lw_lerp(body->velocity, on_rails, lw_blend_share(settings->grip, dt));

    const float cap = lw_max(drive->top, lw_length(velocity));
    const float goal = throttle * (throttle < 0 ? top_astern(body) : drive->top);
    const float step =
        throttle == 0 ? settings->idle_brake * dt : lw_acceleration_per_tick(body, dt);
    velocity =
        lw_add_scaled(velocity, heading, lw_clamp(goal - lw_dot(velocity, heading), -step, step));
    velocity = lw_lerp(velocity, lw_scale(heading, goal), lw_blend_share(settings->drag, dt));
    body->velocity = lw_settle(lw_limit(velocity, cap), throttle == 0);
    body->driven_speed = throttle != 0 ? lw_forward_speed(body) : 0;
    return tank ? lw_scale(heading, goal) : lw_scale(drive->stick, drive->top);
}

LwVec2 lw_vehicle_stick(const LwBody *body, LwVec2 aim, float speed, float dt)
{
    const float most = lw_min(most_turn(body, dt), 1);
    const float bearing = lw_bearing(body, aim);
    const float turn = lw_clamp(bearing, -most, most);
    const float top = speed < 0 ? top_astern(body) : lw_top_speed(body);
    const float throttle = top > 0 ? lw_clamp(speed / top, -1, 1) : 0;
    if (body->settings->steering == LW_STEERING_TANK) {
        const float full = most_turn(body, dt);
        const LwVec2 levers = {full > 0 ? steering_sense(body) * turn / full : 0, -throttle};
        return lw_scale(levers, 1 / square_reach(levers));
    }
    if (throttle > 0) {
        return lw_scale(lw_rotate(body->facing, lw_direction(turn)), throttle);
    }
    /* A stick that points astern is the only way to turn with no throttle, or to back. */
    const float astern = 3; /* radians */
    const LwVec2 behind = lw_rotate(body->facing, lw_direction(bearing < 0 ? -astern : astern));
    if (throttle < 0) {
        return lw_scale(behind, -throttle);
    }
    return fabsf(bearing) > most && body->settings->steer_radius == 0 ? behind : lw_vec2(0, 0);
}

/* The rate in 1/s at which sideways velocity decays. */
static float hold(const LwBody *body, float dt)
{
    return (lw_blend_share(body->settings->grip, dt) + lw_blend_share(body->settings->drag, dt)) /
           dt;
}

/* A tiny speed in px/s. Asking for it brakes with the engine, whereas asking for 0 coasts. */
static float crawl(const LwBody *body)
{
    return LW_LIGHTEST_TOUCH * lw_top_speed(body);
}

/* With little grip only thrust changes the velocity: turn toward the change, then accelerate. */
static LwVec2 stick_in_space(const LwBody *body, LwVec2 velocity, float dt)
{
    const float lined_up = 0.97f; /* a cosine */
    const LwVec2 change = lw_sub(velocity, body->velocity);
    if (lw_length(change) < 0.08f * lw_length(velocity)) {
        return lw_vehicle_stick(body, velocity, 0, dt);
    }
    LwVec2 aim = lw_unit_or(change, body->facing);
    const bool can_throttle_back = -lw_dot(body->velocity, aim) > 0.5f * lw_length(change);
    if (can_throttle_back && lw_dot(body->facing, aim) < 0) {
        aim = lw_scale(aim, -1);
    }
    const float speed = lw_max(lw_dot(velocity, body->facing), crawl(body));
    return lw_vehicle_stick(body, aim, lw_dot(body->facing, aim) > lined_up ? speed : 0, dt);
}

static LwVec2 stick_for(const LwBody *body, LwVec2 velocity, float dt)
{
    const float radius = body->settings->steer_radius;
    const float fading = hold(body, dt);
    if (lw_is_zero(velocity) && lw_length(body->velocity) < LW_REST_SPEED) {
        return lw_vec2(0, 0);
    }
    if (fading < LEAST_HOLD && radius == 0) {
        return stick_in_space(body, velocity, dt);
    }
    if (lw_is_zero(velocity)) {
        return lw_vehicle_stick(body, body->facing, crawl(body), dt);
    }
    const LwVec2 way = lw_unit(velocity);
    const LwVec2 slide = lw_scale(lw_perp(way), lw_cross(way, body->velocity));
    const LwVec2 aim = lw_add_scaled(velocity, slide, -2 / lw_max(fading, 2));

    /* Slows for a turn: to zero, or for a car to a speed at which it holds its turning circle. */
    const float ahead = lw_max(lw_dot(body->facing, way), 0);
    const float pace = lw_length(velocity);
    const float cornering = radius * lw_min(turn_rate(body), 0.25f * lw_max(fading, LEAST_HOLD));
    const float speed = lw_mix(lw_min(cornering, pace), pace, lw_power(ahead, 16));
    return lw_vehicle_stick(body, aim, lw_max(speed, crawl(body)), dt);
}

static float agility(const LwBody *body, float dt)
{
    const float top = lw_top_speed(body);
    const float fading = hold(body, dt);
    /* A cautious estimate: drag weakens with speed, and the vehicle must turn before thrusting. */
    const float engine = lw_acceleration_per_tick(body, dt) / dt +
                         0.1f * top * lw_blend_share(body->settings->drag, dt) / dt;
    const float in_a_slide = engine * lw_clamp(fading / 10, 0.5f, 1);
    return lw_min(in_a_slide, 0.5f * top * turn_rate(body));
}

/* In px. A vehicle cannot move sideways, so the last pixel would cost a whole manoeuvre. */
static float precision(const LwBody *body, float dt)
{
    return body->settings->steer_radius > 0 || hold(body, dt) < LEAST_HOLD ? 2 : 1;
}

const LwLaw LW_VEHICLE_LAW = {
    .info = {.name = "vehicle",
             .fields = {"acceleration", "idle_brake", "steering", "turn_rate", "steer_radius",
                        "grip", "reverse_speed"},
             .starts = {"acceleration"},
             .stops = {"idle_brake"},
             .own_facing = true,
             .has_heading = true},
    .set_defaults = set_defaults,
    .steer = steer,
    .stick_for = stick_for,
    .agility = agility,
    .precision = precision,
};
