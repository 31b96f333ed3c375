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
    const bool was_paused = app->session.paused;
    app->session.paused = true;
    const Stop stop = was_paused ? session_check_end(&app->session) : STOP_NONE;
    app_heed(app, stop);
    if (was_paused && stop == STOP_NONE) {
        app_play_tick(app);
    }
}

static void restart(App *app)
{
    Scene scene;
    Source source;
    if (!session_restart(&app->session) && workbench_reopen(&app->bench, &scene, &source)) {
        app_open(app, &scene, &source, (Capture){0});
    }
}

static void work_at_bench(Workbench *bench, Action action, Spot spot)
{
    switch (action) {
    case ACTION_NEXT_BODY:
        workbench_play_next(bench);
        break;
    case ACTION_INSPECT:
        workbench_select_next(bench);
        break;
    case ACTION_TWIN:
        workbench_toggle_twin(bench);
        break;
    case ACTION_SWAP:
        workbench_swap_with_twin(bench);
        break;
    case ACTION_FEWER:
    case ACTION_MORE:
        workbench_resize_crowd(bench, action == ACTION_MORE ? 1 : -1);
        break;
    case ACTION_EDIT:
        bench->editor = (RockEditor){.active = !bench->editor.active};
        break;
    case ACTION_RESET:
        if (bench->editor.active) {
            rock_editor_delete(&bench->editor, &bench->edits, bench->session, spot);
        }
        break;
    case ACTION_UNDO:
    case ACTION_REDO:
        messages_say(
            bench->messages, "%s",
            edits_travel(&bench->edits, bench->session, action == ACTION_REDO ? 1 : -1).text);
        break;
    case ACTION_SAVE_TUNING:
        workbench_save_tuning(bench);
        break;
    case ACTION_SAVE_SCENE:
        workbench_save_scene(bench);
        break;
    default: /* steering is read from the controls, at each tick */
        break;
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
        step(app);
        break;
    case ACTION_SLOW:
        app->session.slow = !app->session.slow;
        break;
    case ACTION_RESTART:
        restart(app);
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
