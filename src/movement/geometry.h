/* What the library needs besides leeway/vec2.h and leeway/maths.h. */
#ifndef MOVEMENT_GEOMETRY_H
#define MOVEMENT_GEOMETRY_H

#include "leeway/maths.h"

#define LW_FURTHEST 1e9f /* px: the largest coordinate or size, so that products stay finite */

/* Whether both components are within LW_FURTHEST of zero. False for a NaN. */
static inline bool lw_in_range(LwVec2 v)
{
    return fabsf(v.x) <= LW_FURTHEST && fabsf(v.y) <= LW_FURTHEST;
}

static inline bool lw_same_point(LwVec2 a, LwVec2 b)
{
    return lw_is_zero(lw_sub(a, b));
}

/* Radians from one direction to another, from -pi to pi. */
static inline float lw_signed_angle(LwVec2 from, LwVec2 to)
{
    return lw_angle(lw_vec2(lw_dot(from, to), lw_cross(from, to)));
}

static inline int lw_min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int lw_max_int(int a, int b)
{
    return a > b ? a : b;
}

#endif
