/* Finds the course nearest to the intended one that clears everything ahead, by swinging from one
 * tangent to the next, to the left and to the right. */
#include "movement/steering/toolkit.h"
#include "movement/sweep.h"
#include "movement/walls.h"

enum {
    MOST_HAZARDS = 24,
    MOST_SWINGS = 8
};
static const float GRAZE = 0.998f;     /* of a hazard's radius; a tangent course counts as clear */
static const float RIGHT_BIAS = 0.03f; /* breaks the tie between mirror images */

typedef struct Hazard {
    LwVec2 offset; /* of the body from its centre */
    LwVec2 velocity;
    float radius; /* both radii and the margin */
    float gap;
} Hazard;

typedef struct Outlook {
    const LwAgent *agent;
    float speed;   /* px/s intended */
    float horizon; /* s */
    Hazard hazards[MOST_HAZARDS];
    int count;
} Outlook;

/* s ahead to look: long enough to turn the body's own momentum aside. */
static float horizon_of(const LwAgent *agent, float speed)
{
    const float longest_braking = 4; /* s */
    float braking = speed / lw_max(lw_planned_agility(agent), 1e-3f);
    return agent->settings->avoid_time + lw_min(braking, longest_braking);
}

float lw_agent_neighbour_range(const LwAgent *agent)
{
    const LwSteeringSettings *settings = agent->settings;
    float top = lw_body_top_speed(agent->body);
    float oncoming = 2 * top * horizon_of(agent, top);
    return lw_max(oncoming, lw_max(settings->neighbour_range, settings->separation));
}

/* Keeps the nearest hazards. */
static void add_hazard(Outlook *outlook, LwVec2 centre, LwVec2 velocity, float radius)
{
    const LwAgent *agent = outlook->agent;
    float touching = radius + agent->body->settings->radius;
    float margin = agent->settings->avoid_margin;
    if (agent->stopping) { /* a goal may lie within the margin */
        margin = lw_clamp(lw_distance(agent->decision.goal, centre) - touching, 0, margin);
    }
    LwVec2 offset = lw_sub(agent->body->position, centre);
    Hazard hazard = {offset, velocity, touching + margin, lw_length(offset) - touching};

    int place = outlook->count;
    if (place == MOST_HAZARDS) {
        place = 0;
        for (int i = 1; i < MOST_HAZARDS; i++) {
            place = outlook->hazards[i].gap > outlook->hazards[place].gap ? i : place;
        }
        if (outlook->hazards[place].gap <= hazard.gap) {
            return;
        }
    } else {
        outlook->count++;
    }
    outlook->hazards[place] = hazard;
}

static void add_rock(void *context, int index, const LwObstacle *rock)
{
    (void)index;
    if (!rock->trigger) {
        add_hazard(context, rock->centre, lw_vec2(0, 0), rock->radius);
    }
}

static void look_around(Outlook *outlook)
{
    const LwAgent *agent = outlook->agent;
    LwProbe view = lw_body_probe(agent->body);
    view.radius += outlook->speed * outlook->horizon + agent->settings->avoid_margin;
    lw_arena_visit(agent->arena, view, add_rock, outlook);
    for (int i = 0; i < agent->neighbour_count; i++) {
        const LwBody *other = agent->neighbours[i].body;
        if (other != agent->target.body) {
            add_hazard(outlook, other->position, other->velocity, other->settings->radius);
        }
    }
}

/* The hazard that this course meets first within the horizon, or NULL. */
static const Hazard *first_in_the_way(const Outlook *outlook, LwVec2 velocity)
{
    const Hazard *first = NULL;
    float soonest = outlook->horizon;
    for (int i = 0; i < outlook->count; i++) {
        const Hazard *hazard = &outlook->hazards[i];
        LwVec2 relative = lw_sub(velocity, hazard->velocity);
        float radius = GRAZE * lw_min(hazard->radius, lw_length(hazard->offset));
        float distance = lw_ray_to_circle(hazard->offset, lw_unit(relative), radius);
        if (distance < soonest * lw_length(relative)) {
            soonest = distance / lw_length(relative);
            first = hazard;
        }
    }
    return first;
}

