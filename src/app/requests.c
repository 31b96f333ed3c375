/* Carries out what the screens ask for. */
#include "app/app.h"

#include <string.h>

static void rebind(App *app, Action action, Button button)
{
    Bindings *bindings = &profile_edit_settings(&app->profile)->bindings;
    Action displaced = ACTION_NONE;
    if (!bindings_assign(bindings, action, button, &displaced)) {
        messages_say(&app->messages,
                     "That is the menu's only button. Give the menu another first.");
    } else if (displaced != ACTION_NONE) {
        Button traded = {button.device, bindings->codes[button.device][displaced][0]};
        messages_say(&app->messages, "That was in use. \"%s\" is now %s%s.",
                     action_info(displaced)->title, traded.code ? "on " : "unbound",
                     traded.code ? app->host.label_of(traded).text : "");
    } else if (button_digit(button)) {
        messages_say(&app->messages,
                     "That key no longer loads a preset. The panel still has them all.");
    }
    app->controls.repeating = (Button){0}; /* or a newly bound arrow would run on down the list */
}

static void change_setting(Settings *settings, Request request)
{
    if (request.kind == REQUEST_VOLUME) {
        settings->volume = request.amount;
    } else if (request.kind == REQUEST_DEAD_ZONE) {
        settings->dead_zone = request.amount;
    } else if (request.kind == REQUEST_REDUCED_MOTION) {
        settings->reduced_motion = !settings->reduced_motion;
    } else {
        const Bindings defaults = bindings_default();
        memcpy(settings->bindings.codes[request.index], defaults.codes[request.index],
               sizeof defaults.codes[0]);
    }
}

static void work_at_bench(Workbench *bench, Request request, Spot spot)
{
    switch (request.kind) {
    case REQUEST_SELECT_AT_POINTER:
        workbench_select_at(bench, spot);
        break;
    case REQUEST_SET_PARAMETER:
        toasts_dismiss_errors(&bench->messages->toasts);
        workbench_set(bench, parameter_at(request.index), request.amount);
        break;
    case REQUEST_SLIDE_PARAMETER:
        workbench_slide(bench, parameter_at(request.index), request.amount);
        break;
    case REQUEST_STEP_PARAMETER:
        workbench_step(bench, parameter_at(request.index), request.amount);
        break;
    case REQUEST_SET_FEEL:
        toasts_dismiss_errors(&bench->messages->toasts);
        workbench_set_feel(bench, (FeelFigure)request.index, request.amount);
        break;
    case REQUEST_STEP_FEEL:
        workbench_step_feel(bench, (FeelFigure)request.index, request.amount);
        break;
    case REQUEST_RESET_TUNING:
        workbench_adopt(bench, workbench_tuning_in_file(bench), false);
        break;
    case REQUEST_EXPORT:
        workbench_export(bench, request.index);
        break;
    default:
        break;
    }
}

static void use_preset(App *app, const Entry *preset)
{
    workbench_adopt(&app->bench, &preset->tuning, true);
    if (!app->panel.open || app->panel.tab != TAB_PRESETS) { /* whose help line says the same */
        messages_say(&app->messages, "%s: %s", preset->title, preset->about);
    }
}

static void load(App *app, const char *path)
{
    Scene scene;
    Source source;
    if (workbench_load(&app->bench, path, &scene, &source)) {
        app_open(app, &scene, &source, (Capture){0});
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
    audio_cue(app->audio, request.cue);
    if (starts_an_edit(request)) {
        edits_begin_gesture(&app->bench.edits);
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
        load(app, request.text);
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
        stage_zoom_by(&app->stage, app_world(app), request.amount);
        break;
    case REQUEST_PANEL:
        app_open_panel(app, (PanelTab)request.index);
        break;
    case REQUEST_PRESET:
        use_preset(app, &app->presets.entries[request.index]);
        break;
    case REQUEST_BIND:
        rebind(app, (Action)request.index, request.button);
        app_use_settings(app);
        break;
    case REQUEST_VOLUME:
    case REQUEST_DEAD_ZONE:
    case REQUEST_REDUCED_MOTION:
    case REQUEST_DEFAULT_BINDINGS:
        change_setting(profile_edit_settings(&app->profile), request);
        app_use_settings(app);
        break;
    default:
        work_at_bench(&app->bench, request, spot);
    }
}
