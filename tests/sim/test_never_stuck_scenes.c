/* Places where a body used to stick, or to go the wrong way. */
#include "sim/modes/trial.h"
#include "support/play.h"

static const char *const MOVERS[] = {"ship",
                                     "walker",
                                     "controller",
                                     "runner",
                                     "vehicle",
                                     "vehicle\nsteering = tank",
                                     "vehicle\nsteer_radius = 60"};
enum {
    TANK = 5
};

#define KART "mover = vehicle\nmax_speed = 480\nacceleration = 800\nturn_rate = 230\ngrip = 0.25\n"

static const LwBody *body_after(Play *play, int ticks, int body)
{
    play_ticks(play, ticks);
    return &play->world->bodies[body];
}

static void a_car_with_its_nose_to_a_wall_drives_off_along_it(void **state)
{
    (void)state;
    const char *const stops[] = {"wall = 100 -3000 100 3000",
                                 "wall = 100 -3000 100 3000\nwall = -900 -18 100 -18",
                                 "circle = 2100 0 2000"};
    for (int i = 0; i < 3 * 3 * 2; i++) {
        Play *play = play_text("[body]\n" KART "steer_radius = %d\nheading = %d\nposition = 82 "
                               "0\n[obstacles]\n%s\n[input]\n0 = move 0 1\n",
                               i % 2 ? 60 : 200, -5 * (i / 2 % 3), stops[i / 6]);
        play_ticks(play, 120);
        assert_at_least(play->world->bodies[0].velocity.y, 300);
        play_free(play);
    }
}

static void a_car_finishes_a_path_whatever_its_turning_circle(void **state)
{
    (void)state;
    for (int radius = 20; radius <= 400; radius += 20) {
        Play *play = play_text(
            "[body p]\nposition = -9000 0\n[body car]\n" KART
            "steer_radius = %d\nsteer = follow_path\npath = 400 0, 400 60, 0 60, 0 120, 400 120\n",
            radius);
        const LwBody *car = body_after(play, 60 * 60, 1);
        require(lw_distance(car->position, lw_vec2(400, 120)) < 5 && lw_length(car->velocity) < 1,
                "with %d px it is at %g %g", radius, car->position.x, car->position.y);
        play_free(play);
    }
}

static void a_car_with_no_grip_arrives_or_says_why_not(void **state)
{
    (void)state;
    for (int i = 0; i < 12; i++) {
        const LwVec2 goal = lw_scale(lw_direction((float)i), 100 + 60 * (float)i);
        Play *play = play_text(
            "[body]\nmover = vehicle\ngrip = %s\nsteer_radius = %d\n[input]\n0 = goto %g %g\n",
            i % 3 ? "0" : "0.01", 40 + 20 * (i % 4), goal.x, goal.y);
        const LwBody *car = body_after(play, 60 * 60, 0);
        require(lw_distance(car->position, goal) < 12 && !play->world->state.autopilot.active,
                "case %d ends %g px off", i, lw_distance(car->position, goal));
        play_free(play);
    }
    Play *play = play_text("[body]\nmover = vehicle\ngrip = 0\nsteer_radius = 80\nbrake = "
                           "0\n[input]\n0 = goto 400 300\n");
    play_ticks(play, 1);
    assert_vec2_near(play->world->bodies[0].position, 0, 0, 0);
    assert_int_equal(world_find_notice(play->world, NOTICE_GAVE_UP)->other, GAVE_UP_WITHOUT_GRIP);
    play_free(play);
}

static void every_mover_that_slides_turns_in_at_a_door(void **state)
{
    (void)state;
    for (int i = 0; i < TANK * 4 * 3 * 3; i++) {
        const int assist = (int[]){2, 6, 14}[i / (TANK * 4) % 3];
        Play *play = play_text("[body]\nmover = %s\nmax_speed = %d\nradius = 6\ncorner_assist = "
                               "%d\nheading = 45\nposition = -%d %d.3\n[obstacles]\nwall = 0 -900 "
                               "0 %d %d\nwall = 0 %d 0 9000 %d\n[input]\n0 = move 1 1\n",
                               MOVERS[i % TANK], (int[]){60, 128, 300, 500}[i / TANK % 4], assist,
                               6 + i / 60 * 4, -200 - i % 7, -8 - i / 60 * 4, i / 60 * 8,
                               8 + i / 60 * 4, i / 60 * 8);
        require(body_after(play, 8 * 60, 0)->position.x > 20, "case %d slid past", i);
        play_free(play);
    }
}

static void a_click_in_a_wall_leads_to_its_near_face(void **state)
{
    (void)state;
    for (int depth = -7; depth <= 7; depth += 2) {
        Play *play = play_text("[body]\nmover = runner\nradius = 6\nposition = 0 "
                               "-40\n[obstacles]\nbox = 0 0 900 16\n[input]\n0 = goto 20 %d\n",
                               depth);
        play_ticks(play, 60);
        assert_vec2_near(play->world->bodies[0].position, 20, -14, 6);
        play_free(play);
    }
}

