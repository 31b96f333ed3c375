/* The crowd workload on Chipmunk2D. The start, the waypoints, the timing and the audit are the
 * same code that `leeway bench` runs; only the step differs. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <chipmunk/chipmunk.h>

#include "base/number.h"
#include "sim/bench/bench.h"
#include "sim/bench/workload.h"

/* The spatial hash's cell, in body diameters, and its table. The fastest of those tried. */
enum {
    HASH_CELL = 1,
    HASH_SLOTS_PER_BODY = 10
};

typedef struct Rival {
    bool spatial_hash; /* in place of the default tree of boxes */
    cpSpace *space;
    cpBody **bodies;
    cpShape **shapes; /* the bodies', then the rocks' */
    int body_count;
    int shape_count;
} Rival;

static cpVect to_chipmunk(LwVec2 v)
{
    return cpv(v.x, v.y);
}

static LwVec2 from_chipmunk(cpVect v)
{
    return lw_vec2((float)v.x, (float)v.y);
}

/* A new shape has no friction and no bounce, like a Leeway body. */
static void add_circle(Rival *rival, cpBody *body, float radius, LwVec2 offset)
{
    cpShape *shape = cpCircleShapeNew(body, radius, to_chipmunk(offset));
    rival->shapes[rival->shape_count++] = cpSpaceAddShape(rival->space, shape);
}

static void build_space(Rival *rival, const World *world)
{
    const LwSettings *settings = world->bodies[0].settings;
    rival->body_count = world_twin(world);
    rival->bodies = allocate(rival->body_count, sizeof(cpBody *));
    rival->shapes = allocate(rival->body_count + world->obstacle_count, sizeof(cpShape *));
    rival->space = cpSpaceNew();
    if (rival->spatial_hash) {
        cpSpaceUseSpatialHash(rival->space, HASH_CELL * 2 * settings->radius,
                              HASH_SLOTS_PER_BODY * rival->body_count);
    }
    for (int i = 0; i < rival->body_count; i++) {
        cpBody *body = cpSpaceAddBody(rival->space, cpBodyNew(settings->mass, INFINITY));
        cpBodySetPosition(body, to_chipmunk(world->bodies[i].position));
        add_circle(rival, body, settings->radius, lw_vec2(0, 0));
        rival->bodies[i] = body;
    }
    for (int i = 0; i < world->obstacle_count; i++) {
        const Obstacle *rock = &world->obstacles[i];
        add_circle(rival, cpSpaceGetStaticBody(rival->space), rock->radius, rock->centre);
    }
}

/* The controller's law. Chipmunk2D calls it after moving and before solving contact, which is
 * where a velocity must change for the solver to correct it. */
static void steer(cpBody *body, cpVect gravity, cpFloat damping, cpFloat dt)
{
    (void)gravity;
    (void)damping;
    const World *world = cpSpaceGetUserData(cpBodyGetSpace(body));
    const LwSettings *settings = world->bodies[0].settings;
    LwVec2 stick = workload_stick(cpBodyGetUserData(body), from_chipmunk(cpBodyGetPosition(body)),
                                  workload_side(world_twin(world)));
    cpVect gain = cpvmult(to_chipmunk(stick), settings->acceleration * dt);
    cpBodySetVelocity(body, cpvclamp(cpvadd(cpBodyGetVelocity(body), gain), settings->max_speed));
}

static void step(World *world, void *context)
{
    Rival *rival = context;
    if (!rival->space) { /* the first tick of the warm-up */
        build_space(rival, world);
        cpSpaceSetUserData(rival->space, world);
        for (int i = 0; i < rival->body_count; i++) {
            cpBodySetUserData(rival->bodies[i], &world->minds[i]);
            cpBodySetVelocityUpdateFunc(rival->bodies[i], steer);
        }
    }
    cpSpaceStep(rival->space, world->dt);
}

static void copy_out(World *world, void *context)
{
    const Rival *rival = context;
    for (int i = 0; i < rival->body_count; i++) {
        world->bodies[i].position = from_chipmunk(cpBodyGetPosition(rival->bodies[i]));
    }
}

static void free_rival(Rival *rival)
{
    cpSpaceFree(rival->space);
    for (int i = 0; i < rival->shape_count; i++) {
        cpShapeFree(rival->shapes[i]);
    }
    for (int i = 0; i < rival->body_count; i++) {
        cpBodyFree(rival->bodies[i]);
    }
    free(rival->shapes);
    free(rival->bodies);
}

static double seconds(void)
{
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

int main(int argc, char **argv)
{
    if (argc != 4 || (strcmp(argv[3], "tree") != 0 && strcmp(argv[3], "hash") != 0)) {
        fputs("usage: bench_chipmunk AGENTS TICKS tree|hash\n", stderr);
        return 2;
    }
    BenchOptions options = {.seed = 1, .seconds = seconds};
    Problem problem;
    if (!number_read_int(argv[1], "AGENTS", 1, MOST_BODIES, &options.agents, &problem) ||
        !number_read_int(argv[2], "TICKS", 1, MOST_TICKS, &options.ticks, &problem)) {
        fprintf(stderr, "bench_chipmunk: %s\n", problem.text);
        return 2;
    }
    Rival rival = {.spatial_hash = strcmp(argv[3], "hash") == 0};
    Text out = {0};
    bench_write(&options, bench_measure(&options, (BenchEngine){step, copy_out, &rival}), &out);
    fputs(text_string(&out), stdout);
    text_free(&out);
    free_rival(&rival);
    return 0;
}
