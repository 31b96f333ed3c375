/* What the bots can and cannot earn. */
#include "bots/bot.h"
#include "support/courses.h"

enum {
    SEEDS = 3
};

static void a_novice_earns_a_medal_on_the_first_chapter_at_once(void **state)
{
    (void)state;
    for (int i = 0; i < SEEDS * COURSES_IN_A_CHAPTER; i++) {
        Play *play = play_course(i / SEEDS);
        trial_bot_play(play->timeline, NOVICE, 1 + i % SEEDS);
        require(play->world->state.run.medal >= MEDAL_BRONZE, "no medal on %s", play->scene.name);
        play_free(play);
    }
}

static void an_expert_that_never_shifts_misses_gold_in_every_gear(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(SHIFTING_COURSES); i++) {
        for (int gear = 0; gear < 3; gear++) {
            Play *play = play_course(SHIFTING_COURSES[i]);
            assert_int_equal(play->scene.gear_count, 3);
            bot_play_in_gear(play->timeline, EXPERT, 1, gear);
            require(play->world->state.run.medal < MEDAL_GOLD, "gold on %s in gear %d",
                    play->scene.name, gear);
            play_free(play);
        }
    }
}

static void each_daily_course_of_a_year_can_be_finished_for_a_medal(void **state)
{
    (void)state;
    const Ability *casual = &ABILITIES[1];
    const Day first = FIRST_DAY_OF_1970 + 20819; /* 2027-01-01 */
    for (Day day = first; day < first + 365; day++) {
        Medal medal = MEDAL_NONE;
        for (int seed = 1; seed <= SEEDS && medal == MEDAL_NONE; seed++) {
            Play *play = allocate(1, sizeof *play);
            play->scene = daily_scene(day);
            trial_bot_play(play_start(play, (TimelineOptions){0})->timeline, casual, seed);
            medal = play->world->state.run.medal;
            play_free(play);
        }
        require(medal > MEDAL_NONE, "no medal on %s", day_text(day).text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_novice_earns_a_medal_on_the_first_chapter_at_once),
        cmocka_unit_test(an_expert_that_never_shifts_misses_gold_in_every_gear),
        cmocka_unit_test(each_daily_course_of_a_year_can_be_finished_for_a_medal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
