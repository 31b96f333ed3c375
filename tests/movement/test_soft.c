/* Soft contact, and the controller's two steps. */
#include "support/drive.h"

static LwSettings soft_settings(void)
{
    LwSettings settings = lw_settings_default(LW_CONTROLLER);
    settings.solid = false;
    return settings;
}

static LwMovement movement_among(const LwObstacle *rocks, int count, LwInput input)
{
    LwSettings settings = soft_settings();
    LwArena *arena = arena_of(rocks, count);
    LwBody body = lw_body_make(&settings, lw_vec2(0, 0));
    LwMovement movement;
    assert_int_equal(lw_controller_compute(&body, input, arena, &movement), LW_OK);
    lw_arena_destroy(arena);
    return movement;
}

static void the_type_follows_the_stick_and_the_deepest_contact(void **state)
{
    (void)state;
    const LwObstacle rock = lw_rock(70, 0, 50);
    assert_int_equal(movement_among(&rock, 1, holding(0, 0)).type, LW_MOVEMENT_NONE);
    assert_int_equal(movement_among(&rock, 1, holding(-1, 1)).type, LW_MOVEMENT_FREE);
    assert_int_equal(movement_among(&rock, 1, holding(0, 1)).type, LW_MOVEMENT_TANGENT);

    LwMovement square = movement_among(&rock, 1, holding(1, 0.009f));
    assert_int_equal(square.type, LW_MOVEMENT_NONE);
    assert_true(lw_is_zero(square.direction));

    LwMovement glancing = movement_among(&rock, 1, holding(1, -0.011f));
    assert_int_equal(glancing.type, LW_MOVEMENT_TANGENT);
    assert_vec2_near(glancing.direction, 0, -1, 1e-6);
}

static void the_deepest_contacts_add_up_to_the_correction(void **state)
{
    (void)state;
    const LwObstacle rocks[] = {lw_rock(-73, 0, 50), lw_rock(0, 71, 50), lw_trigger(10, 0, 50),
                                lw_rock(68, 0, 50)};
    LwMovement movement = movement_among(rocks, COUNT(rocks), holding(0, 0));
    assert_int_equal(movement.contact_count, 2);
    assert_int_equal(movement.contacts[0].obstacle, 3);
    assert_int_equal(movement.contacts[1].obstacle, 1);
    assert_near(movement.penetration, 7, 1e-5);
    assert_vec2_near(movement.correction, -7, -4, 1e-5);
}

static void a_correction_is_none_then_gradual_then_whole(void **state)
{
    (void)state;
    const float depths[] = {5, 6, 10, 10.5f, 75};
    const float moves[] = {0, 1, 10.0f / 6, 10.5f, 75};
    LwSettings settings = soft_settings();
    LwArena *arena = arena_of((LwObstacle[]){lw_rock(0, 0, 50)}, 1);
    for (int i = 0; i < COUNT(depths); i++) {
        LwBody body = lw_body_make(&settings, lw_vec2(75 - depths[i], 0));
        drive(&body, holding(0, 0), arena, 1);
        assert_vec2_near(body.position, 75 - depths[i] + moves[i], 0, 1e-4);
    }
    lw_arena_destroy(arena);
}

static void it_keeps_its_velocity_and_so_shakes(void **state)
{
    (void)state;
    LwSettings settings = soft_settings();
    settings.max_speed = 250;
    LwArena *arena = arena_of((LwObstacle[]){lw_rock(300, 0, 50)}, 1);
    LwBody body = lw_body_make(&settings, lw_vec2(0, 0));
    drive(&body, holding(1, 0), arena, 100);
    assert_between(largest_step(&body, holding(1, 0), arena, 60), 5, 12);
    assert_at_least(body.velocity.x, 100);
    assert_between(body.position.x, 225, 240);
    lw_arena_destroy(arena);
}

