/* The shortest way through an arena that has shapes: a string pulled taut round its pivots. */
#ifndef MOVEMENT_PATH_TAUT_H
#define MOVEMENT_PATH_TAUT_H

#include "leeway/path.h"
#include "movement/path/pivots.h"

/* Zeroed, it is ready. The memory is kept from one query to the next. */
typedef struct LwTautMemory {
    LwPivots pivots;
    LwList stops;
    LwList queue;
    LwList points;
} LwTautMemory;

void lw_taut_free(LwTautMemory *memory);

/* As lw_planner_find, for arguments that have been checked. */
LwStatus lw_taut_find(LwTautMemory *memory, const LwArena *arena, LwProbe start, LwVec2 goal,
                      LwRoute *route);

#endif
