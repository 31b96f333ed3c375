/* The rules and steering of earlier releases, kept so that their recordings still replay with
 * matching hashes. They apply only to files that the game recorded. The movement library's old
 * rules are in movement/old_rules. */
#ifndef SIM_OLD_RULES_OLD_RULES_H
#define SIM_OLD_RULES_OLD_RULES_H

#include "sim/scene/scene.h"

typedef enum OldRule {
    /* Only 1.0 */
    OLD_NAIVE_GOTO,       /* a goto neither planned round standing bodies nor noticed a stall */
    OLD_LOOSE_MARK_ORDER, /* marks that were passed in one tick counted in any order */

    /* Both 1.0 and 1.1 */
    OLD_NO_SKID_BRAKING,     /* a goto did not brake a car that had no grip */
    OLD_FAR_WALL_FACE,       /* a goto into a wall could take a long way round to its far face */
    OLD_FORGOT_OVERSHOOT,    /* a goto did not notice that its car was circling a waypoint */
    OLD_STARTS_BEHIND_WALLS, /* a group's bodies could start in the next room */
    OLD_RESTART_OVER_PITS, /* after a fall, a player was put on the last mark even with no ground */
    OLD_MARKS_THROUGH_WALLS /* a round mark could be reached through a wall */
} OldRule;

bool old_rule(const Scene *scene, OldRule rule);

/* Enables the movement library's old rules for the release that recorded this scene. */
void use_old_rules(const Scene *scene, LwArena *arena);

#endif
