/* Click-to-move. */
#include "support/watch.h"

static const char CUP[] =
    "[obstacles]\ncircle = 150 0 50\ncircle = 130 80 50\ncircle = 130 -80 50\n"
    "circle = 60 130 50\ncircle = 60 -130 50\ncircle = -30 140 50\n"
    "circle = -30 -140 50\n";
static const char SLALOM[] = "[obstacles]\ncircle = 250 40 90\ncircle = 520 -60 100\n"
                             "circle = 780 50 80\n";

static float worst_ratio;
static float worst_error;

static float shortest_way(Play *play, LwVec2 goal)
{
    World *world = play->world;
    LwRoute route;
    assert_int_equal(lw_planner_find(world->planner, world->arena,
                                     lw_body_probe(world_player(world)), goal, &route),
                     LW_OK);
    return route.length;
}

static Track run_until_off(Play *play)
{
    Track track = track_begin(play, 0);
    for (int i = 0; i < 60 * play->scene.tick_rate && play->world->state.autopilot.active; i++) {
        play_ticks(play, 1);
        track_update(&track, play);
    }
    return track;
}

/* It must come to rest at the end of its route, by a way within 5% of the shortest. */
static Track check_trip(Play *play, LwVec2 goal, const char *tuning)
{
    const Autopilot *pilot = &play->world->state.autopilot;
    float shortest = shortest_way(play, goal);
    apply(play, EVENT_GOTO, goal);
    Track track = run_until_off(play);
    float ratio = track.travelled / shortest;
    float error = lw_distance(track.position, pilot->reachable ? goal : pilot->end);
    require(!pilot->active && error < 1 && ratio < 1.05f,
            "%s\nto %g %g at %d Hz: active %d, error %g px, %g times the shortest %g px", tuning,
            goal.x, goal.y, play->scene.tick_rate, pilot->active, error, ratio, shortest);
    assert_at_most(track_for(play, 0, 60).travelled, 0.001);
    worst_ratio = fmaxf(worst_ratio, ratio);
    worst_error = fmaxf(worst_error, error);
    return track;
}

static void check_course(const char *tuning, const char *rocks, LwVec2 goal)
{
    Play *play = play_text("[body a]\n%s\n%s", tuning, rocks);
    Track track = check_trip(play, goal, tuning);
    require(track.touches == 0 && track.twitches == 0, "%s\n%d touches, %d twitches", tuning,
            track.touches, track.twitches);
    play_free(play);
}

static void takes_the_shortest_way_at_every_drag(void **state)
{
    (void)state;
    const float drags[] = {0.02f, 0.05f, 0.1f, 0.3f, 0.6f, 1};
    for (int mover = 0; mover < COUNT(MOVERS); mover++) {
        for (int i = 0; i < COUNT(drags); i++) {
            char tuning[80];
            snprintf(tuning, sizeof tuning, "mover = %s\ndrag = %g", MOVERS[mover], drags[i]);
            check_course(tuning, "", lw_vec2(-400, 300));
            check_course(tuning, SLALOM, lw_vec2(1000, 0));
            check_course(tuning, CUP, lw_vec2(400, 10));
        }
    }
}

static void leaves_a_cup_at_every_tick_rate(void **state)
{
    (void)state;
    const int rates[] = {10, 30, 144, 1000};
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        for (int rate = 0; rate < COUNT(rates); rate++) {
            Play *play = play_text("[scene]\ntick_rate = %d\n[body a]\n%s\n%s", rates[rate],
                                   TUNINGS[i], CUP);
            check_trip(play, lw_vec2(400, 10), TUNINGS[i]);
            play_free(play);
        }
    }
}

