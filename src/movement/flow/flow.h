/* A flow field is up to four searches (tiers). A body follows the first that has reached it. The
 * later tiers run only when some body needs them. */
#ifndef MOVEMENT_FLOW_FLOW_H
#define MOVEMENT_FLOW_FLOW_H

#include "leeway/flow.h"
#include "movement/flow/flood.h"

typedef enum LwTier {
    /* From the nodes that can touch the target. On a large mesh, limited to EXACT_LIMIT cells. */
    LW_TIER_EXACT,
    /* For bodies past that limit: from an anchor node near the target, which seldom changes. */
    LW_TIER_DISTANT,
    /* For bodies with no path: to the reachable point nearest the target. */
    LW_TIER_NEAREST,
    /* As NEAREST, for far bodies: the target is snapped to a grid, and a vast mesh is coarse. */
    LW_TIER_ROUGH,
    LW_TIERS
} LwTier;

enum {
    LW_SOURCE_REACH = 5, /* cells on each side of the target's */
    LW_SOURCE_WIDTH = 2 * LW_SOURCE_REACH + 1
};

typedef struct LwSearch {
    LwFlood flood;
    bool current;     /* the search is valid for this update */
    int rings;        /* rings of sources added round the centre; -1 when all are */
    float furthest;   /* px: largest distance of a body reached in this update */
    float head_start; /* px added to the distances: from the anchor to the target */
} LwSearch;

struct LwFlow {
    const LwArena *arena;
    LwTarget target; /* not present when nobody has a way */
    float radius;
    uint32_t mask;
    LwMesh *mesh;
    LwMesh *coarse_mesh;
    bool sources[LW_SOURCE_WIDTH][LW_SOURCE_WIDTH]; /* round the target's cell */
    LwSearch searches[LW_TIERS];
};

/* Whether a target has a position but `present` was left false, as by a bare initialiser. */
static inline bool lw_target_is_unset(const LwTarget *target)
{
    return !target->present && !target->body && !lw_is_zero(target->position);
}

/* lw_flow_update in three steps, for bodies that do not lie together in an array. */
LwStatus lw_flow_aim(LwFlow *flow, const LwArena *arena, LwTarget target, float radius,
                     uint32_t mask);
void lw_flow_reach(LwFlow *flow, const LwBody *body);
LwStatus lw_flow_finish(LwFlow *flow);

/* tiers.c */

/* Prepares LW_TIER_EXACT for the target. The other tiers are prepared on demand. */
void lw_tiers_aim(LwFlow *flow);

/* Prepares a later tier for this update. False if the tier does not apply at `position`. */
bool lw_tier_prepare(LwFlow *flow, LwTier tier, LwVec2 position);

/* lw_flood_advance, with the sources that the search adds as it goes. */
bool lw_tier_advance(LwFlow *flow, LwTier tier, float distance);

/* way.c */

/* The way from `position` by one tier. `found` is false if that tier has not reached it. */
LwWay lw_tier_way(const LwFlow *flow, LwTier tier, LwVec2 position);

/* Approximate px to the target, for ordering bodies in a queue. INFINITY with no path. */
float lw_flow_rank(const LwFlow *flow, LwVec2 position);

/* Whether a body there could run straight at the target and touch it. */
bool lw_flow_can_touch(const LwFlow *flow, LwVec2 position);

/* For a body with no path: the unit direction out of a narrow passage it is in, or zero. */
LwVec2 lw_flow_retreat(const LwFlow *flow, LwVec2 position);

#endif
