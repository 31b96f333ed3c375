#include "leeway/shapes.h"
#include "movement/steering/shared.h"

typedef struct Search {
    const LwAgent *agent;
    float best_cost;
    LwVec2 best_spot;
} Search;

static void consider_spot(Search *search, LwProbe spot, float handicap)
{
    const LwAgent *agent = search->agent;
    const float cost = lw_distance(spot.centre, agent->body->position) + handicap;
    if (cost < search->best_cost && lw_arena_clearance(agent->arena, spot, 1) > -0.1f) {
        search->best_cost = cost;
        search->best_spot = spot.centre;
    }
}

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
    consider_spot(search, spot, rock->radius < spot.radius ? agent->settings->hide_range : 0);
}

static void consider_edge(void *context, const LwEdge *edge)
{
    Search *search = context;
    const LwAgent *agent = search->agent;
    const LwVec2 threat = agent->target.position;
    LwProbe spot = lw_body_probe(agent->body);

    /* The nearest place along its far side that is well in from both ends. */
    const float room = edge->radius + spot.radius + agent->settings->avoid_margin;
    const float inset = lw_min(2 * room / lw_max(lw_distance(edge->from, edge->to), 1), 0.5f);
    const float share =
        lw_clamp(lw_segment_share(edge->from, edge->to, spot.centre), inset, 1 - inset);
    const LwVec2 cover = lw_lerp(edge->from, edge->to, share);
    const LwVec2 side = lw_perp(lw_unit_or(lw_sub(edge->to, edge->from), lw_vec2(1, 0)));
    spot.centre =
        lw_add_scaled(cover, side, lw_dot(side, lw_sub(threat, cover)) > 0 ? -room : room);
    consider_spot(search, spot, 0);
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
    const LwVec2 reach = {range.radius, range.radius};
    lw_arena_visit_edges(agent->arena, lw_sub(range.centre, reach), lw_add(range.centre, reach),
                         range.mask, consider_edge, &search);
    if (isinf(search.best_cost)) {
        return lw_evade(agent, steering);
    }
    /* The spot is on the far side of a rock, so the way there needs avoidance of its own. */
    LwVec2 own_part = lw_want_slot(agent, lw_vec2(0, 0), search.best_spot, lw_vec2(0, 0));
    return lw_add(steering, lw_avoid(agent, own_part));
}
