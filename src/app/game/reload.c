/* A file edited outside the game takes effect in it. Tunings and rocks change in flight, as edits
 * that can be undone and recorded; any other change opens the scene afresh. */
#include <stdlib.h>
#include <string.h>

#include "app/game/app.h"
#include "sim/scene/scene_file.h"

static const float POLL_INTERVAL = 0.15f; /* s */
static const int MOST_LIVE_CHANGES = 2000;

void watch_file(WatchedFile *file, const char *path)
{
    file->path = path_of("%s", path);
    file->stamp = file_stamp(path);
    file->last_seen = file->stamp;
}

static void forget(WatchedScene *watch)
{
    if (watch->is_known) {
        scene_free(&watch->known);
    }
    watch->is_known = false;
}

void watches_free(Watches *watches)
{
    forget(&watches->opened);
    forget(&watches->copy);
    *watches = (Watches){0};
}

void watches_start(App *app)
{
    watches_free(&app->watches);
    watch_file(&app->watches.opened.file, app->session.source.path.text);
}

void watch_saved_copy(App *app)
{
    WatchedScene *copy = &app->watches.copy;
    Problem problem;
    forget(copy);
    copy->is_known = scene_load(&copy->known, copy->file.path.text, &problem);
}

static const Scene *as_last_read(const App *app, const WatchedScene *watch)
{
    return watch->is_known ? &watch->known : app->session.scene;
}

const Tuning *tuning_in_file(const App *app, int group)
{
    return &as_last_read(app, &app->watches.opened)->groups[group].tuning;
}

static bool has_changed(WatchedFile *file)
{
    uint64_t stamp = file_stamp(file->path.text);
    bool settled = stamp != 0 && stamp != file->stamp && stamp == file->last_seen;
    file->last_seen = stamp;
    file->stamp = settled ? stamp : file->stamp;
    return settled;
}

/* The scene as text, less the tunings and obstacles. */
static Text outline_of(const Scene *scene)
{
    Scene outline = *scene;
    outline.groups = allocate(scene->group_count, sizeof(Group));
    for (int i = 0; i < scene->group_count; i++) {
        outline.groups[i] = scene->groups[i];
        outline.groups[i].tuning = tuning_default(LW_SHIP);
    }
    outline.obstacle_count = 0;
    outline.tuned = false;
    Text text = {0};
    scene_write(&outline, &text);
    free(outline.groups);
    return text;
}

static bool same_outline(const Scene *a, const Scene *b)
{
    Text first = outline_of(a);
    Text second = outline_of(b);
    bool same = strcmp(first.chars, second.chars) == 0;
    text_free(&first);
    text_free(&second);
    return same;
}

static bool same_nature(const Obstacle *a, const Obstacle *b)
{
    return a->kind == b->kind && a->layers == b->layers && a->kick == b->kick &&
           lw_is_zero(lw_sub(a->force, b->force));
}

/* Pairs the file's obstacles with the world's, in order. Only a plain rock can come or go. */
static bool add_obstacle_changes(EventList *changes, const World *world, const Scene *scene)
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

static bool same_obstacles(const Scene *a, const Scene *b)
{
    bool same = a->obstacle_count == b->obstacle_count;
    for (int i = 0; same && i < a->obstacle_count; i++) {
        const Obstacle *first = &a->obstacles[i];
        const Obstacle *second = &b->obstacles[i];
        same = same_nature(first, second) && first->radius == second->radius &&
               lw_is_zero(lw_sub(first->centre, second->centre));
    }
    return same;
}

static void add_edited_parameters(EventList *changes, const Scene *before, const Scene *after)
{
    for (int group = 0; group < after->group_count; group++) {
        for (int i = 0; i < parameter_count(); i++) {
            const Parameter *parameter = parameter_at(i);
            float value = parameter_get(parameter, &after->groups[group].tuning);
            if (value != parameter_get(parameter, &before->groups[group].tuning)) {
                events_add(changes, event_set(group, parameter, value));
            }
        }
    }
}

static bool change_in_flight(App *app, const Scene *before, const Scene *after)
{
    if (after->has_input || !same_outline(before, after)) {
        return false;
    }
    session_go_live(app);
    EventList changes = {0};
    bool possible =
        same_obstacles(before, after) || add_obstacle_changes(&changes, app_world(app), after);
    add_edited_parameters(&changes, before, after);
    /* A changed course is a new course, and a run on it should be a standard one. */
    possible &= changes.count <= (mode_is_contest(after->mode) ? 0 : MOST_LIVE_CHANGES);
    if (possible) {
        bool unsaved = app->edits.unsaved;
        edits_apply_list(app, &changes);
        app->edits.unsaved = unsaved;
    }
    events_free(&changes);
    return possible;
}

static void reload_scene(App *app, WatchedScene *watch, bool in_flight)
{
    bool overridden = watch == &app->watches.opened && app->session.source.overridden;
    Scene scene;
    Source source;
    Problem problem;
    Path path = watch->file.path;
    if (!library_load(&scene, &source, path.text, overridden ? app->options : NULL, &problem)) {
        app_warn(app, problem.text);
        return;
    }
    toasts_dismiss_errors(&app->view.toasts);
    app_say(app, "Reloaded %s", *source.doubt.text ? source.doubt.text : path.text);
    if (in_flight && change_in_flight(app, as_last_read(app, watch), &scene)) {
        forget(watch);
        watch->known = scene;
        watch->is_known = true;
    } else {
        session_start(app, &scene, &source, (Capture){0});
    }
}

void saving_reopen(App *app)
{
    reload_scene(app, &app->watches.opened, false);
}

void watches_poll(App *app, float seconds)
{
    Watches *watches = &app->watches;
    watches->wait -= seconds;
    if (watches->wait > 0) {
        return;
    }
    watches->wait = POLL_INTERVAL;
    if (has_changed(&watches->tuning)) {
        saving_load_into(app, path_of("%s", watches->tuning.path.text).text, watches->tuning_group);
    }
    if (has_changed(&watches->opened.file)) {
        reload_scene(app, &watches->opened, true);
    }
    if (has_changed(&watches->copy.file)) {
        reload_scene(app, &watches->copy, true);
    }
}
