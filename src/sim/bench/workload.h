/* The benchmark's crowd: solid controllers among rocks, each heading for its own random waypoint.
 * It is an ordinary scene with an ordinary mode. docs/crowds.md defines it. */
#ifndef SIM_BENCH_WORKLOAD_H
#define SIM_BENCH_WORKLOAD_H

#include "sim/world/world.h"

/* Free it with scene_free. */
Scene workload_scene(int agents, uint32_t seed);

/* px: the side of the square, which has a corner at the origin. */
float workload_side(int agents);

/* The stick that a body at `position` holds. Its waypoint is mind->home, drawn again on arrival. */
LwVec2 workload_stick(LwMind *mind, LwVec2 position, float side);

#endif
