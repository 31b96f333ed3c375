/* The shortest way through an arena that has shapes: a string pulled taut round its pivots. */
#ifndef MOVEMENT_PATH_SHAPE_SEARCH_H
#define MOVEMENT_PATH_SHAPE_SEARCH_H

#include "leeway/path.h"
#include "movement/path/pivots.h"

/* Zeroed, it is ready. The memory is kept from one query to the next. */
typedef struct LwShapeSearchMemory {
    LwPivots pivots;
    LwList stops;
    LwList queue;
    LwList points;
} LwShapeSearchMemory;

void lw_shape_search_free(LwShapeSearchMemory *memory);

/* As lw_planner_find, for arguments that have been checked. */
LwStatus lw_shape_search_find(LwShapeSearchMemory *memory, const LwArena *arena, LwProbe start,
                              LwVec2 goal, LwRoute *route);

#endif
