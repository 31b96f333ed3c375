/* A pad in the level editor, where it stands in for the mouse. */
#include "app/app.h"

static const float CURSOR_SPEED = 620;  /* layout units a second, at a full push */
static const float EDGE = 60;           /* layout units from the edge, where it moves the view */
static const float LONGEST_STEP = 0.1f; /* s */

static void point(App *app, PointerPhase phase)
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
        point(app, POINTER_DOWN);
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
        point(app, POINTER_UP);
    }
    if (is_pads && !pointer->is_pads) { /* above the player, who is in the middle */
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
    const Rect room = rect_inset(now.layout.area, EDGE);
    const LwVec2 wanted = lw_add_scaled(rect_nearest(room, from), stick, step);
    pointer->pixel = lw_scale(rect_nearest(room, wanted), scale);
    stage_drag(&app->stage, app_world(app), lw_scale(wanted, scale), pointer->pixel, 1);
    point(app, POINTER_MOVE);
    messages_wake(&app->messages);
}
