/* lw_crowd_overlap and lw_crowd_cast against brute force, and fields that were left zeroed. */
#include <leeway/leeway.h>

#include "support/check.h"

enum {
    BODIES = 600
};

static LwBody bodies[BODIES];

static void check_overlap(const LwCrowd *crowd, LwProbe probe, int capacity)
{
    static LwNeighbour found[BODIES];
    const int count = lw_crowd_overlap(crowd, probe, found, capacity);
    int overlapped = 0;
    int nearer = 0;
    for (int i = 0; i < BODIES; i++) {
        const float gap = lw_distance(probe.centre, bodies[i].position) -
                          (probe.radius + bodies[i].settings->radius);
        const bool met = !bodies[i].absent && (bodies[i].settings->layers & probe.mask) && gap < 0;
        overlapped += met;
        nearer += met && count > 0 &&
                  (gap < found[count - 1].gap ||
                   (gap == found[count - 1].gap && i <= found[count - 1].index));
    }
    assert_int_equal(count, overlapped < capacity ? overlapped : capacity);
    assert_int_equal(nearer, count);
    for (int i = 1; i < count; i++) {
        assert_true(found[i - 1].gap <= found[i].gap && found[i - 1].index != found[i].index);
        assert_ptr_equal(found[i].body, &bodies[found[i].index]);
    }
}

static bool check_cast(const LwCrowd *crowd, LwProbe probe, LwVec2 motion)
{
    const double length = hypot((double)motion.x, (double)motion.y);
    double surely = length;
    double perhaps = length;
    for (int i = 0; i < BODIES; i++) {
        const LwVec2 to = lw_sub(bodies[i].position, probe.centre);
        const double ahead =
            length > 0 ? ((double)to.x * motion.x + (double)to.y * motion.y) / length : 0;
        for (int side = -1;
             side <= 1 && !bodies[i].absent && (bodies[i].settings->layers & probe.mask);
             side += 2) {
            const double touching = probe.radius + bodies[i].settings->radius + 0.01 * side;
            const double inside = touching * touching - ((double)to.x * to.x + (double)to.y * to.y);
            const double distance = inside > 0 ? 0
                                    : ahead > 0 && inside + ahead * ahead > 0
                                        ? ahead - sqrt(inside + ahead * ahead)
                                        : INFINITY;
            *(side < 0 ? &surely : &perhaps) = fmin(side < 0 ? surely : perhaps, distance);
        }
    }
    const LwBodyHit hit = lw_crowd_cast(crowd, probe, motion);
    assert_between(hit.distance, perhaps - 0.01, surely + 0.01);
    if (hit.index != LW_NOTHING && hit.distance > 0) {
        const LwBody *body = &bodies[hit.index];
        const LwVec2 at =
            lw_add_scaled(body->position, hit.normal, probe.radius + body->settings->radius);
        assert_at_most(lw_distance(at, lw_add(probe.centre, lw_with_length(motion, hit.distance))),
                       0.02);
    }
    return hit.index != LW_NOTHING;
}

static void scatter(LwSettings kinds[4], LwRandom *random, int round)
{
    for (int i = 0; i < 4; i++) {
        kinds[i] = lw_settings_default(LW_CONTROLLER);
        kinds[i].radius = i == 3 ? 90 : lw_random_between(random, 3, 14);
        kinds[i].layers = 1u << i % 2;
    }
    kinds[1].solid = round % 5 != 0;
    kinds[2].mask = round % 7 == 0 ? 0 : LW_ALL_LAYERS;
    for (int i = 0; i < BODIES; i++) {
        const int kind =
            lw_random_below(random, round % 2 ? 100 : 10) == 0 ? 3 : lw_random_below(random, 3);
        bodies[i] = lw_body_make(&kinds[kind], lw_random_in_disc(random, round % 3 ? 900 : 200));
        bodies[i].velocity = lw_random_in_disc(random, i % 50 == 0 ? 20000 : 200);
        bodies[i].absent = i % 11 == 0;
    }
}

