/* Where a level's hero starts, and how wide it can be. */
#ifndef SIM_SCENE_HERO_PLACE_H
#define SIM_SCENE_HERO_PLACE_H

#include "sim/scene/hero.h"

typedef struct HeroPlace {
    LwVec2 position;
    float radius; /* px */
} HeroPlace;

HeroPlace place_hero(const Level *level, const LevelHints *hints);

#endif
