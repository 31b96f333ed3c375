/* The tuning panel, presets and the twin, by keyboard, mouse and pad. */
#include "support/desk.h"

static const char SHIP[] = "[body ship]\nmover = ship\ndrag = 0.1\n";

static float drag_at(const Desk *desk)
{
    return player_at(desk)->settings->drag;
}

static void type_into(Desk *desk, const char *label, const char *text)
{
    choose_row(desk, label);
    app_signal(desk->app, &(Signal){.kind = SIGNAL_TEXT, .text = text});
    tap(desk, "Enter");
}

static void arrows_work_the_panel_while_wasd_steers(void **state)
{
    (void)state;
    Desk *desk = desk_open(SHIP);
    tap(desk, "T");
    press(desk, "S");
    hold(desk, "Right", 2);
    assert_true(drag_at(desk) == 0.11f);
    assert_vec2_near(world_at(desk)->state.players[0].input.stick, 0, 1, 0);
    desk_close_and_replay(desk);
}

static void the_d_pad_works_the_panel_while_the_stick_steers(void **state)
{
    (void)state;
    Desk *desk = desk_open(SHIP);
    desk->device = DEVICE_PAD;
    tap(desk, "X");
    tilt(desk, 0, AXIS_LEFT_Y, 1);
    hold(desk, "Left", 2);
    assert_true(drag_at(desk) == 0.09f);
    assert_vec2_near(world_at(desk)->state.players[0].input.stick, 0, 1, 0);
    choose_row(desk, "Undo");
    assert_true(drag_at(desk) == 0.1f);
    desk_close_and_replay(desk);
}

static void a_drag_of_a_slider_is_one_step_to_undo(void **state)
{
    (void)state;
    Desk *desk = desk_open(SHIP);
    tap(desk, "T");
    mouse_drag(desk, pixel_in_row(desk->app, "Drag", 0.3f), pixel_in_row(desk->app, "Drag", 1));
    assert_true(drag_at(desk) == 0.5f);
    tap(desk, "Z");
    assert_true(drag_at(desk) == 0.1f);
    tap(desk, "X");
    assert_true(drag_at(desk) == 0.5f);
    tap(desk, "Delete");
    assert_true(drag_at(desk) == 0.1f);
    desk_close(desk);
}

static void typing_takes_the_whole_keyboard(void **state)
{
    (void)state;
    Desk *desk = desk_open(SHIP);
    tap(desk, "T");
    choose_row(desk, "Drag");
    hold(desk, "D", 10);
    tap(desk, "5");
    assert_true(lw_is_zero(player_at(desk)->velocity));
    assert_true(drag_at(desk) == 0.1f);
    app_signal(desk->app, &(Signal){.kind = SIGNAL_TEXT, .text = "0,259"});
    tap(desk, "Backspace");
    tap(desk, "Enter");
    assert_true(drag_at(desk) == 0.25f);
    desk_close(desk);
}

static void a_bad_value_is_explained_and_changes_nothing(void **state)
{
    (void)state;
    Desk *desk = desk_open(SHIP);
    tap(desk, "T");
    type_into(desk, "Drag", "7");
    assert_true(is_saying(desk->app, "0 to 1"));
    tap(desk, "Esc");
    assert_true(drag_at(desk) == 0.1f);
    assert_int_equal(desk->app->menu.page, MENU_CLOSED);
    desk_close(desk);
}

static void human_units_solve_for_the_parameter(void **state)
{
    (void)state;
    for (LwMover mover = LW_SHIP; mover <= LW_CONTROLLER; mover++) {
        Desk *desk = desk_open(phrase("[body b]\nmover = %s\n", mover_name(mover)).text);
        tap(desk, "T");
        type_into(desk, "Stops in", "200");
        hold(desk, "D", 600);
        const float let_go = player_at(desk)->position.x;
        frames(desk, 900);
        assert_near(player_at(desk)->position.x - let_go, 200, 2);

        type_into(desk, "Up to speed in", "0.5");
        press(desk, "D");
        const int start = tick_at(desk);
        while (player_at(desk)->velocity.x < 0.9f * player_at(desk)->settings->max_speed) {
            frames(desk, 1);
        }
        assert_int_equal(tick_at(desk) - start, 30);
        desk_close_and_replay(desk);
    }
}

