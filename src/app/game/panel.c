/* What working the panel does. */
#include <string.h>

#include "app/game/app.h"

void panel_open(App *app, PanelTab tab)
{
    Panel *panel = &app->panel;
    bool first_time = panel->list.count == 0;
    panel->open = true;
    panel->tab = tab;
    panel_list_files(app);
    panel_refresh(app);
    if (first_time) {
        list_focus_on(&panel->list, PANEL_PARAMETER, parameter_index(parameter_named("drag")));
    }
}

void panel_close(App *app)
{
    app->panel.open = false;
    app->panel.typing = false;
    app->panel.list.dragging = false;
}

static const Tuning *tuning_now(const App *app)
{
    return &app_world(app)->tunings[app_tuned_group(app)];
}

static const Tuning *tuning_in_scene(const App *app)
{
    return tuning_in_file(app, app_tuned_group(app));
}

static float parameter_after(const App *app, const Parameter *parameter, Intent intent)
{
    float value = parameter_get(parameter, tuning_now(app));
    Range range = parameter->useful;
    if (intent.kind == INTENT_RESET) {
        return parameter_get(parameter, tuning_in_scene(app));
    }
    if (parameter->type == PARAMETER_MOVER || parameter->type == PARAMETER_SWITCH) {
        float choices = range.high - range.low + 1;
        return range.low + fmodf(value - range.low + intent.amount + choices, choices);
    }
    if (intent.kind == INTENT_STEP) {
        /* A typed value may lie beyond the slider, and a step must not yank it back. */
        float stepped = lw_clamp(value + intent.amount * parameter->step, lw_min(range.low, value),
                                 lw_max(range.high, value));
        value = roundf(stepped * 1e4f) / 1e4f;
    } else {
        float grain = parameter->type == PARAMETER_WHOLE ? 1 : parameter->step / 10;
        value = number_rounded(grain * roundf(slider_value(range, intent.amount) / grain), 3);
    }
    bool would_freeze = value == 0 && parameter == parameter_named("drag") &&
                        tuning_now(app)->body.mover != LW_CONTROLLER;
    return would_freeze ? lw_min(parameter->step, lw_max(tuning_now(app)->body.drag, 0.001f))
                        : value;
}

static void solve_for(App *app, FeelFigure figure, float wanted)
{
    const Tuning *tuning = tuning_now(app);
    const float dt = app_world(app)->dt;
    const Parameter *parameter = feel_parameter(&tuning->body, figure);
    edits_set(app, app_tuned_group(app), parameter, feel_solve(tuning, figure, wanted, dt));
    Problem problem;
    if (!feel_check(&tuning->body, figure, wanted, dt, &problem)) {
        app_say(app, "%s", problem.text);
    }
}

static void change_feel(App *app, FeelFigure figure, Intent intent)
{
    const FeelInfo *info = feel_info(figure);
    if (info->step == 0) {
        return;
    }
    if (intent.kind == INTENT_RESET) {
        const Parameter *parameter = feel_parameter(&tuning_now(app)->body, figure);
        edits_set(app, app_tuned_group(app), parameter,
                  parameter_get(parameter, tuning_in_scene(app)));
    } else if (intent.kind == INTENT_SLIDE) {
        solve_for(app, figure, number_rounded(slider_value(info->useful, intent.amount), 2));
    } else {
        float now = lw_min(app->panel.measured.figures[figure], 10 * info->useful.high);
        float step = lw_max(info->step, app_world(app)->dt);
        solve_for(app, figure, lw_max(now + intent.amount * step, info->useful.low));
    }
}

static void start_typing(Panel *panel, const Row *row)
{
    string_copy(panel->typed, sizeof panel->typed, row->value);
    panel->typed[strcspn(panel->typed, " ")] = '\0';
    panel->typing = true;
    panel->replace_typed = true;
}

static void finish_typing(App *app)
{
    const Row *row = &app->panel.list.rows[app->panel.list.focus];
    const char *cursor = app->panel.typed;
    Word text;
    take_rest(&cursor, &text);
    Problem problem;
    float value = 0;
    bool is_feel = row->id == PANEL_FEEL;
    bool ok = is_feel ? number_read_between(text.text, row->label, 0, 1e6f, &value, &problem)
                      : row->id == PANEL_PARAMETER &&
                            parameter_read(parameter_at(row->index), text.text, &value, &problem);
    if (!ok && (is_feel || row->id == PANEL_PARAMETER)) {
        app_warn(app, problem.text);
        app->panel.replace_typed = true;
        return;
    }
    app->panel.typing = false;
    toasts_dismiss_errors(&app->view.toasts);
    edits_begin_gesture(app);
    if (is_feel) {
        solve_for(app, (FeelFigure)row->index, value);
    } else if (ok) {
        edits_set(app, app_tuned_group(app), parameter_at(row->index), value);
    }
}

void panel_type(App *app, const char *text)
{
    Panel *panel = &app->panel;
    if (panel->typing) {
        size_t length = panel->replace_typed ? 0 : strlen(panel->typed);
        string_copy(panel->typed + length, sizeof panel->typed - length, text);
        panel->replace_typed = false;
    }
}

