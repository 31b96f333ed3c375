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

/* A half of the keyboard joins by its boost, and changes colour by its drag keys. A pad has Y. */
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
    if (action == ACTION_DRAG_DOWN || action == ACTION_DRAG_UP ||
        button_is(signal->button, DEVICE_PAD, PAD_Y)) {
        seats_next_colour(&app->lobby, seat);
        return true;
    }
    return false;
}

static void press_in_play(App *app, SeatPress press, bool repeat)
{
    const bool drags = press.action == ACTION_DRAG_DOWN || press.action == ACTION_DRAG_UP;
    if (!repeat && press.action != ACTION_NONE) {
        controls_tap(&app->seats.items[press.seat].controls, press.action);
    }
    if (drags && !repeat) {
        edits_begin_gesture(&app->workbench.edits);
    }
    if (drags && !(repeat && scene_has_gears(&app->session.scene))) {
        app_step_drag(app, press.seat, press.action == ACTION_DRAG_UP ? 1 : -1);
    }
}

static bool is_shared_play(const App *app)
{
    return seats_people(&app->seats) > 1 && app->menu.page == MENU_CLOSED &&
           !app->session.timeline->playback;
}

/* Whether the panel or a pad's cursor in the editor needs this button, whoever has pressed it. */
static bool works_a_tool(App *app, Button button)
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

bool app_seat_signal(App *app, const Signal *signal)
{
    const bool in_lobby = app->menu.page == MENU_TOGETHER;
    const bool is_press = signal->kind == SIGNAL_BUTTON && signal->down;
    const bool is_fresh = is_press && (signal->button.device == DEVICE_PAD ||
                                       app->controls.keys[signal->button.code] == HOLD_UP);
    const int lost =
        signal->kind == SIGNAL_PAD_LOST ? seats_find(&app->seats, SEAT_PAD, signal->pad) : -1;
    const bool is_seatless = is_press && signal->button.device == DEVICE_PAD &&
                             seats_find(&app->seats, SEAT_PAD, signal->pad) < 0;
    const int awaited = count_lost(&app->seats);
    seats_note(&app->lobby, &app->controls, signal, in_lobby);
    const SeatPress press = seats_note(&app->seats, &app->controls, signal, false);
    if (lost >= 0 && seats_people(&app->seats) > 1) {
        messages_say(
            &app->messages,
            "Player %d's pad has dropped out. Plug it in again, or press a button on another.",
            lost + 1);
        if (app->menu.page == MENU_CLOSED) {
            app_do(app, ACTION_MENU);
        }
    }
    if (count_lost(&app->seats) < awaited && seats_people(&app->seats) > 1) {
        messages_say(&app->messages, "Player %d is back.",
                     seats_find(&app->seats, SEAT_PAD, signal->pad) + 1);
    }
    if (in_lobby) {
        return is_fresh && press_in_lobby(app, signal);
    }
    const bool asks_for_seat = is_seatless && awaited > 0 && seats_people(&app->seats) > 1;
    if (!is_shared_play(app)) {
        return asks_for_seat;
    }
    if (is_press && works_a_tool(app, signal->button)) {
        if (press.action != ACTION_NONE) {
            app->seats.items[press.seat].controls.repeating = (Button){0};
        }
        return asks_for_seat;
    }
    if (run_is_over(&app_world(app)->state.run)) { /* any player's boost goes again */
        if (press.action == ACTION_BOOST && result_is_seen(app_world(app))) {
            app_restart(app);
        }
        return asks_for_seat || press.action != ACTION_NONE;
    }
    press_in_play(app, press, false);
    const Action shared =
        is_press ? bindings_action(&app->controls.bindings, signal->button, false) : ACTION_NONE;
    return asks_for_seat || press.action != ACTION_NONE || action_is_each_players(shared);
}

void app_follow_seats(App *app, float seconds)
{
    const int joined = seats_follow(&app->lobby, &app->controls, seconds);
    const int back = seats_follow(&app->seats, &app->controls, seconds);
    chime_if_seated(app, app->menu.page == MENU_TOGETHER ? joined : -1);
    if (back >= 0 && seats_people(&app->seats) > 1) {
        messages_say(&app->messages, "Player %d is back.", back + 1);
    }
    for (int seat = 0; seat < MOST_PLAYERS; seat++) {
        const Action action = seat_follow(&app->seats.items[seat], &app->controls, seconds);
        if (is_shared_play(app)) {
            press_in_play(app, (SeatPress){seat, action}, true);
        }
    }
}
