/* Endless: an unending series of gates against a countdown. Each gate adds less time than the last,
 * gates narrow and turn more sharply, and mines accumulate. The score is the gates taken. */
#ifndef SIM_MODES_ENDLESS_H
#define SIM_MODES_ENDLESS_H

#include "sim/modes/trial.h"

enum {
    GATES_BEHIND = 2,
    GATES_LAID = GATES_BEHIND + 3,
    MOST_MINES = 24
};
#define FULL_CLOCK 10.0f /* s */

typedef struct Endless {
    Trial trial;
    int clock;              /* ticks left */
    Mark gates[GATES_LAID]; /* the oldest first */
    int laid;               /* since the start */
    LwVec2 before_gates;    /* the start, or the middle of the last gate to be taken up */
    Patch patches[MOST_PATCHES + MOST_MINES]; /* the scene's, and then the mines */
    int patch_count;
} Endless;

extern const Mode ENDLESS_MODE;

static inline Endless *endless_of(const World *world)
{
    return world->mode_state;
}

#endif
