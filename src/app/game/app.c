#include "app/game/app.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "platform/process.h"
#include "view/scenery/scenery.h"

static const float AWAKE_AFTER_CHANGE = 0.1f; /* s */
static const int MOST_THREADS = 8;

void app_wake(App *app)
{
    app->awake_for = AWAKE_AFTER_CHANGE;
}

void app_say(App *app, const char *format, ...)
{
    char text[sizeof(Problem)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    toasts_add(&app->view.toasts, text, false);
    app_wake(app);
}

void app_warn(App *app, const char *message)
{
    complain(message);
    toasts_add(&app->view.toasts, message, true);
    audio_cue(app->audio, CUE_ERROR);
    app_wake(app);
}

static void report_from_store(void *context, const char *message)
{
    app_warn(context, message);
}

void app_use_settings(App *app)
{
    app->controls.bindings = app->settings.bindings;
    app->controls.dead_zone = app->settings.dead_zone;
    app->view.effects.reduced_motion = app->settings.reduced_motion;
}

void app_save_settings(App *app)
{
    app_use_settings(app);
    store_save_settings(&app->store, &app->settings);
}

int app_tuned_body(const App *app)
{
    const World *world = app_world(app);
    bool valid = app->selected >= 0 && app->selected < world_twin(world);
    return valid ? app->selected : world->state.played;
}

int app_tuned_group(const App *app)
{
    return world_group_of(app_world(app), app_tuned_body(app));
}

static bool load_first_scene(const Options *options, Scene *scene, Source *source, int *selected,
                             Problem *problem)
{
    const char *name = options->scene ? options->scene : "playground";
    bool loaded = options->demo ? demo_load(scene, source, 0, problem)
                                : library_load(scene, source, name, options, problem);
    if (loaded && options->select && !scene_read_body(scene, options->select, selected, problem)) {
        scene_free(scene);
        return fail_with(problem, "--select: %s", problem->text);
    }
    return loaded;
}

App *app_create(const Options *options, const Host *host, Problem *problem)
{
    Scene scene;
    Source source;
    Capture capture;
    int selected = NO_BODY;
    if (!load_first_scene(options, &scene, &source, &selected, problem)) {
        return NULL;
    }
    if (!capture_open(&capture, options, &source, false, problem)) {
        scene_free(&scene);
        return NULL;
    }
    App *app = allocate(1, sizeof *app);
    app->options = options;
    app->host = *host;
    app->window = host->window;
    app->threads = thread_pool_create(options->threads ? options->threads
                                                       : min_int(processor_count(), MOST_THREADS));
    app->store = (Store){host->data_folder, report_from_store, app};
    app->settings = settings_default();
    app->view.history = history_create();
    app->view.overlay = options->overlay;

    store_load_settings(&app->store, &app->settings);
    store_load_records(&app->store, &app->progress.records);
    app_use_settings(app);
    /* A file of the user's own can be played without the bundled ones. */
    Problem missing;
    bool has_scenes = shelf_read(&app->scenes, SHELF_SCENES, &missing);
    if (!shelf_read(&app->presets, SHELF_PRESETS, &missing) || !has_scenes) {
        app_warn(app, missing.text);
    }
    session_start(app, &scene, &source, capture);
    app->session.demo_number = options->demo ? 0 : NO_DEMO;
    app->selected = selected;
    camera_zoom_by(&app->view.camera, options->zoom, world_bounds(app_world(app)), app->window);
    app_update(app, INFINITY);
    return app;
}

bool app_destroy(App *app, Problem *problem)
{
    if (!app) {
        return true;
    }
    menu_close(app);
    session_end(app);
    bool ok = !app->failed || fail_with(problem, "%s", app->failure.text);
    for (int i = 0; i < MOST_LISTED; i++) {
        carried_free(&app->shelved[i]);
    }
    progress_free(&app->progress);
    edits_free(&app->edits);
    watches_free(&app->watches);
    history_destroy(app->view.history);
    draw_list_free(&app->view.list);
    thread_pool_destroy(app->threads);
    free(app);
    return ok;
}

void app_open_shown_pages(App *app)
{
    const bool *shown = app->options->shown;
    for (Showing page = SHOW_PANEL; page <= SHOW_FILES; page++) {
        if (shown[page]) {
            panel_open(app, (PanelTab)(page - SHOW_PANEL));
        }
    }
    const MenuPage menus[] = {MENU_MAIN, MENU_SETTINGS, MENU_KEYS, MENU_HELP};
    for (Showing page = SHOW_MENU; page <= SHOW_HELP; page++) {
        if (shown[page]) {
            menu_open(app, menus[page - SHOW_MENU]);
        }
    }
    app->session.paused = shown[SHOW_PAUSED];
    if (app->panel.open) {
        app_update(app, INFINITY);
    }
}

static void advance_view(App *app, float simulated)
{
    effects_advance(&app->view.effects, app_world(app), simulated);
    app->progress.over_for += simulated;
}

void app_play_tick(App *app)
{
    const float dt = app_world(app)->dt;
    session_tick(app);
    app->session.blend = 1;
    advance_view(app, dt);
    app_move_camera(app, dt);
    toasts_advance(&app->view.toasts, dt);
}

bool app_update(App *app, float seconds)
{
    View *view = &app->view;
    bool was_awake = app->awake_for > 0;
    bool moved = false;
    if (isfinite(seconds)) { /* an endless step only settles the camera */
        view->timings.frame = lw_mix(view->timings.frame, seconds, 0.05f);
        app_repeat_held_button(app, seconds);
        watches_poll(app, seconds);
        moved = session_is_running(app) || app->session.rewinding;
        advance_view(app, session_update(app, seconds));
        moved |= toasts_advance(&view->toasts, seconds) || view->drag_flash > 0;
        view->drag_flash = lw_max(view->drag_flash - 2.5f * seconds, 0);
        app->awake_for -= seconds;
    }
    moved |= app_move_camera(app, seconds);
    audio_update(app->audio, session_is_running(app), app->settings.volume);
    return moved || was_awake || app->awake_for > 0;
}
