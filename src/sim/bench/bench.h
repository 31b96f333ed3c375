/* Times a crowd workload, and checks that the speed was not bought with bad contact. */
#ifndef SIM_BENCH_BENCH_H
#define SIM_BENCH_BENCH_H

#include "base/text.h"
#include "sim/bench/workload.h"

typedef struct BenchOptions {
    const Workload *workload;
    int agents;  /* 1 to MOST_BODIES */
    int warm_up; /* ticks */
    int ticks;   /* timed ones, after those; at least 1 */
    uint32_t seed;
    LwCrowdOptions crowd;
    double (*seconds)(void); /* a steady clock */
} BenchOptions;

/* What moves the bodies, so that another engine, or a test, is measured in the same way. */
typedef struct BenchEngine {
    void (*step)(World *world, void *context);     /* timed */
    void (*copy_out)(World *world, void *context); /* puts positions in the world; may be NULL */
    void *context;
} BenchEngine;

typedef struct BenchResult {
    double ms_per_tick;     /* the median */
    float worst_overlap;    /* px: the deepest between two bodies on any timed tick */
    float worst_rock_depth; /* px: the same for a body and a rock */
    float mean_speed;       /* px/s: displacement over the last half second */
    uint64_t hash;          /* after the timed ticks */

    /* Of a workload that presses together. */
    float shimmer;       /* px/s: the mean distance moved in a timed tick */
    float cover;         /* the share of the pack's disc that bodies cover */
    float release_speed; /* px/s: the mean from 1 to 1.5 s after all turn along +x */
} BenchResult;

/* This game's own engine: world_step. */
BenchEngine bench_own_engine(void);

BenchResult bench_measure(const BenchOptions *options, BenchEngine engine);

/* As `key: value` lines. */
void bench_write(const BenchOptions *options, BenchResult result, Text *out);

#endif
