/* What is particular to polygons. The random levels of the other tests have one each. */
#include "support/drive.h"

#define CHECK(...) \
    lw_shape_check(lw_polygon((LwVec2[]){__VA_ARGS__}, COUNT(((LwVec2[]){__VA_ARGS__}))))

static void only_one_that_crosses_itself_or_is_flat_is_refused(void **state)
{
    (void)state;
    assert_int_equal(CHECK({0, 0}, {9, 0}, {9, 0}, {9, 9}, {0, 0}), LW_OK);
    assert_int_equal(CHECK({0, 0}, {5, 0}, {9, 0}, {9, 9}, {5, 0.5f}, {0, 9}), LW_OK);
    /* A ring, drawn as one outline with a cut that has no width */
    assert_int_equal(
        CHECK({0, 0}, {9, 0}, {9, 9}, {0, 9}, {0, 0}, {3, 3}, {3, 6}, {6, 6}, {6, 3}, {3, 3}),
        LW_OK);
    assert_int_equal(CHECK({0, 0}, {9, 9}, {9, 0}, {0, 9}), LW_ERROR_CROSSES_ITSELF);
    assert_int_equal(CHECK({0, 0}, {5, 5}, {19, 19}, {19, 0}, {5, 5}, {0, 9}),
                     LW_ERROR_CROSSES_ITSELF);
    assert_int_equal(CHECK({0, 0}, {5, 5}, {9, 9}), LW_ERROR_RANGE);
    assert_int_equal(CHECK({0, 0}, {5, 5}), LW_ERROR_RANGE);
    assert_int_equal(CHECK({0, 0}, {5, NAN}, {9, 0}), LW_ERROR_RANGE);
}

static const LwVec2 CUP[] = {{0, 0},   {40, 0},  {40, 200},  {160, 200},
                             {160, 0}, {200, 0}, {200, 240}, {0, 240}};

static void the_arena_keeps_its_own_copy_and_knows_the_inside(void **state)
{
    (void)state;
    LwArena *arena = lw_arena_create();
    LwVec2 points[COUNT(CUP)];
    memcpy(points, CUP, sizeof CUP);
    int id = 0;
    assert_int_equal(lw_arena_add_shape(arena, lw_polygon(points, COUNT(CUP)), &id), LW_OK);
    points[0] = lw_vec2(500, 100);
    assert_int_equal(lw_arena_move_shape(arena, id, lw_polygon(points, COUNT(CUP))),
                     LW_ERROR_CROSSES_ITSELF);
    assert_near(lw_arena_clearance(arena, (LwProbe){{100, 100}, 10, 1}, 99), 50, 1e-4);
    assert_true(lw_arena_clearance(arena, (LwProbe){{20, 200}, 1, 1}, 99) < 0);
    const LwVec2 freed = lw_arena_free_point(arena, (LwProbe){{100, 210}, 5, 1});
    assert_true(freed.y < 195.1f && freed.y > 185);

    LwShape zone = lw_polygon(CUP, COUNT(CUP));
    zone.trigger = true;
    assert_int_equal(lw_arena_move_shape(arena, id, zone), LW_OK);
    int found = 0;
    assert_int_equal(lw_arena_overlap_triggers(arena, (LwProbe){{100, 100}, 10, 1}, &found, 1), 0);
    assert_int_equal(lw_arena_overlap_triggers(arena, (LwProbe){{100, 220}, 1, 1}, &found, 1), 1);
    assert_int_equal(found, id);
    lw_arena_destroy(arena);
}

