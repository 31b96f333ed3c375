/* What a body does at the corners of walls, boxes and tiles. */
#ifndef MOVEMENT_BODY_CORNERS_H
#define MOVEMENT_BODY_CORNERS_H

#include "leeway/body.h"

/* Returns `motion`, changed to ease the body round an outer corner or to settle it in an inner one.
 * The arena must have shapes. */
LwVec2 lw_mind_corners(LwBody *body, const LwArena *arena, LwVec2 stick, LwVec2 motion, float dt);

#endif