static void walls_are_solid_all_the_same(void **state)
{
    (void)state;
    LwSettings settings = soft_settings();
    LwArena *arena = arena_of(NULL, 0);
    lw_arena_set_walls(arena, (LwWalls){true, {0, 0}, {200, 200}});
    LwBody body = lw_body_make(&settings, lw_vec2(100, 100));
    drive(&body, holding(1, -1), arena, 200);
    assert_true(largest_step(&body, (LwInput){.force = {9000, -50}}, arena, 10) == 0);
    assert_vec2_near(body.position, 175, 25, 0);
    lw_arena_destroy(arena);
}

/* Where two resting bodies are after one tick, when the second starts at `apart`. */
static void check_pair(const LwSettings *second, LwVec2 apart, LwVec2 first_move)
{
    LwSettings soft = soft_settings();
    LwBody bodies[] = {lw_body_make(&soft, lw_vec2(0, 0)), lw_body_make(second, apart)};
    const LwInput inputs[] = {holding(0, 0), holding(0, 0)};
    LwCrowd *crowd = lw_crowd_create((LwCrowdOptions){0});
    assert_int_equal(lw_crowd_step(crowd, bodies, inputs, 2, NULL, TICK), LW_OK);
    assert_vec2_near(bodies[0].position, first_move.x, first_move.y, 1e-4);
    assert_vec2_near(bodies[1].position, apart.x - first_move.x, apart.y - first_move.y, 1e-4);
    lw_crowd_destroy(crowd);
}

static void two_bodies_meet_softly_if_either_is_soft(void **state)
{
    (void)state;
    LwSettings soft = soft_settings();
    LwSettings ship = settings_of_radius(LW_SHIP, 25);
    const LwSettings *others[] = {&soft, &ship};
    for (int i = 0; i < COUNT(others); i++) {
        check_pair(others[i], lw_vec2(0, 46), lw_vec2(0, 0));
        check_pair(others[i], lw_vec2(0, 44), lw_vec2(0, -1));
        check_pair(others[i], lw_vec2(0, 38), lw_vec2(0, -12));
    }
    check_pair(&ship, lw_vec2(0, 0), lw_vec2(-50, 0));
    ship.mask = 2;
    check_pair(&ship, lw_vec2(0, 38), lw_vec2(0, 0));
}

static void two_controllers_nearly_at_one_point_part_along_x(void **state)
{
    (void)state;
    LwSettings soft = soft_settings();
    check_pair(&soft, lw_vec2(0, 0), lw_vec2(-25, 0));
    check_pair(&soft, lw_vec2(0, 20), lw_vec2(-25, 0));
}

static void a_caller_can_steer_between_the_two_steps(void **state)
{
    (void)state;
    LwSettings settings = lw_settings_default(LW_CONTROLLER);
    LwBody body = lw_body_make(&settings, lw_vec2(0, 0));
    LwMovement movement;
    assert_int_equal(lw_controller_compute(&body, holding(1, 0), NULL, &movement), LW_OK);
    movement.direction = lw_perp(movement.direction);
    assert_int_equal(lw_controller_move(&body, holding(1, 0), &movement, NULL, TICK / 2), LW_OK);
    assert_int_equal(lw_controller_move(&body, holding(1, 0), &movement, NULL, TICK / 2), LW_OK);
    assert_vec2_near(body.velocity, 0, 500 * TICK, 1e-4);
    movement.direction.x = NAN;
    assert_int_equal(lw_controller_move(&body, holding(1, 0), &movement, NULL, TICK),
                     LW_ERROR_RANGE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_type_follows_the_stick_and_the_deepest_contact),
        cmocka_unit_test(the_deepest_contacts_add_up_to_the_correction),
        cmocka_unit_test(a_correction_is_none_then_gradual_then_whole),
        cmocka_unit_test(it_keeps_its_velocity_and_so_shakes),
        cmocka_unit_test(walls_are_solid_all_the_same),
        cmocka_unit_test(two_bodies_meet_softly_if_either_is_soft),
        cmocka_unit_test(two_controllers_nearly_at_one_point_part_along_x),
        cmocka_unit_test(a_caller_can_steer_between_the_two_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
