#ifndef MOVEMENT_ANGLES_H
#define MOVEMENT_ANGLES_H

#include "leeway/maths.h"

/* Radians from one direction to another, from -pi to pi. */
static inline float lw_signed_angle(LwVec2 from, LwVec2 to)
{
    return lw_angle(lw_vec2(lw_dot(from, to), lw_cross(from, to)));
}

#endif
