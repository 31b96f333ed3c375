/* Contact with walls, boxes and tiles, for every mover. */
#include "support/maze.h"

static void add(LwArena *arena, LwShape shape)
{
    int id = 0;
    assert_int_equal(lw_arena_add_shape(arena, shape, &id), LW_OK);
}

static void push(LwBody *body, const LwArena *arena, LwVec2 stick, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        assert_int_equal(lw_body_step(body, (LwInput){.stick = stick}, arena, TICK), LW_OK);
    }
}

static void assert_stays_still(LwBody *body, const LwArena *arena, LwVec2 stick, int trial)
{
    const LwVec2 rest = body->position;
    for (int tick = 0; tick < 60; tick++) {
        push(body, arena, stick, 1);
        require(lw_distance(body->position, rest) < 0.01f, "trial %d: it moved by %g px", trial,
                lw_distance(body->position, rest));
    }
}

static LwMover mover_for(int trial)
{
    return (LwMover)(LW_SHIP + trial % (LW_MOVER_END - LW_SHIP));
}

static void in_random_levels_nothing_is_entered_or_passed(void **state)
{
    (void)state;
    static Maze maze;
    for (int seed = 0; seed < 600; seed++) {
        maze_make(&maze, seed);
        LwRandom *random = &maze.random;
        LwSettings settings = settings_of_radius(
            mover_for(seed / 2), maze.tiles.size * lw_random_between(random, 0.08f, 0.5f));
        settings.max_speed = seed % 7 == 0 ? 20000 : lw_random_between(random, 50, 900);
        settings.boost_speed = 20000;
        settings.boost_time = 0.1f;
        settings.boost_style = (LwBoostStyle)(seed % 3);
        settings.corner_assist = seed % 4 == 0 ? settings.radius : 0;
        const LwVec2 span = lw_scale(lw_vec2(MAZE_COLUMNS, MAZE_ROWS), maze.tiles.size);
        lw_arena_set_walls(maze.arena,
                           (LwWalls){true, maze.tiles.origin, lw_add(maze.tiles.origin, span)});
        LwReport report;
        LwBody body = lw_body_make(&settings, maze_open_point(&maze, settings.radius));
        body.report = &report;
        const float dt = 1 / floorf(lw_random_between(random, 10, 240));
        LwInput input = {0};
        for (int tick = 0; tick < 300; tick++) {
            input.stick = tick % 25 == 0 ? lw_random_in_disc(random, 2) : input.stick;
            input.boost = lw_random_below(random, 60) == 0;
            input.force = lw_random_in_disc(random, tick % 41 == 0 ? 1e6f : 0);
            const LwVec2 before = body.position;
            assert_int_equal(lw_body_step(&body, input, maze.arena, dt), LW_OK);
            require(maze_is_clear(&maze, body.position, body.position, settings.radius - 0.25),
                    "seed %d, tick %d: it is inside something", seed, tick);
            /* With no touch, its way was straight. */
            const bool direct = report.contact_count == 0;
            require(!direct || maze_is_clear(&maze, before, body.position, settings.radius - 0.25),
                    "seed %d, tick %d: it passed through something", seed, tick);
        }
        lw_arena_destroy(maze.arena);
    }
}

static void no_speed_gets_a_body_out_of_a_cage_of_thin_walls(void **state)
{
    (void)state;
    LwRandom random = lw_random_seeded(1, 0);
    for (int trial = 0; trial < 240; trial++) {
        Bar sides[3];
        LwArena *arena = lw_arena_create();
        const LwVec2 turn = lw_direction((float)trial);
        const LwVec2 corners[] = {lw_rotate(lw_vec2(900, 0), turn),
                                  lw_rotate(lw_vec2(-60, 70), turn),
                                  lw_rotate(lw_vec2(-60, -70), turn)};
        for (int i = 0; i < 3; i++) {
            sides[i] = (Bar){corners[i], corners[(i + 1) % 3], 0};
            add(arena, lw_wall(sides[i].from, sides[i].to, 0));
        }
        LwSettings settings = settings_of_radius(mover_for(trial), trial % 2 ? 1 : 20);
        settings.solid = trial % 3 != 0;
        LwBody body = lw_body_make(&settings, lw_vec2(0, 0));
        for (int tick = 0; tick < 200; tick++) {
            const LwInput input = {.stick = turn,
                                   .force = lw_random_in_disc(&random, tick % 2 ? 1e6f : 3000)};
            lw_body_step(&body, input, arena, trial % 4 ? TICK : 0.1f);
            for (int i = 0; i < 3; i++) {
                const double gap = side_of(sides[i].from, sides[i].to, body.position) /
                                   lw_distance(sides[i].from, sides[i].to);
                require(gap > settings.radius - 0.25, "trial %d, tick %d: %g px from a wall", trial,
                        tick, gap);
            }
        }
        lw_arena_destroy(arena);
    }
}

