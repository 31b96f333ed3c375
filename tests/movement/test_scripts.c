/* Twelve laws as people write them in their games, each followed tick by tick by Leeway's settings.
 * They are written out here in doubles, with complex numbers for vectors, and share no code with
 * the library. docs/your-script.md lists the same settings. */
#include <complex.h>

#include "support/drive.h"

static const double DT = 1.0 / 60;
static const double EXACT = 0.1; /* px/s: rounding, and stopping dead from under 0.05 */

typedef double complex Vector;

typedef struct Keys {
    int ticks;
    int x, y;   /* -1, 0 or 1; y is down */
    bool boost; /* on the first of those ticks */
} Keys;

typedef struct Script {
    Vector v;
    Vector facing;
    double angle;
    double throttle;
    int timer; /* ticks of a roll or a dash that are left */
} Script;

typedef void Law(Script *script, Keys keys);

static const Keys ON_FOOT[] = {
    {5, 0, 0, true},   {50, 0, 0, false},  {40, 1, 0, false},  {25, 1, -1, false},
    {60, 0, 0, false}, {30, -1, 0, false}, {10, 0, 1, true},   {50, 1, 0, false},
    {45, -1, 1, true}, {20, 1, -1, false}, {200, 0, 0, false}, {40, 0, 0, true},
    {0, 0, 0, false},
};

static const Keys AT_THE_WHEEL[] = {
    {180, 0, -1, false}, {90, 1, -1, false}, {60, 0, -1, false}, {90, -1, -1, false},
    {120, 0, 0, false},  {90, 1, -1, false}, {45, -1, 0, false}, {0, 0, 0, false},
};

static Vector direction(Keys keys)
{
    const Vector raw = keys.x + keys.y * I;
    return raw == 0 ? 0 : raw / cabs(raw);
}

static Vector move_toward(Vector from, Vector to, double step)
{
    return cabs(to - from) <= step ? to : from + (to - from) / cabs(to - from) * step;
}

/* Returns the largest difference in px/s. */
static double follow(Law *law, const LwSettings *settings, const Keys *keys)
{
    Script script = {.facing = 1};
    LwBody body = lw_body_make(settings, lw_vec2(0, 0));
    double worst = 0;
    for (; keys->ticks > 0; keys++) {
        for (int tick = 0; tick < keys->ticks; tick++) {
            Keys now = *keys;
            now.boost &= tick == 0;
            law(&script, now);
            const LwInput input = {.stick = {(float)now.x, (float)now.y}, .boost = now.boost};
            assert_int_equal(lw_body_step(&body, input, NULL, (float)DT), LW_OK);
            worst = fmax(worst, cabs(script.v - (body.velocity.x + body.velocity.y * I)));
        }
    }
    print_message("largest difference: %.3f px/s\n", worst);
    return worst;
}

static LwSettings settings_for(LwMover mover, float max_speed, float acceleration, float idle_brake)
{
    LwSettings settings = lw_settings_default(mover);
    settings.max_speed = max_speed;
    settings.acceleration = acceleration;
    settings.idle_brake = idle_brake;
    settings.steering = LW_STEERING_TANK;
    settings.boost_time = 0;
    return settings;
}

static void add_roll(LwSettings *settings, float speed, float seconds, float exit)
{
    settings->boost_style = LW_BOOST_DASH;
    settings->boost_speed = speed;
    settings->boost_time = seconds;
    settings->boost_exit = exit;
}

static void eight_way(Script *script, Keys keys)
{
    script->v = 400 * direction(keys);
}

static void instant_eight_way(void **state)
{
    (void)state;
    LwSettings settings = settings_for(LW_SHIP, 400, 0, 0);
    settings.drag = 1;
    assert_true(follow(eight_way, &settings, ON_FOOT) < EXACT);
}

static void blend(Script *script, Keys keys)
{
    script->v += (600 * direction(keys) - script->v) * 0.1;
}

static void a_steering_blend(void **state)
{
    (void)state;
    const LwSettings settings = settings_for(LW_SHIP, 600, 0, 0);
    assert_true(follow(blend, &settings, ON_FOOT) < EXACT);
}

static void clamped(Script *script, Keys keys)
{
    script->v = direction(keys) == 0 ? move_toward(script->v, 0, 600 * DT)
                                     : move_toward(0, script->v + direction(keys) * 1500 * DT, 300);
}

static void add_and_clamp(void **state)
{
    (void)state;
    const LwSettings settings = settings_for(LW_CONTROLLER, 300, 1500, 600);
    assert_true(follow(clamped, &settings, ON_FOOT) < EXACT);
}

static void multiplied(Script *script, Keys keys)
{
    script->timer = keys.boost ? 12 : script->timer - 1;
    script->v = 200 * direction(keys) * (script->timer > 0 ? 3 : 1);
}

static void a_speed_multiplier_dash(void **state)
{
    (void)state;
    LwSettings settings = settings_for(LW_SHIP, 200, 0, 0);
    settings.drag = 1;
    settings.boost_speed = 600;
    settings.boost_time = 0.2f;
    assert_true(follow(multiplied, &settings, ON_FOOT) < EXACT);
}

static void sprint(Script *script, Keys keys)
{
    script->v = (keys.boost ? 320 : 200) * direction(keys);
}

static void a_held_sprint(void **state)
{
    (void)state;
    static const Keys held[] = {{9, 1, 0, false}, {1, 1, 0, true},  {1, 1, 1, true},
                                {1, 0, 1, true},  {9, 0, 1, false}, {0, 0, 0, false}};
    LwSettings settings = settings_for(LW_SHIP, 200, 0, 0);
    settings.drag = 1;
    settings.boost_style = LW_BOOST_HOLD;
    settings.boost_speed = 320;
    assert_true(follow(sprint, &settings, held) < EXACT);
}

