/* An opponent to race against. Its replay is simulated to the end, a little at a time, to produce a
 * ghost and a result. */
#ifndef SIM_REPLAY_RIVAL_H
#define SIM_REPLAY_RIVAL_H

#include "sim/progress/ghost.h"
#include "sim/progress/records.h"
#include "sim/replay/timeline.h"

/* Zeroed, there is no rival. The struct must not move in memory while `timeline` is set. */
typedef struct Rival {
    Scene scene;
    Timeline *timeline; /* NULL once the replay has been simulated */
    Ghost ghost;
    Record result;
    bool has_result; /* false too for a run that failed */
    Problem warning; /* why there is no result */
} Rival;

/* Starts simulating a contest's replay, and takes ownership of its memory. */
void rival_start(Rival *rival, const Scene *replay, LwCrowdOptions crowd);
void rival_free(Rival *rival);

/* Simulates about `body_steps` (ticks times bodies). Returns whether the replay has more to run. */
bool rival_advance(Rival *rival, int body_steps);

/* The fraction simulated, from 0 to 1. Call only while `timeline` is set. */
float rival_progress(const Rival *rival);

#endif