/* Along one long wall, a row of boxes that touch, a row of walls end to end, a row of tiles, and a
 * row of triangles. */
static void a_row_of_pieces_feels_like_one_long_wall(void **state)
{
    (void)state;
    static uint8_t solid[400];
    memset(solid, 1, sizeof solid);
    for (int trial = 0; trial < 600; trial++) {
        const int kind = trial < 300 ? trial / 5 % 3 : 3;
        const float degrees = kind == 2 || trial < 30 ? 0 : (float)trial * 7.3f;
        const LwVec2 along = lw_direction(degrees * LW_PI / 180);
        const LwVec2 origin = {(float)(trial % 7) * 613.7f, (float)(trial % 4) * -411.3f};
        LwArena *whole = lw_arena_create();
        LwArena *pieces = lw_arena_create();
        add(whole, lw_wall(origin, lw_add_scaled(origin, along, 6400), 0));
        for (int i = 0; kind < 2 && i < 400; i++) {
            const LwVec2 from = lw_add_scaled(origin, along, 16 * (float)i);
            const LwVec2 centre = lw_add(from, lw_rotate(lw_vec2(8, 8), along));
            add(pieces, kind == 0 ? lw_box(centre, lw_vec2(16, 16), degrees, 0)
                                  : lw_wall(from, lw_add_scaled(from, along, 16), 0));
        }
        for (int i = 0; kind == 3 && i < 400; i++) {
            const LwVec2 from = lw_add_scaled(origin, along, 16 * (float)i);
            const LwVec2 apex =
                lw_add(from, lw_rotate(lw_vec2((float)(trial % 9) * 4 - 8, 1 + (float)(trial % 17)),
                                       along));
            const LwVec2 points[] = {from, lw_add_scaled(origin, along, 16 * (float)(i + 1)), apex};
            add(pieces, lw_polygon(points, 3));
        }
        lw_arena_set_tiles(pieces, (LwTiles){origin, 16, kind == 2 ? 400 : 0, 1, solid, 1});
        const LwSettings settings =
            settings_of_radius(mover_for(trial), 3 + (float)(trial % 11) * 2);
        LwBody smooth = lw_body_make(
            &settings, lw_add(origin, lw_rotate(lw_vec2(40, -settings.radius - 3), along)));
        const LwVec2 stick = lw_rotate(lw_direction(0.1f + (float)(trial % 13) * 0.1f), along);
        smooth.facing = stick;
        LwBody seamed = smooth;
        push(&smooth, whole, stick, 120);
        push(&seamed, pieces, stick, 120);
        for (int tick = 0; tick < 300; tick++) {
            push(&smooth, whole, stick, 1);
            push(&seamed, pieces, stick, 1);
            const float difference = fabsf(lw_dot(lw_sub(smooth.velocity, seamed.velocity), along));
            require(difference < 0.01f * settings.max_speed, "trial %d, tick %d: %g px/s apart",
                    trial, tick, difference);
        }
        assert_true(lw_dot(seamed.velocity, along) > 1);
        lw_arena_destroy(whole);
        lw_arena_destroy(pieces);
    }
}

static void in_any_corner_it_is_dead_still_and_leaves_at_once(void **state)
{
    (void)state;
    static const float half_angles[] = {4, 10, 22, 45, 60, 75};
    for (int trial = 0; trial < 600; trial++) {
        const LwVec2 inward = lw_direction((float)trial * 0.37f);
        const float half = half_angles[trial / 5 % COUNT(half_angles)] * LW_PI / 180;
        LwArena *arena = lw_arena_create();
        for (int side = -1; side <= 1; side += 2) {
            add(arena, lw_wall(lw_vec2(0, 0),
                               lw_scale(lw_rotate(inward, lw_direction((float)side * half)), -2000),
                               trial % 2 ? 0 : 6));
        }
        const LwSettings settings = settings_of_radius(mover_for(trial), 10);
        LwBody body = lw_body_make(&settings, lw_scale(inward, -13 / sinf(half) - 15));
        const LwVec2 stick = lw_rotate(inward, lw_direction((float)(trial % 3 - 1) * 0.1f));
        body.facing = stick;
        push(&body, arena, stick, 400);
        assert_stays_still(&body, arena, stick, trial);
        body.facing = lw_scale(inward, -1); /* a vehicle would first have to turn */
        LwBody unhindered = body;
        push(&body, arena, lw_scale(inward, -1), 1);
        push(&unhindered, NULL, lw_scale(inward, -1), 1);
        require(lw_distance(body.position, unhindered.position) < 0.01f, "trial %d: it is held",
                trial);
        lw_arena_destroy(arena);
    }
}

