/* Where the bodies of a group start. */
#ifndef SIM_WORLD_STARTS_H
#define SIM_WORLD_STARTS_H

#include "sim/world/world.h"

/* They lie on a sunflower's spiral, which spaces them evenly. One that a wall would part from the
 * group's middle is given a place on its own side. The caller frees the list. */
LwVec2 *group_starts(const World *world, const Group *group, int count);

#endif
