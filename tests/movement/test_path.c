#include "support/check.h"

#include <leeway/path.h>

#include "support/path_reference.h"

static const double PI = 3.14159265358979323846;
static const float MOST_CUT = 0.05f; /* px that a path may stray into a rock or wall */

typedef struct Fixture {
    LwPlanner *planner;
    LwArena *arena;
} Fixture;

static int set_up(void **state)
{
    Fixture *fixture = must_allocate(1, sizeof *fixture);
    *fixture = (Fixture){lw_planner_create(), lw_arena_create()};
    *state = fixture;
    return fixture->planner && fixture->arena ? 0 : -1;
}

static int tear_down(void **state)
{
    Fixture *fixture = *state;
    lw_planner_destroy(fixture->planner);
    lw_arena_destroy(fixture->arena);
    free(fixture);
    return 0;
}

static void set_rocks(Fixture *fixture, const LwObstacle *rocks, int count)
{
    assert_int_equal(lw_arena_set_obstacles(fixture->arena, rocks, count), LW_OK);
}

static void set_walls(Fixture *fixture, float left, float top, float right, float bottom)
{
    lw_arena_set_walls(fixture->arena, (LwWalls){true, {left, top}, {right, bottom}});
}

static void set_field(Fixture *fixture, const RockField *field)
{
    lw_arena_destroy(fixture->arena);
    fixture->arena = field_arena(field);
}

static LwProbe body(float x, float y, float radius)
{
    return (LwProbe){{x, y}, radius, 1};
}

static LwVec2 end_of(LwRoute route)
{
    return route.path.points[route.path.count - 1];
}

static void assert_clear(const LwArena *arena, LwProbe probe, LwVec2 from, LwVec2 to)
{
    for (int i = 0; i < lw_arena_count(arena); i++) {
        const LwObstacle *rock = lw_arena_obstacle(arena, i);
        if (!rock->trigger && (rock->layers & probe.mask)) {
            float gap = lw_segment_distance(from, to, rock->centre) - rock->radius - probe.radius;
            assert_at_least(gap, -MOST_CUT);
        }
    }
    probe.centre = to;
    assert_at_least(lw_arena_clearance(arena, probe, 1), -MOST_CUT);
}

/* Plans a route, and checks all that holds of every route. */
static LwRoute plan(Fixture *fixture, LwProbe start, LwVec2 goal)
{
    LwRoute route;
    assert_int_equal(lw_planner_find(fixture->planner, fixture->arena, start, goal, &route), LW_OK);
    const LwVec2 *points = route.path.points;
    assert_true(route.path.count >= 1);
    assert_vec2_near(points[0], start.centre.x, start.centre.y, 0);

    const bool starts_inside = lw_arena_clearance(fixture->arena, start, 1) < -MOST_CUT / 2;
    double drawn = 0;
    for (int i = 1; i < route.path.count; i++) {
        assert_at_least(lw_distance(points[i - 1], points[i]), 0.005);
        drawn += lw_distance(points[i - 1], points[i]);
        if (i > 1 || !starts_inside) {
            assert_clear(fixture->arena, start, points[i - 1], points[i]);
        }
    }
    assert_between(drawn, route.length * 0.99999 - 0.02, route.length * 1.003 + 0.02);
    if (route.reached) {
        assert_vec2_near(end_of(route), goal.x, goal.y, 0.01);
        assert_false(route.out_of_budget);
    }
    return route;
}

/* Between two points that lie `distance` px either side of a disc's centre. */
static double way_round(double distance, double radius)
{
    return 2 * sqrt(distance * distance - radius * radius) +
           radius * (PI - 2 * acos(radius / distance));
}

static void fill_ring(LwObstacle *rocks, int count, LwVec2 centre, float radius, float rock_radius)
{
    for (int i = 0; i < count; i++) {
        LwVec2 direction = lw_direction(2 * LW_PI * (float)i / (float)count);
        LwVec2 at = lw_add_scaled(centre, direction, radius);
        rocks[i] = lw_rock(at.x, at.y, rock_radius);
    }
}

