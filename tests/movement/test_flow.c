/* The flow field, and hunters that follow it. */
#include "support/maze.h"
#include "support/pack.h"

static const LwMover MOVERS[] = {LW_SHIP, LW_WALKER, LW_CONTROLLER, LW_RUNNER, LW_VEHICLE};

static const float TOUCH = 1.55f; /* radii from a point, which may lie in a corner */

static LwVec2 hunting_stick(LwAgent agent, const LwArena *arena, const LwFlow *flow,
                            LwTarget target)
{
    const LwSteeringSettings settings = lw_steering_default();
    agent.settings = &settings;
    agent.arena = arena;
    agent.target = target;
    agent.flow = flow;
    return lw_chain_run(&agent, &(LwLink){.behaviour = lw_hunt, .weight = 1}, 1);
}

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

typedef struct Hunt {
    Pack *pack;
    LwFlow *flow;
    LwMind *minds;
    LwFlow *brute_flow; /* if the last hunter is of another size */
} Hunt;

/* Two rooms 1,000 px wide, with a door between them at the origin. The hunters are on the left. */
static Hunt hunt_through_door(int count, LwMover mover, float door, float thickness)
{
    Pack *pack = pack_make(count, mover, 12, lw_vec2(-500, 0), (LwCrowdOptions){0});
    lw_arena_set_walls(pack->arena, (LwWalls){true, {-1000, -500}, {1000, 500}});
    for (int side = -1; side <= 1; side += 2) {
        int id = 0;
        const LwShape post =
            lw_box(lw_vec2(0, (float)side * (300 + door / 2)), lw_vec2(thickness, 600), 0, 0);
        assert_int_equal(lw_arena_add_shape(pack->arena, post, &id), LW_OK);
    }
    pack->bodies[0].position = lw_vec2(700, 300);
    pack->quarry.mass = 1000;
    Hunt hunt = {pack, lw_flow_create(pack->arena), calloc(count + 1, sizeof(LwMind)), NULL};
    for (int i = 0; i <= count; i++) {
        hunt.minds[i] = lw_mind_make(pack->bodies[i].position, 1, i);
    }
    return hunt;
}

static float hunt_step(Hunt *hunt)
{
    Pack *pack = hunt->pack;
    const LwTarget target = lw_target_body(&pack->bodies[0]);
    const int alike = pack->count - 1 - (hunt->brute_flow != NULL);
    assert_int_equal(lw_flow_update(hunt->flow, target, pack->bodies + 1, alike), LW_OK);
    if (hunt->brute_flow) {
        assert_int_equal(lw_flow_update(hunt->brute_flow, target, pack->bodies + alike + 1, 1),
                         LW_OK);
    }
    assert_int_equal(lw_crowd_survey(pack->crowd, pack->bodies, pack->count), LW_OK);
    for (int i = 1; i < pack->count; i++) {
        LwNeighbour neighbours[8];
        LwAgent agent = lw_agent_make(&pack->bodies[i], NULL, &hunt->minds[i], PACK_DT);
        agent.neighbours = neighbours;
        const LwFlow *flow = i <= alike ? hunt->flow : hunt->brute_flow;
        if (lw_flow_narrows(flow, agent.body->position)) {
            agent.neighbour_count = lw_crowd_neighbours(
                pack->crowd, i, agent.body->settings->radius, neighbours, COUNT(neighbours));
        }
        pack->inputs[i].stick = hunting_stick(agent, pack->arena, flow, target);
    }
    return pack_step(pack);
}

static void hunt_free(Hunt *hunt)
{
    lw_flow_destroy(hunt->flow);
    lw_flow_destroy(hunt->brute_flow);
    pack_free(hunt->pack);
    free(hunt->minds);
}

static int count_left_behind(const Pack *pack)
{
    int count = 0;
    for (int i = 1; i < pack->count; i++) {
        count += pack->bodies[i].position.x < 0;
    }
    return count;
}

static void a_horde_drains_through_any_door_that_one_fits(void **state)
{
    (void)state;
    const float doors[] = {26, 32, 40, 47, 60, 72}; /* px, for bodies 24 wide */
    int failures = 0;
    for (int trial = 0; trial < COUNT(MOVERS) * COUNT(doors) * 2; trial++) {
        const float door = doors[trial / 2 % COUNT(doors)];
        const LwMover mover = MOVERS[trial / 2 / COUNT(doors)];
        Hunt hunt = hunt_through_door(100, mover, door, trial % 2 ? 48 : 4);
        const int patience = (mover == LW_VEHICLE ? 30 : 5) * 60; /* ticks; it has to line up */
        int left = 100;
        int waited = 0;
        int tick = 0;
        for (; left > 0 && waited < patience; tick++) {
            hunt_step(&hunt);
            waited = count_left_behind(hunt.pack) < left ? 0 : waited + 1;
            left = waited == 0 ? count_left_behind(hunt.pack) : left;
        }
        if (left > 0) {
            print_message("%s, door %g, trial %d: %d left at tick %d\n", lw_mover_info(mover)->name,
                          door, trial, left, tick);
            failures++;
        }
        hunt_free(&hunt);
    }
    assert_int_equal(failures, 0);
}

