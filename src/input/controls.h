/* What is held on the keyboard, every pad and the screen, merged into one stick. It is built from
 * signals and never polled, so that the quickest tap still counts.
 *
 * All pads act as one, because tools such as Steam Input show one pad as two, a few ms apart. */
#ifndef INPUT_CONTROLS_H
#define INPUT_CONTROLS_H

#include <leeway/body.h>

#include "input/actions.h"
#include "input/signal.h"
#include "input/stick.h"

typedef enum Hold {
    HOLD_UP,
    HOLD_DOWN,
    HOLD_CLAIMED /* down, but a menu or the panel took the press, so it does not steer */
} Hold;

typedef struct Pad {
    bool buttons[PAD_BUTTON_COUNT];
    float axes[AXIS_COUNT];
    bool used; /* a button has been pressed, or the stick well pushed */
    PadStyle style;
    PadStyle original_style; /* of the real pad, if this one is a virtual duplicate */
} Pad;

static const float ECHO_TIME = 0.06f; /* s within which a duplicate pad repeats a press */

static const float FIRST_REPEAT = 0.35f; /* s for which a button is held before it repeats */

/* Counts a held button's `delay` down. Returns whether it repeats, and then starts it again. */
bool repeat_is_due(float *delay, float interval, float seconds);

/* A pad button's last press. */
typedef struct Echo {
    int pad;
    float wait; /* s for which the same press from another pad is a duplicate */
} Echo;

enum {
    LEFT_STICK,
    RIGHT_STICK,
    STICK_COUNT
};

typedef enum Touching {
    TOUCH_OFF,      /* a key, the mouse or a pad was used last */
    TOUCH_EXPECTED, /* nothing has been used yet, and this is a phone or the like */
    TOUCH_ON
} Touching;

/* What fingers hold on the screen. Zeroed, that is nothing. */
typedef struct Thumbs {
    LwVec2 stick; /* no longer than 1 */
    bool held[ACTION_COUNT];
} Thumbs;

typedef struct Controls {
    Bindings bindings;
    float dead_zone;
    ButtonName (*key_label)(Button button); /* as the user's keyboard layout names it */
    Device last_device;
    int last_pad;
    Touching touch;

    Hold keys[KEY_COUNT];
    Pad pads[MOST_PADS];
    Hold pad_buttons[PAD_BUTTON_COUNT];
    Echo echoes[PAD_BUTTON_COUNT];
    Stick sticks[STICK_COUNT];
    Thumbs thumbs;
    bool tapped[ACTION_COUNT]; /* pressed since the last tick, even if already let go */

    Button repeating;
    float repeat_delay; /* s until it fires again */
} Controls;

static inline bool controls_by_touch(const Controls *controls)
{
    return controls->touch != TOUCH_OFF;
}

/* Notes a signal, and returns the button that it newly pressed, if any. A key's auto-repeat is
 * not a press; a trigger that crosses its threshold is. */
Button controls_note(Controls *controls, const Signal *signal);

/* Once a frame for each stick, after the signals. Returns the direction that it newly pressed. */
Button controls_follow_stick(Controls *controls, int stick, float seconds);

/* Lets time pass, and returns the held button if it is due to repeat. */
Button controls_repeat(Controls *controls, float seconds);

/* Makes an action count in the next tick, even if its button is up again by then. */
static inline void controls_tap(Controls *controls, Action action)
{
    controls->tapped[action] = true;
}

/* Whether the key that has just gone down is a shortcut. A modifier that 1.1 let the user bind to
 * an action makes none. */
bool controls_is_shortcut(const Controls *controls, const Signal *signal);

/* Stops a button that is down from counting as held. */
void controls_claim(Controls *controls, Button button);

/* From 0 to 1; only a trigger is ever between. */
float controls_amount(const Controls *controls, Action action);

LwVec2 controls_raw_stick(const Controls *controls);
LwVec2 controls_stick(const Controls *controls);

/* The input for one tick. It uses up the taps. */
LwInput controls_take_input(Controls *controls);

/* As the user's keyboard, or the pad in their hand, has it. Empty for no button. */
ButtonName controls_label(const Controls *controls, Button button);

/* An action's buttons, less any that the platform keeps for itself. Empty when it has none. */
Phrase controls_labels(const Controls *controls, const Bindings *bindings, Device device,
                       Action action);

/* Of an action's first button on the device last used. Empty for a touch screen. */
ButtonName controls_action_label(const Controls *controls, Action action);

#endif
