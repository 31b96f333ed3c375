/* The velocity laws of docs/movement.md, with nothing in the way. */
#include <float.h>

#include "support/drive.h"

static const LwVec2 ORIGIN = {0, 0};
static const LwInput LET_GO = {.stick = {0, 0}};
static const LwInput BOOST = {.stick = {1, 0}, .boost = true};

static int ticks_until_speed(LwBody *body, LwInput input, float speed)
{
    int ticks = 0;
    for (; ticks < 100000 && lw_length(body->velocity) != speed; ticks++) {
        drive(body, input, NULL, 1);
    }
    return ticks;
}

static void a_ship_gathers_speed_alike_at_every_tick_rate(void **state)
{
    (void)state;
    const int rates[] = {10, 30, 60, 144, 1000};
    LwSettings settings = lw_settings_default(LW_SHIP);
    for (int i = 0; i < COUNT(rates); i++) {
        LwBody ship = lw_body_make(&settings, ORIGIN);
        for (int tick = 0; tick < rates[i] / 2; tick++) {
            assert_int_equal(lw_body_step(&ship, holding(1, 0), NULL, 1.0f / rates[i]), LW_OK);
        }
        assert_near(ship.velocity.x, 574.57, 0.01);
    }
}

static void a_ship_stops_dead_below_a_twentieth_of_a_pixel_a_second(void **state)
{
    (void)state;
    LwSettings settings = lw_settings_default(LW_SHIP);
    LwBody ship = lw_body_make(&settings, ORIGIN);
    ship.velocity.x = 0.06f;
    drive(&ship, LET_GO, NULL, 1);
    assert_near(ship.velocity.x, 0.054, 1e-6);
    drive(&ship, LET_GO, NULL, 1);
    assert_true(lw_is_zero(ship.velocity));
}

static void a_walker_reaches_top_speed_and_rest_in_51_ticks_each(void **state)
{
    (void)state;
    LwSettings settings = lw_settings_default(LW_WALKER);
    LwBody walker = lw_body_make(&settings, ORIGIN);
    assert_int_equal(ticks_until_speed(&walker, holding(1, 0), 200), 51);
    assert_int_equal(ticks_until_speed(&walker, LET_GO, 0), 51);
}

static void a_walker_never_starts_at_drag_0_and_responds_at_once_at_1(void **state)
{
    (void)state;
    LwSettings settings = lw_settings_default(LW_WALKER);
    LwBody walker = lw_body_make(&settings, ORIGIN);
    settings.drag = 0;
    assert_true(largest_step(&walker, holding(1, 0), NULL, 60) == 0);
    settings.drag = 1;
    assert_int_equal(ticks_until_speed(&walker, holding(1, 0), 200), 1);
    assert_int_equal(ticks_until_speed(&walker, LET_GO, 0), 1);
}

static void a_controller_accelerates_and_idles_at_fixed_rates(void **state)
{
    (void)state;
    LwSettings settings = lw_settings_default(LW_CONTROLLER);
    LwBody body = lw_body_make(&settings, ORIGIN);
    drive(&body, holding(0, 1), NULL, 6);
    assert_vec2_near(body.velocity, 0, 50, 0.001);
    drive(&body, holding(0, 1), NULL, 60);
    assert_vec2_near(body.velocity, 0, 100, 0.001);
    drive(&body, LET_GO, NULL, 60);
    assert_vec2_near(body.velocity, 0, 50, 0.001);
    settings.drag = 0.5f;
    drive(&body, holding(0, 1), NULL, 1);
    assert_near(body.velocity.y, (50 + 500.0 / 60 + 100) / 2, 0.001);
}

static void facing_is_kept_at_rest(void **state)
{
    (void)state;
    for (LwMover mover = LW_SHIP; mover <= LW_CONTROLLER; mover++) {
        LwSettings settings = lw_settings_default(mover);
        LwBody body = lw_body_make(&settings, ORIGIN);
        drive(&body, holding(0, -1), NULL, 60);
        drive(&body, LET_GO, NULL, 60 * 30);
        assert_true(lw_is_zero(body.velocity));
        assert_near(lw_degrees(body.facing), -90, 1e-4);
    }
}

