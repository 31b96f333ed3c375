/* The rules of Graze, in a scene whose hunters have no minds and stay where a test puts them. */
#include "sim/modes/graze.h"
#include "support/contest.h"

enum {
    SEEKER = 1, /* and the next two */
    HEAVY = 4,
    PRIZE = 5
};

/* The player starts at 0 0 and goes at once at 10 px a tick, or 25 with a boost. */
static Play *arena(const char *obstacles)
{
    Play *play = play_text("[scene]\nmode = graze\n"
                           "[body player]\ndrag = 1\nradius = 10\nboost_time = 0.2\nmask = 1\n"
                           "[body seeker]\nlook = seeker\ncount = 3\nlayer = 2\n"
                           "[body heavy]\nlook = heavy\nlayer = 2\nboost_speed = 900\n"
                           "[body prize]\nlook = prize\nlayer = 2\n"
                           "[course]\ngate = 190 -50 190 50\nbronze = 100\n[obstacles]\n%s",
                           obstacles);
    play_ticks(play, COUNTDOWN_TICKS);
    return play;
}

static void bring(Play *play, int body, float x, float y)
{
    world_place(play->world, body, lw_vec2(x, y));
    graze_of(play->world)->hunters[body].stage = HUNTER_HUNTING;
    graze_of(play->world)->hunters[body].ticks = body == PRIZE ? 60 : 0;
}

static void a_graze_needs_speed_nearness_and_a_fresh_rock(void **state)
{
    (void)state;
    Play *play = arena("circle = 200 95 50\ncircle = 200 -105 50");
    assert_int_equal(hold(play, RIGHT, 40, NOTICE_GRAZE), 1);
    assert_int_equal(play->world->state.run.score, 10);
    assert_int_equal(graze_of(play->world)->charge, BOOST_COST + 1);
    assert_int_equal(hold(play, (LwInput){.stick = {-1, 0}}, 40, NOTICE_GRAZE), 0);
    hold(play, HANDS_OFF, 300, NOTICE_GRAZE);
    assert_int_equal(hold(play, (LwInput){.stick = {0.5f, 0}}, 80, NOTICE_GRAZE), 0);
    assert_int_equal(hold(play, (LwInput){.stick = {-1, 0}}, 40, NOTICE_GRAZE), 1);
    play_free(play);
}

static void a_combo_multiplies_and_ebbs_a_step_at_a_time(void **state)
{
    (void)state;
    Play *play = arena("circle = 100 80 50");
    Graze *graze = graze_of(play->world);
    graze->combo = 2 * COMBO_STEP - 1;
    graze->combo_ticks = 60;
    hold(play, RIGHT, 15, NOTICE_GRAZE);
    assert_int_equal(play->world->state.run.score, 30);
    assert_int_equal(hold(play, HANDS_OFF, 150, NOTICE_COMBO_LOST), 1);
    assert_int_equal(graze_multiplier(graze), 2);
    graze->combo = 1000;
    assert_int_equal(graze_multiplier(graze), TOP_MULTIPLIER);
    play_free(play);
}

static void a_crash_breaks_the_combo_and_a_glancing_touch_does_not(void **state)
{
    (void)state;
    for (int head_on = 0; head_on <= 1; head_on++) {
        Play *play = arena(head_on ? "circle = 200 5 50" : "circle = 200 56 50");
        graze_of(play->world)->combo = 20;
        graze_of(play->world)->combo_ticks = 100;
        assert_int_equal(hold(play, RIGHT, 60, NOTICE_COMBO_LOST), head_on);
        assert_int_equal(graze_of(play->world)->combo, head_on ? 0 : 21);
        play_free(play);
    }
}

