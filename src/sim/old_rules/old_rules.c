#include "sim/old_rules/old_rules.h"

#include "movement/arena/store.h"

void use_old_rules(const Scene *scene, LwArena *arena, LwCrowd *crowd)
{
    arena->rules_of_1_1 = is_from_before_2_0(scene);
    if (is_from_1_0(scene)) {
        use_crowd_rules_of_1_0(crowd);
    }
}
