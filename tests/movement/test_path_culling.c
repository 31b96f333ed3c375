/* The planner skips what is hidden or outdone. The rules of 1.1 skip neither, so on levels that are
 * small enough for them both must find the same lengths. */
#include <leeway/leeway.h>

#include "movement/arena/store.h"
#include "support/check.h"

enum {
    SIDE = 40, /* tiles */
    TRIPS = 12
};
static const float EXTENT = SIDE * 24; /* px */

static LwVec2 anywhere(LwRandom *random)
{
    const float x = lw_random_between(random, 0, EXTENT);
    return lw_vec2(x, lw_random_between(random, 0, EXTENT));
}

static void add_tiles(LwArena *arena, LwRandom *random, int one_in)
{
    uint8_t solid[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        solid[i] = lw_random_below(random, one_in) == 0;
    }
    assert_int_equal(lw_arena_set_tiles(arena, (LwTiles){{0, 0}, 24, SIDE, SIDE, solid, 1}), LW_OK);
}

static void add_shapes(LwArena *arena, LwRandom *random, int count)
{
    for (int i = 0; i < count; i++) {
        const LwVec2 centre = anywhere(random);
        const float size = lw_random_between(random, 6, 50);
        const LwVec2 dart[] = {centre,
                               {centre.x + size, centre.y + 30},
                               {centre.x, centre.y - 20},
                               {centre.x - 40, centre.y + size}};
        const LwShape shapes[] = {
            lw_box(centre, lw_vec2(size, 30), (float)(i % 2) * size * 7, i % 5 == 0 ? 3 : 0),
            lw_wall(centre, lw_add(centre, lw_random_in_disc(random, 120)), size / 10),
            lw_circle(centre, size / 2), lw_polygon(dart, 4)};
        assert_int_equal(lw_arena_add_shape(arena, shapes[i % 4], &(int){0}), LW_OK);
    }
}

static void culling_never_lengthens_a_route(void **state)
{
    (void)state;
    LwPlanner *kept = lw_planner_create();
    int compared = 0;
    for (int seed = 0; seed < 30; seed++) {
        LwRandom random = lw_random_seeded(seed, 0);
        LwArena *arena = lw_arena_create();
        add_tiles(arena, &random, seed % 3 == 0 ? 6 : seed % 3 == 1 ? 30 : 100000);
        add_shapes(arena, &random, seed % 3 == 0 ? 0 : 70);
        const float radius = lw_random_between(&random, 2, seed % 3 == 0 ? 11 : 16);
        for (int trip = 0; trip < TRIPS; trip++) {
            const LwProbe start = {anywhere(&random), radius, 1};
            const LwProbe goal = {anywhere(&random), radius, 1};
            if (lw_arena_clearance(arena, start, 1) <= 0 ||
                lw_arena_clearance(arena, goal, 1) <= 0) {
                continue;
            }
            LwRoute culled;
            LwRoute whole;
            LwPlanner *fresh = lw_planner_create();
            arena->rules_of_1_1 = true;
            assert_int_equal(lw_planner_find(fresh, arena, start, goal.centre, &whole), LW_OK);
            arena->rules_of_1_1 = false;
            assert_int_equal(lw_planner_find(kept, arena, start, goal.centre, &culled), LW_OK);
            assert_false(whole.out_of_budget || culled.out_of_budget);
            assert_int_equal(culled.reached, whole.reached);
            if (whole.reached) {
                assert_near(culled.length, whole.length, 0.1);
                compared++;
            }
            lw_planner_destroy(fresh);
            /* The planner that is kept must notice each change. */
            assert_int_equal(lw_arena_set_tile(arena, trip * 3, seed, true), LW_OK);
        }
        lw_arena_destroy(arena);
    }
    assert_true(compared > 80);
    lw_planner_destroy(kept);
}

static void among_thousands_of_boxes_a_route_is_as_short_both_ways(void **state)
{
    (void)state;
    LwRandom random = lw_random_seeded(1, 0);
    LwArena *arena = lw_arena_create();
    for (int row = 0; row < 80; row++) {
        for (int column = 0; column < 80; column++) {
            const LwVec2 centre = lw_scale(lw_vec2((float)column, (float)row), 100);
            const LwShape box =
                lw_box(centre, lw_vec2(50, 40), lw_random_between(&random, 0, 90), 0);
            assert_int_equal(lw_arena_add_shape(arena, box, &(int){0}), LW_OK);
        }
    }
    LwPlanner *planner = lw_planner_create();
    const LwVec2 ends[] = {{50, 50}, {7850, 6050}};
    LwRoute routes[2];
    for (int i = 0; i < 2; i++) {
        assert_int_equal(
            lw_planner_find(planner, arena, (LwProbe){ends[i], 10, 1}, ends[1 - i], &routes[i]),
            LW_OK);
        assert_true(routes[i].reached && !routes[i].out_of_budget);
    }
    assert_near(routes[0].length, routes[1].length, 0.1);
    assert_true(routes[0].length < 1.03f * lw_distance(ends[0], ends[1]));
    lw_planner_destroy(planner);
    lw_arena_destroy(arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(culling_never_lengthens_a_route),
        cmocka_unit_test(among_thousands_of_boxes_a_route_is_as_short_both_ways),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
