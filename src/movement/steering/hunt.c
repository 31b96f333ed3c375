/* Following a flow field, and how hunters keep from jamming a door on the way. */
#include "movement/flow/flow.h"
#include "movement/old_rules/old_rules.h"
#include "movement/steering/shared.h"

enum {
    JAM_DEPTH = 4 /* bodies back from a jam that count as in it */
};
static const float FOLLOWING_GAP = 0.3f; /* radii that a hunter keeps from a body in its way */
static const float BACKS_OFF_AT = 0.15f; /* radii of gap below which a hunter backs off */
static const float GAP_GAIN = 20;        /* px/s per px of error in the gap */
static const float SIDESTEP = 0.3f;      /* fraction of lost speed used to sidestep a blocker */
static const float LANE = 2.5f;          /* radii of a smaller body, left for it beside a wall */
static const float IN_FRONT = 0.3f;      /* cosine within which a body counts as in front */
static const float SAME_WAY = 0.5f;      /* cosine within which two directions count as the same */

/* Whether a neighbour is hunting a different target. */
static bool has_another_target(const LwAgent *agent, const LwNeighbour *other)
{
    const LwIntent *theirs = agent->intents ? &agent->intents[other->index] : NULL;
    /* The neighbour's intent is a tick old, so allow for the target's movement. */
    const float moved =
        2 * lw_length(agent->target.velocity) * agent->dt + agent->body->settings->radius;
    return theirs && !lw_is_zero(theirs->way) &&
           lw_distance(theirs->target, agent->target.position) > moved;
}

/* Steers round hunters that have a different target. The one whose target has the lower x (then y)
 * has right of way, which prevents deadlock. The other steps aside, and also backs away if the two
 * are not going the same way. */
static LwVec2 past_oncoming(const LwAgent *agent, LwVec2 velocity)
{
    const LwBody *body = agent->body;
    const LwIntent own = agent->mind->intent;
    const float top = lw_body_top_speed(body);
    for (int i = 0; i < agent->neighbour_count && agent->neighbours[i].gap < body->settings->radius;
         i++) {
        const LwNeighbour *other = &agent->neighbours[i];
        const LwIntent theirs = agent->intents[other->index];
        const LwVec2 away = lw_unit(lw_sub(body->position, other->body->position));
        const bool has_priority = own.target.x != theirs.target.x ? own.target.x < theirs.target.x
                                                                  : own.target.y < theirs.target.y;
        if (has_priority || theirs.resting || !has_another_target(agent, other) ||
            lw_dot(theirs.way, away) < IN_FRONT) {
            continue;
        }
        const LwVec2 aside =
            lw_scale(lw_perp(theirs.way), lw_cross(theirs.way, away) > 0.05f ? 1 : -1);
        const float backing = lw_dot(theirs.way, own.way) < SAME_WAY ? lw_dot(theirs.way, away) : 0;
        return lw_with_length(lw_add_scaled(aside, theirs.way, backing), top);
    }
    return velocity;
}

/* Whether a neighbour is ahead in the queue. A larger body never is: it may have no path. */
static bool is_ahead(const LwAgent *agent, const LwNeighbour *other, float own_rank)
{
    if (other->body == agent->target.body || has_another_target(agent, other) ||
        other->body->settings->radius > agent->body->settings->radius) {
        return false;
    }
    const float rank = lw_flow_rank(agent->flow, other->body->position);
    const LwVec2 offset = lw_sub(other->body->position, agent->body->position);
    const bool wins_a_tie = offset.x > 0 || (offset.x == 0 && offset.y > 0);
    return rank < own_rank || (rank == own_rank && wins_a_tie);
}

/* If a wall blocks a wedged body's retreat, slides the body out along the wall instead. */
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

/* The velocity along unit `way`, queueing behind bodies nearer the target. Bodies that press on a
 * door jam in an arch, so each keeps a gap from those ranked ahead. The first in line then always
 * has room, and no queue state is stored. */
