/* A few bodies against each other, for every mover. */
#include "support/throng.h"

static const float SPEEDS[] = {300, 700, 1500, 4000, 9000, 20000};

static void overlapping_bodies_part_and_gain_no_speed(void **state)
{
    Throng throng = throng_make(2, mover_of(state), 20);
    throng.bodies[1].position = lw_vec2(10, 0);
    throng_step(&throng, 1);
    assert_vec2_near(throng.bodies[0].position, -15, 0, 0.001);
    assert_vec2_near(throng.bodies[1].position, 25, 0, 0.001);
    assert_true(lw_is_zero(throng.bodies[0].velocity) && lw_is_zero(throng.bodies[1].velocity));
    throng_free(&throng);
}

static void leaning_bodies_are_still_and_leave_freely(void **state)
{
    Throng throng = throng_make(2, mover_of(state), 20);
    throng.bodies[1].position = lw_vec2(100, 0);
    throng.bodies[1].facing = lw_vec2(-1, 0);
    throng.inputs[0].stick = lw_vec2(1, 0);
    throng.inputs[1].stick = lw_vec2(-1, 0);
    throng_step(&throng, 120);
    for (int tick = 0; tick < 30; tick++) {
        throng_step(&throng, 1);
        assert_vec2_near(throng.bodies[0].position, 30, 0, 0.01);
        assert_near(throng_gap(&throng, 0, 1), 0, 0.01);
    }
    throng.inputs[0].stick = lw_vec2(-1, 0);
    throng.inputs[1].stick = lw_vec2(0, 0);
    LwBody alone = throng.bodies[0];
    for (int tick = 0; tick < 10; tick++) {
        throng_step(&throng, 1);
        assert_int_equal(lw_body_step(&alone, throng.inputs[0], NULL, THRONG_DT), LW_OK);
        assert_near(throng.bodies[0].position.x, alone.position.x, 0.01);
    }
    throng_free(&throng);
}

static void bodies_that_meet_off_centre_slide_past(void **state)
{
    for (int i = 0; i < COUNT(SPEEDS); i++) {
        Throng throng = throng_make(2, mover_of(state), 20);
        throng_launch(&throng, 0, lw_vec2(-200, -12), lw_vec2(SPEEDS[i], 0));
        throng_launch(&throng, 1, lw_vec2(200, 12), lw_vec2(-SPEEDS[i], 0));
        throng_step(&throng, 120);
        assert_at_least(throng.bodies[0].position.x - throng.bodies[1].position.x, 100);
        assert_at_least(throng.bodies[1].position.y - throng.bodies[0].position.y, 39.9);
        throng_free(&throng);
    }
}

static void boosting_bodies_never_pass_through_each_other(void **state)
{
    const float radii[] = {1, 8, 25};
    LwRandom random = lw_random_seeded(1, 0);
    for (int trial = 0; trial < 360; trial++) {
        float speed = SPEEDS[trial % COUNT(SPEEDS)];
        float radius = radii[trial / COUNT(SPEEDS) % COUNT(radii)];
        float apart = 2 * radius + lw_random_between(&random, 0, 700);
        Throng throng = throng_make(2, mover_of(state), radius);
        throng_launch(&throng, 0, lw_vec2(0, 0), lw_vec2(speed, 0));
        throng_launch(&throng, 1, lw_vec2(apart, 0), lw_vec2(-speed, 0));
        for (int tick = 0; tick < 90; tick++) {
            throng_step(&throng, 1);
            float ahead = throng.bodies[1].position.x - throng.bodies[0].position.x;
            assert_at_least(ahead, 2 * radius - 0.01);
        }
        assert_near(throng_gap(&throng, 0, 1), 0, 0.01);
        throng_free(&throng);
    }
}

static void fast_bodies_whose_ways_cross_collide_only_if_they_coincide(void **state)
{
    for (int late = 0; late < 2; late++) {
        Throng throng = throng_make(2, mover_of(state), 10);
        throng_launch(&throng, 0, lw_vec2(-100, 0), lw_vec2(18000, 0));
        throng_launch(&throng, 1, lw_vec2(0, late ? -200 : -100), lw_vec2(0, 18000));
        throng_step(&throng, 1);
        assert_near(throng.bodies[0].velocity.y, late ? 0 : 9000, 50);
        throng_free(&throng);
    }
}

