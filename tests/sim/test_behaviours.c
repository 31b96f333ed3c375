/* What each behaviour achieves, on every mover. Arrive and avoid have programs of their own. */
#include "support/watch.h"

/* A body that glides for ever at the velocity it is given, and passes through others. */
#define DRIFTER "[body mark]\nmover = ship\ndrag = 0\nlayer = 2\nmask = 2\n"

static float top_speed(const char *tuning)
{
    Play *play = play_text("[body a]\n%s", tuning);
    float top = lw_body_top_speed(world_player(play->world));
    play_free(play);
    return top;
}

static void seek_reaches_top_speed_and_overshoots(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        float top = top_speed(TUNINGS[i]);
        Play *play = play_text("[body a]\n%s\nsteer = seek\ntarget = %g 0", TUNINGS[i], 6.01 * top);
        play_ticks(play, 300);
        Track cruise = track_for(play, 0, 30);
        assert_near(cruise.travelled, top / 2, top / 200);
        float furthest = 0;
        for (int tick = 0; tick < 200; tick++) {
            play_ticks(play, 1);
            furthest = fmaxf(furthest, place_of(play, 0).x);
        }
        assert_at_least(furthest, 6.01 * top + 1);
        play_free(play);
    }
}

static void flee_runs_until_it_is_safe(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        Play *play = play_text("[body a]\n%s\nposition = 30 40\nsteer = flee\ntarget = 0 0\n"
                               "panic_distance = 300",
                               TUNINGS[i]);
        play_ticks(play, 1200);
        LwVec2 end = place_of(play, 0);
        assert_at_least(lw_length(end), 300);
        assert_vec2_near(lw_unit(end), 0.6, 0.8, 0.001);
        assert_true(speed_of(play, 0) == 0);
        play_free(play);
    }
}

static int ticks_to_catch(const char *tuning, const char *chain)
{
    float top = top_speed(tuning);
    Play *play = play_text(DRIFTER "position = %g %g\nvelocity = 0 %g\n"
                                   "[body a]\n%s\nsteer = %s\ntarget = mark",
                           4 * top, -top, 0.7 * top, tuning, chain);
    int ticks = 0;
    for (; ticks < 3000 && gap_between(play, 0, 1) > 0; ticks++) {
        play_ticks(play, 1);
    }
    play_free(play);
    return ticks;
}

static void pursue_catches_a_crossing_target_sooner_than_seek(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        assert_at_most(ticks_to_catch(TUNINGS[i], "pursue"),
                       0.9 * ticks_to_catch(TUNINGS[i], "seek"));
    }
}

static float closest_shave(const char *tuning, const char *chain)
{
    float top = top_speed(tuning);
    Play *play = play_text(DRIFTER "position = %g -5\nvelocity = %g 0\n"
                                   "[body a]\n%s\nsteer = %s\ntarget = mark",
                           -4 * top, 2.5 * top, tuning, chain);
    float closest = INFINITY;
    for (int tick = 0; tick < 600; tick++) {
        play_ticks(play, 1);
        closest = fminf(closest, gap_between(play, 0, 1));
    }
    play_free(play);
    return closest;
}

static void evade_steps_aside_from_a_threat_that_runs_flee_down(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        float evading = closest_shave(TUNINGS[i], "evade");
        require(evading > 0, "%s\nwas hit, by %g px", TUNINGS[i], -evading);
        assert_at_least(evading, closest_shave(TUNINGS[i], "flee") + 10);
    }
}

static void check_roaming(const char *tuning, const char *chain)
{
    enum {
        CELL = 400,
        TICKS = 60 * 240
    };
    Play *play = play_text("[scene]\nsize = 1600 1200\n[body a]\n%s\nposition = 50 50\n"
                           "heading = -135\nsteer = %s",
                           tuning, chain);
    Track track = track_begin(play, 0);
    unsigned cells = 0;
    int by_a_wall = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        play_ticks(play, 1);
        track_update(&track, play);
        cells |= 1u << ((int)track.position.y / CELL * 4 + (int)track.position.x / CELL);
        LwProbe probe = lw_body_probe(world_player(play->world));
        by_a_wall += lw_arena_clearance(play->world->arena, probe, 30) < 30;
    }
    float pace = track.travelled * 60 / TICKS / top_speed(tuning);
    require(cells == 0xFFF && by_a_wall < TICKS / 20 && pace > 0.6f && track.twitches < TICKS / 100,
            "%s\nwith %s: cells %x, %d ticks by a wall, pace %g, %d twitches", tuning, chain, cells,
            by_a_wall, pace, track.twitches);
    play_free(play);
}

