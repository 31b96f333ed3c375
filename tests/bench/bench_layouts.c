/* Times lw_crowd_step on the layouts that make a simple grid quadratic or huge, each against an
 * even spread of as many bodies. */
#include <stdio.h>
#include <time.h>

#include <leeway/leeway.h>

#include "sim/world/world.h"

enum {
    BODIES = 10000,
    COLUMNS = 100,
    TICKS = 120
};
static const float RADIUS = 25;   /* px */
static const float SPACING = 100; /* px */

typedef enum Layout {
    EVEN,
    HUGE_ROCK,
    VAST_PLANE,
    ONE_POINT,
    LAYOUT_COUNT
} Layout;

typedef struct Cost {
    double mean; /* ms */
    double worst;
} Cost;

static LwVec2 lattice_point(int index)
{
    int row = index / COLUMNS;
    return lw_vec2(SPACING * (float)(index % COLUMNS), SPACING * (float)row);
}

/* A tiny rock beside each body, and along one edge of them all a rock a thousand bodies wide. */
static void set_rocks(LwArena *arena)
{
    static LwObstacle rocks[BODIES + 1];
    for (int i = 0; i < BODIES; i++) {
        LwVec2 point = lattice_point(i);
        rocks[i] = lw_rock(point.x + SPACING / 2, point.y + SPACING / 2, 2);
    }
    rocks[BODIES] = lw_rock(-1000 * RADIUS - SPACING, SPACING * COLUMNS / 2, 1000 * RADIUS);
    require_ok(lw_arena_set_obstacles(arena, rocks, BODIES + 1));
}

static LwVec2 start_of(Layout layout, int index, LwRandom *random)
{
    if (layout == VAST_PLANE) {
        return lw_random_in_disc(random, 1e6f);
    }
    return layout == ONE_POINT ? lw_vec2(0, 0) : lattice_point(index);
}

static Cost time_layout(Layout layout, LwCrowd *crowd, LwArena *arena)
{
    static LwBody bodies[BODIES];
    static LwInput inputs[BODIES];
    static LwSettings settings;
    settings = lw_settings_default(LW_CONTROLLER);
    settings.radius = RADIUS;
    settings.max_speed = 200;
    LwRandom random = lw_random_seeded(1, 0);
    for (int i = 0; i < BODIES; i++) {
        bodies[i] = lw_body_make(&settings, start_of(layout, i, &random));
        inputs[i] = (LwInput){.stick = lw_unit(lw_random_in_disc(&random, 1))};
    }
    Cost cost = {0};
    for (int tick = 0; tick < TICKS; tick++) {
        clock_t began = clock();
        require_ok(lw_crowd_step(crowd, bodies, inputs, BODIES, layout == HUGE_ROCK ? arena : NULL,
                                 1.0f / 60));
        double ms = (double)(clock() - began) * 1000 / CLOCKS_PER_SEC;
        cost.mean += ms / TICKS;
        cost.worst = fmax(cost.worst, ms);
    }
    return cost;
}

int main(void)
{
    const char *const names[LAYOUT_COUNT] = {
        "an even spread", "one huge rock among 10,000 tiny ones", "a plane 2,000,000 px wide",
        "all starting at one point"};
    LwCrowd *crowd = lw_crowd_create((LwCrowdOptions){0});
    LwArena *arena = lw_arena_create();
    require_ok(crowd && arena ? LW_OK : LW_ERROR_MEMORY);
    set_rocks(arena);

    puts("| 10,000 bodies | mean ms | against even | worst ms |\n| --- | --- | --- | --- |");
    Cost costs[LAYOUT_COUNT];
    for (Layout layout = EVEN; layout < LAYOUT_COUNT; layout++) {
        costs[layout] = time_layout(layout, crowd, arena);
        printf("| %s | %.2f | %.1f | %.1f |\n", names[layout], costs[layout].mean,
               costs[layout].mean / costs[EVEN].mean, costs[layout].worst);
    }
    lw_arena_destroy(arena);
    lw_crowd_destroy(crowd);
    return 0;
}
