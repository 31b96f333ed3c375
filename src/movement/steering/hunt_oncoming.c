/* Hunters with different targets. Of two that meet, the one whose target comes first from left to
 * right has the right of way, so no two can hold each other up. The other steps aside, and where
 * there is no room for that it is walked back to where there is. */
#include <stddef.h>

#include "movement/steering/hunt_yielding.h"

static const float SAME_WAY = 0.5f; /* a cosine */

bool lw_has_another_target(const LwAgent *agent, const LwNeighbour *other)
{
    const LwIntent *theirs = agent->intents ? &agent->intents[other->index] : NULL;
    /* Theirs is a tick old. */
    const float moved =
        2 * lw_length(agent->target.velocity) * agent->dt + agent->body->settings->radius;
    return theirs && !lw_is_zero(theirs->way) &&
           lw_distance(theirs->target, agent->target.position) > moved;
}

LwVec2 lw_hunt_past_oncoming(const LwAgent *agent, LwVec2 velocity)
{
    const LwBody *body = agent->body;
    const LwIntent own = agent->mind->intent;
    const float top = lw_body_top_speed(body);
    for (int i = 0; i < agent->neighbour_count && agent->neighbours[i].gap < body->settings->radius;
         i++) {
        const LwNeighbour *other = &agent->neighbours[i];
        const LwIntent theirs = agent->intents[other->index];
        const LwVec2 away = lw_unit(lw_sub(body->position, other->body->position));
        if (!lw_has_another_target(agent, other) || lw_dot(theirs.way, away) < 0.3f) {
            continue;
        }
        const bool has_priority = own.target.x != theirs.target.x ? own.target.x < theirs.target.x
                                                                  : own.target.y < theirs.target.y;
        if (has_priority) {
            continue;
        }
        const LwVec2 aside =
            lw_scale(lw_perp(theirs.way), lw_cross(theirs.way, away) > 0.05f ? 1 : -1);
        const float backing = lw_dot(theirs.way, own.way) < SAME_WAY ? lw_dot(theirs.way, away) : 0;
        return lw_with_length(lw_add_scaled(aside, theirs.way, backing), top);
    }
    return velocity;
}
