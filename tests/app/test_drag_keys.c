/* Q and E, on every body and preset, and what they leave behind. */
#include "support/desk.h"

static float glide_at(const Desk *desk)
{
    return feel_measure(player_at(desk)->settings, FEEL_STOP_DISTANCE, world_at(desk)->dt);
}

static Tuning tuning_at(const Desk *desk)
{
    return world_at(desk)->tunings[world_group_of(world_at(desk), world_played(world_at(desk)))];
}

/* Three presses one way, each by about a fifth, and three back to the very same tuning. */
static void assert_there_and_back(Desk *desk, const char *key, const char *other, const char *what)
{
    const Tuning start = tuning_at(desk);
    const Gauge *gauge = &desk->app->stage.gauges[0];
    int presses = 0;
    for (; presses < 3 && !(*key == 'E' && glide_at(desk) < 1); presses++) {
        const Tuning tuning = tuning_at(desk);
        const float before = glide_at(desk);
        tap(desk, key);
        frames(desk, 1);
        const Tuning after = tuning_at(desk);
        const float ratio = *key == 'Q' ? glide_at(desk) / before : before / glide_at(desk);
        require(parameter_get(gauge->parameter, &after) != parameter_get(gauge->parameter, &tuning),
                "%s: the gauge does not show what %s moved", what, key);
        require(!isfinite(before) || before < 1 || (ratio > 1.14f && ratio < 1.27f),
                "%s: %s changed the glide %g times", what, key, ratio);
        assert_true(gauge->shown_for > 0 && gauge->old_glide == before &&
                    gauge->glide == glide_at(desk));
    }
    for (; presses > 0; presses--) {
        tap(desk, other);
    }
    const Tuning end = tuning_at(desk);
    require(tunings_equal(&start, &end), "%s: %s and then %s does not come back", what, key, other);
}

static void every_press_is_felt_and_the_other_key_takes_it_back(void **state)
{
    (void)state;
    Desk *desk = desk_open("playground");
    const Catalogue *presets = &desk->app->presets;
    for (int i = -3; i < presets->count; i++) {
        if (i < 0) {
            tap(desk, "Tab");
        } else {
            const float radius = player_at(desk)->settings->radius;
            app_carry_out(desk->app, request_for(REQUEST_PRESET, i));
            assert_true(player_at(desk)->settings->radius == radius);
        }
        const char *what = i < 0 ? "a playground body" : presets->entries[i].source.name;
        assert_there_and_back(desk, "Q", "E", what);
        assert_there_and_back(desk, "E", "Q", what);
    }
    frames(desk, 1);
    desk_close_and_replay(desk);
}

static void a_held_key_ends_with_a_word_and_a_body_that_still_moves(void **state)
{
    (void)state;
    for (LwMover mover = LW_SHIP; mover < LW_MOVER_END; mover++) {
        Desk *desk = desk_open(phrase("[body b]\nmover = %s\n", mover_name(mover)).text);
        hold(desk, "E", 300);
        assert_true(is_saying(desk->app, "stops dead") && glide_at(desk) < 1);
        hold(desk, "Q", 900);
        assert_true(is_saying(desk->app, "floatier"));
        hold(desk, "D", 120);
        assert_at_least(player_at(desk)->velocity.x, 20);
        desk_close_and_replay(desk);
    }
}

static void a_switch_of_mover_keeps_the_feel_and_its_sliders_work(void **state)
{
    (void)state;
    Desk *desk = desk_open("playground");
    const float glide = glide_at(desk);
    tap(desk, "T");
    focus_row(desk, "Mover");
    while (player_at(desk)->settings->mover != LW_CONTROLLER) {
        tap(desk, "Right");
    }
    assert_near(glide_at(desk), glide, 0.15 * glide);
    const float before = glide_at(desk);
    const Parameter *idle_brake = parameter_named("idle_brake");
    const Intent halve = {INTENT_TYPE, player_at(desk)->settings->idle_brake / 2};
    workbench_adjust(&desk->app->workbench, idle_brake, halve);
    assert_near(glide_at(desk) / before, 2, 0.1);
    while (player_at(desk)->settings->mover != LW_SHIP) {
        tap(desk, "Left");
    }
    assert_near(glide_at(desk) / before, 2, 0.3);
    desk_close(desk);
}

static void relaunch(Desk *desk)
{
    desk_quit(desk);
    desk_launch(desk);
}

static void the_playground_outlives_quitting_and_has_a_way_back(void **state)
{
    (void)state;
    Desk *desk = desk_open("playground");
    const int rocks = world_at(desk)->level.circle_count;
    tap(desk, "E");
    tap(desk, "B");
    click(desk, lw_vec2(640, 250), false);
    click(desk, pixel_of(desk->app, lw_vec2(1640, 1060)), true);
    const Tuning mine = tuning_at(desk);
    const Obstacle added = world_at(desk)->level.circles[rocks];
    frames(desk, 150);
    assert_true(
        is_file(scratch_path(&desk->scratch, "work/playground.ini"))); /* before any quitting */

    relaunch(desk);
    const World *world = world_at(desk);
    assert_true(tunings_equal(&world->tunings[0], &mine) && is_saying(desk->app, "Your work on"));
    assert_true(lw_arena_clearance(world->arena, (LwProbe){added.centre, 1, 1}, 1) < 0);
    assert_true(lw_arena_clearance(world->arena, (LwProbe){{1640, 1060}, 1, 1}, 1) > 0);
    hold(desk, "W", 90);
    const uint64_t hash = world_hash(world);
    desk_quit(desk);
    Play *alone = play_file(desk->record_path.text);
    play_to_end(alone);
    assert_int_equal(world_hash(alone->world), hash);
    play_free(alone);

    desk->launch.ticks = 60; /* a run that is meant to be repeated neither takes nor spoils it */
    desk_launch(desk);
    assert_false(workbench_has_changes(&desk->app->workbench));
    tap(desk, "Q");
    desk->launch.ticks = -1;
    relaunch(desk);
    assert_true(tunings_equal(&world_at(desk)->tunings[0], &mine));

    tap(desk, "Esc");
    choose_row(desk, "Back to the original");
    relaunch(desk);
    assert_false(workbench_has_changes(&desk->app->workbench));
    desk_close(desk);
}

static void a_damaged_playground_is_left_as_it_is(void **state)
{
    (void)state;
    Desk *desk = desk_open("playground");
    scratch_write(&desk->scratch, "playground.ini", "[body ship]\ndrag = 7\n");
    relaunch(desk);
    assert_true(is_saying(desk->app, "left as it is") &&
                !workbench_has_changes(&desk->app->workbench));
    desk_close(desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_press_is_felt_and_the_other_key_takes_it_back),
        cmocka_unit_test(a_held_key_ends_with_a_word_and_a_body_that_still_moves),
        cmocka_unit_test(a_switch_of_mover_keeps_the_feel_and_its_sliders_work),
        cmocka_unit_test(the_playground_outlives_quitting_and_has_a_way_back),
        cmocka_unit_test(a_damaged_playground_is_left_as_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