static void press_while_typing(App *app, Button button, bool repeat)
{
    Panel *panel = &app->panel;
    Navigation navigation = navigation_of(button);
    if (button.device == DEVICE_KEYBOARD && button.code == KEY_BACKSPACE) {
        size_t length = panel->replace_typed ? 1 : strlen(panel->typed);
        string_copy(panel->typed, length > 0 ? length : 1, panel->typed);
    } else if (navigation == NAVIGATE_ACCEPT && !repeat) {
        finish_typing(app);
    } else if (navigation == NAVIGATE_BACK) {
        panel->typing = false;
    }
}

static void activate(App *app, const Row *row)
{
    const Panel *panel = &app->panel;
    const char *folder = app->store.folder.text;
    EventList changes = {0};
    switch ((PanelRow)row->id) {
    case PANEL_RESET_ALL:
        add_tuning_changes(&changes, app_world(app), app_tuned_group(app), tuning_in_scene(app),
                           false);
        edits_apply_list(app, &changes);
        break;
    case PANEL_PRESET:
        edits_adopt(app, &app->presets.entries[row->index].tuning);
        break;
    case PANEL_ACTION:
        app_do(app, (Action)row->index, false);
        break;
    case PANEL_STEP_BACK:
        if (session_check_rewindable(app)) {
            session_seek(app, timeline_tick(app->session.timeline) - app->session.scene->tick_rate);
        }
        break;
    case PANEL_EXPORT:
        saving_export(app, row->index);
        break;
    case PANEL_LOAD_TUNING:
        saving_load_into(
            app, path_of("%s/tunings/%s.ini", folder, panel->tunings.stems[row->index]).text,
            app_tuned_group(app));
        break;
    case PANEL_LOAD_SCENE:
        saving_load_into(app,
                         path_of("%s/scenes/%s.ini", folder, panel->scenes.stems[row->index]).text,
                         app_tuned_group(app));
        break;
    default:
        start_typing(&app->panel, row);
    }
}

static void carry_out(App *app, Intent intent)
{
    Panel *panel = &app->panel;
    const Row row = panel->list.rows[panel->list.focus];
    bool edits = row.id == PANEL_PARAMETER || row.id == PANEL_FEEL;
    if (intent.kind == INTENT_NONE || intent.kind == INTENT_FOCUS) {
        return;
    }
    if (intent.kind == INTENT_ACTIVATE) {
        audio_cue(app->audio, CUE_ACCEPT);
        activate(app, &row);
    } else if (edits) {
        session_go_live(app);
        if (row.id == PANEL_FEEL) {
            change_feel(app, (FeelFigure)row.index, intent);
        } else {
            edits_set(app, app_tuned_group(app), parameter_at(row.index),
                      parameter_after(app, parameter_at(row.index), intent));
        }
    } else if (intent.kind == INTENT_STEP && row.id == PANEL_TABS) {
        panel_open(app, (PanelTab)((row.index + (int)intent.amount + TAB_COUNT) % TAB_COUNT));
    } else if (intent.kind == INTENT_STEP && row.id == PANEL_CROWD) {
        app_do(app, intent.amount > 0 ? ACTION_MORE : ACTION_FEWER, false);
    }
}

/* The left stick and the pad's B still steer and brake, and A boosts unless it has a button to
 * press. */
static bool works_panel(const Panel *panel, Button button, Navigation navigation)
{
    if (navigation == NAVIGATE_NONE || navigation == NAVIGATE_BACK ||
        button_is_left_stick(button)) {
        return false;
    }
    return button.device == DEVICE_KEYBOARD || navigation != NAVIGATE_ACCEPT ||
           panel->list.rows[panel->list.focus].kind == ROW_BUTTON;
}

bool panel_press(App *app, Button button, Action action, bool repeat)
{
    Panel *panel = &app->panel;
    Navigation navigation = navigation_of(button);
    panel_refresh(app);
    if (panel->typing && button.device == DEVICE_KEYBOARD) {
        press_while_typing(app, button, repeat);
        return true;
    }
    bool resets = action == ACTION_RESET && !app->editor.active;
    if (!resets && !works_panel(panel, button, navigation)) {
        return false;
    }
    panel->typing = false;
    if (!repeat) {
        edits_begin_gesture(app);
    }
    bool sideways = navigation == NAVIGATE_LEFT || navigation == NAVIGATE_RIGHT;
    bool repeats = navigation == NAVIGATE_UP || navigation == NAVIGATE_DOWN ||
                   (sideways && panel->list.rows[panel->list.focus].kind == ROW_SLIDER);
    if (!repeat || repeats) {
        carry_out(app,
                  resets ? (Intent){INTENT_RESET, 0} : list_navigate(&panel->list, navigation));
    }
    return true;
}

void panel_point(App *app, const Signal *signal)
{
    Panel *panel = &app->panel;
    bool click = signal->kind == SIGNAL_CLICK && signal->down;
    if (panel->typing && !click) {
        return;
    }
    if (click) {
        panel->typing = false;
        edits_begin_gesture(app);
    }
    panel_refresh(app);
    carry_out(app, list_point(&panel->list, signal, app_pointer_on_screen(app)));
}
