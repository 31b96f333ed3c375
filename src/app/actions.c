/* What each action does, whether a button, the panel or the menu asked for it. */
#include "app/app.h"

static const float ZOOM_STEP = 1.2f;

void app_open_panel(App *app, PanelTab tab)
{
    const Situation now = app_situation(app);
    workbench_list_saved(&app->bench);
    panel_open(&app->panel, &now, tab);
}

static void step(App *app)
{
    const Stop stop = session_check_end(&app->session);
    app_heed(app, stop);
    if (stop == STOP_NONE) {
        app_play_tick(app);
    }
}

/* Steering is not here. It is read from the controls, at each tick. */
static void work_at_bench(Workbench *bench, Action action, Spot spot)
{
    static void (*const plain[ACTION_COUNT])(Workbench *) = {
        [ACTION_NEXT_BODY] = workbench_play_next,
        [ACTION_INSPECT] = workbench_select_next,
        [ACTION_TWIN] = workbench_toggle_twin,
        [ACTION_SWAP] = workbench_swap_with_twin,
        [ACTION_SAVE_TUNING] = workbench_save_tuning};
    if (plain[action]) {
        plain[action](bench);
    } else if (action == ACTION_SAVE_SCENE) {
        workbench_save_scene(bench);
    } else if (action == ACTION_FEWER || action == ACTION_MORE) {
        workbench_resize_crowd(bench, action == ACTION_MORE ? 1 : -1);
    } else if (action == ACTION_EDIT) {
        bench->editor = (RockEditor){.active = !bench->editor.active};
    } else if (action == ACTION_RESET && bench->editor.active) {
        rock_editor_delete(&bench->editor, &bench->edits, bench->session, spot);
    } else if (action == ACTION_UNDO || action == ACTION_REDO) {
        Phrase done = edits_travel(&bench->edits, bench->session, action == ACTION_REDO ? 1 : -1);
        messages_say(bench->messages, "%s", done.text);
    }
}

void app_do(App *app, Action action)
{
    const Situation now = app_situation(app);
    controls_tap(&app->controls, action);
    switch (action) {
    case ACTION_DRAG_DOWN:
    case ACTION_DRAG_UP:
        workbench_step_drag(&app->bench, action == ACTION_DRAG_UP ? 1 : -1);
        app->stage.drag_flash = 1;
        break;
    case ACTION_PANEL:
        panel_let_go(&app->panel);
        app->panel.open = !app->panel.open;
        if (app->panel.open) {
            app_open_panel(app, app->panel.tab);
        }
        break;
    case ACTION_OVERLAY:
        app->stage.overlay = !app->stage.overlay;
        break;
    case ACTION_REWIND:
        session_begin_rewind(&app->session);
        break;
    case ACTION_PAUSE:
        session_toggle_pause(&app->session);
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
        if (!session_restart(&app->session)) {
            workbench_reopen(&app->bench);
        }
        break;
    case ACTION_ZOOM_OUT:
    case ACTION_ZOOM_IN:
        stage_zoom_by(&app->stage, app_world(app),
                      action == ACTION_ZOOM_IN ? ZOOM_STEP : 1 / ZOOM_STEP);
        break;
    case ACTION_MENU:
    case ACTION_HELP:
        panel_let_go(&app->panel);
        menu_open(&app->menu, &now, action == ACTION_MENU ? MENU_MAIN : MENU_HELP);
        break;
    case ACTION_FULL_SCREEN:
        profile_edit_settings(&app->profile)->full_screen ^= true;
        profile_save_settings(&app->profile);
        break;
    case ACTION_SCREENSHOT:
        app->wants_screenshot = true;
        break;
    default:
        work_at_bench(&app->bench, action, pointer_spot(&app->pointer, &now));
    }
}
