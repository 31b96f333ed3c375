/* Working widgets: by a direction, and by the mouse or a finger. */

#include "view/ui/elements.h"
#include "view/ui/widget.h"

static const float SLOWEST_COAST = 40; /* units a second */
static const float COAST_DRAG = 3.5f;  /* 1/s */
static const float WHEEL_STEP = 64;
static const float PAGE_SHARE = 0.75f; /* of the view */
static const float BAR_REACH = 12;     /* beside the view */

Navigation navigation_of(Button button)
{
    static const struct {
        Navigation navigation;
        int key, other_key;
        int pad, other_pad;
    } table[] = {
        {NAVIGATE_UP, KEY_UP, KEY_UP, PAD_UP, PAD_LEFT_STICK_UP},
        {NAVIGATE_DOWN, KEY_DOWN, KEY_DOWN, PAD_DOWN, PAD_LEFT_STICK_DOWN},
        {NAVIGATE_LEFT, KEY_LEFT, KEY_LEFT, PAD_LEFT, PAD_LEFT_STICK_LEFT},
        {NAVIGATE_RIGHT, KEY_RIGHT, KEY_RIGHT, PAD_RIGHT, PAD_LEFT_STICK_RIGHT},
        {NAVIGATE_ACCEPT, KEY_ENTER, KEY_KEYPAD_ENTER, PAD_A, PAD_A},
        {NAVIGATE_BACK, KEY_ESCAPE, KEY_ESCAPE, PAD_B, PAD_B},
    };
    for (int i = 0; i < LENGTH_OF(table); i++) {
        bool on_pad = button.code == table[i].pad || button.code == table[i].other_pad;
        bool on_keys = button.code == table[i].key || button.code == table[i].other_key;
        if (button.device == DEVICE_PAD ? on_pad : on_keys) {
            return table[i].navigation;
        }
    }
    return NAVIGATE_NONE;
}

static bool steps(const Widget *widget)
{
    return widget->kind == WIDGET_CHOICE || widget->kind == WIDGET_SLIDER ||
           widget->kind == WIDGET_TABS || widget->kind == WIDGET_SWITCH ||
           widget->kind == WIDGET_NUMBER;
}

static Intent activate(const Widget *widget)
{
    if (widget->disabled) {
        return (Intent){0};
    }
    if (widget->kind == WIDGET_SLIDER || widget->kind == WIDGET_NUMBER) {
        return (Intent){widget->typeable ? INTENT_ACTIVATE : INTENT_NONE, 0};
    }
    return steps(widget) ? (Intent){INTENT_STEP, 1} : (Intent){INTENT_ACTIVATE, 0};
}

bool widgets_repeat(const Widgets *widgets, Navigation navigation)
{
    const Widget *widget = focused_widget(widgets);
    const bool sideways = navigation == NAVIGATE_LEFT || navigation == NAVIGATE_RIGHT;
    return navigation == NAVIGATE_UP || navigation == NAVIGATE_DOWN ||
           (sideways && (widget->kind == WIDGET_SLIDER || !steps(widget)));
}

/* The nearest in the next line up (-1) or down (1). Past the last line comes the first. */
static int vertical_neighbour(const Widgets *widgets, float direction)
{
    const float all_the_way_round = 1e5f;
    const Rect from = focused_widget(widgets)->area;
    int nearest = widgets->focus;
    double least = INFINITY;
    for (int i = 0; i < widgets->count; i++) {
        const Rect to = widgets->items[i].area;
        const float ahead = direction * (to.y - from.y);
        const float aside =
            from.width > 2 * to.width ? to.x - from.x : rect_centre(to).x - rect_centre(from).x;
        const double cost = 1e4 * (ahead > 0 ? ahead : ahead + all_the_way_round) + fabsf(aside);
        if (widgets->items[i].kind != WIDGET_HEADING && widgets->items[i].kind != WIDGET_AREA &&
            ahead != 0 && cost < least) {
            least = cost;
            nearest = i;
        }
    }
    return nearest;
}

static int horizontal_neighbour(const Widgets *widgets, int direction)
{
    int next = widgets->focus + direction;
    while (next >= 0 && next < widgets->count && widgets->items[next].kind == WIDGET_HEADING) {
        next += direction;
    }
    const bool is_plate = next >= 0 && next < widgets->count && !widgets->items[next].fixed &&
                          widgets->items[next].columns > 1;
    return is_plate && focused_widget(widgets)->columns > 1 ? next : widgets->focus;
}

Intent widgets_navigate(Widgets *widgets, Navigation navigation)
{
    const Widget *widget = focused_widget(widgets);
    const int before = widgets->focus;
    const int direction = navigation == NAVIGATE_UP || navigation == NAVIGATE_LEFT ? -1 : 1;
    Intent intent = {0};
    widgets->gesture.kind = GESTURE_NONE;
    if (navigation == NAVIGATE_UP || navigation == NAVIGATE_DOWN) {
        widgets->focus = vertical_neighbour(widgets, (float)direction);
    } else if (navigation == NAVIGATE_ACCEPT) {
        intent = activate(widget);
    } else if (steps(widget)) {
        intent = (Intent){INTENT_STEP, (float)direction};
    } else {
        widgets->focus = horizontal_neighbour(widgets, direction);
    }
    widgets_show_focus(widgets);
    return widgets->focus != before ? (Intent){INTENT_FOCUS, 0} : intent;
}

