/* The layouts that make a simple grid quadratic or huge. Work is counted, never timed. */
#include "movement/crowd/workspace.h"
#include "support/throng.h"

/* How many bodies share the average body's slot, itself included. Pairing costs in proportion. */
static double slot_mates(const LwCrowd *crowd)
{
    const LwGrid *grid = &crowd->grid;
    double sum = 0;
    for (uint32_t slot = 0; slot < grid->cells.slot_count; slot++) {
        double members = grid->starts[slot + 1] - grid->starts[slot];
        sum += members * members;
    }
    return sum / crowd->count;
}

static void one_huge_rock_among_many_tiny_ones(void **state)
{
    (void)state;
    enum {
        COLUMNS = 300,
        ROCKS = COLUMNS * COLUMNS + 1
    };
    static LwObstacle rocks[ROCKS];
    for (int i = 1; i < ROCKS; i++) {
        int row = i / COLUMNS;
        rocks[i] = lw_rock(100 + 40 * (float)(i % COLUMNS), 40 * (float)row, 2);
    }
    rocks[0] = lw_rock(-1e5f, 6000, 1e5f);
    Throng throng = throng_make(200, LW_SHIP, 10);
    throng_set_rocks(&throng, rocks, ROCKS);
    for (int i = 0; i < throng.count; i++) {
        throng.bodies[i].position = lw_vec2(200, 3000 + 30 * (float)i);
        throng.inputs[i].stick = lw_vec2(-1, 0.05f);
    }
    for (int round = 0; round < 4; round++) {
        throng_step(&throng, 30);
        assert_at_most(throng_rock_depth(&throng), 0.25);
    }
    assert_at_most(lw_distance(throng.bodies[100].position, rocks[0].centre), 1e5 + 11);
    throng_free(&throng);
}

static void bodies_spread_over_a_vast_plane(void **state)
{
    (void)state;
    const LwVec2 stretches[] = {{1, 1}, {1, 0}, {0, 1}}; /* a disc, a row and a column */
    for (int shape = 0; shape < COUNT(stretches); shape++) {
        LwRandom random = lw_random_seeded(1, 0);
        Throng throng = throng_make(20000, LW_WALKER, 5);
        for (int i = 0; i < throng.count; i++) {
            LwVec2 point = lw_random_in_disc(&random, 1e6f);
            throng.bodies[i].position =
                lw_vec2(point.x * stretches[shape].x, point.y * stretches[shape].y);
        }
        throng.bodies[0].position = lw_vec2(3e30f, -3e30f);
        throng.bodies[1].position = lw_vec2(999000, 999000);
        throng.bodies[2].position = lw_vec2(999004, 999000);
        throng_step(&throng, 1);
        assert_at_most(throng.crowd->grid.cells.slot_count, 4 * throng.count);
        assert_at_most(slot_mates(throng.crowd), 2);
        assert_near(throng_gap(&throng, 1, 2), 0, 0.25);
        throng_free(&throng);
    }
}

static void one_giant_does_not_coarsen_the_cells(void **state)
{
    (void)state;
    Throng throng = throng_make(10000, LW_WALKER, 5);
    for (int i = 1; i < throng.count; i++) {
        int row = i / 100;
        throng.bodies[i].position = lw_vec2(3000 + 15 * (float)(i % 100), 15 * (float)row);
    }
    throng.settings[0].radius = 3000;
    throng_step(&throng, 1);
    assert_at_most(slot_mates(throng.crowd), 2);
    assert_at_least(throng_gap(&throng, 0, 100), -0.25);
    assert_int_equal(lw_crowd_survey(throng.crowd, throng.bodies, throng.count), LW_OK);
    assert_near(throng.crowd->index.reach, 5, 0);
    throng_free(&throng);
}

static void thousands_at_one_point_spread_out(void **state)
{
    Throng throng = throng_make(3000, mover_of(state), 10);
    LwObstacle rock = lw_rock(150, 0, 60);
    throng_set_rocks(&throng, &rock, 1);
    for (int tick = 0; tick < 600; tick++) {
        throng_step(&throng, 1);
        assert_at_most(lw_crowd_pair_count(throng.crowd), 32 * throng.count);
        assert_at_most(throng_rock_depth(&throng), 0.25);
    }
    assert_at_most(throng_worst_overlap(&throng), 2);
    for (int i = 0; i < throng.count; i++) {
        assert_at_most(lw_length(throng.bodies[i].position), 1500); /* packed, they reach 580 */
        assert_true(lw_is_zero(throng.bodies[i].velocity));
    }
    throng_free(&throng);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_huge_rock_among_many_tiny_ones),
        cmocka_unit_test(bodies_spread_over_a_vast_plane),
        cmocka_unit_test(one_giant_does_not_coarsen_the_cells),
        FOR_EVERY_MOVER(thousands_at_one_point_spread_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
