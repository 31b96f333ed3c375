/* Finds the stick for a wanted velocity, for any law v' = v * (1 - share) + stick * gain. */
#ifndef MOVEMENT_LAWS_LINEAR_H
#define MOVEMENT_LAWS_LINEAR_H

#include "movement/laws/law.h"

#define LW_CREEP 0.02f /* px/s: too slow to see, and enough to keep a heading */

typedef struct LwLinear {
    float share;
    float gain;     /* px/s */
    float friction; /* px/s that a tick with no stick takes off, besides the share */
} LwLinear;

static inline LwVec2 lw_linear_stick_for(const LwBody *body, LwLinear law, LwVec2 velocity)
{
    LwVec2 coasting = lw_scale(body->velocity, 1 - law.share);
    if (law.gain <= 0) {
        return lw_vec2(0, 0);
    }
    if (lw_is_zero(velocity)) {
        bool slows = law.friction > 0 || law.share > 0;
        if (slows && lw_length(coasting) <= law.friction + 2 * LW_CREEP) {
            return lw_vec2(0, 0);
        }
        velocity = lw_scale(body->facing, lw_min(LW_CREEP, law.friction));
    }
    LwVec2 stick = lw_limit(lw_scale(lw_sub(velocity, coasting), 1 / law.gain), 1);
    return lw_is_zero(stick) ? lw_with_length(velocity, LW_LIGHTEST_TOUCH) : stick;
}

#endif
