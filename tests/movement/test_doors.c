/* Hordes of every mover at doors of every width. */
#include "support/hunt.h"

static const LwMover MOVERS[] = {LW_SHIP, LW_WALKER, LW_CONTROLLER, LW_RUNNER, LW_VEHICLE};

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_horde_drains_through_any_door_that_one_fits),
        cmocka_unit_test(hunters_wait_at_rest_until_a_door_is_wide_enough),
        cmocka_unit_test(those_that_find_the_room_full_stand_still),
        cmocka_unit_test(a_hunter_too_wide_for_the_door_does_not_block_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
