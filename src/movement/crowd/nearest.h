/* Keeps a short list of the nearest bodies. */
#ifndef MOVEMENT_CROWD_NEAREST_H
#define MOVEMENT_CROWD_NEAREST_H

#include "leeway/crowd.h"

/* Bodies equally far go by index, so that the answer does not depend on the grid. */
static inline bool lw_is_nearer(const LwNeighbour *a, const LwNeighbour *b)
{
    return a->gap < b->gap || (a->gap == b->gap && a->index < b->index);
}

/* The list is nearest first. Returns how many it now has. */
static inline int lw_keep_nearest(LwNeighbour *kept, int count, int capacity, LwNeighbour found)
{
    if (count == capacity && !lw_is_nearer(&found, &kept[count - 1])) {
        return count;
    }
    count += count < capacity;
    int place = count - 1;
    for (; place > 0 && lw_is_nearer(&found, &kept[place - 1]); place--) {
        kept[place] = kept[place - 1];
    }
    kept[place] = found;
    return count;
}

#endif