static LwArena *tiled(const uint8_t *solid, int columns, int rows)
{
    LwArena *arena = lw_arena_create();
    assert_int_equal(lw_arena_set_tiles(arena, (LwTiles){{0, 0}, 16, columns, rows, solid, 1}),
                     LW_OK);
    return arena;
}

static void a_door_of_one_tile_lets_it_by_and_a_diagonal_does_not(void **state)
{
    (void)state;
    LwArena *door = tiled((const uint8_t[]){1, 1, 0, 0, 1, 1}, 2, 3);
    LwArena *diagonal = tiled((const uint8_t[]){0, 1, 1, 0}, 2, 2);
    for (int trial = 0; trial < 10; trial++) {
        LwSettings settings = settings_of_radius(mover_for(trial), trial < 5 ? 8 : 7.5f);
        LwBody body = lw_body_make(&settings, lw_vec2(-30, trial < 5 ? 24 : 27));
        push(&body, door, lw_vec2(1, 0), 120);
        assert_at_least(body.position.x, 45);

        settings.radius = 1;
        body = lw_body_make(&settings, lw_vec2(4, 4));
        push(&body, diagonal, lw_vec2(1, 1), 120);
        assert_vec2_near(body.position, 15, 15, 0.05);
    }
    lw_arena_destroy(door);
    lw_arena_destroy(diagonal);
}

static void corner_assist_eases_it_round_a_corner_and_no_more(void **state)
{
    (void)state;
    LwArena *arena = tiled((const uint8_t[]){1, 1, 1, 1}, 1, 4);
    for (int trial = 0; trial < 15; trial++) {
        /* Its centre is 2 px behind the side, so it clips the corner by 6 px. */
        LwSettings settings = settings_of_radius(mover_for(trial), 4);
        settings.corner_assist = (const float[]){0, 5, 7}[trial / 5];
        LwBody body = lw_body_make(&settings, lw_vec2(-40, 2));
        LwBody unhindered = body;
        push(&body, arena, lw_vec2(1, 0), 90);
        push(&unhindered, NULL, lw_vec2(1, 0), 90);
        if (settings.corner_assist < 6) {
            assert_vec2_near(body.position, -4, 2, 0.01);
        } else {
            assert_vec2_near(body.position, unhindered.position.x, -4, 0.3);
        }
    }
    lw_arena_destroy(arena);
}

static void corner_assist_finds_no_door_as_it_turns_away_from_a_wall(void **state)
{
    (void)state;
    for (int trial = 0; trial < 10; trial++) {
        LwArena *arena = lw_arena_create();
        add(arena, lw_box(lw_vec2(0, trial < 5 ? 8 : 1), lw_vec2(4000, trial < 5 ? 16 : 2), 0, 0));
        LwSettings settings = settings_of_radius(mover_for(trial), 6);
        settings.max_speed = 200;
        LwSettings assisted = settings;
        assisted.corner_assist = 5;
        LwBody plain = lw_body_make(&settings, lw_vec2(0, -6));
        LwBody body = lw_body_make(&assisted, plain.position);
        push(&plain, arena, lw_vec2(1, 0), 30);
        push(&body, arena, lw_vec2(1, 0), 30);
        add(arena, lw_box(lw_vec2(plain.position.x + 46, 0), lw_vec2(16, 4000), 0, 0));
        for (int tick = 0; tick < 3; tick++) {
            push(&plain, arena, lw_vec2(1, -1), 1);
            push(&body, arena, lw_vec2(1, -1), 1);
            assert_vec2_near(body.position, plain.position.x, plain.position.y, 0.001);
        }
        lw_arena_destroy(arena);
    }
}

