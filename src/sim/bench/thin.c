/* The thin crowd: solid controllers among rocks, each heading for its own random waypoint. */
#include <stdlib.h>

#include "sim/bench/workload.h"
#include "sim/modes/mode.h"

enum {
    BODIES_PER_ROCK = 20
};
static const float BODY_RADIUS = 25;      /* px */
static const float SMALLEST_ROCK = 50;    /* px of radius */
static const float LARGEST_ROCK = 100;    /* px of radius */
static const float COVERED_SHARE = 0.2f;  /* of the square, by the bodies */
static const float ARRIVAL_DISTANCE = 50; /* px */

/* px: the side of the square, which has a corner at the origin. */
static float square_side(int agents)
{
    return BODY_RADIUS * sqrtf(LW_PI * (float)agents / COVERED_SHARE);
}

static LwVec2 random_point(LwRandom *random, float side)
{
    float x = lw_random_between(random, 0, side);
    return lw_vec2(x, lw_random_between(random, 0, side));
}

/* The waypoint is mind->home, drawn again on arrival. */
static inline LwVec2 stick(World *world, int body, LwVec2 position)
{
    LwMind *mind = &world->minds[body];
    if (lw_length_squared(lw_sub(mind->home, position)) < ARRIVAL_DISTANCE * ARRIVAL_DISTANCE) {
        mind->home = random_point(&mind->random, square_side(world_twin(world)));
    }
    return lw_unit(lw_sub(mind->home, position));
}

typedef struct Circle {
    LwVec2 centre;
    float radius;
    int next; /* in the same cell, counted from 1 */
} Circle;

/* The circles placed so far, in cells wide enough that only adjacent ones can clash. */
typedef struct Scatter {
    LwRandom *random;
    float side;
    int columns; /* with an empty border */
    int *cells;  /* each one's latest circle, counted from 1 */
    Circle *circles;
    int count;
} Scatter;

static int cell_along(float coordinate)
{
    return (int)(coordinate / (2 * LARGEST_ROCK)) + 1;
}

static int cell_of(const Scatter *scatter, LwVec2 point)
{
    return cell_along(point.y) * scatter->columns + cell_along(point.x);
}

static bool is_taken(const Scatter *scatter, LwVec2 centre, float radius)
{
    for (int i = 0; i < 9; i++) {
        int cell = cell_of(scatter, centre) + (i / 3 - 1) * scatter->columns + (i % 3 - 1);
        for (int link = scatter->cells[cell]; link > 0; link = scatter->circles[link - 1].next) {
            const Circle *other = &scatter->circles[link - 1];
            if (lw_distance(centre, other->centre) < radius + other->radius) {
                return true;
            }
        }
    }
    return false;
}

static LwVec2 find_room(Scatter *scatter, float radius)
{
    LwVec2 centre = random_point(scatter->random, scatter->side);
    while (is_taken(scatter, centre, radius)) {
        centre = random_point(scatter->random, scatter->side);
    }
    int *cell = &scatter->cells[cell_of(scatter, centre)];
    scatter->circles[scatter->count++] = (Circle){centre, radius, *cell};
    *cell = scatter->count;
    return centre;
}

static void start(World *world)
{
    int agents = world_twin(world);
    int rock_count = agents / BODIES_PER_ROCK;
    Scatter scatter = {.random = &world->state.random, .side = square_side(agents)};
    scatter.columns = cell_along(scatter.side) + 2;
    scatter.cells = allocate(scatter.columns * scatter.columns, sizeof *scatter.cells);
    scatter.circles = allocate(rock_count + agents, sizeof *scatter.circles);

    for (int i = 0; i < rock_count; i++) {
        float radius = lw_random_between(scatter.random, SMALLEST_ROCK, LARGEST_ROCK);
        world_set_shape(world, LW_FIRST_CIRCLE + i, lw_circle(find_room(&scatter, radius), radius));
    }
    for (int i = 0; i < agents; i++) {
        world_place(world, i, find_room(&scatter, BODY_RADIUS));
    }
    free(scatter.circles);
    free(scatter.cells);
}

static void steer_range(void *context, int begin, int end)
{
    World *world = context;
    for (int i = begin; i < end; i++) {
        world->inputs[i].stick = stick(world, i, world->bodies[i].position);
    }
}

static void steer(World *world)
{
    lw_crowd_for_each(world->crowd, world_twin(world), steer_range, world);
}

static Scene make_scene(int agents, uint32_t seed)
{
    static const Mode WAYPOINTS = {.name = "bench", .start = start, .steer = steer};
    Scene scene = scene_make();
    scene.seed = seed;
    scene.mode = &WAYPOINTS;
    Group *group = scene_add_group(&scene, "agent", LW_CONTROLLER);
    group->count = agents;
    group->tuning.body.radius = BODY_RADIUS;
    group->tuning.body.max_speed = 200;
    group->tuning.body.acceleration = 500;
    scene_number_bodies(&scene);
    return scene;
}

const Workload THIN_WORKLOAD = {make_scene, stick, NULL, .warm_up = 120, .ticks = 300};
