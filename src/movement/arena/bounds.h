/* Axis-aligned bounding boxes. */
#ifndef MOVEMENT_ARENA_BOUNDS_H
#define MOVEMENT_ARENA_BOUNDS_H

#include <stdint.h>

#include "movement/geometry.h"

/* Layers left at zero by an initialiser default to the first layer. */
static inline uint32_t lw_layers_or_default(uint32_t layers, bool set)
{
    return layers == 0 && !set ? 1 : layers;
}

typedef struct LwBounds {
    LwVec2 min, max;
} LwBounds;

static inline LwBounds lw_bounds_of(LwVec2 a, LwVec2 b, float margin)
{
    return (LwBounds){{lw_min(a.x, b.x) - margin, lw_min(a.y, b.y) - margin},
                      {lw_max(a.x, b.x) + margin, lw_max(a.y, b.y) + margin}};
}

static inline LwBounds lw_bounds_joined(LwBounds a, LwBounds b)
{
    return (LwBounds){{lw_min(a.min.x, b.min.x), lw_min(a.min.y, b.min.y)},
                      {lw_max(a.max.x, b.max.x), lw_max(a.max.y, b.max.y)}};
}

static inline bool lw_bounds_apart(LwBounds a, LwBounds b)
{
    const float apart_x = lw_max(a.min.x - b.max.x, b.min.x - a.max.x);
    const float apart_y = lw_max(a.min.y - b.max.y, b.min.y - a.max.y);
    return lw_max(apart_x, apart_y) > 0;
}

#endif
