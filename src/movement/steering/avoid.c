/* Lists the nearest rocks and bodies ahead. Then finds the course nearest to the intended one that
 * clears them all, by swinging from one tangent to the next, to the left and to the right. */
#include "movement/arena/sweep.h"
#include "movement/arena/walls.h"
#include "movement/steering/shared.h"

enum {
    MOST_HAZARDS = 24,
    MOST_SWINGS = 8
};
static const float RIGHT_BIAS = 0.03f; /* breaks the tie between mirror images */
static const float BLOCKED_COST = 4;   /* more than any detour */
static const float GRAZE = 0.998f;     /* of a hazard's radius; a tangent course counts as clear */

/* A rock or a body ahead, grown into a circle to steer clear of. */
typedef struct Hazard {
    LwVec2 offset;   /* of the body from its centre */
    LwVec2 velocity; /* px/s, relative to the current that carries the body */
    float radius;    /* both radii and the margin */
    float gap;
    bool fixed; /* a rock */
} Hazard;

typedef struct Hazards {
    const LwAgent *agent;
    LwVec2 intended; /* px/s */
    float speed;     /* px/s: length of `intended` */
    float furthest;  /* s: the full look-ahead time */
    float horizon;   /* s: `furthest`, or the time to the goal if that is less */
    Hazard hazards[MOST_HAZARDS];
    int count;
} Hazards;

/* px between the centres when the body touches it. */
static inline float touching_distance(const Hazard *hazard)
{
    return lw_length(hazard->offset) - hazard->gap;
}

/* s ahead to look: long enough to turn the body's own momentum aside. */
static float horizon_of(const LwAgent *agent, float speed)
{
    const float longest_braking = 4; /* s */
    float braking = speed / lw_max(lw_planned_agility(agent), 1e-3f);
    return lw_max(agent->settings->avoid_time + lw_min(braking, longest_braking), agent->dt);
}

float lw_agent_neighbour_range(const LwAgent *agent)
{
    const LwSteeringSettings *settings = agent->settings;
    float top = lw_body_top_speed(agent->body);
    float oncoming = 2 * top * horizon_of(agent, top);
    return lw_max(oncoming, lw_max(settings->neighbour_range, settings->separation));
}

/* Whether the two roam together, as in a flock. A companion is not a hazard to steer round. */
static bool is_companion(const LwAgent *agent, const LwBody *other)
{
    const float alike = 0.7f; /* of its speed, that the two velocities may differ by */
    LwVec2 velocity = agent->body->velocity;
    return !agent->stopping && other != agent->target.body &&
           lw_distance(other->velocity, velocity) < alike * lw_length(velocity);
}

/* Keeps the nearest hazards. */
static void add_hazard(Hazards *seen, LwVec2 centre, LwVec2 velocity, float radius, bool fixed)
{
    const LwAgent *agent = seen->agent;
    float touching = radius + agent->body->settings->radius;
    float margin = agent->settings->avoid_margin;
    if (agent->stopping) { /* a goal may lie within the margin */
        margin = lw_clamp(lw_distance(agent->decision.goal, centre) - touching, 0, margin);
    }
    LwVec2 offset = lw_sub(agent->body->position, centre);
    Hazard hazard = {offset, velocity, touching + margin, lw_length(offset) - touching, fixed};

    int place = seen->count;
    if (place == MOST_HAZARDS) {
        place = 0;
        for (int i = 1; i < MOST_HAZARDS; i++) {
            place = seen->hazards[i].gap > seen->hazards[place].gap ? i : place;
        }
        if (seen->hazards[place].gap <= hazard.gap) {
            return;
        }
    } else {
        seen->count++;
    }
    seen->hazards[place] = hazard;
}

static void add_rock(void *context, int index, const LwObstacle *rock)
{
    (void)index;
    Hazards *seen = context;
    if (!rock->trigger) {
        add_hazard(seen, rock->centre, lw_scale(seen->agent->force, -1), rock->radius, true);
    }
}

/* Narrows the margins of two rocks that would otherwise close a gap that the body fits. */
static void open_gaps(Hazards *seen)
{
    const float tightest = 1; /* px to spare */
    float touching[MOST_HAZARDS];
    for (int i = 0; i < seen->count; i++) {
        Hazard *rock = &seen->hazards[i];
        touching[i] = touching_distance(rock);
        for (int j = 0; j < i; j++) {
            Hazard *other = &seen->hazards[j];
            float spare = lw_distance(rock->offset, other->offset) - touching[i] - touching[j];
            if (spare >= tightest) {
                rock->radius = lw_min(rock->radius, touching[i] + spare / 3);
                other->radius = lw_min(other->radius, touching[j] + spare / 3);
            }
        }
    }
}

