/* What a scene needs once its tiles are known. */
#ifndef SIM_SCENE_HERO_H
#define SIM_SCENE_HERO_H

#include "sim/scene/scene.h"

/* Checks that the tiles can be played. If the scene had no body, fits its hero, its zoom and its
 * walls to them. */
bool scene_settle_tiles(Scene *scene, Problem *problem);

#endif