static void a_pinned_body_is_neither_passed_nor_pushed_into_the_rock(void **state)
{
    const float masses[] = {0.1f, 1, 1000};
    for (int trial = 0; trial < 6 * 3 * 3; trial++) {
        int pinned = 1 + trial / 18;
        Throng throng = throng_make(1 + pinned, mover_of(state), 10);
        LwObstacle rock = lw_rock(4, 0, 4);
        throng_set_rocks(&throng, &rock, 1);
        throng_launch(&throng, 0, lw_vec2(-290, 0), lw_vec2(SPEEDS[trial % 6], 0));
        throng.settings[0].mass = masses[trial / 6 % 3];
        for (int i = 1; i <= pinned; i++) {
            throng.bodies[i].position.x = -10 - 20 * (float)(pinned - i);
        }
        for (int tick = 0; tick < 90; tick++) {
            throng_step(&throng, 1);
            assert_at_most(throng.bodies[pinned].position.x, -10 + 0.25);
            for (int i = 0; i < pinned; i++) {
                assert_at_least(throng.bodies[i + 1].position.x - throng.bodies[i].position.x, 19);
            }
        }
        throng_free(&throng);
    }
}

static void nobody_is_pushed_through_a_narrow_gap_or_a_wall(void **state)
{
    for (int trial = 0; trial < 2 * COUNT(SPEEDS); trial++) {
        Throng throng = throng_make(2, mover_of(state), 25);
        const LwObstacle gate[] = {lw_rock(0, -74.5f, 50), lw_rock(0, 74.5f, 50)};
        if (trial % 2 == 0) {
            throng_set_rocks(&throng, gate, COUNT(gate));
        } else {
            lw_arena_set_walls(throng.arena, (LwWalls){true, {-1000, -1000}, {20, 1000}});
        }
        throng_launch(&throng, 0, lw_vec2(-400, 0), lw_vec2(SPEEDS[trial / 2], 0));
        throng.settings[0].mass = 100;
        throng.bodies[1].position = lw_vec2(-100, 0);
        for (int tick = 0; tick < 120; tick++) {
            throng_step(&throng, 1);
            assert_at_most(throng.bodies[1].position.x, -4.75);
            assert_at_most(throng_rock_depth(&throng), 0.25);
        }
        assert_at_least(throng.bodies[1].position.x, -10);
        throng_free(&throng);
    }
}

static void two_at_one_point_part_the_same_way_every_time(void **state)
{
    Throng first = throng_make(2, mover_of(state), 20);
    Throng second = throng_make(2, mover_of(state), 20);
    throng_step(&first, 1);
    throng_step(&second, 1);
    assert_near(throng_gap(&first, 0, 1), 0, 0.001);
    assert_same_motion(&first.bodies[0], &second.bodies[0]);
    assert_same_motion(&first.bodies[1], &second.bodies[1]);
    throng_free(&first);
    throng_free(&second);
}

static void the_lighter_gives_way_and_momentum_is_kept(void **state)
{
    Throng throng = throng_make(2, mover_of(state), 20);
    throng.settings[0].mass = 3;
    throng.bodies[1].position = lw_vec2(32, 0);
    throng_step(&throng, 1);
    assert_near(throng.bodies[0].position.x, -2, 0.001);
    assert_near(throng.bodies[1].position.x, 38, 0.001);

    throng_launch(&throng, 0, throng.bodies[0].position, lw_vec2(800, 0));
    throng_step(&throng, 1);
    assert_near(throng.bodies[0].velocity.x, 600, 0.01);
    assert_near(throng.bodies[1].velocity.x, 600, 0.01);
    throng_free(&throng);
}

static void bodies_collide_only_when_each_sees_the_other(void **state)
{
    for (uint32_t bits = 0; bits < 256; bits++) {
        Throng throng = throng_make(3, mover_of(state), 20);
        throng.bodies[1].position = lw_vec2(10, 0);
        throng.bodies[2].position = lw_vec2(0, 5000);
        throng.settings[0].radius = bits % 3 == 0 ? 400 : 20; /* at times too large for a cell */
        throng.settings[0].layers = bits & 3;
        throng.settings[0].mask = bits >> 2 & 3;
        throng.settings[1].layers = bits >> 4 & 3;
        throng.settings[1].mask = bits >> 6 & 3;
        bool meet = (bits & bits >> 6 & 3) && (bits >> 2 & bits >> 4 & 3);
        throng_step(&throng, 1);
        assert_int_equal(throng_gap(&throng, 0, 1) > -0.01f, meet);
        throng_free(&throng);
    }
}

