/* Playing the crowd scene: its count, its zoom, its picture, and a machine that cannot keep up. */
#include "sim/modes/crowd.h"
#include "support/desk.h"

static int characters_in_view(const Desk *desk)
{
    const Rect window = {0, 0, desk->app->stage.window.x, desk->app->stage.window.y};
    int count = 0;
    for (int i = 1; i < world_twin(world_at(desk)); i++) {
        count += rect_contains(window, pixel_of(desk->app, world_at(desk)->bodies[i].position));
    }
    return count;
}

/* Lets the camera arrive without running the crowd for that long. */
static void settle(Desk *desk)
{
    stage_settle(&desk->app->stage, &desk->app->session, app_framing(desk->app));
    frames(desk, 1);
}

static void flick(Desk *desk, PadAxis axis, float value, int times)
{
    for (int i = 0; i < times; i++) {
        tilt(desk, 0, axis, value);
        app_follow_controls(desk->app, 0.01f);
        tilt(desk, 0, axis, 0);
        app_follow_controls(desk->app, 0.01f);
    }
    settle(desk);
}

static void keys_change_the_count_and_the_view_keeps_up(void **state)
{
    (void)state;
    Desk *desk = desk_open("crowd");
    const int seen = characters_in_view(desk);
    tap(desk, "M");
    tap(desk, "M");
    settle(desk);
    assert_int_equal(crowd_size(world_at(desk)), 20000);
    assert_near(characters_in_view(desk), 4 * seen, 0.5 * seen);
    for (int i = 0; i < 8; i++) {
        tap(desk, "N");
    }
    settle(desk);
    assert_int_equal(crowd_size(world_at(desk)), 500);
    assert_near(desk->app->stage.camera.zoom, 1, 1e-3);
    desk_close_and_replay(desk);
}

static void the_pad_reaches_100000_and_sees_them_all(void **state)
{
    (void)state;
    Desk *desk = desk_open("crowd");
    flick(desk, AXIS_RIGHT_X, 1, 6);
    assert_int_equal(crowd_size(world_at(desk)), 100000);
    const DrawList *list = &desk->app->stage.list;
    assert_at_most(list->index_count / 3.0, 40000); /* most are out of view */

    flick(desk, AXIS_RIGHT_Y, 1, 30);
    assert_int_equal(characters_in_view(desk), 100000);
    assert_near(list->index_count / 3.0, 110000, 10000); /* one triangle each, and the scenery */
    assert_at_most(list->batch_count, 60);
    desk_close(desk);
}

static void rewind_and_retuning_say_that_they_are_off(void **state)
{
    (void)state;
    for (int retune = 0; retune < 2; retune++) {
        Desk *desk = desk_open("crowd");
        frames(desk, 3);
        if (retune) {
            tap(desk, "P");
            tap(desk, "E");
        } else {
            hold(desk, "Backspace", 3);
        }
        assert_true(is_saying(desk->app, "are off"));
        assert_at_least(tick_at(desk), 2);
        desk_close(desk);
    }
}

/* Every look at this clock finds that a twentieth of a second has gone by. */
static double crawling_clock(void)
{
    static double seconds;
    seconds += 0.05;
    return seconds;
}

static void a_slow_machine_slows_the_game_and_runs_up_no_debt(void **state)
{
    (void)state;
    Desk *desk = desk_open("crowd");
    desk->app->session.setup.clock = crawling_clock;
    for (int frame = 1; frame <= 10; frame++) {
        app_update(desk->app, 0.15f);
        assert_int_equal(tick_at(desk), frame);
    }
    desk->app->session.setup.clock = NULL;
    frames(desk, 1);
    assert_at_most(tick_at(desk), 12);
    desk_close(desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_change_the_count_and_the_view_keeps_up),
        cmocka_unit_test(the_pad_reaches_100000_and_sees_them_all),
        cmocka_unit_test(rewind_and_retuning_say_that_they_are_off),
        cmocka_unit_test(a_slow_machine_slows_the_game_and_runs_up_no_debt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
