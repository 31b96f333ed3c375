#ifndef MOVEMENT_ARENA_CLEARANCES_H
#define MOVEMENT_ARENA_CLEARANCES_H

#include "movement/arena/store.h"

#ifdef LW_HAS_WIDE
/* lw_arena_clearance for a probe `like` this one at each of up to LW_MOST_FOURS times four centres.
 */
void lw_arena_clearances(const LwArena *arena, LwProbe like, const LwWideVec *centres, int fours,
                         float horizon, LwWide *gaps);

/* Finds the obstacle that the probe overlaps, if it is quickly seen that it overlaps nothing else.
 */
bool lw_arena_lone_rock(const LwArena *arena, LwVec2 centre, float radius,
                        const LwCircleEntry **rock);
#endif

#endif
