/* The ways in which input and the passing of time go wrong in games like this. */
#include "support/desk.h"

static const char SHIP[] = "[body ship]\nmover = ship\n";

static LwVec2 stick_after_a_frame(Desk *desk)
{
    frames(desk, 1);
    return world_at(desk)->state.players[0].input.stick;
}

static void diagonals_are_no_faster(void **state)
{
    (void)state;
    Desk *desk = desk_open(SHIP);
    press(desk, "W");
    press(desk, "D");
    LwVec2 stick = stick_after_a_frame(desk);
    assert_vec2_near(stick, 0.7071, -0.7071, 1e-4);

    press(desk, "Right");
    tilt(desk, 0, AXIS_LEFT_X, 1);
    tilt(desk, 1, AXIS_LEFT_Y, -1);
    stick = stick_after_a_frame(desk);
    assert_vec2_near(stick, 0.7071, -0.7071, 1e-4);
    desk_close_and_replay(desk);
}

static void opposite_keys_cancel(void **state)
{
    (void)state;
    Desk *desk = desk_open(SHIP);
    press(desk, "A");
    press(desk, "D");
    assert_true(lw_is_zero(stick_after_a_frame(desk)));
    release(desk, "D");
    assert_true(stick_after_a_frame(desk).x == -1);
    desk_close(desk);
}

static void the_dead_zone_is_round_and_rescaled(void **state)
{
    (void)state;
    assert_true(lw_is_zero(apply_dead_zone(lw_vec2(0.1f, 0.1f), 0.2f)));
    assert_vec2_near(apply_dead_zone(lw_vec2(0.6f, 0), 0.2f), 0.5, 0, 1e-6);
    LwVec2 shallow = apply_dead_zone(lw_vec2(0.9f, 0.1f), 0.2f);
    assert_near(shallow.y / shallow.x, 0.1 / 0.9, 1e-6);
    assert_false(lw_is_zero(apply_dead_zone(lw_vec2(0.15f, 0.15f), 0.2f)));
}

static void half_a_stick_is_half_the_speed(void **state)
{
    (void)state;
    Desk *desk = desk_open(SHIP);
    tilt(desk, 0, AXIS_LEFT_X, 0.6f);
    frames(desk, 240);
    assert_near(player_at(desk)->velocity.x, player_at(desk)->settings->max_speed / 2, 0.5);
    desk_close_and_replay(desk);
}

/* Holds D until the given tick, drawing at some rate. */
static uint64_t hash_at_frame_rate(int rate)
{
    Desk *desk = desk_open("playground");
    press(desk, "D");
    tap(desk, "Space");
    desk->app->session.setup.tick_limit = 200;
    while (!desk->app->quitting) {
        app_update(desk->app, 1.0f / (float)rate);
    }
    assert_int_equal(tick_at(desk), 200);
    uint64_t hash = world_hash(world_at(desk));
    desk_close(desk);
    return hash;
}

static void the_frame_rate_changes_nothing(void **state)
{
    (void)state;
    const uint64_t usual = hash_at_frame_rate(60);
    assert_int_equal(hash_at_frame_rate(30), usual);
    assert_int_equal(hash_at_frame_rate(144), usual);
}

static void a_fast_monitor_sees_even_motion(void **state)
{
    (void)state;
    Desk *desk = desk_open("[body ship]\nmover = ship\nmax_speed = 600\nvelocity = 600 0\n");
    press(desk, "D");
    frames(desk, 2);
    for (int i = 0; i < 144; i++) {
        float before = desk->app->stage.subject.position.x;
        app_update(desk->app, 1.0f / 144);
        assert_near(desk->app->stage.subject.position.x - before, 4.167, 0.002);
    }
    desk_close(desk);
}

static void a_stall_does_not_make_the_world_leap(void **state)
{
    (void)state;
    Desk *desk = desk_open(SHIP);
    app_update(desk->app, 5);
    assert_between(tick_at(desk), 1, 15);
    const int caught_up = tick_at(desk);
    frames(desk, 1);
    assert_between(tick_at(desk) - caught_up, 0, 2);
    desk_close(desk);
}

static void a_tap_between_ticks_is_one_boost(void **state)
{
    (void)state;
    Desk *desk = desk_open(SHIP);
    tap(desk, "Space");
    app_update(desk->app, 0.001f);
    assert_int_equal(tick_at(desk), 0);
    app_update(desk->app, 2.0f / 60);
    assert_int_equal(tick_at(desk), 2);

    const EventList *log = &desk->app->session.timeline->log;
    int boosts = 0;
    for (int i = 0; i < log->count; i++) {
        boosts += log->items[i].kind == EVENT_BOOST;
    }
    assert_int_equal(boosts, 1);
    assert_true(player_at(desk)->boost_ticks > 0);
    desk_close(desk);
}

