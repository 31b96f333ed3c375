/* A query in four stages: step into the open, choose a target that can be reached, find the
 * shortest way to it, and draw that way as points. That is among circles; shape_search.c has the
 * search among shapes. */
#include "movement/path/planner.h"

#include "movement/old_rules/old_rules.h"

enum {
    OUTLINE_BUDGET = 4000000, /* units of work; see LwFreeSpace */
    SEARCH_BUDGET = 16000000
};

LwPlanner *lw_planner_create(void)
{
    return calloc(1, sizeof(LwPlanner));
}

void lw_planner_destroy(LwPlanner *planner)
{
    if (planner) {
        free(planner->queue.items);
        free(planner->points.items);
        free(planner->landings.items);
        free(planner->window.items);
        free(planner->stops.items);
        lw_pivots_free(&planner->pivots);
        free(planner);
    }
}

static bool is_valid(const LwArena *arena, LwProbe start, LwVec2 goal)
{
    LwWalls walls = lw_arena_walls(arena);
    if (walls.present && !(lw_in_range(walls.min) && lw_in_range(walls.max))) {
        return false;
    }
    return lw_in_range(start.centre) && lw_in_range(goal) && start.radius >= 0 &&
           start.radius <= LW_FURTHEST;
}

/* Both searches follow their links back from the goal, and so list the points backward. */
static void reverse(LwList *list)
{
    LwVec2 *points = list->items;
    for (int low = 0, high = list->count - 1; low < high; low++, high--) {
        const LwVec2 kept = points[low];
        points[low] = points[high];
        points[high] = kept;
    }
}

static LwStatus find_among_rocks(LwPlanner *planner, const LwArena *arena, LwProbe start,
                                 LwVec2 goal, LwRoute *route)
{
    LwFreeSpace space = {arena, start.radius, start.mask, .work_left = OUTLINE_BUDGET};
    const LwPoint origin = lw_point(start.centre);
    LwPoint open = origin;
    LwPoint target = origin;
    const bool reachable = lw_path_open_start(&space, &open) &&
                           lw_path_nearest_reachable(&space, open, lw_point(goal), &target);
    bool target_is_best = reachable || !lw_space_spent(&space);

    space.work_left = SEARCH_BUDGET;
    int last = 0;
    bool found = lw_path_search(planner, &space, open, target, &last);
    if (space.out_of_memory) {
        return LW_ERROR_MEMORY;
    }
    const LwLanding *landings = planner->landings.items;
    const LwLanding *landing = &landings[last];
    const LwPoint landed = lw_disc_point(&landing->disc, landing->normal);
    LwPoint end = target;
    if (!found) {
        end = lw_space_cast_line(&space, landed, target, LW_NOTHING, LW_NOTHING).point;
    }

    lw_path_polyline(planner, &space, origin, last, end);
    if (space.out_of_memory) {
        return LW_ERROR_MEMORY;
    }
    double length =
        lw_point_distance(origin, open) + landing->travelled + lw_point_distance(landed, end);
    *route = (LwRoute){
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

/* Tries the faster rock-only search. True if no shape or tile is near the route that it finds. */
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
    const LwVec2 *points = planner->points.items;
    for (int i = 0; i < planner->points.count; i++) {
        bounds = lw_bounds_joined(bounds, (LwBounds){points[i], points[i]});
    }
    return !has_edge_near(arena, start, bounds);
}

static LwStatus find(LwPlanner *planner, const LwArena *arena, LwProbe start, LwVec2 goal,
                     LwRoute *route)
{
    if (!lw_arena_has_edges(arena)) {
        const LwStatus status = find_among_rocks(planner, arena, start, goal, route);
        if (status != LW_OK || !route->out_of_budget ||
            lw_old_rule(arena, LW_OLD_NO_SECOND_SEARCH)) {
            return status;
        }
    } else if (rocks_are_enough(planner, arena, start, goal, route)) {
        return LW_OK;
    }
    return lw_shape_search_find(planner, arena, start, goal, route);
}

LwStatus lw_planner_find(LwPlanner *planner, const LwArena *arena, LwProbe start, LwVec2 goal,
                         LwRoute *route)
{
    LwRoute found;
    const LwStatus status =
        is_valid(arena, start, goal) ? find(planner, arena, start, goal, &found) : LW_ERROR_RANGE;
    if (status == LW_OK) {
        reverse(&planner->points);
        found.path = (LwPath){planner->points.items, planner->points.count, false};
        *route = found;
    }
    return status;
}
