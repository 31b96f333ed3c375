#ifndef MOVEMENT_ARENA_CLEARANCES_H
#define MOVEMENT_ARENA_CLEARANCES_H

#include "leeway/body.h"

/* lw_arena_clearance for each body, in a batch so that the waits for memory overlap. */
void lw_arena_clearances(const LwArena *arena, const LwBody *bodies, int count, float horizon,
                         float *gaps);

#endif
