/* What a scene needs once its tiles are known. */
#ifndef SIM_SCENE_HERO_H
#define SIM_SCENE_HERO_H

#include "sim/scene/scene.h"

/* What a map knows beyond what is solid. Zeroed, there is nothing. */
typedef struct LevelHints {
    bool has_start;
    LwVec2 start;
    const uint8_t *painted; /* by tile: whether it has a picture of open ground */
    LwVec2 min, max;        /* its extent */
    bool may_be_all_solid;  /* as the user may make it, on the way to something else */
} LevelHints;

/* Checks that the tiles can be played, and places the bodies that have no position. If the scene
 * had no body, fits its hero, its zoom and its walls to them. */
bool scene_settle_tiles(Scene *scene, const LevelHints *hints, Problem *problem);

#endif
