/* Swept tests: where a moving circle first touches something. */
#ifndef MOVEMENT_ARENA_SWEEP_H
#define MOVEMENT_ARENA_SWEEP_H

#include "leeway/arena.h"

/* How far a point at `offset` from a circle's centre goes along a unit direction before it meets
 * the circle: 0 when it is already inside and heading deeper, INFINITY when it never does.
 * It works from the sideways distance, because the usual quadratic loses small, far circles. */
static inline float lw_ray_to_circle(LwVec2 offset, LwVec2 direction, float radius)
{
    float ahead = -lw_dot(offset, direction);
    float aside = fabsf(lw_cross(offset, direction));
    if (ahead <= 0 || aside >= radius) {
        return INFINITY;
    }
    return lw_max(ahead - sqrtf((radius - aside) * (radius + aside)), 0);
}

#define LW_EVERY_ROCK (-3)
#define LW_SWEEP_MARGIN 0.125f /* px round a sweep, for rounding */

/* A circle round everything that the probe passes over. */
static inline LwProbe lw_swept_circle(LwProbe probe, LwVec2 motion)
{
    probe.centre = lw_add_scaled(probe.centre, motion, 0.5f);
    probe.radius += lw_length(motion) / 2 + LW_SWEEP_MARGIN;
    return probe;
}

/* lw_arena_sweep that skips the rock with index `ignored`, or all rocks for LW_EVERY_ROCK. */
LwHit lw_arena_sweep_past(const LwArena *arena, LwProbe probe, LwVec2 motion, int ignored);

#endif