static void hunters_wait_at_rest_until_a_door_is_wide_enough(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(MOVERS); i++) {
        Hunt hunt = hunt_through_door(200, MOVERS[i], 23, 4);
        for (int k = 1; k <= 200; k++) {
            hunt.pack->bodies[k].velocity = lw_vec2(100, 0);
        }
        for (int tick = 0; tick < 900; tick++) {
            hunt_step(&hunt);
        }
        assert_at_most(hunt_step(&hunt), 0.1);
        assert_int_equal(lw_arena_remove_shape(hunt.pack->arena, 1), LW_OK);
        for (int tick = 0; tick < 900; tick++) {
            hunt_step(&hunt);
        }
        assert_int_equal(count_left_behind(hunt.pack), 0);
        hunt_free(&hunt);
    }
}

static void those_that_find_the_room_full_stand_still(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(MOVERS) - 1; i++) {
        Hunt hunt = hunt_through_door(300, MOVERS[i], 40, 48);
        lw_arena_set_walls(hunt.pack->arena, (LwWalls){true, {-1000, -500}, {80, 500}});
        hunt.pack->bodies[0].position = lw_vec2(55, 300);
        for (int tick = 0; tick < 40 * 60; tick++) {
            hunt_step(&hunt);
        }
        float shimmer = 0;
        for (int tick = 0; tick < 60; tick++) {
            shimmer += hunt_step(&hunt) / 60;
        }
        assert_in_range(count_left_behind(hunt.pack), 150, 290);
        assert_at_most(shimmer, 3);
        hunt_free(&hunt);
    }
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

static void a_hunter_too_wide_for_the_door_does_not_block_it(void **state)
{
    (void)state;
    const float masses[] = {1, 15, 300};
    int failures = 0;
    for (int trial = 0; trial < (COUNT(MOVERS) - 1) * COUNT(masses) * 4; trial++) {
        const LwMover mover = MOVERS[trial / 4 / COUNT(masses)];
        Hunt hunt = hunt_through_door(51, mover, trial & 1 ? 34 : 50, 20);
        LwSettings brute = hunt.pack->member;
        brute.radius = trial & 1 ? 45 : 27;
        brute.mass = masses[trial / 4 % COUNT(masses)];
        const float off_the_wall = trial & 2 ? 0 : 150; /* px */
        hunt.pack->bodies[51] = lw_body_make(&brute, lw_vec2(-10 - brute.radius - off_the_wall, 0));
        hunt.brute_flow = lw_flow_create(hunt.pack->arena);
        int tick = 0;
        for (; tick < 90 * 60 && count_left_behind(hunt.pack) > 1; tick++) {
            hunt_step(&hunt);
        }
        for (int i = 0; i < 600; i++) { /* it comes back to the door once they have gone */
            hunt_step(&hunt);
        }
        const float speed = lw_length(hunt.pack->bodies[51].velocity);
        if (count_left_behind(hunt.pack) > 1 || speed > 0.1f) {
            print_message("%s, mass %g, trial %d: %d left, and it moves at %g\n",
                          lw_mover_info(mover)->name, brute.mass, trial % 4,
                          count_left_behind(hunt.pack), speed);
            failures++;
        }
        hunt_free(&hunt);
    }
    assert_int_equal(failures, 0);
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
        cmocka_unit_test(a_horde_drains_through_any_door_that_one_fits),
        cmocka_unit_test(hunters_wait_at_rest_until_a_door_is_wide_enough),
        cmocka_unit_test(those_that_find_the_room_full_stand_still),
        cmocka_unit_test(a_way_does_not_depend_on_what_the_field_did_before),
        cmocka_unit_test(the_way_leads_in_from_beyond_the_level_and_out_again),
        cmocka_unit_test(bad_input_is_refused_and_leaves_no_way),
        cmocka_unit_test(a_hunter_too_wide_for_the_door_does_not_block_it),
        cmocka_unit_test(from_far_across_a_room_the_way_leads_to_its_door),
        cmocka_unit_test(two_that_are_wedged_in_a_door_come_free),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
