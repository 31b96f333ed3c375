/* replay_hashes FILE...    plays each replay or scene, and prints a hash of all of its ticks.
 * It fails when a replay departs from the checks that were recorded in it. */
#include <inttypes.h>
#include <stdio.h>

#include "sim/replay/timeline.h"
#include "sim/scene/scene_file.h"
#include "support/samples.h"

enum {
    SCENE_TICKS = 600,
    CROWD_TICKS = 30,
    SMALLEST_CROWD = 1000
};

static int tick_limit(const World *world)
{
    if (world->scene->has_input) {
        return -1;
    }
    return world->body_count < SMALLEST_CROWD ? SCENE_TICKS : CROWD_TICKS;
}

static bool print_hash(const char *path)
{
    Scene scene;
    Problem problem;
    if (!load_sample_scene(&scene, path, &problem)) {
        give_up(problem.text);
    }
    Timeline *timeline = timeline_create(&scene, (TimelineOptions){0});
    int limit = tick_limit(timeline->world);
    uint64_t hash = world_hash(timeline->world);
    while (!timeline_at_end(timeline, limit)) {
        timeline_step(timeline);
        hash = hash * 31 + world_hash(timeline->world);
    }
    printf("%016" PRIx64 " %6d ticks  %s\n", hash, timeline_tick(timeline), path);

    bool faithful = timeline->diverged_tick < 0;
    if (!faithful) {
        fprintf(stderr, "%s departs from its recording at tick %d\n", path,
                timeline->diverged_tick);
    }
    timeline_destroy(timeline);
    scene_free(&scene);
    return faithful;
}

int main(int count, char **words)
{
    bool ok = count > 1;
    for (int i = 1; i < count; i++) {
        ok = print_hash(words[i]) && ok;
    }
    return ok ? 0 : 1;
}
