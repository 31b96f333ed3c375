#include "sim/bench/bench.h"

#include <stdlib.h>

enum {
    RELEASE_TICKS = 60,
    SPEED_TICKS = 30 /* half a second */
};

static const char *const NAMES[] = {"thin", "horde", "chase", "mixed", "door"};
static const Workload *const WORKLOADS[] = {&THIN_WORKLOAD, &HORDE_WORKLOAD, &CHASE_WORKLOAD,
                                            &MIXED_WORKLOAD, &DOOR_WORKLOAD};

Names workload_names(void)
{
    return NAMES_OF(NAMES);
}

const Workload *workload_at(int index)
{
    return WORKLOADS[index];
}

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

static void note_positions(const World *world, LwVec2 *positions)
{
    for (int i = 0; i < world_twin(world); i++) {
        positions[i] = world->bodies[i].position;
    }
}

static float mean_speed(const World *world, const LwVec2 *earlier, int ticks_since)
{
    double sum = 0;
    for (int i = 0; i < world_twin(world); i++) {
        sum += lw_distance(earlier[i], world->bodies[i].position);
    }
    return (float)(sum / world_twin(world)) / ((float)ticks_since * world->dt);
}

/* The share that the bodies cover of the disc about their centroid that just holds them all. */
static float disc_cover(const World *world)
{
    const int count = world_twin(world);
    double x = 0;
    double y = 0;
    double squared_radii = 0;
    for (int i = 0; i < count; i++) {
        const LwProbe probe = lw_body_probe(&world->bodies[i]);
        x += probe.centre.x;
        y += probe.centre.y;
        squared_radii += probe.radius * probe.radius;
    }
    const LwVec2 middle = lw_vec2((float)(x / count), (float)(y / count));
    float reach = 0;
    for (int i = 0; i < count; i++) {
        const LwProbe probe = lw_body_probe(&world->bodies[i]);
        reach = lw_max(reach, lw_distance(middle, probe.centre) + probe.radius);
    }
    return (float)squared_radii / (reach * reach);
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

static void run_untimed(World *world, BenchEngine engine, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        engine.step(world, engine.context);
    }
    if (engine.copy_out && ticks > 0) {
        engine.copy_out(world, engine.context);
    }
}

static BenchResult run_timed(World *world, BenchEngine engine, const BenchOptions *options)
{
    LwVec2 *earlier = allocate(options->agents, sizeof *earlier);
    LwVec2 *previous = allocate(options->agents, sizeof *previous);
    double *times = allocate(options->ticks, sizeof *times);
    BenchResult result = {0};

    /* With few timed ticks, the half second that the speed is taken over starts in the warm-up. */
    const int speed_ticks = min_int(SPEED_TICKS, options->warm_up + options->ticks);
    const int early_ticks = max_int(speed_ticks - options->ticks, 0);
    run_untimed(world, engine, options->warm_up - early_ticks);
    note_positions(world, earlier);
    run_untimed(world, engine, early_ticks);

    for (int tick = 0; tick < options->ticks; tick++) {
        if (tick == options->ticks - speed_ticks) {
            note_positions(world, earlier);
        }
        note_positions(world, previous);
        double began = options->seconds();
        engine.step(world, engine.context);
        times[tick] = options->seconds() - began;
        if (engine.copy_out) {
            engine.copy_out(world, engine.context);
        }
        audit(world, &result);
        result.shimmer += mean_speed(world, previous, 1) / (float)options->ticks;
    }
    result.ms_per_tick = 1000 * median(times, options->ticks);
    result.mean_speed = mean_speed(world, earlier, speed_ticks);
    result.cover = disc_cover(world);
    result.hash = world_hash(world);
    free(times);
    free(previous);
    free(earlier);
    return result;
}

static float speed_once_released(World *world, BenchEngine engine)
{
    LwVec2 *earlier = allocate(world_twin(world), sizeof *earlier);
    run_untimed(world, engine, RELEASE_TICKS);
    note_positions(world, earlier);
    run_untimed(world, engine, SPEED_TICKS);
    const float speed = mean_speed(world, earlier, SPEED_TICKS);
    free(earlier);
    return speed;
}

BenchResult bench_measure(const BenchOptions *options, BenchEngine engine)
{
    Scene scene = options->workload->make_scene(options->agents, options->seed);
    World *world = world_create(&scene, options->crowd);
    BenchResult result = run_timed(world, engine, options);
    if (options->workload->release) {
        options->workload->release(world);
        result.release_speed = speed_once_released(world, engine);
    }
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
    if (options->workload->release) {
        text_printf(out, "shimmer: %s\n", number_fixed(result.shimmer, 2).text);
        text_printf(out, "cover: %s\n", number_fixed(result.cover, 3).text);
        text_printf(out, "release_speed: %s\n", number_fixed(result.release_speed, 1).text);
    }
    text_printf(out, "hash: %016llx\n", (unsigned long long)result.hash);
}
