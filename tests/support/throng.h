/* Bodies, their settings and their inputs, stepped together as a crowd. */
#ifndef TESTS_THRONG_H
#define TESTS_THRONG_H

#include <leeway/leeway.h>

#include "support/check.h"

static const float THRONG_DT = 1.0f / 60;
static const LwMover EVERY_MOVER[] = {LW_SHIP, LW_WALKER, LW_CONTROLLER, LW_RUNNER, LW_VEHICLE};

typedef struct Throng {
    LwCrowd *crowd;
    LwArena *arena;
    LwBody *bodies;
    LwSettings *settings; /* one for each body */
    LwInput *inputs;
    int count;
} Throng;

/* At rest on the origin. */
static inline Throng throng_make_with(int count, LwMover mover, float radius,
                                      LwCrowdOptions options)
{
    Throng throng = {
        .crowd = lw_crowd_create(options),
        .arena = lw_arena_create(),
        .bodies = calloc(count, sizeof(LwBody)),
        .settings = calloc(count, sizeof(LwSettings)),
        .inputs = calloc(count, sizeof(LwInput)),
        .count = count,
    };
    require(throng.crowd && throng.arena && throng.bodies && throng.settings && throng.inputs,
            "out of memory");
    for (int i = 0; i < count; i++) {
        throng.settings[i] = lw_settings_default(mover);
        throng.settings[i].radius = radius;
        throng.bodies[i] = lw_body_make(&throng.settings[i], lw_vec2(0, 0));
    }
    return throng;
}

static inline Throng throng_make(int count, LwMover mover, float radius)
{
    return throng_make_with(count, mover, radius, (LwCrowdOptions){0});
}

static inline void throng_free(Throng *throng)
{
    lw_crowd_destroy(throng->crowd);
    lw_arena_destroy(throng->arena);
    free(throng->bodies);
    free(throng->settings);
    free(throng->inputs);
}

static inline void throng_set_rocks(Throng *throng, const LwObstacle *rocks, int count)
{
    assert_int_equal(lw_arena_set_obstacles(throng->arena, rocks, count), LW_OK);
}

/* Sets a body going at a velocity, with the stick and the boost that keep it there. */
static inline void throng_launch(Throng *throng, int index, LwVec2 position, LwVec2 velocity)
{
    throng->settings[index].boost_speed = lw_length(velocity);
    throng->bodies[index].position = position;
    throng->bodies[index].velocity = velocity;
    throng->bodies[index].facing = lw_unit_or(velocity, lw_vec2(1, 0));
    throng->inputs[index] = (LwInput){.stick = lw_unit(velocity), .boost = true};
}

static inline void throng_step(Throng *throng, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        assert_int_equal(lw_crowd_step(throng->crowd, throng->bodies, throng->inputs, throng->count,
                                       throng->arena, THRONG_DT),
                         LW_OK);
    }
}

/* px between two bodies' edges. */
static inline float throng_gap(const Throng *throng, int a, int b)
{
    float distance = lw_distance(throng->bodies[a].position, throng->bodies[b].position);
    return distance - (throng->settings[a].radius + throng->settings[b].radius);
}

static inline float throng_worst_overlap(const Throng *throng)
{
    float worst = 0;
    for (int a = 0; a < throng->count; a++) {
        for (int b = 0; b < a; b++) {
            worst = lw_max(worst, -throng_gap(throng, a, b));
        }
    }
    return worst;
}

/* px that any body is inside a rock. It does not rely on the arena's index. */
static inline float throng_rock_depth(const Throng *throng)
{
    float worst = 0;
    for (int r = 0; r < lw_arena_count(throng->arena); r++) {
        const LwObstacle *rock = lw_arena_obstacle(throng->arena, r);
        for (int i = 0; i < throng->count; i++) {
            float distance = lw_distance(throng->bodies[i].position, rock->centre);
            worst = lw_max(worst, rock->radius + throng->settings[i].radius - distance);
        }
    }
    return worst;
}

static inline void assert_same_motion(const LwBody *a, const LwBody *b)
{
    assert_memory_equal(&a->position, &b->position, sizeof(LwVec2));
    assert_memory_equal(&a->velocity, &b->velocity, sizeof(LwVec2));
    assert_memory_equal(&a->facing, &b->facing, sizeof(LwVec2));
    assert_int_equal(a->boost_ticks, b->boost_ticks);
}

/* Runs a test once for each mover, which it reads with mover_of(state). */
#define FOR_MOVER(test, name, index)                                       \
    {                                                                      \
#test " (" name ")", test, NULL, NULL, (void *)&EVERY_MOVER[index] \
    }
#define FOR_EVERY_MOVER(test)                                                                   \
    FOR_MOVER(test, "ship", 0), FOR_MOVER(test, "walker", 1), FOR_MOVER(test, "controller", 2), \
        FOR_MOVER(test, "runner", 3), FOR_MOVER(test, "vehicle", 4)

static inline LwMover mover_of(void **state)
{
    return *(const LwMover *)*state;
}

#endif
