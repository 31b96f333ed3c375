/* The three rules of a flock. */
#include "movement/steering/shared.h"

LwVec2 lw_separate(LwAgent *agent, LwVec2 steering)
{
    const LwBody *body = agent->body;
    float range = agent->settings->separation;
    LwVec2 push = {0, 0};
    LwVec2 flow = {0, 0};
    float crowding = 0;
    for (int i = 0; i < agent->neighbour_count && agent->neighbours[i].gap < range; i++) {
        const LwNeighbour *other = &agent->neighbours[i];
        float closeness = lw_min(1 - other->gap / lw_max(range, 1), 1);
        LwVec2 away = lw_unit(lw_sub(body->position, other->body->position));
        push = lw_add_scaled(push, away, closeness);
        flow = lw_add_scaled(flow, other->body->velocity, closeness);
        crowding += closeness;
    }
    if (crowding <= 0) {
        return steering;
    }
    /* Match the neighbours' velocity as well as moving away, or separation would brake the whole
     * flock. Matching only 90% lets a group with no other behaviour come to rest. */
    const float pace = 0.9f;
    float top = lw_body_top_speed(body);
    LwVec2 with = lw_scale(flow, pace / crowding);
    LwVec2 wanted = lw_limit(lw_add_scaled(with, lw_limit(push, 1), top), top);
    return lw_want(agent, steering, wanted, 4 * crowding);
}

typedef struct Flock {
    float weight;
    LwVec2 offset; /* to its middle */
    LwVec2 velocity;
    LwVec2 facing;
} Flock;

/* Averages the neighbours. Weights fade toward the edge of the range, to avoid sudden changes. */
static Flock flock_of(const LwAgent *agent, bool own_kind_only)
{
    const LwBody *body = agent->body;
    const float range = agent->settings->neighbour_range;
    Flock flock = {0};
    for (int i = 0; i < agent->neighbour_count && agent->neighbours[i].gap < range; i++) {
        const LwBody *other = agent->neighbours[i].body;
        bool kin = other->settings == body->settings;
        if ((kin || !own_kind_only) && other != agent->target.body) {
            float weight = lw_min(4 * (1 - agent->neighbours[i].gap / lw_max(range, 1)), 1);
            LwVec2 offset = lw_sub(other->position, body->position);
            flock.weight += weight;
            flock.offset = lw_add_scaled(flock.offset, offset, weight);
            flock.velocity = lw_add_scaled(flock.velocity, other->velocity, weight);
            flock.facing = lw_add_scaled(flock.facing, lw_course(other), weight);
        }
    }
    if (flock.weight > 0) {
        flock.offset = lw_scale(flock.offset, 1 / flock.weight);
        flock.velocity = lw_scale(flock.velocity, 1 / flock.weight);
    }
    return flock;
}

static Flock flockmates(const LwAgent *agent)
{
    Flock kin = flock_of(agent, true);
    return kin.weight > 0 ? kin : flock_of(agent, false);
}

LwVec2 lw_cohere(LwAgent *agent, LwVec2 steering)
{
    Flock flock = flockmates(agent);
    if (flock.weight <= 0) {
        return steering;
    }
    const float pace = 0.9f; /* as in separate */
    float top = lw_body_top_speed(agent->body);
    LwVec2 pull = lw_scale(flock.offset, top / lw_max(agent->settings->neighbour_range, 1));
    LwVec2 wanted = lw_add_scaled(pull, flock.velocity, pace);
    return lw_want(agent, steering, lw_limit(wanted, top), flock.weight);
}

LwVec2 lw_align(LwAgent *agent, LwVec2 steering)
{
    Flock flock = flockmates(agent);
    if (flock.weight <= 0) {
        return steering;
    }
    /* Counting its own heading stops two bodies from swapping theirs for ever. */
    LwVec2 heading = lw_add(flock.facing, lw_course(agent->body));
    return lw_want_heading(agent, steering, lw_unit_or(heading, lw_perp(lw_course(agent->body))),
                           1);
}
