/* On random levels: whoever has a way gets there, and nobody changes sides of a wall. Set SEEDS to
 * try more levels. */
#include <leeway/leeway.h>
#include <stdlib.h>

#include "support/check.h"

enum {
    MOST_BODIES = 160,
    SIDE = 25 /* tiles */
};
static const float DT = 1.0f / 60;

static int seed_count(int usual)
{
    const char *asked = getenv("SEEDS");
    return asked ? (int)strtol(asked, NULL, 10) : usual;
}

typedef struct Trial {
    LwRandom random;
    LwArena *arena;
    LwCrowd *crowd;
    LwSettings kinds[8];
    LwBody bodies[MOST_BODIES];
    LwMind minds[MOST_BODIES];
    LwInput inputs[MOST_BODIES];
    int count;
} Trial;

static Trial *trial_begin(int seed)
{
    Trial *trial = calloc(1, sizeof *trial);
    trial->random = lw_random_seeded(seed, 0);
    trial->arena = lw_arena_create();
    trial->crowd = lw_crowd_create((LwCrowdOptions){0});
    return trial;
}

static void trial_end(Trial *trial)
{
    lw_crowd_destroy(trial->crowd);
    lw_arena_destroy(trial->arena);
    free(trial);
}

static void step(Trial *trial)
{
    assert_int_equal(
        lw_crowd_step(trial->crowd, trial->bodies, trial->inputs, trial->count, trial->arena, DT),
        LW_OK);
}

/* A mixed mob and one heavy body lean on a ring of walls with no thickness, in a unit of `scale`
 * px. */
static void lean_on_a_ring(int seed, LwVec2 middle, float scale)
{
    Trial *trial = trial_begin(seed);
    LwRandom *random = &trial->random;
    const int sides = 3 + lw_random_below(random, 9);
    const float turn = lw_random_between(random, 0, 1);
    LwVec2 corners[12];
    for (int i = 0; i <= sides; i++) {
        corners[i] = lw_add_scaled(
            middle, lw_direction(turn + 2 * LW_PI * (float)(i % sides) / (float)sides),
            420 * scale);
        if (i > 0) {
            const LwShape box = lw_box(lw_lerp(middle, corners[i], 0.62f),
                                       lw_vec2(20 * scale, 20 * scale), 20 * (float)i, 0);
            lw_arena_add_shape(trial->arena, box, &(int){0});
            lw_arena_add_shape(trial->arena, lw_wall(corners[i - 1], corners[i], 0), &(int){0});
        }
    }
    for (int i = 0; i < 6; i++) {
        LwSettings *kind = &trial->kinds[i];
        *kind = lw_settings_default(LW_SHIP + i % 5);
        kind->radius = (i == 5 ? 30 : lw_random_between(random, 6, 12)) * scale;
        kind->mass = i == 5 ? 1000 : 1;
        kind->max_speed *= scale;
        kind->boost_speed *= scale;
        kind->acceleration *= scale;
        kind->nudge *= scale;
    }
    for (trial->count = 0; trial->count < 151; trial->count++) {
        const int i = trial->count;
        const LwVec2 place =
            lw_scale(lw_direction(2.4f * (float)i), i > 0 ? 15 * sqrtf((float)i + 9) : 0);
        trial->bodies[i] =
            lw_body_make(&trial->kinds[i > 0 ? i % 5 : 5], lw_add_scaled(middle, place, scale));
    }
    LwVec2 way = {0, 0};
    for (int tick = 0; tick < 360; tick++) {
        way = tick % 120 == 0 ? lw_direction(lw_random_between(random, 0, 7)) : way;
        for (int i = 0; i < trial->count; i++) {
            trial->inputs[i] = (LwInput){way, .boost = tick % 120 == 60};
        }
        step(trial);
        for (int i = 0; i < trial->count * sides; i++) {
            const LwBody *body = &trial->bodies[i / sides];
            const LwVec2 from = corners[i % sides];
            const float depth =
                body->settings->radius - lw_cross(lw_unit(lw_sub(corners[i % sides + 1], from)),
                                                  lw_sub(body->position, from));
            require(depth <= 0.25f * scale, "seed %d, tick %d: body %d is %g px deep", seed, tick,
                    i / sides, depth / scale);
        }
        for (int i = 0; tick > 0 && i < trial->count; i++) {
            assert_at_least(lw_arena_clearance(trial->arena, lw_body_probe(&trial->bodies[i]), 0),
                            -0.25f * scale);
        }
    }
    trial_end(trial);
}

