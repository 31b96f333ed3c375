/* Hands each finger to what it landed on, for as long as it is down. */
#include "app/app.h"

static void press_button(App *app, Action action, bool repeat)
{
    const Situation now = app_situation(app);
    messages_wake(&app->messages);
    app_carry_out(app,
                  play_press(&app->last_boost, &now, (Press){.action = action, .repeat = repeat}));
}

/* A tap on the ground selects a body, but only while the panel is there to show it. */
static void work_stick(App *app, const Finger *finger, PointerEvent event)
{
    const Situation now = app_situation(app);
    if (event.phase == POINTER_UP && !finger->wandered && app->panel.open &&
        !rect_contains(resting_stick_area(&now), event.point)) {
        app->pointer.pixel = lw_scale(event.point, now.layout.scale);
        app_carry_out(app, (Request){.kind = REQUEST_SELECT_AT_POINTER});
    }
}

static void point(App *app, Target target, PointerEvent event)
{
    if (target == TARGET_GROUND && event.phase != POINTER_CANCEL) {
        app->pointer.pixel = lw_scale(event.point, app_situation(app).layout.scale);
    }
    app_point(app, target, event);
}

/* The ground stays under both fingers, so spreading them zooms. */
static void pan(App *app, const Finger *finger, LwVec2 before)
{
    const float least_span = 30; /* layout units */
    const float scale = app_situation(app).layout.scale;
    const Finger *partner = touch_partner(&app->touch, finger);
    const LwVec2 other_before = partner == finger ? before : partner->point;
    const float zoom = lw_max(lw_distance(finger->point, partner->point), least_span) /
                       lw_max(lw_distance(before, other_before), least_span);
    stage_drag(&app->stage, app_world(app), lw_scale(lw_add(before, other_before), scale / 2),
               lw_scale(lw_add(finger->point, partner->point), scale / 2), zoom);
}

static void work(App *app, Finger *finger, PointerEvent event)
{
    const Situation now = app_situation(app);
    const LwVec2 before = finger->point;
    const bool rolled = event.phase == POINTER_MOVE && finger_move(finger, &now, event.point);
    if (finger->role == ROLE_UNDECIDED && (finger->wandered || event.phase == POINTER_UP)) {
        finger->role = ROLE_POINTER;
        point(app, TARGET_GROUND, (PointerEvent){POINTER_DOWN, finger->landing, .is_finger = true});
    }
    if (finger->role == ROLE_POINTER) {
        point(app, finger->target, event);
    } else if (app->menu.page != MENU_CLOSED) {
        return;
    } else if (finger->role == ROLE_PAN) {
        pan(app, finger, before);
    } else if (finger->role == ROLE_STICK) {
        work_stick(app, finger, event);
    } else if (finger->role == ROLE_BUTTON && (event.phase == POINTER_DOWN || rolled)) {
        press_button(app, finger->action, false);
    }
}

void app_touch(App *app, const Signal *signal, Touching before)
{
    const Situation now = app_situation(app);
    PointerEvent event = {signal->down ? POINTER_DOWN : POINTER_UP,
                          lw_scale(signal->point, 1 / now.layout.scale), .is_finger = true};
    if (signal->kind != SIGNAL_FINGER) {
        event.phase = signal->kind == SIGNAL_FINGER_MOVE ? POINTER_MOVE : POINTER_CANCEL;
    }
    Finger *finger = touch_finger(&app->touch, signal->finger);
    if (signal->down && !finger) {
        finger =
            touch_land(&app->touch, &now, signal->finger, event.point, app_target_at(app, event));
    }
    if (!finger) {
        return;
    }
    /* After a key, a touch lays the screen out anew, and what is now under it was not aimed at. */
    if (signal->down && before == TOUCH_OFF && finger->role != ROLE_STICK) {
        finger->role = finger->role == ROLE_BUTTON ? ROLE_STICK : ROLE_NONE;
    }
    work(app, finger, event);
    if (event.phase == POINTER_UP || event.phase == POINTER_CANCEL) {
        finger->role = ROLE_NONE;
    }
    app->controls.thumbs = touch_thumbs(&app->touch);
}

void app_follow_fingers(App *app, float seconds)
{
    const bool in_menu = app->menu.page != MENU_CLOSED;
    for (int i = 0; i < MOST_FINGERS && !in_menu; i++) {
        if (finger_repeats(&app->touch.fingers[i], seconds)) {
            press_button(app, app->touch.fingers[i].action, true);
        }
    }
    if (widgets_coast(in_menu ? &app->menu.widgets : &app->panel.widgets, seconds)) {
        messages_wake(&app->messages);
    }
}
