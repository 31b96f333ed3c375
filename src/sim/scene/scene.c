#include "sim/scene/scene.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    NAME_SLOTS = 1 << 15
};
_Static_assert((int)NAME_SLOTS > (int)MOST_GROUPS, "the table of names needs a free slot");

Names look_names(void)
{
    static const char *const names[LOOK_COUNT] = {
        "auto",  "bird",     "drone", "guard", "seeker",    "interceptor",
        "swarm", "wanderer", "heavy", "prize", "freighter", "sheep",
    };
    return NAMES_OF(names);
}

Names theme_names(void)
{
    static const char *const names[THEME_COUNT] = {"night", "shallows", "foundry", "glacier",
                                                   "hive"};
    return NAMES_OF(names);
}

Names medal_names(void)
{
    static const char *const names[MEDAL_COUNT] = {"none", "bronze", "silver", "gold"};
    return NAMES_OF(names);
}

const char *medal_name(Medal medal)
{
    return name_at(medal_names(), (int)medal);
}

Scene scene_make(void)
{
    return (Scene){.rules = SCENE_FORMAT,
                   .zoom = 1,
                   .ticks = -1,
                   .tick_rate = 60,
                   .seed = 1,
                   .seating = seating_for(1)};
}

void scene_free(Scene *scene)
{
    free(scene->groups);
    free(scene->name_slots);
    free(scene->map);
    free(scene->labels);
    level_free(&scene->level);
    events_free(&scene->events);
    *scene = scene_make();
}

Scene scene_copy(const Scene *scene)
{
    Scene copy = *scene;
    copy.group_capacity = scene->group_count;
    copy.groups = duplicate(scene->groups, scene->group_count, sizeof(Group));
    copy.name_slots = duplicate(scene->name_slots, NAME_SLOTS, sizeof(int));
    copy.label_capacity = scene->label_count;
    copy.labels = duplicate(scene->labels, scene->label_count, sizeof(Label));
    copy.map = scene->map ? duplicate(scene->map, 1, sizeof(MapSummary)) : NULL;
    copy.level = level_copy(&scene->level);
    copy.events.capacity = scene->events.count;
    copy.events.items = duplicate(scene->events.items, scene->events.count, sizeof(Event));
    return copy;
}

/* The slot that holds this name, or the free one where it would go. */
static int *name_slot(const Scene *scene, const char *name)
{
    for (uint32_t hash = word_hash(name);; hash++) {
        int *slot = &scene->name_slots[hash % NAME_SLOTS];
        if (*slot == 0 || same_word(scene->groups[*slot - 1].name, name)) {
            return slot;
        }
    }
}

Group *scene_add_group(Scene *scene, const char *name, LwMover mover)
{
    if (!scene->name_slots) {
        scene->name_slots = allocate(NAME_SLOTS, sizeof(int));
    }
    scene->groups =
        grow(scene->groups, &scene->group_capacity, scene->group_count + 1, sizeof(Group));
    Group *group = &scene->groups[scene->group_count++];
    *group = (Group){
        .count = 1,
        .tuning = tuning_default(mover),
        .target.body = NO_BODY,
        .ward.body = NO_BODY,
    };
    string_copy(group->name, sizeof group->name, name);
    *name_slot(scene, group->name) = scene->group_count;
    return group;
}

void scene_number_bodies(Scene *scene)
{
    scene->body_count = 0;
    for (int i = 0; i < scene->group_count; i++) {
        scene->groups[i].first = scene->body_count;
        scene->body_count += scene->groups[i].count;
    }
}

