/* Whether a goal can be reached, and how near to it a body can get, found without a search. */
#ifndef MOVEMENT_PATH_OUTLINE_H
#define MOVEMENT_PATH_OUTLINE_H

#include "movement/path/free_space.h"

/* Sets `nearest` to the reachable point nearest the goal, and returns whether that is the goal.
 * If the budget runs out, it is the nearest found so far. */
bool lw_path_nearest_reachable(LwFreeSpace *space, LwPoint start, LwPoint goal, LwPoint *nearest);

#endif
