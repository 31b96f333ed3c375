/* Round a timed run: stopping its clock, seeing its result, and going again. */
#include "support/desk.h"

static const char SPRINT[] =
    "[scene]\nmode = slalom\n[body ship]\n[course]\ngate = 300 -90 300 90\n";

static const Run *run_at(const Desk *desk)
{
    return &world_at(desk)->state.run;
}

static void finish(Desk *desk)
{
    press(desk, "D");
    while (!run_is_over(run_at(desk))) {
        frames(desk, 1);
    }
    release(desk, "D");
}

static void a_replay_pauses_at_its_end(void **state)
{
    (void)state;
    Desk *desk = desk_open("first-light-gold");
    Session *session = &desk->app->session;
    const int last = session_last_tick(session);
    session_seek(session, last - 5);
    frames(desk, 30);
    assert_true(session->paused);
    assert_int_equal(tick_at(desk), last);
    desk_close(desk);
}

static void stop_the_clock(Desk *desk, int way)
{
    const char *const keys[] = {"P", "Esc", "H"};
    if (way < COUNT(keys)) {
        tap(desk, keys[way]);
    } else if (way == COUNT(keys)) {
        app_signal(desk->app, &(Signal){.kind = SIGNAL_FOCUS_LOST});
    } else {
        desk->app->hidden = true;
    }
    frames(desk, 5);
    desk->app->hidden = false;
    if (way <= COUNT(keys)) {
        tap(desk, way == 0 ? "P" : "Esc");
    }
}

static void inching_is_marked_however_the_clock_is_stopped(void **state)
{
    (void)state;
    const int ways = 5;
    for (int i = 0; i < ways * ways; i++) {
        Desk *desk = desk_open("slalom");
        const int plays[] = {30, 2, 200, 60, 2}; /* frames before each stop; two in the countdown */
        for (int stop = 0; stop < COUNT(plays); stop++) {
            frames(desk, plays[stop]);
            stop_the_clock(desk, stop % 2 == 0 ? i % ways : i / ways);
            require(run_at(desk)->assisted == (stop == 4), "ways %d and %d, stop %d", i % ways,
                    i / ways, stop);
        }
        desk_close(desk);
    }
}

static void a_player_who_is_still_tapping_sees_the_result(void **state)
{
    (void)state;
    const int intervals[] = {6, 15, 30}; /* frames between taps */
    for (int i = 0; i < COUNT(intervals); i++) {
        Desk *desk = desk_open(SPRINT);
        finish(desk);
        for (int waited = 0; waited < 150; waited += intervals[i]) {
            tap(desk, "Space");
            frames(desk, intervals[i]);
            assert_true(run_is_over(run_at(desk)));
        }
        frames(desk, 40);
        tap(desk, "Space");
        assert_int_equal(run_at(desk)->phase, RUN_COUNTDOWN);
        desk_close(desk);
    }
}

static void one_press_gives_a_standard_run_after_a_tuned_one(void **state)
{
    (void)state;
    for (int by_option = 0; by_option < 2; by_option++) {
        Desk *desk = desk_open(SPRINT);
        if (by_option) {
            desk_quit(desk);
            desk->launch.overrides = (Overrides){{"drag=0.3"}, 1};
            desk_launch(desk);
        } else {
            tap(desk, "E");
        }
        finish(desk);
        assert_true(run_at(desk)->tuned);
        tap(desk, "O");
        assert_int_equal(run_at(desk)->phase, RUN_COUNTDOWN);
        finish(desk);
        assert_false(run_at(desk)->tuned || run_at(desk)->assisted);
        assert_non_null(
            records_find(&desk->app->profile.records, desk->app->profile.course.text, false));
        desk_close(desk);
    }
}

static void every_shape_of_window_shows_what_the_usual_one_does(void **state)
{
    (void)state;
    const LwVec2 windows[] = {{1280, 720}, {3440, 400}, {400, 1200}, {800, 600}, {5120, 1440}};
    for (int i = 0; i < COUNT(windows); i++) {
        const LwVec2 view =
            lw_scale(windows[i], 1 / camera_scale(&(Camera){.zoom = 1}, windows[i]));
        assert_at_least(view.x, 1499.9);
        assert_at_least(view.y, 843.7);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_pauses_at_its_end),
        cmocka_unit_test(inching_is_marked_however_the_clock_is_stopped),
        cmocka_unit_test(a_player_who_is_still_tapping_sees_the_result),
        cmocka_unit_test(one_press_gives_a_standard_run_after_a_tuned_one),
        cmocka_unit_test(every_shape_of_window_shows_what_the_usual_one_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
