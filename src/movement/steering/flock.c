/* The three rules of a flock. */
#include "movement/steering/toolkit.h"

LwVec2 lw_separate(LwAgent *agent, LwVec2 steering)
{
    const LwBody *body = agent->body;
    float range = agent->settings->separation;
    LwVec2 push = {0, 0};
    for (int i = 0; i < agent->neighbour_count && agent->neighbours[i].gap < range; i++) {
        const LwNeighbour *other = &agent->neighbours[i];
        float closeness = lw_min(1 - other->gap / lw_max(range, 1), 1);
        LwVec2 away = lw_unit(lw_sub(body->position, other->body->position));
        push = lw_add_scaled(push, away, closeness);
    }
    if (lw_is_zero(push)) {
        return steering;
    }
    /* It asks to move with the nearest body and away from it. Asking only for "away" would act
     * as a brake on the whole flock. Losing a tenth lets a group with no other wish settle. */
    const float pace = 0.9f;
    float top = lw_body_top_speed(body);
    LwVec2 with = lw_scale(agent->neighbours[0].body->velocity, pace);
    LwVec2 wanted = lw_limit(lw_add_scaled(with, lw_limit(push, 1), top), top);
    return lw_want(agent, steering, wanted, 4 * lw_length(push));
}

typedef struct Flock {
    int count;
    LwVec2 offset; /* to its middle */
    LwVec2 velocity;
    LwVec2 facing;
} Flock;

static Flock flock_of(const LwAgent *agent, bool own_kind_only)
{
    const LwBody *body = agent->body;
    Flock flock = {0};
    for (int i = 0; i < agent->neighbour_count; i++) {
        const LwBody *other = agent->neighbours[i].body;
        bool in_range = agent->neighbours[i].gap < agent->settings->neighbour_range;
        bool kin = other->settings == body->settings;
        if (in_range && (kin || !own_kind_only) && other != agent->target.body) {
            flock.count++;
            flock.offset = lw_add(flock.offset, lw_sub(other->position, body->position));
            flock.velocity = lw_add(flock.velocity, other->velocity);
            flock.facing = lw_add(flock.facing, other->facing);
        }
    }
    if (flock.count > 0) {
        flock.offset = lw_scale(flock.offset, 1 / (float)flock.count);
        flock.velocity = lw_scale(flock.velocity, 1 / (float)flock.count);
    }
    return flock;
}

static Flock flockmates(const LwAgent *agent)
{
    Flock kin = flock_of(agent, true);
    return kin.count > 0 ? kin : flock_of(agent, false);
}

LwVec2 lw_cohere(LwAgent *agent, LwVec2 steering)
{
    Flock flock = flockmates(agent);
    if (flock.count == 0) {
        return steering;
    }
    const float pace = 0.9f; /* as in separate */
    float top = lw_body_top_speed(agent->body);
    LwVec2 pull = lw_scale(flock.offset, top / lw_max(agent->settings->neighbour_range, 1));
    LwVec2 wanted = lw_add_scaled(pull, flock.velocity, pace);
    return lw_want(agent, steering, lw_limit(wanted, top), 1);
}

LwVec2 lw_align(LwAgent *agent, LwVec2 steering)
{
    Flock flock = flockmates(agent);
    if (flock.count == 0) {
        return steering;
    }
    /* Counting its own heading stops two bodies from swapping theirs for ever. */
    LwVec2 heading = lw_add(flock.facing, agent->body->facing);
    return lw_want_heading(agent, steering, lw_unit_or(heading, lw_perp(agent->body->facing)), 1);
}