static void open_ground_is_a_straight_line(void **state)
{
    Fixture nowhere = {((Fixture *)*state)->planner, NULL};
    LwRoute route = plan(&nowhere, body(10, 20, 25), lw_vec2(310, 420));
    assert_true(route.reached);
    assert_int_equal(route.path.count, 2);
    assert_near(route.length, 500, 0.001);

    route = plan(&nowhere, body(10, 20, 25), lw_vec2(10, 20));
    assert_true(route.reached);
    assert_int_equal(route.path.count, 1);
}

static void one_rock_costs_two_tangents_and_an_arc(void **state)
{
    set_rocks(*state, (LwObstacle[]){lw_rock(0, 0, 75)}, 1);
    LwRoute route = plan(*state, body(-200, 0, 25), lw_vec2(200, 0));
    assert_true(route.reached);
    assert_near(route.length, way_round(200, 100), 0.01);
    assert_between(route.path.count, 8, 9); /* the two ends, and 60 degrees of arc */
}

static void duplicate_and_nested_rocks_change_nothing(void **state)
{
    const LwObstacle rocks[] = {lw_rock(0, 0, 75),   lw_rock(0, 0, 75),  lw_rock(0, 0, 30),
                                lw_rock(0, -50, 25), lw_rock(0, 50, 25), lw_rock(0, 0, 75)};
    set_rocks(*state, rocks, COUNT(rocks));
    LwRoute route = plan(*state, body(-200, 0, 25), lw_vec2(200, 0));
    assert_near(route.length, way_round(200, 100), 0.01);
}

static void a_row_of_equal_rocks_is_passed_along_its_edge(void **state)
{
    LwObstacle rocks[11];
    for (int i = 0; i < COUNT(rocks); i++) {
        rocks[i] = lw_rock(50 * (float)i, 0, 75);
    }
    set_rocks(*state, rocks, COUNT(rocks));
    LwRoute route = plan(*state, body(-200, 0, 25), lw_vec2(700, 0));
    assert_near(route.length, way_round(200, 100) + 500, 0.01);
}

static void triggers_and_other_layers_do_not_block(void **state)
{
    LwObstacle rocks[] = {lw_trigger(0, 0, 150), lw_rock(0, 0, 75)};
    rocks[1].layers = 2;
    set_rocks(*state, rocks, COUNT(rocks));
    LwProbe start = body(-200, 0, 25);
    assert_near(plan(*state, start, lw_vec2(200, 0)).length, 400, 0.001);
    start.mask = 3;
    assert_near(plan(*state, start, lw_vec2(200, 0)).length, way_round(200, 100), 0.01);
}

static void a_gap_passes_only_a_body_that_fits(void **state)
{
    set_walls(*state, -400, -200, 400, 200);
    for (int gap = 49; gap <= 51; gap++) {
        float y = 100 + (float)gap / 2;
        set_rocks(*state, (LwObstacle[]){lw_rock(0, -y, 100), lw_rock(0, y, 100)}, 2);
        assert_int_equal(plan(*state, body(-200, -150, 25), lw_vec2(200, -150)).reached, gap >= 50);
        assert_true(plan(*state, body(-200, -150, 24), lw_vec2(200, -150)).reached);
    }
}

static void an_arc_cut_by_a_wall_is_not_taken(void **state)
{
    set_rocks(*state, (LwObstacle[]){lw_rock(0, 0, 75)}, 1);
    set_walls(*state, -400, -126, 400, 400);
    assert_at_most(plan(*state, body(-150, -60, 25), lw_vec2(150, -60)).length, 320);
    set_walls(*state, -400, -124, 400, 400);
    LwRoute route = plan(*state, body(-150, -60, 25), lw_vec2(150, -60));
    assert_true(route.reached);
    assert_at_least(route.length, 450);
}

static void a_cup_is_left_by_its_mouth(void **state)
{
    LwObstacle ring[24];
    fill_ring(ring, COUNT(ring), lw_vec2(0, 0), 200, 30);
    set_rocks(*state, ring + 2, COUNT(ring) - 3);
    LwRoute route = plan(*state, body(0, 0, 25), lw_vec2(-400, 0));
    assert_true(route.reached);
    assert_at_least(route.path.points[1].x, 150);
}

