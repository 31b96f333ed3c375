/* The crowd mode's field, for a camera that wants to show all of it. */
#ifndef GAME_MODES_CROWD_H
#define GAME_MODES_CROWD_H

#include "game/world/world.h"

LwVec2 crowd_field_centre(const World *world);

/* px from the centre to the outer edge of the streams. It grows with the crowd. */
float crowd_field_radius(const World *world);

#endif
