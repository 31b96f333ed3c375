/* What happens to one particle, or between two, however they are then pushed apart. */
#ifndef MOVEMENT_CROWD_PARTICLE_H
#define MOVEMENT_CROWD_PARTICLE_H

#include "movement/crowd/workspace.h"

#define LW_SAME_POINT 1e-6f /* px */

typedef struct LwOverlap {
    LwVec2 normal; /* unit, the way that the first must go */
    float depth;   /* px */
} LwOverlap;

LwOverlap lw_particle_overlap(const LwCrowd *crowd, LwPair pair);

/* Moves a particle as far as the rocks allow, and takes from its velocity what they stop. */
void lw_crowd_slide(const LwCrowd *crowd, LwParticle *particle, LwVec2 motion);

/* Leaves a particle only this share of the move that it has made in this tick. */
void lw_crowd_shorten_move(const LwCrowd *crowd, LwParticle *particle, float share);

/* Tells each of two bodies, if it has a report, that it met the other at `impact` px/s. */
void lw_crowd_report_meeting(const LwCrowd *crowd, LwPair pair, LwOverlap overlap, float impact);

#endif
