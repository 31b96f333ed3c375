/* Hands the mouse, and a finger that acts as it would, to what is under it. */
#include "app/app.h"

static const float DOUBLE_CLICK_TIME = 0.4f; /* s */
static const float DOUBLE_CLICK_SLACK = 12;  /* layout units */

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

/* Whether a second click would land on something new, or make a second file. */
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
    if (event.phase == POINTER_UP || event.phase == POINTER_CANCEL) {
        app->hotspots.gesture.kind =
            target == TARGET_HOTSPOT ? GESTURE_NONE : app->hotspots.gesture.kind;
        app->workbench.editor.grip =
            target == TARGET_GROUND ? GRIP_NONE : app->workbench.editor.grip;
    }
}

/* A click on a figure waits for keys. Another there brings up some on the screen. */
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
