/* How well the characters of a crowd scene get on, by their displacement in each two seconds. */
#ifndef TESTS_FLOW_H
#define TESTS_FLOW_H

#include <stdlib.h>

#include "sim/modes/crowd.h"

typedef struct Flow {
    double mean;         /* px/s */
    double slowest_mean; /* px/s, over any two seconds */
    int most_stalled;    /* characters that got less than 40 px in any two seconds */
} Flow;

/* Steps the world for an even number of seconds. */
static inline Flow measure_flow(World *world, int seconds)
{
    const int count = crowd_size(world);
    const LwBody *characters = &world->bodies[world_twin(world) - count];
    LwVec2 *earlier = allocate(count, sizeof *earlier);
    Flow flow = {.slowest_mean = INFINITY};
    for (int second = 0; second < seconds; second += 2) {
        for (int i = 0; i < count; i++) {
            earlier[i] = characters[i].position;
        }
        for (int tick = 0; tick < 2 * world->scene->tick_rate; tick++) {
            world_step(world);
        }
        double sum = 0;
        int stalled = 0;
        for (int i = 0; i < count; i++) {
            float distance = lw_distance(earlier[i], characters[i].position);
            sum += distance;
            stalled += distance < 40;
        }
        flow.mean += sum / count / seconds;
        flow.slowest_mean = fmin(flow.slowest_mean, sum / count / 2);
        flow.most_stalled = max_int(flow.most_stalled, stalled);
    }
    free(earlier);
    return flow;
}

#endif
