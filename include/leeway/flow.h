/* A flow field: the path to one target from every position, shared by any number of bodies of one
 * size. lw_hunt follows the field. docs/hunting.md has the method and its limits. */
#ifndef LW_FLOW_H
#define LW_FLOW_H

#include "leeway/steering.h"

#ifdef __cplusplus
extern "C" {
#endif

/* NULL when memory runs out. The arena must outlive the field, and may be changed at any time: only
 * the region near a change is rebuilt. Fields for one body size share most of their memory. */
LwFlow *lw_flow_create(const LwArena *arena);
void lw_flow_destroy(LwFlow *flow);

/* Call once a tick, before any lw_flow_way. The field spreads from the target until it has reached
 * each of `bodies`, along paths that the widest of them fits through. You may call this again for
 * more bodies of that size. No path depends on an earlier tick, so there is nothing to save or
 * rewind.
 *
 * LW_ERROR_RANGE for a negative count, or a target beyond 1e9 px or not a number.
 * LW_ERROR_UNINITIALISED for a target with a position but no `present`. Also any error of a body's
 * settings. After an error, lw_flow_way finds no path from anywhere. */
LwStatus lw_flow_update(LwFlow *flow, LwTarget target, const LwBody *bodies, int count);

typedef struct LwWay {
    bool found;       /* false when there is no path, or the field has not spread this far */
    bool direct;      /* the target is near, with nothing between */
    LwVec2 direction; /* unit. With no path: toward the point nearest the target, or zero */
    float distance;   /* px still to go, to within a few radii */
} LwWay;

/* Samples the field. The cost is the same at any position. Safe to call from several threads. */
LwWay lw_flow_way(const LwFlow *flow, LwVec2 position);

/* Whether the path from `position` has a passage narrow enough for bodies to jam in, or there is no
 * path and a body here might block a door for smaller bodies. Only then does lw_hunt need
 * neighbours. */
bool lw_flow_narrows(const LwFlow *flow, LwVec2 position);

#ifdef __cplusplus
}
#endif

#endif