#define CORRIDOR                                                                             \
    "[tiles]\nsize = 32\nrow = ######################\nrow = #.....########.......#\nrow = " \
    "#....................#\nrow = #.....########.......#\nrow = ######################\n"

static void one_with_no_way_comes_near_and_lets_others_by(void **state)
{
    (void)state;
    for (int i = 0; i < 2 * TANK; i++) {
        Play *play = play_text("[body p]\nradius = 6\nmass = 1000\nposition = 620 80\n[body "
                               "brute]\nmover = %s\nmax_speed = 150\nradius = 15\nmass = "
                               "%d\nposition = 260 80\nsteer = hunt\ntarget = p\n"
                               "[body m]\nmover = runner\ncount = 8\nradius = 6\nposition = 100 "
                               "80\nsteer = hunt\ntarget = p\n" CORRIDOR
                               "[obstacles]\nwall = 430 60 430 68\nwall = 430 92 430 100\n",
                               MOVERS[i % TANK], i < TANK ? 30 : 1);
        require(body_after(play, 30 * 60, 1)->position.x > 400, "case %d: the brute is at %g %g", i,
                play->world->bodies[1].position.x, play->world->bodies[1].position.y);
        for (int body = 2; body < 10; body++) {
            require(play->world->bodies[body].position.x > 560, "case %d: %d is held up", i, body);
        }
        play_free(play);
    }
}

static void far_obstacles_do_not_hide_a_narrow_way(void **state)
{
    (void)state;
    const char *const places[] = {"20000 20000", "-900000 900000"};
    for (int i = 0; i < 2 * COUNT(places); i++) {
        Play *play = play_text("[body p]\nradius = 6\nmass = 1000\nposition = 24 24\n[body "
                               "h]\nmover = runner\nmax_speed = 900\nacceleration = 9000\nradius = "
                               "6\nposition = %d 80\nsteer = hunt\ntarget = p\n"
                               "[tiles]\nrow = ########\nrow = #..#...#\nrow = #....#..\nrow = "
                               "########\n[obstacles]\ncircle = %s 20\n",
                               i % 2 ? 290 : 12000, places[i / 2]);
        play_ticks(play, 25 * 60);
        assert_at_most(lw_distance(play->world->bodies[1].position, lw_vec2(24, 24)), 13);
        play_free(play);
    }
}

static void a_group_starts_in_its_own_room(void **state)
{
    (void)state;
    for (int count = 20; count <= 120; count += 50) {
        Play *play =
            play_text("[body m]\ncount = %d\nradius = 6\nposition = 20 20\n[obstacles]\nwall = 0 0 "
                      "160 0\nwall = 160 0 160 160\nwall = 160 160 0 160 16\nwall = 0 160 0 0 16\n",
                      count);
        play_ticks(play, 30);
        for (int i = 0; i < count; i++) {
            assert_vec2_near(play->world->bodies[i].position, 80, 80, 80);
        }
        play_free(play);
    }
}

static void a_mob_cannot_shove_a_boss_through_middleweights(void **state)
{
    (void)state;
    Play *play = play_text(
        "[body boss]\nmover = runner\nradius = 28\nmass = 100\n[body a]\nmover = runner\nradius = "
        "28\nmass = 10\nposition = -60 0\n[body b]\nradius = 28\nmass = 15\nposition = -120 0\n"
        "[body m]\ncount = 40\nradius = 6\nposition = -300 0\nspread = 20\nsteer = seek\ntarget = "
        "9000 0\n[obstacles]\nwall = -900 -29 9000 -29\nwall = -900 29 9000 29\n");
    play_ticks(play, 600);
    assert_vec2_near(play->world->bodies[0].position, 0, 0, 1);
    play_free(play);
}

static void a_heavy_body_cannot_crush_others_into_each_other(void **state)
{
    (void)state;
    for (int seed = 0; seed < 12; seed++) {
        LwRandom random = lw_random_seeded(seed, 0);
        Text scene = {0};
        text_printf(&scene,
                    "[obstacles]\nwall = 0 -%d 500 0\nwall = 0 %d 500 0\n[input]\n0 = move 1 0\n10 "
                    "= boost\n100 = boost\n[body h]\nradius = 30\nmass = 1000\nposition = 20 0\n",
                    70 + 20 * seed, 70 + 20 * seed);
        for (int i = 0; i < 8; i++) {
            text_printf(&scene,
                        "[body b%d]\nmover = %s\nradius = %d\nposition = %d %d\nmirror = on\n", i,
                        MOVERS[lw_random_below(&random, 4)], 6 + lw_random_below(&random, 10),
                        70 + 32 * (i / 2), i % 2 ? 16 : -16);
        }
        Play *play = play_text("%s", scene.chars);
        for (int tick = 0; tick < 240; tick++) {
            const LwBody *bodies = body_after(play, 1, 0);
            for (int pair = 0; pair < 81; pair++) {
                const LwBody *a = &bodies[pair / 9];
                const LwBody *b = &bodies[pair % 9];
                const float depth = a->settings->radius + b->settings->radius -
                                    lw_distance(a->position, b->position);
                require(a == b || depth < lw_min(a->settings->radius, b->settings->radius) / 4,
                        "seed %d, tick %d: %g px deep", seed, tick, depth);
            }
        }
        play_free(play);
        text_free(&scene);
    }
}

