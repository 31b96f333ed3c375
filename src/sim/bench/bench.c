#include "sim/bench/bench.h"

#include <stdlib.h>

#include "base/number.h"
#include "sim/bench/workload.h"

enum {
    WARM_UP_TICKS = 120,
    SPEED_TICKS = 30 /* half a second */
};

static void audit(World *world, BenchResult *result)
{
    require_ok(lw_crowd_survey(world->crowd, world->bodies, world->body_count));
    for (int i = 0; i < world_twin(world); i++) {
        LwNeighbour deepest;
        if (lw_crowd_neighbours(world->crowd, i, 0, &deepest, 1) > 0) {
            result->worst_overlap = lw_max(result->worst_overlap, -deepest.gap);
        }
        float clearance = lw_arena_clearance(world->arena, lw_body_probe(&world->bodies[i]), 0);
        result->worst_rock_depth = lw_max(-clearance, result->worst_rock_depth);
    }
}

static float mean_speed(const World *world, const LwVec2 *earlier)
{
    double sum = 0;
    for (int i = 0; i < world_twin(world); i++) {
        sum += lw_distance(earlier[i], world->bodies[i].position);
    }
    return (float)(sum / world_twin(world)) / (SPEED_TICKS * world->dt);
}

static int compare_times(const void *a, const void *b)
{
    double first = *(const double *)a;
    double second = *(const double *)b;
    return (first > second) - (first < second);
}

static double median(double *times, int count)
{
    qsort(times, count, sizeof *times, compare_times);
    return (times[(count - 1) / 2] + times[count / 2]) / 2;
}

BenchResult bench_measure(const BenchOptions *options, BenchEngine engine)
{
    Scene scene = workload_scene(options->agents, options->seed);
    World *world = world_create(&scene, options->crowd);
    LwVec2 *earlier = allocate(options->agents, sizeof *earlier);
    double *times = allocate(options->ticks, sizeof *times);
    BenchResult result = {0};

    for (int tick = -WARM_UP_TICKS; tick < options->ticks; tick++) {
        for (int i = 0; tick == options->ticks - SPEED_TICKS && i < options->agents; i++) {
            earlier[i] = world->bodies[i].position;
        }
        double began = options->seconds();
        engine.step(world, engine.context);
        double taken = options->seconds() - began;
        if (engine.copy_out) {
            engine.copy_out(world, engine.context);
        }
        if (tick >= 0) {
            times[tick] = taken;
            audit(world, &result);
        }
    }
    result.ms_per_tick = 1000 * median(times, options->ticks);
    result.mean_speed = mean_speed(world, earlier);
    result.hash = world_hash(world);

    free(times);
    free(earlier);
    world_destroy(world);
    scene_free(&scene);
    return result;
}

static void step_world(World *world, void *context)
{
    (void)context;
    world_step(world);
}

BenchEngine bench_own_engine(void)
{
    return (BenchEngine){.step = step_world};
}

void bench_write(const BenchOptions *options, BenchResult result, Text *out)
{
    text_printf(out, "agents: %d\nticks: %d\n", options->agents, options->ticks);
    text_printf(out, "seed: %lu\n", (unsigned long)options->seed);
    text_printf(out, "ms_per_tick: %.4f\n", result.ms_per_tick);
    text_printf(out, "worst_overlap: %s\n", number_fixed(result.worst_overlap, 2).text);
    text_printf(out, "worst_rock_depth: %s\n", number_fixed(result.worst_rock_depth, 2).text);
    text_printf(out, "mean_speed: %s\n", number_fixed(result.mean_speed, 1).text);
    text_printf(out, "hash: %016llx\n", (unsigned long long)result.hash);
}

void bench_run(const BenchOptions *options, Text *out)
{
    bench_write(options, bench_measure(options, bench_own_engine()), out);
}
