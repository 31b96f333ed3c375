/* Seek and flee, and their predictive forms, pursue and evade. */
#include "movement/steering/shared.h"

LwVec2 lw_seek(LwAgent *agent, LwVec2 steering)
{
    if (!agent->target.present) {
        return steering;
    }
    lw_note_goal(agent, agent->target.position);
    LwVec2 way = lw_sub(agent->target.position, agent->body->position);
    return lw_want_heading(agent, steering, way, 1);
}

/* Panic fades out over the last quarter of its range, so that the edge causes no chatter. */
static float panic(const LwAgent *agent)
{
    float range = agent->settings->panic_distance;
    if (!agent->target.present) {
        return 0;
    }
    if (range <= 0) {
        return 1;
    }
    return 4 * (1 - lw_distance(agent->body->position, agent->target.position) / range);
}

static LwVec2 run_from(LwAgent *agent, LwVec2 steering, LwVec2 threat)
{
    LwVec2 away = lw_unit_or(lw_sub(agent->body->position, threat), agent->body->facing);
    return lw_want_heading(agent, steering, away, panic(agent));
}

LwVec2 lw_flee(LwAgent *agent, LwVec2 steering)
{
    return run_from(agent, steering, agent->target.position);
}

static LwVec2 note_intercept(LwAgent *agent, float seconds)
{
    seconds = lw_clamp(seconds, 0, agent->settings->prediction);
    agent->decision.has_intercept = true;
    agent->decision.intercept =
        lw_add_scaled(agent->target.position, agent->target.velocity, seconds);
    return agent->decision.intercept;
}

/* s until the body, at top speed, could meet a target that keeps its velocity. */
static float meeting_time(const LwAgent *agent)
{
    LwVec2 offset = lw_sub(agent->target.position, agent->body->position);
    LwVec2 line = lw_unit(offset);
    float top = lw_body_top_speed(agent->body);
    float across = lw_cross(line, agent->target.velocity);
    float closing =
        sqrtf(lw_max(top * top - across * across, 0)) - lw_dot(line, agent->target.velocity);
    return closing > 0 ? lw_length(offset) / closing : INFINITY;
}

LwVec2 lw_pursue(LwAgent *agent, LwVec2 steering)
{
    if (!agent->target.present) {
        return steering;
    }
    LwVec2 intercept = note_intercept(agent, meeting_time(agent));
    lw_note_goal(agent, intercept);
    return lw_want_heading(agent, steering, lw_sub(intercept, agent->body->position), 1);
}

LwVec2 lw_evade(LwAgent *agent, LwVec2 steering)
{
    if (panic(agent) <= 0) {
        return steering;
    }
    /* Predict only part of the way to the threat's closest approach: fleeing a point beyond the
     * body would send the body toward the threat. */
    const float share_of_approach = 0.7f;
    LwVec2 offset = lw_sub(agent->body->position, agent->target.position);
    float speed_squared = lw_length_squared(agent->target.velocity);
    float approach = speed_squared > 0 ? lw_dot(offset, agent->target.velocity) / speed_squared : 0;
    return run_from(agent, steering, note_intercept(agent, share_of_approach * approach));
}
