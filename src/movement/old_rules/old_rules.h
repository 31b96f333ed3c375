/* Every way in which an earlier release moved differently, kept so that its recordings still play
 * to their hashes. They are all off, unless sim/old_rules turns them on for such a recording. The
 * rest of the library is today's rules, and asks here only whether to leave one of those out. */
#ifndef MOVEMENT_OLD_RULES_OLD_RULES_H
#define MOVEMENT_OLD_RULES_OLD_RULES_H

#include "leeway/crowd.h"
#include "movement/arena/store.h"

typedef enum LwOldRule {
    /* Only 1.0 */
    LW_OLD_CONTACT_SOLVER, /* bodies were pushed apart by contact_1_0.c */
    LW_OLD_MASSLESS_SOFT,  /* soft contact moved a body away from one that it outweighs */
    LW_OLD_NO_QUEUEING,    /* bodies with one goal pushed for the spot */

    /* The rest apply to both 1.0 and 1.1. Obstacles */
    LW_OLD_FIXED_TOLERANCES,  /* tolerances stayed in px, however small the body */
    LW_OLD_GRAZE_SINKS_IN,    /* a body that grazed the end of a wall could sink into its side */
    LW_OLD_ONE_ROCK_QUERY,    /* a long cast queried all rocks at once, in a different order */
    LW_OLD_EXIT_THROUGH_WALL, /* a body that leaned into a wall could be put on its far side */

    /* Bodies */
    LW_OLD_NO_DOOR_ASSIST, /* corner assist did not turn a sliding body into a door */
    LW_OLD_NO_CAR_PIVOT,   /* a car that was stalled against something could not turn */
    LW_OLD_CRUSHING,       /* a heavy body crushed light ones into each other at a wall */
    LW_OLD_RELAYED_PUSHES, /* light bodies could shove a heavy one through a medium one */

    /* Steering */
    LW_OLD_EXACT_WAYPOINTS, /* a car shuffled for ever by a waypoint that it could not line up on */
    LW_OLD_NO_RIGHT_OF_WAY, /* hunters did not give way to those with another target */
    LW_OLD_NO_JAM_ESCAPE,   /* a hunter that was getting nowhere never backed away */
    LW_OLD_HUNTERS_PUSH,    /* hunters of a fixed point pushed for it for ever */

    /* Flow fields */
    LW_OLD_COARSE_MESH,       /* a vast level had large cells, which could miss a passage */
    LW_OLD_NO_DISTANT_SEARCH, /* one exact search covered the level, however large */
    LW_OLD_NO_NEAREST_SEARCH, /* a hunter with no way did not go to the nearest place */

    /* Paths */
    LW_OLD_NO_ROCK_SHORTCUT, /* one far shape sent every query to the search among shapes */
    LW_OLD_NO_SECOND_SEARCH, /* no shape search followed a rock search that ran out of budget */
    LW_OLD_NO_PIVOT_CULLING, /* the shape search also tried occluded and dominated pivots */
    LW_OLD_NO_SEALED_CHECK,  /* the shape search looked for a goal that tiles had sealed off */
    LW_OLD_SMALL_BUDGET      /* the shape search gave up after LW_OLD_SEARCH_BUDGET */
} LwOldRule;

enum {
    LW_OLD_SEARCH_BUDGET = 5000000 /* pivots looked at */
};

static inline bool lw_old_rule(const LwArena *arena, LwOldRule rule)
{
    return arena && (rule <= LW_OLD_NO_QUEUEING ? arena->rules_of_1_0 : arena->rules_of_1_1);
}

/* For LW_OLD_CONTACT_SOLVER: all of the step between listing the pairs and the write-back. */
void lw_old_solve_contacts(LwCrowd *crowd);

#endif
