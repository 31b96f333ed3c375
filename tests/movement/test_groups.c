/* Steering a crowd in one call. */
#include <leeway/leeway.h>

#include "support/check.h"

enum {
    BODIES = 40
};
static const float DT = 1.0f / 60;

typedef struct Crowd {
    LwCrowd *crowd;
    LwBody bodies[BODIES];
    LwMind minds[BODIES];
    LwInput inputs[BODIES];
} Crowd;

static Crowd crowd_of(const LwSettings *settings)
{
    Crowd made = {.crowd = lw_crowd_create((LwCrowdOptions){0})};
    for (int i = 0; i < BODIES; i++) {
        made.bodies[i] =
            lw_body_make(settings, lw_vec2(-100 - 45 * floorf((float)i / 8), 45 * (float)(i % 8)));
        made.minds[i] = lw_mind_make(made.bodies[i].position, 1, i);
    }
    return made;
}

static LwStatus steer(Crowd *crowd, const LwGroup *groups, int count, const LwArena *arena)
{
    return lw_crowd_steer(crowd->crowd, crowd->bodies, crowd->minds, crowd->inputs, BODIES, groups,
                          count, arena, DT);
}

static void run(Crowd *crowd, const LwGroup *groups, int count, const LwArena *arena, int seconds)
{
    for (int tick = 0; tick < 60 * seconds; tick++) {
        assert_int_equal(steer(crowd, groups, count, arena), LW_OK);
        assert_int_equal(
            lw_crowd_step(crowd->crowd, crowd->bodies, crowd->inputs, BODIES, arena, DT), LW_OK);
    }
}

static void bodies_with_one_goal_come_to_rest_without_being_asked_to_queue(void **state)
{
    (void)state;
    const LwSettings settings = lw_settings_default(LW_SHIP);
    Crowd crowd = crowd_of(&settings);
    const LwGroup group = {
        .count = BODIES, .chain = {{lw_arrive}}, .target = lw_target_point(lw_vec2(600, 0))};
    run(&crowd, &group, 1, NULL, 15);
    for (int i = 0; i < BODIES; i++) {
        assert_at_most(lw_distance(crowd.bodies[i].position, group.target.position), 200);
        assert_at_most(lw_length(crowd.inputs[i].stick), 0.01);
    }
    lw_crowd_destroy(crowd.crowd);
}

static LwSettings slim_settings(LwMover mover)
{
    LwSettings settings = lw_settings_default(mover);
    settings.radius = 8;
    return settings;
}

static LwArena *wall_with_a_door(float door_y)
{
    LwArena *arena = lw_arena_create();
    int id = 0;
    lw_arena_set_walls(arena, (LwWalls){true, {-400, -400}, {400, 400}});
    lw_arena_add_shape(arena, lw_wall(lw_vec2(0, -400), lw_vec2(0, door_y - 16), 0), &id);
    lw_arena_add_shape(arena, lw_wall(lw_vec2(0, door_y + 16), lw_vec2(0, 400), 0), &id);
    return arena;
}

static void each_size_in_a_group_hunts_by_its_own_ways_in_any_arena(void **state)
{
    (void)state;
    const LwSettings wide = lw_settings_default(LW_SHIP);
    const LwSettings slim = slim_settings(LW_SHIP);
    Crowd crowd = crowd_of(&slim);
    const LwGroup group = {
        .count = BODIES, .chain = {{lw_hunt}}, .target = lw_target_point(lw_vec2(300, 0))};
    for (int side = -1; side <= 1; side += 2) {
        LwArena *arena = wall_with_a_door(250 * (float)side); /* perhaps where the last one was */
        Crowd fresh = crowd_of(&slim);
        lw_crowd_destroy(fresh.crowd);
        fresh.crowd = crowd.crowd;
        fresh.bodies[BODIES - 1].settings = &wide;
        run(&fresh, &group, 1, arena, 20);
        for (int i = 0; i < BODIES; i++) {
            assert_int_equal(fresh.bodies[i].position.x > 0, i < BODIES - 1);
        }
        lw_arena_destroy(arena);
    }
    lw_crowd_destroy(crowd.crowd);
}

