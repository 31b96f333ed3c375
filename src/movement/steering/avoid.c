/* Finds the course nearest to the intended one that clears everything ahead, by swinging from one
 * tangent to the next, to the left and to the right. */
#include "movement/arena/sweep.h"
#include "movement/arena/walls.h"
#include "movement/steering/hazards.h"

enum {
    MOST_SWINGS = 8
};
static const float RIGHT_BIAS = 0.03f; /* breaks the tie between mirror images */
static const float BLOCKED_COST = 4;   /* more than any detour */

/* The velocity that just passes a hazard on one side (1 is to the right), at the intended speed. */
static LwVec2 passing_velocity(const LwHazards *seen, const LwHazard *hazard, float side)
{
    float distance = lw_max(lw_length(hazard->offset), 1e-3f);
    float sine = lw_min(hazard->radius / distance, 1);
    /* From inside the margin, lean outward to regain it. */
    float cosine = sqrtf(1 - sine * sine) - lw_max(1 - distance / hazard->radius, 0);
    LwVec2 toward = lw_scale(hazard->offset, -1 / distance);
    LwVec2 edge = lw_unit(lw_rotate(toward, lw_vec2(cosine, side * sine)));

    /* Seen from the hazard the body must move along that edge. */
    float along = lw_dot(hazard->velocity, edge);
    float across = lw_cross(hazard->velocity, edge);
    float spare = sqrtf(lw_max(seen->speed * seen->speed - across * across, 0));
    return lw_add_scaled(hazard->velocity, edge, lw_max(spare - along, 0));
}

/* Slows the approach to each wall so that the body would stop at its margin. */
static LwVec2 spare_the_walls(const LwAgent *agent, LwVec2 velocity)
{
    LwWalls walls = lw_arena_walls(agent->arena);
    LwProbe probe = lw_body_probe(agent->body);
    LwProbe goal = {agent->decision.goal, probe.radius, probe.mask};
    for (int side = 0; walls.present && side < LW_WALL_SIDES; side++) {
        /* In a corridor the margin narrows, to leave room for two to pass. */
        float width = fabsf(lw_dot(lw_sub(walls.max, walls.min), lw_wall_normal(side)));
        float margin = lw_clamp((width - 4 * probe.radius) / 16, 0, agent->settings->avoid_margin);
        if (agent->stopping) {
            margin = lw_clamp(lw_wall_gap(walls, side, goal), 0, margin);
        }
        float room = lw_wall_gap(walls, side, probe) - margin;
        float allowed = lw_stopping_speed(agent, room) - lw_stopping_speed(agent, -room);
        if (!agent->stopping) {
            allowed = lw_min(allowed, room / lw_max(agent->settings->avoid_time, 0.1f));
        }
        float excess = -lw_dot(lw_add(velocity, agent->force), lw_wall_normal(side)) - allowed;
        velocity = lw_add_scaled(velocity, lw_wall_normal(side), lw_max(excess, 0));
    }
    return velocity;
}

/* Whether a wall leaves too little room to pass a hazard on one side. */
static bool walled_off(const LwHazards *seen, const LwHazard *hazard, float side)
{
    LwWalls walls = lw_arena_walls(seen->agent->arena);
    LwProbe centre = lw_body_probe(seen->agent->body);
    centre.centre = lw_sub(centre.centre, hazard->offset);
    float touching = lw_touching_distance(hazard);
    for (int wall = 0; walls.present && wall < LW_WALL_SIDES; wall++) {
        float before = lw_cross(hazard->offset, lw_wall_normal(wall));
        bool on_that_side = side * before > 0;
        bool on_the_way = before * lw_cross(seen->intended, lw_wall_normal(wall)) < 0;
        if (on_that_side && on_the_way && lw_wall_gap(walls, wall, centre) < touching) {
            return true;
        }
    }
    return false;
}

/* How poor a course is: for turning from the intention, from the present motion (which keeps a
 * choice of side steady), and for ending up blocked. */
static float swing(const LwHazards *seen, float side, LwVec2 *course)
{
    const LwVec2 intended = seen->intended;
    *course = intended;
    bool walled = false;
    const LwHazard *hazard = lw_first_in_the_way(seen, intended);
    for (int i = 0; hazard && i < MOST_SWINGS; i++) {
        walled |= walled_off(seen, hazard, side);
        *course = passing_velocity(seen, hazard, side);
        const LwHazard *next = lw_first_in_the_way(seen, *course);
        hazard = next == hazard ? NULL : next;
    }
    const LwAgent *agent = seen->agent;
    float detour = lw_distance(*course, intended) + lw_distance(*course, agent->body->velocity);
    float against_wall = lw_distance(*course, spare_the_walls(agent, *course));
    float blocked = hazard || walled ? BLOCKED_COST : 0;
    return (detour + 2 * against_wall) / lw_max(seen->speed, 1) + blocked - side * RIGHT_BIAS;
}

