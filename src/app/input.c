/* Hands each signal to the screen that is on top, and its request on to be carried out. */
#include <string.h>

#include "app/app.h"
#include "app/backup/backup.h"
#include "sim/modes/crowd.h"

/* The action of a button. Esc and Start open the menu if they are unbound, or if the menu has no
 * other button. */
static Action action_of(const Controls *controls, Button button, bool in_crowd)
{
    const Action action = bindings_action(&controls->bindings, button, in_crowd);
    const bool has_another =
        controls_labels(controls, &controls->bindings, button.device, ACTION_MENU).text[0];
    return button_is_usual_menu(button) && (action == ACTION_NONE || !has_another) ? ACTION_MENU
                                                                                   : action;
}

static void press(App *app, Button button, bool repeat)
{
    if (!button.code) {
        return;
    }
    messages_wake(&app->messages);
    const Situation now = app_situation(app);
    const bool in_crowd = mode_is_crowd(app->session.scene.mode);
    const Action action = action_of(&app->controls, button, in_crowd);
    const Press press = {button, action == undo_action(&now) ? ACTION_UNDO : action, repeat};
    if (button.device == DEVICE_PAD) {
        app_finish_typing(app);
    }
    if (app->menu.page != MENU_CLOSED) {
        /* A direction held while the menu closes should steer, but its confirm must not boost. */
        if (!action_steers(press.action)) {
            controls_claim(&app->controls, button);
        }
        if (app->menu.rebinding) { /* stop auto-repeat, or a newly bound arrow moves the focus */
            app->controls.repeating = (Button){0};
        }
        app_carry_out(app, menu_press(&app->menu, &now, press));
    } else if (app->panel.open && panel_takes(&app->panel, &now, press)) {
        controls_claim(&app->controls, button);
        app_carry_out(app, panel_press(&app->panel, &now, press));
    } else if (!app_press_cursor(app, press)) {
        app_carry_out(app, play_press(&app->last_boost, &now, press));
    }
}

void app_follow_controls(App *app, float seconds)
{
    const MenuPage page = app->menu.page;
    for (int stick = 0; stick < STICK_COUNT; stick++) {
        press(app, controls_follow_stick(&app->controls, stick, seconds), false);
    }
    press(app, controls_repeat(&app->controls, seconds), true);
    app_follow_fingers(app, seconds);
    app_follow_seats(app, seconds);
    app_follow_cursor(app, seconds);
    if (app->menu.page != page) {
        profile_save_settings(&app->profile);
    }
}

static void pause_timed_run(App *app)
{
    RunPhase phase = app_world(app)->state.run.phase;
    bool on_the_clock = phase == RUN_COUNTDOWN || phase == RUN_PLAYING;
    if (on_the_clock && app_is_running(app) && !app->session.timeline->playback) {
        app_do(app, ACTION_MENU);
    }
}

static void shortcut(App *app, const Signal *signal)
{
    const bool on_desktop = !app->host.exchange;
    if (signal->letter == 'q' && on_desktop) {
        app->quitting = true;
    } else if (app->menu.page != MENU_CLOSED || app->panel.field.active) {
        return;
    } else if (signal->letter == 'z' || signal->letter == 'y') {
        app_carry_out(app, request_action(signal->letter == 'y' || signal->shifted ? ACTION_REDO
                                                                                   : ACTION_UNDO));
    } else if (signal->letter == 's' && on_desktop) {
        app_carry_out(app, request_action(ACTION_SAVE_SCENE));
    }
}

/* All that was entered in the page's own dialog, or nothing if that was cancelled. */
static void answer(App *app, const char *text)
{
    TextField *field = app_field(app);
    if (field) {
        field->untouched = true;
        field_type(field, text);
        if (strlen(text) >= sizeof field->text) {
            messages_say(&app->messages, "That was too long, so its end is left off.");
        }
        app_carry_out(app, field == &app->panel.field ? panel_finish_typing(&app->panel)
                                                      : menu_finish_typing(&app->menu));
    }
}

