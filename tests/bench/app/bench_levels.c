/* Times the planner beside a plain A* over the tiles, between the same seeded pairs of open tiles.
 * Usage: bench_levels LEVEL.csv */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "app/catalogue/scene_files.h"
#include "movement/path/queue.h"
#include "sim/scene/level.h"
#include "support/samples.h"

enum {
    QUERIES = 101
};
static const float RADIUS = 6; /* px, on tiles of 16 */

static double milliseconds(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static LwVec2 middle_of(const LwTiles *tiles, int tile)
{
    const int row = tile / tiles->columns;
    return lw_scale(lw_vec2((float)(tile % tiles->columns) + 0.5f, (float)row + 0.5f), tiles->size);
}

static bool is_open(const LwTiles *tiles, int column, int row)
{
    return column >= 0 && row >= 0 && column < tiles->columns && row < tiles->rows &&
           !lw_tile_is_solid(tiles, column, row);
}

static double octile(const LwTiles *tiles, int from, int to)
{
    const int across = abs(from % tiles->columns - to % tiles->columns);
    const int down = abs(from / tiles->columns - to / tiles->columns);
    return max_int(across, down) + (sqrt(2) - 1) * min_int(across, down);
}

/* Eight ways, and no cutting of corners. Returns px, or INFINITY. */
static double grid_length(const LwTiles *tiles, int start, int goal, double *best, LwList *queue)
{
    for (int i = 0; i < tiles->columns * tiles->rows; i++) {
        best[i] = i == start ? 0 : INFINITY;
    }
    queue->count = 0;
    lw_queue_push(queue, (LwLead){.estimate = octile(tiles, start, goal), .from = start});
    while (queue->count > 0) {
        const LwLead lead = lw_queue_pop(queue);
        const int column = lead.from % tiles->columns;
        const int row = lead.from / tiles->columns;
        if (lead.from == goal) {
            break;
        }
        const bool stale = lead.estimate > best[lead.from] + octile(tiles, lead.from, goal) + 1e-6;
        for (int way = 0; !stale && way < 9; way++) {
            const int x = column + way % 3 - 1;
            const int y = row + way / 3 - 1;
            const int next = y * tiles->columns + x;
            const double length = best[lead.from] + (x != column && y != row ? sqrt(2) : 1);
            if (is_open(tiles, x, y) && is_open(tiles, x, row) && is_open(tiles, column, y) &&
                length < best[next] - 1e-6) {
                best[next] = length;
                lw_queue_push(
                    queue, (LwLead){.estimate = length + octile(tiles, next, goal), .from = next});
            }
        }
    }
    return best[goal] * tiles->size;
}

static int by_value(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void report(const char *name, double *values)
{
    qsort(values, QUERIES, sizeof *values, by_value);
    printf("%s: median %.3f, most %.3f\n", name, values[QUERIES / 2], values[QUERIES - 1]);
}

static int open_tile(const LwTiles *tiles, LwRandom *random)
{
    for (;;) {
        const int tile = lw_random_below(random, tiles->columns * tiles->rows);
        if (!tiles->solid[tile]) {
            return tile;
        }
    }
}

static void compare(const LwArena *arena)
{
    const LwTiles tiles = lw_arena_tiles(arena);
    LwPlanner *planner = lw_planner_create();
    LwRandom random = lw_random_seeded(1, 0);
    LwList queue = {0};
    double *best = allocate(tiles.columns * tiles.rows, sizeof *best);
    double exact_times[QUERIES];
    double grid_times[QUERIES];
    double shares[QUERIES];
    int missed = 0;
    for (int i = 0; i < QUERIES; i++) {
        const int start = open_tile(&tiles, &random);
        const int goal = open_tile(&tiles, &random);
        LwRoute route;
        const double began = milliseconds();
        lw_planner_find(planner, arena, (LwProbe){middle_of(&tiles, start), RADIUS, 1},
                        middle_of(&tiles, goal), &route);
        exact_times[i] = milliseconds() - began;
        const double grid = grid_length(&tiles, start, goal, best, &queue);
        grid_times[i] = milliseconds() - began - exact_times[i];
        shares[i] = route.reached && grid > 0 ? route.length / grid : 1;
        missed += isfinite(grid) && !route.reached;
    }
    report("planner, ms", exact_times);
    report("grid A*, ms", grid_times);
    report("length, as a share of the grid's", shares);
    printf("missed: %d of %d\n", missed, QUERIES);
    free(best);
    free(queue.items);
    lw_planner_destroy(planner);
}

int main(int count, char **arguments)
{
    Scene scene = scene_make();
    Problem problem = {"usage: bench_levels LEVEL.csv"};
    const bool ok = count == 2 && scene_load(&scene, arguments[1], &(LoadOptions){0}, &problem);
    const Tiles tiles = scene.level.tiles;
    if (ok) {
        LwArena *arena = lw_arena_create();
        lw_arena_set_tiles(
            arena, (LwTiles){{0, 0}, USUAL_TILE_SIZE, tiles.columns, tiles.rows, tiles.solid, 1});
        compare(arena);
        lw_arena_destroy(arena);
    } else {
        fprintf(stderr, "%s\n", problem.text);
    }
    scene_free(&scene);
    return !ok;
}
