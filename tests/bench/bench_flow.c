/* Runs the crowd scene with no player, and prints how well it flows in each minute. Run it from the
 * root of the source. */
#include <stdio.h>

#include "base/number.h"
#include "sim/scene/scene_file.h"
#include "support/flow.h"
#include "support/samples.h"

enum {
    MOST_MINUTES = 600
};

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: bench_flow CHARACTERS MINUTES\n", stderr);
        return 2;
    }
    int count = 0;
    int minutes = 0;
    Scene scene;
    Problem problem;
    if (!number_read_int(argv[1], "CHARACTERS", 1, MOST_BODIES, &count, &problem) ||
        !number_read_int(argv[2], "MINUTES", 1, MOST_MINUTES, &minutes, &problem) ||
        !load_sample_scene(&scene, "assets/scenes/crowd.ini", &problem)) {
        fprintf(stderr, "bench_flow: %s\n", problem.text);
        return 1;
    }
    World *world = world_create(&scene, (LwCrowdOptions){0});
    world_apply(world, &(Event){.kind = EVENT_CROWD, .index = count});
    puts("minute  mean_speed  slowest_2s  most_stalled");
    for (int minute = 1; minute <= minutes; minute++) {
        Flow flow = measure_flow(world, 60);
        printf("%6d %11.1f %11.1f %13d\n", minute, flow.mean, flow.slowest_mean, flow.most_stalled);
        fflush(stdout);
    }
    world_destroy(world);
    scene_free(&scene);
    return 0;
}