static void one_shape_is_added_moved_and_removed_and_a_ray_finds_it(void **state)
{
    (void)state;
    LwArena *arena = lw_arena_create();
    int door = 0;
    for (int i = 0; i < 200; i++) {
        add(arena, lw_box(lw_vec2(50 * (float)i, 500), lw_vec2(20, 20), 0, 0));
    }
    assert_int_equal(
        lw_arena_add_shape(arena, lw_wall(lw_vec2(100, -50), lw_vec2(100, 50), 0), &door), LW_OK);
    LwHit hit = lw_arena_cast_ray(arena, lw_vec2(0, 0), lw_vec2(400, 0), LW_ALL_LAYERS);
    assert_true(hit.obstacle == LW_WALL && hit.shape == door);
    assert_near(hit.distance, 100, 0.001);
    assert_vec2_near(hit.normal, -1, 0, 0.001);
    assert_int_equal(lw_arena_cast_ray(arena, lw_vec2(0, 0), lw_vec2(400, 0), 2).obstacle,
                     LW_NOTHING);

    assert_int_equal(
        lw_arena_move_shape(arena, door, lw_box(lw_vec2(300, 0), lw_vec2(40, 900), 0, 5)), LW_OK);
    assert_near(lw_arena_cast_ray(arena, lw_vec2(0, 0), lw_vec2(400, 0), 1).distance, 280, 0.001);
    const LwVec2 freed = lw_arena_free_point(arena, (LwProbe){{295, 0}, 6, 1});
    assert_true(freed.x <= 274.03f && freed.x > 268);

    assert_int_equal(lw_arena_remove_shape(arena, door), LW_OK);
    assert_int_equal(lw_arena_cast_ray(arena, lw_vec2(0, 0), lw_vec2(400, 0), 1).obstacle,
                     LW_NOTHING);
    assert_int_equal(lw_arena_remove_shape(arena, door), LW_ERROR_RANGE);
    assert_int_equal(lw_arena_add_shape(arena, lw_box(lw_vec2(0, 0), lw_vec2(4, 4), 0, 3), &door),
                     LW_ERROR_RANGE);
    assert_int_equal(lw_arena_add_shape(arena, lw_wall(lw_vec2(NAN, 0), lw_vec2(4, 4), 0), &door),
                     LW_ERROR_RANGE);
    lw_arena_destroy(arena);
}

static void a_shape_is_found_however_far_it_moves_from_the_others(void **state)
{
    (void)state;
    LwArena *arena = lw_arena_create();
    int door = 0;
    assert_int_equal(lw_arena_add_shape(arena, lw_wall(lw_vec2(0, -50), lw_vec2(0, 50), 0), &door),
                     LW_OK);
    for (int others = 0; others < 3; others++) {
        const float x = others % 2 ? -9000 : 9000 * (float)(others + 1);
        assert_int_equal(
            lw_arena_move_shape(arena, door, lw_wall(lw_vec2(x, -50), lw_vec2(x, 50), 0)), LW_OK);
        assert_int_equal(lw_arena_cast_ray(arena, lw_vec2(x - 9, 0), lw_vec2(x + 9, 0), 1).shape,
                         door);
        assert_true(others == 0 ||
                    lw_arena_cast_ray(arena, lw_vec2(0, 480), lw_vec2(0, 500), 1).shape > door);
        add(arena, lw_box(lw_vec2(50 * (float)others, 500), lw_vec2(20, 20), 0, 0));
    }
    lw_arena_destroy(arena);
}

static void it_is_as_still_where_a_wall_meets_a_rock_or_the_edge_of_the_arena(void **state)
{
    (void)state;
    for (int trial = 0; trial < 60; trial++) {
        const float slant = (20 + 10 * (float)(trial % 6)) * LW_PI / 180;
        const LwObstacle rock = lw_rock(0, -3000, 3000);
        LwArena *arena = lw_arena_create();
        add(arena, lw_wall(lw_vec2(0, 0), lw_scale(lw_direction(slant), 900), 0));
        lw_arena_set_walls(arena, (LwWalls){trial < 30, {-900, 0}, {900, 900}});
        lw_arena_set_obstacles(arena, &rock, trial >= 30);
        const LwSettings settings = settings_of_radius(mover_for(trial), 10);
        const LwVec2 stick = lw_direction(slant / 2 - LW_PI / 2);
        LwBody body = lw_body_make(&settings, lw_add_scaled(lw_vec2(-3, 0), stick, -60));
        body.facing = stick;
        push(&body, arena, stick, 600);
        assert_stays_still(&body, arena, stick, trial);
        lw_arena_destroy(arena);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_random_levels_nothing_is_entered_or_passed),
        cmocka_unit_test(no_speed_gets_a_body_out_of_a_cage_of_thin_walls),
        cmocka_unit_test(a_row_of_pieces_feels_like_one_long_wall),
        cmocka_unit_test(in_any_corner_it_is_dead_still_and_leaves_at_once),
        cmocka_unit_test(a_door_of_one_tile_lets_it_by_and_a_diagonal_does_not),
        cmocka_unit_test(corner_assist_eases_it_round_a_corner_and_no_more),
        cmocka_unit_test(corner_assist_finds_no_door_as_it_turns_away_from_a_wall),
        cmocka_unit_test(one_shape_is_added_moved_and_removed_and_a_ray_finds_it),
        cmocka_unit_test(a_shape_is_found_however_far_it_moves_from_the_others),
        cmocka_unit_test(it_is_as_still_where_a_wall_meets_a_rock_or_the_edge_of_the_arena),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
