#include "movement/steering/hazards.h"

#include "movement/arena/sweep.h"

static const float GRAZE = 0.998f; /* of a hazard's radius; a tangent course counts as clear */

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

bool lw_is_companion(const LwAgent *agent, const LwBody *other)
{
    const float alike = 0.7f; /* of its speed, that the two velocities may differ by */
    LwVec2 velocity = agent->body->velocity;
    return !agent->stopping && other != agent->target.body &&
           lw_distance(other->velocity, velocity) < alike * lw_length(velocity);
}

/* Keeps the nearest hazards. */
static void add_hazard(LwHazards *seen, LwVec2 centre, LwVec2 velocity, float radius, bool fixed)
{
    const LwAgent *agent = seen->agent;
    float touching = radius + agent->body->settings->radius;
    float margin = agent->settings->avoid_margin;
    if (agent->stopping) { /* a goal may lie within the margin */
        margin = lw_clamp(lw_distance(agent->decision.goal, centre) - touching, 0, margin);
    }
    LwVec2 offset = lw_sub(agent->body->position, centre);
    LwHazard hazard = {offset, velocity, touching + margin, lw_length(offset) - touching, fixed};

    int place = seen->count;
    if (place == LW_MOST_HAZARDS) {
        place = 0;
        for (int i = 1; i < LW_MOST_HAZARDS; i++) {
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
    LwHazards *seen = context;
    if (!rock->trigger) {
        add_hazard(seen, rock->centre, lw_scale(seen->agent->force, -1), rock->radius, true);
    }
}

/* Narrows the margins of two rocks that would otherwise close a gap that the body fits. */
static void open_gaps(LwHazards *seen)
{
    const float tightest = 1; /* px to spare */
    float touching[LW_MOST_HAZARDS];
    for (int i = 0; i < seen->count; i++) {
        LwHazard *rock = &seen->hazards[i];
        touching[i] = lw_touching_distance(rock);
        for (int j = 0; j < i; j++) {
            LwHazard *other = &seen->hazards[j];
            float spare = lw_distance(rock->offset, other->offset) - touching[i] - touching[j];
            if (spare >= tightest) {
                rock->radius = lw_min(rock->radius, touching[i] + spare / 3);
                other->radius = lw_min(other->radius, touching[j] + spare / 3);
            }
        }
    }
}

void lw_find_hazards(LwHazards *seen, const LwAgent *agent, LwVec2 intended)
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
        if (other != agent->target.body && !lw_is_companion(agent, other) &&
            !lw_shares_slot(agent, &agent->neighbours[i])) {
            add_hazard(seen, other->position, other->velocity, other->settings->radius, false);
        }
    }
}

float lw_time_to_meet(const LwHazard *hazard, LwVec2 velocity)
{
    LwVec2 relative = lw_sub(velocity, hazard->velocity);
    float radius = GRAZE * lw_min(hazard->radius, lw_length(hazard->offset));
    float distance = lw_ray_to_circle(hazard->offset, lw_unit(relative), radius);
    return isinf(distance) ? INFINITY : distance / lw_length(relative);
}

const LwHazard *lw_first_in_the_way(const LwHazards *seen, LwVec2 velocity)
{
    const LwHazard *first = NULL;
    float soonest = seen->horizon;
    for (int i = 0; i < seen->count; i++) {
        const LwHazard *hazard = &seen->hazards[i];
        float time = lw_time_to_meet(hazard, velocity);
        if (time < soonest) {
            soonest = time;
            first = hazard;
        }
    }
    return first;
}
