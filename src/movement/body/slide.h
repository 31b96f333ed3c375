/* Solid contact: swept move-and-slide against rocks and walls. */
#ifndef MOVEMENT_BODY_SLIDE_H
#define MOVEMENT_BODY_SLIDE_H

#include "leeway/body.h"

/* Moves the body by `motion`, sliding along what it meets and removing the part of its velocity
 * that points into a surface. The body must start in the open. */
void lw_slide(LwBody *body, const LwArena *arena, LwVec2 motion);

/* Moves by `motion` through rocks, stopped by walls and shapes alone. */
void lw_slide_between_walls(LwBody *body, const LwArena *arena, LwVec2 motion);

/* Adds a contact to the body's report, if it has one and the contact is new. */
void lw_report_contact(const LwBody *body, LwContact contact);

#endif
