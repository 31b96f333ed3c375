#include <stdlib.h>
#include <string.h>

#include "app/game/app.h"
#include "app/store/export_files.h"
#include "platform/picture_file.h"
#include "sim/modes/crowd.h"
#include "sim/scene/scene_file.h"

/* A user's name as part of a file's: letters of any script, with nothing that a path acts on. */
static Phrase file_stem(const char *name)
{
    const int longest = 48;
    Phrase stem;
    string_copy(stem.text, longest, name);
    for (char *letter = stem.text; *letter; letter++) {
        char lower = lower_case(*letter);
        if (!(lower >= 'a' && lower <= 'z') && !is_digit(lower) && !(lower & 0x80)) {
            *letter = letter == stem.text ? '_' : '-';
        }
    }
    /* Saving ship-1 again makes ship-2, and not ship-1-1. */
    char *dash = strrchr(stem.text, '-');
    if (dash && dash[1] && strspn(dash + 1, "0123456789") == strlen(dash + 1)) {
        *dash = '\0';
    }
    return stem;
}

/* Always under a new name, so that no save can destroy an earlier one. */
static bool save_and_free(App *app, const char *subfolder, const char *name, Text *text,
                          WatchedFile *watch)
{
    Path folder;
    Problem problem;
    bool ok = store_folder(&app->store, subfolder, &folder);
    Path path = unused_path(folder.text, file_stem(name).text, ".ini");
    if (ok && !write_atomically(path.text, text->chars, text->length, &problem)) {
        app_warn(app, problem.text);
        ok = false;
    }
    if (ok) {
        watch_file(watch, path.text);
        app_say(app, "Saved to %s", path.text);
        panel_list_files(app);
    }
    text_free(text);
    return ok;
}

/* After a rewind, the tuning to keep is the one that the user had made. */
static const World *present_world(App *app)
{
    if (!app->session.timeline->playback) {
        session_go_live(app);
    }
    return app_world(app);
}

void saving_save_tuning(App *app)
{
    const World *world = present_world(app);
    int group = app_tuned_group(app);
    const char *name = world->scene->groups[group].name;
    Text text = {0};
    tuning_write(&world->tunings[group], name, &text);
    if (save_and_free(app, "tunings", name, &text, &app->watches.tuning)) {
        app->watches.tuning_group = group;
        if (world->scene->groups[group].link_count > 0) {
            app_say(app, "Saved its movement to %s. To keep its mind too, save the scene.",
                    app->watches.tuning.path.text);
        }
    }
}

bool saving_save_scene(App *app)
{
    const World *world = present_world(app);
    Scene scene = *world->scene; /* borrows all but its groups and obstacles */
    scene.groups = allocate(scene.group_count, sizeof(Group));
    for (int i = 0; i < scene.group_count; i++) {
        scene.groups[i] = world->scene->groups[i];
        scene.groups[i].tuning = world->tunings[i];
        group_forget_idle(&scene.groups[i]);
    }
    scene.obstacles = allocate(world->obstacle_count, sizeof(Obstacle));
    for (int i = 0; i < world->obstacle_count; i++) {
        scene.obstacles[i] =
            mode_is_crowd(scene.mode) ? crowd_obstacle_for_scene(world, i) : world->obstacles[i];
    }
    scene.obstacle_count = world->obstacle_count;
    scene.ticks = scene.has_input ? -1 : scene.ticks;
    scene.has_input = false;
    scene.tuned = false; /* it is a course of its own now */
    scene.events.count = 0;

    Text text = {0};
    scene_write(&scene, &text);
    free(scene.groups);
    free(scene.obstacles);
    bool saved =
        save_and_free(app, "scenes", app->session.source.name, &text, &app->watches.copy.file);
    if (saved) {
        watch_saved_copy(app);
        app->edits.unsaved = false;
    }
    return saved;
}

void saving_export(App *app, int target)
{
    const World *world = present_world(app);
    int group = app_tuned_group(app);
    const char *name = world->scene->groups[group].name;
    Path parent;
    if (!store_folder(&app->store, "exports", &parent)) {
        return;
    }
    Phrase stem = phrase("%s-%s", file_stem(name).text, name_at(export_targets(), target));
    Path folder = unused_path(parent.text, stem.text, "");
    ExportJob job = {target, &world->tunings[group].body, name, folder.text, false};
    Text written = {0};
    Problem problem;
    if (export_files(&job, &written, &problem)) {
        app_say(app, "Exported to %s", folder.text);
    } else {
        app_warn(app, problem.text);
    }
    text_free(&written);
}

void saving_save_picture(App *app, const Picture *picture)
{
    Path folder;
    Problem problem;
    if (!store_folder(&app->store, "screenshots", &folder)) {
        return;
    }
    Path path = unused_path(folder.text, "leeway", ".png");
    if (picture_save(picture, path.text, &problem)) {
        app_say(app, "Saved to %s", path.text);
    } else {
        app_warn(app, problem.text);
    }
}

static bool is_tuning(const Scene *scene)
{
    return scene->body_count == 1 && scene->obstacle_count == 0 && !scene->has_input &&
           !scene->mode && lw_is_zero(scene->size);
}

void saving_load_into(App *app, const char *path, int group)
{
    Scene scene;
    Source source;
    Problem problem;
    if (!library_load(&scene, &source, path, NULL, &problem)) {
        app_warn(app, problem.text);
        return;
    }
    toasts_dismiss_errors(&app->view.toasts);
    if (!is_tuning(&scene)) {
        session_start(app, &scene, &source, (Capture){0});
        return;
    }
    EventList changes = {0};
    Tuning wanted = present_world(app)->tunings[group];
    wanted.body = scene.groups[0].tuning.body;
    add_tuning_changes(&changes, app_world(app), group, &wanted, false);
    edits_apply_list(app, &changes);
    watch_file(&app->watches.tuning, source.path.text);
    app->watches.tuning_group = group;
    app_say(app, "Loaded the tuning in %s", source.path.text);
    scene_free(&scene);
}
