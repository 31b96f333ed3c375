/* How hunters keep from jamming a door. Each of these gives a velocity, and reads the neighbours.
 */
#ifndef MOVEMENT_STEERING_HUNT_YIELDING_H
#define MOVEMENT_STEERING_HUNT_YIELDING_H

#include "leeway/steering.h"

#define LW_FOLLOWING_GAP 0.3f /* radii of gap that a hunter keeps from a body in its way */
#define LW_GAP_GAIN 20.0f     /* px/s for each px that the gap is out */
#define LW_SIDESTEP 0.3f      /* of its lost speed, with which it goes round a lone one */

/* Along a unit way, behind those that are nearer the target. */
LwVec2 lw_hunt_in_queue(const LwAgent *agent, LwVec2 way);

/* Turns what would carry a larger body into the door into going round it. */
LwVec2 lw_hunt_round_blocker(const LwAgent *agent, LwVec2 velocity);

/* For one with no way, which would otherwise go along `way`. While smaller hunters are passing, it
 * backs out of any corridor and keeps off the walls, and so out of their door. */
LwVec2 lw_hunt_standing_aside(const LwAgent *agent, LwVec2 way);

/* Whether a neighbour is hunting something else, and not along the same way. */
bool lw_has_another_target(const LwAgent *agent, const LwNeighbour *other);

/* Has a hunter that is getting nowhere back away at random for a moment, and try again. */
LwVec2 lw_hunt_out_of_jam(const LwAgent *agent, LwVec2 velocity, bool narrows);

/* Turns a velocity so as to pass oncoming hunters. */
LwVec2 lw_hunt_past_oncoming(const LwAgent *agent, LwVec2 velocity);

#endif
