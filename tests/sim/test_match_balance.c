/* Over many matches between bots, sumo is even, and skill and gears matter. */
#include "support/matches.h"

enum {
    SHIFTS = -2, /* in place of a gear */
    STANDS_STILL = -3
};

/* The first seat is played through events alone, by a bot that is held in one gear. */
static int winner_of(Play *play, int gear)
{
    World *world = play->world;
    Bot bot = {.gear = NO_GEAR, .random = lw_random_seeded(play->scene.seed, 9)};
    while (!run_is_over(&world->state.run)) {
        if (gear >= 0) {
            timeline_hold(play->timeline, 0, bot_play(&bot, world, 0, play->scene.seating.bots[1]));
            timeline_act(play->timeline,
                         (Event){.kind = EVENT_SHIFT, .amount = play->scene.gears[gear]});
        }
        timeline_step(play->timeline);
        assert_at_most(seconds_in(world, sumo_of(world)->clock), 45);
    }
    const int winner = world->state.run.winner;
    assert_int_equal(world->state.players[winner].score, ROUNDS_TO_WIN);
    play_free(play);
    return winner;
}

static int wins_of_first(Skill first, Skill second, int gear, int matches)
{
    int wins = 0;
    for (int seed = 1; seed <= matches; seed++) {
        wins += winner_of(bout(seed, bots(2, first, second)), gear) == 0;
    }
    print_message("skill %d in gear %d wins %d of %d against skill %d\n", first, gear, wins,
                  matches, second);
    return wins;
}

static void no_seat_wins_much_more_than_its_share(void **state)
{
    (void)state;
    const int matches = 200;
    for (int count = 2; count <= MOST_PLAYERS; count++) {
        int wins[MOST_PLAYERS] = {0};
        for (int seed = 1; seed <= matches; seed++) {
            wins[winner_of(bout(seed, bots(count, SKILL_NORMAL, SKILL_NORMAL)), SHIFTS)]++;
        }
        print_message("%d seats win %d %d %d %d\n", count, wins[0], wins[1], wins[2], wins[3]);
        for (int seat = 0; seat < count; seat++) {
            assert_at_most(wins[seat], matches * (1.0 / count + 0.09));
        }
    }
}

static void each_strength_beats_the_one_below_and_standing_still_loses(void **state)
{
    (void)state;
    assert_at_least(wins_of_first(SKILL_HARD, SKILL_NORMAL, SHIFTS, 100), 65);
    assert_at_least(wins_of_first(SKILL_NORMAL, SKILL_EASY, SHIFTS, 100), 65);
    assert_at_most(wins_of_first(SKILL_NONE, SKILL_EASY, STANDS_STILL, 50), 5);
}

static void a_bot_that_shifts_beats_itself_in_any_one_gear(void **state)
{
    (void)state;
    for (int gear = 0; gear < 3; gear++) {
        assert_at_most(wins_of_first(SKILL_NONE, SKILL_NORMAL, gear, 100), 35);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_seat_wins_much_more_than_its_share),
        cmocka_unit_test(each_strength_beats_the_one_below_and_standing_still_loses),
        cmocka_unit_test(a_bot_that_shifts_beats_itself_in_any_one_gear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
