/* The rules that old recordings were made under, kept so that those still play to their hashes.
 * Only a file that the game recorded gets them, and nothing else may ask how old a scene is. */
#ifndef SIM_OLD_RULES_OLD_RULES_H
#define SIM_OLD_RULES_OLD_RULES_H

#include "sim/scene/scene.h"

static inline bool is_from_1_0(const Scene *scene)
{
    return scene->rules == 1;
}

static inline bool is_from_before_2_0(const Scene *scene)
{
    return scene->rules <= FORMAT_OF_1_1;
}

/* Turns on those of movement/old_rules/old_rules.h that this scene was recorded under. */
void use_old_rules(const Scene *scene, LwArena *arena, LwCrowd *crowd);

/* A goto neither plans round standing bodies nor notices when it is getting nowhere. */
static inline bool old_rule_naive_goto(const Scene *scene)
{
    return is_from_1_0(scene);
}

/* Marks that are passed in one tick count in any order. */
static inline bool old_rule_loose_mark_order(const Scene *scene)
{
    return is_from_1_0(scene);
}

#endif
