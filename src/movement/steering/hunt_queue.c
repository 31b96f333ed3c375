/* Bodies that press on a door lock into an arch. So on the way to one, each keeps a gap from those
 * that rank ahead of it. The first in line then always has room, and nobody has to remember a turn.
 */
#include "movement/flow/flow.h"
#include "movement/steering/hunt_yielding.h"

static const float BACKS_OFF_AT =
    0.15f; /* radii of gap; from here to LW_FOLLOWING_GAP it stands still */
static const float IN_FRONT = 0.3f; /* a cosine */

/* A larger body may be waiting where there is no way for it, so nobody queues behind it. */
static bool is_ahead(const LwAgent *agent, const LwNeighbour *other, float own_rank)
{
    if (other->body == agent->target.body || lw_has_another_target(agent, other) ||
        other->body->settings->radius > agent->body->settings->radius) {
        return false;
    }
    const float rank = lw_flow_rank(agent->flow, other->body->position);
    const LwVec2 offset = lw_sub(other->body->position, agent->body->position);
    const bool wins_a_tie = offset.x > 0 || (offset.x == 0 && offset.y > 0);
    return rank < own_rank || (rank == own_rank && wins_a_tie);
}

/* Where a wall bars the retreat of a body that is held fast, it slips out along the wall. */
static LwVec2 unwedged(const LwAgent *agent, LwVec2 velocity, LwVec2 away)
{
    const float feel = 0.1f; /* px */
    const LwHit hit =
        lw_arena_sweep(agent->arena, lw_body_probe(agent->body), lw_with_length(velocity, feel));
    if (hit.obstacle == LW_NOTHING) {
        return velocity;
    }
    const LwVec2 slide = lw_clip(away, hit.normal);
    const bool retreat_tightens = lw_dot(slide, velocity) < 0;
    return retreat_tightens ? lw_with_length(slide, lw_length(velocity)) : velocity;
}

LwVec2 lw_hunt_in_queue(const LwAgent *agent, LwVec2 way)
{
    const LwBody *body = agent->body;
    const float radius = body->settings->radius;
    const float top = lw_body_top_speed(body);
    const float own_rank = lw_flow_rank(agent->flow, body->position);
    float speed = top;
    LwVec2 retreat = {0, 0};
    LwVec2 to_blocker = {0, 0};
    int blockers = 0;
    LwVec2 wedging = {0, 0}; /* away from those that are held fast against it */
    for (int i = 0; i < agent->neighbour_count; i++) {
        const LwNeighbour *other = &agent->neighbours[i];
        if (other->gap >= radius || !is_ahead(agent, other, own_rank)) {
            continue;
        }
        const LwVec2 toward = lw_unit(lw_sub(other->body->position, body->position));
        const float facing = lw_dot(toward, way);
        const float may_close = lw_dot(other->body->velocity, toward) +
                                (other->gap - LW_FOLLOWING_GAP * radius) * LW_GAP_GAIN;
        if (facing > IN_FRONT && may_close < top * facing) {
            speed = lw_min(speed, lw_max(may_close, 0) / facing);
            to_blocker = toward;
            blockers++;
        } else if (other->gap < LW_FOLLOWING_GAP * radius && facing > -IN_FRONT) {
            /* Two abreast would wedge, so this one does not overtake. */
            speed = lw_min(speed, lw_max(lw_dot(other->body->velocity, way), 0));
        }
        const float too_near = lw_max(BACKS_OFF_AT * radius - other->gap, 0);
        const LwVec2 onward = facing > -IN_FRONT ? lw_unit(lw_add(toward, way)) : toward;
        retreat = lw_add_scaled(retreat, onward, -too_near * LW_GAP_GAIN);
        wedging =
            too_near > 0 && lw_is_zero(other->body->velocity) ? lw_sub(wedging, toward) : wedging;
    }
    const LwVec2 round = lw_clip(way, lw_scale(to_blocker, -1));
    const float sidling = blockers == 1 && lw_is_zero(retreat) ? LW_SIDESTEP * (top - speed) : 0;
    const LwVec2 velocity =
        lw_limit(lw_add_scaled(lw_add_scaled(retreat, way, speed), round, sidling), top);
    const bool held_fast = lw_is_zero(body->velocity) && !lw_is_zero(wedging);
    return held_fast ? unwedged(agent, velocity, wedging) : velocity;
}
