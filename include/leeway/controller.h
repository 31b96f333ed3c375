/* The kinematic character controller as two steps, so that your own steering can go between them.
 * lw_body_step does both. */
#ifndef LW_CONTROLLER_H
#define LW_CONTROLLER_H

#include "leeway/body.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct LwMovement {
    LwMovementType type; /* with LW_MOVEMENT_NONE a controller coasts, whatever `direction` is */
    LwVec2 direction;    /* where to accelerate; keep it at most 1 long */
    LwVec2 grip;         /* solid contact: the part of the stick that presses into the surface */
    LwVec2 correction;   /* soft contact: the displacement in px that resolves the overlaps */
    float penetration;   /* px: the deepest overlap */
    int contact_count;
    LwContact contacts[LW_MAX_CONTACTS]; /* deepest first */
} LwMovement;

/* Step 1: works out where the stick and the surroundings let the body go. Changes nothing. */
LwStatus lw_controller_compute(const LwBody *body, LwInput input, const LwArena *arena,
                               LwMovement *movement);

/* Step 2: steers by `movement`, which you may have changed, and moves the body. The input's boost,
 * brake and force act here. For substeps, divide dt among the calls. */
LwStatus lw_controller_move(LwBody *body, LwInput input, const LwMovement *movement,
                            const LwArena *arena, float dt);

#ifdef __cplusplus
}
#endif

#endif
