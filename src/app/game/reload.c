/* A file edited outside the game takes effect in it. Tunings and rocks change in flight, as edits
 * that can be undone and recorded; any other change opens the scene afresh. */
#include <stdlib.h>
#include <string.h>

#include "app/game/app.h"
#include "game/scene/scene_file.h"

static const float POLL_INTERVAL = 0.15f; /* s */
static const int MOST_LIVE_CHANGES = 2000;

void watch_file(WatchedFile *file, const char *path)
{
    file->path = path_of("%s", path);
    file->stamp = file_stamp(path);
    file->last_seen = file->stamp;
}

void watches_start(App *app)
{
    app->watches = (Watches){0};
    watch_file(&app->watches.scene, app->session.source.path.text);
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

static bool change_in_flight(App *app, const Scene *scene)
{
    if (scene->has_input || !same_outline(scene, app->session.scene)) {
        return false;
    }
    session_go_live(app);
    EventList changes = {0};
    bool possible = add_obstacle_changes(&changes, app_world(app), scene);
    for (int i = 0; i < scene->group_count; i++) {
        add_tuning_changes(&changes, app_world(app), i, &scene->groups[i].tuning, false);
    }
    possible &= changes.count <= MOST_LIVE_CHANGES;
    if (possible) {
        edits_apply_list(app, &changes);
    }
    events_free(&changes);
    return possible;
}

static void reload_scene(App *app, bool in_flight)
{
    const Source *current = &app->session.source;
    bool same_file_as_opened = strcmp(app->watches.scene.path.text, current->path.text) == 0;
    const Options *overrides = same_file_as_opened && current->overridden ? app->options : NULL;
    Scene scene;
    Source source;
    Problem problem;
    Path path = app->watches.scene.path;
    if (!library_load(&scene, &source, path.text, overrides, &problem)) {
        app_warn(app, problem.text);
        return;
    }
    toasts_dismiss_errors(&app->view.toasts);
    app_say(app, "Reloaded %s", *source.doubt.text ? source.doubt.text : path.text);
    if (in_flight && change_in_flight(app, &scene)) {
        scene_free(&scene);
    } else {
        session_start(app, &scene, &source, (Capture){0});
    }
}

void saving_reopen(App *app)
{
    reload_scene(app, false);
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
    if (has_changed(&watches->scene)) {
        reload_scene(app, true);
    }
}
