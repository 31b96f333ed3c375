#include "movement/steering/toolkit.h"

typedef struct Search {
    const LwAgent *agent;
    float best_cost;
    LwVec2 best_spot;
} Search;

static void consider_rock(void *context, int index, const LwObstacle *rock)
{
    (void)index;
    Search *search = context;
    const LwAgent *agent = search->agent;
    if (rock->trigger) {
        return;
    }
    LwProbe spot = lw_body_probe(agent->body);
    LwVec2 shadow = lw_unit_or(lw_sub(rock->centre, agent->target.position), lw_vec2(1, 0));
    float offset = rock->radius + spot.radius + agent->settings->avoid_margin;
    spot.centre = lw_add_scaled(rock->centre, shadow, offset);

    /* A rock narrower than the body is a last resort. */
    float cost = lw_distance(spot.centre, agent->body->position);
    if (rock->radius < spot.radius) {
        cost += agent->settings->hide_range;
    }
    if (cost < search->best_cost && lw_arena_clearance(agent->arena, spot, 1) > -0.1f) {
        search->best_cost = cost;
        search->best_spot = spot.centre;
    }
}

LwVec2 lw_hide(LwAgent *agent, LwVec2 steering)
{
    if (!agent->target.present) {
        return steering;
    }
    Search search = {.agent = agent, .best_cost = INFINITY};
    LwProbe range = lw_body_probe(agent->body);
    range.radius += agent->settings->hide_range;
    lw_arena_visit(agent->arena, range, consider_rock, &search);
    if (isinf(search.best_cost)) {
        return lw_evade(agent, steering);
    }
    /* The spot is on the far side of a rock, so the way there needs avoidance of its own. */
    LwVec2 own_part = lw_want_station(agent, lw_vec2(0, 0), search.best_spot, lw_vec2(0, 0));
    return lw_add(steering, lw_avoid(agent, own_part));
}
