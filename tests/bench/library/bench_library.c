/* The library's hard cases, written with only the calls of 1.1 so that scripts/bench-library can
 * build it against that release too. Each prints lines of "NAME VALUE".
 * Usage: bench_library CASE [MOVING_AI_MAP] */
#include <leeway/leeway.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

enum {
    TRIPS = 120,
    HORDE = 10000
};
static const float DT = 1.0f / 60;
static const float TILE = 16; /* px */

static LwRandom random_numbers;
static LwArena *arena;
static const char *map_path;

static double milliseconds(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static void need(LwStatus status)
{
    if (status != LW_OK) {
        fprintf(stderr, "bench_library: %s\n", lw_status_text(status));
        exit(1);
    }
}

static LwVec2 open_point(LwVec2 size, float radius)
{
    for (;;) {
        const float x = lw_random_between(&random_numbers, 0, size.x);
        const LwVec2 point = {x, lw_random_between(&random_numbers, 0, size.y)};
        if (lw_arena_clearance(arena, (LwProbe){point, radius, 1}, 1) > 0) {
            return point;
        }
    }
}

static int by_value(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void time_trips(LwVec2 size, float radius, int count)
{
    LwPlanner *planner = lw_planner_create();
    double times[TRIPS];
    double total = 0;
    double length = 0;
    int cut_short = 0;
    for (int i = 0; i < count; i++) {
        const LwProbe start = {open_point(size, radius), radius, 1};
        const LwVec2 goal = open_point(size, radius);
        LwRoute route;
        const double began = milliseconds();
        need(lw_planner_find(planner, arena, start, goal, &route));
        times[i] = milliseconds() - began;
        total += times[i];
        length += route.reached ? route.length : 0;
        cut_short += route.out_of_budget;
    }
    qsort(times, count, sizeof *times, by_value);
    printf("mean_ms %.4g\nmedian_ms %.4g\nworst_ms %.4g\ntotal_px %.0f\ncut_short %d\n",
           total / count, times[count / 2], times[count - 1], length, cut_short);
    lw_planner_destroy(planner);
}

static void paths_on_a_map(void)
{
    FILE *file = map_path ? fopen(map_path, "r") : NULL;
    int rows = 0;
    int columns = 0;
    /* NOLINTNEXTLINE(cert-err34-c): a wrong size only spoils the benchmark. */
    if (!file || fscanf(file, "type %*s height %d width %d map", &rows, &columns) != 2) {
        fputs("bench_library: name a map in the Moving AI format\n", stderr);
        exit(1);
    }
    uint8_t *solid = calloc(rows, columns);
    char letter = 0;
    for (int i = 0; i < rows * columns && fscanf(file, " %c", &letter) == 1; i++) {
        solid[i] = !strchr(".GS", letter);
    }
    fclose(file);
    need(lw_arena_set_tiles(arena, (LwTiles){{0, 0}, TILE, columns, rows, solid, 1}));
    free(solid);
    time_trips(lw_vec2((float)columns * TILE, (float)rows * TILE), 6, TRIPS);
}

static void paths_among_boxes(void)
{
    for (int i = 0, id = 0; i < 6400; i++) {
        const int row = i / 80;
        const LwVec2 centre = lw_add(lw_vec2((float)(i % 80) * 100, (float)row * 100),
                                     lw_random_in_disc(&random_numbers, 20));
        need(lw_arena_add_shape(
            arena, lw_box(centre, lw_vec2(50, 40), lw_random_between(&random_numbers, 0, 90), 0),
            &id));
    }
    time_trips(lw_vec2(8000, 8000), 10, 30);
}

static void paths_among_rocks(void)
{
    LwObstacle rocks[200];
    for (int i = 0; i < 200; i++) {
        const LwVec2 centre = open_point(lw_vec2(2400, 1600), 1);
        rocks[i] = lw_rock(centre.x, centre.y, lw_random_between(&random_numbers, 10, 40));
    }
    need(lw_arena_set_obstacles(arena, rocks, 200));
    time_trips(lw_vec2(2400, 1600), 12, TRIPS);
}

static void paths_among_rocks_and_a_wall(void)
{
    need(lw_arena_add_shape(arena, lw_wall(lw_vec2(9000, 0), lw_vec2(9000, 100), 4), &(int){0}));
    paths_among_rocks();
}

/* Rooms of 20 tiles with a door on each side, and a pillar on one tile in twenty. */
static LwVec2 build_rooms(int side)
{
    uint8_t *solid = calloc(side, side);
    for (int i = 0; i < side * side; i++) {
        const int x = i % side;
        const int y = i / side;
        const bool is_wall = (x % 20 == 0 && y % 20 / 2 != 5) || (y % 20 == 0 && x % 20 / 2 != 5);
        solid[i] =
            is_wall || x % (side - 1) == 0 || y % (side - 1) == 0 ||
            (x % 20 / 2 != 5 && y % 20 / 2 != 5 && lw_random_below(&random_numbers, 20) == 0);
    }
    need(lw_arena_set_tiles(arena, (LwTiles){{0, 0}, TILE, side, side, solid, 1}));
    free(solid);
    return lw_vec2((float)side * TILE, (float)side * TILE);
}

static LwBody *scatter(const LwSettings *settings, int count, LwVec2 size)
{
    LwBody *bodies = calloc(count, sizeof *bodies);
    for (int i = 0; i < count; i++) {
        bodies[i] = lw_body_make(settings, open_point(size, settings->radius));
    }
    return bodies;
}

static LwSettings hunter(void)
{
    LwSettings settings = lw_settings_default(LW_RUNNER);
    settings.radius = 6;
    return settings;
}

typedef void (*Change)(int tick, LwTarget *target);

/* The field's update, and each hunter's way. */
static void time_hunt(int side, int ticks, Change change)
{
    const LwSettings settings = hunter();
    const int count = 500;
    LwBody *bodies = scatter(&settings, count, build_rooms(side));
    LwFlow *flow = lw_flow_create(arena);
    LwTarget target = lw_target_point(lw_vec2(168, 168));
    double total = 0;
    double worst = 0;
    int found = 0;
    for (int tick = 0; tick <= ticks; tick++) {
        const double began = milliseconds();
        change(tick, &target);
        need(lw_flow_update(flow, target, bodies, count));
        for (int i = 0; i < count; i++) {
            found += lw_flow_way(flow, bodies[i].position).found &&
                     lw_flow_narrows(flow, bodies[i].position);
        }
        const double time = milliseconds() - began;
        if (tick == 0) {
            printf("first_ms %.4g\n", time);
        }
        total += tick > 0 ? time : 0;
        worst = tick > 0 && time > worst ? time : worst;
    }
    printf("mean_ms %.4g\nworst_ms %.4g\nways %d\n", total / ticks, worst, found);
    lw_flow_destroy(flow);
    free(bodies);
}

static void move_target(int tick, LwTarget *target)
{
    target->position.x = 168 + 2 * (float)tick;
}

static void change_nothing(int tick, LwTarget *target)
{
    (void)tick;
    (void)target;
}

static void move_trigger(int tick, LwTarget *target)
{
    (void)target;
    const LwObstacle gem = lw_trigger(500 + (float)tick, 500, 8);
    need(lw_arena_set_obstacles(arena, &gem, 1));
}

static void move_box(int tick, LwTarget *target)
{
    (void)target;
    const LwShape box = lw_box(lw_vec2(1700 + (float)tick, 1800), lw_vec2(20, 20), 0, 0);
    need(tick == 0 ? lw_arena_add_shape(arena, box, &(int){0})
                   : lw_arena_move_shape(arena, 1, box));
}

static void hunt_on_a_large_map(void)
{
    time_hunt(1000, 600, move_target);
}

static void hunt_with_no_change(void)
{
    time_hunt(200, 120, change_nothing);
}

static void hunt_with_a_trigger(void)
{
    time_hunt(200, 120, move_trigger);
}

static void hunt_with_a_box(void)
{
    time_hunt(200, 120, move_box);
}

/* Each target has one hunter, anywhere on the map. */
static void measure_targets(int side, int count)
{
    const LwSettings settings = hunter();
    const LwVec2 size = build_rooms(side);
    LwBody *bodies = scatter(&settings, count, size);
    LwFlow **flows = calloc(count, sizeof(LwFlow *));
    for (int i = 0; i < count; i++) {
        flows[i] = lw_flow_create(arena);
        need(lw_flow_update(flows[i], lw_target_point(open_point(size, 6)), &bodies[i], 1));
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("peak_mb %ld\n", usage.ru_maxrss / 1000);
    for (int i = 0; i < count; i++) {
        lw_flow_destroy(flows[i]);
    }
    free((void *)flows);
    free(bodies);
}

static void many_targets(void)
{
    measure_targets(100, 1000);
}

static void targets_on_a_large_map(void)
{
    measure_targets(1000, 100);
}

/* Ships hold a full stick toward one rock. The fastest tenth of a second counts. */
static void packed_horde(void)
{
    static LwBody bodies[HORDE];
    static LwInput inputs[HORDE];
    LwSettings settings = lw_settings_default(LW_SHIP);
    settings.max_speed = 300;
    const LwObstacle rock = lw_rock(0, 0, 60);
    need(lw_arena_set_obstacles(arena, &rock, 1));
    for (int i = 0; i < HORDE; i++) {
        const LwVec2 way = lw_direction(fmodf(2.39996323f * (float)i, 2 * LW_PI));
        bodies[i] = lw_body_make(&settings, lw_scale(way, 30 * sqrtf((float)i + 16)));
    }
    LwCrowd *crowd = lw_crowd_create((LwCrowdOptions){0});
    double least = INFINITY;
    for (int tenth = 0; tenth < 250; tenth++) {
        double time = 0;
        for (int tick = 0; tick < 6; tick++) {
            for (int i = 0; i < HORDE; i++) {
                inputs[i].stick = lw_unit(lw_scale(bodies[i].position, -1));
            }
            time -= milliseconds();
            need(lw_crowd_step(crowd, bodies, inputs, HORDE, arena, DT));
            time += milliseconds();
        }
        least = tenth >= 180 && time < least ? time : least;
    }
    double sum = 0;
    for (int i = 0; i < HORDE; i++) {
        sum += (double)bodies[i].position.x * (i % 7 + 1);
    }
    printf("step_ms %.4g\nsum_of_places %.6f\n", least / 6, sum);
#ifdef LW_FIRST_CIRCLE
    const int rounds = 100;
    const double began = milliseconds();
    int hits = 0;
    for (int i = 0; i < 200 * rounds; i++) {
        const LwProbe bullet = {lw_random_in_disc(&random_numbers, 2500), 3, 1};
        hits +=
            lw_crowd_cast(crowd, bullet, lw_scale(lw_unit(bullet.centre), -20)).index != LW_NOTHING;
    }
    printf("200_bullets_ms %.4g\nhits %d\n", (milliseconds() - began) / rounds, hits / rounds);
#endif
    lw_crowd_destroy(crowd);
}

int main(int count, char **arguments)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } cases[] = {{"map", paths_on_a_map},
                 {"boxes", paths_among_boxes},
                 {"rocks", paths_among_rocks},
                 {"rocks-and-wall", paths_among_rocks_and_a_wall},
                 {"large-hunt", hunt_on_a_large_map},
                 {"no-change", hunt_with_no_change},
                 {"trigger", hunt_with_a_trigger},
                 {"box", hunt_with_a_box},
                 {"targets", many_targets},
                 {"large-targets", targets_on_a_large_map},
                 {"horde", packed_horde}};
    map_path = count > 2 ? arguments[2] : NULL;
    random_numbers = lw_random_seeded(1, 0);
    for (size_t i = 0; count > 1 && i < sizeof cases / sizeof cases[0]; i++) {
        if (strcmp(arguments[1], cases[i].name) == 0) {
            arena = lw_arena_create();
            cases[i].run();
            lw_arena_destroy(arena);
            return 0;
        }
    }
    fputs("usage: bench_library CASE [MOVING_AI_MAP]\n", stderr);
    return 2;
}
