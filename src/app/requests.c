/* Carries out what the screens ask for. */
#include "app/app.h"

static const float WHEEL_ZOOM = 1.15f; /* for each notch */

/* The ladder may have been read before midnight. */
static void open_rung(App *app, int rung)
{
    Source source = app->ladder.rungs[rung].source;
    source.day = source.day ? app_today(app) : 0;
    toasts_dismiss_errors(&app->messages.toasts);
    app_open_bundled(app, source_full_name(&source).text);
}

static void copy_challenge(const App *app)
{
    Text code = {0};
    session_write_challenge(&app->session, &code);
    app->host.clipboard->copy(code.chars);
    text_free(&code);
}

void app_carry_out(App *app, Request request)
{
    const Situation now = app_situation(app);
    const Spot spot = pointer_spot(&app->pointer, &now);
    Session *session = &app->session;
    Workbench *workbench = &app->workbench;
    audio_cue(app->audio, request.cue);
    if (request.intent.kind == INTENT_TYPE) {
        toasts_dismiss_errors(&app->messages.toasts);
    }
    if (request.begins_gesture) {
        edits_begin_gesture(&workbench->edits);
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
        if (!app_open_if_backup(app, request.text)) {
            workbench_load(workbench, request.text, workbench_group(workbench));
        }
        break;
    case REQUEST_TAKE_OVER:
        session_go_live(session);
        /* fall through */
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
        workbench_adopt(workbench, &app->presets.entries[request.index].tuning, true);
        break;
    case REQUEST_SETTINGS:
        *profile_edit_settings(&app->profile) = *request.settings;
        app_use_settings(app);
        break;
    case REQUEST_SELECT_AT_POINTER:
        workbench_select_at(workbench, spot);
        break;
    case REQUEST_TUNE:
        workbench_adjust(workbench, parameter_at(request.index), request.intent);
        break;
    case REQUEST_TUNE_FEEL:
        workbench_adjust_feel(workbench, (FeelFigure)request.index, request.intent);
        break;
    case REQUEST_RESET_TUNING:
        workbench_save_now(workbench);
        work_keep_as_version(&workbench->work);
        workbench_adopt(workbench, workbench_tuning_in_file(workbench), false);
        break;
    case REQUEST_DEFAULTS:
        app_do(app, ACTION_ORIGINAL);
        break;
    case REQUEST_EXPORT:
        workbench_export(workbench, request.index);
        break;
    case REQUEST_COPY_LINK:
        workbench_copy_link(workbench, (LinkKind)request.index);
        break;
    case REQUEST_PICK_FILE:
        app->host.exchange->pick_file();
        break;
    case REQUEST_OPEN_RUNG:
        open_rung(app, request.index);
        break;
    case REQUEST_COPY_CHALLENGE:
        copy_challenge(app);
        break;
    case REQUEST_PASTE_CHALLENGE:
        app->host.clipboard->paste();
        break;
    case REQUEST_NOTHING:
        break;
    }
    if (request.news.text[0]) {
        messages_say(&app->messages, "%s", request.news.text);
    }
    app_open_if_asked(app);
}