static void assert_rest_round(const Crowd *crowd, int count, LwVec2 point)
{
    float nearest = INFINITY;
    for (int i = 0; i < count; i++) {
        const float distance = lw_distance(crowd->bodies[i].position, point);
        nearest = lw_min(nearest, distance);
        assert_at_most(distance, 200);
        assert_at_most(lw_length(crowd->inputs[i].stick), 0.01);
        assert_at_most(lw_length(crowd->bodies[i].velocity), 0.01);
    }
    assert_at_most(nearest, 8);
}

static void hunters_come_to_rest_round_a_point_and_follow_when_it_moves(void **state)
{
    (void)state;
    const LwVec2 points[] = {{250, 0}, {40, 250}, {-380, -380}}; /* open, by a door, in a corner */
    LwArena *arena = wall_with_a_door(250);
    for (LwMover mover = LW_SHIP; mover < LW_MOVER_END; mover++) {
        const LwSettings settings = slim_settings(mover);
        Crowd crowd = crowd_of(&settings);
        for (int i = 0; i < COUNT(points); i++) {
            const LwGroup group = {0, BODIES, {{lw_hunt}}, lw_target_point(points[i])};
            run(&crowd, &group, 1, arena, 40);
            assert_rest_round(&crowd, BODIES, points[i]);
        }
        lw_crowd_destroy(crowd.crowd);
    }
    lw_arena_destroy(arena);
}

static void hunters_that_avoid_do_not_circle_their_point(void **state)
{
    (void)state;
    for (LwMover mover = LW_SHIP; mover < LW_MOVER_END; mover++) {
        const LwSettings settings = slim_settings(mover);
        Crowd crowd = crowd_of(&settings);
        const LwGroup group = {
            0, BODIES, {{lw_hunt}, {lw_avoid}}, lw_target_point(lw_vec2(250, 0))};
        run(&crowd, &group, 1, NULL, 30);
        assert_rest_round(&crowd, BODIES, group.target.position);
        lw_crowd_destroy(crowd.crowd);
    }
}

static void a_resting_pack_takes_the_place_of_each_hunter_that_leaves(void **state)
{
    (void)state;
    const LwSettings settings = slim_settings(LW_RUNNER);
    Crowd crowd = crowd_of(&settings);
    const LwGroup group = {0, BODIES, {{lw_hunt}}, lw_target_point(lw_vec2(250, 0))};
    run(&crowd, &group, 1, NULL, 10);
    int left = BODIES;
    for (int second = 0; left > 0 && second < 5 * BODIES; second++) {
        run(&crowd, &group, 1, NULL, 1);
        for (int i = 0; i < BODIES; i++) {
            LwBody *body = &crowd.bodies[i];
            const bool leaves =
                !body->absent && lw_distance(body->position, group.target.position) < 2;
            body->absent |= leaves;
            left -= leaves;
        }
    }
    assert_int_equal(left, 0);
    lw_crowd_destroy(crowd.crowd);
}

static void other_hunters_get_through_a_pack_that_rests_by_a_door(void **state)
{
    (void)state;
    const int passers = 8;
    const LwSettings settings = slim_settings(LW_RUNNER);
    LwArena *arena = wall_with_a_door(0);
    Crowd crowd = crowd_of(&settings);
    const LwGroup groups[] = {
        {0, BODIES - passers, {{lw_hunt}}, lw_target_point(lw_vec2(-60, 0))},
        {BODIES - passers, passers, {{lw_hunt}}, lw_target_point(lw_vec2(300, 0))}};
    run(&crowd, groups, 1, arena, 10);
    run(&crowd, groups, 2, arena, 60);
    for (int i = BODIES - passers; i < BODIES; i++) {
        assert_at_least(crowd.bodies[i].position.x, 200);
    }
    lw_crowd_destroy(crowd.crowd);
    lw_arena_destroy(arena);
}