static void find_hazards(Hazards *seen, const LwAgent *agent, LwVec2 intended)
{
    seen->agent = agent;
    seen->intended = intended;
    seen->speed = lw_length(intended);
    seen->furthest = horizon_of(agent, lw_max(seen->speed, lw_length(agent->body->velocity)));
    seen->horizon = seen->furthest;
    seen->count = 0;
    if (agent->stopping) {
        float to_goal = lw_distance(agent->body->position, agent->decision.goal);
        seen->horizon = lw_min(seen->horizon, to_goal / lw_max(seen->speed, 1e-3f));
    }

    LwProbe view = lw_body_probe(agent->body);
    view.radius += seen->speed * seen->horizon + agent->settings->avoid_margin;
    lw_arena_visit(agent->arena, view, add_rock, seen);
    open_gaps(seen);
    for (int i = 0; i < agent->neighbour_count; i++) {
        const LwBody *other = agent->neighbours[i].body;
        if (other != agent->target.body && !is_companion(agent, other) &&
            !lw_shares_slot(agent, &agent->neighbours[i]) &&
            !lw_holds_hunted_point(agent, &agent->neighbours[i])) {
            add_hazard(seen, other->position, other->velocity, other->settings->radius, false);
        }
    }
}

/* s until this course meets a hazard, or INFINITY. */
static float time_to_meet(const Hazard *hazard, LwVec2 velocity)
{
    LwVec2 relative = lw_sub(velocity, hazard->velocity);
    float radius = GRAZE * lw_min(hazard->radius, lw_length(hazard->offset));
    float distance = lw_ray_to_circle(hazard->offset, lw_unit(relative), radius);
    return isinf(distance) ? INFINITY : distance / lw_length(relative);
}

/* The hazard that this course meets first within the horizon, or NULL. */
static const Hazard *first_in_the_way(const Hazards *seen, LwVec2 velocity)
{
    const Hazard *first = NULL;
    float soonest = seen->horizon;
    for (int i = 0; i < seen->count; i++) {
        const Hazard *hazard = &seen->hazards[i];
        float time = time_to_meet(hazard, velocity);
        if (time < soonest) {
            soonest = time;
            first = hazard;
        }
    }
    return first;
}

/* The velocity that just passes a hazard on one side (1 is to the right), at the intended speed. */
static LwVec2 passing_velocity(const Hazards *seen, const Hazard *hazard, float side)
{
    float distance = lw_max(lw_length(hazard->offset), 1e-3f);
    float sine = lw_min(hazard->radius / distance, 1);
    /* From inside the margin, lean outward to regain it. */
    float cosine = sqrtf(1 - sine * sine) - lw_max(1 - distance / hazard->radius, 0);
    LwVec2 toward = lw_scale(hazard->offset, -1 / distance);
    LwVec2 edge = lw_unit(lw_rotate(toward, lw_vec2(cosine, side * sine)));

    /* The velocity relative to the hazard must lie along `edge`. */
    float along = lw_dot(hazard->velocity, edge);
    float across = lw_cross(hazard->velocity, edge);
    float spare = sqrtf(lw_max(seen->speed * seen->speed - across * across, 0));
    return lw_add_scaled(hazard->velocity, edge, lw_max(spare - along, 0));
}

