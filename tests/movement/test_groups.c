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

static void run(Crowd *crowd, const LwGroup *group, const LwArena *arena, int seconds)
{
    for (int tick = 0; tick < 60 * seconds; tick++) {
        assert_int_equal(steer(crowd, group, 1, arena), LW_OK);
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
    run(&crowd, &group, NULL, 15);
    for (int i = 0; i < BODIES; i++) {
        assert_at_most(lw_distance(crowd.bodies[i].position, group.target.position), 200);
        assert_at_most(lw_length(crowd.inputs[i].stick), 0.01);
    }
    lw_crowd_destroy(crowd.crowd);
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
    LwSettings slim = wide;
    slim.radius = 8;
    Crowd crowd = crowd_of(&slim);
    const LwGroup group = {
        .count = BODIES, .chain = {{lw_hunt}}, .target = lw_target_point(lw_vec2(300, 0))};
    for (int side = -1; side <= 1; side += 2) {
        LwArena *arena = wall_with_a_door(250 * (float)side); /* perhaps where the last one was */
        Crowd fresh = crowd_of(&slim);
        lw_crowd_destroy(fresh.crowd);
        fresh.crowd = crowd.crowd;
        fresh.bodies[BODIES - 1].settings = &wide;
        run(&fresh, &group, arena, 20);
        for (int i = 0; i < BODIES; i++) {
            assert_int_equal(fresh.bodies[i].position.x > 0, i < BODIES - 1);
        }
        lw_arena_destroy(arena);
    }
    lw_crowd_destroy(crowd.crowd);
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
        cmocka_unit_test(only_the_bodies_in_groups_are_steered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
