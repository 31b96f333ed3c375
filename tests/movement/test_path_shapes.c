/* Routes among shapes, against a slow method: Dijkstra over polygons drawn round every end. */
#include "support/maze.h"

enum {
    SIDES = 32,
    MOST_NODES = 2 * SIDES * MOST_BARS
};

static LwVec2 nodes[MOST_NODES];

static int add_polygon(const Maze *maze, int count, LwVec2 centre, float radius, float body)
{
    const float reach = (radius + body + 0.01f) / cosf(LW_PI / SIDES);
    for (int i = 0; i < SIDES; i++) {
        const LwVec2 node =
            lw_add_scaled(centre, lw_direction(2 * LW_PI * ((float)i + 0.5f) / SIDES), reach);
        if (maze_is_clear(maze, node, node, body)) {
            nodes[count++] = node;
        }
    }
    return count;
}

/* The length of a way that exists, and is at most a little longer than the shortest. */
static double slow_length(const Maze *maze, LwVec2 start, LwVec2 goal, float radius)
{
    static double best[MOST_NODES];
    static bool done[MOST_NODES];
    nodes[0] = start;
    nodes[1] = goal;
    int count = 2;
    for (int i = 0; i < maze->bar_count; i++) {
        const Bar *bar = &maze->bars[i];
        count = add_polygon(maze, count, bar->from, bar->radius, radius);
        if (i + 1 == maze->bar_count || lw_distance(bar->to, bar[1].from) > 0) {
            count = add_polygon(maze, count, bar->to, bar->radius, radius);
        }
    }
    for (int i = 0; i < count; i++) {
        best[i] = i == 0 ? 0 : INFINITY;
        done[i] = false;
    }
    for (int at = 0; at != 1 && isfinite(best[at]);) {
        done[at] = true;
        int next = 1;
        for (int i = 1; i < count; i++) {
            const double length = best[at] + lw_distance(nodes[at], nodes[i]);
            if (!done[i] && length < best[i] && maze_is_clear(maze, nodes[at], nodes[i], radius)) {
                best[i] = length;
            }
            next = !done[i] && best[i] < best[next] ? i : next;
        }
        at = next;
    }
    return best[1];
}

static void each_route_is_clear_and_no_way_is_shorter(void **state)
{
    (void)state;
    static Maze maze;
    LwPlanner *planner = lw_planner_create();
    int compared = 0;
    double least = 1;
    for (int trial = 0; trial < 120; trial++) {
        maze_make(&maze, trial);
        const float radius =
            maze.tiles.size * lw_random_between(&maze.random, 0.1f, trial % 4 ? 0.48f : 0.8f);
        const LwVec2 start = maze_open_point(&maze, radius);
        const LwVec2 goal = maze_open_point(&maze, radius);
        LwRoute route;
        assert_int_equal(
            lw_planner_find(planner, maze.arena, (LwProbe){start, radius, 1}, goal, &route), LW_OK);
        const LwVec2 *points = route.path.points;
        double drawn = 0;
        for (int i = 1; i < route.path.count; i++) {
            require(maze_is_clear(&maze, points[i - 1], points[i], radius - 0.2),
                    "trial %d: piece %d is not clear", trial, i);
            drawn += lw_distance(points[i - 1], points[i]);
        }
        assert_near(drawn, route.length, 0.1 + 0.005 * drawn);
        assert_vec2_near(points[0], start.x, start.y, 0);
        const double slow = slow_length(&maze, start, goal, radius);
        if (isfinite(slow)) {
            require(route.reached && route.length <= slow + 0.05,
                    "trial %d: %g px, and the slow way is %g", trial, route.length, slow);
            assert_vec2_near(points[route.path.count - 1], goal.x, goal.y, 0.02);
            least = fmin(least, route.length / slow);
            compared++;
        }
        lw_arena_destroy(maze.arena);
    }
    print_message("%d routes; the most that one saves is %.2f%%\n", compared, 100 * (1 - least));
    assert_true(compared > 80);
    lw_planner_destroy(planner);
}

static void a_goal_that_is_shut_in_or_solid_ends_beside_it(void **state)
{
    (void)state;
    static const uint8_t room[] = {1, 1, 1, 1, 0, 1, 1, 1, 1};
    LwArena *arena = lw_arena_create();
    LwPlanner *planner = lw_planner_create();
    lw_arena_set_tiles(arena, (LwTiles){{0, 0}, 20, 3, 3, room, 1});
    const LwVec2 goals[] = {{33, 30}, {57, 30}};
    for (int i = 0; i < COUNT(goals); i++) {
        LwRoute route;
        assert_int_equal(
            lw_planner_find(planner, arena, (LwProbe){{-50, 30}, 5, 1}, goals[i], &route), LW_OK);
        assert_false(route.reached || route.out_of_budget);
        assert_vec2_near(route.path.points[route.path.count - 1], 65, 30, 2);
    }
    lw_planner_destroy(planner);
    lw_arena_destroy(arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_route_is_clear_and_no_way_is_shorter),
        cmocka_unit_test(a_goal_that_is_shut_in_or_solid_ends_beside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
