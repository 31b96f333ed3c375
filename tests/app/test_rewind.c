/* Going back, retuning the past, and scrubbing a replay. */
#include "support/desk.h"

static void fly_about(Desk *desk, int seconds)
{
    const char *const keys[] = {"D", "W", "A", "S", "D", "S", "A"};
    for (int i = 0; i < 2 * seconds; i++) {
        hold(desk, keys[i % COUNT(keys)], 30);
    }
}

static void rewind_to(Desk *desk, int tick)
{
    press(desk, "Backspace");
    for (int i = 0; tick_at(desk) > tick; i++) {
        require(i < 3000, "the rewind stopped at tick %d", tick_at(desk));
        frames(desk, 1);
    }
    release(desk, "Backspace");
}

static void a_rewind_shows_the_past_exactly(void **state)
{
    (void)state;
    Desk *desk = desk_open("playground");
    static uint64_t hashes[2400];
    press(desk, "D");
    for (int tick = 0; tick < COUNT(hashes); tick++) {
        signal_button(desk, tick % 200 < 100 ? "W" : "S", tick % 100 < 60);
        hashes[tick_at(desk)] = world_hash(world_at(desk));
        frames(desk, 1);
    }
    press(desk, "Backspace");
    while (tick_at(desk) > COUNT(hashes) - 30 * 60) {
        const int before = tick_at(desk);
        app_update(desk->app, 0.2f);
        assert_true(tick_at(desk) < before);
        assert_int_equal(world_hash(world_at(desk)), hashes[tick_at(desk)]);
    }
    release(desk, "Backspace");
    fly_about(desk, 3);
    desk_close_and_replay(desk);
}

static void memory_is_bounded_and_thirty_seconds_are_always_there(void **state)
{
    (void)state;
    Desk *desk = desk_open("[body ship]\n");
    desk_quit(desk);
    desk->launch.outputs.record = NULL;
    desk_launch(desk);
    const Timeline *timeline = desk->app->session.timeline;
    fly_about(desk, 300);
    const int events = timeline->log.count;
    for (int i = 0; i < 30; i++) {
        fly_about(desk, 31);
        assert_at_least(tick_at(desk) - timeline_earliest_tick(timeline), 30 * 60);
        assert_at_most(timeline->log.count, 2 * events);
    }
    desk_close(desk);
}

static void a_rewind_keeps_the_new_tuning(void **state)
{
    (void)state;
    Desk *desk = desk_open("[body ship]\ndrag = 0.1\n");
    fly_about(desk, 3);
    tap(desk, "E");
    fly_about(desk, 1);
    rewind_to(desk, 60);
    fly_about(desk, 1);
    assert_true(player_at(desk)->settings->drag == 0.12f);
    desk_close_and_replay(desk);
}

static void a_change_while_paused_bends_the_last_five_seconds(void **state)
{
    (void)state;
    Desk *desk = desk_open("[body ship]\ndrag = 0.02\n");
    hold(desk, "D", 360);
    hold(desk, "S", 120);
    const LwVec2 before = player_at(desk)->position;
    tap(desk, "P");
    tap(desk, "E");
    tap(desk, "E");
    assert_int_equal(tick_at(desk), 480);
    assert_at_least(lw_distance(player_at(desk)->position, before), 50);

    Play *same = play_text("[body ship]\ndrag = 0.02\n[input]\n0 = move 1 0\n"
                           "180 = set drag 0.029\n360 = move 0 1\n");
    play_ticks(same, 400);
    const Sample *drawn = history_sample(desk->app->stage.history, world_at(desk), 0, 400);
    assert_non_null(drawn);
    assert_true(lw_distance(drawn->position, same->world->bodies[0].position) == 0);
    play_ticks(same, 80);
    assert_int_equal(world_hash(same->world), world_hash(world_at(desk)));
    play_free(same);

    tap(desk, "Z");
    tap(desk, "Z");
    assert_true(lw_distance(player_at(desk)->position, before) == 0);
    tap(desk, "X");
    tap(desk, "P");
    fly_about(desk, 2);
    desk_close_and_replay(desk);
}

static void the_right_stick_rewinds(void **state)
{
    (void)state;
    Desk *desk = desk_open("[body ship]\n");
    frames(desk, 300);
    tilt(desk, 0, AXIS_RIGHT_X, -1);
    frames(desk, 60);
    assert_at_most(tick_at(desk), 240);
    tilt(desk, 0, AXIS_RIGHT_X, 0);
    const int back = tick_at(desk);
    frames(desk, 60);
    assert_near(tick_at(desk), back + 60, 1);
    desk_close_and_replay(desk);
}

static void a_large_scene_says_that_rewind_is_off(void **state)
{
    (void)state;
    Desk *desk = desk_open("[body ship]\n[body mob]\ncount = 501\nspread = 2000\n");
    frames(desk, 5);
    hold(desk, "Backspace", 5);
    assert_int_equal(tick_at(desk), 10);
    assert_true(is_saying(desk->app, "over 500 bodies"));
    desk_close(desk);
}

static void a_replay_scrubs_both_ways_and_can_be_taken_over(void **state)
{
    (void)state;
    Desk *desk = desk_open("[scene]\nticks = 1000\n[body ship]\n[input]\n0 = move 1 0\n");
    App *app = desk->app;
    Rect track = timeline_track(app_situation(app).layout.timeline);
    LwVec2 start = {track.x, rect_centre(track).y};
    mouse_drag(desk, start, lw_vec2(track.x + 0.8f * track.width, start.y));
    assert_int_equal(tick_at(desk), 800);
    click(desk, lw_vec2(track.x + 0.25f * track.width, start.y), false);
    assert_int_equal(tick_at(desk), 250);
    tap(desk, "Left");
    assert_int_equal(tick_at(desk), 190);

    tap(desk, "Space");
    hold(desk, "A", 120);
    assert_at_most(player_at(desk)->velocity.x, -100);
    desk_close_and_replay(desk);
}

static void a_stale_replay_is_mended_by_recording_it_again(void **state)
{
    (void)state;
    Desk *desk = desk_open("[body ship]\n[input]\n0 = move 1 0\n60 = check 0123456789abcdef\n");
    frames(desk, 100);
    assert_true(is_saying(desk->app, "at tick 60"));
    desk_close_and_replay(desk);
}

static void a_rewound_or_tuned_run_is_marked(void **state)
{
    (void)state;
    Desk *desk = desk_open("slalom");
    const Run *run = &world_at(desk)->state.run;
    hold(desk, "D", 300);
    assert_false(run->assisted || run->tuned);
    rewind_to(desk, 200);
    frames(desk, 5);
    assert_true(run->assisted && !run->tuned);
    tap(desk, "R");
    frames(desk, 200);
    assert_false(run->assisted);
    tap(desk, "E");
    frames(desk, 5);
    assert_true(run->tuned);
    desk_close_and_replay(desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rewind_shows_the_past_exactly),
        cmocka_unit_test(memory_is_bounded_and_thirty_seconds_are_always_there),
        cmocka_unit_test(a_rewind_keeps_the_new_tuning),
        cmocka_unit_test(a_change_while_paused_bends_the_last_five_seconds),
        cmocka_unit_test(the_right_stick_rewinds),
        cmocka_unit_test(a_large_scene_says_that_rewind_is_off),
        cmocka_unit_test(a_replay_scrubs_both_ways_and_can_be_taken_over),
        cmocka_unit_test(a_stale_replay_is_mended_by_recording_it_again),
        cmocka_unit_test(a_rewound_or_tuned_run_is_marked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
