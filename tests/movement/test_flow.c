/* The flow field, and hunters that follow it. */
#include "support/hunt.h"
#include "support/maze.h"

static const float TOUCH = 1.55f; /* radii from a point, which may lie in a corner */

/* Returns px that a lone walker goes to touch the goal: or INFINITY. `left` is px from where it
 * ends. */
static float walk(const LwArena *arena, LwProbe start, LwVec2 goal, float longest, float *left)
{
    LwSettings settings = lw_settings_default(LW_WALKER);
    settings.radius = start.radius;
    settings.max_speed = 12 * start.radius;
    LwBody body = lw_body_make(&settings, start.centre);
    LwMind mind = lw_mind_make(start.centre, 1, 1);
    LwFlow *flow = lw_flow_create(arena);
    float length = 0;
    for (int tick = 0; (float)tick * PACK_DT * settings.max_speed < longest &&
                       lw_distance(body.position, goal) > TOUCH * start.radius;
         tick++) {
        const LwVec2 before = body.position;
        assert_int_equal(lw_flow_update(flow, lw_target_point(goal), &body, 1), LW_OK);
        const LwInput input = {.stick = hunting_stick(lw_agent_make(&body, NULL, &mind, PACK_DT),
                                                      arena, flow, lw_target_point(goal))};
        assert_int_equal(lw_body_step(&body, input, arena, PACK_DT), LW_OK);
        length += lw_distance(before, body.position);
    }
    lw_flow_destroy(flow);
    *left = lw_distance(body.position, goal);
    return *left <= TOUCH * start.radius ? length : INFINITY;
}

/* The planner, which is exact, is the judge. */
static void a_hunter_gets_wherever_it_fits_and_comes_near_otherwise(void **state)
{
    (void)state;
    LwPlanner *planner = lw_planner_create();
    int reached = 0;
    int sealed = 0;
    int failures = 0;
    float excess = 0;
    for (uint32_t seed = 0; seed < 1500; seed++) {
        Maze maze;
        maze_make(&maze, seed);
        const LwVec2 far_corner =
            lw_add_scaled(maze.tiles.origin, lw_vec2(MAZE_COLUMNS, MAZE_ROWS), maze.tiles.size);
        lw_arena_set_walls(maze.arena, (LwWalls){seed % 4 < 2, maze.tiles.origin, far_corner});
        const float radius = maze.tiles.size * lw_random_between(&maze.random, 0.15f, 0.62f);
        const LwProbe start = {maze_open_point(&maze, 1.05f * radius), radius, LW_ALL_LAYERS};
        const LwVec2 goal = maze_open_point(&maze, 1.05f * radius);
        LwRoute roomy;
        LwRoute tight;
        assert_int_equal(lw_planner_find(planner, maze.arena,
                                         (LwProbe){start.centre, 1.04f * radius, start.mask}, goal,
                                         &roomy),
                         LW_OK);
        assert_int_equal(lw_planner_find(planner, maze.arena, start, goal, &tight), LW_OK);
        float left = 0;
        const float length = walk(maze.arena, start, goal, 3 * roomy.length + 60 * radius, &left);
        const float nearest = lw_distance(roomy.path.points[roomy.path.count - 1], goal);
        const bool out_of_touch =
            lw_distance(tight.path.points[tight.path.count - 1], goal) > TOUCH * radius;
        if (roomy.reached) {
            reached++;
            excess +=
                isfinite(length) ? (length + TOUCH * radius) / lw_max(roomy.length, radius) - 1 : 0;
        }
        sealed += out_of_touch;
        if ((roomy.reached && !isfinite(length)) ||
            (out_of_touch && left > nearest + roomy.length / 16 + 2 * radius)) {
            print_message("seed %u: walked %g of %g, and ends %g off for %g\n", seed, length,
                          roomy.length, left, nearest);
            failures++;
        }
        lw_arena_destroy(maze.arena);
    }
    print_message("%d reached by ways %.1f%% over the shortest, %d sealed off\n", reached,
                  100 * excess / (float)reached, sealed);
    assert_int_equal(failures, 0);
    assert_at_least(reached, 1000);
    assert_at_least(sealed, 30);
    assert_at_most(excess / (float)reached, 0.08);
    lw_planner_destroy(planner);
}

static void a_way_does_not_depend_on_what_the_field_did_before(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 60; seed++) {
        Maze maze;
        maze_make(&maze, seed);
        LwSettings settings = lw_settings_default(LW_SHIP);
        LwFlow *used = lw_flow_create(maze.arena);
        LwVec2 goal = maze_point(&maze);
        for (int turn = 0; turn < 40; turn++) {
            settings.radius = maze.tiles.size * (turn < 30 ? 0.3f : 0.45f);
            goal =
                lw_add(goal, lw_random_in_disc(&maze.random, turn % 4 ? 1 : 4 * maze.tiles.size));
            if (turn % 10 == 9) {
                assert_int_equal(lw_arena_set_tile(maze.arena, turn / 10 + 3, 4, seed % 2), LW_OK);
            }
            const LwBody body = lw_body_make(&settings, maze_point(&maze));
            LwFlow *fresh = lw_flow_create(maze.arena);
            assert_int_equal(lw_flow_update(used, lw_target_point(goal), &body, 1), LW_OK);
            assert_int_equal(lw_flow_update(fresh, lw_target_point(goal), &body, 1), LW_OK);
            const LwWay first = lw_flow_way(used, body.position);
            const LwWay second = lw_flow_way(fresh, body.position);
            assert_int_equal(first.found, second.found);
            assert_memory_equal(&first.direction, &second.direction, sizeof(LwVec2));
            lw_flow_destroy(fresh);
        }
        lw_flow_destroy(used);
        lw_arena_destroy(maze.arena);
    }
}