static void nobody_sinks_into_a_wall_near_the_origin_or_far_from_it(void **state)
{
    (void)state;
    for (int seed = 0; seed < seed_count(2); seed++) {
        lean_on_a_ring(seed, lw_vec2(0, 0), 1);
        lean_on_a_ring(seed, lw_vec2(100000, -100000), 1);
    }
}

static void nor_in_metres(void **state)
{
    (void)state;
    for (int seed = 0; seed < seed_count(2); seed++) {
        lean_on_a_ring(seed, lw_vec2(0, 0), 1.0f / 32);
    }
}

/* Rooms of 5 by 5 tiles of 32 px, each with a door to the right and one down, one or two tiles
 * wide. */
static void build_rooms(Trial *trial)
{
    uint8_t solid[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        solid[i] = i % SIDE % 6 == 0 || i / SIDE % 6 == 0;
    }
    for (int room = 0; room < 16 * 2; room++) {
        const bool right = room % 2 == 0;
        const int line = 6 * (room / 2 % 4 + 1);
        const int along = 6 * (room / 8) + 1 + lw_random_below(&trial->random, 4);
        for (int i = lw_random_below(&trial->random, 2); line < SIDE - 1 && i < 2; i++) {
            solid[right ? (along + i) * SIDE + line : line * SIDE + along + i] = 0;
        }
    }
    lw_arena_set_tiles(trial->arena, (LwTiles){{0, 0}, 32, SIDE, SIDE, solid, 1});
    for (int room = 0; room < 16; room += 1 + lw_random_below(&trial->random, 3)) {
        const int row = room / 4;
        const LwVec2 centre = {112 + 192 * (float)(room % 4), 112 + 192 * (float)row};
        const LwShape shapes[] = {
            lw_circle(centre, 22),
            lw_box(centre, lw_vec2(40, 24), lw_random_between(&trial->random, 0, 90), 0)};
        lw_arena_add_shape(trial->arena, shapes[room % 2], &(int){0});
    }
}

static void hunters_of_every_kind_cross_each_other_and_get_there(void **state)
{
    (void)state;
    for (int seed = 0; seed < seed_count(21); seed++) {
        Trial *trial = trial_begin(seed);
        build_rooms(trial);
        const LwVec2 corners[] = {{60, 60}, {740, 740}, {740, 60}, {60, 740}};
        LwGroup groups[4];
        const int group_count = 1 + lw_random_below(&trial->random, 4);
        for (int group = 0; group < group_count; group++) {
            const int kind = (seed + 3 * group) % 7;
            LwSettings *settings = &trial->kinds[group];
            *settings = lw_settings_default(kind < 5 ? LW_SHIP + kind : LW_VEHICLE);
            settings->steering = kind == 5 ? LW_STEERING_TANK : LW_STEERING_POINT;
            settings->steer_radius = kind == 6 ? 40 : 0;
            settings->radius = lw_random_between(&trial->random, 6, 15);
            settings->max_speed = 150;
            groups[group] = (LwGroup){trial->count,
                                      1 + lw_random_below(&trial->random, 16),
                                      {{lw_hunt}},
                                      lw_target_point(corners[group ^ 1])};
            for (int i = 0; i < groups[group].count; i++) {
                const LwVec2 place = lw_add(corners[group], lw_random_in_disc(&trial->random, 14));
                trial->minds[trial->count] = lw_mind_make(place, seed, trial->count);
                trial->bodies[trial->count++] = lw_body_make(settings, place);
            }
        }
        int left = trial->count;
        for (int tick = 0; left > 0 && tick < 120 * 60; tick++) {
            assert_int_equal(lw_crowd_steer(trial->crowd, trial->bodies, trial->minds,
                                            trial->inputs, trial->count, groups, group_count,
                                            trial->arena, DT),
                             LW_OK);
            step(trial);
            for (int i = 0; i < trial->count; i++) {
                LwBody *body = &trial->bodies[i];
                const bool arrives =
                    !body->absent &&
                    lw_distance(body->position,
                                groups[body->settings - trial->kinds].target.position) < 40;
                body->absent |= arrives;
                left -= arrives;
            }
        }
        for (int i = 0; i < trial->count; i++) {
            const LwBody *body = &trial->bodies[i];
            require(body->absent, "seed %d: body %d is stuck at %g %g", seed, i, body->position.x,
                    body->position.y);
        }
        trial_end(trial);
    }
}

