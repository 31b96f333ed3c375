/* Hands each signal to the screen that is on top, and its request on to be carried out. */
#include <string.h>

#include "app/app.h"
#include "app/backup/backup.h"
#include "sim/modes/crowd.h"

static void press(App *app, Button button, bool repeat)
{
    if (!button.code) {
        return;
    }
    messages_wake(&app->messages);
    const Situation now = app_situation(app);
    const bool in_crowd = mode_is_crowd(app->session.scene.mode);
    const Press press = {button, bindings_action(&app->controls.bindings, button, in_crowd),
                         repeat};
    if (app->menu.page != MENU_CLOSED) {
        /* A direction held through "resume" should steer. What chose it should not boost. */
        if (!action_steers(press.action)) {
            controls_claim(&app->controls, button);
        }
        if (app->menu.rebinding) { /* or a newly bound arrow would run on down the list */
            app->controls.repeating = (Button){0};
        }
        app_carry_out(app, menu_press(&app->menu, &now, press));
    } else if (app->panel.open && panel_takes(&app->panel, &now, press)) {
        controls_claim(&app->controls, button);
        app_carry_out(app, panel_press(&app->panel, &now, press));
    } else {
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

static void paste(App *app, const char *text)
{
    if (is_backup(text)) {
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
    press(app, controls_note(&app->controls, signal), false);
    /* A resting stick trembles, and must not keep a paused game drawing. */
    if (signal->kind != SIGNAL_AXIS) {
        messages_wake(&app->messages);
    }
    switch (signal->kind) {
    case SIGNAL_POINTER:
    case SIGNAL_CLICK:
    case SIGNAL_WHEEL:
        app_point(app, signal);
        break;
    case SIGNAL_FINGER:
    case SIGNAL_FINGER_MOVE:
    case SIGNAL_FINGER_LOST:
        app_touch(app, signal, touching);
        break;
    case SIGNAL_ANSWER:
        app_carry_out(app, panel_answer(&app->panel, signal->text));
        break;
    case SIGNAL_LINK:
        app->menu.page = MENU_CLOSED;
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
        messages_warn(&app->messages, signal->text);
        break;
    case SIGNAL_STORED:
        profile_share(&app->profile);
        app_use_settings(app);
        break;
    case SIGNAL_WINDOWED:
        if (app->profile.settings.full_screen) {
            profile_edit_settings(&app->profile)->full_screen = false;
        }
        break;
    case SIGNAL_TEXT:
        panel_type(&app->panel, signal->text);
        break;
    case SIGNAL_DROP:
        app->menu.page = MENU_CLOSED;
        app_carry_out(app, (Request){.kind = REQUEST_LOAD, .text = signal->text});
        break;
    case SIGNAL_FOCUS_LOST:
        app->pointer.steering = false;
        app->touch = (Touch){0};
        app->pointer.scrubbing = false;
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
    if (app->menu.page != page) { /* and not at every step of a slider */
        profile_save_settings(&app->profile);
    }
}
