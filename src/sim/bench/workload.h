/* The benchmark's crowds. Each is an ordinary scene with an ordinary mode, and docs/figures.md
 * defines them. */
#ifndef SIM_BENCH_WORKLOAD_H
#define SIM_BENCH_WORKLOAD_H

#include "sim/world/world.h"

typedef struct Workload {
    Scene (*make_scene)(int agents, uint32_t seed); /* free it with scene_free */

    /* The stick that the scene gives a body at `position`, for another engine to use. */
    LwVec2 (*stick)(World *world, int body, LwVec2 position);

    /* Has everyone steer along +x from now on. NULL if they were never pressing together. */
    void (*release)(World *world);

    int warm_up; /* ticks before the timed ones, unless the caller says */
    int ticks;   /* timed ones, the same */
} Workload;

extern const Workload THIN_WORKLOAD;                                                 /* thin.c */
extern const Workload HORDE_WORKLOAD, CHASE_WORKLOAD, MIXED_WORKLOAD, DOOR_WORKLOAD; /* packed.c */

/* The first is the default. */
Names workload_names(void);
const Workload *workload_at(int index);

#endif
