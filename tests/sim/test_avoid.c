/* Avoid gets a body past rocks, walls and other bodies. */
#include "support/watch.h"

static const char *const CHAINS[] = {"seek, avoid", "arrive, avoid", "avoid, seek 50"};

enum {
    MOST_TRAVELLERS = 12,
    PATIENCE = 60 * 40 /* ticks */
};

/* Runs until each body has been within 10 px of its target. Returns their ticks in contact on
 * the way. */
static int travel(Play *play, const char *tuning, const char *chain)
{
    const int count = play->scene.group_count;
    bool arrived[MOST_TRAVELLERS] = {0};
    int waiting = count;
    int touches = 0;
    for (int tick = 0; tick < PATIENCE && waiting > 0; tick++) {
        play_ticks(play, 1);
        for (int i = 0; i < count; i++) {
            LwVec2 target = play->scene.groups[i].target.point;
            if (!arrived[i]) {
                touches += play->world->bodies[i].report->contact_count > 0;
                arrived[i] =
                    lw_segment_distance(play->world->previous[i], place_of(play, i), target) < 10;
                waiting -= arrived[i];
            }
        }
    }
    require(waiting == 0, "%s\nwith %s: %d never got there", tuning, chain, waiting);
    play_free(play);
    return touches;
}

static void check_each_untouched(Play *(*make)(const char *tuning, const char *chain))
{
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        for (int chain = 0; chain < COUNT(CHAINS); chain++) {
            int touches = travel(make(TUNINGS[i], CHAINS[chain]), TUNINGS[i], CHAINS[chain]);
            require(touches == 0, "%s\nwith %s: %d ticks in contact", TUNINGS[i], CHAINS[chain],
                    touches);
        }
    }
}

static Play *rock_ahead(const char *tuning, const char *chain)
{
    return play_text("[body a]\n%s\nsteer = %s\ntarget = 1000 0\n[obstacles]\ncircle = 500 0 80",
                     tuning, chain);
}

static Play *rock_close_ahead(const char *tuning, const char *chain)
{
    return play_text("[body a]\n%s\nsteer = %s\ntarget = 500 0\n[obstacles]\ncircle = 150 0 120",
                     tuning, chain);
}

static Play *row_of_rocks(const char *tuning, const char *chain)
{
    return play_text("[body a]\n%s\nsteer = %s\ntarget = 1000 0\n[obstacles]\ncircle = 500 0 50\n"
                     "circle = 500 90 50\ncircle = 500 -90 50\ncircle = 500 180 50",
                     tuning, chain);
}

static Play *rock_against_a_wall(const char *tuning, const char *chain)
{
    return play_text("[scene]\nsize = 1400 600\n[body a]\n%s\nposition = 100 540\nsteer = %s\n"
                     "target = 1100 540\n[obstacles]\ncircle = 600 510 80",
                     tuning, chain);
}

static Play *rock_behind_the_target(const char *tuning, const char *chain)
{
    return play_text("[body a]\n%s\nsteer = %s\ntarget = 600 0\n[obstacles]\ncircle = 740 0 100",
                     tuning, chain);
}

static Play *swap(const char *tuning, const char *chain)
{
    return play_text("[body a]\n%s\nsteer = %s\ntarget = 600 0\n"
                     "[body b]\n%s\nposition = 600 0\nsteer = %s\ntarget = 0 0\n",
                     tuning, chain, tuning, chain);
}

static Play *swap_in_a_corridor(const char *tuning, const char *chain)
{
    return play_text("[scene]\nsize = 1400 64\n"
                     "[body a]\n%s\nradius = 10\nposition = 400 32\nsteer = %s\ntarget = 1000 32\n"
                     "[body b]\n%s\nradius = 10\nposition = 1000 32\nsteer = %s\ntarget = 400 32\n",
                     tuning, chain, tuning, chain);
}

