/* The packed crowds: thousands that hold a full stick toward one place. */
#include "sim/bench/workload.h"
#include "sim/modes/mode.h"

enum {
    WARM_UP = 18 * 60, /* ticks */
    TIMED = 2 * 60,
    HOLE = 16, /* places left empty in the middle of the spiral */
    KINDS = 15 /* in the mixed horde: each mover in three sizes */
};
static const float RADIUS = 18;        /* px */
static const float TOP_SPEED = 300;    /* px/s */
static const float SPACING = 30;       /* px of the spiral's radius, per root of the count */
static const float MIDDLE_RADIUS = 60; /* px: the rock's, or the quarry's */
static const float QUARRY_SPEED = 100; /* px/s */
static const float QUARRY_TURN = 0.3f; /* radians a second */
static const float DOOR_WIDTH = 150;   /* px */
static const float WALL_LENGTH = 1e5f; /* px on each side of the door */
static const float WALL_THICKNESS = 20;

typedef struct Press {
    bool released;
    bool has_door;   /* at the origin, in a wall along the x axis */
    bool has_quarry; /* the first body, which drives round a circle */
    LwVec2 goal;     /* the origin, or where the quarry is */
} Press;

static void release(World *world)
{
    ((Press *)world->mode_state)->released = true;
}

static float spiral_radius(int place)
{
    return SPACING * sqrtf((float)(place + HOLE));
}

static LwVec2 on_spiral(int place)
{
    const double golden_turn = 0.3819660112501051; /* of a whole turn */
    const double turns = golden_turn * place;
    const float angle = 2 * LW_PI * (float)(turns - floor(turns));
    return lw_scale(lw_direction(angle), spiral_radius(place));
}

/* The groups take their places in turn, so that the kinds are mingled. */
static void start_on_spiral(World *world)
{
    const Scene *scene = world->scene;
    int place = 0;
    for (int member = 0; place < world_twin(world); member++) {
        for (int i = 0; i < scene->group_count; i++) {
            if (member < scene->groups[i].count) {
                world_place(world, scene->groups[i].first + member, on_spiral(place++));
            }
        }
    }
}

static void start_chase(World *world)
{
    start_on_spiral(world);
    world_place(world, 0, lw_vec2(0, 0));
    ((Press *)world->mode_state)->has_quarry = true;
}

static void start_above_door(World *world)
{
    start_on_spiral(world);
    const float height = spiral_radius(world_twin(world)) + 2 * RADIUS;
    for (int i = 0; i < world_twin(world); i++) {
        world_place(world, i, lw_sub(world->bodies[i].position, lw_vec2(0, height)));
    }
    ((Press *)world->mode_state)->has_door = true;
}

/* Ask for the first body before the others, since it may move their goal. */
static inline LwVec2 stick(World *world, int body, LwVec2 position)
{
    Press *press = world->mode_state;
    if (press->released) {
        return lw_vec2(1, 0);
    }
    if (press->has_quarry && body == 0) {
        press->goal = position;
        const float seconds = (float)world->state.tick * world->dt;
        return lw_scale(lw_direction(QUARRY_TURN * seconds), QUARRY_SPEED / TOP_SPEED);
    }
    const bool is_through = press->has_door && position.y > -RADIUS;
    return is_through ? lw_vec2(0, 1) : lw_unit(lw_sub(press->goal, position));
}

static void steer_others(void *context, int begin, int end)
{
    World *world = context;
    for (int i = max_int(begin, 1); i < end; i++) {
        world->inputs[i].stick = stick(world, i, world->bodies[i].position);
    }
}

static void steer(World *world)
{
    world->inputs[0].stick = stick(world, 0, world->bodies[0].position);
    lw_crowd_for_each(world->crowd, world_twin(world), steer_others, world);
}

static const Mode PRESS = {"bench", .state_size = sizeof(Press), .start = start_on_spiral,
                           .steer = steer};
static const Mode CHASE = {"bench", .state_size = sizeof(Press), .start = start_chase,
                           .steer = steer};
static const Mode DOOR = {"bench", .state_size = sizeof(Press), .start = start_above_door,
                          .steer = steer};

static Scene scene_with(const Mode *mode, uint32_t seed)
{
    Scene scene = scene_make();
    scene.seed = seed;
    scene.mode = mode;
    return scene;
}

static LwSettings *add_kind(Scene *scene, LwMover mover, int count)
{
    Group *group = scene_add_group(scene, phrase("kind%d", scene->group_count).text, mover);
    group->count = count;
    group->tuning.body.radius = RADIUS;
    group->tuning.body.max_speed = TOP_SPEED;
    scene_number_bodies(scene);
    return &group->tuning.body;
}

static Scene horde_scene(int agents, uint32_t seed)
{
    Scene scene = scene_with(&PRESS, seed);
    add_kind(&scene, LW_SHIP, agents);
    level_add_circle(&scene.level, obstacle_rock(lw_vec2(0, 0), MIDDLE_RADIUS));
    return scene;
}

static Scene mixed_scene(int agents, uint32_t seed)
{
    const float sizes[] = {0.6f, 1, 1.4f};
    Scene scene = scene_with(&PRESS, seed);
    for (int kind = 0; kind < min_int(KINDS, agents); kind++) {
        const LwMover mover = (LwMover)(LW_SHIP + kind / LENGTH_OF(sizes));
        const float size = sizes[kind % LENGTH_OF(sizes)];
        LwSettings *settings = add_kind(&scene, mover, (agents - kind + KINDS - 1) / KINDS);
        settings->radius *= size;
        settings->mass = size * size;
    }
    level_add_circle(&scene.level, obstacle_rock(lw_vec2(0, 0), MIDDLE_RADIUS));
    return scene;
}

static Scene chase_scene(int agents, uint32_t seed)
{
    Scene scene = scene_with(&CHASE, seed);
    LwSettings *quarry = add_kind(&scene, LW_SHIP, 1);
    quarry->radius = MIDDLE_RADIUS;
    quarry->mass = 1000;
    if (agents > 1) {
        add_kind(&scene, LW_SHIP, agents - 1);
    }
    return scene;
}

static Scene door_scene(int agents, uint32_t seed)
{
    Scene scene = scene_with(&DOOR, seed);
    add_kind(&scene, LW_SHIP, agents);
    for (int i = 0; i < 2; i++) {
        const float side = i == 0 ? -1 : 1;
        const LwVec2 post = lw_vec2(side * (DOOR_WIDTH + WALL_THICKNESS) / 2, 0);
        level_add_shape(&scene.level,
                        lw_wall(post, lw_vec2(side * WALL_LENGTH, 0), WALL_THICKNESS));
    }
    return scene;
}

const Workload HORDE_WORKLOAD = {horde_scene, stick, release, WARM_UP, TIMED};
const Workload CHASE_WORKLOAD = {chase_scene, stick, release, WARM_UP, TIMED};
const Workload MIXED_WORKLOAD = {mixed_scene, stick, release, WARM_UP, TIMED};
const Workload DOOR_WORKLOAD = {door_scene, stick, release, WARM_UP, TIMED};
