/* The menu, the settings in it, and the demo. */
#include "support/desk.h"

static void every_scene_is_reached_by_keys_pad_and_mouse(void **state)
{
    (void)state;
    Desk *desk = desk_open("playground");
    App *app = desk->app;
    assert_at_least(app->scenes.count, 9);
    for (int way = 0; way < 3; way++) {
        desk->device = way == 1 ? DEVICE_PAD : DEVICE_KEYBOARD;
        for (int i = 0; i < app->scenes.count; i++) {
            const Document *entry = &app->scenes.entries[i];
            if (is_new_each_day(entry->source.name)) { /* those are on the ladder's screen */
                continue;
            }
            tap(desk, way == 1 ? "Start" : "Esc");
            const char *place = mode_is_contest(entry->scene.mode) ? "Play" : "Lab";
            if (way == 2) {
                click(desk, pixel_in_row(app, place, 0.5f), false);
                click(desk, pixel_in_row(app, entry->scene.name, 0.5f), false);
            } else {
                choose_row(desk, place);
                choose_row(desk, entry->scene.name);
            }
            frames(desk, 1);
            assert_string_equal(app->session.source.name, entry->source.name);
            assert_int_equal(tick_at(desk), 1);
            assert_int_equal(player_at(desk)->boost_ticks, 0);
        }
    }
    desk_close(desk);
}

static void the_playgrounds_changes_wait_and_a_game_starts_standard(void **state)
{
    (void)state;
    Desk *desk = desk_open("playground");
    const float drag = player_at(desk)->settings->drag;
    const int rocks = world_at(desk)->level.circle_count;
    tap(desk, "C");
    tap(desk, "E");
    tap(desk, "B");
    click(desk, lw_vec2(640, 250), false);
    choose_at_home(desk, "Play", "Slalom");
    hold(desk, "E", 2);
    assert_true(world_at(desk)->state.run.tuned);
    choose_at_home(desk, "Play", "Slalom");
    frames(desk, 2);
    assert_false(world_at(desk)->state.run.tuned);

    choose_at_home(desk, "Lab", "Playground");
    assert_near(player_at(desk)->settings->drag, 0.071, 1e-6);
    assert_true(world_at(desk)->level.circles[rocks].radius > 0);
    assert_true(world_has_twin(world_at(desk)) &&
                world_at(desk)->state.twin_tuning.body.drag == drag);
    desk_close(desk);
}

static void losing_focus_or_the_pad_pauses_only_a_timed_run(void **state)
{
    (void)state;
    const SignalKind losses[] = {SIGNAL_FOCUS_LOST, SIGNAL_PAD_LOST};
    for (int i = 0; i < 4; i++) {
        const bool timed = i < 2;
        Desk *desk = desk_open(timed ? "slalom" : "playground");
        tilt(desk, 0, AXIS_LEFT_X, 1);
        frames(desk, 200);
        app_signal(desk->app, &(Signal){.kind = losses[i % 2]});
        frames(desk, 10);
        assert_int_equal(tick_at(desk), timed ? 200 : 210);
        assert_false(world_at(desk)->state.run.assisted);
        desk_close(desk);
    }
}

static void open_settings(Desk *desk)
{
    tap(desk, desk->device == DEVICE_PAD ? "Start" : "Esc");
    choose_row(desk, "Settings");
}

static void settings_take_effect_and_outlive_the_game(void **state)
{
    (void)state;
    Desk *desk = desk_open("[body ship]\n");
    open_settings(desk);
    click(desk, pixel_in_row(desk->app, "Volume", 0.25f), false);
    focus_row(desk, "Dead zone");
    for (int i = 0; i < 10; i++) {
        tap(desk, "Right");
    }
    choose_row(desk, "Reduced motion");
    choose_row(desk, "Full screen");
    desk_quit(desk);

    desk_launch(desk);
    const Settings *settings = &desk->app->profile.settings;
    assert_true(settings->volume == 0.25f && settings->reduced_motion && settings->full_screen);
    tilt(desk, 0, AXIS_LEFT_X, 0.29f);
    frames(desk, 10);
    assert_true(lw_is_zero(player_at(desk)->velocity));
    desk_close(desk);
}