static void a_boost_costs_charge_once(void **state)
{
    (void)state;
    Play *play = arena("");
    graze_of(play->world)->charge = 2 * BOOST_COST + 2;
    assert_int_equal(hold(play, BOOST_RIGHT, 3, NOTICE_BOOST), 1);
    assert_int_equal(hold(play, BOOST_RIGHT, 20, NOTICE_BOOST), 0);
    assert_int_equal(hold(play, BOOST_RIGHT, 20, NOTICE_BOOST), 1);
    assert_int_equal(hold(play, BOOST_RIGHT, 20, NOTICE_BOOST), 0);
    assert_int_equal(graze_of(play->world)->charge, 2);
    play_free(play);
}

static void a_boost_through_a_gate_destroys_the_near_and_throws_the_far(void **state)
{
    (void)state;
    Play *play = arena("");
    bring(play, SEEKER, 190, 300);
    bring(play, SEEKER + 1, 190, -200);
    bring(play, SEEKER + 2, 190, 450);
    assert_int_equal(hold(play, RIGHT, 30, NOTICE_BLAST), 0);
    const LwInput back = {.stick = {-1, 0}, .boost = true};
    assert_int_equal(hold(play, back, 12, NOTICE_KILL), 2);
    assert_int_equal(play->world->state.run.score, 20 + 25);
    assert_true(play->world->bodies[SEEKER].absent);
    assert_at_least(play->world->bodies[SEEKER + 2].position.y, 500);

    graze_of(play->world)->charge = BOOST_COST;
    assert_int_equal(hold(play, BOOST_RIGHT, 12, NOTICE_BLAST), 0);
    assert_at_least(world_player(play->world)->position.x, 200);
    play_free(play);
}

static void the_bonus_of_a_great_blast_is_capped_and_announced_as_one_sum(void **state)
{
    (void)state;
    Play *play = play_text("[scene]\nmode = graze\n[body player]\ndrag = 1\nmask = 1\n"
                           "[body swarm]\nlook = swarm\ncount = 200\nlayer = 2\nmask = 1\n"
                           "[course]\ngate = 10 -50 10 50");
    play_ticks(play, COUNTDOWN_TICKS);
    for (int i = 1; i <= 200; i++) {
        bring(play, i, (float)i, 100);
    }
    assert_int_equal(hold(play, BOOST_RIGHT, 1, NOTICE_BLAST), 1);
    const int expected = 200 * 10 + (0 + 5 + 10 + 15 + 20 + 25 + 30 + 35) + 192 * 40;
    float announced = 0;
    for (int i = 0; i < play->world->notice_count; i++) {
        const Notice *notice = &play->world->notices[i];
        announced += notice->kind == NOTICE_KILL ? notice->amount : 0;
    }
    assert_int_equal(play->world->state.run.score, expected);
    assert_near(announced, expected, 0);
    play_free(play);
}

static void a_hunter_costs_one_life_unless_the_player_is_boosting(void **state)
{
    (void)state;
    Play *play = arena("");
    bring(play, SEEKER, 100, 0);
    assert_int_equal(hold(play, BOOST_RIGHT, 40, NOTICE_HURT), 0);
    assert_int_equal(graze_of(play->world)->lives, 3);

    int score = play->world->state.run.score;
    bring(play, SEEKER, 700, 0);
    bring(play, SEEKER + 1, 1200, 0);
    assert_int_equal(hold(play, RIGHT, 75, NOTICE_HURT), 1);
    assert_int_equal(graze_of(play->world)->lives, 2);
    assert_int_equal(play->world->state.run.score, score);
    play_free(play);
}

static void the_last_life_ends_the_run_and_keeps_an_earned_medal(void **state)
{
    (void)state;
    for (int score = 99; score <= 100; score++) {
        Play *play = arena("");
        graze_of(play->world)->lives = 1;
        play->world->state.run.score = score;
        bring(play, SEEKER, 0, 0);
        assert_int_equal(hold(play, HANDS_OFF, 9, NOTICE_FINISH), 1);
        assert_int_equal(play->world->state.run.phase, score == 100 ? RUN_FINISHED : RUN_FAILED);
        assert_int_equal(play->world->state.run.medal, score == 100 ? MEDAL_BRONZE : MEDAL_NONE);
        play_free(play);
    }
}

