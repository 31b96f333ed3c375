#include "sim/world/snapshot.h"

#include <stdlib.h>
#include <string.h>

#include "sim/modes/mode.h"

enum {
    PART_COUNT = 4
};

typedef struct Parts {
    void *data[PART_COUNT];
    size_t sizes[PART_COUNT];
} Parts;

static Parts parts_of(const World *world)
{
    const Scene *scene = world->scene;
    return (Parts){
        {world->tunings, world->bodies, world->minds, world->mode_state},
        {

            scene->group_count * sizeof *world->tunings,
            world->body_count * sizeof *world->bodies,
            world->body_count * sizeof *world->minds,
            scene->mode ? scene->mode->state_size : 0,
        },
    };
}

void snapshot_take(Snapshot *snapshot, const World *world)
{
    level_copy_obstacles(&snapshot->obstacles, &world->level);
    snapshot->flip_count = world->flip_count;
    snapshot->flips =
        grow(snapshot->flips, &snapshot->flip_capacity, world->flip_count, sizeof(int));
    for (int i = 0; i < world->flip_count; i++) {
        snapshot->flips[i] = world->flips[i];
    }
    snapshot->state = world->state;
    snapshot->body_count = world->body_count;

    Parts parts = parts_of(world);
    size_t offset = 0;
    for (int i = 0; i < PART_COUNT; i++) {
        int needed = (int)(offset + parts.sizes[i]);
        snapshot->arrays = grow(snapshot->arrays, &snapshot->capacity, needed, 1);
        memcpy(snapshot->arrays + offset, parts.data[i], parts.sizes[i]);
        offset += parts.sizes[i];
    }
}

void snapshot_restore(const Snapshot *snapshot, World *world)
{
    const Scene *scene = world->scene;
    if (snapshot->body_count != world->body_count) {
        int first = scene->groups[scene->group_count - 1].first;
        world_resize_last_group(world, snapshot->body_count - 1 - first);
    }
    world_restore_level(world, &snapshot->obstacles, snapshot->flips, snapshot->flip_count);
    world->state = snapshot->state;
    Parts parts = parts_of(world);
    size_t offset = 0;
    for (int i = 0; i < PART_COUNT; i++) {
        memcpy(parts.data[i], snapshot->arrays + offset, parts.sizes[i]);
        offset += parts.sizes[i];
    }
    for (int i = 0; i < world->body_count; i++) {
        world->previous[i] = world->bodies[i].position;
    }
    memset(world->watches, 0, min_int(world->body_count, MOST_WATCHED + 1) * sizeof(Watch));
    world->notice_count = 0;
}

void snapshot_free(Snapshot *snapshot)
{
    free(snapshot->arrays);
    level_free(&snapshot->obstacles);
    free(snapshot->flips);
    *snapshot = (Snapshot){0};
}