static void a_start_on_or_in_a_rock_goes_round_it(void **state)
{
    set_rocks(*state, (LwObstacle[]){lw_rock(0, 0, 75)}, 1);
    const float depths[] = {-0.01f, 0, 0.002f, 0.01f, 0.1f, 5, 60};
    for (int i = 0; i < COUNT(depths); i++) {
        LwRoute route = plan(*state, body(depths[i] - 100, 0, 25), lw_vec2(100, 0));
        assert_true(route.reached);
        assert_near(route.length, 100 * PI + depths[i], 0.03);
    }
}

static void a_start_wedged_in_a_corner_backs_out(void **state)
{
    set_rocks(*state, (LwObstacle[]){lw_rock(0, -99.5f, 75), lw_rock(0, 99.5f, 75)}, 2);
    LwRoute route = plan(*state, body(-9, 0, 25), lw_vec2(300, 0));
    assert_true(route.reached);
    assert_vec2_near(route.path.points[1], -9.98, 0, 0.03);

    set_walls(*state, -400, -223.5f, 400, 400);
    route = plan(*state, body(-13.5f, -198.55f, 25), lw_vec2(300, 0));
    assert_true(route.reached);
    assert_vec2_near(route.path.points[1], -14.1, -198.5, 0.05);
}

static void a_goal_in_a_rock_gives_the_nearest_edge(void **state)
{
    set_rocks(*state, (LwObstacle[]){lw_rock(0, 0, 75)}, 1);
    LwRoute route = plan(*state, body(-200, 0, 25), lw_vec2(30, 40));
    assert_false(route.reached || route.out_of_budget);
    assert_vec2_near(end_of(route), 60, 80, 0.01);
    assert_vec2_near(end_of(plan(*state, body(-200, 0, 25), lw_vec2(0, 0))), -100, 0, 0.01);
}

static void a_goal_beyond_the_walls_gives_the_nearest_place_within(void **state)
{
    set_walls(*state, 0, 0, 800, 600);
    LwRoute route = plan(*state, body(100, 100, 25), lw_vec2(2000, 300));
    assert_false(route.reached);
    assert_vec2_near(end_of(route), 775, 300, 0.01);
    assert_vec2_near(end_of(plan(*state, body(100, 100, 25), lw_vec2(-50, 900))), 25, 575, 0.01);
}

static void a_ring_seals_both_ways(void **state)
{
    LwObstacle ring[4];
    fill_ring(ring, COUNT(ring), lw_vec2(0, 0), 100, 55);
    set_rocks(*state, ring, COUNT(ring));
    const double overlap = sqrt(80 * 80 - 5000) / sqrt(2);
    LwRoute route = plan(*state, body(-400, 0, 25), lw_vec2(5, 5));
    assert_false(route.reached);
    assert_vec2_near(end_of(route), 50 + overlap, 50 + overlap, 0.02);
    route = plan(*state, body(0, 0, 25), lw_vec2(400, 400));
    assert_false(route.reached);
    assert_vec2_near(end_of(route), 50 - overlap, 50 - overlap, 0.02);
}

static void a_body_with_no_room_stays_put(void **state)
{
    set_walls(*state, -100, -100, 100, 100);
    set_rocks(*state, (LwObstacle[]){lw_rock(0, 0, 500)}, 1);
    LwRoute route = plan(*state, body(10, 10, 25), lw_vec2(50, 50));
    assert_false(route.reached || route.out_of_budget);
    assert_int_equal(route.path.count, 1);
}

static void bad_numbers_are_refused(void **state)
{
    Fixture *fixture = *state;
    LwRoute route = {.length = 7};
    const LwProbe bad[] = {body(NAN, 0, 1), body(0, 2e9f, 1), body(0, 0, -1), body(0, 0, NAN)};
    for (int i = 0; i < COUNT(bad); i++) {
        assert_int_equal(lw_planner_find(fixture->planner, NULL, bad[i], lw_vec2(0, 0), &route),
                         LW_ERROR_RANGE);
    }
    assert_int_equal(
        lw_planner_find(fixture->planner, NULL, body(0, 0, 1), lw_vec2(0, INFINITY), &route),
        LW_ERROR_RANGE);
    assert_near(route.length, 7, 0);
}

