/* A* over the tangents between discs and the arcs that join them. */
#ifndef MOVEMENT_PATH_ROCK_SEARCH_H
#define MOVEMENT_PATH_ROCK_SEARCH_H

#include "movement/list.h"
#include "movement/path/landing.h"

/* Memory that one search leaves for the next. */
typedef struct LwSearchMemory {
    LwList landings;
    LwList window;
    LwList queue;
} LwSearchMemory;

/* Finds the shortest way to a target that can be reached, and sets `last` to its last landing.
 * If the budget runs out, returns false, and `last` is the landing nearest the target. */
bool lw_path_search(LwSearchMemory *memory, LwFreeSpace *space, LwPoint start, LwPoint target,
                    int *last);

#endif
