/* Gears, and the patches of ground that call for them. */
#include "sim/modes/trial.h"
#include "sim/world/gearbox.h"
#include "support/contest.h"
#include "support/scenes.h"

static const char GEARS[] = "gears = 0 0.04 0.5\n";

/* The clock has started, and the ship is going right at its top speed of 400 px/s. */
static Play *course(const char *lines)
{
    Play *play = play_text("[scene]\nmode = course\n[body a]\nposition = 0 0\nmax_speed = 400\n"
                           "drag = 0.04\n[course]\n%s%s\ngate = 9000 -99 9000 99\n",
                           GEARS, lines);
    while (play->world->state.run.phase != RUN_PLAYING) {
        hold(play, RIGHT, 1, NOTICE_SHIFT);
    }
    world_place(play->world, 0, lw_vec2(0, 0));
    world_player(play->world)->velocity = lw_vec2(400, 0);
    return play;
}

static void shift(Play *play, float drag)
{
    timeline_act(play->timeline, (Event){.kind = EVENT_SHIFT, .amount = drag});
}

static void a_shift_changes_the_drag_and_leaves_the_run_standard(void **state)
{
    (void)state;
    const float drags[] = {0, 0.04f, 0.5f};
    for (int gear = 0; gear < COUNT(drags); gear++) {
        Play *play = course("");
        shift(play, drags[gear]);
        hold(play, HANDS_OFF, 3, NOTICE_SHIFT);
        assert_int_equal(play->world->state.players[0].gear, gear);
        assert_near(world_player(play->world)->velocity.x, 400 * pow(1 - drags[gear], 3), 0.01);
        assert_false(play->world->state.run.tuned);
        assert_near(play->world->tunings[0].body.drag, 0.04f, 0);
        play_free(play);
    }
}

static void a_recording_names_the_drag_of_each_shift(void **state)
{
    (void)state;
    Play *play = play_text_with("[scene]\nmode = course\n[body a]\ndrag = 0.04\n[course]\n"
                                "gears = 0 0.04 0.5\ngate = 900 -99 900 99\n",
                                (TimelineOptions){.keep_all = true});
    hold(play, RIGHT, 40, NOTICE_SHIFT);
    shift(play, 0.5f);
    hold(play, RIGHT, 40, NOTICE_SHIFT);
    Text text = {0};
    timeline_write_recording(play->timeline, &text);
    assert_contains(text.chars, "40 = shift drag 0.5\n");
    Play *again = play_text_with(text.chars, (TimelineOptions){0});
    play_ticks(again, 80);
    assert_true(world_hash(again->world) == world_hash(play->world));
    text_free(&text);
    play_free(again);
    play_free(play);
}

static void the_gearbox_stops_at_each_end_and_a_restart_resets_it(void **state)
{
    (void)state;
    Play *play = course("");
    assert_int_equal(gearbox_next(play->world, 0, -1), 0);
    shift(play, 0);
    assert_int_equal(gearbox_next(play->world, 0, -1), NO_GEAR);
    shift(play, 0.5f);
    assert_int_equal(gearbox_next(play->world, 0, 1), NO_GEAR);
    timeline_act(play->timeline, (Event){.kind = EVENT_RESTART});
    assert_int_equal(play->world->state.players[0].gear, 1);
    play_free(play);
}

static void a_gap_is_crossed_in_glide_and_swallows_in_cruise(void **state)
{
    (void)state;
    for (int glides = 0; glides < 2; glides++) {
        Play *play = course("gap = 300 -999 300 999 400");
        hold(play, RIGHT, 10, NOTICE_SHIFT);
        shift(play, glides ? 0 : 0.04f);
        hold(play, RIGHT, 80, NOTICE_SHIFT);
        assert_int_equal(trial_of(play->world)->fell_at == 0, glides);
        assert_int_equal(world_player(play->world)->position.x > 500, glides);
        play_free(play);
    }
}

static void a_hazard_sends_the_player_back_to_the_last_mark(void **state)
{
    (void)state;
    Play *play = course("beacon = 100 20 30\nhazard = 400 0 400 0 100");
    while (trial_of(play->world)->fell_at == 0) {
        assert_at_most(world_player(play->world)->position.x, 351);
        hold(play, RIGHT, 1, NOTICE_SHIFT);
    }
    assert_vec2_near(world_player(play->world)->position, 100, 20, 0);
    assert_int_equal(play->world->state.run.phase, RUN_PLAYING);
    play_free(play);
}

