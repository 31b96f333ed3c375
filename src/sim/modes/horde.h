/* Horde: stay alive among thousands, by movement alone. Each of the swarm that is led into a hazard
 * is a point, and comes back later from its den. A full hazard goes cold for a while. */
#ifndef SIM_MODES_HORDE_H
#define SIM_MODES_HORDE_H

#include "sim/modes/contest.h"

enum {
    HAZARD_APPETITE = 300 /* bodies that one takes before it goes cold */
};
#define HORDE_TIME 60.0f  /* s */
#define COOLING_TIME 9.0f /* s */

typedef struct Pit {
    int eaten;
    int cold; /* ticks until it burns again */
} Pit;

typedef struct Horde {
    float health;           /* from 1 down to 0 */
    int pressing;           /* how many touched the player in the last tick */
    int unhurt;             /* ticks since it last lost health */
    float owed;             /* bodies that are due to be let out */
    Pit pits[MOST_PATCHES]; /* by patch */
} Horde;

extern const Mode HORDE_MODE;

static inline Horde *horde_of(const World *world)
{
    return world->mode_state;
}

#endif
