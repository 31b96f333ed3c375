/* A flow field: the way to one target from wherever bodies of one size stand, shared by any number
 * of them. lw_hunt follows it. docs/hunting.md has the method and its limits. */
#ifndef LW_FLOW_H
#define LW_FLOW_H

#include "leeway/steering.h"

#ifdef __cplusplus
extern "C" {
#endif

/* NULL when memory runs out. The arena must outlive the field, and may be changed at any time:
 * only what is near the change is worked out again. Fields for one size share most of their memory.
 */
LwFlow *lw_flow_create(const LwArena *arena);
void lw_flow_destroy(LwFlow *flow);

/* Call it once a tick, before any body asks its way. The field spreads from the target until it has
 * reached each of these bodies, along ways that the widest of them fits through. It may be called
 * again for more bodies of that size. No body's way depends on an earlier tick, so there is nothing
 * to save or rewind.
 *
 * LW_ERROR_RANGE for a target beyond 1e9 px or not a number, and any error of a body's settings.
 * After an error nobody has a way. */
LwStatus lw_flow_update(LwFlow *flow, LwTarget target, const LwBody *bodies, int count);

typedef struct LwWay {
    bool found;       /* false when there is no way, or the field has not spread so far */
    bool direct;      /* the target is near, with nothing between */
    LwVec2 direction; /* unit. With no way, toward the nearest place to the target, or else zero */
    float distance;   /* px still to go, to within a few radii */
} LwWay;

/* It costs the same wherever the body is, and is safe to call from several threads. */
LwWay lw_flow_way(const LwFlow *flow, LwVec2 position);

/* Whether the way from here leads through a place so narrow that bodies could wedge each other, or
 * there is no way and a body here might be in the door of smaller ones. Only then does lw_hunt need
 * neighbours. */
bool lw_flow_narrows(const LwFlow *flow, LwVec2 position);

#ifdef __cplusplus
}
#endif

#endif