static void a_held_key_toggles_once(void **state)
{
    (void)state;
    Desk *desk = desk_open(SHIP);
    for (int i = 0; i < 16; i++) {
        press(desk, "G");
        frames(desk, 5);
        assert_true(desk->app->stage.overlay);
    }
    desk_close(desk);
}

static void losing_focus_lets_go_of_every_key(void **state)
{
    (void)state;
    Desk *desk = desk_open(SHIP);
    press(desk, "W");
    press(desk, "LeftShift");
    assert_true(stick_after_a_frame(desk).y == -1);
    app_signal(desk->app, &(Signal){.kind = SIGNAL_FOCUS_LOST});
    assert_true(lw_is_zero(stick_after_a_frame(desk)));
    assert_true(world_at(desk)->state.players[0].input.brake == 0);
    desk_close(desk);
}

static void pause_step_and_slow_motion(void **state)
{
    (void)state;
    Desk *desk = desk_open(SHIP);
    tap(desk, "P");
    frames(desk, 30);
    assert_int_equal(tick_at(desk), 0);
    tap(desk, "Period");
    frames(desk, 30);
    assert_int_equal(tick_at(desk), 1);
    tap(desk, "P");
    tap(desk, "Comma");
    frames(desk, 60);
    assert_int_equal(tick_at(desk), 16);
    desk_close(desk);
}

static void tab_visits_each_playable_body_and_the_camera_glides(void **state)
{
    (void)state;
    Desk *desk = desk_open("playground");
    static const int playable[] = {1, 2, 6, 7, 0, 1, 2, 6, 7, 0};
    for (int i = 0; i < COUNT(playable); i++) {
        const World *world = world_at(desk);
        const LwVec2 before = desk->app->stage.camera.centre;
        tap(desk, "Tab");
        frames(desk, 1);
        assert_int_equal(world_group_of(world, world_played(world)), playable[i]);
        assert_true(is_saying(desk->app, world->scene->groups[playable[i]].name));
        const float way = lw_distance(player_at(desk)->position, before);
        assert_at_most(lw_distance(desk->app->stage.camera.centre, before),
                       lw_max(20, 0.06f * way));
        frames(desk, 120);
        assert_at_most(lw_distance(desk->app->stage.camera.centre, player_at(desk)->position), 60);
    }
    for (int i = 0; i < 4; i++) {
        tap(desk, "I");
    }
    tap(desk, "Tab");
    assert_true(is_saying(desk->app, "Playing guard"));
    frames(desk, 1);
    desk_close_and_replay(desk);
}

static void a_click_lands_under_the_pointer_in_any_window(void **state)
{
    (void)state;
    const LwVec2 windows[] = {{800, 600}, {2560, 1440}, {700, 1200}};
    for (int i = 0; i < COUNT(windows); i++) {
        Desk *desk = desk_open(SHIP);
        desk->app->stage.window = windows[i];
        tap(desk, "Minus");
        frames(desk, 60);
        click(desk, pixel_of(desk->app, lw_vec2(200, -150)), true);
        frames(desk, 300);
        assert_vec2_near(player_at(desk)->position, 200, -150, 1);
        desk_close_and_replay(desk);
    }
}

static void holding_the_right_button_steers_until_a_key_is_pressed(void **state)
{
    (void)state;
    Desk *desk = desk_open(SHIP);
    tap(desk, "G");
    mouse_button(desk, lw_vec2(1000, 360), true, true);
    frames(desk, 60);
    assert_at_least(player_at(desk)->velocity.x, 200);
    mouse_move(desk, lw_vec2(640, 30));
    frames(desk, 60);
    assert_at_most(player_at(desk)->velocity.y, -200);
    hold(desk, "S", 60);
    assert_false(world_at(desk)->state.autopilot.active);
    assert_at_least(player_at(desk)->velocity.y, 200);
    desk_close_and_replay(desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(diagonals_are_no_faster),
        cmocka_unit_test(opposite_keys_cancel),
        cmocka_unit_test(the_dead_zone_is_round_and_rescaled),
        cmocka_unit_test(half_a_stick_is_half_the_speed),
        cmocka_unit_test(the_frame_rate_changes_nothing),
        cmocka_unit_test(a_fast_monitor_sees_even_motion),
        cmocka_unit_test(a_stall_does_not_make_the_world_leap),
        cmocka_unit_test(a_tap_between_ticks_is_one_boost),
        cmocka_unit_test(a_held_key_toggles_once),
        cmocka_unit_test(losing_focus_lets_go_of_every_key),
        cmocka_unit_test(pause_step_and_slow_motion),
        cmocka_unit_test(tab_visits_each_playable_body_and_the_camera_glides),
        cmocka_unit_test(a_click_lands_under_the_pointer_in_any_window),
        cmocka_unit_test(holding_the_right_button_steers_until_a_key_is_pressed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
