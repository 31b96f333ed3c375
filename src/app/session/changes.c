#include "app/session/changes.h"

bool parameter_is_feel(const Parameter *parameter)
{
    static const char *const of_the_body[] = {"mass", "radius", "corner_assist"};
    return parameter_is_movement(parameter) && parameter->type != PARAMETER_LAYERS &&
           find_name(NAMES_OF(of_the_body), parameter->name) < 0;
}

void add_tuning_changes(EventList *changes, const World *world, int group, const Tuning *wanted,
                        bool feel_only)
{
    for (int i = 0; i < parameter_count(); i++) {
        const Parameter *parameter = parameter_at(i);
        float value = parameter_get(parameter, wanted);
        if ((!feel_only || parameter_is_feel(parameter)) &&
            value != parameter_get(parameter, &world->tunings[group])) {
            events_add(changes, event_set(group, parameter, value));
        }
    }
}

EventList changes_toward_twin(const World *world, const Tuning *twin)
{
    const int group = world_group_of(world, world->state.played);
    Tuning wanted = world->tunings[group];
    wanted.body = twin->body;
    wanted.body.layers = world->tunings[group].body.layers; /* a twin is on none */
    EventList changes = {0};
    add_tuning_changes(&changes, world, group, &wanted, false);
    return changes;
}

Event inverse_of(const World *world, Event change)
{
    if (change.kind == EVENT_SET) {
        change.amount = parameter_get(change.parameter, &world->tunings[change.index]);
    } else if (change.kind == EVENT_TWIN) {
        return change;
    } else if (change.kind == EVENT_SHAPE) {
        change.shape = level_shape(&world->level, change.index);
    } else if (change.kind == EVENT_TILE) {
        change.amount = *tile_numbered(&world->level.tiles, change.index);
    } else if (change.index < world->obstacle_count) {
        change.vector = world->obstacles[change.index].centre;
        change.amount = world->obstacles[change.index].radius;
    } else {
        change.amount = 0;
    }
    return change;
}

bool changes_nothing(const World *world, const Event *change)
{
    Event now = inverse_of(world, *change);
    return now.amount == change->amount && shapes_equal(now.shape, change->shape) &&
           (change->amount == 0 || lw_is_zero(lw_sub(now.vector, change->vector)));
}

void add_rock_change(EventList *changes, const World *world, int index, const Obstacle *wanted)
{
    Event change = {
        .kind = EVENT_ROCK, .index = index, .vector = wanted->centre, .amount = wanted->radius};
    if (!changes_nothing(world, &change)) {
        events_add(changes, change);
    }
}

void add_level_changes(EventList *changes, const World *world, const Level *wanted)
{
    const Level *level = &world->level;
    for (int i = 0; i < max_int(level->shape_count, wanted->shape_count); i++) {
        if (!shapes_equal(level_shape(level, i), level_shape(wanted, i))) {
            events_add(changes,
                       (Event){.kind = EVENT_SHAPE, .index = i, .shape = level_shape(wanted, i)});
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

bool same_nature(const Obstacle *a, const Obstacle *b)
{
    return a->kind == b->kind && a->layers == b->layers && a->kick == b->kick &&
           lw_is_zero(lw_sub(a->force, b->force));
}

bool add_obstacle_changes(EventList *changes, const World *world, const Scene *scene)
{
    const Obstacle none = obstacle_rock(lw_vec2(0, 0), 0);
    int next_free = world->obstacle_count;
    int old = 0;
    int fresh = 0;
    while (old < world->obstacle_count || fresh < scene->obstacle_count) {
        const Obstacle *had = old < world->obstacle_count ? &world->obstacles[old] : NULL;
        const Obstacle *wanted = fresh < scene->obstacle_count ? &scene->obstacles[fresh] : NULL;
        if (had && wanted && had->radius > 0 && same_nature(had, wanted)) {
            add_rock_change(changes, world, old++, &scene->obstacles[fresh++]);
        } else if (had && (had->radius == 0 || same_nature(had, &none))) {
            add_rock_change(changes, world, old++, &none);
        } else if (wanted && same_nature(wanted, &none) && next_free < MOST_OBSTACLES) {
            add_rock_change(changes, world, next_free++, &scene->obstacles[fresh++]);
        } else {
            return false;
        }
    }
    return true;
}
