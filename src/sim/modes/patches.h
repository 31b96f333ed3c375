/* What gaps, islands, hazards and slings do to a body. They act on its centre. */
#ifndef SIM_MODES_PATCHES_H
#define SIM_MODES_PATCHES_H

#include "sim/modes/trial.h"

#define STRANDED_SPEED 60.0f /* px/s under which a body falls into a gap */

/* The last patch that contains the point. NULL on plain ground or an island. */
const Patch *patch_at(const Course *course, LwVec2 point);

static inline bool patch_is(const Patch *patch, PatchKind kind)
{
    return patch && patch->kind == kind;
}

/* A thin hazard that the move would tunnel through, or else the patch at `to`. */
const Patch *patch_met(const Course *course, LwVec2 from, LwVec2 to);

bool ground_is_safe(const Course *course, LwVec2 point);
LwVec2 nearest_safe_ground(const Course *course, const LwArena *arena, LwProbe spot);

/* Applies the patch under a body, before the move. `patch` may be NULL. */
void patch_act(const Patch *patch, LwBody *body, LwInput *input);

/* Whether the body falls into the patch. Call after the move. */
bool patch_swallows(const Patch *patch, const LwBody *body);

/* For a trial's `steer` and `judge`. A player who falls restarts from the last mark, and
 * patches_judge then returns true. */
void patches_steer(World *world);
bool patches_judge(World *world);

/* Takes away any of the swarm that are in a hazard, and returns how many. */
int patches_burn_swarm(World *world, const Patch *hazard);

#endif
