/* Steps that several behaviours share. */
#ifndef LW_STEERING_TOOLKIT_H
#define LW_STEERING_TOOLKIT_H

#include <stddef.h>

#include "leeway/behaviours.h"

/* px/s^2 that a plan may count on. The rest is kept for correcting its course. */
static inline float lw_planned_agility(const LwAgent *agent)
{
    return 0.75f * lw_body_agility(agent->body, agent->dt);
}

/* px/s from which the body can still come to rest within `distance`. */
float lw_stopping_speed(const LwAgent *agent, float distance);

static inline void lw_note_goal(LwAgent *agent, LwVec2 goal, bool stopping)
{
    agent->decision.has_goal = true;
    agent->decision.goal = goal;
    agent->stopping = stopping;
}

/* Asks for top speed along `way`. */
static inline LwVec2 lw_want_heading(LwAgent *agent, LwVec2 steering, LwVec2 way, float urgency)
{
    return lw_want(agent, steering, lw_with_length(way, lw_body_top_speed(agent->body)), urgency);
}

/* Asks to come to rest on a point, or to keep pace with one that moves at `drift`. */
LwVec2 lw_want_station(LwAgent *agent, LwVec2 steering, LwVec2 point, LwVec2 drift);

#endif
