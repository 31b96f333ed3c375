/* Decides who gets each signal: the menu, the panel, or the game. */
#include "app/game/app.h"
#include "sim/modes/crowd.h"

static const float RETRY_GUARD = 0.6f; /* s after a result in which a late boost is not "again" */

static void use_preset(App *app, int index)
{
    if (index < app->presets.count) {
        const Entry *preset = &app->presets.entries[index];
        edits_adopt(app, &preset->tuning);
        app_say(app, "%s: %s", preset->title, preset->about);
    }
}

/* While a replay plays, left and right scrub, and boost takes over. */
static bool press_in_playback(App *app, Action action)
{
    Session *session = &app->session;
    if (action == ACTION_BOOST && session->demo_number != NO_DEMO) {
        session_open_bundled(app, session->scene->mode->name);
    } else if (action == ACTION_BOOST) {
        session_go_live(app);
        session->paused = false;
    } else if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        int step = (action == ACTION_LEFT ? -1 : 1) * session->scene->tick_rate;
        if (session_check_rewindable(app)) {
            session_seek(app, timeline_tick(session->timeline) + step);
        }
    } else {
        return false;
    }
    return true;
}

static void press_in_game(App *app, Button button, Action action, bool repeat)
{
    const World *world = app_world(app);
    bool playback = app->session.timeline->playback;
    if (playback && (!repeat || action != ACTION_BOOST) && press_in_playback(app, action)) {
        return;
    }
    if (repeat && (action == ACTION_NONE || !(action_info(action)->flags & REPEATS))) {
        return;
    }
    bool again = action == ACTION_BOOST || navigation_of(button) == NAVIGATE_ACCEPT;
    if (again && run_is_over(&world->state.run) && !playback) {
        if (app->progress.over_for > RETRY_GUARD) {
            session_restart(app);
        }
    } else if (action != ACTION_NONE) {
        app->controls.tapped[action] = true;
        app_do(app, action, repeat);
    } else if (button.device == DEVICE_KEYBOARD && button.code >= KEY_1 && button.code <= KEY_9) {
        use_preset(app, button.code - KEY_1);
    }
}

static void press(App *app, Button button, bool repeat)
{
    Action action =
        bindings_action(&app->controls.bindings, button, mode_is_crowd(app->session.scene->mode));
    if (app->menu.page != MENU_CLOSED) {
        menu_press(app, button, action, repeat);
        /* A direction held through "resume" should steer. What chose it should not boost. */
        if (action > ACTION_RIGHT) {
            controls_claim(&app->controls, button);
        }
    } else if (app->panel.open && panel_press(app, button, action, repeat)) {
        controls_claim(&app->controls, button);
    } else {
        press_in_game(app, button, action, repeat);
    }
}

void app_repeat_held_button(App *app, float seconds)
{
    Button button = controls_repeat(&app->controls, seconds);
    if (button.code) {
        press(app, button, true);
        app_wake(app);
    }
}

static void pause_timed_run(App *app)
{
    RunPhase phase = app_world(app)->state.run.phase;
    bool on_the_clock = phase == RUN_COUNTDOWN || phase == RUN_PLAYING;
    if (on_the_clock && session_is_running(app) && !app->session.timeline->playback) {
        menu_open(app, MENU_MAIN);
    }
}

void app_signal(App *app, const Signal *signal)
{
    bool was_on_pad =
        app->controls.last_device == DEVICE_PAD && app->controls.last_pad == signal->pad;
    Button pressed = controls_note(&app->controls, signal);
    if (pressed.code) {
        press(app, pressed, false);
    }
    /* A resting stick trembles, and must not keep a paused game drawing. */
    if (signal->kind != SIGNAL_AXIS || pressed.code) {
        app_wake(app);
    }
    switch (signal->kind) {
    case SIGNAL_POINTER:
    case SIGNAL_CLICK:
    case SIGNAL_WHEEL:
        app_point(app, signal);
        break;
    case SIGNAL_TEXT:
        panel_type(app, signal->text);
        break;
    case SIGNAL_DROP:
        menu_close(app);
        saving_load_into(app, signal->text, app_tuned_group(app));
        break;
    case SIGNAL_FOCUS_LOST:
        app->pointer.steering = false;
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
}
