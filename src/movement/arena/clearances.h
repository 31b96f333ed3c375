#ifndef MOVEMENT_ARENA_CLEARANCES_H
#define MOVEMENT_ARENA_CLEARANCES_H

#include "movement/arena/store.h"

#ifdef LW_HAS_WIDE
/* SIMD lw_arena_clearance for up to LW_MOST_VECTORS vectors of centres. `like` gives the probes'
 * radius and mask. */
void lw_arena_clearances(const LwArena *arena, LwProbe like, const LwWideVec *centres,
                         int vector_count, float horizon, LwWide *gaps);

/* True if the circle overlaps exactly one rock, `*rock`, and nothing else. The test is
 * conservative: it also returns false when a one-cell lookup cannot tell. */
bool lw_arena_lone_rock(const LwArena *arena, LwVec2 centre, float radius,
                        const LwCircleEntry **rock);
#endif

#endif
