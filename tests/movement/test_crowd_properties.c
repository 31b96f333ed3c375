/* What holds for any crowd, on seeded random ones and against brute force. */
#include "movement/crowd/workspace.h"
#include "support/throng.h"

static void scatter_rocks(Throng *throng, LwRandom *random, int count, float field, float largest)
{
    LwObstacle rocks[400];
    require(count <= COUNT(rocks), "too many rocks");
    for (int i = 0; i < count; i++) {
        LwVec2 centre = lw_random_in_disc(random, field);
        rocks[i] = lw_rock(centre.x, centre.y, lw_random_between(random, 2, largest));
    }
    throng_set_rocks(throng, rocks, count);
}

/* Every mover, in many sizes and weights, and now and then a giant. */
static Throng motley(int count, float field, uint32_t seed, LwCrowdOptions options)
{
    LwRandom random = lw_random_seeded(seed, 0);
    Throng throng = throng_make_with(count, LW_SHIP, 1, options);
    for (int i = 0; i < count; i++) {
        throng.settings[i] = lw_settings_default(EVERY_MOVER[i % COUNT(EVERY_MOVER)]);
        throng.settings[i].radius = lw_random_between(&random, 4, i % 97 == 50 ? 200 : 25);
        throng.settings[i].mass = lw_random_between(&random, 0.2f, 5);
        throng.bodies[i].position = lw_random_in_disc(&random, field);
    }
    scatter_rocks(&throng, &random, count / 20 + 3, field, 120);
    return throng;
}

static void press_at_random(Throng *throng, LwRandom *random)
{
    for (int i = 0; i < throng->count; i++) {
        if (lw_random_below(random, 20) == 0) {
            throng->inputs[i].stick = lw_random_in_disc(random, 2);
        }
        throng->inputs[i].boost = lw_random_below(random, 200) == 0;
    }
}

static void one_body_in_a_crowd_moves_as_it_does_alone(void **state)
{
    for (uint32_t seed = 0; seed < 20; seed++) {
        LwRandom random = lw_random_seeded(seed, 1);
        Throng throng = throng_make(3, mover_of(state), 15);
        throng.settings[0].solid = seed % 2 == 0;
        throng.bodies[1].position = throng.bodies[2].position = lw_vec2(90000, 0);
        scatter_rocks(&throng, &random, 60, 600, 90);
        LwBody alone = throng.bodies[0];
        for (int tick = 0; tick < 400; tick++) {
            press_at_random(&throng, &random);
            throng.inputs[0].force = lw_scale(alone.position, -0.5f); /* keeps it among the rocks */
            throng_step(&throng, 1);
            assert_int_equal(lw_body_step(&alone, throng.inputs[0], throng.arena, THRONG_DT),
                             LW_OK);
            assert_same_motion(&throng.bodies[0], &alone);
        }
        throng_free(&throng);
    }
}

static void a_brawl_stays_out_of_the_rocks_and_inside_the_walls(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 12; seed++) {
        LwRandom random = lw_random_seeded(seed, 1);
        Throng throng = motley(120, 600, seed, (LwCrowdOptions){0});
        lw_arena_set_walls(throng.arena, (LwWalls){true, {-800, -800}, {800, 800}});
        for (int i = 0; i < throng.count; i += 10) {
            throng.settings[i].boost_speed = 20000;
        }
        for (int tick = 0; tick < 300; tick++) {
            press_at_random(&throng, &random);
            throng_step(&throng, 1);
            assert_at_most(throng_rock_depth(&throng), 0.25);
            for (int i = 0; i < throng.count; i++) {
                LwVec2 at = throng.bodies[i].position;
                assert_at_most(lw_max(fabsf(at.x), fabsf(at.y)) + throng.settings[i].radius,
                               800.25);
            }
        }
        throng_free(&throng);
    }
}

static void a_mob_after_one_point_hardly_overlaps(void **state)
{
    LwRandom random = lw_random_seeded(3, 0);
    Throng throng = throng_make(60, mover_of(state), 20);
    for (int i = 0; i < throng.count; i++) {
        throng.bodies[i].position = lw_random_in_disc(&random, 900);
    }
    for (int tick = 0; tick < 900; tick++) {
        for (int i = 0; i < throng.count; i++) {
            throng.inputs[i].stick = lw_unit(lw_scale(throng.bodies[i].position, -1));
        }
        throng_step(&throng, 1);
        assert_at_most(throng_worst_overlap(&throng), tick < 600 ? 10 : 1);
    }
    throng_free(&throng);
}

static void a_horde_after_one_point_is_not_crushed(void **state)
{
    (void)state;
    LwRandom random = lw_random_seeded(3, 0);
    Throng throng = throng_make(2500, LW_CONTROLLER, 20);
    for (int i = 0; i < throng.count; i++) {
        throng.bodies[i].position = lw_random_in_disc(&random, 1400);
    }
    for (int tick = 0; tick < 600; tick++) {
        for (int i = 0; i < throng.count; i++) {
            throng.inputs[i].stick = lw_unit(lw_scale(throng.bodies[i].position, -1));
        }
        throng_step(&throng, 1);
    }
    assert_at_most(throng_worst_overlap(&throng), 10);
    throng_free(&throng);
}

