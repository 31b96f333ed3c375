/* The crowd workloads on Chipmunk2D. The start, the steering, the timing and the audit are the
 * same code that `leeway bench` runs; only the step differs. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include <chipmunk/chipmunk.h>

#include "base/number.h"
#include "sim/bench/bench.h"

/* The spatial hash's cell, in body diameters, and its table. The fastest of those tried. */
enum {
    HASH_CELL = 1,
    HASH_SLOTS_PER_BODY = 10
};

typedef struct Rival {
    bool spatial_hash; /* in place of the default tree of boxes */
    const Workload *workload;
    World *world;
    cpSpace *space;
    cpBody **bodies;
    cpShape **shapes; /* the bodies', then the rocks' and the walls' */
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
    rival->body_count = world_twin(world);
    rival->bodies = allocate(rival->body_count, sizeof(cpBody *));
    rival->shapes =
        allocate(rival->body_count + world->level.circle_count + world->level.shape_count,
                 sizeof(cpShape *));
    rival->space = cpSpaceNew();
    if (rival->spatial_hash) {
        const float radius = world->bodies[rival->body_count / 2].settings->radius;
        cpSpaceUseSpatialHash(rival->space, HASH_CELL * 2 * radius,
                              HASH_SLOTS_PER_BODY * rival->body_count);
    }
    for (int i = 0; i < rival->body_count; i++) {
        const LwSettings *settings = world->bodies[i].settings;
        cpBody *body = cpSpaceAddBody(rival->space, cpBodyNew(settings->mass, INFINITY));
        cpBodySetPosition(body, to_chipmunk(world->bodies[i].position));
        add_circle(rival, body, settings->radius, lw_vec2(0, 0));
        rival->bodies[i] = body;
    }
    for (int i = 0; i < world->level.circle_count; i++) {
        const Obstacle *rock = &world->level.circles[i];
        add_circle(rival, cpSpaceGetStaticBody(rival->space), rock->radius, rock->centre);
    }
    for (int i = 0; i < world->level.shape_count; i++) {
        const LwShape *wall = &world->level.shapes[i];
        cpShape *shape =
            cpSegmentShapeNew(cpSpaceGetStaticBody(rival->space), to_chipmunk(wall->from),
                              to_chipmunk(wall->to), wall->rounding);
        rival->shapes[rival->shape_count++] = cpSpaceAddShape(rival->space, shape);
    }
}

/* Leeway's own law where it is more than a line. Beside a solve it costs next to nothing. */
static cpVect by_law(LwBody *body, cpVect velocity, LwVec2 stick, float dt)
{
    const LwSettings *settings = body->settings;
    if (settings->mover == LW_SHIP) {
        return cpvlerp(velocity, cpvmult(to_chipmunk(stick), settings->max_speed), settings->drag);
    }
    if (settings->mover == LW_CONTROLLER) {
        const cpVect gain = cpvmult(to_chipmunk(stick), settings->acceleration * dt);
        return cpvclamp(cpvadd(velocity, gain), settings->max_speed);
    }
    body->velocity = from_chipmunk(velocity);
    require_ok(lw_body_step(body, (LwInput){.stick = stick}, NULL, dt));
    return to_chipmunk(body->velocity);
}

/* Chipmunk2D calls this after moving and before solving contact, which is where a velocity must
 * change for the solver to correct it. */
static void steer(cpBody *body, cpVect gravity, cpFloat damping, cpFloat dt)
{
    (void)gravity;
    (void)damping;
    const Rival *rival = cpSpaceGetUserData(cpBodyGetSpace(body));
    LwBody *own = cpBodyGetUserData(body);
    const LwVec2 stick = rival->workload->stick(rival->world, (int)(own - rival->world->bodies),
                                                from_chipmunk(cpBodyGetPosition(body)));
    cpBodySetVelocity(body, by_law(own, cpBodyGetVelocity(body), stick, (float)dt));
}

static void step(World *world, void *context)
{
    Rival *rival = context;
    if (!rival->space) { /* the first tick of the warm-up */
        build_space(rival, world);
        rival->world = world;
        cpSpaceSetUserData(rival->space, rival);
        for (int i = 0; i < rival->body_count; i++) {
            cpBodySetUserData(rival->bodies[i], &world->bodies[i]);
            cpBodySetVelocityUpdateFunc(rival->bodies[i], steer);
        }
    }
    cpSpaceStep(rival->space, world->dt);
    world->state.tick++;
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

static bool read_arguments(char **argv, BenchOptions *options, Rival *rival, Problem *problem)
{
    static const char *const BROADPHASES[] = {"tree", "hash"};
    int workload = 0;
    int broadphase = 0;
    const bool ok =
        read_choice(argv[1], "workload", workload_names(), &workload, problem) &&
        number_read_int(argv[2], "AGENTS", 1, MOST_BODIES, &options->agents, problem) &&
        number_read_int(argv[3], "WARM_UP", 0, MOST_TICKS, &options->warm_up, problem) &&
        number_read_int(argv[4], "TICKS", 1, MOST_TICKS, &options->ticks, problem) &&
        read_choice(argv[5], "broadphase", NAMES_OF(BROADPHASES), &broadphase, problem);
    options->workload = workload_at(workload);
    *rival = (Rival){.spatial_hash = broadphase == 1, .workload = options->workload};
    return ok;
}

int main(int argc, char **argv)
{
    if (argc != 6) {
        fputs("usage: bench_chipmunk WORKLOAD AGENTS WARM_UP TICKS tree|hash\n", stderr);
        return 2;
    }
    BenchOptions options = {.seed = 1, .seconds = seconds};
    Rival rival;
    Problem problem;
    if (!read_arguments(argv, &options, &rival, &problem)) {
        fprintf(stderr, "bench_chipmunk: %s\n", problem.text);
        return 2;
    }
    Text out = {0};
    bench_write(&options, bench_measure(&options, (BenchEngine){step, copy_out, &rival}), &out);
    fputs(text_string(&out), stdout);
    text_free(&out);
    free_rival(&rival);
    return 0;
}
