/* Carries out what the screens ask for. */
#include "app/app.h"

static const float WHEEL_ZOOM = 1.15f; /* for each notch */

/* Opens a ladder course. A daily one gets today's date, since the ladder may be yesterday's. */
static void open_course(App *app, int index)
{
    Source source = app->ladder.entries[index].source;
    source.day = source.day ? app_today(app) : 0;
    toasts_dismiss_errors(&app->messages.toasts);
    app_open_bundled(app, source_full_name(&source).text);
}

/* Applies a preset to the selected body, or to the played body while the panel is closed and the
 * selection cannot be seen. */
static void choose_preset(App *app, int index)
{
    Workbench *workbench = &app->workbench;
    const Scene *preset = &app->presets.entries[index].scene;
    workbench->selected = app->panel.open ? workbench->selected : NO_BODY;
    workbench_choose_preset(workbench, index);
    if (!app->panel.open || app->panel.tab != TAB_PRESETS) {
        messages_say(&app->messages, "%s, for %s: %s", preset->name,
                     app->session.scene.groups[workbench_group(workbench)].name, preset->about);
    }
}

static void slide_gauge(App *app, int seat, float share, bool begins)
{
    Gauge *gauge = &app->stage.gauges[seat];
    gauge_follow(gauge, session_go_live(&app->session));
    const Parameter *parameter = gauge->parameter;
    const float before = begins ? gauge->glide : gauge->old_glide;
    workbench_set_glide(&app->workbench, seat, parameter, gauge_glide_at(gauge, share));
    gauge_show_change(gauge, app_world(app), parameter);
    gauge->old_glide = before;
}

void app_refresh_work_page(App *app)
{
    Work *work = &app->workbench.work;
    if (app->menu.page == MENU_WORK && app->menu.work.stale) {
        workbench_save_now(&app->workbench);
        work_tidy(&work->folder, work->file.path.text);
        work_page_list(&app->menu.work, &work->folder);
        const Situation now = app_situation(app);
        menu_refresh(&app->menu, &now);
    }
}

static void copy_challenge(const App *app)
{
    Text code = {0};
    session_write_challenge(&app->session, &code);
    app->host.clipboard->copy(code.chars);
    text_free(&code);
}

/* Seats the user if no person is seated yet, and otherwise cycles the seat's bot or colour. Empty
 * seats are then removed, so that the lobby's numbers match those in play. */
static void change_seat(Seats *lobby, int seat)
{
    const SeatKind kind = lobby->items[seat].kind;
    if (kind == SEAT_EMPTY && seats_people(lobby) == 0) {
        seats_join(lobby, SEAT_LEFT_KEYS, 0);
    } else if (kind == SEAT_EMPTY || kind == SEAT_BOT) {
        seats_next_bot(lobby, seat);
    } else {
        seats_next_colour(lobby, seat);
    }
    seats_close_up(lobby);
}

void app_carry_out(App *app, Request request)
{
    const Situation now = app_situation(app);
    const Spot spot = pointer_spot(&app->pointer, &now);
    Session *session = &app->session;
    Workbench *workbench = &app->workbench;
    audio_cue(app->audio, request.cue);
    if (request.kind == REQUEST_SET_FIGURE) {
        request = panel_take_figure(&app->panel, request.text);
    }
    if (request.intent.kind == INTENT_TYPE) {
        toasts_dismiss_errors(&app->messages.toasts);
    }
    if (request.begins_gesture) {
        edits_begin_gesture(&workbench->edits);
    }
    switch (request.kind) {
    case REQUEST_ACTION:
        for (int press = 0; press <= request.presses; press++) {
            app_do(app, (Action)request.index);
        }
        break;
    case REQUEST_WARN:
        messages_warn(&app->messages, "%s", request.text);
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
    case REQUEST_TURN_SWITCH:
        workbench_turn_switch(workbench, request.index);
        break;
    case REQUEST_CHOOSE_LEVEL:
        workbench_choose_level(workbench, request.index);
        break;
    case REQUEST_TAKE_OVER:
        session_go_live(session);
        /* fall through */
    case REQUEST_RESUME:
        session->paused = false;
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
        choose_preset(app, request.index);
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
    case REQUEST_KEYPAD:
        app->menu.field = app->panel.field;
        app->panel.field.active = false;
        app_open_menu(app, MENU_TYPING);
        break;
    case REQUEST_RESET_TUNING:
        workbench_save_now(workbench);
        work_keep_as_version(&workbench->work);
        workbench_adopt(workbench, workbench_group(workbench), workbench_tuning_in_file(workbench),
                        false);
        break;
    case REQUEST_DESELECT:
        workbench->selected = NO_BODY;
        break;
    case REQUEST_GLIDE:
        slide_gauge(app, request.index, request.intent.amount, request.begins_gesture);
        break;
    case REQUEST_BACK_UP:
        app_back_up(app);
        break;
    case REQUEST_RENAME_FILE:
        workbench_rename(workbench, request.file, request.text);
        break;
    case REQUEST_SHARE_FILE:
        workbench_share_file(workbench, request.file, &app->host.user_folders);
        break;
    case REQUEST_DELETE_FILE:
        workbench_delete(workbench, request.file);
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
    case REQUEST_OPEN_COURSE:
        open_course(app, request.index);
        break;
    case REQUEST_CHANGE_SEAT:
        change_seat(&app->lobby, request.index);
        break;
    case REQUEST_EMPTY_SEAT:
        app->lobby.items[request.index] = (Seat){0};
        seats_close_up(&app->lobby);
        break;
    case REQUEST_PLAY_TOGETHER:
        app_open_together(app, request.text, request.index);
        break;
    case REQUEST_SHOW_TOGETHER:
        app_open_menu(app, MENU_TOGETHER);
        break;
    case REQUEST_COPY_CHALLENGE:
        copy_challenge(app);
        break;
    case REQUEST_PASTE_CHALLENGE:
        app->host.clipboard->paste();
        break;
    case REQUEST_SET_FIGURE: /* the panel has already turned this into another request */
    case REQUEST_NOTHING:
        break;
    }
    if (request.news.text[0]) {
        messages_say(&app->messages, "%s", request.news.text);
    }
    app_open_if_asked(app);
    app_refresh_work_page(app);
}

void app_finish_typing(App *app)
{
    if (app->panel.field.active) {
        app_carry_out(app, panel_finish_typing(&app->panel));
    }
}
