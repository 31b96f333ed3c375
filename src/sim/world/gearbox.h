/* In a game with gears, the player shifts among a few drags as part of standard play. The tuning
 * is left alone: the player's body points to a copy of it that has the gear's drag. */
#ifndef SIM_WORLD_GEARBOX_H
#define SIM_WORLD_GEARBOX_H

#include "sim/world/world.h"

bool scene_has_gears(const Scene *scene);

/* The same movement, with a gear's drag. */
LwSettings settings_in_gear(LwSettings settings, float drag);

/* Chooses the gear that the player's own tuning has, if there is one. */
void gearbox_reset(World *world, int seat);

/* Brings the player's settings up to date. Call it after any change of gear or tuning. */
void gearbox_engage(World *world, int seat);

void gearbox_shift(World *world, int seat, float drag);

/* The next gear with more drag if `direction` is 1, or less if it is -1. NO_GEAR past the end. */
int gearbox_next(const World *world, int seat, int direction);

/* From 0 in the lowest gear to 1 in the highest, or -1 in none. */
float gearbox_share(const Scene *scene, int gear);

/* glide, cruise or grip, by that share. */
const char *gear_name(float share);

/* The factor by which a gear scales the body's speeds. */
float gearbox_speed_share(const Scene *scene, int gear);

#endif
