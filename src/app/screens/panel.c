/* What working the panel asks for. */
#include "app/screens/panel.h"

#include <string.h>

void panel_open(Panel *panel, const Situation *now, PanelTab tab)
{
    bool first_time = panel->list.count == 0;
    panel->open = true;
    panel->list.scroll = tab == panel->tab ? panel->list.scroll : 0;
    panel->tab = tab;
    panel_refresh(panel, now);
    if (first_time) {
        list_focus_on(&panel->list, PANEL_PARAMETER, parameter_index(parameter_named("drag")));
    }
}

void panel_let_go(Panel *panel)
{
    panel->typing = false;
    panel->list.dragging = false;
    panel->list.holds_bar = false;
    panel->list.stroke = (Stroke){0};
}

static bool is_tunable(const Row *row)
{
    return row->id == PANEL_PARAMETER || (row->id == PANEL_FEEL && row->kind == ROW_SLIDER);
}

static Request tune(const Row *row, Intent intent)
{
    RequestKind kind = row->id == PANEL_FEEL ? REQUEST_TUNE_FEEL : REQUEST_TUNE;
    return (Request){.kind = kind, .index = row->index, .intent = intent, .begins_gesture = true};
}

static void start_typing(Panel *panel, const Row *row)
{
    string_copy(panel->typed, sizeof panel->typed, row->value);
    panel->typed[strcspn(panel->typed, " ")] = '\0';
    panel->typing = true;
    panel->replace_typed = true;
}

static Request finish_typing(Panel *panel)
{
    const Row *row = &panel->list.rows[panel->list.focus];
    const bool is_feel = row->id == PANEL_FEEL;
    if (!is_tunable(row)) { /* the rows have changed under it */
        panel->typing = false;
        return (Request){0};
    }
    const char *cursor = panel->typed;
    Word text;
    take_rest(&cursor, &text);
    float value = 0;
    if (is_feel ? !number_read_between(text.text, row->label, 0, 1e6f, &value, &panel->complaint)
                : !parameter_read(parameter_at(row->index), text.text, &value, &panel->complaint)) {
        panel->replace_typed = true;
        return (Request){.kind = REQUEST_WARN, .text = panel->complaint.text};
    }
    panel->typing = false;
    return tune(row, (Intent){INTENT_TYPE, value});
}

void panel_type(Panel *panel, const char *text)
{
    if (panel->typing) {
        size_t length = panel->replace_typed ? 0 : strlen(panel->typed);
        string_copy(panel->typed + length, sizeof panel->typed - length, text);
        panel->replace_typed = false;
    }
}

Request panel_answer(Panel *panel, const char *text)
{
    string_copy(panel->typed, sizeof panel->typed, text);
    const Request request = panel->typing && *text ? finish_typing(panel) : (Request){0};
    panel->typing = false;
    return request;
}

static Request press_while_typing(Panel *panel, Press press)
{
    Navigation navigation = navigation_of(press.button);
    if (press.button.code == KEY_BACKSPACE) {
        size_t length = panel->replace_typed ? 1 : strlen(panel->typed);
        string_copy(panel->typed, length > 0 ? length : 1, panel->typed);
    } else if (navigation == NAVIGATE_BACK) {
        panel->typing = false;
    }
    return navigation == NAVIGATE_ACCEPT && !press.repeat ? finish_typing(panel) : (Request){0};
}

static Request activate(Panel *panel, const Situation *now, const Row *row)
{
    const World *world = session_world(now->session);

    switch ((PanelRow)row->id) {
    case PANEL_RESET_ALL:
        return (Request){.kind = REQUEST_RESET_TUNING};
    case PANEL_PRESET:
        return request_for(REQUEST_PRESET, row->index);
    case PANEL_ACTION:
        return request_action((Action)row->index);
    case PANEL_STEP_BACK:
        return request_for(REQUEST_SEEK, world->state.tick - world->scene->tick_rate);
    case PANEL_SHARING:
        return request_for(SHARINGS[row->index].kind, SHARINGS[row->index].index);
    case PANEL_EXPORT:
        return request_for(REQUEST_EXPORT, row->index);
    default:
        start_typing(panel, row);
        return (Request){0};
    }
}

static Request answer(Panel *panel, const Situation *now, Intent intent, bool repeats)
{
    const Row *row = &panel->list.rows[panel->list.focus];
    const bool steps = intent.kind == INTENT_STEP;
    const bool adjusts = steps || intent.kind == INTENT_SLIDE || intent.kind == INTENT_RESET;
    Request request = {0};
    if (intent.kind == INTENT_ACTIVATE) {
        request = activate(panel, now, row);
        request.cue = CUE_ACCEPT;
    } else if (adjusts && is_tunable(row)) {
        request = tune(row, intent);
    } else if (steps && row->id == PANEL_TABS) {
        request =
            request_for(REQUEST_PANEL, (row->index + (int)intent.amount + TAB_COUNT) % TAB_COUNT);
    } else if (steps && row->id == PANEL_CROWD) {
        request = request_action(intent.amount > 0 ? ACTION_MORE : ACTION_FEWER);
    }
    request.begins_gesture = !repeats;
    return request;
}

static bool resets(const Situation *now, Press press)
{
    return press.action == ACTION_RESET && !now->workbench->editor.active;
}

/* The left stick and the pad's B still steer and brake, and A boosts unless it has a button to
 * press. */
bool panel_takes(Panel *panel, const Situation *now, Press press)
{
    const Navigation navigation = navigation_of(press.button);
    const bool on_keys = press.button.device == DEVICE_KEYBOARD;
    panel_refresh(panel, now);
    if ((panel->typing && on_keys) || resets(now, press)) {
        return true;
    }
    if (navigation == NAVIGATE_NONE || navigation == NAVIGATE_BACK ||
        button_is_left_stick(press.button)) {
        return false;
    }
    return on_keys || navigation != NAVIGATE_ACCEPT ||
           panel->list.rows[panel->list.focus].kind == ROW_BUTTON;
}

Request panel_press(Panel *panel, const Situation *now, Press press)
{
    const Navigation navigation = navigation_of(press.button);
    if (panel->typing && press.button.device == DEVICE_KEYBOARD) {
        return press_while_typing(panel, press);
    }
    panel->typing = false;
    if (press.repeat && !list_repeats(&panel->list, navigation)) {
        return (Request){0};
    }
    Intent intent =
        resets(now, press) ? (Intent){INTENT_RESET, 0} : list_navigate(&panel->list, navigation);
    return answer(panel, now, intent, press.repeat);
}

Request panel_point(Panel *panel, const Situation *now, const Signal *signal, LwVec2 point)
{
    const bool click = signal->down && (signal->kind == SIGNAL_CLICK || signal_is_finger(signal));
    if (panel->typing && !click) {
        return (Request){0};
    }
    panel->typing = false;
    panel_refresh(panel, now);
    const Intent intent =
        (signal_is_finger(signal) ? list_touch : list_point)(&panel->list, signal, point);
    return answer(panel, now, intent, !click);
}
