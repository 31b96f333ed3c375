/* Hands the mouse to what is under it. A finger may act as it would, and so does a pad's cursor in
 * the level editor. */
#include "app/app.h"

static const float DOUBLE_CLICK_TIME = 0.4f; /* s */
static const float DOUBLE_CLICK_SLACK = 12;  /* layout units */
static const float CURSOR_SPEED = 620;       /* layout units a second, at a full push */
static const float CURSOR_EDGE = 60;    /* layout units from the edge, where it moves the view */
static const float LONGEST_STEP = 0.1f; /* s */

static Target target_under(App *app, PointerEvent event)
{
    const Situation now = app_situation(app);
    const int hotspot = widget_at(&app->hotspots, event.point);
    if (app->menu.page != MENU_CLOSED) {
        return TARGET_MENU;
    }
    if (app->panel.open && !rect_contains(now.layout.area, event.point)) {
        return TARGET_PANEL;
    }
    /* A thumb may steer from anywhere that is not a control. */
    const bool only_blocks = hotspot >= 0 && app->hotspots.items[hotspot].id == ACTION_NONE;
    const bool passes = event.phase == POINTER_WHEEL ||
                        (only_blocks && event.is_finger && !app->workbench.editor.active);
    return hotspot >= 0 && !passes ? TARGET_HOTSPOT : TARGET_GROUND;
}

Target app_target_at(App *app, PointerEvent event)
{
    Pointer *pointer = &app->pointer;
    const bool is_second =
        pointer->guard > 0 && lw_distance(event.point, pointer->last_press) < DOUBLE_CLICK_SLACK;
    pointer->last_press = event.point;
    app_finish_typing(app);
    return is_second ? TARGET_IGNORED : target_under(app, event);
}

static Request request_of(App *app, Target target, PointerEvent event)
{
    Workbench *workbench = &app->workbench;
    const Situation now = app_situation(app);
    const bool in_menu = app->menu.page != MENU_CLOSED;
    if (in_menu || target == TARGET_MENU) {
        return in_menu && target == TARGET_MENU ? menu_point(&app->menu, &now, event)
                                                : (Request){0};
    }
    if (target == TARGET_PANEL && app->panel.open) {
        return panel_point(&app->panel, &now, event);
    }
    if (target == TARGET_HOTSPOT) {
        return play_point_at_hotspots(&app->hotspots, &app->last_boost, &now, event);
    }
    const bool is_taken = target != TARGET_GROUND ||
                          (workbench->editor.active &&
                           editor_point(&workbench->editor, &workbench->edits, &app->session, event,
                                        pointer_spot(&app->pointer, &now)));
    return is_taken ? (Request){0} : play_point_at_ground(&app->pointer, &now, event);
}

/* Whether to ignore a double click's second press, which would hit a new screen or save twice. */
static bool is_done_once(Request request)
{
    const Action action = request.kind == REQUEST_ACTION ? (Action)request.index : ACTION_NONE;
    return request.kind == REQUEST_EXPORT || request.kind == REQUEST_BACK_UP ||
           request.kind == REQUEST_OPEN_COURSE || request.kind == REQUEST_PICK_FILE ||
           request.kind == REQUEST_PASTE_CHALLENGE || request.kind == REQUEST_DESELECT ||
           action == ACTION_SAVE_TUNING || action == ACTION_SAVE_SCENE || action == ACTION_PANEL ||
           action == ACTION_ORIGINAL || action == ACTION_RESTART;
}

void app_point(App *app, Target target, PointerEvent event)
{
    const MenuPage page = app->menu.page;
    const uint32_t folder = word_hash(app->menu.folder.text);
    const Request request = request_of(app, target, event);
    app_carry_out(app, request);
    if (app->menu.page != page || word_hash(app->menu.folder.text) != folder ||
        is_done_once(request)) {
        app->pointer.guard = DOUBLE_CLICK_TIME;
    }
    const bool lets_go = event.phase == POINTER_UP || event.phase == POINTER_CANCEL;
    if (lets_go && target == TARGET_HOTSPOT) {
        app->hotspots.gesture.kind = GESTURE_NONE;
    } else if (lets_go && target == TARGET_GROUND) {
        app->workbench.editor.grip = GRIP_NONE;
    }
}

