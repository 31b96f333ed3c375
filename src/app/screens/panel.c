/* Turns input on the tuning panel into requests. */
#include "app/screens/panel.h"

#include <stdlib.h>
#include <string.h>

#include "view/scenery/looks.h"
#include "view/ui/pages.h"

void panel_free(Panel *panel)
{
    widgets_free(&panel->widgets);
    free(panel->trails);
}

void panel_open(Panel *panel, const Situation *now, PanelTab tab)
{
    const bool first_time = panel->widgets.count == 0;
    panel->open = true;
    panel->widgets.gesture = (Gesture){0};
    if (tab != panel->tab) {
        panel->widgets.scroll = 0;
        panel->widgets.focus = 0;
    }
    panel->tab = tab;
    panel_refresh(panel, now);
    if (first_time) {
        widgets_focus_on(&panel->widgets, PANEL_PARAMETER,
                         parameter_index(parameter_named("drag")));
    }
}

static Request tune(const Widget *row, Intent intent)
{
    const RequestKind kind = row->id == PANEL_FEEL ? REQUEST_TUNE_FEEL : REQUEST_TUNE;
    return (Request){.kind = kind, .index = row->index, .intent = intent, .begins_gesture = true};
}

static void start_typing(Panel *panel, const Widget *row)
{
    const int digits = (int)strcspn(row->value, " ");
    const char *unit = row->value + digits;
    panel->field = field_start(phrase(*unit ? "%s, in%s" : "%s%s", row->label, unit).text,
                               phrase("%.*s", digits, row->value).text, true);
    panel->typed_into = *row;
}

Request panel_finish_typing(Panel *panel)
{
    const Widget *row = &panel->typed_into;
    const bool has_value = panel->field.active && !panel->field.untouched && panel->field.text[0];
    const char *cursor = panel->field.text;
    Word text;
    float value = 0;
    panel->field.active = false;
    if (!has_value) {
        return (Request){0};
    }
    take_rest(&cursor, &text);
    if (row->id == PANEL_FEEL
            ? !number_read_between(text.text, row->label, 0, 1e6f, &value, &panel->complaint)
            : !parameter_read(parameter_at(row->index), text.text, &value, &panel->complaint)) {
        return (Request){.kind = REQUEST_WARN, .text = panel->complaint.text};
    }
    return tune(row, (Intent){INTENT_TYPE, value});
}

Request panel_take_figure(Panel *panel, const char *text)
{
    panel->field = field_start("", "", true);
    field_type(&panel->field, text);
    return panel_finish_typing(panel);
}

static Request press_while_typing(Panel *panel, Press press)
{
    const Navigation navigation = navigation_of(press.button);
    const bool moves_on =
        press.button.code == KEY_TAB || navigation == NAVIGATE_UP || navigation == NAVIGATE_DOWN;
    if (press.button.code == KEY_BACKSPACE) {
        field_erase(&panel->field);
    } else if (navigation == NAVIGATE_BACK) {
        panel->field.active = false;
    }
    if (press.repeat || (navigation != NAVIGATE_ACCEPT && !moves_on)) {
        return (Request){0};
    }
    const Request request = panel_finish_typing(panel);
    if (request.kind == REQUEST_WARN) { /* keep the field open for another try */
        panel->field.active = true;
        panel->field.untouched = true;
    } else if (moves_on) {
        widgets_navigate(&panel->widgets, navigation == NAVIGATE_UP ? NAVIGATE_UP : NAVIGATE_DOWN);
    }
    return request;
}

static Request activate(Panel *panel, const Situation *now, const Widget *row)
{
    static const RequestKind requests[] = {
        [PANEL_DESELECT] = REQUEST_DESELECT, [PANEL_RESET_ALL] = REQUEST_RESET_TUNING,
        [PANEL_PRESET] = REQUEST_PRESET,     [PANEL_ACTION] = REQUEST_ACTION,
        [PANEL_CLOSE] = REQUEST_ACTION,      [PANEL_EXPORT] = REQUEST_EXPORT};
    const World *world = session_world(now->session);
    if (row->id == PANEL_STEP_BACK) {
        return request_for(REQUEST_SEEK, world->state.tick - world->scene->tick_rate);
    }
    if (row->typeable) {
        start_typing(panel, row);
    }
    return request_for(requests[row->id], row->index);
}

static Request answer(Panel *panel, const Situation *now, Intent intent, bool goes_on)
{
    const Widget *row = focused_widget(&panel->widgets);
    const bool steps = intent.kind == INTENT_STEP;
    const bool adjusts = steps || intent.kind == INTENT_SLIDE || intent.kind == INTENT_RESET;
    Request request = {0};
    if (intent.kind == INTENT_ACTIVATE) {
        request = activate(panel, now, row);
        request.cue = CUE_ACCEPT;
    } else if (adjusts && (row->id == PANEL_PARAMETER || row->id == PANEL_FEEL)) {
        request = tune(row, intent);
    } else if (steps && row->id == PANEL_TABS) {
        request =
            request_for(REQUEST_PANEL, (row->index + (int)intent.amount + TAB_COUNT) % TAB_COUNT);
    } else if (steps && row->id == PANEL_CROWD) {
        request = request_action(intent.amount > 0 ? ACTION_MORE : ACTION_FEWER);
    }
    request.begins_gesture = !goes_on;
    return request;
}

static bool resets(const Situation *now, Press press)
{
    return press.action == ACTION_RESET && !now->workbench->editor.active;
}