static void any_finite_stick_is_cut_to_length_1(void **state)
{
    (void)state;
    const float sizes[] = {1, 32768, 1e19f, 1e30f, FLT_MAX};
    for (LwMover mover = LW_SHIP; mover <= LW_CONTROLLER; mover++) {
        for (int i = 0; i < COUNT(sizes); i++) {
            LwSettings settings = lw_settings_default(mover);
            LwReport report;
            LwBody body = lw_body_make(&settings, ORIGIN);
            body.report = &report;
            drive(&body, holding(sizes[i], -sizes[i]), NULL, 300);
            assert_vec2_near(report.stick, 0.70711, -0.70711, 1e-5);
            assert_near(lw_length(body.velocity), settings.max_speed, 0.01);
        }
    }
}

static void a_short_stick_is_left_alone_and_a_broken_one_is_let_go(void **state)
{
    (void)state;
    LwSettings settings = lw_settings_default(LW_SHIP);
    LwBody ship = lw_body_make(&settings, ORIGIN);
    assert_true(largest_step(&ship, holding(NAN, 1), NULL, 5) == 0);
    assert_true(largest_step(&ship, holding(0, INFINITY), NULL, 5) == 0);
    assert_at_most(largest_step(&ship, holding(1e-40f, 1e-30f), NULL, 5), 1e-20);
    drive(&ship, holding(0.3f, 0.4f), NULL, 300);
    assert_vec2_near(ship.velocity, 180, 240, 0.01);
}

/* Presses on tick 0 and on `again`, and counts the boosted ticks among the first 200. */
static int boosted_ticks(const LwSettings *settings, int again, float dt)
{
    LwReport report;
    LwBody body = lw_body_make(settings, ORIGIN);
    body.report = &report;
    int count = 0;
    for (int tick = 0; tick < 200; tick++) {
        LwInput input = {.stick = {1, 0}, .boost = tick == 0 || tick == again};
        assert_int_equal(lw_body_step(&body, input, NULL, dt), LW_OK);
        assert_true(tick > 0 || report.boost_started);
        assert_true(report.wanted.x ==
                    (report.boosting ? settings->boost_speed : settings->max_speed));
        count += report.boosting;
    }
    return count;
}

static void a_boost_lasts_whole_ticks_restarts_and_cools_down(void **state)
{
    (void)state;
    for (LwMover mover = LW_SHIP; mover <= LW_CONTROLLER; mover++) {
        LwSettings settings = lw_settings_default(mover);
        settings.boost_time = 0.51f;
        assert_int_equal(boosted_ticks(&settings, -1, TICK), 31);
        settings.boost_time = 1;
        assert_int_equal(boosted_ticks(&settings, -1, TICK), 60);
        assert_int_equal(boosted_ticks(&settings, -1, 1.0f / 144), 144);
        assert_int_equal(boosted_ticks(&settings, 40, TICK), 100);
        settings.boost_cooldown = 0.5f;
        assert_int_equal(boosted_ticks(&settings, 40, TICK), 60);
        assert_int_equal(boosted_ticks(&settings, 89, TICK), 60);
        assert_int_equal(boosted_ticks(&settings, 90, TICK), 120);
    }
}

static void a_boost_never_slows_a_body(void **state)
{
    (void)state;
    for (LwMover mover = LW_SHIP; mover <= LW_CONTROLLER; mover++) {
        LwSettings settings = lw_settings_default(mover);
        settings.boost_speed = 10;
        LwBody body = lw_body_make(&settings, ORIGIN);
        drive(&body, BOOST, NULL, 300);
        assert_near(body.velocity.x, settings.max_speed, 0.01);
    }
}

