/* A query in four stages: step into the open, choose a target that can be reached, find the
 * shortest way to it, and draw that way as points. That is among circles; shape_search.c has the
 * search among shapes. */
#include "leeway/path.h"

#include "movement/arena/edges.h"
#include "movement/old_rules/old_rules.h"
#include "movement/path/outline.h"
#include "movement/path/polyline.h"
#include "movement/path/shape_search.h"
#include "movement/path/start.h"

enum {
    OUTLINE_BUDGET = 4000000, /* units of work; see LwFreeSpace */
    SEARCH_BUDGET = 16000000
};
static const float FURTHEST = 1e9f; /* px */

struct LwPlanner {
    LwSearchMemory search;
    LwList points;
    LwShapeSearchMemory shapes;
};

LwPlanner *lw_planner_create(void)
{
    return calloc(1, sizeof(LwPlanner));
}

void lw_planner_destroy(LwPlanner *planner)
{
    if (planner) {
        free(planner->search.landings.items);
        free(planner->search.window.items);
        free(planner->search.queue.items);
        free(planner->points.items);
        lw_shape_search_free(&planner->shapes);
        free(planner);
    }
}

static bool in_range(LwVec2 point)
{
    return fabsf(point.x) <= FURTHEST && fabsf(point.y) <= FURTHEST;
}

static bool is_valid(const LwArena *arena, LwProbe start, LwVec2 goal)
{
    LwWalls walls = lw_arena_walls(arena);
    if (walls.present && !(in_range(walls.min) && in_range(walls.max))) {
        return false;
    }
    return in_range(start.centre) && in_range(goal) && start.radius >= 0 &&
           start.radius <= FURTHEST;
}

static LwStatus find_among_rocks(LwPlanner *planner, const LwArena *arena, LwProbe start,
                                 LwVec2 goal, LwRoute *route)
{

    LwFreeSpace space = {arena, start.radius, start.mask, .work_left = OUTLINE_BUDGET};
    const LwPoint origin = lw_point(start.centre);
    LwPoint open = origin;
    LwPoint target = origin;
    bool reachable = false;
    if (lw_path_open_start(&space, &open)) {
        reachable = lw_path_nearest_reachable(&space, open, lw_point(goal), &target);
    } else {
        open = origin;
    }
    bool target_is_best = reachable || !lw_space_spent(&space);

    space.work_left = SEARCH_BUDGET;
    int last = 0;
    bool found = lw_path_search(&planner->search, &space, open, target, &last);
    if (space.out_of_memory) {
        return LW_ERROR_MEMORY;
    }
    const LwLanding *landings = planner->search.landings.items;
    const LwLanding *landing = &landings[last];
    const LwPoint landed = lw_disc_point(&landing->disc, landing->normal);
    LwPoint end = target;
    if (!found) {
        end = lw_space_line_stop(&space, landed, target, LW_NOTHING, LW_NOTHING).point;
    }

    lw_path_polyline(&planner->points, &space, origin, landings, last, end);
    if (space.out_of_memory) {
        return LW_ERROR_MEMORY;
    }
    double length =
        lw_point_distance(origin, open) + landing->travelled + lw_point_distance(landed, end);
    *route = (LwRoute){
        .path = {planner->points.items, planner->points.count, false},
        .length = (float)length,
        .reached = reachable && found,
        .out_of_budget = !(target_is_best && found),
    };
    return LW_OK;
}

static void note_edge(void *context, const LwEdge *edge)
{
    (void)edge;
    *(bool *)context = true;
}

static bool has_edge_near(const LwArena *arena, LwProbe body, LwBounds bounds)
{
    bool found = lw_edges_enclose(arena, body.centre, body.mask);
    bounds = lw_bounds_of(bounds.min, bounds.max, body.radius + 1);
    lw_arena_visit_edges(arena, bounds.min, bounds.max, body.mask, note_edge, &found);
    return found;
}

/* The search among rocks alone is the quicker. Shapes that its route keeps away from change
 * nothing. */
static bool rocks_are_enough(LwPlanner *planner, const LwArena *arena, LwProbe start, LwVec2 goal,
                             LwRoute *route)
{
    const int few = 8;
    LwBounds bounds = lw_bounds_of(start.centre, goal, 0);
    if (lw_arena_count(arena) <= few || lw_old_rule(arena, LW_OLD_NO_ROCK_SHORTCUT) ||
        has_edge_near(arena, start, bounds) ||
        find_among_rocks(planner, arena, start, goal, route) != LW_OK || route->out_of_budget) {
        return false;
    }
    for (int i = 0; i < route->path.count; i++) {
        bounds = lw_bounds_joined(bounds, (LwBounds){route->path.points[i], route->path.points[i]});
    }
    return !has_edge_near(arena, start, bounds);
}

LwStatus lw_planner_find(LwPlanner *planner, const LwArena *arena, LwProbe start, LwVec2 goal,
                         LwRoute *route)
{
    if (!is_valid(arena, start, goal)) {
        return LW_ERROR_RANGE;
    }
    LwRoute simple;
    const bool only_rocks = !lw_arena_has_edges(arena);
    if (only_rocks && find_among_rocks(planner, arena, start, goal, &simple) != LW_OK) {
        return LW_ERROR_MEMORY;
    }
    if (only_rocks ? !simple.out_of_budget || lw_old_rule(arena, LW_OLD_NO_SECOND_SEARCH)
                   : rocks_are_enough(planner, arena, start, goal, &simple)) {
        *route = simple;
        return LW_OK;
    }
    return lw_shape_search_find(&planner->shapes, arena, start, goal, route);
}
