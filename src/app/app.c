/* Makes the parts and joins them. */
#include "app/app.h"
#include "app/backup/backup.h"

#include <stdlib.h>

static const int MOST_THREADS = 8;

static void report_from_store(void *messages, const char *text)
{
    messages_warn(messages, "%s", text);
}

static void observe_session(void *context, const World *world, Happening happening)
{
    App *app = context;
    stage_observe(&app->stage, world, happening);
    if (happening == HAPPENED_TICK) {
        audio_hear(app->audio, world);
    }
    if (happening == HAPPENED_TICK || happening == HAPPENED_TICK_AGAIN) {
        profile_follow(&app->profile, world, happening == HAPPENED_TICK);
    } else if (happening == HAPPENED_RESTART) {
        profile_start_run(&app->profile, world->scene, app_today(app));
    }
}

static bool load_first_scene(const Launch *launch, Document *document, int *selected,
                             Problem *problem)
{
    const char *name =
        launch->scene && !file_is_backup(launch->scene) ? launch->scene : "playground";
    bool loaded = false;
    if (launch->demo) {
        loaded = document_load_bundled(document, demo_name(0).text, problem);
    } else if (names_a_challenge(name)) {
        loaded = document_load_challenge(document, name, false, problem);
    } else {
        Overrides asking = launch->overrides;
        asking.may_ask = true;
        loaded = document_load(document, name, &asking, problem);
    }
    if (loaded && launch->select &&
        !scene_read_body(&document->scene, launch->select, selected, problem)) {
        scene_free(&document->scene);
        return fail_with(problem, "--select: %s", problem->text);
    }
    return loaded;
}

static App *assemble(const Launch *launch, const Host *host)
{
    App *app = allocate(1, sizeof *app);
    app->launch = launch;
    app->host = *host;
    app->threads = thread_pool_create(launch->threads ? launch->threads
                                                      : min_int(processor_count(), MOST_THREADS));
    app->store = (Store){host->data_folder, report_from_store, &app->messages};
    app->session.setup = (SessionSetup){.messages = &app->messages,
                                        .crowd = thread_pool_options(app->threads),
                                        .clock = host->clock,
                                        .tick_limit = launch->ticks,
                                        .observer = observe_session,
                                        .context = app};
    app->workbench = (Workbench){.session = &app->session,
                                 .messages = &app->messages,
                                 .store = &app->store,
                                 .exchange = host->exchange,
                                 .overrides = &launch->overrides,
                                 .presets = &app->presets,
                                 .work = {.folder = {.data = host->data_folder},
                                          .messages = &app->messages,
                                          .now = host->now,
                                          .in_background = host->clock != NULL}};
    app->stage = (Stage){.window = host->window,
                         .reading_scale = 1,
                         .history = history_create(),
                         .overlay = launch->overlay ? OVERLAY_VECTORS : OVERLAY_OFF};
    app->controls.key_label = host->label_of;
    app->pointer.still_for = INFINITY;
    profile_load(&app->profile, &app->store, !host->unattended);
    app_use_settings(app);
    /* A file of the user's own can be played without the bundled ones. */
    Problem missing;
    bool has_scenes = catalogue_read(&app->scenes, BUNDLED_SCENE, &missing);
    has_scenes =
        has_scenes && catalogue_read_ladder(&app->ladder, moment_day(host->now()), &missing);
    has_scenes = has_scenes && catalogue_read(&app->arenas, BUNDLED_ARENA, &missing);
    if (!catalogue_read(&app->presets, BUNDLED_PRESET, &missing) || !has_scenes) {
        messages_warn(&app->messages, "%s", missing.text);
    }
    return app;
}

App *app_create(const Launch *launch, const Host *host, Problem *problem)
{
    Document document;
    Capture capture;
    int selected = NO_BODY;
    if (!load_first_scene(launch, &document, &selected, problem)) {
        return NULL;
    }
    Document run = {0};
    const bool challenged = launch->scene && names_a_challenge(launch->scene);
    if ((challenged && !document_load_challenge(&run, launch->scene, true, problem)) ||
        !capture_open(&capture, &launch->outputs, &document.source, false, problem)) {
        scene_free(&run.scene);
        scene_free(&document.scene);
        return NULL;
    }
    document.source.stands_alone |=
        document.source.overridden || launch->ticks >= 0 || launch->outputs.trace;
    App *app = assemble(launch, host);
    if (!document.source.stands_alone) {
        work_import_playground(&app->workbench.work);
    }
    app_open(app, document, capture);
    if (launch->scene) {
        app_open_if_backup(app, launch->scene);
    }
    if (challenged) {
        app_meet_challenger(app, &run.scene);
    }
    app->session.demo_number = launch->demo ? 0 : NO_DEMO;

    app->workbench.selected = selected;
    stage_zoom_by(&app->stage, app_world(app), launch->zoom);
    stage_settle(&app->stage, &app->session, app_framing(app));
    return app;
}

void app_save_all(App *app)
{
    app_finish_typing(app);
    profile_save_settings(&app->profile);
    workbench_save_now(&app->workbench);
}

bool app_destroy(App *app, Problem *problem)
{
    if (!app) {
        return true;
    }
    app_save_all(app);
    session_finish_capture(&app->session);
    app_rescue_work(app);
    session_end(&app->session);
    const char *failure = app->session.failure.text;
    bool ok = !*failure || fail_with(problem, "%s", failure);
    workbench_free(&app->workbench);
    profile_free(&app->profile);
    rival_free(&app->opponent.rival);
    catalogue_free(&app->ladder);
    catalogue_free(&app->scenes);
    catalogue_free(&app->arenas);
    catalogue_free(&app->presets);
    menu_free(&app->menu);
    panel_free(&app->panel);
    widgets_free(&app->hotspots);
    stage_free(&app->stage);
    thread_pool_destroy(app->threads);
    free(app);
    return ok;
}

void app_open_shown_pages(App *app)
{
    static const PanelTab tabs[] = {[SHOW_PANEL] = TAB_TUNE,
                                    [SHOW_PRESETS] = TAB_PRESETS,
                                    [SHOW_LAB] = TAB_TOOLS,
                                    [SHOW_FILES] = TAB_FILES};
    static const MenuPage menus[] = {
        [SHOW_MENU] = MENU_PAUSE, [SHOW_SETTINGS] = MENU_SETTINGS, [SHOW_KEYS] = MENU_KEYS,
        [SHOW_HELP] = MENU_HELP,  [SHOW_LADDER] = MENU_PLAY,       [SHOW_SCENES] = MENU_LAB,
        [SHOW_WORK] = MENU_WORK,  [SHOW_LEVEL] = MENU_LEVEL,       [SHOW_TOGETHER] = MENU_TOGETHER};
    const bool *shown = app->launch->shown;
    app->controls.touch = shown[SHOW_TOUCH] ? TOUCH_EXPECTED : app->controls.touch;
    for (Showing page = 0; page <= SHOW_TOGETHER; page++) {
        if (shown[page] && page <= SHOW_FILES) {
            app_open_panel(app, tabs[page]);
        } else if (shown[page]) {
            app_open_menu(app, menus[page]);
        }
    }
    app->stage.overlay = shown[SHOW_DETAIL] ? OVERLAY_DETAIL : app->stage.overlay;
    app->session.paused = shown[SHOW_PAUSED];
    if (app->panel.open || shown[SHOW_TOUCH]) {
        stage_settle(&app->stage, &app->session, app_framing(app));
    }
}
