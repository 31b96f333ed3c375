#include "app/session/changes.h"

#include <stdlib.h>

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
    const int group = world_group_of(world, world_played(world));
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
    }
    return change;
}

bool changes_nothing(const World *world, const Event *change)
{
    Event now = inverse_of(world, *change);
    return now.amount == change->amount && shapes_equal(now.shape, change->shape);
}

static void add_shape_change(EventList *changes, const World *world, int id, LwShape wanted)
{
    if (!shapes_equal(level_shape(&world->level, id), wanted)) {
        events_add(changes, (Event){.kind = EVENT_SHAPE, .index = id, .shape = wanted});
    }
}

void add_level_changes(EventList *changes, const World *world, const Level *wanted)
{
    const Level *level = &world->level;
    for (int id = 0; (id = next_id_in_either(level, wanted, id)) != 0;) {
        add_shape_change(changes, world, id, level_shape(wanted, id));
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

bool circles_do_the_same(const Level *a, const Level *b)
{
    bool same = a->circle_count == b->circle_count;
    for (int i = 0; same && i < a->circle_count; i++) {
        same = same_nature(&a->circles[i], &b->circles[i]);
    }
    return same;
}
