/* Steps many bodies at once, and makes them collide with each other.
 *
 * You own the bodies. An LwCrowd is only working memory, and a new one gives the same results. A
 * step allocates only when the number of bodies grows. lw_crowd_steer also caches flow fields. */
#ifndef LW_CROWD_H
#define LW_CROWD_H

#include "leeway/body.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A body with this many times another's mass, or more, is never moved by it. */
#define LW_OUTWEIGHS 20.0f

typedef struct LwCrowd LwCrowd;

typedef void (*LwTask)(void *context, int index);

/* Calls task(context, i) once for each i from 0 to count - 1, in any order and on any threads,
 * and returns when all are done. */
typedef void (*LwParallelFor)(void *pool, LwTask task, void *context, int count);

/* Results are bit-identical with or without threads and SIMD. */
typedef struct LwCrowdOptions {
    LwParallelFor parallel_for; /* NULL runs everything on the calling thread */
    void *pool;                 /* passed to parallel_for */
    bool portable;              /* true uses scalar C in place of SIMD */
} LwCrowdOptions;

/* NULL when memory runs out. Zeroed options are the defaults. */
LwCrowd *lw_crowd_create(LwCrowdOptions options);
void lw_crowd_destroy(LwCrowd *crowd);

/* Advances bodies[i] by inputs[i], as lw_body_step would, and pushes apart those that meet. */
LwStatus lw_crowd_step(LwCrowd *crowd, LwBody *bodies, const LwInput *inputs, int count,
                       const LwArena *arena, float dt);

typedef void (*LwRangeTask)(void *context, int begin, int end);

/* Runs your own per-body work, such as steering, over 0 to count - 1 on the crowd's threads. */
void lw_crowd_for_each(const LwCrowd *crowd, int count, LwRangeTask task, void *context);

typedef struct LwNeighbour {
    const LwBody *body;
    int index;
    float gap; /* px between the two edges; negative when they overlap */
} LwNeighbour;

/* Rebuilds the broad phase from the bodies' current positions, for lw_crowd_neighbours. The result
 * is valid until the next step. */
LwStatus lw_crowd_survey(LwCrowd *crowd, const LwBody *bodies, int count);

/* Finds the bodies that can collide with bodies[index] and are within `range` px of its edge,
 * nearest first. Returns the number written. Safe to call from several threads. */
int lw_crowd_neighbours(const LwCrowd *crowd, int index, float range, LwNeighbour *neighbours,
                        int capacity);

/* lw_crowd_overlap and lw_crowd_cast are hit tests, as for a sword or a bullet. Call them from any
 * thread after lw_crowd_step or lw_crowd_survey. Their cost depends on the bodies nearby. They test
 * bodies whose `layers` share a bit with the probe's mask, and skip any now `absent`. */

/* The bodies that the probe overlaps, nearest first. Returns how many it wrote. */
int lw_crowd_overlap(const LwCrowd *crowd, LwProbe probe, LwNeighbour *found, int capacity);

typedef struct LwBodyHit {
    int index;      /* LW_NOTHING when the way is clear */
    float distance; /* px: 0 for an initial overlap, and the full length for no hit */
    LwVec2 normal;  /* out of the body that was hit */
} LwBodyHit;

/* The first body that the probe would touch on moving by `motion`. A radius of 0 is a raycast. A
 * cast hits a body that it starts inside, so give a shooter a layer that the mask lacks. */
LwBodyHit lw_crowd_cast(const LwCrowd *crowd, LwProbe probe, LwVec2 motion);

#ifdef __cplusplus
}
#endif

#endif
