/* What each action does, whether a button, the panel or the menu asked for it. */
#include "app/app.h"
#include "sim/world/gearbox.h"

static const float ZOOM_STEP = 1.2f;

void app_open_panel(App *app, PanelTab tab)
{
    const Situation now = app_situation(app);
    panel_open(&app->panel, &now, tab);
}

TextField *app_field(App *app)
{
    TextField *field = app->menu.page != MENU_CLOSED ? &app->menu.field : &app->panel.field;
    return field->active ? field : NULL;
}

bool app_can_go_back(const App *app)
{
    return app->menu.page != MENU_CLOSED || app->panel.open || app->workbench.editor.active;
}

void app_open_menu(App *app, MenuPage page)
{
    const Situation now = app_situation(app);
    menu_open(&app->menu, &now, page);
}

void app_step_drag(App *app, int seat, Action action)
{
    const int direction = action == ACTION_DRAG_UP ? 1 : -1;
    Gauge *gauge = &app->stage.gauges[seat];
    if (scene_has_gears(&app->session.scene)) {
        session_shift(&app->session, seat, direction);
        return;
    }
    gauge_follow(gauge, session_go_live(&app->session));
    const GlideStep step = workbench_step_drag(&app->workbench, seat, direction);
    if (step.parameter) {
        gauge_show_change(gauge, app_world(app), step.parameter);
    }
}

static void step(App *app)
{
    const Stop stop = session_stop_if_at_end(&app->session);
    app_act_on_stop(app, stop);
    if (stop == STOP_NONE) {
        app_play_tick(app);
    }
}

/* The actions that edit or save. Those that steer do nothing here: each tick reads the controls. */
static void do_at_workbench(Workbench *workbench, Action action, Spot spot)
{
    static void (*const plain[ACTION_COUNT])(Workbench *) = {
        [ACTION_NEXT_BODY] = workbench_play_next,     [ACTION_INSPECT] = workbench_select_next,
        [ACTION_TWIN] = workbench_toggle_twin,        [ACTION_SWAP] = workbench_swap_with_twin,
        [ACTION_SAVE_TUNING] = workbench_save_tuning, [ACTION_SAVE_SCENE] = workbench_save_scene};
    if (action == ACTION_NEXT_BODY && workbench->editor.active) {
        editor_next_tool(&workbench->editor, session_world(workbench->session));
    } else if (plain[action]) {
        plain[action](workbench);
    } else if (action == ACTION_FEWER || action == ACTION_MORE) {
        workbench_resize_crowd(workbench, action == ACTION_MORE ? 1 : -1);
    } else if (action == ACTION_RESET && workbench->editor.active) {
        editor_delete(&workbench->editor, &workbench->edits, workbench->session, spot);
    } else if (action == ACTION_UNDO || action == ACTION_REDO) {
        workbench_undo(workbench, action == ACTION_REDO ? 1 : -1);
    }
}

static void return_to_original(App *app)
{
    Session *session = &app->session;
    if (!workbench_has_original(&app->workbench)) {
        const char *source = app->workbench.work.piece.header.source.text;
        if (*source) {
            messages_say(&app->messages,
                         "There is no original to go back to: %s is gone or cannot be read.",
                         path_last_part(source));
        } else {
            messages_say(&app->messages,
                         "This is all that there is of it, so there is no original to go back to.");
        }
        return;
    }
    if (!workbench_has_changes(&app->workbench) && !app_world(app)->state.run.tuned) {
        return;
    }
    if (mode_is_contest(session->scene.mode) && session->source.overridden) {
        session->source.overridden = false; /* reload the scene without its --set values */
        workbench_reopen(&app->workbench);
        return;
    }
    workbench_back_to_original(&app->workbench);
    if (mode_is_contest(session->scene.mode) && !app->workbench.wanted.scene.groups) {
        session_restart(session);
    }
}

void app_do(App *app, Action action)
{
    const Situation now = app_situation(app);
    controls_tap(&app->controls, action);
    if (now.seats && action == ACTION_BOOST) {
        controls_tap(&app->seats.items[touched_seat(&now)].controls, action);
    }
    switch (action) {
    case ACTION_DRAG_DOWN:
    case ACTION_DRAG_UP:
        app_step_drag(app, touched_seat(&now), action);
        break;
    case ACTION_PANEL:
        app->panel.open = !app->panel.open;
        if (app->panel.open) {
            app_open_panel(app, app->panel.tab);
        }
        break;
    case ACTION_EDIT:
        app->workbench.editor = (Editor){.active = !app->workbench.editor.active};
        /* Close the panel when a pad starts editing: both use the same pad buttons. */
        app->panel.open &= !app->workbench.editor.active || app->controls.last_device != DEVICE_PAD;
        break;
    case ACTION_OVERLAY:
        app->stage.overlay = (app->stage.overlay + 1) % OVERLAY_COUNT;
        break;
    case ACTION_REWIND:
        session_begin_rewind(&app->session);
        break;
    case ACTION_PAUSE:
        app->session.paused = !app->session.paused;
        break;
    case ACTION_STEP:
        if (app->session.paused) {
            step(app);
        }
        app->session.paused = true;
        break;
    case ACTION_SLOW:
        app->session.slow = !app->session.slow;
        break;
    case ACTION_RESTART:
        app_restart(app);
        break;
    case ACTION_ORIGINAL:
        return_to_original(app);
        break;
    case ACTION_ZOOM_OUT:
    case ACTION_ZOOM_IN:
        stage_zoom_by(&app->stage, app_world(app),
                      action == ACTION_ZOOM_IN ? ZOOM_STEP : 1 / ZOOM_STEP);
        break;
    case ACTION_MENU:
        app_open_menu(app, MENU_PAUSE);
        break;
    case ACTION_HELP:
        app_open_menu(app, MENU_HELP);
        break;
    case ACTION_LADDER:
        app_open_menu(app, MENU_PLAY);
        break;
    case ACTION_FULL_SCREEN:
        profile_edit_settings(&app->profile)->full_screen ^= true;
        profile_save_settings(&app->profile);
        break;
    case ACTION_SCREENSHOT:
        app->wants_screenshot = true;
        break;
    default:
        do_at_workbench(&app->workbench, action, pointer_spot(&app->pointer, &now));
    }
}
