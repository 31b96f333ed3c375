#include "app/session/changes.h"

#include <stdlib.h>

bool parameter_is_feel(const Parameter *parameter)
{
    static const char *const of_the_body[] = {"mass", "radius", "corner_assist"};
    return parameter_is_movement(parameter) && parameter->type != PARAMETER_LAYERS &&
           find_name(NAMES_OF(of_the_body), parameter->name) < 0;
}

void add_tuning_changes(EventList *changes, int group, const Tuning *from, const Tuning *to,
                        bool feel_only)
{
    for (int i = 0; i < parameter_count(); i++) {
        const Parameter *parameter = parameter_at(i);
        float value = parameter_get(parameter, to);
        if ((!feel_only || parameter_is_feel(parameter)) &&
            value != parameter_get(parameter, from)) {
            events_add(changes, event_set(group, parameter, value));
        }
    }
}

EventList changes_toward_twin(const World *world, const Tuning *twin)
{
    const int group = world_played_group(world);
    Tuning wanted = world->tunings[group];
    wanted.body = twin->body;
    wanted.body.layers = world->tunings[group].body.layers; /* a twin has no layers */
    EventList changes = {0};
    add_tuning_changes(&changes, group, &world->tunings[group], &wanted, false);
    return changes;
}

Event inverse_of(const World *world, Event change)
{
    if (change.kind == EVENT_SET) {
        change.amount = parameter_get(change.parameter, &world->tunings[change.index]);
    } else if (change.kind == EVENT_SHAPE) {
        change.shape = level_shape(&world->level, change.index);
    } else if (change.kind == EVENT_TILE) {
        change.amount = *tile_numbered(&world->level.tiles, change.index);
    }
    return change;
}

void add_level_changes(EventList *changes, const World *world, const Level *wanted)
{
    const Level *level = &world->level;
    for (int id = 0; (id = next_id_in_either(level, wanted, id)) != 0;) {
        const LwShape shape = level_shape(wanted, id);
        if (!shapes_equal(level_shape(level, id), shape)) {
            events_add(changes, (Event){.kind = EVENT_SHAPE, .index = id, .shape = shape});
        }
    }
    const Tiles *tiles = &wanted->tiles;
    const int count = same_grid(&level->tiles, tiles) ? tiles->columns * tiles->rows : 0;
    for (int i = 0; i < count; i++) {
        if (level->tiles.solid[i] != tiles->solid[i]) {
            const int number = tile_number(i % tiles->columns, i / tiles->columns);
            events_add(changes,
                       (Event){.kind = EVENT_TILE, .index = number, .amount = tiles->solid[i]});
        }
    }
}

static bool same_nature(const Obstacle *a, const Obstacle *b)
{
    return a->kind == b->kind && a->layers == b->layers && a->kick == b->kick &&
           lw_is_zero(lw_sub(a->force, b->force));
}

bool renumber_circles(Level *wanted, const Level *level)
{
    const Obstacle none = obstacle_rock(lw_vec2(0, 0), 0);
    Level paired = {0};
    int fresh = 0;
    bool possible = true;
    for (int old = 0; possible && (old < level->circle_count || fresh < wanted->circle_count);
         old++) {
        const Obstacle *had = old < level->circle_count ? &level->circles[old] : &none;
        const bool pairs = fresh < wanted->circle_count && (had->radius > 0 || had == &none) &&
                           same_nature(had, &wanted->circles[fresh]);
        possible = old < MOST_CIRCLES &&
                   (pairs || (had != &none && (had->radius == 0 || same_nature(had, &none))));
        level_add_circle(&paired, pairs ? wanted->circles[fresh++] : none);
    }
    free(wanted->circles);
    wanted->circles = paired.circles;
    wanted->circle_count = paired.circle_count;
    wanted->circle_capacity = paired.circle_capacity;
    return possible;
}

bool levels_act_alike(const Level *a, const Level *b)
{
    bool same = a->circle_count == b->circle_count;
    for (int i = 0; same && i < a->circle_count; i++) {
        same = same_nature(&a->circles[i], &b->circles[i]);
    }
    return same && levels_equal(a, b);
}

static void act_and_free(Timeline *timeline, EventList changes)
{
    for (int i = 0; i < changes.count; i++) {
        timeline_act(timeline, changes.items[i]);
    }
    events_free(&changes);
}

void restore_twin(Timeline *timeline, const Tuning *twin)
{
    const World *world = timeline->world;
    if (twin && !(world_has_twin(world) && tunings_equal(twin, &world->state.twin_tuning))) {
        /* Pinning copies the player's tuning, so give the player the twin's tuning briefly. */
        const Tuning own = world->tunings[world_played_group(world)];
        act_and_free(timeline, changes_toward_twin(world, twin));
        timeline_act(timeline, (Event){.kind = EVENT_TWIN, .index = TWIN_PIN});
        act_and_free(timeline, changes_toward_twin(world, &own));
    } else if (!twin && world_has_twin(world)) {
        timeline_act(timeline, (Event){.kind = EVENT_TWIN, .index = TWIN_OFF});
    }
}

Carried carried_take(const World *world)
{
    return (Carried){
        .pending = true,
        .tunings = duplicate(world->tunings, world->scene->group_count, sizeof(Tuning)),
        .has_twin = world_has_twin(world),
        .twin = world->state.twin_tuning,
        .level = level_copy(&world->level),
    };
}

void carried_restore(const Carried *carried, Timeline *timeline)
{
    const World *world = timeline->world;
    EventList changes = {0};
    restore_twin(timeline, carried->has_twin ? &carried->twin : NULL);
    for (int group = 0; group < world->scene->group_count; group++) {
        add_tuning_changes(&changes, group, &world->tunings[group], &carried->tunings[group],
                           false);
    }
    add_level_changes(&changes, world, &carried->level);
    act_and_free(timeline, changes);
}

void carried_free(Carried *carried)
{
    free(carried->tunings);
    level_free(&carried->level);
    *carried = (Carried){0};
}
