#include "sim/old_rules/old_rules.h"

#include "movement/arena/store.h"

enum {
    FORMAT_OF_1_0 = 1
};

bool old_rule(const Scene *scene, OldRule rule)
{
    return rule <= OLD_LOOSE_MARK_ORDER ? scene->rules == FORMAT_OF_1_0
                                        : scene->rules <= FORMAT_OF_1_1;
}

void use_old_rules(const Scene *scene, LwArena *arena)
{
    arena->rules_of_1_0 = scene->rules == FORMAT_OF_1_0;
    arena->rules_of_1_1 = scene->rules <= FORMAT_OF_1_1;
}