int widget_at(const Widgets *widgets, LwVec2 point)
{
    for (int i = widgets->count - 1; i >= 0; i--) {
        if (widgets->items[i].kind != WIDGET_HEADING &&
            rect_contains(widget_visible_area(widgets, i), point)) {
            return i;
        }
    }
    return -1;
}

/* A finger's tap never moves a slider's knob, so a near miss changes nothing. */
static Part part_at(const Widgets *widgets, int index, PointerEvent event)
{
    const Widget *widget = &widgets->items[index];
    const Rect area = widget_area(widgets, index);
    const Rect value = widget_part_area(widget, area, PART_VALUE);
    if (widget->changed && rect_contains(widget_part_area(widget, area, PART_RESET), event.point)) {
        return PART_RESET;
    }
    if (widget->has_options &&
        rect_contains(widget_part_area(widget, area, PART_OPTIONS), event.point)) {
        return PART_OPTIONS;
    }
    switch (widget->kind) {
    case WIDGET_TRACK:
        return PART_TRACK;
    case WIDGET_SLIDER:
        if (!event.is_finger && event.point.y >= rect_bottom(value)) {
            return PART_TRACK;
        }
        return event.point.x >= value.x ? PART_VALUE : PART_NONE;
    case WIDGET_CHOICE:
        if (rect_contains(widget_part_area(widget, area, PART_LESS), event.point)) {
            return PART_LESS;
        }
        return event.point.x >= value.x ? PART_MORE : PART_NONE;
    default:
        return PART_BODY;
    }
}

static Intent slide(const Widgets *widgets, PointerEvent event)
{
    const Widget *widget = focused_widget(widgets);
    const Gesture *gesture = &widgets->gesture;
    const Rect track = widget_part_area(widget, widget->area, PART_TRACK);
    /* A finger drags the knob by its own movement, so that it need not cover the knob. */
    const float share = gesture->part == PART_TRACK
                            ? (event.point.x - track.x) / track.width
                            : gesture->start + (event.point.x - gesture->from.x) / track.width;
    return (Intent){INTENT_SLIDE, lw_clamp(share, 0, 1)};
}

static bool is_on_scroll_bar(const Widgets *widgets, LwVec2 point)
{
    const Rect view = widgets->view;
    return widgets->height > view.height &&
           rect_contains((Rect){rect_right(view), view.y, BAR_REACH, view.height}, point);
}

static void follow_scroll_bar(Widgets *widgets, LwVec2 point)
{
    const float share = (point.y - widgets->view.y) / widgets->view.height;
    widgets_scroll_to(widgets, share * widgets->height - widgets->view.height / 2);
}

static Intent press(Widgets *widgets, PointerEvent event)
{
    Gesture *gesture = &widgets->gesture;
    const bool stops_a_flick = fabsf(gesture->speed) > 4 * SLOWEST_COAST;
    const int index = stops_a_flick ? -1 : widget_at(widgets, event.point);
    *gesture =
        (Gesture){.from = event.point, .start = widgets->scroll, .last_scroll = widgets->scroll};
    const Rect arrow = widgets_arrow_area(widgets);
    if (arrow.width > 0 && rect_contains(arrow, event.point) && !stops_a_flick) {
        gesture->kind = GESTURE_PAGE_DOWN;
    } else if (index >= 0) {
        widgets->focus = index;
        gesture->id = widgets->items[index].id;
        gesture->index = widgets->items[index].index;
        gesture->part = event.secondary ? PART_OPTIONS : part_at(widgets, index, event);
        gesture->kind = gesture->part == PART_TRACK ? GESTURE_SLIDE : GESTURE_PRESS;
    } else if (!rect_contains(widgets->surface, event.point)) {
        gesture->kind = GESTURE_OUTSIDE;
    } else if (event.is_finger) {
        gesture->kind = GESTURE_SCROLL;
    } else if (is_on_scroll_bar(widgets, event.point)) {
        gesture->kind = GESTURE_SCROLL_BAR;
        follow_scroll_bar(widgets, event.point);
    }
    return gesture->kind == GESTURE_SLIDE ? slide(widgets, event) : (Intent){0};
}

static Intent hover(Widgets *widgets, PointerEvent event)
{
    const int before = widgets->focus;
    const int index = event.is_finger || widgets->typed ? -1 : widget_at(widgets, event.point);
    widgets->focus = index >= 0 ? index : before;
    return (Intent){widgets->focus != before ? INTENT_FOCUS : INTENT_NONE, 0};
}