static void the_way_leads_in_from_beyond_the_level_and_out_again(void **state)
{
    (void)state;
    LwArena *arena = lw_arena_create();
    const LwProbe far_off = {{-3000, 40}, 15, LW_ALL_LAYERS};
    assert_near(walk(arena, far_off, lw_vec2(0, 40), 9000, &(float){0}), 3000 - TOUCH * 15, 5);

    const LwVec2 cup[] = {
        {-200, -200}, {200, -200}, {200, 200}, {-200, 200}}; /* open on the left */
    for (int i = 0, id = 0; i < 3; i++) {
        assert_int_equal(lw_arena_add_shape(arena, lw_wall(cup[i], cup[i + 1], 0), &id), LW_OK);
    }
    const LwProbe inside = {{100, 0}, 15, LW_ALL_LAYERS};
    assert_at_most(walk(arena, far_off, lw_vec2(3000, 0), 9000, &(float){0}), 6400);
    assert_at_most(walk(arena, inside, lw_vec2(3000, 0), 9000, &(float){0}), 3800);
    assert_at_most(
        walk(arena, (LwProbe){{3000, 0}, 15, LW_ALL_LAYERS}, inside.centre, 9000, &(float){0}),
        3900);
    lw_arena_destroy(arena);
}

static void bad_input_is_refused_and_leaves_no_way(void **state)
{
    (void)state;
    LwFlow *flow = lw_flow_create(NULL);
    LwSettings settings = lw_settings_default(LW_SHIP);
    const LwBody body = lw_body_make(&settings, lw_vec2(0, 0));
    const LwTarget target = lw_target_point(lw_vec2(0, 50));
    assert_false(lw_flow_way(flow, body.position).found);
    assert_int_equal(lw_flow_update(flow, target, &body, 1), LW_OK);
    assert_vec2_near(lw_flow_way(flow, body.position).direction, 0, 1, 0);
    assert_false(lw_flow_way(flow, lw_vec2(NAN, 0)).found);

    assert_int_equal(lw_flow_update(flow, lw_target_point(lw_vec2(NAN, 0)), &body, 1),
                     LW_ERROR_RANGE);
    assert_false(lw_flow_way(flow, body.position).found);
    assert_int_equal(lw_flow_update(flow, target, &body, -1), LW_ERROR_RANGE);
    settings.radius = -1;
    assert_int_equal(lw_flow_update(flow, target, &body, 1), LW_ERROR_RANGE);
    assert_false(lw_flow_way(flow, body.position).found);
    lw_flow_destroy(flow);
}

static void from_far_across_a_room_the_way_leads_to_its_door(void **state)
{
    (void)state;
    Hunt hunt = hunt_through_door(1, LW_SHIP, 50, 20);
    const LwVec2 start = {-700, 300};
    hunt.pack->bodies[1].position = start;
    hunt_step(&hunt);
    assert_at_least(lw_dot(lw_flow_way(hunt.flow, start).direction, lw_unit(lw_scale(start, -1))),
                    0.99);
    assert_true(lw_flow_narrows(hunt.flow, start));
    hunt_free(&hunt);
}

/* The one that is further through ranks second, and the post is where it would back off to. */
static void two_that_are_wedged_in_a_door_come_free(void **state)
{
    (void)state;
    Hunt hunt = hunt_through_door(2, LW_SHIP, 47, 4);
    hunt.pack->bodies[1].position = lw_vec2(0.97f, -11.5f);
    hunt.pack->bodies[2].position = lw_vec2(-4.87f, 11.84f);
    for (int tick = 0; tick < 120; tick++) {
        hunt_step(&hunt);
    }
    assert_at_least(hunt.pack->bodies[1].position.x, 50);
    assert_at_least(hunt.pack->bodies[2].position.x, 50);
    hunt_free(&hunt);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hunter_gets_wherever_it_fits_and_comes_near_otherwise),
        cmocka_unit_test(a_way_does_not_depend_on_what_the_field_did_before),
        cmocka_unit_test(the_way_leads_in_from_beyond_the_level_and_out_again),
        cmocka_unit_test(bad_input_is_refused_and_leaves_no_way),
        cmocka_unit_test(from_far_across_a_room_the_way_leads_to_its_door),
        cmocka_unit_test(two_that_are_wedged_in_a_door_come_free),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
