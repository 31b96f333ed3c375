/* The benchmark's workload and its audit. The clock is a fake: no test asserts a time. */
#include "sim/bench/bench.h"
#include "sim/bench/workload.h"
#include "support/check.h"

/* Each reading is 2 ms after the last. */
static double fake_seconds(void)
{
    static int readings;
    return 0.002 * readings++;
}

static BenchOptions options_for(int agents, int ticks)
{
    return (BenchOptions){.workload = &THIN_WORKLOAD,
                          .warm_up = 120,
                          .agents = agents,
                          .ticks = ticks,
                          .seed = 1,
                          .seconds = fake_seconds};
}

static void the_start_is_at_rest_and_nothing_overlaps(void **state)
{
    (void)state;
    Scene scene = THIN_WORKLOAD.make_scene(1000, 7);
    World *world = world_create(&scene, (LwCrowdOptions){0});
    const float side = sqrtf(1000 * LW_PI * 25 * 25 / 0.2f); /* they cover a fifth */
    assert_int_equal(world->level.circle_count, 50);
    for (int i = 0; i < world->level.circle_count; i++) {
        assert_between(world->level.circles[i].radius, 50, 100);
    }
    for (int i = 0; i < 1000; i++) {
        const LwBody *body = &world->bodies[i];
        assert_true(lw_is_zero(body->velocity));
        assert_between(body->position.x, 0, side);
        assert_between(body->position.y, 0, side);
        assert_at_least(lw_arena_clearance(world->arena, lw_body_probe(body), 1), 0);
        for (int other = 0; other < i; other++) {
            assert_at_least(lw_distance(body->position, world->bodies[other].position), 50);
        }
    }
    world_destroy(world);
    scene_free(&scene);
}

static void ten_thousand_flow_and_stay_solid(void **state)
{
    (void)state;
    BenchOptions options = options_for(10000, 120);
    BenchResult result = bench_measure(&options, bench_own_engine());
    assert_between(result.worst_overlap, 0.01, 10);
    assert_at_most(result.worst_rock_depth, 0.25);
    assert_between(result.mean_speed, 130, 200);
}

static BenchResult run_packed(const Workload *workload, int agents, LwCrowdOptions crowd)
{
    BenchOptions options = options_for(agents, workload->ticks);
    options.workload = workload;
    options.warm_up = workload->warm_up;
    options.crowd = crowd;
    return bench_measure(&options, bench_own_engine());
}

static void ten_thousand_pack_calmly_and_leave_at_speed(void **state)
{
    (void)state;
    const BenchResult result = run_packed(&HORDE_WORKLOAD, 10000, (LwCrowdOptions){0});
    assert_between(result.worst_overlap, 0.01, 8);
    assert_at_most(result.worst_rock_depth, 0.25);
    assert_at_most(result.shimmer, 3);
    assert_at_least(result.cover, 0.7);
    assert_at_least(result.release_speed, 270);
}

static void run_backwards(void *pool, LwTask task, void *context, int count)
{
    ++*(int *)pool;
    for (int i = count - 1; i >= 0; i--) {
        task(context, i);
    }
}

static void only_the_seed_changes_the_hash(void **state)
{
    (void)state;
    int jobs = 0;
    BenchOptions options = options_for(5000, 1);
    uint64_t hash = bench_measure(&options, bench_own_engine()).hash;
    options.crowd = (LwCrowdOptions){run_backwards, &jobs, true};
    assert_true(bench_measure(&options, bench_own_engine()).hash == hash);
    assert_at_least(jobs, 1);
    options.seed = 2;
    assert_true(bench_measure(&options, bench_own_engine()).hash != hash);
}

static void the_other_packs_hold_too_on_any_threads(void **state)
{
    (void)state;
    const Workload *const workloads[] = {&CHASE_WORKLOAD, &MIXED_WORKLOAD, &DOOR_WORKLOAD};
    for (int i = 0; i < COUNT(workloads); i++) {
        int jobs = 0;
        const BenchResult result = run_packed(workloads[i], 2100, (LwCrowdOptions){0});
        const LwCrowdOptions other = {
            .parallel_for = run_backwards, .pool = &jobs, .portable = true};
        assert_true(run_packed(workloads[i], 2100, other).hash == result.hash);
        assert_at_least(jobs, 1);
        assert_at_most(result.worst_overlap, 8);
        assert_at_most(result.worst_rock_depth, 0.25);
        assert_at_least(result.release_speed, 270);
    }
}

/* Moves everyone 1 px, with two bodies 20 px apart and a third on a rock's centre. */
static void step_badly(World *world, void *context)
{
    (void)context;
    float x = (float)world->state.tick++;
    for (int i = 0; i < world_twin(world); i++) {
        world->bodies[i].position = lw_vec2(x, i == 1 ? 20 : 100 * (float)i);
    }
    for (int i = world->level.circle_count; i >= 0; i--) {
        world_set_shape(world, LW_FIRST_CIRCLE + i,
                        lw_circle(world->bodies[2].position, i == 0 ? 10 : 0));
    }
}

static void the_audit_sees_a_bad_engine(void **state)
{
    (void)state;
    BenchOptions options = options_for(3, 5);
    Text out = {0};
    bench_write(&options, bench_measure(&options, (BenchEngine){.step = step_badly}), &out);
    assert_contains(text_string(&out), "ms_per_tick: 2.0000\nworst_overlap: 30.00\n"
                                       "worst_rock_depth: 35.00\nmean_speed: 60.0\nhash: ");
    text_free(&out);
}

static void a_crowd_of_one_runs(void **state)
{
    (void)state;
    BenchOptions options = options_for(1, 1);
    Text out = {0};
    bench_write(&options, bench_measure(&options, bench_own_engine()), &out);
    assert_contains(text_string(&out), "agents: 1\n");
    assert_contains(text_string(&out), "worst_overlap: 0.00\n");
    text_free(&out);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_start_is_at_rest_and_nothing_overlaps),
        cmocka_unit_test(ten_thousand_flow_and_stay_solid),
        cmocka_unit_test(only_the_seed_changes_the_hash),
        cmocka_unit_test(ten_thousand_pack_calmly_and_leave_at_speed),
        cmocka_unit_test(the_other_packs_hold_too_on_any_threads),
        cmocka_unit_test(the_audit_sees_a_bad_engine),
        cmocka_unit_test(a_crowd_of_one_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