static void a_fall_ends_on_safe_ground(void **state)
{
    (void)state;
    const char *const patches[] = {"hazard", "gap"};
    for (int i = 0; i < COUNT(patches); i++) {
        Play *play = play_text(
            "[scene]\nmode = course\n[body]\nmover = runner\nposition = 100 300\n[course]\ngate = "
            "300 200 300 800\ngate = 900 200 900 800\nhazard = 600 300 600 900 60\n%s = 200 500 "
            "400 500 100\n[input]\n0 = move 1 0\n230 = move 0 0\n",
            patches[i]);
        play_ticks(play, 300);
        assert_vec2_near(play->world->bodies[0].position, 300, 300, 6);
        assert_between(trial_of(play->world)->fell_at, 1, 140);
        play_free(play);
    }
}

static void a_mark_does_not_count_through_a_wall(void **state)
{
    (void)state;
    const char *const walls[] = {"wall = 0 20 900 20 8", "wall = 0 20 330 20 8",
                                 "box = 300 40 9 9"};
    for (int i = 0; i < COUNT(walls); i++) {
        Play *play =
            play_text("[scene]\nmode = course\n[body]\nmover = runner\nposition = 100 "
                      "0\n[obstacles]\n%s\n[course]\nbeacon = 300 40 60\n[input]\n0 = move 1 0\n",
                      walls[i]);
        play_ticks(play, 200);
        assert_int_equal(play->world->state.run.split_count, i > 0);
        play_free(play);
    }
}

static void a_goto_with_a_way_gets_there_on_random_levels(void **state)
{
    (void)state;
    for (int seed = 0; seed < 8 * COUNT(MOVERS); seed++) {
        LwRandom random = lw_random_seeded(seed, 0);
        Text scene = {0};
        text_printf(&scene,
                    "[body]\nmover = %s\nradius = 10\nmax_speed = 200\nposition = 48 "
                    "48\n[input]\n0 = goto 592 592\n[tiles]\nsize = 32\n",
                    MOVERS[seed % COUNT(MOVERS)]);
        for (int i = 0; i < 20 * 20; i++) {
            const bool is_end = i == 21 || i == 18 * 21;
            text_printf(&scene, "%s%c%s", i % 20 == 0 ? "row = " : "",
                        !is_end && lw_random_below(&random, 5) == 0 ? '#' : '.',
                        i % 20 == 19 ? "\n" : "");
        }
        Play *play = play_text("%s", scene.chars);
        play_ticks(play, 1);
        const bool has_a_way = play->world->state.autopilot.reachable;
        for (int tick = 0; tick < 120 * 60 && play->world->state.autopilot.active; tick++) {
            play_ticks(play, 1);
        }
        const LwVec2 end = world_player(play->world)->position;
        require(!has_a_way || lw_distance(end, lw_vec2(592, 592)) < 3, "seed %d ends at %g %g",
                seed, end.x, end.y);
        play_free(play);
        text_free(&scene);
    }
}

static void a_heavy_body_ploughs_a_pack_down_a_corridor(void **state)
{
    (void)state;
    for (int slant = 0; slant < 2; slant++) {
        Play *play = play_text(
            "[body hero]\nmover = runner\nradius = 12\nmass = 1000\nmax_speed = 200\n"
            "[body mob]\ncount = 400\nradius = 6\nmax_speed = 200\nposition = 500 0\nspread = 100\n"
            "steer = hunt\ntarget = hero\n[obstacles]\nwall = -2000 -40 9000 -40\n"
            "wall = -2000 40 9000 40\n[input]\n0 = move 1 %g\n",
            0.3 * slant);
        assert_at_least(body_after(play, 600, 0)->position.x, 1500);
        play_free(play);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_car_with_its_nose_to_a_wall_drives_off_along_it),
        cmocka_unit_test(a_car_finishes_a_path_whatever_its_turning_circle),
        cmocka_unit_test(a_car_with_no_grip_arrives_or_says_why_not),
        cmocka_unit_test(every_mover_that_slides_turns_in_at_a_door),
        cmocka_unit_test(a_click_in_a_wall_leads_to_its_near_face),
        cmocka_unit_test(one_with_no_way_comes_near_and_lets_others_by),
        cmocka_unit_test(far_obstacles_do_not_hide_a_narrow_way),
        cmocka_unit_test(a_group_starts_in_its_own_room),
        cmocka_unit_test(a_mob_cannot_shove_a_boss_through_middleweights),
        cmocka_unit_test(a_heavy_body_cannot_crush_others_into_each_other),
        cmocka_unit_test(a_heavy_body_ploughs_a_pack_down_a_corridor),
        cmocka_unit_test(a_fall_ends_on_safe_ground),
        cmocka_unit_test(a_mark_does_not_count_through_a_wall),
        cmocka_unit_test(a_goto_with_a_way_gets_there_on_random_levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
