/* How an attempt at a game mode stands. Every mode keeps this, whatever else it keeps. */
#ifndef SIM_MODES_RUN_H
#define SIM_MODES_RUN_H

#include "sim/scene/scene.h"

typedef enum RunPhase {
    RUN_FREE, /* no contest: free play, or a mode with no end */
    RUN_COUNTDOWN,
    RUN_PLAYING,
    RUN_FINISHED,
    RUN_FAILED
} RunPhase;

typedef struct Run {
    RunPhase phase;
    int countdown; /* ticks until the clock starts */
    int ticks;     /* on the clock: since the countdown ended, and stopped at the end */
    int since_end; /* ticks since it finished or failed */
    int score;
    Medal medal;
    int winner;             /* the seat, once a match is over */
    int splits[MOST_MARKS]; /* the clock at each objective reached */
    int split_count;

    /* Either keeps a run apart from the standard records. */
    bool tuned;    /* a tuning or a rock differs from the scene's, or did during the run */
    bool assisted; /* by a rewind, slow motion, single steps or the autopilot */
} Run;

static inline bool run_is_over(const Run *run)
{
    return run->phase == RUN_FINISHED || run->phase == RUN_FAILED;
}

#endif
