/* Times whole ticks, field included, of hunters that follow a hero round a level. The hero is heavy
 * and never rests, so the field is spread afresh in most ticks. Prints a table.
 * Usage: bench_hunt assets/scenes/dungeon.ini */
#include <stdlib.h>
#include <time.h>

#include "sim/world/world.h"
#include "support/samples.h"

enum {
    TICKS = 30 * 60,
    TICKS_PER_ERRAND = 5 * 60
};
static const float RADIUS = 6; /* px: at which 5,000 cover two fifths of the dungeon's floor */

static double milliseconds(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static int by_value(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static LwVec2 open_point(const World *world, LwRandom *random, float radius)
{
    for (;;) {
        const float x = lw_random_between(random, 0, world->scene->size.x);
        const LwProbe probe = {
            {x, lw_random_between(random, 0, world->scene->size.y)}, radius, LW_ALL_LAYERS};
        if (lw_arena_clearance(world->arena, probe, 1) > 0) {
            return probe.centre;
        }
    }
}

static void add_hunters(Scene *scene, int count)
{
    scene->rules = SCENE_FORMAT;
    scene->groups[0].tuning.body.mass = 1000;
    Group *group = scene_add_group(scene, "hunter", LW_SHIP);
    group->count = count;
    group->tuning.body.radius = RADIUS;
    group->tuning.body.max_speed = 200;
    group->chain[group->link_count++] = behaviour_at(find_name(behaviour_names(), "hunt"));
    group->target = (Aim){.body = 0};
    scene_number_bodies(scene);
}

static void run(const char *path, int count)
{
    Scene scene;
    Problem problem;
    if (!load_sample_scene(&scene, path, &problem)) {
        fprintf(stderr, "%s\n", problem.text);
        exit(1);
    }
    add_hunters(&scene, count);
    World *world = world_create(&scene, (LwCrowdOptions){0});
    LwRandom random = lw_random_seeded(1, 0);
    for (int i = world_twin(world) - count; i < world_twin(world); i++) {
        world_place(world, i, open_point(world, &random, RADIUS));
    }

    static double times[TICKS];
    LwFlow *errand = lw_flow_create(world->arena);
    LwVec2 goal = {0, 0};
    float travel = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        const LwBody *hero = world_player(world);
        if (tick % TICKS_PER_ERRAND == 0 || lw_distance(hero->position, goal) < 40) {
            goal = open_point(world, &random, hero->settings->radius);
        }
        require_ok(lw_flow_update(errand, lw_target_point(goal), hero, 1));
        world->state.players[0].hands_on = true;
        world->state.players[0].input.stick = lw_flow_way(errand, hero->position).direction;
        const double began = milliseconds();
        world_step(world);
        times[tick] = milliseconds() - began;
        travel += lw_distance(hero->position, world->previous[0]);
    }
    const double first = times[0];
    qsort(times, TICKS, sizeof *times, by_value);
    printf("| %d | %.2f | %.2f | %.1f | %.2f | %.0f |\n", count, times[TICKS / 2],
           times[TICKS * 99 / 100], first, 1000 * times[TICKS / 2] / count,
           travel / (TICKS * world->dt));
    lw_flow_destroy(errand);
    world_destroy(world);
    scene_free(&scene);
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("Usage: bench_hunt SCENE\n", stderr);
        return 2;
    }
    puts("| hunters | ms a tick | 99th percentile | first tick | µs a hunter | hero's speed, px/s "
         "|");
    puts("| --- | --- | --- | --- | --- | --- |");
    const int counts[] = {500, 2000, 5000};
    for (int i = 0; i < LENGTH_OF(counts); i++) {
        run(argv[1], counts[i]);
    }
    return 0;
}