/* Some of these goals are in rocks, beyond walls or sealed off. */
static void crosses_random_fields(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 80; seed++) {
        LwRandom random = lw_random_seeded(seed, 0);
        char rocks[2048];
        int length = 0;
        for (int i = 0; i < 30; i++) {
            LwVec2 centre = lw_add(lw_vec2(700, 700), lw_random_in_disc(&random, 700));
            length += snprintf(rocks + length, sizeof rocks - length, "circle = %g %g %g\n",
                               centre.x, centre.y, lw_random_between(&random, 10, 90));
        }
        const char *tuning = TUNINGS[seed % COUNT(TUNINGS)];
        Play *play = play_text("[scene]\nsize = 1400 1400\n[body a]\n%s\nposition = 40 40\n"
                               "[obstacles]\n%s",
                               tuning, rocks);
        for (int trip = 0; trip < 5; trip++) {
            check_trip(play, lw_add(lw_vec2(700, 700), lw_random_in_disc(&random, 750)), tuning);
        }
        play_free(play);
    }
    print_message("worst way %.4f of the shortest, worst error %.3f px\n", worst_ratio,
                  worst_error);
}

static int unreachable_notices(const World *world)
{
    int count = 0;
    for (int i = 0; i < world->notice_count; i++) {
        count += world->notices[i].kind == NOTICE_UNREACHABLE;
    }
    return count;
}

static void stops_beside_a_goal_in_a_rock_and_says_so_once(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        Play *play =
            play_text("[body a]\n%s\nradius = 20\n[obstacles]\ncircle = 400 0 100", TUNINGS[i]);
        int notices = 0;
        for (int tick = 0; tick < 30; tick++) {
            apply(play, EVENT_GOTO, lw_vec2(400, 50));
            play_ticks(play, 1);
            notices += unreachable_notices(play->world);
        }
        assert_int_equal(notices, 1);
        run_until_off(play);
        assert_false(play->world->state.autopilot.active);
        assert_at_most(lw_distance(place_of(play, 0), lw_vec2(400, 120)), 1);
        play_free(play);
    }
}

static void rests_beside_a_bumper(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        Play *play = play_text("[body a]\n%s\n[obstacles]\nbumper = 400 0 100 900", TUNINGS[i]);
        apply(play, EVENT_GOTO, lw_vec2(450, 20));
        assert_int_equal(run_until_off(play).touches, 0);
        assert_false(play->world->state.autopilot.active);
        play_free(play);
    }
}

static void threads_a_gap_of_51_px(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        Play *play = play_text("[body a]\n%s\nradius = 25\nposition = 0 150\n[obstacles]\n"
                               "circle = 400 225.5 200\ncircle = 400 -225.5 200",
                               TUNINGS[i]);
        assert_at_most(check_trip(play, lw_vec2(800, -150), TUNINGS[i]).travelled, 950);
        play_free(play);
    }
}

static void leans_into_a_current_and_holds_its_place(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        Play *play = play_text("[body a]\n%s\n%scurrent = 700 0 450 -20 60", TUNINGS[i], SLALOM);
        float shortest = shortest_way(play, lw_vec2(1000, 0));
        apply(play, EVENT_GOTO, lw_vec2(1000, 0));
        assert_at_most(track_for(play, 0, 60 * 40).travelled, 1.05f * shortest);
        assert_at_most(track_for(play, 0, 300).travelled, 0.1);
        assert_at_most(lw_distance(place_of(play, 0), lw_vec2(1000, 0)), 1);
        play_free(play);
    }
}

static int ticks_to_cross_slalom(const char *tuning, bool held)
{
    const LwVec2 goal = {1000, 0};
    Play *play = play_text("[body a]\n%s\n%s", tuning, SLALOM);
    Track track = track_begin(play, 0);
    int ticks = 0;
    for (; ticks < 3000 && lw_distance(track.position, goal) > 1; ticks++) {
        if (held || ticks == 0) {
            apply(play, EVENT_GOTO, goal);
        }
        play_ticks(play, 1);
        track_update(&track, play);
    }
    require(track.twitches <= 2, "%s\n%d twitches", tuning, track.twitches);
    play_free(play);
    return ticks;
}

static void a_held_button_is_as_quick_as_a_click(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        int clicked = ticks_to_cross_slalom(TUNINGS[i], false);
        assert_at_most(ticks_to_cross_slalom(TUNINGS[i], true), 1.1 * clicked);
    }
}

