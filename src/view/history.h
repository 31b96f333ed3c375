/* Where the bodies have lately been, for trails and plots. Samples are filed under their tick, so
 * rewinding needs no work here, and simulating again simply overwrites them. */
#ifndef VIEW_HISTORY_H
#define VIEW_HISTORY_H

#include "sim/world/world.h"

enum {
    HISTORY_TICKS = 4096,
    TRACKED_BODIES = 24 /* the first so many, besides the played body and its twin */
};

typedef struct Sample {
    int tick;
    int body;
    LwVec2 position;
    float speed;
    float stick; /* its length */
    float brake;
    float gear;  /* as gearbox_share gives it */
    bool joined; /* it came here from the sample before, and was not placed */
} Sample;

typedef struct History History;

History *history_create(void);
void history_destroy(History *history);
void history_clear(History *history);
void history_note(History *history, const World *world);

/* NULL when that moment is not known. */
const Sample *history_sample(const History *history, const World *world, int body, int tick);

#endif
