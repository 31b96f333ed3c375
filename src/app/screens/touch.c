#include "app/screens/touch.h"

#include "app/screens/buttons.h"
#include "app/screens/play.h"
#include "view/ui/pages.h"

static const float FORGIVENESS = 14;     /* layout units by which a thumb may miss a button */
static const float FIRST_REPEAT = 0.35f; /* s */
static const float NEXT_REPEAT = 0.1f;   /* s */

Finger *touch_finger(Touch *touch, int id)
{
    for (int i = 0; i < MOST_FINGERS; i++) {
        if (touch->fingers[i].role != ROLE_NONE && touch->fingers[i].id == id) {
            return &touch->fingers[i];
        }
    }
    return NULL;
}

/* The place of the first finger with this role, or -1. */
static int find_role(const Touch *touch, Role role)
{
    for (int i = 0; i < MOST_FINGERS; i++) {
        if (touch->fingers[i].role == role) {
            return i;
        }
    }
    return -1;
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

Finger *touch_land(Touch *touch, const Situation *now, int id, LwVec2 point, Target target)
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

const Finger *touch_partner(const Touch *touch, const Finger *finger)
{
    for (int i = 0; i < MOST_FINGERS; i++) {
        if (touch->fingers[i].role == ROLE_PAN && &touch->fingers[i] != finger) {
            return &touch->fingers[i];
        }
    }
    return finger;
}

static bool is_flying(Action action)
{
    return action == ACTION_BOOST || action == ACTION_BRAKE;
}

bool finger_move(Finger *finger, const Situation *now, LwVec2 point)
{
    const LwVec2 push = lw_sub(point, finger->centre);
    finger->point = point;
    finger->wandered |= lw_length(push) > TAP_SLACK;
    /* The stick trails a thumb that goes past its rim, so turning back is never a long way. */
    finger->centre = lw_sub(point, lw_limit(push, THUMB_STICK_RADIUS));

    const Action under = action_at(now, point);
    const bool rolls = finger->role == ROLE_BUTTON && under != finger->action && is_flying(under) &&
                       is_flying(finger->action);
    finger->action = rolls ? under : finger->action;
    return rolls;
}

bool finger_repeats(Finger *finger, float seconds)
{
    if (finger->role != ROLE_BUTTON || !(action_info(finger->action)->flags & REPEATS)) {
        return false;
    }
    finger->repeat_delay -= lw_min(seconds, FIRST_REPEAT / 3); /* a slow frame is not a hold */
    const bool due = finger->repeat_delay <= 0;
    finger->repeat_delay = due ? NEXT_REPEAT : finger->repeat_delay;
    return due;
}

Thumbs touch_thumbs(const Touch *touch)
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

static bool can_steer(const Situation *now)
{
    const Session *session = now->session;
    return !session->timeline->playback && !session->paused && !now->workbench->editor.active &&
           !run_is_over(&session_world(session)->state.run);
}

Rect resting_stick_area(const Situation *now)
{
    const Rect room = now->layout.thumbs;
    const Rect centre = {room.x + 84, rect_bottom(room) - 80, 0, 0};
    return controls_by_touch(now->controls) && can_steer(now)
               ? rect_inset(centre, -THUMB_STICK_RADIUS)
               : (Rect){0};
}

void touch_draw(const Touch *touch, const Situation *now, const Frame *frame)
{
    const int stick = find_role(touch, ROLE_STICK);
    if (stick >= 0) {
        draw_thumb_stick(&frame->screen, touch->fingers[stick].centre, now->controls->thumbs.stick,
                         true);
    } else if (frame->stick.width > 0) {
        draw_thumb_stick(&frame->screen, rect_centre(frame->stick), lw_vec2(0, 0), false);
    }
    const ScreenButtons buttons = screen_buttons(now);
    for (int i = 0; i < buttons.count; i++) {
        const ScreenButton *button = &buttons.items[i];
        draw_screen_button(frame, button);
        if (button->is_tool) {
            add_hotspot(
                frame,
                rect_inset((Rect){button->centre.x, button->centre.y, 0, 0}, -button->radius),
                button->action, 1);
        }
    }
}