static void above_top_speed_a_body_eases_down(void **state)
{
    (void)state;
    const float after_one_tick[] = {600 + 900 * 0.9f, 200 + 1300 * 0.9f - 0.1f, 1500 - 500 * TICK};
    for (LwMover mover = LW_SHIP; mover <= LW_CONTROLLER; mover++) {
        LwSettings settings = lw_settings_default(mover);
        LwBody body = lw_body_make(&settings, ORIGIN);
        lw_body_impulse(&body, lw_vec2(1500, 0));
        drive(&body, holding(1, 0), NULL, 1);
        assert_near(body.velocity.x, after_one_tick[mover - LW_SHIP], 0.001);
        for (int tick = 0; tick < 300; tick++) {
            float before = body.velocity.x;
            drive(&body, holding(1, 0), NULL, 1);
            assert_between(body.velocity.x, fmaxf(0.9f * before, settings.max_speed), before);
        }
        assert_near(body.velocity.x, settings.max_speed, 0.01);
    }
}

static void braking_stops_sooner_than_letting_go_and_never_reverses(void **state)
{
    (void)state;
    const float drags[] = {0, 0.01f, 0.1f, 0.5f};
    for (LwMover mover = LW_SHIP; mover <= LW_CONTROLLER; mover++) {
        for (int i = 0; i < COUNT(drags); i++) {
            LwSettings settings = lw_settings_default(mover);
            settings.drag = drags[i];
            LwBody coasting = lw_body_make(&settings, ORIGIN);
            coasting.velocity.x = settings.max_speed;
            LwBody half = coasting;
            LwBody full = coasting;
            int slowest = ticks_until_speed(&coasting, LET_GO, 0);
            int slower = ticks_until_speed(&half, (LwInput){.brake = 0.5f}, 0);
            int quickest = ticks_until_speed(&full, (LwInput){.stick = {1, 0}, .brake = 1}, 0);
            require(quickest <= slower && slower < slowest,
                    "mover %d, drag %g: %d, %d and %d ticks", mover, drags[i], quickest, slower,
                    slowest);
            assert_true(full.position.x < half.position.x && half.position.x < coasting.position.x);
            assert_vec2_near(full.facing, 1, 0, 1e-6);
        }
    }
}

static void a_half_brake_halves_the_stick_and_the_braking(void **state)
{
    (void)state;
    LwSettings settings = lw_settings_default(LW_SHIP);
    LwBody ship = lw_body_make(&settings, ORIGIN);
    drive(&ship, (LwInput){.stick = {1, 0}, .brake = 0.5f}, NULL, 1);
    assert_near(ship.velocity.x, 30 - settings.brake * TICK / 2, 0.001);
}

static void a_force_moves_a_body_and_never_enters_its_velocity(void **state)
{
    (void)state;
    for (LwMover mover = LW_SHIP; mover <= LW_CONTROLLER; mover++) {
        LwSettings settings = lw_settings_default(mover);
        LwBody body = lw_body_make(&settings, ORIGIN);
        drive(&body, (LwInput){.force = {6000, -600}}, NULL, 1);
        drive(&body, LET_GO, NULL, 10);
        assert_vec2_near(body.position, 100, -10, 0.001);
        assert_true(lw_is_zero(body.velocity));
    }
}

static void bodies_share_settings_and_keep_their_own_speed(void **state)
{
    (void)state;
    for (LwMover mover = LW_SHIP; mover <= LW_CONTROLLER; mover++) {
        LwSettings settings = lw_settings_default(mover);
        LwBody plain = lw_body_make(&settings, ORIGIN);
        LwBody quick = plain;
        quick.speed_scale = 2;
        quick.acceleration_scale = 2;
        drive(&plain, holding(1, 0), NULL, 1);
        drive(&quick, holding(1, 0), NULL, 1);
        assert_near(quick.velocity.x, 2 * plain.velocity.x, 0.11);
        settings.max_speed = 150;
        drive(&plain, holding(1, 0), NULL, 300);
        drive(&quick, holding(1, 0), NULL, 300);
        assert_near(plain.velocity.x, 150, 0.01);
        assert_near(quick.velocity.x, 300, 0.01);
    }
}

