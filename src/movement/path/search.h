/* A* over the tangents between discs and the arcs that join them. */
#ifndef LW_PATH_SEARCH_H
#define LW_PATH_SEARCH_H

#include "movement/path/field.h"
#include "movement/path/list.h"

/* The end of a clear tangent. The start and the target are discs of no radius. */
typedef struct LwLanding {
    LwDisc disc;
    int spin;
    LwPoint normal;    /* of the disc, where the tangent touches it */
    LwPoint departure; /* the normal of the previous disc, where the tangent left it */
    double travelled;  /* px from the start */
    double open_order; /* the lw_turn_order of the clear arc ahead */
    int blocker;       /* the last disc found in the way of a tangent from here */
    int previous;      /* the landing before, or LW_NOTHING at the start */
    int sibling;       /* an earlier landing with the same disc and spin, or LW_NOTHING */
} LwLanding;

/* Memory that one search leaves for the next. */
typedef struct LwSearchMemory {
    LwList landings;
    LwList window;
    LwList queue;
} LwSearchMemory;

/* Finds the shortest way to a target that can be reached, and sets `last` to its last landing.
 * If the budget runs out, returns false, and `last` is the landing nearest the target. */
bool lw_path_search(LwSearchMemory *memory, LwField *field, LwPoint start, LwPoint target,
                    int *last);

#endif