static void a_crowd_of_each_mover_hunts_its_way_out_of_a_cup(void **state)
{
    (void)state;
    enum {
        HUNTERS = 12
    };
    for (LwMover mover = LW_SHIP; mover < LW_MOVER_END; mover++) {
        LwArena *arena = lw_arena_create();
        LwCrowd *crowd = lw_crowd_create((LwCrowdOptions){0});
        assert_int_equal(lw_arena_add_shape(arena, lw_polygon(CUP, COUNT(CUP)), &(int){0}), LW_OK);
        const LwSettings settings = settings_of_radius(mover, 8);
        LwBody bodies[HUNTERS];
        LwMind minds[HUNTERS];
        LwInput inputs[HUNTERS] = {0};
        for (int i = 0; i < HUNTERS; i++) {
            bodies[i] = lw_body_make(&settings,
                                     lw_vec2(60 + (float)(i % 4) * 25, 120 + (float)(i % 3) * 25));
            minds[i] = lw_mind_make(bodies[i].position, 1, i);
        }
        const LwGroup group = {
            0, HUNTERS, {{.behaviour = lw_hunt}}, .target = lw_target_point(lw_vec2(100, 400))};
        unsigned arrived = 0;
        for (int tick = 0; tick < 1200; tick++) {
            assert_int_equal(
                lw_crowd_steer(crowd, bodies, minds, inputs, HUNTERS, &group, 1, arena, TICK),
                LW_OK);
            assert_int_equal(lw_crowd_step(crowd, bodies, inputs, HUNTERS, arena, TICK), LW_OK);
            for (int i = 0; i < HUNTERS; i++) {
                assert_true(lw_arena_clearance(arena, lw_body_probe(&bodies[i]), 1) > -0.25f);
                arrived |= (unsigned)(lw_distance(bodies[i].position, group.target.position) < 70)
                           << i;
            }
        }
        assert_int_equal(arrived, (1 << HUNTERS) - 1);
        lw_crowd_destroy(crowd);
        lw_arena_destroy(arena);
    }
}

static void one_of_the_most_corners_is_as_round_as_a_rock(void **state)
{
    (void)state;
    static LwVec2 points[LW_MAX_POLYGON_POINTS + 1];
    for (int i = 0; i < COUNT(points); i++) {
        points[i] = lw_scale(lw_direction(2 * LW_PI * (float)i / LW_MAX_POLYGON_POINTS), 2000);
    }
    LwArena *arena = lw_arena_create();
    LwPlanner *planner = lw_planner_create();
    assert_int_equal(lw_shape_check(lw_polygon(points, COUNT(points))), LW_ERROR_RANGE);
    assert_int_equal(
        lw_arena_add_shape(arena, lw_polygon(points, LW_MAX_POLYGON_POINTS), &(int){0}), LW_OK);
    LwRoute route;
    assert_int_equal(
        lw_planner_find(planner, arena, (LwProbe){{-4020, 0}, 10, 1}, lw_vec2(4020, 0), &route),
        LW_OK);
    assert_true(route.reached);
    assert_near(route.length, 2010 * (2 * sqrt(3) + LW_PI / 3), 1);
    lw_planner_destroy(planner);
    lw_arena_destroy(arena);
}

static void each_shape_of_a_corner_is_reported_and_a_polygon_has_no_centre(void **state)
{
    (void)state;
    LwArena *arena = lw_arena_create();
    for (int side = -1; side <= 1; side += 2) {
        assert_int_equal(
            lw_arena_add_shape(arena, lw_wall(lw_vec2(300, 200 * (float)side), lw_vec2(400, 0), 0),
                               NULL),
            LW_OK);
    }
    const LwSettings settings = lw_settings_default(LW_RUNNER);
    LwReport report;
    LwBody body = lw_body_make(&settings, lw_vec2(300, 5));
    body.report = &report;
    for (int tick = 0; tick < 120; tick++) {
        lw_body_step(&body, (LwInput){.stick = {1, 0}}, arena, 1.0f / 60);
    }
    assert_true(report.contact_count == 2 &&
                report.contacts[0].shape + report.contacts[1].shape == 3);
    LwShape moved = lw_polygon((LwVec2[]){{0, 0}, {9, 0}, {0, 9}}, 3);
    moved.centre.x = 50;
    assert_int_equal(lw_arena_move_shape(arena, 1, moved), LW_ERROR_RANGE);
    lw_arena_destroy(arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_shape_of_a_corner_is_reported_and_a_polygon_has_no_centre),
        cmocka_unit_test(only_one_that_crosses_itself_or_is_flat_is_refused),
        cmocka_unit_test(the_arena_keeps_its_own_copy_and_knows_the_inside),
        cmocka_unit_test(a_crowd_of_each_mover_hunts_its_way_out_of_a_cup),
        cmocka_unit_test(one_of_the_most_corners_is_as_round_as_a_rock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
