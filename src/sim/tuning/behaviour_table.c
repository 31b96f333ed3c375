/* A new behaviour is a function and a row here. */
#include "sim/tuning/behaviours.h"

/* Name, function, needs, parameters; then the help. */
/* clang-format off */
static const Behaviour BEHAVIOURS[] = {
    {"seek", lw_seek, NEEDS_TARGET, {0},
     "Heads for the target at top speed, and overshoots it."},
    {"flee", lw_flee, NEEDS_TARGET, {"panic_distance"},
     "Runs straight away from the target."},
    {"arrive", lw_arrive, NEEDS_TARGET, {0},
     "Comes to rest on a point or beside a body, braking as its own tuning allows."},
    {"pursue", lw_pursue, NEEDS_TARGET, {"prediction"},
     "Heads for where it can meet the target."},
    {"evade", lw_evade, NEEDS_TARGET, {"panic_distance", "prediction"},
     "Runs from where the target is going to be, and so steps out of its way."},
    {"wander", lw_wander, 0, {"wander_distance", "wander_radius", "wander_jitter"},
     "Follows a point that drifts round a circle held ahead of it."},
    {"avoid", lw_avoid, 0, {"avoid_time", "avoid_margin"},
     "Bends the rest of the chain round rocks, walls and other bodies. It cannot be outvoted."},
    {"separate", lw_separate, 0, {"separation"},
     "Moves away from bodies that are too near."},
    {"cohere", lw_cohere, 0, {"neighbour_range"},
     "Moves toward the middle of its flockmates."},
    {"align", lw_align, 0, {"neighbour_range"},
     "Heads the way its flockmates do."},
    {"follow_path", lw_follow_path, NEEDS_PATH, {0},
     "Follows its path, slowing for bends, and stops at the end unless the path loops."},
    {"hide", lw_hide, NEEDS_TARGET, {"hide_range", "avoid_margin"},
     "Puts a rock between itself and the target. With no rock in range, it evades."},
    {"interpose", lw_interpose, NEEDS_TARGET, {0},
     "Keeps midway between the target and its ward, or its starting point if it has no ward."},
    {"follow_leader", lw_follow_leader, NEEDS_TARGET, {"follow_distance"},
     "Keeps behind the target, and steps aside when the target comes at it."},
    {"stay_home", lw_stay_home, 0, {"home_radius"},
     "Turns back when it has strayed too far from where it started."},
    {"hunt", lw_hunt, NEEDS_TARGET, {0},
     "Finds its way round walls and through doors to the target, and waits when there is none."},
};
/* clang-format on */

Names behaviour_names(void)
{
    return NAMES_OF(BEHAVIOURS);
}

const Behaviour *behaviour_at(int index)
{
    return &BEHAVIOURS[index];
}

bool behaviour_uses(const Behaviour *behaviour, const Parameter *parameter)
{
    for (int i = 0; i < MOST_BEHAVIOUR_PARAMETERS && behaviour->parameters[i]; i++) {
        if (same_word(behaviour->parameters[i], parameter->name)) {
            return true;
        }
    }
    return false;
}