static void the_panel_never_covers_the_player(void **state)
{
    (void)state;
    Desk *desk = desk_open("[scene]\nsize = 3000 900\n[body ship]\nposition = 100 450\n");
    desk->app->stage.window = lw_vec2(800, 600);
    tap(desk, "T");
    frames(desk, 20);
    press(desk, "D");
    for (int i = 0; i < 400; i++) {
        tap(desk, "Space");
        frames(desk, 1);
        float edge =
            app_situation(desk->app).layout.area.width * app_situation(desk->app).layout.scale;
        assert_between(pixel_of(desk->app, player_at(desk)->position).x, 20, edge - 20);
    }
    assert_at_least(player_at(desk)->position.x, 2900);
    desk_close(desk);
}

static void a_clicked_body_shows_the_sliders_of_its_mind(void **state)
{
    (void)state;
    Desk *desk = desk_open("[body ship]\n[body dog]\nposition = 200 0\nsteer = flee\n"
                           "target = ship\npanic_distance = 100\n");
    tap(desk, "T");
    frames(desk, 60);
    click(desk, pixel_of(desk->app, lw_vec2(200, 0)), false);
    type_into(desk, "Panics within", "500");
    frames(desk, 60);
    assert_at_least(world_at(desk)->bodies[1].position.x, 300);
    desk_close_and_replay(desk);
}

static void each_number_key_gives_a_different_feel(void **state)
{
    (void)state;
    Desk *desk = desk_open(SHIP);
    LwVec2 feels[9];
    for (int i = 0; i < COUNT(feels); i++) {
        tap(desk, phrase("%d", i + 1).text);
        hold(desk, "D", 10);
        const LwSettings *settings = player_at(desk)->settings;
        feels[i] = lw_vec2(feel_measure(settings, FEEL_TIME_TO_90, 1.0f / 60),
                           feel_measure(settings, FEEL_STOP_DISTANCE, 1.0f / 60));
        for (int other = 0; other < i; other++) {
            float start = fabsf(logf(feels[i].x / feels[other].x));
            float stop = fabsf(logf(feels[i].y / feels[other].y));
            require(start > 0.2f || stop > 0.2f, "presets %d and %d feel alike", other + 1, i + 1);
        }
    }
    desk_close_and_replay(desk);
}

static void a_twin_keeps_its_tuning_and_hits_the_same_rocks(void **state)
{
    (void)state;
    Desk *desk =
        desk_open("[body ship]\ndrag = 0.1\nradius = 20\n[obstacles]\ncircle = 400 0 50\n");
    const World *world = world_at(desk);
    const LwBody *twin = &world->bodies[world_twin(world)];
    tap(desk, "C");
    for (int i = 0; i < 6; i++) {
        tap(desk, "Q");
    }
    const float floaty = drag_at(desk);
    press(desk, "D");
    frames(desk, 20);
    assert_at_least(twin->position.x - player_at(desk)->position.x, 50);
    frames(desk, 200);
    assert_near(twin->position.x, 330, 0.1);
    assert_near(player_at(desk)->position.x, 330, 0.1);

    tap(desk, "V");
    assert_true(drag_at(desk) == 0.1f && twin->settings->drag == floaty);
    hold(desk, "W", 30);
    desk_close_and_replay(desk);
}

static float twins_drag(const Desk *desk)
{
    return world_at(desk)->bodies[world_twin(world_at(desk))].settings->drag;
}