/* A large crowd gets few passes, and its fast bodies are paired by other code. */
static void boosting_bodies_do_not_pass_in_a_large_crowd(void **state)
{
    enum {
        DUELS = 40
    };
    Throng throng = throng_make(10000, mover_of(state), 10);
    for (int i = 0; i < throng.count; i++) {
        int row = i / 100;
        throng.bodies[i].position = lw_vec2(25 * (float)(i % 100), -100 - 25 * (float)row);
    }
    LwObstacle rocks[DUELS];
    for (int duel = 0; duel < DUELS; duel++) {
        float y = 100 * (float)duel;
        float speed = 500 * (float)(duel + 1);
        bool pinned = duel % 2 == 1;
        rocks[duel] = lw_rock(15, y, 5);
        throng_launch(&throng, 2 * duel, lw_vec2(-400, y), lw_vec2(speed, 0));
        throng_launch(&throng, 2 * duel + 1, lw_vec2(0, y), lw_vec2(pinned ? 0 : -speed, 0));
        throng.settings[2 * duel].mass = pinned ? 100 : 1;
    }
    throng_set_rocks(&throng, rocks, DUELS);
    for (int tick = 0; tick < 60; tick++) {
        throng_step(&throng, 1);
        for (int i = 0; i < 2 * DUELS; i += 2) {
            assert_at_least(throng.bodies[i + 1].position.x - throng.bodies[i].position.x, 19.75);
            assert_at_most(throng.bodies[i + 1].position.x, 0.25);
        }
    }
    throng_free(&throng);
}

static bool is_listed(const LwCrowd *crowd, const LwStrip *strip, int a, int b)
{
    int first = crowd->grid.places[a];
    int second = crowd->grid.places[b];
    for (int i = 0; i < strip->pair_count; i++) {
        LwPair pair = strip->pairs[i];
        if ((pair.a == first && pair.b == second) || (pair.a == second && pair.b == first)) {
            return true;
        }
    }
    return false;
}

static void every_pair_that_could_meet_is_listed_once(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 16; seed++) {
        Throng throng = motley(20 + 60 * (int)seed, 200 + 90 * (float)seed, seed,
                               (LwCrowdOptions){.portable = seed % 2});
        throng_step(&throng, 1);
        const LwCrowd *crowd = throng.crowd;
        for (int a = 0; a < throng.count; a++) {
            for (int b = 0; b < a; b++) {
                const LwSpan first = lw_span_at(&crowd->swept, a);
                const LwSpan second = lw_span_at(&crowd->swept, b);
                float gap =
                    hypotf(first.x - second.x, first.y - second.y) - first.reach - second.reach;
                int listed = 0;
                for (int strip = 0; gap < 0 && strip <= crowd->strip_count; strip++) {
                    listed += is_listed(crowd, &crowd->strips[strip], a, b);
                }
                require(gap > -0.001f || listed == 1, "%d and %d: listed %d times", a, b, listed);
            }
        }
        throng_free(&throng);
    }
}

/* The nearest that `index` can meet, of those not yet taken. */
static int next_nearest(const Throng *throng, int index, float range, const bool *taken)
{
    int nearest = LW_NOTHING;
    for (int i = 0; i < throng->count; i++) {
        bool fit = i != index && !taken[i] && !throng->bodies[i].absent &&
                   lw_settings_meet(&throng->settings[i], &throng->settings[index]);
        if (fit && throng_gap(throng, index, i) < range) {
            range = throng_gap(throng, index, i);
            nearest = i;
        }
    }
    return nearest;
}

static void neighbours_match_brute_force(void **state)
{
    (void)state;
    enum {
        BODIES = 700
    };
    const float ranges[] = {-5, 0, 30, 200, 1500, INFINITY};
    Throng throng = motley(BODIES, 1000, 5, (LwCrowdOptions){0});
    for (int i = 0; i < BODIES; i++) {
        throng.bodies[i].absent = i % 11 == 0;
        throng.settings[i].layers = 1 + i % 2;
        throng.settings[i].mask = i % 5 == 0 ? 2 : 3;
    }
    assert_int_equal(lw_crowd_survey(throng.crowd, throng.bodies, BODIES), LW_OK);
    for (int i = 0; i < BODIES; i++) {
        LwNeighbour found[16];
        bool taken[BODIES] = {false};
        int capacity = 1 + i % COUNT(found);
        float range = ranges[i % COUNT(ranges)];
        int count = lw_crowd_neighbours(throng.crowd, i, range, found, capacity);
        for (int n = 0; n < count; n++) {
            assert_int_equal(found[n].index, next_nearest(&throng, i, range, taken));
            assert_ptr_equal(found[n].body, &throng.bodies[found[n].index]);
            assert_near(found[n].gap, throng_gap(&throng, i, found[n].index), 0.001);
            taken[found[n].index] = true;
        }
        assert_true(count == capacity || next_nearest(&throng, i, range, taken) == LW_NOTHING);
    }
    throng_free(&throng);
}