static LwVec2 best_detour(const LwHazards *seen, const LwHazard *first)
{
    LwMind *mind = seen->agent->mind;
    const float wide_turn = 0.5f; /* its cosine */
    LwVec2 right;
    LwVec2 left;
    float right_cost = swing(seen, 1, &right);
    float left_cost = swing(seen, -1, &left);
    LwVec2 ahead = lw_unit(seen->intended);
    float straightest = lw_max(lw_dot(lw_unit(right), ahead), lw_dot(lw_unit(left), ahead));

    /* In a pocket each side looks better from the other, so there it keeps to its choice. */
    bool in_pocket =
        first->fixed && straightest < wide_turn && fabsf(left_cost - right_cost) < BLOCKED_COST / 2;
    if (!in_pocket || mind->passing_side == 0) {
        mind->passing_side = left_cost < right_cost ? -1 : 1;
    }
    return mind->passing_side < 0 ? left : right;
}

/* A clear course is no use to a body whose momentum is taking it into a rock. When it is nearly
 * too late to miss one, all of the stick goes to that. */
static LwVec2 spare_the_rocks(const LwHazards *seen, LwVec2 course)
{
    const LwAgent *agent = seen->agent;
    const LwVec2 velocity = agent->body->velocity;
    const LwVec2 over_ground = lw_add(velocity, agent->force);
    const LwVec2 heading = lw_unit(over_ground);
    const float speed = lw_length(over_ground);
    const float effort = lw_planned_agility(agent) / 2;
    float nearest = speed * speed / lw_max(2 * effort, 1e-3f); /* it can stop for any further */
    if (agent->stopping && lw_dot(lw_unit(course), heading) > 0.99f) {
        nearest = lw_min(nearest, lw_distance(agent->body->position, agent->decision.goal));
    }
    for (int i = 0; i < seen->count; i++) {
        const LwHazard *rock = &seen->hazards[i];
        float radius = lw_mix(lw_touching_distance(rock), rock->radius, 0.25f);
        float distance = lw_ray_to_circle(rock->offset, heading, radius);
        if (!rock->fixed || distance >= nearest) {
            continue;
        }
        float time = distance / speed;
        float swerve = radius - fabsf(lw_cross(rock->offset, heading));
        if (swerve > effort * time * time / 2) {
            LwVec2 normal = lw_unit(lw_add_scaled(rock->offset, heading, distance));
            float hardest = lw_body_top_speed(agent->body) / 2;
            float closing = -lw_dot(over_ground, normal);
            course = lw_add_scaled(velocity, normal, lw_min(4 * closing, hardest));
            nearest = distance;
        }
    }
    return course;
}

/* The share of a detour to take. It grows as a hazard nears, because all or nothing at the edge
 * of sight makes the heading chatter. */
static float urgency(const LwHazards *seen, const LwHazard *hazard)
{
    if (!hazard->fixed && seen->agent->stopping) {
        return 1; /* bodies whose ways cross need all the warning that they can get */
    }
    float nearness = 1 - lw_time_to_meet(hazard, seen->intended) / seen->furthest;
    return lw_clamp(2 * nearness, 0, 1);
}

/* Eases off closing on each companion, by half of what is needed: the other does the rest. */
static LwVec2 spare_companions(const LwAgent *agent, LwVec2 velocity)
{
    LwVec2 change = {0, 0};
    for (int i = 0; i < agent->neighbour_count; i++) {
        const LwNeighbour *other = &agent->neighbours[i];
        if (lw_is_companion(agent, other->body)) {
            LwVec2 away = lw_unit(lw_sub(agent->body->position, other->body->position));
            float room = other->gap - agent->settings->avoid_margin;
            float allowed = room / lw_max(agent->settings->avoid_time / 2, 0.1f);
            float closing = lw_dot(lw_sub(other->body->velocity, velocity), away);
            LwVec2 needed = lw_scale(away, lw_max(closing - allowed, 0) / 2);
            change = lw_length_squared(needed) > lw_length_squared(change) ? needed : change;
        }
    }
    return lw_add(velocity, change);
}

static LwVec2 clear_course(LwAgent *agent, LwVec2 intended)
{
    const LwBody *body = agent->body;
    LwHazards seen;
    lw_find_hazards(&seen, agent, intended);

    agent->decision.has_probe = true;
    agent->decision.probe_end = lw_add_scaled(body->position, intended, seen.horizon);
    const LwHazard *first = lw_first_in_the_way(&seen, intended);
    agent->decision.probe_blocked = first != NULL;
    if (!first) {
        agent->mind->passing_side = 0;
        return spare_the_rocks(&seen, intended);
    }
    LwVec2 detour = best_detour(&seen, first);
    return spare_the_rocks(&seen, lw_lerp(intended, detour, urgency(&seen, first)));
}

LwVec2 lw_avoid(LwAgent *agent, LwVec2 steering)
{
    const float slowest = 1; /* px/s below which there is no course to bend */
    LwVec2 intended = lw_add(agent->body->velocity, steering);
    if (lw_length(intended) < slowest) {
        return steering;
    }
    LwVec2 course = spare_the_walls(agent, clear_course(agent, spare_companions(agent, intended)));
    course = lw_avoid_edges(agent, course);
    if (agent->stations && agent->mind->station.present) { /* a detour must not jump the queue */
        const LwVec2 closing = lw_sub(lw_add(course, agent->force), agent->mind->station.drift);
        course = lw_add(course, lw_sub(lw_queue_for_slot(agent, closing), closing));
    }
    return lw_add(steering, lw_sub(course, intended));
}