/* Round numbers give exact touches, shared tangents and three edges through one point. */
static void snap_to_grid(RockField *field)
{
    for (int i = 0; i < field->count; i++) {
        LwObstacle *rock = &field->rocks[i];
        *rock = lw_rock(40 * roundf(rock->centre.x / 40), 40 * roundf(rock->centre.y / 40),
                        10 * roundf(rock->radius / 10));
    }
}

static RockField seeded_field(LwRandom *random, uint32_t seed)
{
    RockField field = random_field(random, 10 + (int)(seed % 40), lw_vec2(800, 600), 8, 60);
    if (seed % 3 == 0) {
        snap_to_grid(&field);
    }
    return field;
}

/* Polygons round the rocks give a length that is too long. For a body smaller by their bulge they
 * lie within the true discs, and give one that is too short. */
static void lengths_agree_with_brute_force(void **state)
{
    const int sides = 64;
    const float bulge = polygon_bulge(60 + 30, sides) + 0.01f;
    int tight_brackets = 0;
    for (uint32_t seed = 0; seed < 300; seed++) {
        LwRandom random = lw_random_seeded(seed, 1);
        RockField field = seeded_field(&random, seed);
        set_field(*state, &field);
        float radius = 10 * (float)(1 + lw_random_below(&random, 3));
        LwVec2 start = random_open_place(&random, &field, radius + 1);
        LwVec2 goal = random_open_place(&random, &field, radius + 1);
        LwRoute route = plan(*state, body(start.x, start.y, radius), goal);

        double too_long = brute_force_length(&field, start, end_of(route), radius, sides);
        double too_short = brute_force_length(&field, start, end_of(route), radius - bulge, sides);
        require(route.length >= too_short - 0.01 && route.length <= too_long + 0.01,
                "seed %u: %f is not in %f to %f", seed, route.length, too_short, too_long);
        require(route.reached || isinf(brute_force_length(&field, start, goal, radius, sides)),
                "seed %u: the goal can be reached", seed);
        assert_false(route.out_of_budget);
        tight_brackets += too_long - too_short < 1;
    }
    assert_at_least(tight_brackets, 150);
}

/* A larger body floods only what the true one can reach, and a smaller one floods all of it. */
static void nearest_points_agree_with_a_flood_fill(void **state)
{
    const float spacing = 2;
    const float larger = 0.05f; /* px; more than a rock can bulge between two points of the grid */
    int sealed_off = 0;
    for (uint32_t seed = 0; seed < 300; seed++) {
        LwRandom random = lw_random_seeded(seed, 2);
        RockField field = seeded_field(&random, seed);
        set_field(*state, &field);
        float radius = 10 * (float)(2 + lw_random_below(&random, 2));
        LwVec2 start = random_open_place(&random, &field, radius + 2 * spacing);
        LwVec2 goal = seed % 2 ? random_open_place(&random, &field, radius)
                               : lw_sub(random_place(&random, lw_vec2(900, 700)), lw_vec2(50, 50));
        LwRoute route = plan(*state, body(start.x, start.y, radius), goal);

        float missed_by = lw_distance(end_of(route), goal);
        float at_most = flood_distance(&field, start, goal, radius + larger, spacing);
        float at_least = flood_distance(&field, start, goal, radius - spacing, spacing) - spacing;
        require(missed_by >= at_least && missed_by <= at_most, "seed %u: %f is not in %f to %f",
                seed, missed_by, at_least, at_most);
        assert_int_equal(route.reached, missed_by == 0);
        assert_false(route.out_of_budget);
        sealed_off += !route.reached && fits(&field, goal, radius);
    }
    assert_at_least(sealed_off, 15);
}

static void no_result_depends_on_an_earlier_query(void **state)
{
    Fixture *used = *state;
    LwRandom random = lw_random_seeded(1, 3);
    RockField field = random_field(&random, 200, lw_vec2(2400, 1600), 15, 60);
    set_field(used, &field);
    for (int i = 0; i < 50; i++) {
        LwProbe start = {random_place(&random, field.size), 20, 1};
        LwVec2 goal = random_place(&random, field.size);
        Fixture fresh = {lw_planner_create(), used->arena};
        LwPath expected = plan(&fresh, start, goal).path;
        LwPath path = plan(used, start, goal).path;
        assert_int_equal(path.count, expected.count);
        assert_memory_equal(path.points, expected.points, path.count * sizeof(LwVec2));
        lw_planner_destroy(fresh.planner);
    }
}

