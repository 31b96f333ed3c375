/* Times path queries among 200 rocks, against a brute-force search, and in outsize scenes. */
#include <stdio.h>
#include <time.h>

#include <leeway/path.h>

#include "support/path_reference.h"

enum {
    FIELDS = 20,
    QUERIES_PER_FIELD = 200,
    ROCKS = 200,
    POLYGON_SIDES = 32,
    FOREST_ROCKS = 50000,
    HEAP_ROCKS = 5000
};
static const float BODY_RADIUS = 25;

typedef struct Timings {
    double ms[FIELDS * QUERIES_PER_FIELD];
    int count;
    int out_of_budget;
} Timings;

/* Processor time, so that other programs disturb it less. */
static double now_ms(void)
{
    return (double)clock() * 1000 / CLOCKS_PER_SEC;
}

static double timed_query(LwPlanner *planner, const LwArena *arena, LwVec2 start, LwVec2 goal,
                          LwRoute *route)
{
    double began = now_ms();
    LwProbe probe = {start, BODY_RADIUS, LW_ALL_LAYERS};
    if (lw_planner_find(planner, arena, probe, goal, route) != LW_OK) {
        abort();
    }
    return now_ms() - began;
}

static void record(Timings *timings, double ms, const LwRoute *route)
{
    timings->ms[timings->count++] = ms;
    timings->out_of_budget += route->out_of_budget;
}

static int compare_times(const void *a, const void *b)
{
    double first = *(const double *)a;
    double second = *(const double *)b;
    return (first > second) - (first < second);
}

static void report(const char *name, Timings *timings)
{
    qsort(timings->ms, timings->count, sizeof timings->ms[0], compare_times);
    printf("%s_queries: %d\n", name, timings->count);
    printf("%s_out_of_budget: %d\n", name, timings->out_of_budget);
    printf("%s_median_ms: %.3f\n", name, timings->ms[timings->count / 2]);
    printf("%s_p95_ms: %.3f\n", name, timings->ms[timings->count * 95 / 100]);
    printf("%s_worst_ms: %.3f\n", name, timings->ms[timings->count - 1]);
}

/* Half the goals are in the open, and half anywhere. The first reachable one in each field is
 * also given to the brute-force search. */
static void bench_fields(LwPlanner *planner)
{
    Timings reachable = {0};
    Timings unreachable = {0};
    double planner_ms = 0;
    double brute_force_ms = 0;
    double planner_px = 0;
    double brute_force_px = 0;
    for (uint32_t seed = 0; seed < FIELDS; seed++) {
        LwRandom random = lw_random_seeded(seed, 0);
        RockField field = random_field(&random, ROCKS, lw_vec2(2400, 1600), 15, 50);
        LwArena *arena = field_arena(&field);
        bool compared = false;
        for (int i = 0; i < QUERIES_PER_FIELD; i++) {
            LwVec2 start = random_open_place(&random, &field, BODY_RADIUS + 1);
            LwVec2 goal = i % 2 == 0 ? random_open_place(&random, &field, BODY_RADIUS + 1)
                                     : random_place(&random, field.size);
            LwRoute route;
            double ms = timed_query(planner, arena, start, goal, &route);
            record(route.reached ? &reachable : &unreachable, ms, &route);
            if (route.reached && !compared) {
                double began = now_ms();
                brute_force_px +=
                    brute_force_length(&field, start, goal, BODY_RADIUS, POLYGON_SIDES);
                brute_force_ms += now_ms() - began;
                planner_px += route.length;
                planner_ms += ms;
                compared = true;
            }
        }
        lw_arena_destroy(arena);
    }
    report("reachable", &reachable);
    report("unreachable", &unreachable);
    printf("brute_force_time_ratio: %.1f\n", brute_force_ms / planner_ms);
    printf("brute_force_length_ratio: %.5f\n", brute_force_px / planner_px);
}

/* Rocks scattered over a disc, and journeys of one length through its middle. */
static void bench_scatter(LwPlanner *planner, const char *name, int count, float spread,
                          float journey)
{
    LwRandom random = lw_random_seeded(1, 1);
    LwObstacle *rocks = must_allocate(count, sizeof *rocks);
    for (int i = 0; i < count; i++) {
        LwVec2 at = lw_random_in_disc(&random, spread);
        rocks[i] = lw_rock(at.x, at.y, lw_random_between(&random, 10, 40));
    }
    LwArena *arena = lw_arena_create();
    if (!arena || lw_arena_set_obstacles(arena, rocks, count) != LW_OK) {
        abort();
    }
    Timings timings = {0};
    for (int i = 0; i < 20; i++) {
        LwVec2 goal =
            lw_scale(lw_direction(lw_random_between(&random, -LW_PI, LW_PI)), journey / 2);
        LwRoute route;
        double ms = timed_query(planner, arena, lw_scale(goal, -1), goal, &route);
        record(&timings, ms, &route);
    }
    report(name, &timings);
    lw_arena_destroy(arena);
    free(rocks);
}

int main(void)
{
    LwPlanner *planner = lw_planner_create();
    if (!planner) {
        return EXIT_FAILURE;
    }
    bench_fields(planner);
    bench_scatter(planner, "forest_2000px", FOREST_ROCKS, 18000, 2000);
    bench_scatter(planner, "forest_8000px", FOREST_ROCKS, 18000, 8000);
    bench_scatter(planner, "forest_14000px", FOREST_ROCKS, 18000, 14000);
    bench_scatter(planner, "forest_30000px", FOREST_ROCKS, 18000, 30000);
    bench_scatter(planner, "heap", HEAP_ROCKS, 150, 800);
    lw_planner_destroy(planner);
    return EXIT_SUCCESS;
}
