/* Drives one body of the movement library from a test. */
#ifndef TESTS_DRIVE_H
#define TESTS_DRIVE_H

#include <leeway/leeway.h>

#include "support/check.h"

static const float TICK = 1.0f / 60;

static inline LwInput holding(float x, float y)
{
    return (LwInput){.stick = {x, y}};
}

static inline void drive(LwBody *body, LwInput input, const LwArena *arena, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        assert_int_equal(lw_body_step(body, input, arena, TICK), LW_OK);
    }
}

/* The furthest that the body moves in one of these ticks, in px. */
static inline float largest_step(LwBody *body, LwInput input, const LwArena *arena, int ticks)
{
    float largest = 0;
    for (int i = 0; i < ticks; i++) {
        LwVec2 before = body->position;
        drive(body, input, arena, 1);
        largest = fmaxf(largest, lw_distance(before, body->position));
    }
    return largest;
}

static inline LwArena *arena_of(const LwObstacle *obstacles, int count)
{
    LwArena *arena = lw_arena_create();
    assert_int_equal(lw_arena_set_obstacles(arena, obstacles, count), LW_OK);
    return arena;
}

static inline LwSettings settings_of_radius(LwMover mover, float radius)
{
    LwSettings settings = lw_settings_default(mover);
    settings.radius = radius;
    return settings;
}

static inline bool same_motion(const LwBody *a, const LwBody *b)
{
    return lw_is_zero(lw_sub(a->position, b->position)) &&
           lw_is_zero(lw_sub(a->velocity, b->velocity));
}

#endif
