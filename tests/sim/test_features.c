/* Triggers, currents, bumpers and layers in a running world, for every mover. */
#include "support/watch.h"

/* Runs the scene, and returns the player's notices as letters: Enter, Leave, Bump. */
static const char *notices_over(Play *play, int ticks)
{
    static char letters[64];
    int count = 0;
    for (int tick = 0; tick < ticks; tick++) {
        play_ticks(play, 1);
        for (int i = 0; i < play->world->notice_count && count < COUNT(letters) - 1; i++) {
            NoticeKind kind = play->world->notices[i].kind;
            if (kind == NOTICE_TRIGGER_ENTER || kind == NOTICE_TRIGGER_LEAVE) {
                letters[count++] = kind == NOTICE_TRIGGER_ENTER ? 'E' : 'L';
            } else if (kind == NOTICE_BUMP) {
                letters[count++] = 'B';
            }
        }
    }
    letters[count] = 0;
    return letters;
}

static void check_notices(const char *scene, int ticks, const char *expected)
{
    for (int i = 0; i < COUNT(MOVERS); i++) {
        Play *play = play_text("[body a]\nmover = %s\n%s", MOVERS[i], scene);
        assert_string_equal(notices_over(play, ticks), expected);
        play_free(play);
    }
}

static void a_trigger_reports_entering_and_leaving_once_each(void **state)
{
    (void)state;
    check_notices("[obstacles]\ntrigger = 200 0 50\n[input]\n0 = move 1 0", 300, "EL");
    check_notices("solid = off\n[obstacles]\ntrigger = 200 0 50\n[input]\n0 = move 1 0", 300, "EL");
    check_notices("[obstacles]\ntrigger = 0 0 50", 60, "E");
    check_notices("[obstacles]\ntrigger = 200 0 5\n[input]\n5 = force 60000 0", 10, "EL");
}

static void a_mask_hides_triggers_currents_and_bumpers(void **state)
{
    (void)state;
    check_notices(
        "mask = 1\n[obstacles]\ntrigger = 100 0 50 layer 2\nbumper = 200 0 50 900 layer 2\n"
        "current = 0 0 80 -5000 0 layer 2\ntrigger = 400 0 9\n[input]\n0 = move 1 0",
        400, "EL");
}

static void currents_add_up_and_stop_at_their_edge(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(MOVERS); i++) {
        Play *play = play_text("[body a]\nmover = %s\nradius = 20\n[obstacles]\n"
                               "current = 0 0 200 90 30\ncurrent = 0 0 200 30 -30",
                               MOVERS[i]);
        play_ticks(play, 60);
        assert_vec2_near(place_of(play, 0), 120, 0, 0.01);
        assert_true(speed_of(play, 0) == 0);
        play_ticks(play, 600);
        assert_between(place_of(play, 0).x, 219.9, 222.1);
        play_free(play);
    }
}

static void a_bumper_kicks_once_at_its_own_speed(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        Play *play = play_text("[body a]\n%s\n[obstacles]\nbumper = 200 0 50 900\n"
                               "[input]\n0 = move 1 0",
                               TUNINGS[i]);
        while (play->world->state.tick < 600 && strlen(notices_over(play, 1)) == 0) {
        }
        assert_vec2_near(world_player(play->world)->velocity, -900, 0, 0.01);
        apply(play, EVENT_MOVE, lw_vec2(-0.1f, 0));
        assert_string_equal(notices_over(play, 10), "");
        play_free(play);
    }
}

static void a_bumper_notices_a_fast_graze_and_not_a_near_miss(void **state)
{
    (void)state;
    check_notices("radius = 20\nvelocity = 6000 0\n[obstacles]\nbumper = 40 68 50 900", 10, "B");
    check_notices("radius = 20\nvelocity = 6000 0\n[obstacles]\nbumper = 40 72 50 900", 10, "");
}

static void two_bodies_meet_only_if_each_accepts_the_other(void **state)
{
    (void)state;
    const char *const masks[] = {"1 2", "2"};
    for (int i = 0; i < COUNT(masks); i++) {
        Play *play = play_text("[body a]\n[body b]\nposition = 200 0\nlayer = 2\nmask = %s\n"
                               "[input]\n0 = move 1 0",
                               masks[i]);
        assert_int_equal(track_for(play, 1, 60).travelled > 0, i == 0);
        play_free(play);
    }
}

static void every_mover_gets_round_a_rock_met_barely_off_centre(void **state)
{
    (void)state;
    for (LwMover mover = LW_SHIP; mover < LW_MOVER_END; mover++) {
        Play *play = play_text("[body a]\nmover = %s\nposition = 0 0.2\n[obstacles]\ncircle = 200 "
                               "0 50\n[input]\n0 = move 1 0",
                               mover_name(mover));
        play_ticks(play, 900);
        assert_at_least(play->world->bodies[0].position.x, 300);
        play_free(play);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trigger_reports_entering_and_leaving_once_each),
        cmocka_unit_test(a_mask_hides_triggers_currents_and_bumpers),
        cmocka_unit_test(currents_add_up_and_stop_at_their_edge),
        cmocka_unit_test(a_bumper_kicks_once_at_its_own_speed),
        cmocka_unit_test(a_bumper_notices_a_fast_graze_and_not_a_near_miss),
        cmocka_unit_test(two_bodies_meet_only_if_each_accepts_the_other),
        cmocka_unit_test(every_mover_gets_round_a_rock_met_barely_off_centre),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
