/* The planner's memory, and the stages of a query. */
#ifndef MOVEMENT_PATH_PLANNER_H
#define MOVEMENT_PATH_PLANNER_H

#include "leeway/path.h"
#include "movement/path/landing.h"
#include "movement/path/pivots.h"
#include "movement/path/queue.h"

struct LwPlanner {
    LwList queue;    /* of LwLead */
    LwList points;   /* of LwVec2: the route */
    LwList landings; /* of LwLanding: rock_search.c */
    LwList window;   /* the candidate discs of one round of rock_search.c */
    LwList stops;    /* shape_search.c */
    LwPivots pivots;
};

/* The stages of a query among rocks only, in order. */

/* Moves the point into the open if it is not there. False, with the point as it was, when no room
 * is found. */
bool lw_path_open_start(LwFreeSpace *space, LwPoint *start);

/* Sets `nearest` to the reachable point nearest the goal, and returns whether that is the goal.
 * If the budget runs out, it is the nearest found so far. */
bool lw_path_nearest_reachable(LwFreeSpace *space, LwPoint start, LwPoint goal, LwPoint *nearest);

/* Finds the shortest way to a target that can be reached, and sets `last` to its last landing.
 * If the budget runs out, returns false, and `last` is the landing nearest the target. */
bool lw_path_search(LwPlanner *planner, LwFreeSpace *space, LwPoint start, LwPoint target,
                    int *last);

/* Lists the points backward: from `end`, through the landing `last` and those before, to `origin`.
 */
void lw_path_polyline(LwPlanner *planner, LwFreeSpace *space, LwPoint origin, int last,
                      LwPoint end);

/* The whole query, among shapes. Lists the points backward, and does not set route->path. */
LwStatus lw_shape_search_find(LwPlanner *planner, const LwArena *arena, LwProbe start, LwVec2 goal,
                              LwRoute *route);

#endif
