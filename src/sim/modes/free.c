/* Free play, for a file that wants to say so: the same as naming no mode. */
#include "sim/modes/mode.h"

static void start(World *world)
{
    world->state.run.phase = RUN_FREE;
}

const Mode FREE_MODE = {.name = "free", .start = start};