static Intent move(Widgets *widgets, PointerEvent event)
{
    Gesture *gesture = &widgets->gesture;
    const LwVec2 way = lw_sub(event.point, gesture->from);
    const bool may_scroll = widgets->height > widgets->view.height;
    if (gesture->kind == GESTURE_PRESS && event.is_finger && lw_length(way) > TAP_SLACK) {
        if (focused_widget(widgets)->kind == WIDGET_SLIDER && fabsf(way.x) > fabsf(way.y)) {
            gesture->kind = GESTURE_SLIDE;
            gesture->start = focused_widget(widgets)->share;
        } else if (may_scroll) {
            gesture->kind = GESTURE_SCROLL;
        }
    }
    if (gesture->kind == GESTURE_PAGE_DOWN && lw_length(way) > TAP_SLACK) {
        gesture->kind = GESTURE_SCROLL;
    }
    if (gesture->kind == GESTURE_SCROLL) {
        widgets_scroll_to(widgets, gesture->start - way.y);
    } else if (gesture->kind == GESTURE_SCROLL_BAR) {
        follow_scroll_bar(widgets, event.point);
    } else if (gesture->kind == GESTURE_SLIDE) {
        return slide(widgets, event);
    }
    return gesture->kind == GESTURE_NONE ? hover(widgets, event) : (Intent){0};
}

static Intent choose_tab(const Widget *tabs, LwVec2 point)
{
    const float count = (float)tab_count(tabs);
    const float step =
        floorf((point.x - tabs->area.x) / tabs->area.width * count) - (float)tabs->index;
    return (Intent){step != 0 ? INTENT_STEP : INTENT_NONE, step};
}

static Intent release(Widgets *widgets, PointerEvent event)
{
    const Gesture *gesture = &widgets->gesture;
    if (gesture->kind == GESTURE_PAGE_DOWN) {
        widgets_scroll_to(widgets, widgets->scroll + PAGE_SHARE * widgets->view.height);
    }
    const bool is_tap = lw_distance(event.point, gesture->from) <= TAP_SLACK;
    if (gesture->kind == GESTURE_OUTSIDE) {
        return (Intent){is_tap ? INTENT_LEAVE : INTENT_NONE, 0};
    }
    event.point = is_tap ? gesture->from : event.point;
    if (gesture->kind != GESTURE_PRESS || widget_at(widgets, event.point) != widgets->focus) {
        return (Intent){0};
    }
    const Widget *widget = focused_widget(widgets);
    if (event.secondary) {
        return (Intent){widget->has_options ? INTENT_OPTIONS : INTENT_RESET, 0};
    }
    switch (part_at(widgets, widgets->focus, event) == gesture->part ? gesture->part : PART_NONE) {
    case PART_NONE:
        return (Intent){0};
    case PART_RESET:
        return (Intent){INTENT_RESET, 0};
    case PART_OPTIONS:
        return (Intent){INTENT_OPTIONS, 0};
    case PART_LESS:
        return (Intent){INTENT_STEP, -1};
    default:
        return widget->kind == WIDGET_TABS ? choose_tab(widget, event.point) : activate(widget);
    }
}

Intent widgets_point(Widgets *widgets, PointerEvent event)
{
    Gesture *gesture = &widgets->gesture;
    const bool holds_one = gesture->kind == GESTURE_PRESS || gesture->kind == GESTURE_SLIDE;
    /* The list has been rebuilt since the press, so find the pressed widget again. */
    if (holds_one && !widgets_focus_on(widgets, gesture->id, gesture->index)) {
        gesture->kind = GESTURE_NONE;
    }
    if (event.phase == POINTER_DOWN) {
        return press(widgets, event);
    }
    if (event.phase == POINTER_MOVE) {
        return move(widgets, event);
    }
    if (event.phase == POINTER_WHEEL) {
        widgets_scroll_to(widgets, widgets->scroll - WHEEL_STEP * event.notches);
        return gesture->kind == GESTURE_NONE ? hover(widgets, event) : (Intent){0};
    }
    const Intent intent = event.phase == POINTER_UP ? release(widgets, event) : (Intent){0};
    gesture->kind = GESTURE_NONE;
    return intent;
}

bool widgets_coast(Widgets *widgets, float seconds)
{
    Gesture *gesture = &widgets->gesture;
    if (gesture->kind == GESTURE_SCROLL && seconds > 0) {
        const float speed = (widgets->scroll - gesture->last_scroll) / seconds;
        gesture->speed = lw_mix(gesture->speed, speed, lw_min(25 * seconds, 1));
        gesture->last_scroll = widgets->scroll;
    }
    if (gesture->kind != GESTURE_NONE || gesture->speed == 0) {
        return false;
    }
    const float wanted = widgets->scroll + gesture->speed * seconds;
    widgets_scroll_to(widgets, wanted);
    const bool runs_on = widgets->scroll == wanted && fabsf(gesture->speed) > SLOWEST_COAST;
    gesture->speed *= runs_on ? expf(-COAST_DRAG * seconds) : 0;
    return true;
}