static void bad_arguments_are_errors_that_change_nothing(void **state)
{
    (void)state;
    LwSettings settings = {0};
    LwBody body = lw_body_make(&settings, ORIGIN);
    const LwBody before = body;
    assert_int_equal(lw_body_step(&body, BOOST, NULL, TICK), LW_ERROR_UNINITIALISED);
    assert_int_equal(lw_body_step(&(LwBody){0}, BOOST, NULL, TICK), LW_ERROR_UNINITIALISED);
    settings = lw_settings_default(LW_SHIP);
    assert_int_equal(lw_body_step(&(LwBody){.settings = &settings}, BOOST, NULL, TICK),
                     LW_ERROR_UNINITIALISED);
    assert_int_equal(lw_body_step(&body, BOOST, NULL, 0), LW_ERROR_RANGE);
    assert_int_equal(lw_body_step(&body, BOOST, NULL, NAN), LW_ERROR_RANGE);
    assert_int_equal(lw_body_step(&body, (LwInput){.force = {NAN, 0}}, NULL, TICK), LW_ERROR_RANGE);
    const float bad_drags[] = {-0.1f, 1.1f, NAN};
    for (int i = 0; i < COUNT(bad_drags); i++) {
        settings.drag = bad_drags[i];
        assert_int_equal(lw_body_step(&body, BOOST, NULL, TICK), LW_ERROR_RANGE);
    }
    assert_true(same_motion(&body, &before) && body.boost_ticks == 0);
}

static void the_stick_for_a_velocity_gives_that_velocity(void **state)
{
    (void)state;
    LwRandom random = lw_random_seeded(1, 0);
    for (LwMover mover = LW_SHIP; mover <= LW_CONTROLLER; mover++) {
        for (int i = 0; i < 1000; i++) {
            LwSettings settings = lw_settings_default(mover);
            settings.drag =
                mover == LW_CONTROLLER && i % 2 ? 0 : lw_random_between(&random, 0.05f, 1);
            LwBody body = lw_body_make(&settings, ORIGIN);
            body.velocity = lw_scale(lw_direction((float)i), 0.4f * settings.max_speed);
            LwVec2 wanted = lw_add(body.velocity, lw_random_in_disc(&random, i % 3 ? 3 : 0));
            drive(&body, (LwInput){.stick = lw_body_stick_for(&body, wanted, TICK)}, NULL, 1);
            assert_vec2_near(body.velocity, wanted.x, wanted.y, 0.01);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ship_gathers_speed_alike_at_every_tick_rate),
        cmocka_unit_test(a_ship_stops_dead_below_a_twentieth_of_a_pixel_a_second),
        cmocka_unit_test(a_walker_reaches_top_speed_and_rest_in_51_ticks_each),
        cmocka_unit_test(a_walker_never_starts_at_drag_0_and_responds_at_once_at_1),
        cmocka_unit_test(a_controller_accelerates_and_idles_at_fixed_rates),
        cmocka_unit_test(facing_is_kept_at_rest),
        cmocka_unit_test(any_finite_stick_is_cut_to_length_1),
        cmocka_unit_test(a_short_stick_is_left_alone_and_a_broken_one_is_let_go),
        cmocka_unit_test(a_boost_lasts_whole_ticks_restarts_and_cools_down),
        cmocka_unit_test(a_boost_never_slows_a_body),
        cmocka_unit_test(above_top_speed_a_body_eases_down),
        cmocka_unit_test(braking_stops_sooner_than_letting_go_and_never_reverses),
        cmocka_unit_test(a_half_brake_halves_the_stick_and_the_braking),
        cmocka_unit_test(a_force_moves_a_body_and_never_enters_its_velocity),
        cmocka_unit_test(bodies_share_settings_and_keep_their_own_speed),
        cmocka_unit_test(bad_arguments_are_errors_that_change_nothing),
        cmocka_unit_test(the_stick_for_a_velocity_gives_that_velocity),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
