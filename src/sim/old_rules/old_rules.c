#include "sim/old_rules/old_rules.h"

#include "movement/arena/store.h"

void use_old_rules(const Scene *scene, LwArena *arena, LwCrowd *crowd)
{
    (void)crowd; /* it follows the rules of the arena that it is stepped in */
    arena->rules_of_1_0 = is_from_1_0(scene);
    arena->rules_of_1_1 = is_from_before_2_0(scene);
}
