/* The search's queue of tangents to try, with the most promising first. */
#ifndef MOVEMENT_PATH_QUEUE_H
#define MOVEMENT_PATH_QUEUE_H

#include <stdbool.h>

#include "movement/list.h"

typedef struct LwLead {
    double estimate; /* px; no route that takes this tangent is shorter */
    int from;        /* the landing that it follows */
    int disc;        /* its far end, as a place in the search's window */
    int spin;
} LwLead;

/* False when memory runs out. */
bool lw_queue_push(LwList *queue, LwLead lead);

/* Takes the lowest estimate from a queue that is not empty. */
LwLead lw_queue_pop(LwList *queue);

#endif