static LwVec2 in_queue(const LwAgent *agent, LwVec2 way)
{
    const LwBody *body = agent->body;
    const float radius = body->settings->radius;
    const float top = lw_body_top_speed(body);
    const float own_rank = lw_flow_rank(agent->flow, body->position);
    float speed = top;
    LwVec2 retreat = {0, 0};
    LwVec2 to_blocker = {0, 0};
    int blockers = 0;
    LwVec2 wedging = {0, 0}; /* away from stationary bodies that are too close */
    for (int i = 0; i < agent->neighbour_count; i++) {
        const LwNeighbour *other = &agent->neighbours[i];
        if (other->gap >= radius || !is_ahead(agent, other, own_rank)) {
            continue;
        }
        const LwVec2 toward = lw_unit(lw_sub(other->body->position, body->position));
        const float facing = lw_dot(toward, way);
        const float may_close = lw_dot(other->body->velocity, toward) +
                                (other->gap - FOLLOWING_GAP * radius) * GAP_GAIN;
        if (facing > IN_FRONT && may_close < top * facing) {
            speed = lw_min(speed, lw_max(may_close, 0) / facing);
            to_blocker = toward;
            blockers++;
        } else if (other->gap < FOLLOWING_GAP * radius && facing > -IN_FRONT) {
            /* Two bodies side by side would jam, so do not overtake. */
            speed = lw_min(speed, lw_max(lw_dot(other->body->velocity, way), 0));
        }
        const float too_near = lw_max(BACKS_OFF_AT * radius - other->gap, 0);
        const LwVec2 onward = facing > -IN_FRONT ? lw_unit(lw_add(toward, way)) : toward;
        retreat = lw_add_scaled(retreat, onward, -too_near * GAP_GAIN);
        wedging =
            too_near > 0 && lw_is_zero(other->body->velocity) ? lw_sub(wedging, toward) : wedging;
    }
    const LwVec2 round = lw_clip(way, lw_scale(to_blocker, -1));
    const float sidling = blockers == 1 && lw_is_zero(retreat) ? SIDESTEP * (top - speed) : 0;
    const LwVec2 velocity =
        lw_limit(lw_add_scaled(lw_add_scaled(retreat, way, speed), round, sidling), top);
    const bool held_fast = lw_is_zero(body->velocity) && !lw_is_zero(wedging);
    return held_fast ? unwedged(agent, velocity, wedging) : velocity;
}

/* The nearest larger body that can be pushed, or NULL. */
static const LwNeighbour *find_blocker(const LwAgent *agent)
{
    const LwSettings *own = agent->body->settings;
    const LwNeighbour *nearest = NULL;
    for (int i = 0; i < agent->neighbour_count; i++) {
        const LwNeighbour *other = &agent->neighbours[i];
        const LwSettings *theirs = other->body->settings;
        if (other->body != agent->target.body && !has_another_target(agent, other) &&
            theirs->radius > own->radius && theirs->mass < LW_OUTWEIGHS * own->mass &&
            other->gap < own->radius && (!nearest || other->gap < nearest->gap)) {
            nearest = other;
        }
    }
    return nearest;
}

/* Steers round a larger body instead of pushing it, because a body too wide for a door would block
 * the door if pushed into it. */
static LwVec2 round_blocker(const LwAgent *agent, LwVec2 velocity)
{
    const LwNeighbour *blocker = find_blocker(agent);
    if (!blocker) {
        return velocity;
    }
    const LwBody *body = agent->body;
    const LwVec2 toward = lw_unit(lw_sub(blocker->body->position, body->position));
    const float may_close = lw_min(lw_dot(blocker->body->velocity, toward), 0) +
                            (blocker->gap - FOLLOWING_GAP * body->settings->radius) * GAP_GAIN;
    const float excess = lw_max(lw_dot(velocity, toward) - may_close, 0);
    if (excess == 0) {
        return velocity;
    }
    /* Choose the side from the flow at the blocker; the flow here changes from cell to cell. */
    const LwVec2 onward = lw_flow_way(agent->flow, blocker->body->position).direction;
    const LwVec2 aside = lw_scale(lw_perp(toward), lw_cross(toward, onward) < 0 ? -1 : 1);
    const float sidling = lw_max(lw_dot(velocity, aside), 0) + SIDESTEP * excess;
    return lw_limit(lw_add_scaled(lw_scale(toward, may_close), aside, sidling),
                    lw_body_top_speed(body));
}

/* The velocity of a hunter with no path: along `way`, unless smaller hunters are passing. Then it
 * backs out of any corridor and keeps off the walls, so as not to block their door. */
