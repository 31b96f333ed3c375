/* A field is up to four searches, and a body follows the first that has reached it. Each of the
 * later ones is made only when some body needs it. */
#ifndef MOVEMENT_FLOW_FLOW_H
#define MOVEMENT_FLOW_FLOW_H

#include "leeway/flow.h"
#include "movement/flow/flood.h"

typedef enum LwTier {
    /* From the nodes that can touch the target. On a large mesh it has a limit. */
    LW_TIER_EXACT,
    /* For bodies past that limit: from an anchor near the target, which seldom has to move. */
    LW_TIER_DISTANT,
    /* For bodies with no way: to the nearest place that they can reach. */
    LW_TIER_NEAREST,
    /* The same from afar, to a rough place. On a vast level it has a coarse mesh. */
    LW_TIER_ROUGH,
    LW_TIERS
} LwTier;

enum {
    LW_SOURCE_REACH = 5, /* cells on each side of the target's */
    LW_SOURCE_WIDTH = 2 * LW_SOURCE_REACH + 1
};

typedef struct LwSearch {
    LwFlood flood;
    bool current;     /* it has been checked in this update */
    int rings;        /* of sources that have been added round the centre */
    float furthest;   /* px: of the bodies that it has reached in this update */
    float head_start; /* px to add to its distances */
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

/* Whether it was given a position by an initialiser, and nothing else. */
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

/* Readies the first search for the target. The others then wait until they are needed. */
void lw_tiers_aim(LwFlow *flow);

/* Makes a later search current. False if it does not serve a body at this point. */
bool lw_tier_prepare(LwFlow *flow, LwTier tier, LwVec2 position);

/* lw_flood_advance, with the sources that the search adds as it goes. */
bool lw_tier_advance(LwFlow *flow, LwTier tier, float distance);

/* way.c */

/* By one search. It is not found if that has not reached the point. */
LwWay lw_tier_way(const LwFlow *flow, LwTier tier, LwVec2 position);

/* px still to go, near enough to say which of two bodies is ahead. INFINITY with no way. */
float lw_flow_rank(const LwFlow *flow, LwVec2 position);

/* Whether a body there could run straight at the target and touch it. */
bool lw_flow_can_touch(const LwFlow *flow, LwVec2 position);

/* For a body with no way: unit, back out of a narrow place that it has come into. Otherwise zero.
 */
LwVec2 lw_flow_retreat(const LwFlow *flow, LwVec2 position);

#endif
