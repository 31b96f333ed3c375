/* The rules of the four trials, each in a scene made for it. */
#include "sim/modes/trial.h"
#include "support/contest.h"

/* The player goes at once at 600 px/s, which is 10 px a tick. */
static Play *trial(const char *mode, const char *rest)
{
    Play *play = play_text("[scene]\nmode = %s\n[body player]\ndrag = 1\n%s", mode, rest);
    play_ticks(play, COUNTDOWN_TICKS);
    return play;
}

static void the_countdown_holds_everything_at_any_tick_rate(void **state)
{
    (void)state;
    for (int rate = 30; rate <= 240; rate *= 2) {
        Play *play = play_text("[scene]\nmode = slalom\ntick_rate = %d\n[body player]\n"
                               "[obstacles]\ncurrent = 0 0 99 0 50\n[course]\ngate = 900 0 900 9",
                               rate);
        assert_int_equal(hold(play, BOOST_RIGHT, rate * 3 / 2, NOTICE_COUNTDOWN), 4);
        assert_int_equal(play->world->state.run.phase, RUN_PLAYING);
        assert_int_equal(play->world->state.run.ticks, 0);
        assert_vec2_near(world_player(play->world)->position, 0, 0, 0);
        assert_int_equal(world_player(play->world)->boost_ticks, 0);
        play_ticks(play, 1);
        assert_at_least(world_player(play->world)->position.x, 0.01);
        play_free(play);
    }
}

static void a_time_equal_to_a_threshold_earns_its_medal(void **state)
{
    (void)state;
    const int waits[] = {0, 1, 60, 61, 120, 121};
    const Medal medals[] = {MEDAL_GOLD,   MEDAL_SILVER, MEDAL_SILVER,
                            MEDAL_BRONZE, MEDAL_BRONZE, MEDAL_NONE};
    for (int i = 0; i < COUNT(waits); i++) {
        Play *play = trial("slalom", "[course]\ngate = 595 -50 595 50\n"
                                     "gold = 1\nsilver = 2\nbronze = 3");
        play_ticks(play, waits[i]);
        assert_int_equal(hold(play, RIGHT, 90, NOTICE_FINISH), 1);
        assert_int_equal(play->world->state.run.ticks, 60 + waits[i]);
        assert_int_equal(play->world->state.run.medal, medals[i]);
        play_free(play);
    }
}

static void the_autopilot_marks_a_run_as_assisted(void **state)
{
    (void)state;
    Play *play = trial("slalom", "[course]\ngate = 595 -50 595 50");
    timeline_act(play->timeline, (Event){.kind = EVENT_GOTO, .vector = {700, 0}});
    play_ticks(play, 1);
    assert_true(play->world->state.run.assisted);
    play_free(play);
}

static void gates_count_only_in_order_and_between_their_posts(void **state)
{
    (void)state;
    Play *play = trial("slalom", "[course]\ngate = 295 -50 295 50\ngate = 95 -50 95 50\n"
                                 "gate = -95 30 -95 130");
    const Run *run = &play->world->state.run;
    assert_int_equal(hold(play, RIGHT, 40, NOTICE_CHECKPOINT), 1);
    assert_int_equal(hold(play, (LwInput){.stick = {-1, 0}}, 70, NOTICE_CHECKPOINT), 1);
    assert_int_equal(run->splits[0], 30);
    assert_int_equal(run->splits[1], 71);
    assert_int_equal(run->phase, RUN_PLAYING);
    play_free(play);
}

static void only_the_middle_of_a_gate_recharges_the_boost(void **state)
{
    (void)state;
    for (int clean = 0; clean <= 1; clean++) {
        Play *play = trial("slalom", clean ? "boost_time = 0.2\nboost_cooldown = 9\n[course]\n"
                                             "gate = 90 -99 90 99\ngate = 9e3 0 9e3 9"
                                           : "boost_time = 0.2\nboost_cooldown = 9\n[course]\n"
                                             "gate = 90 -20 90 180\ngate = 9e3 0 9e3 9");
        assert_int_equal(hold(play, BOOST_RIGHT, 30, NOTICE_CHECKPOINT), 1);
        assert_int_equal(hold(play, BOOST_RIGHT, 1, NOTICE_BOOST), clean);
        play_free(play);
    }
}

static void a_pad_needs_rest_and_not_a_visit(void **state)
{
    (void)state;
    Play *play = trial("docking", "[course]\npad = 500 0 300");
    assert_int_equal(hold(play, RIGHT, 70, NOTICE_CHECKPOINT), 0);
    assert_int_equal(hold(play, HANDS_OFF, 23, NOTICE_CHECKPOINT), 0);
    assert_int_equal(hold(play, HANDS_OFF, 1, NOTICE_FINISH), 1);
    play_free(play);

    play = trial("docking", "[obstacles]\ncurrent = 0 0 500 60 0\n[course]\npad = 0 0 300");
    assert_int_equal(hold(play, HANDS_OFF, 100, NOTICE_CHECKPOINT), 0);
    play_free(play);
}