static void queries_agree_with_brute_force_after_a_step_or_a_survey(void **state)
{
    (void)state;
    static LwInput inputs[BODIES];
    LwRandom random = lw_random_seeded(1, 0);
    LwCrowd *crowd = lw_crowd_create((LwCrowdOptions){0});
    int hits = 0;
    for (int round = 0; round < 60; round++) {
        LwSettings kinds[4];
        scatter(kinds, &random, round);
        assert_int_equal(round % 4 == 0
                             ? lw_crowd_survey(crowd, bodies, BODIES)
                             : lw_crowd_step(crowd, bodies, inputs, BODIES, NULL, 1.0f / 60),
                         LW_OK);
        bodies[round].absent = true;
        for (int i = 0; i < 100; i++) {
            const LwProbe probe = {lw_random_in_disc(&random, 1100),
                                   i % 3 ? lw_random_between(&random, 0, 120) : 0, 1 + i % 4};
            check_overlap(crowd, probe, i % 2 ? BODIES : 3);
            hits += check_cast(
                crowd, probe, lw_random_in_disc(&random, (float[]){0, 30, 600, 1e5f, 3000}[i % 5]));
        }
    }
    assert_between(hits, 1000, 5000);
    lw_crowd_destroy(crowd);
}

static bool blocks(const LwArena *arena)
{
    return lw_arena_cast_ray(arena, lw_vec2(-50, 5), lw_vec2(50, 5), LW_ALL_LAYERS).obstacle !=
           LW_NOTHING;
}

static void a_field_left_out_has_its_usual_value_or_is_an_error(void **state)
{
    (void)state;
    LwArena *arena = lw_arena_create();
    assert_int_equal(
        lw_arena_set_tiles(arena,
                           (LwTiles){.size = 10, .columns = 1, .rows = 1, .solid = (uint8_t[]){1}}),
        LW_OK);
    assert_true(blocks(arena));
    lw_arena_set_tiles(arena, (LwTiles){0});
    assert_int_equal(lw_arena_set_obstacles(arena, &(LwObstacle){.radius = 10}, 1), LW_OK);
    assert_true(blocks(arena));
    LwObstacle switched_off = lw_rock(0, 0, 10);
    switched_off.layers = 0;
    lw_arena_set_obstacles(arena, &switched_off, 1);
    assert_false(blocks(arena));
    assert_int_equal(
        lw_arena_add_shape(arena, (LwShape){.kind = LW_SHAPE_BOX, .size = {20, 20}}, &(int){0}),
        LW_OK);
    assert_true(blocks(arena));
    assert_int_equal(lw_arena_set_walls(arena, (LwWalls){.max = {90, 90}}), LW_ERROR_UNINITIALISED);

    const LwSettings settings = lw_settings_default(LW_SHIP);
    const LwBody body = lw_body_make(&settings, lw_vec2(0, 0));
    LwCrowd *crowd = lw_crowd_create((LwCrowdOptions){0});
    LwInput input = {0};
    LwGroup group = {.count = 1, .chain = {{.behaviour = lw_seek}}, .target.position = {0, 90}};
    assert_int_equal(lw_crowd_steer(crowd, &body, &(LwMind){0}, &input, 1, &group, 1, NULL, 0.01f),
                     LW_ERROR_UNINITIALISED);
    group.target.present = true;
    assert_int_equal(lw_crowd_steer(crowd, &body, &(LwMind){0}, &input, 1, &group, 1, NULL, 0.01f),
                     LW_OK);
    assert_vec2_near(input.stick, 0, 1, 0.01);
    group.ward.position = lw_vec2(90, 0);
    assert_int_equal(lw_crowd_steer(crowd, &body, &(LwMind){0}, &input, 1, &group, 1, NULL, 0.01f),
                     LW_ERROR_UNINITIALISED);
    group.ward.present = true;
    group.settings = &(LwSteeringSettings){.separation = 9};
    assert_int_equal(lw_crowd_steer(crowd, &body, &(LwMind){0}, &input, 1, &group, 1, NULL, 0.01f),
                     LW_ERROR_UNINITIALISED);
    lw_crowd_destroy(crowd);
    lw_arena_destroy(arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(queries_agree_with_brute_force_after_a_step_or_a_survey),
        cmocka_unit_test(a_field_left_out_has_its_usual_value_or_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
