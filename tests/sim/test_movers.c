/* The runner's facing, the vehicle's heading, the boost styles, and their feel figures. */
#include "sim/scene/scene_file.h"
#include "sim/tuning/feel.h"
#include "support/watch.h"

static const float DT = 1.0f / 60;

/* The first body, after so many ticks. Its settings and report are gone. */
static LwBody after(int ticks, const char *mover, const char *keys, const char *input)
{
    Play *play = play_text("[body a]\nmover = %s\n%s\n[input]\n%s\n", mover, keys, input);
    play_ticks(play, ticks);
    const LwBody body = play->world->bodies[0];
    play_free(play);
    return body;
}

static void assert_vector(LwVec2 got, float x, float y)
{
    require(lw_distance(got, lw_vec2(x, y)) < 0.01f, "%g %g, and not %g %g", got.x, got.y, x, y);
}

static void a_runner_keeps_a_diagonal_when_two_keys_come_up_apart(void **state)
{
    (void)state;
    const float diagonal = sqrtf(0.5f);
    assert_vector(after(60, "runner", "", "0 = move 1 1\n30 = move 0 1\n33 = move 0 0").facing,
                  diagonal, diagonal);
    assert_vector(after(60, "runner", "", "0 = move 1 1\n30 = move 0 1\n34 = move 0 0").facing, 0,
                  1);
    assert_vector(after(60, "runner", "", "10 = move -1 0\n12 = move 0 0").facing, -1, 0);
}

static void a_runner_faces_the_wall_that_it_slides_along(void **state)
{
    (void)state;
    const LwBody body =
        after(90, "runner", "position = 50 20\n[scene]\nsize = 2000 200", "0 = move 0.6 -0.8");
    assert_vector(body.facing, 0.6f, -0.8f);
    assert_true(body.velocity.x > 100 && body.velocity.y == 0);
}

static void nothing_but_the_stick_turns_a_vehicle(void **state)
{
    (void)state;
    const LwBody body = after(
        60, "vehicle",
        "grip = 0\nidle_brake = 0\nvelocity = 0 300\n[obstacles]\nbumper = 10 150 40 500", "");
    assert_vector(body.facing, 1, 0);
    assert_true(body.velocity.y < -300);
}

static void a_car_turns_only_as_it_rolls_and_the_other_way_in_reverse(void **state)
{
    (void)state;
    const char *car = "steering = tank\nsteer_radius = 100";
    assert_vector(after(60, "vehicle", car, "0 = move 1 0").facing, 1, 0);
    assert_true(after(30, "vehicle", car, "0 = move 1 -1").facing.y > 0.2f);
    assert_true(after(30, "vehicle", car, "0 = move 1 1").facing.y < -0.2f);
}

static void a_car_pointed_astern_backs_away_from_a_wall_and_turns(void **state)
{
    (void)state;
    const LwBody body =
        after(240, "vehicle", "steer_radius = 80\nposition = 3982 1000\n[scene]\nsize = 4000 2000",
              "0 = move -1 0");
    assert_vector(body.facing, -1, 0);
    assert_true(body.velocity.x < -390);
}

static void each_boost_style_works_from_rest_on_every_mover(void **state)
{
    (void)state;
    for (LwMover mover = LW_SHIP; mover < LW_MOVER_END; mover++) {
        const char *name = mover_name(mover);
        const char *dash =
            "heading = 90\nboost_style = dash\nboost_speed = 900\nboost_time = 0.2\nboost_exit = 0";
        assert_vector(after(6, name, "heading = 90", "0 = boost").position, 0, 0);
        const LwVec2 surged =
            after(6, name, "heading = 90\nboost_style = surge", "0 = boost").velocity;
        assert_true(surged.y > 40 && fabsf(surged.x) < 0.01f);
        assert_vector(after(1, name, dash, "0 = boost").velocity, 0, 900);
        assert_vector(after(12, name, dash, "0 = move -0.3 0\n0 = boost\n1 = move 0 1").position,
                      -180, 0);
        assert_vector(after(13, name, dash, "0 = boost").velocity, 0, 0);
    }
}