static void an_absent_body_neither_moves_nor_blocks(void **state)
{
    Throng throng = throng_make(2, mover_of(state), 20);
    throng_launch(&throng, 0, lw_vec2(-100, 0), lw_vec2(600, 0));
    throng_launch(&throng, 1, lw_vec2(0, 0), lw_vec2(0, 600));
    throng.bodies[1].absent = true;
    LwBody before = throng.bodies[1];
    throng_step(&throng, 20);
    assert_vec2_near(throng.bodies[0].position, 100, 0, 0.01);
    assert_same_motion(&throng.bodies[1], &before);
    throng_free(&throng);
}

static void a_speck_does_not_enter_a_giant(void **state)
{
    for (int i = 0; i < COUNT(SPEEDS); i++) {
        Throng throng = throng_make(9, mover_of(state), 1);
        throng.settings[8].radius = 2000;
        throng.settings[8].mass = 1e6f;
        for (int speck = 0; speck < 8; speck++) {
            LwVec2 outward = lw_direction((float)speck * LW_PI / 4);
            throng_launch(&throng, speck, lw_scale(outward, 2100), lw_scale(outward, -SPEEDS[i]));
        }
        for (int tick = 0; tick < 30; tick++) {
            throng_step(&throng, 1);
            assert_at_most(throng_worst_overlap(&throng), 0.25);
        }
        assert_near(throng_gap(&throng, 0, 8), 0, 0.25);
        throng_free(&throng);
    }
}

static void a_soft_body_and_a_solid_one_meet_softly(void **state)
{
    /* px of overlap, and what the soft rule moves each in a tick: none, a sixth, or all. */
    const float cases[][2] = {{4, 0}, {9, 1.5f}, {12, 12}};
    for (int i = 0; i < COUNT(cases); i++) {
        Throng throng = throng_make(2, mover_of(state), 25);
        throng.settings[1] = lw_settings_default(LW_CONTROLLER);
        throng.settings[1].solid = false;
        throng.bodies[1].position = lw_vec2(50 - cases[i][0], 0);
        throng_step(&throng, 1);
        assert_near(throng.bodies[0].position.x, -cases[i][1], 0.001);
        assert_near(throng.bodies[1].position.x, 50 - cases[i][0] + cases[i][1], 0.001);
        throng_free(&throng);
    }
}

static void both_bodies_report_their_meeting(void **state)
{
    LwReport reports[2];
    Throng throng = throng_make(2, mover_of(state), 20);
    throng_launch(&throng, 0, lw_vec2(-45, 0), lw_vec2(600, 0));
    throng.bodies[0].report = &reports[0];
    throng.bodies[1].report = &reports[1];
    throng_step(&throng, 1);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(reports[i].contact_count, 1);
        assert_int_equal(reports[i].contacts[0].body, 1 - i);
        assert_int_equal(reports[i].contacts[0].obstacle, LW_NOTHING);
        assert_vec2_near(reports[i].contacts[0].normal, 2 * i - 1, 0, 1e-6);
        assert_near(reports[i].contacts[0].impact, 600, 0.01);
    }
    throng_free(&throng);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOR_EVERY_MOVER(overlapping_bodies_part_and_gain_no_speed),
        FOR_EVERY_MOVER(leaning_bodies_are_still_and_leave_freely),
        FOR_EVERY_MOVER(bodies_that_meet_off_centre_slide_past),
        FOR_EVERY_MOVER(boosting_bodies_never_pass_through_each_other),
        FOR_EVERY_MOVER(fast_bodies_whose_ways_cross_collide_only_if_they_coincide),
        FOR_EVERY_MOVER(a_pinned_body_is_neither_passed_nor_pushed_into_the_rock),
        FOR_EVERY_MOVER(nobody_is_pushed_through_a_narrow_gap_or_a_wall),
        FOR_EVERY_MOVER(two_at_one_point_part_the_same_way_every_time),
        FOR_EVERY_MOVER(the_lighter_gives_way_and_momentum_is_kept),
        FOR_EVERY_MOVER(bodies_collide_only_when_each_sees_the_other),
        FOR_EVERY_MOVER(an_absent_body_neither_moves_nor_blocks),
        FOR_EVERY_MOVER(a_speck_does_not_enter_a_giant),
        FOR_EVERY_MOVER(a_soft_body_and_a_solid_one_meet_softly),
        FOR_EVERY_MOVER(both_bodies_report_their_meeting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
