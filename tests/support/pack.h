/* Many bodies that share their settings, and one apart from them: body 0, the quarry. */
#ifndef TESTS_PACK_H
#define TESTS_PACK_H

#include <leeway/leeway.h>

#include "support/check.h"

static const float PACK_DT = 1.0f / 60;

typedef struct Pack {
    LwCrowd *crowd;
    LwArena *arena;
    LwSettings quarry;
    LwSettings member;
    LwBody *bodies;
    LwInput *inputs;
    int count;
} Pack;

/* The members stand on a sunflower's spiral round `middle`, and the quarry is there. */
static inline Pack *pack_make(int members, LwMover mover, float radius, LwVec2 middle,
                              LwCrowdOptions options)
{
    Pack *pack = calloc(1, sizeof *pack);
    require(pack, "out of memory");
    *pack = (Pack){
        .crowd = lw_crowd_create(options),
        .arena = lw_arena_create(),
        .quarry = lw_settings_default(LW_WALKER),
        .member = lw_settings_default(mover),
        .bodies = calloc(members + 1, sizeof(LwBody)),
        .inputs = calloc(members + 1, sizeof(LwInput)),
        .count = members + 1,
    };
    require(pack->crowd && pack->arena && pack->bodies && pack->inputs, "out of memory");
    pack->quarry.radius = radius;
    pack->member.radius = radius;
    pack->member.max_speed = 300;
    pack->bodies[0] = lw_body_make(&pack->quarry, middle);
    for (int i = 1; i <= members; i++) {
        const LwVec2 way = lw_direction((float)fmod(i * 2.399963229728653, 6.283185307179586));
        const float distance = radius / 18 * 30 * sqrtf((float)i + 16);
        pack->bodies[i] = lw_body_make(&pack->member, lw_add_scaled(middle, way, distance));
    }
    return pack;
}

static inline void pack_free(Pack *pack)
{
    lw_crowd_destroy(pack->crowd);
    lw_arena_destroy(pack->arena);
    free(pack->bodies);
    free(pack->inputs);
    free(pack);
}

static inline void pack_add_wall(Pack *pack, LwVec2 from, LwVec2 to, float thickness)
{
    int id = 0;
    assert_int_equal(lw_arena_add_shape(pack->arena, lw_wall(from, to, thickness), &id), LW_OK);
}

/* Returns the members' mean speed over the ground, in px/s. */
static inline float pack_step(Pack *pack)
{
    LwVec2 *before = calloc((unsigned)pack->count, sizeof *before);
    require(before, "out of memory");
    for (int i = 0; i < pack->count; i++) {
        before[i] = pack->bodies[i].position;
    }
    assert_int_equal(
        lw_crowd_step(pack->crowd, pack->bodies, pack->inputs, pack->count, pack->arena, PACK_DT),
        LW_OK);
    float travel = 0;
    for (int i = 1; i < pack->count; i++) {
        travel += lw_distance(before[i], pack->bodies[i].position);
    }
    free(before);
    return travel / (float)(pack->count - 1) / PACK_DT;
}

/* Every member holds a full stick toward the quarry. Returns pack_step of the last tick. */
static inline float pack_press(Pack *pack, int ticks)
{
    float speed = 0;
    for (int tick = 0; tick < ticks; tick++) {
        for (int i = 1; i < pack->count; i++) {
            pack->inputs[i].stick =
                lw_unit(lw_sub(pack->bodies[0].position, pack->bodies[i].position));
        }
        speed = pack_step(pack);
    }
    return speed;
}

static inline float pack_worst_overlap(Pack *pack)
{
    assert_int_equal(lw_crowd_survey(pack->crowd, pack->bodies, pack->count), LW_OK);
    float worst = 0;
    for (int i = 0; i < pack->count; i++) {
        LwNeighbour deepest;
        if (lw_crowd_neighbours(pack->crowd, i, 0, &deepest, 1) > 0) {
            worst = lw_max(worst, -deepest.gap);
        }
    }
    return worst;
}

static inline float pack_wall_depth(const Pack *pack)
{
    float worst = 0;
    for (int i = 0; i < pack->count; i++) {
        worst = lw_max(worst, -lw_arena_clearance(pack->arena, lw_body_probe(&pack->bodies[i]), 0));
    }
    return worst;
}

#endif