static void an_early_press_is_kept_for_as_long_as_the_buffer(void **state)
{
    (void)state;
    /* The first dash is ticks 10 to 16, and the wait ends at tick 38. */
    const char *keys = "boost_style = dash\nboost_speed = 1700\nboost_time = 0.12\nboost_cooldown "
                       "= 0.35\nboost_buffer = 0.1667";
    for (LwMover mover = LW_SHIP; mover < LW_MOVER_END; mover++) {
        assert_int_equal(after(38, mover_name(mover), keys, "10 = boost\n28 = boost").boost_ticks,
                         0);
        assert_int_equal(after(39, mover_name(mover), keys, "10 = boost\n28 = boost").boost_ticks,
                         6);
        assert_int_equal(after(39, mover_name(mover), keys, "10 = boost\n27 = boost").boost_ticks,
                         0);
    }
}

static void assert_solves(Tuning *tuning, FeelFigure figure, float wanted)
{
    Problem problem;
    assert_true(feel_applies(&tuning->body, figure));
    assert_true(parameter_set(feel_parameter(&tuning->body, figure), tuning,
                              feel_solve(tuning, figure, wanted, DT), &problem));
    assert_float_equal(feel_measure(&tuning->body, figure, DT), wanted, 0.01f * wanted);
}

static void the_new_figures_are_measured_and_can_be_asked_for(void **state)
{
    (void)state;
    Tuning tuning = tuning_default(LW_VEHICLE);
    assert_float_equal(feel_measure(&tuning.body, FEEL_TURN_TIME, DT), 1, 0.001f);
    assert_solves(&tuning, FEEL_TURN_TIME, 0.75f);
    assert_float_equal(tuning.body.turn_rate, 240, 0.5f);
    assert_solves(&tuning, FEEL_DRIFT, 30);
    tuning.body.steer_radius = 200;
    assert_solves(&tuning, FEEL_TURN_TIME, 2.5f);
    assert_false(feel_applies(&tuning.body, FEEL_DASH_DISTANCE));

    tuning = tuning_default(LW_RUNNER);
    tuning.body.boost_style = LW_BOOST_DASH;
    assert_solves(&tuning, FEEL_DASH_DISTANCE, 150);
    assert_float_equal(tuning.body.boost_speed, 500, 0.5f);
    assert_solves(&tuning, FEEL_TIME_TO_90, 0.5f);
    assert_solves(&tuning, FEEL_STOP_DISTANCE, 10);
    assert_float_equal(feel_measure(&tuning.body, FEEL_TIME_TO_90, DT), 0.5f, 0.001f);
    assert_false(feel_applies(&tuning.body, FEEL_DRIFT));
}

static void a_key_that_does_nothing_is_named(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"mover = runner\ngrip = 0.5",
         "grip has no effect on 'a', because its mover does not use it"},
        {"idle_drag = 0.5\n[input]\n0 = boost", "idle_drag has no effect"},
        {"boost_exit = 0.5", "its boost_style is not dash"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Play *play = play_text("[body a]\n%s\n", cases[i][0]);
        Problem warning;
        assert_false(scene_has_no_warning(play->world->scene, &warning));
        assert_contains(warning.text, cases[i][1]);
        play_free(play);
    }
}

static void the_library_refuses_new_settings_that_are_out_of_range(void **state)
{
    (void)state;
    LwSettings wrong[5];
    for (int i = 0; i < COUNT(wrong); i++) {
        wrong[i] = lw_settings_default(LW_VEHICLE);
    }
    wrong[0].grip = 1.5f;
    wrong[1].turn_rate = -1;
    wrong[2].boost_exit = NAN;
    wrong[3].idle_drag = 2;
    wrong[4].boost_buffer = INFINITY;
    for (int i = 0; i < COUNT(wrong); i++) {
        assert_int_equal(lw_settings_check(&wrong[i]), LW_ERROR_RANGE);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_runner_keeps_a_diagonal_when_two_keys_come_up_apart),
        cmocka_unit_test(a_runner_faces_the_wall_that_it_slides_along),
        cmocka_unit_test(nothing_but_the_stick_turns_a_vehicle),
        cmocka_unit_test(a_car_turns_only_as_it_rolls_and_the_other_way_in_reverse),
        cmocka_unit_test(a_car_pointed_astern_backs_away_from_a_wall_and_turns),
        cmocka_unit_test(each_boost_style_works_from_rest_on_every_mover),
        cmocka_unit_test(an_early_press_is_kept_for_as_long_as_the_buffer),
        cmocka_unit_test(the_new_figures_are_measured_and_can_be_asked_for),
        cmocka_unit_test(a_key_that_does_nothing_is_named),
        cmocka_unit_test(the_library_refuses_new_settings_that_are_out_of_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
