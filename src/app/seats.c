/* Several people's devices: taking seats on the Together page, and each one's own presses. */
#include "app/app.h"
#include "sim/world/gearbox.h"
#include "view/modes/mode_view.h"

static void chime_if_seated(App *app, int seat)
{
    if (seat >= 0) {
        audio_cue(app->audio, CUE_ACCEPT);
        messages_wake(&app->messages);
    }
}

/* Handles a lobby press, and returns whether it was consumed. A half of the keyboard joins with its
 * boost key and changes colour with its drag keys. A pad changes colour with Y. */
static bool press_in_lobby(App *app, const Signal *signal)
{
    Action action;
    const SeatKind half = keyboard_half(signal->button, &action);
    const bool is_pads = signal->button.device == DEVICE_PAD;
    const int seat = is_pads || half != SEAT_EMPTY
                         ? seats_find(&app->lobby, is_pads ? SEAT_PAD : half, signal->pad)
                         : -1;
    if (seat < 0) {
        chime_if_seated(app, action == ACTION_BOOST ? seats_join(&app->lobby, half, 0) : -1);
        return action == ACTION_BOOST || button_is(signal->button, DEVICE_PAD, PAD_A);
    }
    if (action_drags(action) || button_is(signal->button, DEVICE_PAD, PAD_Y)) {
        seats_next_colour(&app->lobby, seat);
        return true;
    }
    return false;
}

static void press_in_play(App *app, int seat, Action action, bool repeat)
{
    if (!repeat && action != ACTION_NONE) {
        controls_tap(&app->seats.items[seat].controls, action);
    }
    if (action_drags(action) && !repeat) {
        edits_begin_gesture(&app->workbench.edits);
    }
    if (action_drags(action) && !(repeat && scene_has_gears(&app->session.scene))) {
        app_step_drag(app, seat, action);
    }
}

static bool is_shared_play(const App *app)
{
    return seats_are_shared(&app->seats) && app->menu.page == MENU_CLOSED &&
           !app->session.timeline->playback;
}

/* Whether the panel or a pad's cursor in the editor needs this button, whoever has pressed it. */
static bool panel_or_editor_takes(App *app, Button button)
{
    const Situation now = app_situation(app);
    const Press press = {button, bindings_action(&app->controls.bindings, button, false), false};
    return (app->panel.open && panel_takes(&app->panel, &now, press)) ||
           (app->workbench.editor.active && button.device == DEVICE_PAD &&
            navigation_of(button) != NAVIGATE_NONE);
}

static int count_lost(const Seats *seats)
{
    int count = 0;
    for (int seat = 0; seat < MOST_PLAYERS; seat++) {
        count += seats->items[seat].is_lost;
    }
    return count;
}

static void say_if_back(App *app, int seat)
{
    if (seat >= 0 && seats_are_shared(&app->seats)) {
        messages_say(&app->messages, "Player %d is back.", seat + 1);
    }
}

/* Returns whether the signal is used up. */
static bool act_for_seat(App *app, SeatPress press, Button pressed)
{
    const bool is_own = press.action != ACTION_NONE;
    if (pressed.code && panel_or_editor_takes(app, pressed)) {
        if (is_own) {
            app->seats.items[press.seat].controls.repeating = (Button){0};
        }
        return false;
    }
    if (run_is_over(&app_world(app)->state.run)) { /* any player's boost goes again */
        if (press.action == ACTION_BOOST && result_is_seen(app_world(app))) {
            app_restart(app);
        }
        return is_own;
    }
    press_in_play(app, press.seat, press.action, false);
    return is_own ||
           action_is_each_players(bindings_action(&app->controls.bindings, pressed, false));
}

bool app_seat_signal(App *app, const Signal *signal)
{
    const bool in_lobby = app->menu.page == MENU_TOGETHER;
    const bool is_press = signal->kind == SIGNAL_BUTTON && signal->down;
    const Button pressed = is_press ? signal->button : (Button){0};
    const int pads_seat = seats_find(&app->seats, SEAT_PAD, signal->pad);
    const int awaited = count_lost(&app->seats);
    const bool asks_for_seat = pressed.device == DEVICE_PAD && pads_seat < 0 && awaited > 0;
    seats_note(&app->lobby, &app->controls, signal, in_lobby);
    const SeatPress press = seats_note(&app->seats, &app->controls, signal, false);
    if (signal->kind == SIGNAL_PAD_LOST && pads_seat >= 0 && seats_are_shared(&app->seats)) {
        messages_say(
            &app->messages,
            "Player %d's pad has dropped out. Plug it in again, or press a button on another.",
            pads_seat + 1);
        if (app->menu.page == MENU_CLOSED) {
            app_do(app, ACTION_MENU);
        }
    }
    if (count_lost(&app->seats) < awaited) {
        say_if_back(app, seats_find(&app->seats, SEAT_PAD, signal->pad));
    }
    if (in_lobby) { /* keys that are already down (auto-repeat) are ignored */
        return is_press &&
               (pressed.device == DEVICE_PAD || app->controls.keys[pressed.code] == HOLD_UP) &&
               press_in_lobby(app, signal);
    }
    return (is_shared_play(app) && act_for_seat(app, press, pressed)) ||
           (asks_for_seat && seats_are_shared(&app->seats));
}

void app_follow_seats(App *app, float seconds)
{
    const int joined = seats_follow(&app->lobby, &app->controls, seconds);
    say_if_back(app, seats_follow(&app->seats, &app->controls, seconds));
    chime_if_seated(app, app->menu.page == MENU_TOGETHER ? joined : -1);
    for (int seat = 0; seat < MOST_PLAYERS; seat++) {
        const Action action = seat_follow(&app->seats.items[seat], &app->controls, seconds);
        if (is_shared_play(app)) {
            press_in_play(app, seat, action, true);
        }
    }
}
