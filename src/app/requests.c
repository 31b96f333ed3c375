/* Carries out what the screens ask for. */
#include "app/app.h"

#include <string.h>

static const float WHEEL_ZOOM = 1.15f; /* for each notch */

static void use_settings(App *app, const Settings *settings, const char *side_effect)
{
    if (memcmp(&settings->bindings, &app->controls.bindings, sizeof(Bindings)) != 0) {
        app->controls.repeating =
            (Button){0}; /* or a newly bound arrow would run on down the list */
    }
    *profile_edit_settings(&app->profile) = *settings;
    app_use_settings(app);
    if (*side_effect) {
        messages_say(&app->messages, "%s", side_effect);
    }
}

static void use_preset(App *app, const Entry *preset)
{
    workbench_adopt(&app->bench, &preset->tuning, true);
    if (!app->panel.open || app->panel.tab != TAB_PRESETS) { /* whose help line says the same */
        messages_say(&app->messages, "%s: %s", preset->title, preset->about);
    }
}

/* Steering does not, so that it cannot split a drag or a held key into several steps to undo. */
static bool starts_an_edit(Request request)
{
    bool steers = request.kind == REQUEST_ACTION && request.index <= ACTION_BRAKE;
    return request.kind != REQUEST_NOTHING && !request.repeats && !steers;
}

void app_carry_out(App *app, Request request)
{
    const Situation now = app_situation(app);
    const Spot spot = pointer_spot(&app->pointer, &now);
    Session *session = &app->session;
    Workbench *bench = &app->bench;
    audio_cue(app->audio, request.cue);
    if (request.intent.kind == INTENT_TYPE) {
        toasts_dismiss_errors(&app->messages.toasts);
    }
    if (starts_an_edit(request)) {
        edits_begin_gesture(&bench->edits);
    }
    switch (request.kind) {
    case REQUEST_ACTION:
        app_do(app, (Action)request.index);
        break;
    case REQUEST_WARN:
        messages_warn(&app->messages, request.text);
        break;
    case REQUEST_QUIT:
        app->quitting = true;
        break;
    case REQUEST_OPEN_BUNDLED:
        app_open_bundled(app, request.text);
        break;
    case REQUEST_LOAD:
        workbench_load(bench, request.text, workbench_group(bench));
        break;
    case REQUEST_TAKE_OVER:
        session_go_live(session);
        session->paused = false;
        break;
    case REQUEST_RESUME:
        session->paused = false;
        break;
    case REQUEST_STEP:
        session->paused = true;
        app_do(app, ACTION_STEP);
        break;
    case REQUEST_SEEK:
        session_seek(session, request.index);
        break;
    case REQUEST_GO_TO_POINTER:
        session_go_to(session, spot.point);
        break;
    case REQUEST_ZOOM:
        stage_zoom_by(&app->stage, app_world(app), powf(WHEEL_ZOOM, request.intent.amount));
        break;
    case REQUEST_PANEL:
        app_open_panel(app, (PanelTab)request.index);
        break;
    case REQUEST_PRESET:
        use_preset(app, &app->presets.entries[request.index]);
        break;
    case REQUEST_SETTINGS:
        use_settings(app, request.settings, request.text);
        break;
    case REQUEST_SELECT_AT_POINTER:
        workbench_select_at(bench, spot);
        break;
    case REQUEST_TUNE:
        workbench_adjust(bench, parameter_at(request.index), request.intent);
        break;
    case REQUEST_TUNE_FEEL:
        workbench_adjust_feel(bench, (FeelFigure)request.index, request.intent);
        break;
    case REQUEST_RESET_TUNING:
        workbench_adopt(bench, workbench_tuning_in_file(bench), false);
        break;
    case REQUEST_EXPORT:
        workbench_export(bench, request.index);
        break;
    case REQUEST_NOTHING:
        break;
    }
    app_open_if_asked(app);
}