void scene_insert_group(Scene *scene, int place, const Group *group)
{
    scene_add_group(scene, group->name, LW_SHIP);
    Group *groups = scene->groups;
    memmove(&groups[place + 1], &groups[place], (scene->group_count - 1 - place) * sizeof *groups);
    groups[place] = *group;
    memset(scene->name_slots, 0, NAME_SLOTS * sizeof(int));
    for (int i = 0; i < scene->group_count; i++) {
        *name_slot(scene, groups[i].name) = i + 1;
        groups[i].target.body += groups[i].target.body >= place;
        groups[i].ward.body += groups[i].ward.body >= place;
    }
    for (int i = 0; i < scene->events.count; i++) {
        Event *event = &scene->events.items[i];
        event->index +=
            (event->kind == EVENT_SET || event->kind == EVENT_CONTROL) && event->index >= place;
    }
    scene_number_bodies(scene);
}

int scene_find_group(const Scene *scene, const char *name)
{
    return scene->name_slots ? *name_slot(scene, name) - 1 : -1;
}

int scene_find_member(const Scene *scene, const char *name)
{
    BodyName stem;
    char *dot = string_copy(stem.text, sizeof stem.text, name) ? strrchr(stem.text, '.') : NULL;
    if (!dot) {
        return -1;
    }
    *dot = '\0';
    const int group = scene_find_group(scene, stem.text);
    int member = 0;
    Problem ignored;
    const bool found = group >= 0 && number_read_int(dot + 1, "", 1, scene->groups[group].count,
                                                     &member, &ignored);
    return found ? scene->groups[group].first + member - 1 : -1;
}

int scene_find_body(const Scene *scene, const char *name)
{
    int group = scene_find_group(scene, name);
    return group >= 0 ? scene->groups[group].first : scene_find_member(scene, name);
}

static bool no_such_body(const Scene *scene, const char *name, Problem *problem)
{
    Suggestion nearest = {.name = NULL};
    for (int i = 0; i < scene->group_count; i++) {
        suggest_name(&nearest, name, scene->groups[i].name);
    }
    return fail_with(problem, "there is no body named '%.130s'; did you mean '%s'?", name,
                     nearest.name ? nearest.name : "");
}

bool scene_read_group(const Scene *scene, const char *name, int *group, Problem *problem)
{
    *group = scene_find_group(scene, name);
    return *group >= 0 || no_such_body(scene, name, problem);
}

bool scene_read_body(const Scene *scene, const char *name, int *body, Problem *problem)
{
    *body = scene_find_body(scene, name);
    return *body >= 0 || no_such_body(scene, name, problem);
}

int scene_group_of(const Scene *scene, int body)
{
    int low = 0;
    int high = scene->group_count - 1;
    while (low < high) {
        int middle = (low + high + 1) / 2;
        if (scene->groups[middle].first <= body) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

BodyName group_member_name(const Group *group, int member)
{
    BodyName name;
    if (group->count == 1 && member == 0) {
        string_copy(name.text, sizeof name.text, group->name);
    } else {
        snprintf(name.text, sizeof name.text, "%s.%d", group->name, member + 1);
    }
    return name;
}

bool group_uses(const Group *group, const Tuning *tuning, const Parameter *parameter)
{
    if (parameter->audience == FOR_MINDS) {
        return group->link_count > 0;
    }
    if (parameter->audience == FOR_LINK) {
        return parameter_link(parameter) < group->link_count;
    }
    for (int i = 0; i < group->link_count; i++) {
        if (behaviour_uses(group->chain[i], parameter)) {
            return true;
        }
    }
    return parameter_moves(parameter, &tuning->body);
}

int scene_find_gear(const Scene *scene, float drag)
{
    for (int gear = 0; gear < scene->gear_count; gear++) {
        if (scene->gears[gear] == drag) {
            return gear;
        }
    }
    return NO_GEAR;
}

int scene_last_tick(const Scene *scene)
{
    if (scene->ticks >= 0) {
        return scene->ticks;
    }
    const EventList *events = &scene->events;
    int last_event = events->count > 0 ? events->items[events->count - 1].tick : 0;
    return last_event + 2 * scene->tick_rate;
}

bool scene_is_recording(const Scene *scene)
{
    return events_include(&scene->events, EVENT_CHECK, 0, scene->events.count);
}