static void an_island_is_safe_and_a_sling_throws(void **state)
{
    (void)state;
    Play *play = course("hazard = 400 -300 400 300 200\nisland = 0 0 900 0 50\n"
                        "sling = 700 0 750 0 50 1000");
    while (hold(play, RIGHT, 1, NOTICE_SLING) == 0) {
        assert_int_equal(trial_of(play->world)->fell_at, 0);
    }
    assert_between(world_player(play->world)->velocity.x, 950, 1000);
    play_free(play);
}

static void a_wrong_course_is_told_why(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {"course\n[body a]\n[course]\ngears = 0.1", "from 2 to 5 drags"},
        {"course\n[body a]\n[course]\ngears = 0.1 0.1", "more drag than the one before"},
        {"course\n[body a]\n[course]\nsling = 0 0 0 0 9 9", "points nowhere"},
        {"course\n[body a]\n[course]\npen = 0 0 9", "a gate, a pad or a beacon"},
        {"course\n[body a]\n[course]\npad = 0 0 9\ngears = 0 1\n[input]\n1 = shift drag 0.5",
         "gears"},
        {"slalom\n[body a]\n[course]\ngate = 0 0 9 9\ngap = 0 0 9 9 9", "write mode = course"},
        {"endless\n[body a]", "at least 1500 1500"},
        {"horde\n[body a]", "needs a swarm"},
        {"horde\n[body a]\nlook = swarm\ncount = 5", "needs a swarm"},
        {"horde\n[body a]\n[body b]\nlook = swarm", "hazard = X1 Y1 X2 Y2 WIDTH"},
    };
    for (int i = 0; i < COUNT(CASES); i++) {
        const Phrase text = phrase("[scene]\nmode = %s\n", CASES[i][0]);
        const Problem problem = refusal_of(text.text, (int)strlen(text.text));
        assert_contains(problem.text, CASES[i][1]);
    }
}

static void a_thin_hazard_is_not_jumped_at_speed(void **state)
{
    (void)state;
    Play *play = course("sling = 0 0 100 0 50 3000\nhazard = 333 -99 333 99 2");
    shift(play, 0);
    hold(play, RIGHT, 10, NOTICE_SLING);
    assert_at_least(trial_of(play->world)->fell_at, 1);
    play_free(play);
}

static void one_stop_is_one_pad_where_two_lie_together(void **state)
{
    (void)state;
    Play *play = course("pad = 0 0 500\npad = 0 0 500");
    hold(play, HANDS_OFF, 300, NOTICE_CHECKPOINT);
    assert_int_equal(play->world->state.run.split_count, 1);
    play_free(play);
}

static void a_twin_shifts_with_the_player(void **state)
{
    (void)state;
    Play *play = course("");
    shift(play, 0);
    timeline_act(play->timeline, (Event){.kind = EVENT_TWIN, .index = TWIN_PIN});
    hold(play, HANDS_OFF, 30, NOTICE_SHIFT);
    shift(play, 0.5f);
    hold(play, HANDS_OFF, 30, NOTICE_SHIFT);
    const LwVec2 twin = play->world->bodies[world_twin(play->world)].position;
    assert_vec2_near(world_player(play->world)->position, twin.x, twin.y, 0);
    play_free(play);
}

static void a_click_to_go_starts_the_clock(void **state)
{
    (void)state;
    Play *play = play_text("[scene]\nmode = course\n[body a]\n[course]\n%spad = 900 0 50\n"
                           "[input]\n30 = goto 900 0\n",
                           GEARS);
    play_ticks(play, 60);
    assert_at_least(world_player(play->world)->position.x, 10);
    play_free(play);
}

static void a_beacon_in_place_of_a_pad_is_another_course(void **state)
{
    (void)state;
    Play *pad = course("pad = 500 0 50");
    Play *beacon = course("beacon = 500 0 50");
    assert_int_not_equal(course_hash(&pad->scene), course_hash(&beacon->scene));
    play_free(beacon);
    play_free(pad);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shift_changes_the_drag_and_leaves_the_run_standard),
        cmocka_unit_test(a_recording_names_the_drag_of_each_shift),
        cmocka_unit_test(the_gearbox_stops_at_each_end_and_a_restart_resets_it),
        cmocka_unit_test(a_gap_is_crossed_in_glide_and_swallows_in_cruise),
        cmocka_unit_test(a_hazard_sends_the_player_back_to_the_last_mark),
        cmocka_unit_test(an_island_is_safe_and_a_sling_throws),
        cmocka_unit_test(a_wrong_course_is_told_why),
        cmocka_unit_test(a_thin_hazard_is_not_jumped_at_speed),
        cmocka_unit_test(one_stop_is_one_pad_where_two_lie_together),
        cmocka_unit_test(a_twin_shifts_with_the_player),
        cmocka_unit_test(a_click_to_go_starts_the_clock),
        cmocka_unit_test(a_beacon_in_place_of_a_pad_is_another_course),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
