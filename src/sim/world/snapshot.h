/* A copy of a world's state, to be put back into that same world. Zeroed, it is empty. */
#ifndef SIM_WORLD_SNAPSHOT_H
#define SIM_WORLD_SNAPSHOT_H

#include "sim/world/world.h"

typedef struct Snapshot {
    WorldState state;
    int body_count;
    Level obstacles; /* with no tiles */
    int flip_count;
    Text bytes; /* the flips, and then the other arrays. Its memory serves the next copy too */
} Snapshot;

void snapshot_take(Snapshot *snapshot, const World *world);
void snapshot_restore(const Snapshot *snapshot, World *world);
void snapshot_free(Snapshot *snapshot);

#endif