static void wander_roams_smoothly_and_keeps_off_the_walls(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        check_roaming(TUNINGS[i], "wander");
        check_roaming(TUNINGS[i], "wander, avoid");
    }
}

static void a_wanderer_gets_out_of_a_wedge(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        Play *play = play_text("[body a]\n%s\nradius = 25\nposition = -50 0\nsteer = wander\n"
                               "[obstacles]\ncircle = 0 60 50\ncircle = 0 -60 50",
                               TUNINGS[i]);
        assert_at_least(track_for(play, 0, 600).travelled, 500);
        play_free(play);
    }
}

static void stay_home_tethers_a_wanderer(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        Play *play = play_text("[body a]\n%s\nsteer = wander, stay_home", TUNINGS[i]);
        Track track = track_begin(play, 0);
        for (int tick = 0; tick < 60 * 120; tick++) {
            play_ticks(play, 1);
            track_update(&track, play);
            assert_at_most(lw_length(track.position), 650);
        }
        assert_at_least(track.travelled, 0.5 * 120 * top_speed(TUNINGS[i]));
        play_free(play);
    }
}

static void a_patrol_passes_each_corner_in_turn(void **state)
{
    (void)state;
    const LwVec2 corners[] = {{0, 0}, {600, 0}, {600, 400}, {0, 400}};
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        Play *play = play_text("[body a]\n%s\nposition = -200 -100\nsteer = follow_path, avoid\n"
                               "path = 0 0, 600 0, 600 400, 0 400\nloop = on\n"
                               "[obstacles]\ncircle = 300 400 60",
                               TUNINGS[i]);
        Track track = track_begin(play, 0);
        int passed = 0;
        for (int tick = 0; tick < 60 * 60 && passed < 9; tick++) {
            play_ticks(play, 1);
            track_update(&track, play);
            passed += lw_distance(track.position, corners[passed % 4]) < 25;
        }
        require(passed == 9 && track.touches == 0 && track.travelled < 4500,
                "%s\npassed %d corners in %g px, with %d touches", TUNINGS[i], passed,
                track.travelled, track.touches);
        play_free(play);
    }
}

static void a_patrol_skips_corners_that_are_taken(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        Play *play = play_text("[body a]\n%s\nsteer = follow_path, avoid\n"
                               "path = 0 0, 600 0, 600 400, 0 400\n"
                               "[body loiterer]\nposition = 600 400\nradius = 80\nmass = 1000\n"
                               "[obstacles]\ncircle = 600 10 100",
                               TUNINGS[i]);
        play_ticks(play, 1800);
        assert_vec2_near(place_of(play, 0), 0, 400, 1);
        play_free(play);
    }
}

static void an_open_path_ends_at_rest(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(TUNINGS); i++) { /* with a repeated point and a reversal */
        Play *play = play_text("[body a]\n%s\nsteer = follow_path\n"
                               "path = 100 0, 300 0, 300 0, 100 0, 100 200",
                               TUNINGS[i]);
        assert_between(track_for(play, 0, 1500).travelled, 630, 750);
        assert_vec2_near(place_of(play, 0), 100, 200, 1);
        assert_true(speed_of(play, 0) == 0);
        play_free(play);
    }
}

static bool can_see(const Play *play, int from, int to)
{
    LwProbe eye = {place_of(play, from), 0, LW_ALL_LAYERS};
    LwVec2 line = lw_sub(place_of(play, to), eye.centre);
    return lw_arena_sweep(play->world->arena, eye, line).obstacle == LW_NOTHING;
}

static void a_hider_ends_out_of_sight(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        Play *play = play_text("[body me]\n[body a]\n%s\nposition = 200 0\nsteer = hide\n"
                               "target = me\n[obstacles]\ncircle = 400 0 70\n"
                               "[input]\n600 = goto 800 300",
                               TUNINGS[i]);
        for (int round = 0; round < 2; round++) {
            assert_int_equal(track_for(play, 1, 600).touches, 0);
            assert_false(can_see(play, 0, 1));
            assert_true(speed_of(play, 1) == 0);
        }
        play_free(play);
    }
}

