/* Operations on one particle or one pair, shared by the current and the 1.0 contact solver. */
#ifndef MOVEMENT_CROWD_PARTICLE_H
#define MOVEMENT_CROWD_PARTICLE_H

#include "movement/crowd/workspace.h"

#define LW_SAME_POINT 1e-6f /* px */

typedef struct LwOverlap {
    LwVec2 normal; /* unit, from the pair's b toward its a */
    float depth;   /* px */
} LwOverlap;

LwOverlap lw_particle_overlap(const LwCrowd *crowd, LwPair pair);

/* Moves and slides a particle against obstacles, and clips its velocity at each hit. */
void lw_crowd_slide(const LwCrowd *crowd, LwParticle *particle, LwVec2 motion);

/* Shortens this tick's move of a particle to the fraction `share`. */
void lw_crowd_shorten_move(const LwCrowd *crowd, LwParticle *particle, float share);

/* Adds the contact to the report of each body that has one. `impact` is in px/s. */
void lw_crowd_report_meeting(const LwCrowd *crowd, LwPair pair, LwOverlap overlap, float impact);

#endif