/* The digit on a key that is bound to nothing, in the top row or on the keypad; or else 0. */
static char digit_of(Press press)
{
    static const char digits[] = "1234567890";
    const int code = press.button.code;
    const int place = code - (code > KEY_KEYPAD_ENTER ? KEY_KEYPAD_ENTER + 1 : KEY_1);
    const bool is_digit = press.button.device == DEVICE_KEYBOARD && press.action == ACTION_NONE &&
                          place >= 0 && place < 10;
    return digits[is_digit ? place : 10];
}

/* Whether a pad press opens the keypad. That is the next-body button, since A still boosts. */
static bool asks_for_keypad(const Panel *panel, Press press)
{
    return press.button.device == DEVICE_PAD && press.action == ACTION_NEXT_BODY &&
           focused_widget(&panel->widgets)->typeable;
}

/* Digits choose a preset only on the page that shows them numbered. The left stick and the pad's B
 * still steer and brake, and A boosts unless it has a button to press. */
bool panel_takes(Panel *panel, const Situation *now, Press press)
{
    const Navigation navigation = navigation_of(press.button);
    const bool on_keys = press.button.device == DEVICE_KEYBOARD;
    panel_refresh(panel, now);
    if ((panel->field.active && on_keys) || resets(now, press) || asks_for_keypad(panel, press) ||
        (digit_of(press) && panel->tab != TAB_PRESETS)) {
        return true;
    }
    if (navigation == NAVIGATE_NONE || navigation == NAVIGATE_BACK ||
        button_is_left_stick(press.button)) {
        return false;
    }
    const WidgetKind kind = focused_widget(&panel->widgets)->kind;
    return on_keys || navigation != NAVIGATE_ACCEPT ||
           (kind != WIDGET_SLIDER && kind != WIDGET_NUMBER && kind != WIDGET_TABS);
}

/* Starts typing into the focused row. With a `digit` of 0, it requests the on-screen keypad. */
static Request type_first(Panel *panel, char digit)
{
    const Widget *row = focused_widget(&panel->widgets);
    if (!row->typeable) {
        return (Request){.news = phrase("Choose a figure to type it, or open Presets for those.")};
    }
    start_typing(panel, row);
    widgets_show_focus(&panel->widgets);
    if (digit) {
        field_type(&panel->field, (char[]){digit, '\0'});
    }
    return (Request){.kind = digit ? REQUEST_NOTHING : REQUEST_KEYPAD};
}

Request panel_press(Panel *panel, const Situation *now, Press press)
{
    const Navigation navigation = navigation_of(press.button);
    if (panel->field.active) {
        return press_while_typing(panel, press);
    }
    if (press.repeat && !widgets_repeat(&panel->widgets, navigation)) {
        return (Request){0};
    }
    if (digit_of(press) || asks_for_keypad(panel, press)) {
        return type_first(panel, digit_of(press));
    }
    const Intent intent = resets(now, press) ? (Intent){INTENT_RESET, 0}
                                             : widgets_navigate(&panel->widgets, navigation);
    return answer(panel, now, intent, press.repeat);
}

Request panel_point(Panel *panel, const Situation *now, PointerEvent event)
{
    panel_refresh(panel, now);
    const bool was_sliding = panel->widgets.gesture.kind == GESTURE_SLIDE;
    return answer(panel, now, widgets_point(&panel->widgets, event),
                  was_sliding || event.phase == POINTER_WHEEL);
}

static void add_hints(PageWords *words, const Panel *panel, const Frame *frame)
{
    const Widget *row = focused_widget(&panel->widgets);
    const bool on_pad = frame->controls->last_device == DEVICE_PAD;
    if (panel->field.active) {
        words->hints[words->hint_count++] = key_hint("Enter", "set");
        words->hints[words->hint_count++] = key_hint("Esc", "cancel");
    } else if (row->kind == WIDGET_SLIDER || row->kind == WIDGET_NUMBER) {
        words->hints[words->hint_count++] = key_hint("← →", "adjust");
        words->hints[words->hint_count++] =
            on_pad ? hint_for(frame, ACTION_NEXT_BODY, "type")
                   : fixed_hint(frame->controls, KEY_ENTER, PAD_A, "type");
        words->hints[words->hint_count++] = hint_for(frame, ACTION_RESET, "reset");
    } else {
        words->hints[words->hint_count++] = key_hint(on_pad ? "D-pad" : "↑ ↓", "move");
        words->hints[words->hint_count++] =
            row->kind == WIDGET_TABS ? key_hint("← →", "page")
                                     : fixed_hint(frame->controls, KEY_ENTER, PAD_A, "choose");
    }
}

void panel_draw(Panel *panel, const Situation *now, const Frame *frame)
{
    const World *world = frame->world;
    const int body = workbench_body(now->workbench);
    const int group = workbench_group(now->workbench);
    const Document *preset = workbench_base_preset(now->workbench, group);
    PageWords words = {.title = phrase("Tuning %s", world->scene->groups[group].name),
                       .with_help = true};
    words.subtitle = phrase("%s", body == world_played(world) ? "The body that you play"
                                                              : "Selected. You play another");
    if (preset) {
        words.subtitle =
            phrase("%s%s  ·  %s", preset->scene.name,
                   preset == workbench_preset_in_use(now->workbench, group) ? "" : ", changed",
                   body == world_played(world) ? "You play it" : "You play another");
    }
    panel_refresh(panel, now);
    add_hints(&words, panel, frame);
    draw_panel(frame, &panel->widgets, &words, &panel->measured.curve, body_colour(world, body));
}