static void hunters_keep_pressing_on_a_body(void **state)
{
    (void)state;
    const LwSettings settings = slim_settings(LW_RUNNER);
    LwSettings heavy = settings;
    heavy.mass = 1000;
    Crowd crowd = crowd_of(&settings);
    crowd.bodies[0].settings = &heavy;
    const LwGroup group = {1, BODIES - 1, {{lw_hunt}}, lw_target_body(&crowd.bodies[0])};
    run(&crowd, &group, 1, NULL, 10);
    for (int i = 1; i < BODIES; i++) {
        assert_at_least(lw_length(crowd.inputs[i].stick), 0.9);
    }
    lw_crowd_destroy(crowd.crowd);
}

static void a_hunter_with_intents_and_no_mind_still_hunts(void **state)
{
    (void)state;
    const LwSettings settings = slim_settings(LW_SHIP);
    LwArena *arena = wall_with_a_door(0);
    LwFlow *flow = lw_flow_create(arena);
    const LwBody body = lw_body_make(&settings, lw_vec2(-200, 0));
    const LwSteeringSettings steering = lw_steering_default();
    LwAgent agent = lw_agent_make(&body, &steering, NULL, DT);
    agent.target = lw_target_point(lw_vec2(300, 0));
    agent.arena = arena;
    agent.flow = flow;
    agent.intents = &(LwIntent){0};
    assert_int_equal(lw_flow_update(flow, agent.target, &body, 1), LW_OK);
    assert_at_least(lw_chain_run(&agent, &(LwLink){.behaviour = lw_hunt}, 1).x, 0.9);
    lw_flow_destroy(flow);
    lw_arena_destroy(arena);
}

static void only_the_bodies_in_groups_are_steered(void **state)
{
    (void)state;
    const LwSettings settings = lw_settings_default(LW_SHIP);
    Crowd crowd = crowd_of(&settings);
    const LwTarget target = lw_target_point(lw_vec2(600, 0));
    LwGroup groups[] = {{1, 2, {{lw_seek}}, target},
                        {5, 1, {{lw_seek, LW_OFF}}, target},
                        {6, 1, {{lw_seek}}, target, .sight = 50}};
    crowd.minds[2].manual = true;
    for (int i = 0; i < BODIES; i++) {
        crowd.inputs[i].stick = lw_vec2(-1, 0);
    }
    assert_int_equal(steer(&crowd, groups, 3, NULL), LW_OK);
    for (int i = 0; i < BODIES; i++) {
        assert_near(crowd.inputs[i].stick.x, i == 1 ? 1 : i == 5 || i == 6 ? 0 : -1, 0.01);
    }
    groups[1].first = 2;
    assert_int_equal(steer(&crowd, groups, 3, NULL), LW_ERROR_RANGE);
    groups[0].count = BODIES;
    assert_int_equal(steer(&crowd, groups, 1, NULL), LW_ERROR_RANGE);
    lw_crowd_destroy(crowd.crowd);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bodies_with_one_goal_come_to_rest_without_being_asked_to_queue),
        cmocka_unit_test(each_size_in_a_group_hunts_by_its_own_ways_in_any_arena),
        cmocka_unit_test(hunters_come_to_rest_round_a_point_and_follow_when_it_moves),
        cmocka_unit_test(hunters_that_avoid_do_not_circle_their_point),
        cmocka_unit_test(a_resting_pack_takes_the_place_of_each_hunter_that_leaves),
        cmocka_unit_test(other_hunters_get_through_a_pack_that_rests_by_a_door),
        cmocka_unit_test(hunters_keep_pressing_on_a_body),
        cmocka_unit_test(a_hunter_with_intents_and_no_mind_still_hunts),
        cmocka_unit_test(only_the_bodies_in_groups_are_steered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