static LwVec2 standing_aside(const LwAgent *agent, LwVec2 way)
{
    const float patience = 2; /* s */
    const LwProbe probe = lw_body_probe(agent->body);
    float lane = 0;
    for (int i = 0; i < agent->neighbour_count; i++) {
        const LwBody *other = agent->neighbours[i].body;
        const bool is_hunting =
            !agent->intents || !lw_is_zero(agent->intents[agent->neighbours[i].index].way);
        if (other != agent->target.body && is_hunting && other->settings->radius < probe.radius) {
            lane = lw_max(lane, LANE * other->settings->radius);
        }
    }
    const float top = lw_body_top_speed(agent->body);
    if (agent->mind) {
        agent->mind->yielding = lane > 0 ? patience : lw_max(agent->mind->yielding - agent->dt, 0);
    }
    if (lane == 0 && !(agent->mind && agent->mind->yielding > 0)) {
        return lw_scale(way, top);
    }
    const float lack = lane > 0 ? lane - lw_arena_clearance(agent->arena, probe, lane) : 0;
    LwVec2 open = {0, 0};
    for (int side = 0; side < LW_SIDES && lack > 0; side++) {
        const LwVec2 spoke = lw_direction(2 * LW_PI * (float)side / LW_SIDES);
        const float free = lw_arena_sweep(agent->arena, probe, lw_scale(spoke, lane)).distance;
        open = lw_add_scaled(open, spoke, lw_min(free, lane) - lane);
    }
    const LwVec2 retreat =
        lack > lane / 2 ? lw_scale(lw_flow_retreat(agent->flow, probe.centre), top) : lw_vec2(0, 0);
    if (agent->mind) { /* a target x of -INFINITY gives right of way while backing out */
        agent->mind->intent = (LwIntent){.way = lw_unit(retreat), .target = {-INFINITY, 0}};
    }
    return lw_limit(lw_is_zero(retreat) ? lw_scale(open, GAP_GAIN) : retreat, top);
}

static int jam_of(const LwAgent *agent)
{
    int jam = 0;
    for (int i = 0; agent->intents && i < agent->neighbour_count; i++) {
        const LwNeighbour *other = &agent->neighbours[i];
        const int theirs =
            has_another_target(agent, other) ? JAM_DEPTH : agent->intents[other->index].jam - 1;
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

/* The last resort against a deadlock, such as a vehicle askew in a door or three hordes at one
 * crossing: a hunter that is getting nowhere backs away at random for a moment, and tries again.
 * Waiting in a queue, or in the throng round the target, is not a deadlock. */
static LwVec2 out_of_jam(const LwAgent *agent, LwVec2 velocity, bool narrows)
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

static LwVec2 velocity_along(const LwAgent *agent, LwWay way)
{
    if (!way.found) {
        return standing_aside(agent, way.direction);
    }
    if (agent->mind) {
        agent->mind->intent = (LwIntent){.way = way.direction, .target = agent->target.position};
    }
    LwVec2 velocity = lw_scale(way.direction, lw_body_top_speed(agent->body));
    const bool is_slow = lw_length(agent->body->velocity) < 0.25f * lw_body_top_speed(agent->body);
    const bool narrows = (agent->neighbour_count > 0 || is_slow) &&
                         lw_flow_narrows(agent->flow, agent->body->position);
    if (agent->neighbour_count > 0 && narrows) {
        velocity = round_blocker(agent, in_queue(agent, way.direction));
    }
    velocity = agent->mind && agent->intents ? past_oncoming(agent, velocity) : velocity;
    return agent->mind && !way.direct && !lw_old_rule(agent->arena, LW_OLD_NO_JAM_ESCAPE)
               ? out_of_jam(agent, velocity, narrows)
               : velocity;
}

LwVec2 lw_hunt(LwAgent *agent, LwVec2 steering)
{
    if (!agent->target.present || !agent->flow) {
        return lw_seek(agent, steering);
    }
    const LwWay way = lw_flow_way(agent->flow, agent->body->position);
    if (lw_hunter_rests(agent, way)) {
        agent->mind->intent = (LwIntent){way.direction, agent->target.position, .resting = true};
        return lw_want(agent, steering, lw_lean_into_current(agent, lw_vec2(0, 0)), 1);
    }
    if (way.direct && !agent->target.body) {
        lw_note_goal(agent, agent->target.position);
        return lw_want(agent, steering, lw_arrival_velocity(agent, agent->target.position), 1);
    }
    const LwVec2 velocity = velocity_along(agent, way);
    const bool in_current = !lw_is_zero(agent->force);
    return lw_want(agent, steering, in_current ? lw_lean_into_current(agent, velocity) : velocity,
                   1);
}