static void count_visit(void *context, int index, const LwObstacle *obstacle)
{
    (void)obstacle;
    ((int *)context)[index]++;
}

static void the_arena_finds_what_brute_force_finds(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 40; seed++) {
        LwRandom random = lw_random_seeded(seed, 2);
        Throng throng = throng_make(1, LW_SHIP, 1);
        int rock_count = 1 + (int)(seed * seed / 4);
        scatter_rocks(&throng, &random, rock_count, 1500, 10 + 12 * (float)seed);
        for (int trial = 0; trial < 500; trial++) {
            LwProbe probe = {lw_random_in_disc(&random, 1600), 0, LW_ALL_LAYERS};
            probe.radius = lw_random_between(&random, 0, trial % 2 ? 20 : 300);
            int visits[400] = {0};
            lw_arena_visit(throng.arena, probe, count_visit, visits);
            float nearest = 10;
            for (int i = 0; i < rock_count; i++) {
                const LwObstacle *rock = lw_arena_obstacle(throng.arena, i);
                float gap = lw_distance(probe.centre, rock->centre) - rock->radius - probe.radius;
                assert_true(fabsf(gap) < 0.001f || visits[i] == (gap < 0));
                nearest = lw_min(nearest, gap);
            }
            assert_near(lw_arena_clearance(throng.arena, probe, 10), nearest, 0.001);
        }
        throng_free(&throng);
    }
}

static void run_shuffled(void *pool, LwTask task, void *context, int count)
{
    int order[64];
    require(count <= COUNT(order), "too many tasks");
    for (int i = 0; i < count; i++) {
        int other = lw_random_below(pool, i + 1);
        order[i] = i;
        order[i] = order[other];
        order[other] = i;
    }
    for (int i = 0; i < count; i++) {
        task(context, order[i]);
    }
}

static void task_order_and_vector_code_change_nothing(void **state)
{
    (void)state;
    LwRandom shuffle = lw_random_seeded(9, 0);
    const LwRandom unused = shuffle;
    const LwCrowdOptions options[] = {{0}, {.portable = true}, {run_shuffled, &shuffle, false}};
    Throng throngs[COUNT(options)];
    for (int run = 0; run < COUNT(options); run++) {
        LwRandom random = lw_random_seeded(4, 1);
        throngs[run] = motley(7000, 2600, 4, options[run]);
        for (int i = 2; i < throngs[run].count; i += 30) {
            throngs[run].settings[i].solid = false;
        }
        for (int tick = 0; tick < 25; tick++) {
            press_at_random(&throngs[run], &random);
            throng_step(&throngs[run], 1);
        }
        for (int i = 0; i < throngs[run].count; i++) {
            assert_same_motion(&throngs[run].bodies[i], &throngs[0].bodies[i]);
        }
    }
    assert_true(shuffle.state != unused.state);
    for (int run = 0; run < COUNT(options); run++) {
        throng_free(&throngs[run]);
    }
}

static void one_bad_body_is_refused_before_any_moves(void **state)
{
    (void)state;
    Throng throng = motley(3000, 3000, 1, (LwCrowdOptions){0});
    LwBody first = throng.bodies[0];
    throng.inputs[0].stick = lw_vec2(1, 0);
    const LwBody good = lw_body_make(throng.bodies[2499].settings, lw_vec2(0, 0));
    const LwBody bad[] = {lw_body_make(good.settings, lw_vec2(NAN, 0)),
                          {.settings = good.settings},
                          lw_body_make(NULL, good.position)};
    for (int i = 0; i < COUNT(bad); i++) {
        throng.bodies[2500] = bad[i];
        assert_int_equal(lw_crowd_step(throng.crowd, throng.bodies, throng.inputs, throng.count,
                                       NULL, THRONG_DT),
                         i == 0 ? LW_ERROR_RANGE : LW_ERROR_UNINITIALISED);
        assert_same_motion(&throng.bodies[0], &first);
    }
    assert_int_equal(lw_crowd_step(throng.crowd, NULL, NULL, 0, NULL, THRONG_DT), LW_OK);
    assert_int_equal(lw_crowd_step(throng.crowd, NULL, NULL, -1, NULL, THRONG_DT), LW_ERROR_RANGE);
    throng_free(&throng);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOR_EVERY_MOVER(one_body_in_a_crowd_moves_as_it_does_alone),
        cmocka_unit_test(a_brawl_stays_out_of_the_rocks_and_inside_the_walls),
        FOR_EVERY_MOVER(a_mob_after_one_point_hardly_overlaps),
        cmocka_unit_test(a_horde_after_one_point_is_not_crushed),
        FOR_EVERY_MOVER(boosting_bodies_do_not_pass_in_a_large_crowd),
        cmocka_unit_test(every_pair_that_could_meet_is_listed_once),
        cmocka_unit_test(neighbours_match_brute_force),
        cmocka_unit_test(the_arena_finds_what_brute_force_finds),
        cmocka_unit_test(task_order_and_vector_code_change_nothing),
        cmocka_unit_test(one_bad_body_is_refused_before_any_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
