/* Steps that several behaviours share. */
#ifndef MOVEMENT_STEERING_SHARED_H
#define MOVEMENT_STEERING_SHARED_H

#include <stddef.h>

#include "leeway/behaviours.h"
#include "leeway/flow.h"
#include "movement/old_rules/old_rules.h"

static const float LW_HUNTERS_PATIENCE = 1; /* s of being held up before a hunter may rest */

/* px/s^2 that a plan may count on. The rest is kept for correcting its course. */
static inline float lw_planned_agility(const LwAgent *agent)
{
    const float most_spent_on_current = 0.9f;
    float leaning = lw_length(agent->force) / lw_max(lw_body_top_speed(agent->body), 1);
    float spare = 1 - lw_min(leaning, most_spent_on_current);
    return 0.75f * spare * lw_body_agility(agent->body, agent->dt);
}

/* Unit: the way that a body is going. A runner or a vehicle may face somewhere else. */
static inline LwVec2 lw_course(const LwBody *body)
{
    const LwMoverInfo *mover = lw_mover_info(body->settings->mover);
    if (!mover || !mover->own_facing || lw_length(body->velocity) < 1) {
        return body->facing;
    }
    const bool backing = mover->has_heading && body->settings->steer_radius > 0 &&
                         lw_dot(body->velocity, body->facing) < 0;
    return backing ? body->facing : lw_unit(body->velocity);
}

/* px/s from which the body can still come to rest within `distance`. */
float lw_stopping_speed(const LwAgent *agent, float distance);

/* The body's own velocity that, added to the current (agent->force), gives `over_ground`. If that
 * exceeds top speed, the direction is kept and the speed reduced. */
LwVec2 lw_lean_into_current(const LwAgent *agent, LwVec2 over_ground);

static inline void lw_note_goal(LwAgent *agent, LwVec2 goal)
{
    agent->decision.has_goal = true;
    agent->decision.goal = goal;
    agent->stopping = true;
}

/* Asks for top speed along `way`. */
static inline LwVec2 lw_want_heading(LwAgent *agent, LwVec2 steering, LwVec2 way, float urgency)
{
    return lw_want(agent, steering, lw_with_length(way, lw_body_top_speed(agent->body)), urgency);
}

/* Asks to come to rest on a point, or to keep pace with one that moves at `drift`. */
LwVec2 lw_want_slot(LwAgent *agent, LwVec2 steering, LwVec2 point, LwVec2 drift);

/* Whether a neighbour is making for a place so near to the body's own that both cannot have it. */
bool lw_shares_slot(const LwAgent *agent, const LwNeighbour *other);

/* Limits a velocity toward the queue slot, so as to stop behind bodies that are nearer to it. */
LwVec2 lw_queue_for_slot(const LwAgent *agent, LwVec2 closing);

/* Hunters rest round a point. They keep pressing on a body. */
static inline bool lw_hunters_may_rest(const LwTarget *target, const LwArena *arena)
{
    return target->present && !target->body && !lw_old_rule(arena, LW_OLD_HUNTERS_PUSH);
}

/* Whether the agent hunts a point, and this neighbour is at it or rests in the pack round it. */
bool lw_holds_hunted_point(const LwAgent *agent, const LwNeighbour *other);

/* Whether a hunter is held up by those that rest round its target, and should stop too. Call it
 * once a tick, since it also updates the mind's timer and queue slot. */
bool lw_hunter_rests(LwAgent *agent, LwWay way);

/* Bends a course along any wall, box or tiles that it would soon run into. */
LwVec2 lw_avoid_edges(const LwAgent *agent, LwVec2 course);

/* The stick for a wanted velocity. Unlike lw_body_stick_for, it makes a car manoeuvre. */
LwVec2 lw_agent_stick(const LwAgent *agent, LwVec2 wanted);

#endif
