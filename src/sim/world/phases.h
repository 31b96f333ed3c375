/* The parts of world_restart and world_step that have files of their own. */
#ifndef SIM_WORLD_PHASES_H
#define SIM_WORLD_PHASES_H

#include "sim/world/world.h"

/* The start positions of a group's bodies, on a sunflower spiral. A body that a wall would cut off
 * from the group's centre is moved to the centre's side. The caller frees the list. */
LwVec2 *group_starts(const World *world, const Group *group, int count);

void world_forget_stale_notices(World *world);

/* Runs every chain, and writes the stick that it asks for to world->inputs. */
void minds_think(World *world);

/* px/s: the force of the currents that a body is in. */
LwVec2 features_current(const World *world, const LwBody *body);

/* Whether a bumper would kick the body if it stood at a point. */
bool features_would_bump(const World *world, const LwBody *body, LwVec2 point);

/* Adds the force of any current to world->inputs. */
void features_push(World *world);

/* After the move: bumpers kick, and triggers give notice. */
void features_react(World *world);

#endif
