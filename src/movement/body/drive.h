/* Runs a body's law, with boost and brake. Nothing here knows of obstacles. */
#ifndef MOVEMENT_BODY_DRIVE_H
#define MOVEMENT_BODY_DRIVE_H

#include "leeway/controller.h"

/* The stick as the laws see it: finite, at most 1 long, and eased off by the brake. */
LwVec2 lw_effective_stick(LwInput input);

/* Changes the velocity for one tick, and starts the body's report. Returns px that the body then
 * wants to move. */
LwVec2 lw_steer(LwBody *body, const LwInput *input, const LwMovement *movement, float dt);

#endif
