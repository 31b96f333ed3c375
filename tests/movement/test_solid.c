/* Solid contact with rocks and walls, for every mover. */
#include "support/drive.h"

static const LwWalls ROOM = {true, {0, 0}, {800, 600}};

/* A mover at its defaults, and then fast, snappy and floaty versions of it. */
enum {
    VARIANTS = 15
};

static LwSettings variant(int index, float radius)
{
    const LwMover movers[] = {LW_SHIP, LW_WALKER, LW_CONTROLLER};
    LwSettings settings = settings_of_radius(movers[index % 3], radius);
    if (index / 3 == 1) {
        settings.max_speed = 900;
        settings.acceleration = 4000;
    } else if (index / 3 == 2) {
        settings.drag = 1;
    } else if (index / 3 == 3) {
        settings.drag = 0.02f;
    } else if (index / 3 == 4) {
        settings.max_speed = 400;
        settings.drag = 0.6f;
    }
    return settings;
}

static void check_still(LwBody *body, LwInput input, const LwArena *arena, int index)
{
    drive(body, input, arena, 900);
    LwVec2 facing = body->facing;
    float step = largest_step(body, input, arena, 120);
    require(step < 0.01f && lw_distance(facing, body->facing) < 0.001f,
            "variant %d moves %g px a tick at %g %g, or turns, with stick %g %g and force %g %g",
            index, step, body->position.x, body->position.y, input.stick.x, input.stick.y,
            input.force.x, input.force.y);
}

static void a_small_fast_body_does_not_tunnel(void **state)
{
    (void)state;
    LwArena *arena = arena_of((LwObstacle[]){lw_rock(12.5f, 0, 4)}, 1);
    for (LwMover mover = LW_SHIP; mover < LW_MOVER_END; mover++) {
        LwSettings settings = settings_of_radius(mover, 8);
        LwBody thrown = lw_body_make(&settings, lw_vec2(0, 0));
        LwBody blown = thrown;
        thrown.velocity.x = 1500;
        drive(&thrown, holding(1, 0), arena, 1);
        drive(&blown, (LwInput){.force = {1e6f, 0}}, arena, 1);
        assert_vec2_near(thrown.position, 0.5, 0, 0.001);
        assert_vec2_near(blown.position, 0.5, 0, 0.001);
        assert_true(lw_is_zero(thrown.velocity));
    }
    lw_arena_destroy(arena);
}

static void a_wall_takes_only_the_velocity_that_points_into_it(void **state)
{
    (void)state;
    LwArena *arena = arena_of(NULL, 0);
    lw_arena_set_walls(arena, ROOM);
    for (LwMover mover = LW_SHIP; mover < LW_MOVER_END; mover++) {
        LwSettings settings = settings_of_radius(mover, 20);
        LwBody body = lw_body_make(&settings, lw_vec2(400, 579.5f));
        LwReport report;
        body.velocity = lw_vec2(60, 70);
        LwBody unhindered = body;
        body.report = &report;
        drive(&body, holding(0, 0), arena, 1);
        drive(&unhindered, holding(0, 0), NULL, 1);
        assert_vec2_near(body.velocity, unhindered.velocity.x, 0, 1e-4);
        assert_vec2_near(body.position, unhindered.position.x, 580, 1e-3);
        assert_int_equal(report.contact_count, 1);
        assert_int_equal(report.contacts[0].obstacle, LW_WALL);
        assert_vec2_near(report.contacts[0].normal, 0, -1, 0);
        assert_near(report.contacts[0].impact, unhindered.velocity.y, 1e-3);
    }
    lw_arena_destroy(arena);
}

static void pushing_into_a_rock_is_still_and_reversing_leaves_at_once(void **state)
{
    (void)state;
    LwArena *arena = arena_of((LwObstacle[]){lw_rock(200, 0, 75)}, 1);
    for (int i = 0; i < VARIANTS; i++) {
        LwSettings settings = variant(i, 25);
        LwBody body = lw_body_make(&settings, lw_vec2(0, 0));
        check_still(&body, holding(1, 0), arena, i);
        assert_vec2_near(body.position, 100, 0, 0.01);
        drive(&body, holding(-1, 0), arena, 1);
        assert_at_most(body.position.x, 99.95);
    }
    lw_arena_destroy(arena);
}

static void a_wedge_is_still(void **state)
{
    (void)state;
    const LwInput pushes[] = {
        {.stick = {1, 0}},
        {.stick = {1, 0.3f}},
        {.stick = {0.2f, -0.1f}},
        {.force = {400, 50}},
        {.stick = {1, 0}, .force = {3000, -300}},
    };
    LwArena *arena = arena_of((LwObstacle[]){lw_rock(0, 60, 50), lw_rock(0, -60, 50)}, 2);
    for (int i = 0; i < VARIANTS; i++) {
        for (int push = 0; push < COUNT(pushes); push++) {
            LwSettings settings = variant(i, 25);
            LwBody body = lw_body_make(&settings, lw_vec2(-80, 3));
            check_still(&body, pushes[push], arena, i);
            assert_vec2_near(body.position, -45, 0, 0.05);
            drive(&body, holding(-1, 0), arena, 1);
            assert_at_most(body.position.x, -45.05);
        }
    }
    lw_arena_destroy(arena);
}