static void assert_same_ways(LwFlow *kept, const LwArena *arena, LwTarget target,
                             const LwBody *bodies, int count)
{
    LwFlow *fresh = lw_flow_create(arena);
    assert_int_equal(lw_flow_update(kept, target, bodies, count), LW_OK);
    assert_int_equal(lw_flow_update(fresh, target, bodies, count), LW_OK);
    for (int i = 0; i < count; i++) {
        const LwWay a = lw_flow_way(kept, bodies[i].position);
        const LwWay b = lw_flow_way(fresh, bodies[i].position);
        assert_int_equal(a.found, b.found);
        assert_near(a.distance, b.distance, 0);
        assert_vec2_near(a.direction, b.direction.x, b.direction.y, 0);
        assert_int_equal(lw_flow_narrows(kept, bodies[i].position),
                         lw_flow_narrows(fresh, bodies[i].position));
    }
    lw_flow_destroy(fresh);
}

/* The second arena has each change made at once, so its mesh is never mended. */
static void a_field_that_is_mended_gives_the_bits_of_a_new_one(void **state)
{
    (void)state;
    for (int seed = 0; seed < seed_count(3); seed++) {
        Trial *trial = trial_begin(seed);
        build_rooms(trial);
        LwRandom *random = &trial->random;
        trial->kinds[0] = lw_settings_default(LW_RUNNER);
        trial->kinds[0].radius = lw_random_between(random, 6, 14);
        LwFlow *flow = lw_flow_create(trial->arena);
        LwShape box = lw_box(lw_vec2(400, 400), lw_vec2(30, 30), 20, 0);
        LwTarget target = lw_target_point(lw_vec2(60, 60));
        int id = 0;
        lw_arena_add_shape(trial->arena, box, &id);
        for (int round = 0; round < 60; round++) {
            Trial *twin = trial_begin(seed);
            build_rooms(twin);
            box.centre = lw_add(round % 6 ? box.centre : lw_vec2(400, 400),
                                lw_random_in_disc(random, round % 6 ? 9 : 330));
            lw_arena_move_shape(trial->arena, id, box);
            lw_arena_set_tile(trial->arena, 1 + lw_random_below(random, SIDE - 2),
                              1 + lw_random_below(random, SIDE - 2), round % 2);
            lw_arena_add_shape(twin->arena, box, &(int){0});
            lw_arena_set_tiles(twin->arena, lw_arena_tiles(trial->arena));
            target.position = round % 20 == 19
                                  ? lw_add(lw_vec2(400, 400), lw_random_in_disc(random, 330))
                                  : target.position;
            const int count = round % 3 ? MOST_BODIES : 2;
            for (int i = 0; i < count; i++) {
                trial->bodies[i] = lw_body_make(
                    &trial->kinds[0], lw_add(lw_vec2(400, 400), lw_random_in_disc(random, 420)));
            }
            assert_same_ways(flow, twin->arena, target, trial->bodies, count);
            trial_end(twin);
        }
        lw_flow_destroy(flow);
        trial_end(trial);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nobody_sinks_into_a_wall_near_the_origin_or_far_from_it),
        cmocka_unit_test(nor_in_metres),
        cmocka_unit_test(hunters_of_every_kind_cross_each_other_and_get_there),
        cmocka_unit_test(a_field_that_is_mended_gives_the_bits_of_a_new_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
