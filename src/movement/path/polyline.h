/* Turns a chain of tangents and arcs into points. */
#ifndef MOVEMENT_PATH_POLYLINE_H
#define MOVEMENT_PATH_POLYLINE_H

#include "movement/path/rock_search.h"

/* Fills `points`, a list of LwVec2, with the way from `origin` through the landings that lead to
 * `last`, and on to `end`. */
void lw_path_polyline(LwList *points, LwFreeSpace *space, LwPoint origin, const LwLanding *landings,
                      int last, LwPoint end);

#endif
