#include "sim/world/snapshot.h"

#include <stdlib.h>
#include <string.h>

#include "sim/modes/mode.h"

enum {
    PART_COUNT = 5
};

typedef struct Parts {
    void *data[PART_COUNT];
    size_t sizes[PART_COUNT];
} Parts;

static Parts parts_of(const World *world)
{
    const Scene *scene = world->scene;
    return (Parts){
        {world->obstacles, world->tunings, world->bodies, world->minds, world->mode_state},
        {
            world->obstacle_count * sizeof *world->obstacles,
            scene->group_count * sizeof *world->tunings,
            world->body_count * sizeof *world->bodies,
            world->body_count * sizeof *world->minds,
            scene->mode ? scene->mode->state_size : 0,
        },
    };
}

static void *copy_into(void *items, int *capacity, const void *source, int count, size_t size)
{
    return count > 0 ? memcpy(grow(items, capacity, count, size), source, count * size) : items;
}

void snapshot_take(Snapshot *snapshot, const World *world)
{
    snapshot->shape_count = world->level.shape_count;
    snapshot->shapes = copy_into(snapshot->shapes, &snapshot->shape_capacity, world->level.shapes,
                                 snapshot->shape_count, sizeof(LwShape));
    snapshot->flip_count = world->flip_count;
    snapshot->flips = copy_into(snapshot->flips, &snapshot->flip_capacity, world->flips,
                                snapshot->flip_count, sizeof(int));
    snapshot->state = world->state;
    snapshot->body_count = world->body_count;
    snapshot->obstacle_count = world->obstacle_count;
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
    /* Indexing the rocks again is the dear part, and they have seldom changed. */
    const void *obstacles = snapshot->arrays;
    if (snapshot->obstacle_count != world->obstacle_count ||
        memcmp(obstacles, world->obstacles, world->obstacle_count * sizeof(Obstacle)) != 0) {
        world_set_obstacles(world, obstacles, snapshot->obstacle_count);
    }
    world_restore_level(world, snapshot->shapes, snapshot->shape_count, snapshot->flips,
                        snapshot->flip_count);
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
    world_arena(world);
}

void snapshot_free(Snapshot *snapshot)
{
    free(snapshot->arrays);
    free(snapshot->shapes);
    free(snapshot->flips);
    *snapshot = (Snapshot){0};
}
