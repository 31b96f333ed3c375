/* Contact tolerances for rounding error. */
#ifndef MOVEMENT_ARENA_TOLERANCE_H
#define MOVEMENT_ARENA_TOLERANCE_H

#include "movement/old_rules/old_rules.h"

/* Where two edges meet in a line, rounding can make the end of one stick out. So a shape cast
 * ignores an edge's end that it would graze by less than this. */
#define LW_SKIN 0.04f /* px */

/* The factor for contact tolerances, which are stated in px. A radius under 2 is taken to mean that
 * the world uses a larger unit, such as metres. */
static inline float lw_tolerance_scale(const LwArena *arena, float radius)
{
    const bool tiny = radius > 0 && radius < 2;
    return tiny && !lw_old_rule(arena, LW_OLD_FIXED_TOLERANCES) ? radius / 16 : 1;
}

#endif
