/* Levels in files and in the world. */
#include "movement/arena/store.h"
#include "sim/scene/scene_file.h"
#include "sim/world/snapshot.h"
#include "support/watch.h"

static const char ROOMS[] =
    "[tiles]\nsize = 32\nrow = ###########\nrow = #....#....#\nrow = #....#....#\nrow = "
    "#....#....#\nrow = #.........#\nrow = ###########\n";

static void a_bad_level_is_refused_with_its_place_and_cause(void **state)
{
    (void)state;
    static const char *const scenes[][2] = {
        {"[tiles]\nrow = #..#\nrow = #.#\n", "a.ini:3: this row has 3 tiles"},
        {"[tiles]\nrow = #.o#\n", "a.ini:2: column 3"},
        {"[tiles]\nrow = #####\n#...#\n#####\n", "a.ini:3: this looks like a row"},
        {"[tiles]\n###\nrow = #.#\n", "a.ini:2: this looks like a row"},
        {"[tiles]\nfile = a.csv\nopen = 9-3\n", "a.ini:3: the end of that range"},
        {"[body]\n[obstacles]\npolygon = 0 0, 9 9, 9 0, 0 9\n",
         "a.ini:3: the polygon crosses itself"},
        {"[body]\n[obstacles]\npolygon = 0 0, 9 9\n", "a.ini:3: a polygon has 3 to"},
        {"[body]\n[obstacles]\npolygon = 0 0, 9 9, 4 4\n", "a.ini:3: the polygon has no area"},
        {"[tiles]\nrow = ##\n", "a.ini:1: the level has no open ground"},
        {"[tiles]\nrow = #.\nfile = b.csv\n", "a.ini:3: tiles come from rows, or from a file"},
        {"[body]\n[obstacles]\nbox = 0 0 10 10 0 6\n",
         "a.ini:3: box corner radius 6 is out of range"},
    };
    for (int i = 0; i < COUNT(scenes); i++) {
        Scene scene;
        Problem problem;
        assert_false(
            scene_parse(&scene, scenes[i][0], (int)strlen(scenes[i][0]), "a.ini", &problem));
        assert_contains(problem.text, scenes[i][1]);
    }
}

static void tiles_alone_get_a_hero_that_fits_them(void **state)
{
    (void)state;
    Play *play = play_text("%s", ROOMS);
    const LwBody *hero = world_player(play->world);
    assert_float_equal(hero->settings->radius, 12, 0);
    assert_true(lw_arena_clearance(play->world->arena, lw_body_probe(hero), 9) > 0);
    assert_float_equal(play->scene.size.x, 352, 0);
    Problem problem;
    assert_true(scene_override(&play->scene, "mover=vehicle", &problem));
    assert_float_equal(play->scene.groups[0].tuning.body.radius, 12, 0);
    assert_true(scene_has_no_warning(&play->scene, &problem));
    assert_true(scene_override(&play->scene, "position=40 40", &problem));
    assert_false(scene_has_no_warning(&play->scene, &problem));
    assert_contains(problem.text, "starts in a solid tile");
    play_free(play);

    play = play_text("[tiles]\nrow = #####\n[body]\nposition = 0 -50\n");
    assert_int_equal(play->scene.level.tiles.columns, 5);
    play_free(play);
}

static void goto_takes_every_mover_through_the_door(void **state)
{
    (void)state;
    for (LwMover mover = LW_SHIP; mover < LW_MOVER_END; mover++) {
        Play *play = play_text(
            "[body a]\nmover = %s\nradius = 14\nposition = 60 60\n%s[input]\n0 = goto 290 60\n",
            mover_name(mover), ROOMS);
        play_ticks(play, 900);
        require(lw_distance(place_of(play, 0), lw_vec2(290, 60)) < 2 && speed_of(play, 0) == 0,
                "the %s is at %g %g", mover_name(mover), place_of(play, 0).x, place_of(play, 0).y);
        play_free(play);
    }
}

static void minds_avoid_shapes_and_hide_behind_them(void **state)
{
    (void)state;
    for (LwMover mover = LW_SHIP; mover < LW_MOVER_END; mover++) {
        Play *play = play_text("[body a]\nmover = %s\nsteer = arrive, avoid\ntarget = 900 "
                               "10\n[obstacles]\nbox = 450 0 100 160\n",
                               mover_name(mover));
        const Track track = track_for(play, 0, 1200);
        require(lw_distance(place_of(play, 0), lw_vec2(900, 10)) < 2 && track.touches < 10,
                "the %s is at %g %g after %d touches", mover_name(mover), place_of(play, 0).x,
                place_of(play, 0).y, track.touches);
        play_free(play);

        play = play_text("[body a]\nmover = %s\nposition = 200 150\nsteer = hide\ntarget = 0 "
                         "0\n[obstacles]\nwall = 300 -90 300 90 10\n",
                         mover_name(mover));
        play_ticks(play, 900);
        require(lw_arena_cast_ray(play->world->arena, lw_vec2(0, 0), place_of(play, 0), 1).shape ==
                    1,
                "the %s is in sight", mover_name(mover));
        play_free(play);
    }
}

