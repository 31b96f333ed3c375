/* A run to race: a replay is played to its end, a little at a time, and leaves its ghost and its
 * result. */
#ifndef SIM_REPLAY_RIVAL_H
#define SIM_REPLAY_RIVAL_H

#include "sim/progress/ghost.h"
#include "sim/progress/records.h"
#include "sim/replay/timeline.h"

/* Zeroed, there is none. It must not be moved while it is being played. */
typedef struct Rival {
    Scene scene;
    Timeline *timeline; /* until the run has been played */
    Ghost ghost;
    Record result;
    bool has_result; /* false too for a run that failed */
    Problem warning; /* why it has none */
} Rival;

/* Takes over the memory of a contest's replay. */
void rival_start(Rival *rival, const Scene *replay, LwCrowdOptions crowd);
void rival_free(Rival *rival);

/* Plays on for about this many steps of one body. Returns whether there is more to play. */
bool rival_advance(Rival *rival, int body_steps);

/* From 0 to 1, while it is being played. */
float rival_progress(const Rival *rival);

#endif
