/* What avoid sees ahead: the nearest rocks and bodies, each grown into a circle to steer clear of.
 */
#ifndef MOVEMENT_STEERING_HAZARDS_H
#define MOVEMENT_STEERING_HAZARDS_H

#include "movement/steering/shared.h"

enum {
    LW_MOST_HAZARDS = 24
};

typedef struct LwHazard {
    LwVec2 offset;   /* of the body from its centre */
    LwVec2 velocity; /* as seen from the current that carries the body */
    float radius;    /* both radii and the margin */
    float gap;
    bool fixed; /* a rock */
} LwHazard;

typedef struct LwHazards {
    const LwAgent *agent;
    LwVec2 intended; /* px/s */
    float speed;     /* of that */
    float furthest;  /* s that it can see ahead */
    float horizon;   /* s that matter: less than that when the way ends sooner */
    LwHazard hazards[LW_MOST_HAZARDS];
    int count;
} LwHazards;

/* Whether the two roam together, as in a flock. A companion is not a hazard to steer round. */
bool lw_is_companion(const LwAgent *agent, const LwBody *other);

void lw_find_hazards(LwHazards *seen, const LwAgent *agent, LwVec2 intended);

/* s until this course meets a hazard, or INFINITY. */
float lw_time_to_meet(const LwHazard *hazard, LwVec2 velocity);

/* The hazard that this course meets first within the horizon, or NULL. */
const LwHazard *lw_first_in_the_way(const LwHazards *seen, LwVec2 velocity);

/* px between the centres when the body touches it. */
static inline float lw_touching_distance(const LwHazard *hazard)
{
    return lw_length(hazard->offset) - hazard->gap;
}

#endif
