/* The rules in sim/old_rules/old_rules.h, on every mover, and that a 1.0 recording goes without
 * them. */
#include "sim/modes/contest.h"
#include "support/play.h"

static const char *const MOVERS[] = {"ship", "walker", "controller", "ship\ndrag = 0.02",
                                     "ship\ndrag = 1"};

/* Plays a second in which no body but the first may move or turn. Returns px to the furthest. */
static float assert_rests_round(Play *play, LwVec2 goal, const char *what)
{
    static LwBody before[200];
    const World *world = play->world;
    memcpy(before, world->bodies, world->body_count * sizeof *before);
    play_ticks(play, 60);
    float furthest = 0;
    for (int i = 1; i < world_twin(world); i++) {
        const LwBody *body = &world->bodies[i];
        require(lw_distance(body->position, before[i].position) < 0.01f &&
                    lw_distance(body->facing, before[i].facing) < 0.001f,
                "%s: body %d is not at rest", what, i);
        furthest = lw_max(furthest, lw_distance(body->position, goal));
    }
    return furthest;
}

static void any_number_rest_round_one_goal_and_follow_when_it_moves(void **state)
{
    (void)state;
    const char *const chains[] = {"arrive", "arrive, avoid"};
    const int counts[] = {2, 3, 12, 60};
    for (int i = 0; i < COUNT(MOVERS) * COUNT(chains) * COUNT(counts); i++) {
        const int count = counts[i % COUNT(counts)];
        const char *chain = chains[i / COUNT(counts) % COUNT(chains)];
        const char *mover = MOVERS[i / COUNT(counts) / COUNT(chains)];
        Play *play = play_text("[body p]\nposition = 700 0\nlayer = none\n"
                               "[body g]\nmover = %s\ncount = %d\nspread = 400\nsteer = %s\n"
                               "target = p\n[input]\n1860 = goto 700 900\n",
                               mover, count, chain);
        const Phrase what = phrase("%d of %s with %s", count, mover, chain);
        const float packed = play->world->bodies[1].settings->radius * sqrtf((float)count) + 20;
        for (int leg = 0; leg < 2; leg++) {
            play_ticks(play, 1800);
            float furthest = assert_rests_round(play, lw_vec2(700, 900 * (float)leg), what.text);
            require(furthest < 2.2f * packed, "%s: one rests %g px off", what.text, furthest);
        }
        play_free(play);
    }
}

static void other_behaviours_and_sections_share_a_goal_too(void **state)
{
    (void)state;
    const char *const chains[] = {"follow_path, avoid\npath = 300 0, 700 0",
                                  "follow_leader, avoid\ntarget = p",
                                  "interpose\ntarget = p\nward = 700 -200",
                                  "hide\ntarget = p",
                                  "arrive\ntarget = 330 -150",
                                  "arrive, avoid\ntarget = 330 -150"};
    for (int i = 0; i < COUNT(chains); i++) {
        Play *play =
            play_text("[body p]\nposition = 700 200\n[body a]\ncount = 5\nsteer = %s\n"
                      "[body b]\nmover = walker\ncount = 4\nposition = 0 -300\nsteer = %s\n"
                      "[obstacles]\ncircle = 400 -150 40\n",
                      chains[i], chains[i]);
        play_ticks(play, 1800);
        assert_rests_round(play, lw_vec2(0, 0), chains[i]);
        play_free(play);
    }
}

/* Returns the seconds that it took, and counts the times that it said it had given up. */
static float play_goto(Play *play, int *surrenders)
{
    *surrenders = 0;
    do {
        play_ticks(play, 1);
        *surrenders += world_find_notice(play->world, NOTICE_GAVE_UP) != NULL;
        require(play->world->state.tick < 3600, "the goto never ended");
    } while (play->world->state.autopilot.active);
    return (float)play->world->state.tick / 60;
}

static void goto_takes_the_open_side_of_standing_bodies(void **state)
{
    (void)state;
    const char *const beside[] = {
        "[obstacles]\ncircle = 400 -140 100", "[obstacles]\ncircle = 400 140 100",
        "[body row]\nmass = 30\ncount = 9\nposition = 430 0\nspread = 80"};
    for (int i = 0; i < COUNT(MOVERS) * COUNT(beside); i++) {
        Play *play = play_text(
            "[body p]\nmover = %s\n[body o]\nmover = walker\nmass = 30\nposition = 300 0\n%s\n"
            "[input]\n0 = goto 800 0\n",
            MOVERS[i / COUNT(beside)], beside[i % COUNT(beside)]);
        int surrenders = 0;
        const float seconds = play_goto(play, &surrenders);
        assert_at_most(seconds, 900 / world_player(play->world)->settings->max_speed + 3);
        assert_vec2_near(world_player(play->world)->position, 800, 0, 0.5);
        assert_vec2_near(play->world->bodies[1].position, 300, 0, 2);
        play_free(play);
    }
}

static void goto_leaves_a_gap_that_is_a_hair_too_narrow(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(MOVERS); i++) {
        Play *play = play_text(
            "[scene]\nsize = 1600 1000\n[body]\nmover = %s\nradius = 40\nposition = 1109 343\n"
            "[obstacles]\ncircle = 1012 104 59\ncircle = 994 266 24\n"
            "[input]\n0 = goto 829 41\n",
            MOVERS[i]);
        int surrenders = 0;
        assert_at_most(play_goto(play, &surrenders), 12);
        assert_vec2_near(world_player(play->world)->position, 829, 41, 0.5);
        assert_int_equal(surrenders, 0);
        play_free(play);
    }
}