static void a_button_in_use_is_traded(void **state)
{
    (void)state;
    Desk *desk = desk_open("[body ship]\n");
    open_settings(desk);
    choose_row(desk, "Rebind keys");
    choose_row(desk, "Boost");
    tap(desk, "T");
    assert_true(is_saying(desk->app, "\"Tuning panel\" is now on Space"));
    desk_quit(desk);

    desk_launch(desk);
    hold(desk, "T", 2);
    assert_true(player_at(desk)->boost_ticks > 0 && !desk->app->panel.open);
    tap(desk, "Space");
    assert_true(desk->app->panel.open);

    open_settings(desk);
    choose_row(desk, "Rebind keys");
    choose_row(desk, "Restore the defaults");
    Bindings defaults = bindings_default();
    assert_memory_equal(&desk->app->controls.bindings, &defaults, sizeof defaults);
    desk_close(desk);
}

static void a_pad_rebinds_to_a_trigger_and_start_cancels(void **state)
{
    (void)state;
    Desk *desk = desk_open("[body ship]\n");
    desk->device = DEVICE_PAD;
    open_settings(desk);
    choose_row(desk, "Rebind pad buttons");
    choose_row(desk, "Pause");
    tap(desk, "Start");
    choose_row(desk, "Vectors overlay");
    tilt(desk, 0, AXIS_LEFT_TRIGGER, 1);
    tilt(desk, 0, AXIS_LEFT_TRIGGER, 0);
    tap(desk, "Start");
    assert_int_equal(desk->app->menu.page, MENU_CLOSED);

    tilt(desk, 0, AXIS_LEFT_TRIGGER, 1);
    frames(desk, 2);
    assert_true(desk->app->stage.overlay && !desk->app->session.paused);
    assert_true(world_at(desk)->state.players[0].input.brake == 0);
    desk_close(desk);
}

static void a_pad_pauses_steps_slows_and_restarts_through_the_panel(void **state)
{
    (void)state;
    Desk *desk = desk_open("[body ship]\n");
    desk->device = DEVICE_PAD;
    hold(desk, "Right", 60);
    tap(desk, "X");
    open_tab(desk, TAB_TOOLS);
    choose_row(desk, "Pause");
    choose_row(desk, "Step one tick");
    frames(desk, 10);
    assert_int_equal(tick_at(desk), 61);
    choose_row(desk, "Slow motion");
    tap(desk, "Start");
    choose_row(desk, "Restart");
    frames(desk, 40);
    assert_int_equal(tick_at(desk), 71);
    assert_true(lw_is_zero(player_at(desk)->position));
    desk_close_and_replay(desk);
}

static void the_demo_plays_every_mode_to_gold_and_stores_nothing(void **state)
{
    (void)state;
    Desk *desk = desk_open("playground");
    desk_quit(desk);
    desk->launch = launch_default();
    desk->launch.demo = true;
    desk_launch(desk);
    /* Once round, and the first again. */
    for (int number = 0; number < 8; number++) {
        Medal medal = MEDAL_NONE;
        while (desk->app->session.demo_number == number) {
            require(tick_at(desk) < 130 * 60 && !desk->app->session.paused, "the demo is stuck");
            medal = world_at(desk)->state.run.medal;
            app_update(desk->app, 0.1f);
        }
        assert_int_equal(medal, MEDAL_GOLD);
    }
    assert_false(path_exists(scratch_path(&desk->scratch, "records.ini")));
    desk_close(desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_scene_is_reached_by_keys_pad_and_mouse),
        cmocka_unit_test(the_playgrounds_changes_wait_and_a_game_starts_standard),
        cmocka_unit_test(losing_focus_or_the_pad_pauses_only_a_timed_run),
        cmocka_unit_test(settings_take_effect_and_outlive_the_game),
        cmocka_unit_test(a_button_in_use_is_traded),
        cmocka_unit_test(a_pad_rebinds_to_a_trigger_and_start_cancels),
        cmocka_unit_test(a_pad_pauses_steps_slows_and_restarts_through_the_panel),
        cmocka_unit_test(the_demo_plays_every_mode_to_gold_and_stores_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
