/* Graze's hunters: the waves that bring them, how they attack, and what destroys them. */
#ifndef SIM_MODES_GRAZE_ENEMIES_H
#define SIM_MODES_GRAZE_ENEMIES_H

#include "sim/modes/graze.h"

/* Points for destroying or catching one. 0 for a look that is not a hunter's. */
int hunter_worth(Look look);

/* Takes every hunter off the field, to wait for its wave. */
void hunters_start(World *world);

/* Overrides the minds of those that are thrown or attacking. */
void hunters_steer(World *world);

/* After the move: each goes on to its next stage when it is due. */
void hunters_advance(World *world);

/* Destroys the hunters within a radius and throws back those a little further off. */
void hunters_blast(World *world, LwVec2 centre, float radius, bool scored);

void hunter_remove(World *world, int body);

/* Announces the next wave if it is due. */
void waves_advance(World *world);

#endif
