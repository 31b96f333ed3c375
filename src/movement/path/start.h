/* Where a route really begins, for a body that rests a little way into a rock or wall. */
#ifndef MOVEMENT_PATH_START_H
#define MOVEMENT_PATH_START_H

#include "movement/path/free_space.h"

/* Moves the point into the open if it is not there. False when no room is found. */
bool lw_path_open_start(LwFreeSpace *space, LwPoint *start);

#endif
