/* How much contact leaves to rounding. */
#ifndef MOVEMENT_ARENA_TOLERANCE_H
#define MOVEMENT_ARENA_TOLERANCE_H

#include "movement/old_rules/old_rules.h"

/* Where two edges meet in a line, rounding can make the end of one stick out of the other. So an
 * end is passed over if it would be grazed by less than this. */
#define LW_SKIN 0.04f /* px */

/* What the tolerances of contact, which are stated in px, are multiplied by. A body under 2 px is
 * taken to be measured in something larger, such as metres. */
static inline float lw_tolerance_scale(const LwArena *arena, float radius)
{
    const bool tiny = radius > 0 && radius < 2;
    return tiny && !lw_old_rule(arena, LW_OLD_FIXED_TOLERANCES) ? radius / 16 : 1;
}

#endif
