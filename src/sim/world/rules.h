/* The rules that have been corrected since 1.0. A recording made by 1.0 plays without them, so
 * that it keeps its hashes. Nothing else may ask how old a scene is. */
#ifndef SIM_WORLD_RULES_H
#define SIM_WORLD_RULES_H

#include "sim/scene/scene.h"

/* Bodies with one goal queue round it, where they used to push for the spot. */
static inline bool rule_shared_goals(const Scene *scene)
{
    return !scene->rules_1_0;
}

/* A goto plans round bodies that it cannot dodge, and notices when it is getting nowhere. */
static inline bool rule_resourceful_goto(const Scene *scene)
{
    return !scene->rules_1_0;
}

/* A mark counts only if it was reached after the one before it. */
static inline bool rule_strict_mark_order(const Scene *scene)
{
    return !scene->rules_1_0;
}

#endif