/* A click on a figure starts typing it. A second click there opens the keypad on the screen. */
static bool asks_for_keypad(const App *app, LwVec2 point)
{
    const Widgets *widgets = &app->panel.widgets;
    return app->panel.field.active && app->panel.field.untouched &&
           rect_contains(widget_part_area(focused_widget(widgets),
                                          widget_area(widgets, widgets->focus), PART_VALUE),
                         point);
}

void app_mouse(App *app, const Signal *signal)
{
    Pointer *pointer = &app->pointer;
    PointerEvent event = {.phase = signal->down ? POINTER_DOWN : POINTER_UP,
                          .secondary = signal->secondary};
    if (signal->kind == SIGNAL_WHEEL) {
        event = (PointerEvent){.phase = POINTER_WHEEL, .notches = signal->value};
    } else {
        event.phase = signal->kind == SIGNAL_POINTER ? POINTER_MOVE : event.phase;
        pointer->pixel = signal->point;
        pointer->still_for = 0;
    }
    event.point = lw_scale(pointer->pixel, 1 / app_situation(app).layout.scale);
    if (event.phase == POINTER_DOWN && asks_for_keypad(app, event.point)) {
        pointer->target = TARGET_IGNORED;
        app_carry_out(app, (Request){.kind = REQUEST_KEYPAD});
    } else if (event.phase == POINTER_DOWN) {
        pointer->target = app_target_at(app, event);
    }
    const Target target = pointer->target != TARGET_NONE || event.phase == POINTER_UP
                              ? pointer->target
                              : target_under(app, event);
    if (event.phase == POINTER_UP) {
        pointer->target = TARGET_NONE;
        pointer->steering &= !event.secondary;
    }
    app_point(app, target, event);
}

static void point_cursor(App *app, PointerPhase phase)
{
    const float scale = app_situation(app).layout.scale;
    app_point(app, TARGET_GROUND,
              (PointerEvent){.phase = phase, .point = lw_scale(app->pointer.pixel, 1 / scale)});
}

bool app_press_cursor(App *app, Press press)
{
    const Situation now = app_situation(app);
    const Navigation navigation = navigation_of(press.button);
    if (!pad_is_editing(&now) || navigation == NAVIGATE_NONE) {
        return false;
    }
    if (navigation == NAVIGATE_BACK && !press.repeat) {
        controls_claim(&app->controls, press.button);
        app_carry_out(app, request_action(ACTION_EDIT));
    } else if (navigation == NAVIGATE_ACCEPT && !press.repeat && app->pointer.is_pads) {
        app->pointer.pad_presses = true;
        point_cursor(app, POINTER_DOWN);
    }
    return true;
}

void app_follow_cursor(App *app, float seconds)
{
    Pointer *pointer = &app->pointer;
    const Situation now = app_situation(app);
    const float scale = now.layout.scale;
    const bool is_pads = pad_is_editing(&now);
    const bool moves = is_pads && app->menu.page == MENU_CLOSED;
    if (pointer->pad_presses && (!moves || app->controls.pad_buttons[PAD_A] == HOLD_UP)) {
        pointer->pad_presses = false;
        point_cursor(app, POINTER_UP);
    }
    if (is_pads && !pointer->is_pads) { /* start the cursor above the centred player */
        pointer->pixel =
            lw_scale(lw_vec2(now.layout.area.width / 2, now.layout.area.height / 3), scale);
    }
    pointer->is_pads = is_pads;
    const LwVec2 stick = controls_stick(&app->controls);
    if (!moves || lw_is_zero(stick)) {
        return;
    }
    /* Squared, so that a small push places it finely. */
    const float step = CURSOR_SPEED * lw_length(stick) * lw_min(seconds, LONGEST_STEP);
    const LwVec2 from = lw_scale(pointer->pixel, 1 / scale);
    const Rect room = rect_inset(now.layout.area, CURSOR_EDGE);
    const LwVec2 wanted = lw_add_scaled(rect_nearest(room, from), stick, step);
    pointer->pixel = lw_scale(rect_nearest(room, wanted), scale);
    stage_drag(&app->stage, app_world(app), lw_scale(wanted, scale), pointer->pixel, 1);
    point_cursor(app, POINTER_MOVE);
    messages_wake(&app->messages);
}