static void a_goto_that_cannot_get_through_gives_up_and_says_so(void **state)
{
    (void)state;
    Play *play = play_text("[scene]\nsize = 1000 60\n[body p]\nposition = 100 30\n"
                           "[body plug]\nradius = 30\nposition = 500 30\n[obstacles]\ncircle = 560 "
                           "-10 35\ncircle = 560 70 5\n"
                           "[input]\n0 = goto 900 30\n0 = set plug.mass 1000000\n");
    int surrenders = 0;
    play_goto(play, &surrenders);
    assert_int_equal(surrenders, 1);
    assert_at_most(world_player(play->world)->position.x, 600);
    play_free(play);
}

static int marks_after(const char *mode, const char *course, const char *input, int ticks)
{
    Play *play = play_text(
        "[scene]\nmode = %s\ntick_rate = 10\n[body p]\ndrag = 1\n[course]\n%s\n[input]\n%s\n", mode,
        course, input);
    play_ticks(play, ticks);
    const int count = play->world->state.run.split_count;
    play_free(play);
    return count;
}

/* At 10 ticks a second the ship covers 60 px in each. */
static void marks_count_only_in_the_order_that_they_were_passed(void **state)
{
    (void)state;
    const char *const on = "0 = move 1 0";
    const char *const laps = "gate = 200 -80 200 80\ngate = 200 80 200 -80\ngate = 200 -80 200 80";
    assert_int_equal(marks_after("slalom", laps, on, 60), 1);
    assert_int_equal(marks_after("slalom", laps, "0 = move 1 0\n25 = move -1 0\n35 = move 1 0", 60),
                     3);
    assert_int_equal(marks_after("slalom", "gate = 190 -80 190 80\ngate = 230 -80 230 80", on, 60),
                     2);
    assert_int_equal(marks_after("slalom", "gate = 230 -80 230 80\ngate = 190 -80 190 80", on, 60),
                     1);
    assert_int_equal(
        marks_after("thicket", "pad = 200 0 90\npad = 200 0 90\npad = 200 0 90", on, 60), 1);
    assert_int_equal(marks_after("thicket", "pad = 210 0 1\npad = 230 0 1", on, 60), 2);
    assert_int_equal(marks_after("thicket", "pad = 230 0 1\npad = 210 0 1", on, 60), 1);
    assert_int_equal(marks_after("docking", "pad = 0 0 90\npad = 0 0 90", "0 = move 0 0", 200), 1);
}

static void a_time_never_seems_to_earn_another_medal(void **state)
{
    (void)state;
    assert_string_equal(time_text((float[]){0, 0, 5, 1.03f}, 62 / 60.0f, 2).text, "1.04");
    assert_string_equal(time_text((float[]){0, 0, 5, 1.04f}, 62 / 60.0f, 2).text, "1.03");
    for (int ticks = 55; ticks < 70; ticks++) {
        for (int thousandths = 900; thousandths < 1200; thousandths++) {
            const float seconds = (float)ticks / 60;
            const float medals[MEDAL_COUNT] = {[MEDAL_GOLD] = (float)thousandths / 1000};
            for (int decimals = 2; decimals <= 3; decimals++) {
                const float shown = strtof(time_text(medals, seconds, decimals).text, NULL);
                assert_int_equal(shown <= medals[MEDAL_GOLD], seconds <= medals[MEDAL_GOLD]);
                assert_near(shown, seconds, 0.01);
            }
        }
    }
}

static int rules_of(const char *text)
{
    Play *play = play_text("%s", text);
    Text written = {0};
    for (int tick = 0; tick <= play->scene.tick_rate; tick++) {
        timeline_step(play->timeline);
    }
    timeline_write_recording(play->timeline, &written);
    Play *again = play_text("%s", written.chars);
    const int rules = play->scene.rules;
    assert_int_equal(again->scene.rules, rules);
    text_free(&written);
    play_free(again);
    play_free(play);
    return rules;
}

static void only_a_recording_keeps_the_rules_of_its_format(void **state)
{
    (void)state;
    assert_int_equal(rules_of("[scene]\nformat = 1\n[body]\n[input]\n60 = check 1\n"), 1);
    assert_int_equal(rules_of("[scene]\nformat = 2\n[body]\n[input]\n60 = check 1\n"), 2);
    assert_int_equal(rules_of("[scene]\nformat = 3\n[body]\n[input]\n60 = check 1\n"), 3);
    assert_int_equal(rules_of("[scene]\nformat = 1\nticks = 9\n[body]\n[input]\n0 = boost\n"),
                     SCENE_FORMAT);
    assert_int_equal(rules_of("[scene]\nformat = 2\n[body]\n"), SCENE_FORMAT);
    /* Every key that a recording has, but no hash, which only the game can write. */
    assert_int_equal(rules_of("[scene]\nticks = 240\nformat = 1\ntick_rate = 60\nseed = "
                              "1\n[body]\n[input]\n0 = move 0 0\n"),
                     SCENE_FORMAT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_number_rest_round_one_goal_and_follow_when_it_moves),
        cmocka_unit_test(other_behaviours_and_sections_share_a_goal_too),
        cmocka_unit_test(goto_takes_the_open_side_of_standing_bodies),
        cmocka_unit_test(goto_leaves_a_gap_that_is_a_hair_too_narrow),
        cmocka_unit_test(a_goto_that_cannot_get_through_gives_up_and_says_so),
        cmocka_unit_test(marks_count_only_in_the_order_that_they_were_passed),
        cmocka_unit_test(a_time_never_seems_to_earn_another_medal),
        cmocka_unit_test(only_a_recording_keeps_the_rules_of_its_format),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