/* Closes whatever is on top. */
static void go_back(App *app)
{
    const Situation now = app_situation(app);
    if (app->menu.page != MENU_CLOSED) {
        app_carry_out(app, menu_go_back(&app->menu, &now));
    } else if (app->panel.field.active) {
        app->panel.field.active = false;
    } else if (app_can_go_back(app)) {
        app_carry_out(app, request_action(app->panel.open ? ACTION_PANEL : ACTION_EDIT));
    }
}

static void paste(App *app, const char *text)
{
    if (app_field(app)) {
        field_type(app_field(app), text);
    } else if (is_backup(text)) {
        app_open_backup(app, &(Text){.chars = (char *)text, .length = (int)strlen(text)});
    } else {
        app_open_challenge(app, text);
    }
}

void app_signal(App *app, const Signal *signal)
{
    const MenuPage page = app->menu.page;
    const bool was_on_pad =
        app->controls.last_device == DEVICE_PAD && app->controls.last_pad == signal->pad;
    const Touching touching = app->controls.touch;

    if (controls_is_shortcut(&app->controls, signal)) {
        shortcut(app, signal);
    } else {
        const bool is_a_players = app_seat_signal(app, signal);
        const Button pressed = controls_note(&app->controls, signal);
        if (is_a_players) {
            controls_claim(&app->controls, pressed);
            app->controls.repeating = (Button){0};
        } else {
            press(app, pressed, false);
        }
    }
    /* A resting stick trembles, and must not keep a paused game drawing. */
    if (signal->kind != SIGNAL_AXIS) {
        messages_wake(&app->messages);
    }
    switch (signal->kind) {
    case SIGNAL_POINTER:
    case SIGNAL_CLICK:
    case SIGNAL_WHEEL:
        app_mouse(app, signal);
        break;
    case SIGNAL_FINGER:
    case SIGNAL_FINGER_MOVE:
    case SIGNAL_FINGER_LOST:
        app_touch(app, signal, touching);
        break;
    case SIGNAL_ANSWER:
        answer(app, signal->text);
        break;
    case SIGNAL_LINK:
        app_finish_typing(app);
        menu_close(&app->menu);
        workbench_open_link(&app->workbench, signal->link, signal->text);
        app_open_if_asked(app);
        break;
    case SIGNAL_PASTE:
        paste(app, signal->text);
        break;
    case SIGNAL_NEWS:
        messages_say(&app->messages, "%s", signal->text);
        break;
    case SIGNAL_WARNING:
        messages_warn(&app->messages, "%s", signal->text);
        break;
    case SIGNAL_STORED:
        app->menu.work.stale = true;
        profile_share(&app->profile);
        app_use_settings(app);
        break;
    case SIGNAL_WINDOWED:
        if (app->profile.settings.full_screen) {
            profile_edit_settings(&app->profile)->full_screen = false;
        }
        break;
    case SIGNAL_TEXT:
        if (app_field(app)) {
            field_type(app_field(app), signal->text);
        }
        break;
    case SIGNAL_BACK:
        go_back(app);
        break;
    case SIGNAL_DROP:
        app_finish_typing(app);
        menu_close(&app->menu);
        app_carry_out(app, (Request){.kind = REQUEST_LOAD, .text = signal->text});
        break;
    case SIGNAL_FOCUS_LOST:
        app->pointer.steering = false;
        app->touch = (Touch){0};
        app->pointer.target = TARGET_NONE;
        app->hotspots.gesture.kind = GESTURE_NONE;
        app->workbench.editor.grip = GRIP_NONE;
        pause_timed_run(app);
        break;
    case SIGNAL_PAD_LOST:
        if (was_on_pad) {
            pause_timed_run(app);
        }
        break;
    case SIGNAL_QUIT:
        app->quitting = true;
        break;
    default:
        break;
    }
    if (app->menu.page != page) { /* save on a change of page, not at every slider step */
        profile_save_settings(&app->profile);
    }
}
