#include "app/session/carried.h"

#include <stdlib.h>
#include <string.h>

#include "app/session/changes.h"

Carried carried_take(const World *world)
{
    return (Carried){
        .pending = true,
        .tunings = duplicate(world->tunings, world->scene->group_count, sizeof(Tuning)),
        .group_count = world->scene->group_count,
        .has_twin = world_has_twin(world),
        .twin = world->state.twin_tuning,
        .level = level_copy(&world->level),
    };
}

void carried_free(Carried *carried)
{
    free(carried->tunings);

    level_free(&carried->level);
    *carried = (Carried){0};
}

EventList carried_changes(const Carried *carried, const World *world)
{
    EventList changes = {0};
    for (int group = 0; group < min_int(carried->group_count, world->scene->group_count); group++) {
        add_tuning_changes(&changes, world, group, &carried->tunings[group], false);
    }
    add_level_changes(&changes, world, &carried->level);
    return changes;
}

static void act_and_free(Timeline *timeline, EventList changes)
{
    for (int i = 0; i < changes.count; i++) {
        timeline_act(timeline, changes.items[i]);
    }
    events_free(&changes);
}

void carried_restore_twin(const Carried *carried, Timeline *timeline)
{
    const World *world = timeline->world;
    const Tuning *twin = &carried->twin;
    bool same_twin = world_has_twin(world) && tunings_equal(twin, &world->state.twin_tuning);
    if (carried->has_twin && !same_twin) {
        /* A twin is only ever pinned from the player, who wears its tuning for that moment. */
        const Tuning own = world->tunings[world_group_of(world, world_played(world))];
        act_and_free(timeline, changes_toward_twin(world, twin));
        timeline_act(timeline, (Event){.kind = EVENT_TWIN, .index = TWIN_PIN});
        act_and_free(timeline, changes_toward_twin(world, &own));
    } else if (!carried->has_twin && world_has_twin(world)) {
        timeline_act(timeline, (Event){.kind = EVENT_TWIN, .index = TWIN_OFF});
    }
}

void carried_restore(const Carried *carried, Timeline *timeline)
{
    carried_restore_twin(carried, timeline);
    act_and_free(timeline, carried_changes(carried, timeline->world));
}