/* Slows the approach to each wall so that the body would stop at its margin. */
static LwVec2 brake_for_walls(const LwAgent *agent, LwVec2 velocity)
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
static bool walled_off(const Hazards *seen, const Hazard *hazard, float side)
{
    LwWalls walls = lw_arena_walls(seen->agent->arena);
    LwProbe centre = lw_body_probe(seen->agent->body);
    centre.centre = lw_sub(centre.centre, hazard->offset);
    float touching = touching_distance(hazard);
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

/* Finds a `course` past the hazards on one side, and returns its cost: for leaving the intended
 * velocity, for leaving the current one (which keeps the side steady), and for being blocked. */
static float swing(const Hazards *seen, float side, LwVec2 *course)
{
    const LwVec2 intended = seen->intended;
    *course = intended;
    bool walled = false;
    const Hazard *hazard = first_in_the_way(seen, intended);
    for (int i = 0; hazard && i < MOST_SWINGS; i++) {
        walled |= walled_off(seen, hazard, side);
        *course = passing_velocity(seen, hazard, side);
        const Hazard *next = first_in_the_way(seen, *course);
        hazard = next == hazard ? NULL : next;
    }
    const LwAgent *agent = seen->agent;
    float detour = lw_distance(*course, intended) + lw_distance(*course, agent->body->velocity);
    float against_wall = lw_distance(*course, brake_for_walls(agent, *course));
    float blocked = hazard || walled ? BLOCKED_COST : 0;
    return (detour + 2 * against_wall) / lw_max(seen->speed, 1) + blocked - side * RIGHT_BIAS;
}

static LwVec2 best_detour(const Hazards *seen, const Hazard *first)
{
    LwMind *mind = seen->agent->mind;
    const float wide_turn = 0.5f; /* its cosine */
    LwVec2 right;
    LwVec2 left;
    float right_cost = swing(seen, 1, &right);
    float left_cost = swing(seen, -1, &left);
    LwVec2 ahead = lw_unit(seen->intended);
    float straightest = lw_max(lw_dot(lw_unit(right), ahead), lw_dot(lw_unit(left), ahead));

    /* In a concave pocket the better side keeps flipping, so keep the earlier choice. */
    bool in_pocket =
        first->fixed && straightest < wide_turn && fabsf(left_cost - right_cost) < BLOCKED_COST / 2;
    if (!in_pocket || mind->passing_side == 0) {
        mind->passing_side = left_cost < right_cost ? -1 : 1;
    }
    return mind->passing_side < 0 ? left : right;
}

/* Overrides the course when momentum is carrying the body into a rock and it is nearly too late to
 * miss it: all steering then goes to the swerve. */
static LwVec2 swerve_from_rocks(const Hazards *seen, LwVec2 course)
{
    const LwAgent *agent = seen->agent;
    const LwVec2 velocity = agent->body->velocity;
    const LwVec2 over_ground = lw_add(velocity, agent->force);
    const LwVec2 heading = lw_unit(over_ground);
    const float speed = lw_length(over_ground);
    const float effort = lw_planned_agility(agent) / 2;
    float nearest = speed * speed / lw_max(2 * effort, 1e-3f); /* px: the stopping distance */
    if (agent->stopping && lw_dot(lw_unit(course), heading) > 0.99f) {
        nearest = lw_min(nearest, lw_distance(agent->body->position, agent->decision.goal));
    }
    for (int i = 0; i < seen->count; i++) {
        const Hazard *rock = &seen->hazards[i];
        float radius = lw_mix(touching_distance(rock), rock->radius, 0.25f);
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
static float urgency(const Hazards *seen, const Hazard *hazard)
{
    if (!hazard->fixed && seen->agent->stopping) {
        return 1; /* bodies whose ways cross need all the warning that they can get */
    }
    float nearness = 1 - time_to_meet(hazard, seen->intended) / seen->furthest;
    return lw_clamp(2 * nearness, 0, 1);
}

/* Limits the closing speed on the most urgent companion, by half: the other body does the rest. */
static LwVec2 ease_off_companions(const LwAgent *agent, LwVec2 velocity)
{
    LwVec2 change = {0, 0};
    for (int i = 0; i < agent->neighbour_count; i++) {
        const LwNeighbour *other = &agent->neighbours[i];
        if (is_companion(agent, other->body)) {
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
    Hazards seen;
    find_hazards(&seen, agent, intended);

    agent->decision.has_probe = true;
    agent->decision.probe_end = lw_add_scaled(body->position, intended, seen.horizon);
    const Hazard *first = first_in_the_way(&seen, intended);
    agent->decision.probe_blocked = first != NULL;
    if (!first) {
        agent->mind->passing_side = 0;
        return swerve_from_rocks(&seen, intended);
    }
    LwVec2 detour = best_detour(&seen, first);
    return swerve_from_rocks(&seen, lw_lerp(intended, detour, urgency(&seen, first)));
}

LwVec2 lw_avoid(LwAgent *agent, LwVec2 steering)
{
    const float slowest = 1; /* px/s below which there is no course to bend */
    LwVec2 intended = lw_add(agent->body->velocity, steering);
    if (lw_length(intended) < slowest) {
        return steering;
    }
    LwVec2 course =
        brake_for_walls(agent, clear_course(agent, ease_off_companions(agent, intended)));
    course = lw_avoid_edges(agent, course);
    if (agent->stations && agent->mind->station.present) { /* a detour must not jump the queue */
        const LwVec2 closing = lw_sub(lw_add(course, agent->force), agent->mind->station.drift);
        course = lw_add(course, lw_sub(lw_queue_for_slot(agent, closing), closing));
    }
    return lw_add(steering, lw_sub(course, intended));
}