static void a_wedge_is_still_at_every_tick_rate(void **state)
{
    (void)state;
    const int rates[] = {10, 30, 144, 1000};
    LwArena *arena = arena_of((LwObstacle[]){lw_rock(0, 60, 50), lw_rock(0, -60, 50)}, 2);
    for (int i = 0; i < VARIANTS * COUNT(rates); i++) {
        const int rate = rates[i / VARIANTS];
        LwSettings settings = variant(i % VARIANTS, 25);
        LwBody body = lw_body_make(&settings, lw_vec2(-80, 3));
        for (int tick = 0; tick < 10 * rate; tick++) {
            LwVec2 before = body.position;
            assert_int_equal(lw_body_step(&body, holding(1, 0.1f), arena, 1.0f / rate), LW_OK);
            float step = lw_distance(before, body.position);
            require(tick < 5 * rate || step < 0.01f, "variant %d moves %g px a tick at %d Hz",
                    i % VARIANTS, step, rate);
        }
        assert_vec2_near(body.position, -45, 0, 0.25);
    }
    lw_arena_destroy(arena);
}

static void walls_and_corners_are_still(void **state)
{
    (void)state;
    const LwInput pushes[] = {
        {.stick = {1, 0}},
        {.stick = {1, 1}},
        {.stick = {1, 0.2f}},
        {.force = {500, 0}},
        {.force = {300, 900}},
        {.stick = {0, 1}, .force = {200, 0}},
        {.stick = {-1, 0}, .force = {2000, 0}},
        {.stick = {1, -0.5f}}, /* into the nook between the rock and the wall */
    };
    LwArena *arena = arena_of((LwObstacle[]){lw_rock(730, 300, 60)}, 1);
    lw_arena_set_walls(arena, ROOM);
    for (int i = 0; i < VARIANTS; i++) {
        for (int push = 0; push < COUNT(pushes); push++) {
            LwSettings settings = variant(i, 25);
            LwBody body = lw_body_make(&settings, lw_vec2(740, 450));
            check_still(&body, pushes[push], arena, i);
            assert_near(body.position.x, 775, 0.05);
        }
    }
    lw_arena_destroy(arena);
}

/* Wedges of any size and angle, far from the origin, where floats are coarser. */
static void random_wedges_are_still(void **state)
{
    (void)state;
    LwRandom random = lw_random_seeded(5, 0);
    for (int i = 0; i < 50 * VARIANTS; i++) {
        LwSettings settings = variant(i % VARIANTS, lw_random_between(&random, 5, 40));
        LwVec2 way = lw_direction(lw_random_between(&random, -LW_PI, LW_PI));
        LwVec2 nook = lw_random_in_disc(&random, 5000);
        LwObstacle rocks[2];
        for (int side = 0; side < 2; side++) {
            float radius = lw_random_between(&random, 10, 300);
            float angle = lw_random_between(&random, 0.3f, 1.4f) * (side ? 1.0f : -1.0f);
            LwVec2 toward = lw_rotate(way, lw_direction(angle));
            LwVec2 centre = lw_add_scaled(nook, toward, radius + settings.radius);
            rocks[side] = lw_rock(centre.x, centre.y, radius);
        }
        LwArena *arena = arena_of(rocks, 2);
        LwBody body = lw_body_make(&settings, lw_add_scaled(nook, way, -3));
        LwInput push = {.stick = way, .force = lw_scale(way, i / VARIANTS % 2 ? 300 : 0)};
        check_still(&body, push, arena, i % VARIANTS);
        assert_at_most(lw_distance(body.position, nook), 0.25);
        lw_arena_destroy(arena);
    }
}

static bool passes_gap(int index, float gap, float offset)
{
    float y = 50 + gap / 2;
    LwArena *arena = arena_of((LwObstacle[]){lw_rock(0, y, 50), lw_rock(0, -y, 50)}, 2);
    LwSettings settings = variant(index, 25);
    LwBody body = lw_body_make(&settings, lw_vec2(-200, offset));
    drive(&body, holding(1, 0), arena, 600);
    drive(&body, (LwInput){.stick = {1, 0}, .force = {20000, 0}, .boost = true}, arena, 1);
    lw_arena_destroy(arena);
    return body.position.x > 0;
}

static void a_body_50_px_wide_passes_51_and_not_49(void **state)
{
    (void)state;
    for (int i = 0; i < VARIANTS; i++) {
        for (int offset = -20; offset <= 20; offset += 5) {
            assert_false(passes_gap(i, 49, (float)offset));
            assert_true(passes_gap(i, 51, (float)offset));
        }
    }
}

