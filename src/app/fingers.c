/* Hands each finger to what it landed on, for as long as it is down. */
#include "app/app.h"

static const float FORGIVENESS = 14;   /* layout units by which a thumb may miss a button */
static const float NEXT_REPEAT = 0.1f; /* s */

/* The finger with this id, or NULL if it has no role. */
static Finger *touch_finger(Touch *touch, int id)
{
    for (int i = 0; i < MOST_FINGERS; i++) {
        if (touch->fingers[i].role != ROLE_NONE && touch->fingers[i].id == id) {
            return &touch->fingers[i];
        }
    }
    return NULL;
}

static Action action_at(const Situation *now, LwVec2 point)
{
    const ScreenButtons buttons = screen_buttons(now);
    Action nearest = ACTION_NONE;
    float least = FORGIVENESS;
    for (int i = 0; i < buttons.count && rect_contains(now->layout.area, point); i++) {
        const float miss = lw_distance(point, buttons.items[i].centre) - buttons.items[i].radius;
        if (miss < least && !buttons.items[i].is_tool) {
            least = miss;
            nearest = buttons.items[i].action;
        }
    }
    return nearest;
}

static Role role_at(const Situation *now, Target target, Action action)
{
    if (target != TARGET_GROUND) {
        return ROLE_POINTER;
    }
    if (action != ACTION_NONE) {
        return ROLE_BUTTON;
    }
    return now->workbench->editor.active ? ROLE_UNDECIDED : ROLE_STICK;
}

/* The other finger that pans, or this one when it is alone. */
static const Finger *touch_partner(const Touch *touch, const Finger *finger)
{
    for (int i = 0; i < MOST_FINGERS; i++) {
        if (touch->fingers[i].role == ROLE_PAN && &touch->fingers[i] != finger) {
            return &touch->fingers[i];
        }
    }
    return finger;
}

/* Gives a new finger its role. NULL if no slot is free or another finger has that role. */
static Finger *touch_land(Touch *touch, const Situation *now, int id, LwVec2 point, Target target)
{
    const Action action = action_at(now, point);
    Role role = role_at(now, target, action);
    const int place = find_role(touch, ROLE_NONE);
    const int first = max_int(find_role(touch, ROLE_UNDECIDED), find_role(touch, ROLE_PAN));
    if (place < 0) {
        return NULL;
    }
    if (role == ROLE_UNDECIDED && first >= 0) {
        if (touch_partner(touch, &touch->fingers[first]) != &touch->fingers[first]) {
            return NULL;
        }
        role = touch->fingers[first].role = ROLE_PAN;
    } else if (role != ROLE_BUTTON &&
               find_role(touch, role == ROLE_UNDECIDED ? ROLE_POINTER : role) >= 0) {
        return NULL;
    }
    touch->fingers[place] = (Finger){.role = role,
                                     .id = id,
                                     .target = target,
                                     .point = point,
                                     .landing = point,
                                     .centre = point,
                                     .action = action,
                                     .repeat_delay = FIRST_REPEAT};
    return &touch->fingers[place];
}

static bool is_boost_or_brake(Action action)
{
    return action == ACTION_BOOST || action == ACTION_BRAKE;
}

/* Returns whether it has slid on to another button. */
static bool finger_move(Finger *finger, const Situation *now, LwVec2 point)
{
    const LwVec2 push = lw_sub(point, finger->centre);
    finger->point = point;
    finger->wandered |= lw_length(push) > TAP_SLACK;
    /* The stick's centre follows a thumb past the rim, so that reversing takes a short move. */
    finger->centre = lw_sub(point, lw_limit(push, THUMB_STICK_RADIUS));

    const Action under = action_at(now, point);
    const bool rolls = finger->role == ROLE_BUTTON && under != finger->action &&
                       is_boost_or_brake(under) && is_boost_or_brake(finger->action);
    finger->action = rolls ? under : finger->action;
    return rolls;
}

static Thumbs touch_thumbs(const Touch *touch)
{
    Thumbs thumbs = {0};
    for (int i = 0; i < MOST_FINGERS; i++) {
        const Finger *finger = &touch->fingers[i];
        if (finger->role == ROLE_STICK) {
            thumbs.stick = lw_scale(lw_sub(finger->point, finger->centre), 1 / THUMB_STICK_RADIUS);
        } else if (finger->role == ROLE_BUTTON) {
            thumbs.held[finger->action] = true;
        }
    }
    return thumbs;
}

static void press_button(App *app, Action action, bool repeat)
{
    const Situation now = app_situation(app);
    messages_wake(&app->messages);
    app_carry_out(app,
                  play_press(&app->last_boost, &now, (Press){.action = action, .repeat = repeat}));
}

/* A tap on the ground selects a body, but only while the panel is there to show it. */
static void select_by_tap(App *app, const Finger *finger, PointerEvent event)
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

static void follow_finger(App *app, Finger *finger, PointerEvent event)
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
        select_by_tap(app, finger, event);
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
    /* The first touch after another device switches to the touch layout, so the user did not aim at
     * the control that is now under the finger. */
    if (signal->down && before == TOUCH_OFF && finger->role != ROLE_STICK) {
        finger->role = finger->role == ROLE_BUTTON ? ROLE_STICK : ROLE_NONE;
    }
    follow_finger(app, finger, event);
    if (event.phase == POINTER_UP || event.phase == POINTER_CANCEL) {
        finger->role = ROLE_NONE;
    }
    app->controls.thumbs = touch_thumbs(&app->touch);
}

void app_follow_fingers(App *app, float seconds)
{
    const bool in_menu = app->menu.page != MENU_CLOSED;
    for (int i = 0; i < MOST_FINGERS && !in_menu; i++) {
        Finger *finger = &app->touch.fingers[i];
        if (finger->role == ROLE_BUTTON && action_info(finger->action)->flags & REPEATS &&
            repeat_is_due(&finger->repeat_delay, NEXT_REPEAT, seconds)) {
            press_button(app, finger->action, true);
        }
    }
    if (widgets_coast(in_menu ? &app->menu.widgets : &app->panel.widgets, seconds)) {
        messages_wake(&app->messages);
    }
}
