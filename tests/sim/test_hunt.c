/* `steer = hunt` in a scene. */
#include "support/watch.h"

/* A door of 40 px, and a gap of 200 px far down the wall. */
static const char LEVEL[] = "[obstacles]\nwall = 500 0 500 80 0\nwall = 500 120 500 800 0\n";

static void each_size_takes_the_way_that_it_fits(void **state)
{
    (void)state;
    Play *play =
        play_text("[scene]\nsize = 1000 1000\n[body hero]\nposition = 800 100\nmass = 1000\n"
                  "[body small]\nposition = 200 100\nradius = 15\nsteer = hunt\ntarget = hero\n"
                  "[body large]\nposition = 200 200\nradius = 25\nsteer = hunt\ntarget = hero\n%s",
                  LEVEL);
    float lowest[3] = {0};
    for (int tick = 0; tick < 900; tick++) {
        play_ticks(play, 1);
        for (int i = 1; i < 3; i++) {
            lowest[i] = fmaxf(lowest[i], place_of(play, i).y);
        }
    }
    assert_at_most(lowest[1], 200);
    assert_at_least(lowest[2], 825);
    assert_at_most(lw_distance(place_of(play, 1), place_of(play, 0)), 80);
    assert_at_most(lw_distance(place_of(play, 2), place_of(play, 0)), 80);
    play_free(play);
}

static void groups_of_one_size_share_a_field_and_a_door(void **state)
{
    (void)state;
    const char *group = "count = 40\nradius = 15\nsteer = hunt\ntarget = hero\n";
    Play *play =
        play_text("[scene]\nsize = 1000 700\n[body hero]\nposition = 850 500\nmass = 1000\n"
                  "[body a]\nposition = 250 160\n%s[body b]\nposition = 250 500\n%s%s",
                  group, group, LEVEL);
    play_ticks(play, 40 * 60);
    const LwCrowd *crowd = play->world->crowd;
    const LwBody *bodies = play->world->bodies;
    assert_non_null(lw_crowd_flow(crowd, 1, &bodies[1]));
    assert_ptr_equal(lw_crowd_flow(crowd, 1, &bodies[1]), lw_crowd_flow(crowd, 41, &bodies[41]));
    assert_null(lw_crowd_flow(crowd, 0, &bodies[0]));
    for (int i = 1; i <= 80; i++) {
        assert_at_least(place_of(play, i).x, 500);
    }
    play_free(play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_size_takes_the_way_that_it_fits),
        cmocka_unit_test(groups_of_one_size_share_a_field_and_a_door),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