static void blend_twice(Script *script, Keys keys)
{
    script->v += (200 * direction(keys) - script->v) * (direction(keys) == 0 ? 0.07 : 0.1);
}

static void two_blends(void **state)
{
    (void)state;
    LwSettings settings = settings_for(LW_RUNNER, 200, 0, 0);
    settings.drag = 0.1f;
    settings.idle_drag = 0.07f;
    assert_true(follow(blend_twice, &settings, ON_FOOT) < EXACT);
}

/* Returns whether this tick is part of a roll. */
static bool roll(Script *script, Keys keys, double speed, int ticks)
{
    if (script->timer == 0) {
        script->facing = direction(keys) == 0 ? script->facing : direction(keys);
        script->timer = keys.boost ? ticks : 0;
    }
    if (script->timer == 0) {
        return false;
    }
    script->timer--;
    script->v = speed * script->facing;
    return true;
}

static void walk_and_roll(Script *script, Keys keys)
{
    if (roll(script, keys, 120, 30)) {
        script->throttle = 0.2; /* the share that the end of the roll takes off */
    } else {
        script->v = move_toward(script->v * (1 - script->throttle), 80 * direction(keys), 500 * DT);
        script->throttle = 0;
    }
}

static void an_action_rpg_with_a_roll(void **state)
{
    (void)state;
    LwSettings settings = settings_for(LW_RUNNER, 80, 500, 500);
    add_roll(&settings, 120, 0.5f, 0.8f);
    assert_true(follow(walk_and_roll, &settings, ON_FOOT) < EXACT);
}

static void step_and_roll(Script *script, Keys keys)
{
    if (!roll(script, keys, 180, 18)) {
        script->v = 120 * direction(keys);
    }
}

static void an_instant_walk_with_a_roll(void **state)
{
    (void)state;
    LwSettings settings = settings_for(LW_RUNNER, 120, 1e6f, 1e6f);
    add_roll(&settings, 180, 0.3f, 1);
    assert_true(follow(step_and_roll, &settings, ON_FOOT) < EXACT);
}

/* As it is usually written, it drives before it turns, so its course lags by a tick. */
static void tracks(Script *script, Keys keys)
{
    script->v = 400 * -keys.y * cexp(script->angle * I);
    script->angle += 1.5 * keys.x * DT;
}

static void a_tank(void **state)
{
    (void)state;
    static const Keys backing[] = {{40, 1, 1, false},
                                   {30, -1, 0, false},
                                   {40, 0, 1, false},
                                   {30, -1, -1, false},
                                   {0, 0, 0, false}};
    LwSettings settings = settings_for(LW_VEHICLE, 400, 1e6f, 1e6f);
    settings.turn_rate = 85.9437f;
    settings.grip = 1;
    settings.reverse_speed = 400;
    assert_true(follow(tracks, &settings, AT_THE_WHEEL) < 0.025 * 400 + EXACT);
    assert_true(follow(tracks, &settings, backing) < 0.025 * 400 + EXACT);
}

static void rocket(Script *script, Keys keys)
{
    script->angle += 4 * keys.x * DT;
    script->v += 100 * -keys.y * cexp(script->angle * I) * DT;
}

static void asteroids(void **state)
{
    (void)state;
    LwSettings settings = settings_for(LW_VEHICLE, 20000, 100, 0);
    settings.turn_rate = 229.1831f;
    settings.grip = 0;
    assert_true(follow(rocket, &settings, AT_THE_WHEEL) < EXACT);
}

static void rails(Script *script, Keys keys)
{
    script->angle += 5 * keys.x * acos(-1) / 180;
    script->throttle = fmin(fmax(script->throttle + (keys.y < 0 ? 0.04 : -0.02), 0), 1);
    script->v = 360 * script->throttle * cexp(script->angle * I);
}

static void a_ship_on_rails(void **state)
{
    (void)state;
    LwSettings settings = settings_for(LW_VEHICLE, 360, 864, 432);
    settings.turn_rate = 300;
    settings.grip = 1;
    assert_true(follow(rails, &settings, AT_THE_WHEEL) < EXACT);
}

/* Each axle rolls on, and the car lines up with the two. It tops out at 600 px/s. */
static void bicycle(Script *script, Keys keys)
{
    const double wheel_base = 70;
    const Vector push =
        900 * -keys.y * script->facing - (0.9 + 0.001 * cabs(script->v)) * script->v;
    const Vector rear = -script->facing * wheel_base / 2 + script->v * DT;
    const Vector front =
        script->facing * wheel_base / 2 + script->v * cexp(keys.x * 15 * acos(-1) / 180 * I) * DT;
    script->facing = (front - rear) / cabs(front - rear);
    script->v += (script->facing * cabs(script->v) - script->v) * 0.1 + push * DT;
}

static void a_car(void **state)
{
    (void)state;
    LwSettings settings = settings_for(LW_VEHICLE, 590, 110, 5);
    settings.drag = 0.025f;
    settings.grip = 0.1f;
    settings.steer_radius = 268;
    assert_true(follow(bicycle, &settings, AT_THE_WHEEL) < 0.11 * 600);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(instant_eight_way),
        cmocka_unit_test(a_steering_blend),
        cmocka_unit_test(add_and_clamp),
        cmocka_unit_test(a_speed_multiplier_dash),
        cmocka_unit_test(a_held_sprint),
        cmocka_unit_test(two_blends),
        cmocka_unit_test(an_action_rpg_with_a_roll),
        cmocka_unit_test(an_instant_walk_with_a_roll),
        cmocka_unit_test(a_tank),
        cmocka_unit_test(asteroids),
        cmocka_unit_test(a_ship_on_rails),
        cmocka_unit_test(a_car),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