static void lasting_ninety_seconds_adds_a_tenth_for_each_life(void **state)
{
    (void)state;
    Play *play = arena("");
    play->world->state.run.score = 1000;
    play->world->state.run.ticks = 90 * 60 - 2;
    assert_int_equal(hold(play, HANDS_OFF, 1, NOTICE_FINISH), 0);
    assert_int_equal(hold(play, HANDS_OFF, 1, NOTICE_FINISH), 1);
    assert_int_equal(play->world->state.run.score, 1300);
    play_free(play);
}

static void a_hunter_is_announced_and_never_appears_on_the_player(void **state)
{
    (void)state;
    Play *play = arena("");
    assert_int_equal(hold(play, HANDS_OFF, 120, NOTICE_WARNING), 1);
    LwVec2 point = graze_of(play->world)->hunters[SEEKER].point;
    assert_at_least(lw_length(point), 500);
    world_place(play->world, 0, point);
    play_ticks(play, 200);
    assert_true(play->world->bodies[SEEKER].absent);
    world_place(play->world, 0, lw_vec2(0, 0));
    play_ticks(play, 1);
    assert_false(play->world->bodies[SEEKER].absent);
    play_free(play);
}

static void braking_makes_a_heavy_miss_and_wreck_itself(void **state)
{
    (void)state;
    for (int brakes = 0; brakes <= 1; brakes++) {
        Play *play = arena("circle = 430 -150 110");
        const LwInput cruise = {.stick = {0.5f, 0}};
        bring(play, HEAVY, 300, 300);
        while (graze_of(play->world)->hunters[HEAVY].stage != HUNTER_LOCKED) {
            hold(play, cruise, 1, NOTICE_HURT);
        }
        hold(play, brakes ? (LwInput){.brake = 1} : cruise, 60, NOTICE_HURT);
        assert_int_equal(graze_of(play->world)->lives, brakes ? 3 : 2);
        assert_int_equal(play->world->state.run.score >= 100, brakes);
        play_free(play);
    }
}

static void the_prize_fills_the_charge_or_leaves(void **state)
{
    (void)state;
    Play *play = arena("");
    bring(play, PRIZE, 100, 0);
    assert_int_equal(hold(play, RIGHT, 20, NOTICE_PRIZE), 1);
    assert_int_equal(graze_of(play->world)->charge, FULL_CHARGE);
    assert_int_equal(play->world->state.run.score, 150);
    bring(play, PRIZE, 0, 500);
    assert_int_equal(hold(play, HANDS_OFF, 60, NOTICE_PRIZE), 0);
    assert_true(play->world->bodies[PRIZE].absent);
    play_free(play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_graze_needs_speed_nearness_and_a_fresh_rock),
        cmocka_unit_test(a_combo_multiplies_and_ebbs_a_step_at_a_time),
        cmocka_unit_test(a_crash_breaks_the_combo_and_a_glancing_touch_does_not),
        cmocka_unit_test(a_boost_costs_charge_once),
        cmocka_unit_test(a_boost_through_a_gate_destroys_the_near_and_throws_the_far),
        cmocka_unit_test(the_bonus_of_a_great_blast_is_capped_and_announced_as_one_sum),
        cmocka_unit_test(a_hunter_costs_one_life_unless_the_player_is_boosting),
        cmocka_unit_test(the_last_life_ends_the_run_and_keeps_an_earned_medal),
        cmocka_unit_test(lasting_ninety_seconds_adds_a_tenth_for_each_life),
        cmocka_unit_test(a_hunter_is_announced_and_never_appears_on_the_player),
        cmocka_unit_test(braking_makes_a_heavy_miss_and_wreck_itself),
        cmocka_unit_test(the_prize_fills_the_charge_or_leaves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
