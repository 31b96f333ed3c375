#include "sim/world/snapshot.h"

#include <string.h>

#include "sim/modes/mode.h"

static size_t mode_state_size(const World *world)
{
    return world->scene->mode ? world->scene->mode->state_size : 0;
}

static void save(Snapshot *snapshot, const void *items, size_t size)
{
    text_add_bytes(&snapshot->bytes, size > 0 ? items : "", (int)size);
}

static void load(const char **cursor, void *items, size_t size)
{
    memcpy(items, *cursor, size);
    *cursor += size;
}

void snapshot_take(Snapshot *snapshot, const World *world)
{
    level_copy_obstacles(&snapshot->obstacles, &world->level);
    snapshot->state = world->state;
    snapshot->body_count = world->body_count;
    snapshot->flip_count = world->flip_count;
    text_clear(&snapshot->bytes);
    save(snapshot, world->flips, world->flip_count * sizeof(int));
    save(snapshot, world->tunings, world->scene->group_count * sizeof(Tuning));
    save(snapshot, world->bodies, world->body_count * sizeof(LwBody));
    save(snapshot, world->minds, world->body_count * sizeof(LwMind));
    save(snapshot, world->mode_state, mode_state_size(world));
}

void snapshot_restore(const Snapshot *snapshot, World *world)
{
    const Scene *scene = world->scene;
    if (snapshot->body_count != world->body_count) {
        int first = scene->groups[scene->group_count - 1].first;
        world_resize_last_group(world, snapshot->body_count - 1 - first);
    }
    const void *flips = snapshot->bytes.chars;
    world_restore_level(world, &snapshot->obstacles, flips, snapshot->flip_count);
    world->state = snapshot->state;
    const char *cursor = snapshot->bytes.chars + snapshot->flip_count * sizeof(int);
    load(&cursor, world->tunings, scene->group_count * sizeof(Tuning));
    load(&cursor, world->bodies, world->body_count * sizeof(LwBody));
    load(&cursor, world->minds, world->body_count * sizeof(LwMind));
    load(&cursor, world->mode_state, mode_state_size(world));
    for (int i = 0; i < world->body_count; i++) {
        world->previous[i] = world->bodies[i].position;
    }
    memset(world->watches, 0, min_int(world->body_count, MOST_WATCHED + 1) * sizeof(Watch));
    world->notice_count = 0;
}

void snapshot_free(Snapshot *snapshot)
{
    text_free(&snapshot->bytes);
    level_free(&snapshot->obstacles);
    *snapshot = (Snapshot){0};
}