static void a_crowd_is_not_pushed_into_a_level(void **state)
{
    (void)state;
    Play *play = play_text("[body mob]\nmover = runner\ncount = 120\nradius = 4\nposition = 96 "
                           "96\nsteer = seek\ntarget = 400 20\n%s",
                           ROOMS);
    for (int tick = 0; tick < 400; tick++) {
        play_ticks(play, 1);
        for (int i = 0; i < 120; i++) {
            const LwBody *body = &play->world->bodies[i];
            assert_true(lw_arena_clearance(play->world->arena, lw_body_probe(body), 0) > -0.25f);
            assert_true(body->position.x < 320 && body->position.y > 32);
        }
    }
    play_free(play);
}

static void edits_are_recorded_and_rewound_with_the_level(void **state)
{
    (void)state;
    Play *play =
        play_text_with("[body a]\nposition = 48 48\nradius = 9\n[tiles]\nsize = 32\nrow = "
                       "......\nrow = ...#..\n[obstacles]\nbox = 500 48 20 90 15 4 layer 1 2\n"
                       "[input]\n0 = move 1 0\n70 = tile 4 2 open\n70 = shape 3 wall 300 0 300 99 "
                       "2\n200 = shape 3 none\n",
                       (TimelineOptions){0});
    play_ticks(play, 69);
    assert_float_equal(place_of(play, 0).x, 87, 0.01);
    Snapshot early = {0};
    snapshot_take(&early, play->world);
    play_ticks(play, 120);
    assert_float_equal(place_of(play, 0).x, 290, 0.01);
    play_ticks(play, 60);

    const Scene recording = timeline_recording(play->timeline);
    Text text = {0};
    scene_write(&recording, &text);
    Play *again = play_text_with(text.chars, (TimelineOptions){0});
    play_ticks(again, 249);
    assert_true(world_hash(again->world) == world_hash(play->world) &&
                levels_equal(&again->scene.level, &play->scene.level));

    snapshot_restore(&early, play->world);
    assert_true(levels_equal(&play->world->level, &play->scene.level));
    assert_int_equal(
        lw_arena_cast_ray(play->world->arena, lw_vec2(0, 48), lw_vec2(400, 48), 1).shape, LW_TILES);
    snapshot_free(&early);
    text_free(&text);
    play_free(again);
    play_free(play);
}

static void a_search_that_is_cut_short_goes_on_from_where_it_got_to(void **state)
{
    (void)state;
    LwRandom random = lw_random_seeded(2, 0);
    Text scene = {0};
    text_add(&scene, "[body a]\nposition = -90 -90\n[input]\n0 = goto 7100 7100\n[obstacles]\n");
    for (int i = 0; i < 1200; i++) {
        const int x = lw_random_below(&random, 7000);
        text_printf(&scene, "box = %d %d 70 50 %d\n", x, lw_random_below(&random, 7000), i % 90);
    }
    Play *play = play_text_with(scene.chars, (TimelineOptions){0});
    /* Only the rules of 1.1 give up on so few boxes. */
    play->world->arena->rules_of_1_1 = true;
    play_ticks(play, 1);
    assert_true(play->world->state.autopilot.gave_up);
    play_ticks(play, 4000);
    assert_true(lw_distance(place_of(play, 0), lw_vec2(7100, 7100)) < 1);
    play_free(play);
    text_free(&scene);
}

static void a_body_with_no_position_starts_where_the_hero_would(void **state)
{
    (void)state;
    const char *const scenes[] = {"", "[body]\nradius = 5\n", "[body]\nposition = 0 0\n",
                                  "[scene]\nformat = 3\n[body]\n"};
    for (int i = 0; i < COUNT(scenes); i++) {
        Play *play = play_text("%s%s", scenes[i], ROOMS);
        assert_vec2_near(play->scene.groups[0].position, i < 2 ? 144 : 0, i < 2 ? 80 : 0, 0);
        play_free(play);
    }
}

static void a_polygon_of_many_corners_is_solid_and_reads_back(void **state)
{
    (void)state;
    Text comb = {0};
    text_add(&comb, "[body]\nposition = -50 0\n[obstacles]\npolygon = 900 60, 0 60");
    for (int i = 0; i <= 300; i++) {
        text_printf(&comb, ", %d %d", 3 * i, i % 2 * 40);
    }
    Play *play = play_text_with(comb.chars, (TimelineOptions){0});
    assert_true(play->scene.level.shape_count > 2);
    for (int i = 1; i < 300; i++) {
        const float depth =
            lw_arena_clearance(play->world->arena, (LwProbe){{3 * (float)i, 20}, 0.5f, 1}, 9);
        assert_int_equal(depth < 0, i % 2 == 0);
    }
    Scene again;
    Problem problem;
    text_clear(&comb);
    scene_write(&play->scene, &comb);
    assert_true(scene_parse(&again, comb.chars, comb.length, "a.ini", &problem));
    assert_true(levels_equal(&again.level, &play->scene.level));
    scene_free(&again);
    text_free(&comb);
    play_free(play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_level_is_refused_with_its_place_and_cause),
        cmocka_unit_test(tiles_alone_get_a_hero_that_fits_them),
        cmocka_unit_test(goto_takes_every_mover_through_the_door),
        cmocka_unit_test(minds_avoid_shapes_and_hide_behind_them),
        cmocka_unit_test(a_crowd_is_not_pushed_into_a_level),
        cmocka_unit_test(edits_are_recorded_and_rewound_with_the_level),
        cmocka_unit_test(a_search_that_is_cut_short_goes_on_from_where_it_got_to),
        cmocka_unit_test(a_body_with_no_position_starts_where_the_hero_would),
        cmocka_unit_test(a_polygon_of_many_corners_is_solid_and_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
