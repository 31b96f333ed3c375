/* The arena's four walls, seen one side at a time. */
#ifndef MOVEMENT_ARENA_WALLS_H
#define MOVEMENT_ARENA_WALLS_H

#include "leeway/arena.h"

enum {
    LW_WALL_SIDES = 4 /* left, right, top, bottom */
};

/* Points into the arena. */
static inline LwVec2 lw_wall_normal(int side)
{
    const LwVec2 normals[LW_WALL_SIDES] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    return normals[side];
}

/* px from the probe's edge to the wall; negative when it sticks out. */
static inline float lw_wall_gap(LwWalls walls, int side, LwProbe probe)
{
    LwVec2 corner = side % 2 == 0 ? walls.min : walls.max;
    return lw_dot(lw_sub(probe.centre, corner), lw_wall_normal(side)) - probe.radius;
}

/* The nearest centre between the walls. A probe wider than the arena sits in its middle. */
static inline LwVec2 lw_walls_confine(LwWalls walls, LwProbe probe)
{
    if (!walls.present) {
        return probe.centre;
    }
    float inset_x = lw_min(probe.radius, (walls.max.x - walls.min.x) / 2);
    float inset_y = lw_min(probe.radius, (walls.max.y - walls.min.y) / 2);
    return lw_vec2(lw_clamp(probe.centre.x, walls.min.x + inset_x, walls.max.x - inset_x),
                   lw_clamp(probe.centre.y, walls.min.y + inset_y, walls.max.y - inset_y));
}

#endif