static void a_swap_is_undone_like_any_change(void **state)
{
    (void)state;
    Desk *desk = desk_open(SHIP);
    const struct {
        const char *key;
        float own, twins;
    } steps[] = {
        {"C", 0.1f, 0.1f}, {"E", 0.12f, 0.1f}, {"V", 0.1f, 0.12f}, {"Z", 0.12f, 0.1f},
        {"Z", 0.1f, 0.1f}, {"X", 0.12f, 0.1f}, {"X", 0.1f, 0.12f},
    };
    for (int i = 0; i < COUNT(steps); i++) {
        hold(desk, steps[i].key, 2);
        require(drag_at(desk) == steps[i].own && twins_drag(desk) == steps[i].twins, "step %d", i);
    }
    tap(desk, "C");
    tap(desk, "Z");
    assert_true(drag_at(desk) == 0.12f && !world_has_twin(world_at(desk)));
    frames(desk, 2);
    desk_close_and_replay(desk);
}

static void a_rewind_keeps_both_tunings(void **state)
{
    (void)state;
    Desk *desk = desk_open(SHIP);
    frames(desk, 60);
    const char *const keys[] = {"C", "E", "V"};
    for (int i = 0; i < COUNT(keys); i++) {
        tap(desk, keys[i]);
        frames(desk, 60);
    }
    const int past[] = {150, 30}; /* before the swap, and before the twin */
    for (int i = 0; i < COUNT(past); i++) {
        session_seek(&desk->app->session, past[i]);
        frames(desk, 2);
        assert_true(world_has_twin(world_at(desk)));
        assert_true(drag_at(desk) == 0.1f && twins_drag(desk) == 0.12f);
    }
    desk_close_and_replay(desk);
}

static void the_lab_page_does_it_all_by_mouse(void **state)
{
    (void)state;
    Desk *desk = desk_open(SHIP);
    App *app = desk->app;
    hold(desk, "D", 200);
    tap(desk, "T");
    click(desk, pixel_in_row(app, "", 0.6f), false);
    click(desk, pixel_in_row(app, "Pin this tuning as a twin", 0.5f), false);
    assert_true(world_has_twin(world_at(desk)));
    click(desk, pixel_in_row(app, "Pause", 0.5f), false);
    click(desk, pixel_in_row(app, "Back one second", 0.5f), false);
    frames(desk, 10);
    assert_int_equal(tick_at(desk), 140);
    desk_close(desk);
}

static void the_compare_scene_drives_every_mover_from_one_stick(void **state)
{
    (void)state;
    Desk *desk = desk_open("compare");
    hold(desk, "D", 30);
    const World *world = world_at(desk);
    assert_int_equal(world_twin(world), 6);
    for (int i = 0; i < 6; i++) {
        assert_at_least(world->bodies[i].velocity.x, 100);
    }
    desk_close_and_replay(desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arrows_work_the_panel_while_wasd_steers),
        cmocka_unit_test(the_d_pad_works_the_panel_while_the_stick_steers),
        cmocka_unit_test(a_drag_of_a_slider_is_one_step_to_undo),
        cmocka_unit_test(typing_takes_the_whole_keyboard),
        cmocka_unit_test(a_bad_value_is_explained_and_changes_nothing),
        cmocka_unit_test(human_units_solve_for_the_parameter),
        cmocka_unit_test(the_panel_never_covers_the_player),
        cmocka_unit_test(a_clicked_body_shows_the_sliders_of_its_mind),
        cmocka_unit_test(each_number_key_gives_a_different_feel),
        cmocka_unit_test(a_twin_keeps_its_tuning_and_hits_the_same_rocks),
        cmocka_unit_test(a_swap_is_undone_like_any_change),
        cmocka_unit_test(a_rewind_keeps_both_tunings),
        cmocka_unit_test(the_lab_page_does_it_all_by_mouse),
        cmocka_unit_test(the_compare_scene_drives_every_mover_from_one_stick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
