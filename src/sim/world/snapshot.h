/* A copy of a world's state, to be put back into that same world. Zeroed, it is empty. */
#ifndef SIM_WORLD_SNAPSHOT_H
#define SIM_WORLD_SNAPSHOT_H

#include "sim/world/world.h"

typedef struct Snapshot {
    WorldState state;
    int body_count;
    Level obstacles; /* with no tiles */
    int *flips;
    int flip_count, flip_capacity;
    char *arrays;
    int capacity; /* bytes; the memory is reused from one copy to the next */
} Snapshot;

void snapshot_take(Snapshot *snapshot, const World *world);
void snapshot_restore(const Snapshot *snapshot, World *world);
void snapshot_free(Snapshot *snapshot);

#endif