/* 50,000 rocks, with a clearing at the origin and a sealed ring round (1500, 0). */
static void set_forest(Fixture *fixture)
{
    const int count = 50000;
    const int ring_count = 24;
    const LwVec2 ring_centre = {1500, 0};
    LwObstacle *rocks = must_allocate(count, sizeof *rocks);
    fill_ring(rocks, ring_count, ring_centre, 200, 30);
    LwRandom random = lw_random_seeded(1, 4);
    for (int i = ring_count; i < count;) {
        LwVec2 at = lw_random_in_disc(&random, 16000);
        if (lw_length(at) > 100 && lw_distance(at, ring_centre) > 350) {
            rocks[i++] = lw_rock(at.x, at.y, lw_random_between(&random, 10, 40));
        }
    }
    set_rocks(fixture, rocks, count);
    free(rocks);
}

static void a_sealed_goal_among_50000_rocks_is_within_budget(void **state)
{
    set_forest(*state);
    LwRoute route = plan(*state, body(0, 0, 20), lw_vec2(1500, 0));
    assert_false(route.reached || route.out_of_budget);
    assert_between(lw_distance(end_of(route), lw_vec2(1500, 0)), 230, 250);
}

static void a_search_past_its_budget_says_so_and_makes_headway(void **state)
{
    set_forest(*state);
    const LwVec2 goal = {17000, 0};
    LwRoute route = plan(*state, body(-17000, 0, 20), goal);
    assert_true(route.out_of_budget);
    assert_at_most(lw_distance(end_of(route), goal), 32000);
}

static void a_heap_of_thousands_of_rocks_is_walked_round(void **state)
{
    const int count = 5000;
    LwObstacle *rocks = must_allocate(count, sizeof *rocks);
    LwRandom random = lw_random_seeded(1, 5);
    for (int i = 0; i < count; i++) {
        LwVec2 at = lw_random_in_disc(&random, 100);
        rocks[i] = lw_rock(at.x, at.y, 75);
    }
    set_rocks(*state, rocks, count);
    free(rocks);
    LwRoute route = plan(*state, body(-400, 0, 25), lw_vec2(400, 0));
    assert_true(route.reached);
    assert_between(route.length, way_round(400, 197), way_round(400, 200));
}

#define PATH_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        PATH_TEST(open_ground_is_a_straight_line),
        PATH_TEST(one_rock_costs_two_tangents_and_an_arc),
        PATH_TEST(duplicate_and_nested_rocks_change_nothing),
        PATH_TEST(a_row_of_equal_rocks_is_passed_along_its_edge),
        PATH_TEST(triggers_and_other_layers_do_not_block),
        PATH_TEST(a_gap_passes_only_a_body_that_fits),
        PATH_TEST(an_arc_cut_by_a_wall_is_not_taken),
        PATH_TEST(a_cup_is_left_by_its_mouth),
        PATH_TEST(a_start_on_or_in_a_rock_goes_round_it),
        PATH_TEST(a_start_wedged_in_a_corner_backs_out),
        PATH_TEST(a_goal_in_a_rock_gives_the_nearest_edge),
        PATH_TEST(a_goal_beyond_the_walls_gives_the_nearest_place_within),
        PATH_TEST(a_ring_seals_both_ways),
        PATH_TEST(a_body_with_no_room_stays_put),
        PATH_TEST(bad_numbers_are_refused),
        PATH_TEST(lengths_agree_with_brute_force),
        PATH_TEST(nearest_points_agree_with_a_flood_fill),
        PATH_TEST(no_result_depends_on_an_earlier_query),
        PATH_TEST(a_sealed_goal_among_50000_rocks_is_within_budget),
        PATH_TEST(a_search_past_its_budget_says_so_and_makes_headway),
        PATH_TEST(a_heap_of_thousands_of_rocks_is_walked_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