static void a_hard_knock_stalls_the_freighter(void **state)
{
    (void)state;
    Play *play = trial("docking", "[obstacles]\ncircle = 160 0 50\n[course]\npad = 90 0 40");
    assert_int_equal(hold(play, RIGHT, 12, NOTICE_HURT), 1);
    assert_int_equal(hold(play, (LwInput){.stick = {-1, 0}}, 60, NOTICE_CHECKPOINT), 0);
    assert_near(world_player(play->world)->position.x, 92, 1);
    assert_int_equal(hold(play, HANDS_OFF, 60, NOTICE_CHECKPOINT), 1);
    play_free(play);
}

static void a_beacon_needs_a_touch_and_a_guard_throws_the_player_back(void **state)
{
    (void)state;
    Play *play = trial("thicket", "[body guard]\nlook = guard\nmass = 999\nposition = 400 0\n"
                                  "[course]\npad = 105 20 3\npad = 900 0 40");
    assert_int_equal(hold(play, RIGHT, 20, NOTICE_CHECKPOINT), 1);
    assert_int_equal(hold(play, RIGHT, 17, NOTICE_HURT), 1);
    assert_at_most(world_player(play->world)->velocity.x, -500);
    assert_int_equal(hold(play, BOOST_RIGHT, 40, NOTICE_BOOST), 0);
    play_free(play);
}

static const char FLOCK[] = "max_speed = 150\n[body sheep]\nlook = sheep\nposition = 300 0\n"
                            "mover = walker\nsteer = flee\ntarget = player\npanic_distance = 200\n"
                            "[body stray]\nlook = sheep\nposition = 0 900\n"
                            "[course]\npen = 800 0 100";

static void a_sheep_that_is_driven_into_the_pen_stays_there(void **state)
{
    (void)state;
    Play *play = trial("herding", FLOCK);
    assert_int_equal(hold(play, RIGHT, 290, NOTICE_CHECKPOINT), 1);
    assert_int_equal(hold(play, HANDS_OFF, 300, NOTICE_CHECKPOINT), 0);
    assert_at_most(lw_distance(play->world->bodies[1].position, lw_vec2(800, 0)), 100);
    assert_int_equal(play->world->state.run.phase, RUN_PLAYING);
    world_place(play->world, 2, lw_vec2(800, 60));
    assert_int_equal(hold(play, HANDS_OFF, 1, NOTICE_FINISH), 1);
    play_free(play);
}

static void a_bark_moves_a_sheep_that_the_dog_alone_does_not(void **state)
{
    (void)state;
    Play *play = trial("herding", FLOCK);
    play_ticks(play, 30);
    assert_near(play->world->bodies[1].position.x, 300, 0);
    hold(play, (LwInput){.boost = true}, 30, NOTICE_BOOST);
    assert_at_least(play->world->bodies[1].position.x, 325);
    assert_near(play->world->bodies[2].position.y, 900, 0);
    play_free(play);
}

static void a_sheep_leaves_a_corner(void **state)
{
    (void)state;
    Play *play = play_text("[scene]\nmode = herding\nsize = 900 900\n[body dog]\n"
                           "position = 800 800\n[body sheep]\nlook = sheep\nposition = 20 20\n"
                           "[course]\npen = 600 600 50");
    play_ticks(play, 400);
    assert_at_least(play->world->bodies[1].position.x, 90);
    assert_at_least(play->world->bodies[1].position.y, 90);
    play_free(play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_countdown_holds_everything_at_any_tick_rate),
        cmocka_unit_test(a_time_equal_to_a_threshold_earns_its_medal),
        cmocka_unit_test(the_autopilot_marks_a_run_as_assisted),
        cmocka_unit_test(gates_count_only_in_order_and_between_their_posts),
        cmocka_unit_test(only_the_middle_of_a_gate_recharges_the_boost),
        cmocka_unit_test(a_pad_needs_rest_and_not_a_visit),
        cmocka_unit_test(a_hard_knock_stalls_the_freighter),
        cmocka_unit_test(a_beacon_needs_a_touch_and_a_guard_throws_the_player_back),
        cmocka_unit_test(a_sheep_that_is_driven_into_the_pen_stays_there),
        cmocka_unit_test(a_bark_moves_a_sheep_that_the_dog_alone_does_not),
        cmocka_unit_test(a_sheep_leaves_a_corner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
