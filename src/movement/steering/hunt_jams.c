/* The last resort against a deadlock, such as a vehicle askew in a door or three hordes at one
 * crossing. Waiting in a queue, or in the throng round the target, is not a deadlock. */
#include "movement/steering/hunt_yielding.h"

enum {
    JAM_DEPTH = 4 /* bodies back from a jam that count as in it */
};

static int jam_of(const LwAgent *agent)
{
    int jam = 0;
    for (int i = 0; agent->intents && i < agent->neighbour_count; i++) {
        const LwNeighbour *other = &agent->neighbours[i];
        const int theirs =
            lw_has_another_target(agent, other) ? JAM_DEPTH : agent->intents[other->index].jam - 1;
        jam = other->gap < agent->body->settings->radius && theirs > jam ? theirs : jam;
    }
    return jam;
}

static bool is_behind_another(const LwAgent *agent)
{
    bool behind = false;
    for (int i = 0; i < agent->neighbour_count; i++) {
        const LwVec2 toward = lw_sub(agent->neighbours[i].body->position, agent->body->position);
        behind |= agent->neighbours[i].gap < agent->body->settings->radius &&
                  lw_dot(toward, agent->mind->intent.way) > 0;
    }
    return behind;
}

LwVec2 lw_hunt_out_of_jam(const LwAgent *agent, LwVec2 velocity, bool narrows)
{
    LwMind *mind = agent->mind;
    const LwBody *body = agent->body;
    const float top = lw_max(lw_body_top_speed(body), 1e-3f);
    const float stride = 4 * body->settings->radius;    /* px that count as getting somewhere */
    const float patience = lw_max(2, 4 * stride / top); /* s */
    mind->intent.jam = jam_of(agent);
    if (mind->held_for < 0) {
        mind->held_for = lw_min(mind->held_for + agent->dt, 0);
        return lw_scale(mind->backing, top);
    }
    const bool may_be_stuck = mind->intent.jam > 0 || (narrows && !is_behind_another(agent));
    if (lw_distance(body->position, mind->held_at) > stride) {
        mind->held_at = body->position;
        mind->held_for = 0;
    } else if (may_be_stuck) {
        mind->held_for += agent->dt;
    }
    if (mind->held_for > patience && lw_random_between(&mind->random, 0, 1) < agent->dt) {
        mind->held_for = -patience * lw_random_between(&mind->random, 0.15f, 0.6f);
        mind->backing = lw_rotate(
            mind->intent.way, lw_direction(LW_PI + lw_random_between(&mind->random, -1.4f, 1.4f)));
    }
    return velocity;
}