static void a_hider_with_no_rock_runs(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        Play *play = play_text("[body a]\n%s\nsteer = hide\ntarget = -50 0", TUNINGS[i]);
        play_ticks(play, 180);
        assert_at_least(place_of(play, 0).x, 250);
        play_free(play);
    }
}

static void interpose_keeps_between_threat_and_ward(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        Play *play = play_text(DRIFTER "position = 600 -400\nvelocity = 0 60\n[body a]\n%s\n"
                                       "steer = interpose\ntarget = mark\nward = 0 200",
                               TUNINGS[i]);
        play_ticks(play, 900);
        LwVec2 middle = lw_lerp(place_of(play, 0), lw_vec2(0, 200), 0.5f);
        assert_at_most(lw_distance(place_of(play, 1), middle), 2);
        play_free(play);
    }
}

static void a_follower_settles_behind_a_moving_leader(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        Play *play = play_text(DRIFTER "velocity = 50 0\n[body a]\n%s\nposition = 300 0\n"
                                       "steer = follow_leader\ntarget = mark",
                               TUNINGS[i]);
        play_ticks(play, 900);
        assert_int_equal(track_for(play, 1, 300).twitches, 0);
        assert_near(gap_between(play, 0, 1), 50, 2);
        assert_near(place_of(play, 1).y, 0, 1);
        assert_at_most(place_of(play, 1).x, place_of(play, 0).x);
        play_free(play);
    }
}

/* The leader doubles back through the follower, stops facing it, and backs up to a wall. */
static void a_follower_keeps_out_from_under_the_players_feet(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        Play *play = play_text("[scene]\nsize = 6000 1000\n[body me]\n%s\nposition = 300 500\n"
                               "[body a]\n%s\nposition = 200 500\nsteer = follow_leader\n"
                               "target = me\n[input]\n0 = move 0.8 0\n200 = move -0.8 0\n"
                               "300 = move 0 0\n500 = move 0.3 0\n510 = move 0 0\n"
                               "700 = goto 30 500\n2000 = move 0.1 0\n2002 = move 0 0",
                               TUNINGS[i], TUNINGS[i]);
        for (int tick = 0; tick < 2600; tick++) {
            play_ticks(play, 1);
            require(gap_between(play, 0, 1) > 1, "%s\ntouched at tick %d", TUNINGS[i], tick);
        }
        assert_at_most(track_for(play, 1, 60).travelled, 0.1);
        assert_between(gap_between(play, 0, 1), 25, 55);
        play_free(play);
    }
}

static void a_target_out_of_sight_is_ignored(void **state)
{
    (void)state;
    Play *play = play_text("[body me]\nposition = 500 0\n[body a]\nsteer = seek\ntarget = played\n"
                           "sight = 300\n[input]\n60 = goto 200 0");
    assert_true(track_for(play, 1, 60).travelled == 0);
    assert_at_least(track_for(play, 1, 60).travelled, 50);
    play_free(play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seek_reaches_top_speed_and_overshoots),
        cmocka_unit_test(flee_runs_until_it_is_safe),
        cmocka_unit_test(pursue_catches_a_crossing_target_sooner_than_seek),
        cmocka_unit_test(evade_steps_aside_from_a_threat_that_runs_flee_down),
        cmocka_unit_test(wander_roams_smoothly_and_keeps_off_the_walls),
        cmocka_unit_test(a_wanderer_gets_out_of_a_wedge),
        cmocka_unit_test(stay_home_tethers_a_wanderer),
        cmocka_unit_test(a_patrol_passes_each_corner_in_turn),
        cmocka_unit_test(a_patrol_skips_corners_that_are_taken),
        cmocka_unit_test(an_open_path_ends_at_rest),
        cmocka_unit_test(a_hider_ends_out_of_sight),
        cmocka_unit_test(a_hider_with_no_rock_runs),
        cmocka_unit_test(interpose_keeps_between_threat_and_ward),
        cmocka_unit_test(a_follower_settles_behind_a_moving_leader),
        cmocka_unit_test(a_follower_keeps_out_from_under_the_players_feet),
        cmocka_unit_test(a_target_out_of_sight_is_ignored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
