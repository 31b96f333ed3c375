/* The built-in steering behaviours, for use as links of a chain. Each works on every mover. The
 * parameters named here are fields of LwSteeringSettings. */
#ifndef LW_BEHAVIOURS_H
#define LW_BEHAVIOURS_H

#include "leeway/steering.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Heads for the target at top speed, and overshoots it. */
LwVec2 lw_seek(LwAgent *agent, LwVec2 steering);

/* Runs from a target within `panic_distance`. */
LwVec2 lw_flee(LwAgent *agent, LwVec2 steering);

/* Stops on a target point, or beside a target body, braking as the body's settings allow. */
LwVec2 lw_arrive(LwAgent *agent, LwVec2 steering);

/* Heads for the predicted intercept with the target, up to `prediction` seconds ahead. */
LwVec2 lw_pursue(LwAgent *agent, LwVec2 steering);

/* Follows agent->flow round walls and through doors to the target, or to the nearest reachable
 * point. Under lw_crowd_steer, hunters queue at a narrow door and yield to those coming through.
 * With no flow field, this is lw_seek. Hunters keep pressing on a body. They come to rest round a
 * fixed point, if the chain's only other link is lw_avoid or it has none. */
LwVec2 lw_hunt(LwAgent *agent, LwVec2 steering);

/* Runs from the predicted position of a target within `panic_distance`, and so dodges it. */
LwVec2 lw_evade(LwAgent *agent, LwVec2 steering);

/* Follows a point that drifts by `wander_jitter` round a circle of `wander_radius`, held
 * `wander_distance` ahead, and turns away from walls. */
LwVec2 lw_wander(LwAgent *agent, LwVec2 steering);

/* Deflects the steering so far to clear rocks, walls and other bodies by `avoid_margin`, looking
 * `avoid_time` ahead. The agent passes a head-on obstacle on the right, and ignores its target. */
LwVec2 lw_avoid(LwAgent *agent, LwVec2 steering);

/* Moves away from bodies within `separation`. */
LwVec2 lw_separate(LwAgent *agent, LwVec2 steering);

/* Moves toward the middle of its flockmates: the bodies within `neighbour_range` that share its
 * LwSettings, or any in range when none does. */
LwVec2 lw_cohere(LwAgent *agent, LwVec2 steering);

/* Matches the heading of the agent's flockmates. */
LwVec2 lw_align(LwAgent *agent, LwVec2 steering);

/* Follows agent->path from mind->waypoint, slowing for bends, and stops at the end unless the
 * path loops. It skips a waypoint that a rock or a neighbour stands on. */
LwVec2 lw_follow_path(LwAgent *agent, LwVec2 steering);

/* Hides from the target behind a rock within `hide_range`. With no rock, evades. */
LwVec2 lw_hide(LwAgent *agent, LwVec2 steering);

/* Keeps midway between the target and agent->ward, or mind->home when there is no ward. */
LwVec2 lw_interpose(LwAgent *agent, LwVec2 steering);

/* Keeps `follow_distance` behind the target, and steps aside when the target comes at it. */
LwVec2 lw_follow_leader(LwAgent *agent, LwVec2 steering);

/* Turns back toward mind->home when it is further away than `home_radius`. */
LwVec2 lw_stay_home(LwAgent *agent, LwVec2 steering);

/* For custom behaviours: the velocity in px/s that brings the body to rest at `point`, compensating
 * for any current (agent->force). */
LwVec2 lw_arrival_velocity(const LwAgent *agent, LwVec2 point);

#ifdef __cplusplus
}
#endif

#endif