static void follows_a_moving_pointer(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        Play *play = play_text("[body a]\n%s\n%s", TUNINGS[i], SLALOM);
        LwVec2 pointer = {0, 0};
        for (int tick = 0; tick < 1200; tick++) {
            pointer.x += 1; /* straight over the rocks */
            apply(play, EVENT_GOTO, pointer);
            play_ticks(play, 1);
        }
        assert_at_most(lw_distance(place_of(play, 0), pointer), 30);
        run_until_off(play);
        assert_at_most(lw_distance(place_of(play, 0), pointer), 1);
        play_free(play);
    }
}

static void finds_a_new_way_when_knocked_or_blocked(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        Play *play = play_text("[body a]\n%s\n%s", TUNINGS[i], SLALOM);
        apply(play, EVENT_GOTO, lw_vec2(1400, 0));
        play_ticks(play, 40);
        apply(play, EVENT_IMPULSE, lw_vec2(0, -700));
        play_ticks(play, 20);
        Event rock = {.kind = EVENT_SHAPE,
                      .index = LW_FIRST_CIRCLE + 3,
                      .shape = lw_circle(lw_vec2(1200, 0), 120)};
        world_apply(play->world, &rock);
        assert_at_most(lw_distance(run_until_off(play).position, lw_vec2(1400, 0)), 1);
        play_free(play);
    }
}

static void goes_round_a_body_that_stands_in_the_way(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        Play *play = play_text("[body a]\n%s\n[body b]\nposition = 300 0", TUNINGS[i]);
        assert_int_equal(check_trip(play, lw_vec2(600, 0), TUNINGS[i]).touches, 0);
        play_free(play);
    }
}

static void pushes_aside_a_body_on_the_goal(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(TUNINGS); i++) {
        Play *play = play_text("[body a]\n%s\n[body b]\nposition = 600 0", TUNINGS[i]);
        check_trip(play, lw_vec2(600, 0), TUNINGS[i]);
        play_free(play);
    }
}

static void the_stick_takes_control_back(void **state)
{
    (void)state;
    Play *play = play_text("[body a]\n[input]\n0 = goto 2000 0\n10 = move 0 0\n30 = move 0 1");
    play_ticks(play, 30);
    assert_true(play->world->state.autopilot.active);
    play_ticks(play, 180);
    assert_false(play->world->state.autopilot.active);
    assert_vec2_near(world_player(play->world)->velocity, 0, 600, 0.1);
    play_free(play);
}

static void a_mind_resumes_when_the_player_leaves(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(MOVERS); i++) {
        Play *play = play_text("[body me]\nposition = 0 500\n[body guard]\nmover = %s\n"
                               "steer = arrive\ntarget = 100 0\n[input]\n0 = control guard\n"
                               "0 = goto -200 0\n600 = control me",
                               MOVERS[i]);
        play_ticks(play, 600);
        assert_vec2_near(place_of(play, 1), -200, 0, 1);
        play_ticks(play, 600);
        assert_vec2_near(place_of(play, 1), 100, 0, 1);
        assert_vec2_near(place_of(play, 0), 0, 500, 0);
        play_free(play);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(takes_the_shortest_way_at_every_drag),
        cmocka_unit_test(leaves_a_cup_at_every_tick_rate),
        cmocka_unit_test(crosses_random_fields),
        cmocka_unit_test(stops_beside_a_goal_in_a_rock_and_says_so_once),
        cmocka_unit_test(rests_beside_a_bumper),
        cmocka_unit_test(threads_a_gap_of_51_px),
        cmocka_unit_test(leans_into_a_current_and_holds_its_place),
        cmocka_unit_test(a_held_button_is_as_quick_as_a_click),
        cmocka_unit_test(follows_a_moving_pointer),
        cmocka_unit_test(finds_a_new_way_when_knocked_or_blocked),
        cmocka_unit_test(goes_round_a_body_that_stands_in_the_way),
        cmocka_unit_test(pushes_aside_a_body_on_the_goal),
        cmocka_unit_test(the_stick_takes_control_back),
        cmocka_unit_test(a_mind_resumes_when_the_player_leaves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