static void a_body_that_starts_inside_is_put_outside(void **state)
{
    (void)state;
    const LwObstacle rocks[] = {lw_rock(400, 300, 80), lw_rock(500, 300, 80), lw_rock(450, 380, 80),
                                lw_rock(20, 20, 100)};
    const LwVec2 starts[] = {{400, 300}, {450, 330}, {330, 300}, {20, 20}, {-500, 900}};
    LwArena *arena = arena_of(rocks, COUNT(rocks));
    lw_arena_set_walls(arena, ROOM);
    for (LwMover mover = LW_SHIP; mover < LW_MOVER_END; mover++) {
        for (int i = 0; i < COUNT(starts); i++) {
            LwSettings settings = lw_settings_default(mover);
            LwBody body = lw_body_make(&settings, starts[i]);
            LwBody twin = body;
            drive(&body, holding(0, 0), arena, 1);
            drive(&twin, holding(0, 0), arena, 1);
            assert_between(lw_arena_clearance(arena, lw_body_probe(&body), 10), -0.25, 0.25);
            assert_true(same_motion(&body, &twin) && lw_is_zero(body.velocity));
        }
    }
    lw_arena_destroy(arena);
}

/* The type goes free, tangent, free, with no flicker between. */
static void a_controller_reports_tangent_steadily_and_carries_on_round(void **state)
{
    (void)state;
    const float radii[] = {15, 75, 300};
    for (int i = 2; i < VARIANTS; i += 3) {
        for (int size = 0; size < COUNT(radii); size++) {
            LwArena *arena = arena_of((LwObstacle[]){lw_rock(400, 5, radii[size])}, 1);
            LwSettings settings = variant(i, 25);
            LwReport report = {.type = LW_MOVEMENT_FREE};
            LwBody body = lw_body_make(&settings, lw_vec2(0, 0));
            body.report = &report;
            int changes = 0;
            for (int tick = 0; tick < 900; tick++) {
                LwMovementType before = report.type;
                drive(&body, holding(1, 0), arena, 1);
                changes += report.type != before;
                assert_int_not_equal(report.type, LW_MOVEMENT_NONE);
            }
            require(changes == 2, "variant %d, rock of %g: %d changes", i, radii[size], changes);
            assert_at_least(body.position.x, 500);
            lw_arena_destroy(arena);
        }
    }
}

static void a_controller_reports_tangent_along_a_wall_and_none_in_the_corner(void **state)
{
    (void)state;
    LwArena *arena = arena_of(NULL, 0);
    lw_arena_set_walls(arena, ROOM);
    LwSettings settings = lw_settings_default(LW_CONTROLLER);
    LwReport report;
    LwBody body = lw_body_make(&settings, lw_vec2(400, 575));
    body.report = &report;
    for (int tick = 0; tick < 400; tick++) {
        LwMovementType expected =
            body.position.x < 774.95f ? LW_MOVEMENT_TANGENT : LW_MOVEMENT_NONE;
        drive(&body, holding(1, 1), arena, 1);
        assert_int_equal(report.type, expected);
    }
    assert_vec2_near(body.position, 775, 575, 0.05);
    lw_arena_destroy(arena);
}

static void a_mask_chooses_the_rocks_and_triggers_never_block(void **state)
{
    (void)state;
    LwObstacle obstacles[] = {lw_trigger(100, 0, 40), lw_rock(200, 0, 40), lw_rock(400, 0, 40)};
    obstacles[1].layers = 2;
    obstacles[2].layers = 6;
    LwArena *arena = arena_of(obstacles, COUNT(obstacles));
    for (LwMover mover = LW_SHIP; mover < LW_MOVER_END; mover++) {
        LwSettings settings = settings_of_radius(mover, 10);
        settings.mask = 5;
        LwBody body = lw_body_make(&settings, lw_vec2(0, 0));
        drive(&body, holding(1, 0), arena, 600);
        assert_vec2_near(body.position, 350, 0, 0.01);
    }
    lw_arena_destroy(arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_fast_body_does_not_tunnel),
        cmocka_unit_test(a_wall_takes_only_the_velocity_that_points_into_it),
        cmocka_unit_test(pushing_into_a_rock_is_still_and_reversing_leaves_at_once),
        cmocka_unit_test(a_wedge_is_still),
        cmocka_unit_test(a_wedge_is_still_at_every_tick_rate),
        cmocka_unit_test(walls_and_corners_are_still),
        cmocka_unit_test(random_wedges_are_still),
        cmocka_unit_test(a_body_50_px_wide_passes_51_and_not_49),
        cmocka_unit_test(a_body_that_starts_inside_is_put_outside),
        cmocka_unit_test(a_controller_reports_tangent_steadily_and_carries_on_round),
        cmocka_unit_test(a_controller_reports_tangent_along_a_wall_and_none_in_the_corner),
        cmocka_unit_test(a_mask_chooses_the_rocks_and_triggers_never_block),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