static Play *circle(const char *tuning, const char *chain, float radius)
{
    char text[4096];
    int length = 0;
    for (int i = 0; i < MOST_TRAVELLERS; i++) {
        LwVec2 start = lw_scale(lw_direction(2 * LW_PI * (float)i / MOST_TRAVELLERS), radius);
        length += snprintf(text + length, sizeof text - length,
                           "[body b%d]\n%s\nposition = %.3f %.3f\nsteer = %s\ntarget = %.3f %.3f\n",
                           i, tuning, start.x, start.y, chain, -start.x, -start.y);
    }
    return play_text("%s", text);
}

static void passes_a_rock_dead_ahead(void **state)
{
    (void)state;
    check_each_untouched(rock_ahead);
    check_each_untouched(rock_close_ahead);
}

static void passes_to_the_right_when_met_dead_on(void **state)
{
    (void)state;
    Play *play = rock_ahead("mover = walker", "seek, avoid");
    play_ticks(play, 160);
    assert_at_least(place_of(play, 0).y, 80);
    play_free(play);
}

static void goes_round_a_row_of_rocks(void **state)
{
    (void)state;
    check_each_untouched(row_of_rocks);
}

static void takes_the_open_side_of_a_rock_by_a_wall(void **state)
{
    (void)state;
    check_each_untouched(rock_against_a_wall);
}

static void is_not_put_off_by_a_rock_behind_its_target(void **state)
{
    (void)state;
    check_each_untouched(rock_behind_the_target);
}

static void two_swap_places(void **state)
{
    (void)state;
    check_each_untouched(swap);
    check_each_untouched(swap_in_a_corridor);
}

static void twelve_cross_a_circle(void **state)
{
    (void)state;
    const float radii[] = {200, 300, 500};
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        for (int chain = 0; chain < 2; chain++) {
            for (int size = 0; size < COUNT(radii); size++) {
                Play *play = circle(TUNINGS[i], CHAINS[chain], radii[size]);
                int touches = travel(play, TUNINGS[i], CHAINS[chain]);
                require(touches == 0, "%s\nwith %s: %d ticks in contact", TUNINGS[i], CHAINS[chain],
                        touches);
            }
        }
    }
}

static void stops_short_of_a_wall(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        Play *play = play_text("[scene]\nsize = 1200 600\n[body a]\n%s\nposition = 200 300\n"
                               "steer = flee, avoid\ntarget = 0 280",
                               TUNINGS[i]);
        Track track = track_for(play, 0, 1200);
        require(track.touches == 0, "%s\ntouched a wall", TUNINGS[i]);
        assert_at_least(track.position.x, 1150);
        play_free(play);
    }
}

static void crosses_fields_of_rocks(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 20; seed++) {
        LwRandom random = lw_random_seeded(seed, 0);
        char rocks[2048];
        int length = 0;
        for (int i = 0; i < 25; i++) {
            int column = i / 5;
            int row = i % 5 - 2;
            LwVec2 centre = lw_vec2(300 + 240 * (float)column, 240 * (float)row);
            centre = lw_add(centre, lw_random_in_disc(&random, 70));
            length += snprintf(rocks + length, sizeof rocks - length, "circle = %g %g %g\n",
                               centre.x, centre.y, lw_random_between(&random, 20, 70));
        }
        for (int i = 0; i < COUNT(TUNINGS); i++) {
            const char *chain = CHAINS[seed % 2];
            Play *play = play_text("[body a]\n%s\nsteer = %s\ntarget = 1600 0\n[obstacles]\n%s",
                                   TUNINGS[i], chain, rocks);
            int touches = travel(play, TUNINGS[i], chain);
            require(touches == 0, "%s\nin field %u: %d ticks in contact", TUNINGS[i], seed,
                    touches);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(passes_a_rock_dead_ahead),
        cmocka_unit_test(passes_to_the_right_when_met_dead_on),
        cmocka_unit_test(goes_round_a_row_of_rocks),
        cmocka_unit_test(takes_the_open_side_of_a_rock_by_a_wall),
        cmocka_unit_test(is_not_put_off_by_a_rock_behind_its_target),
        cmocka_unit_test(two_swap_places),
        cmocka_unit_test(twelve_cross_a_circle),
        cmocka_unit_test(stops_short_of_a_wall),
        cmocka_unit_test(crosses_fields_of_rocks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