/* The velocity that just passes a hazard on one side (1 is to the right), at the intended speed. */
static LwVec2 passing_velocity(const Outlook *outlook, const Hazard *hazard, float side)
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
    float spare = sqrtf(lw_max(outlook->speed * outlook->speed - across * across, 0));
    return lw_add_scaled(hazard->velocity, edge, lw_max(spare - along, 0));
}

/* Slows the approach to each wall so that the body would stop at its margin. */
static LwVec2 spare_the_walls(const LwAgent *agent, LwVec2 velocity)
{
    LwWalls walls = lw_arena_walls(agent->arena);
    LwProbe probe = lw_body_probe(agent->body);
    LwProbe goal = {agent->decision.goal, probe.radius, probe.mask};
    for (int side = 0; walls.present && side < LW_WALL_SIDES; side++) {
        float margin = agent->settings->avoid_margin;
        if (agent->stopping) {
            margin = lw_clamp(lw_wall_gap(walls, side, goal), 0, margin);
        }
        float room = lw_wall_gap(walls, side, probe) - margin;
        float allowed = lw_stopping_speed(agent, room) - lw_stopping_speed(agent, -room);
        if (!agent->stopping) {
            allowed = lw_min(allowed, room / lw_max(agent->settings->avoid_time, 0.1f));
        }
        float excess = -lw_dot(velocity, lw_wall_normal(side)) - allowed;
        velocity = lw_add_scaled(velocity, lw_wall_normal(side), lw_max(excess, 0));
    }
    return velocity;
}

/* How poor a course is: for turning from the intention, from the present motion (which keeps a
 * choice of side steady), and for ending up blocked. */
static float swing(const Outlook *outlook, LwVec2 intended, float side, LwVec2 *course)
{
    *course = intended;
    const Hazard *hazard = first_in_the_way(outlook, intended);
    for (int i = 0; hazard && i < MOST_SWINGS; i++) {
        *course = passing_velocity(outlook, hazard, side);
        const Hazard *next = first_in_the_way(outlook, *course);
        hazard = next == hazard ? NULL : next;
    }
    const LwAgent *agent = outlook->agent;
    float detour = lw_distance(*course, intended) + lw_distance(*course, agent->body->velocity);
    float against_wall = lw_distance(*course, spare_the_walls(agent, *course));
    float blocked = hazard ? 4 : 0;
    return (detour + 2 * against_wall) / outlook->speed + blocked - side * RIGHT_BIAS;
}

static LwVec2 clear_course(LwAgent *agent, LwVec2 intended)
{
    const LwBody *body = agent->body;
    Outlook outlook = {.agent = agent, .speed = lw_length(intended)};
    outlook.horizon = horizon_of(agent, lw_max(outlook.speed, lw_length(body->velocity)));
    if (agent->stopping) {
        float to_goal = lw_distance(body->position, agent->decision.goal);
        outlook.horizon = lw_min(outlook.horizon, to_goal / outlook.speed);
    }
    look_around(&outlook);

    agent->decision.has_probe = true;
    agent->decision.probe_end = lw_add_scaled(body->position, intended, outlook.horizon);
    agent->decision.probe_blocked = first_in_the_way(&outlook, intended) != NULL;
    if (!agent->decision.probe_blocked) {
        return intended;
    }
    LwVec2 right;
    LwVec2 left;
    float right_cost = swing(&outlook, intended, 1, &right);
    float left_cost = swing(&outlook, intended, -1, &left);
    return left_cost < right_cost ? left : right;
}

LwVec2 lw_avoid(LwAgent *agent, LwVec2 steering)
{
    const float slowest = 1; /* px/s below which there is no course to bend */
    LwVec2 intended = lw_add(agent->body->velocity, steering);
    if (lw_length(intended) < slowest) {
        return steering;
    }
    LwVec2 course = spare_the_walls(agent, clear_course(agent, intended));
    return lw_add(steering, lw_sub(course, intended));
}
