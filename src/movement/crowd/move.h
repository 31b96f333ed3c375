/* Each body's own move, before it meets the others. Most of a crowd is going along in the open, and
 * moves in SIMD batches. The scalar fallback moves the rest one by one. */
#ifndef MOVEMENT_CROWD_MOVE_H
#define MOVEMENT_CROWD_MOVE_H

#include "movement/crowd/workspace.h"

/* Bodies are paired if they come within this share of their radii, since a push may close it. */
#define LW_PUSH_ALLOWANCE 0.15f

/* The bodies of one task. */
typedef struct LwMoveTask {
    int first;
    int scalar_count;
    int scalars[LW_BODIES_PER_TASK + LW_LANES]; /* counted from `first` */
    float clearances[LW_BODIES_PER_TASK];       /* by that number */
    LwTaskSummary summary;
} LwMoveTask;

static inline bool lw_meets_solidly(const LwSettings *settings)
{
    return !lw_settings_soft(settings) && settings->layers != 0 && settings->mask != 0;
}

#endif
