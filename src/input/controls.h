/* What is held on the keyboard and every pad, merged into one stick. It is built from signals
 * and never polled, so that the quickest tap still counts. */
#ifndef INPUT_CONTROLS_H
#define INPUT_CONTROLS_H

#include <leeway/body.h>

#include "input/actions.h"
#include "input/signal.h"

typedef enum Hold {
    HOLD_UP,
    HOLD_DOWN,
    HOLD_CLAIMED /* down, but a menu or the panel took the press, so it does not steer */
} Hold;

typedef struct Pad {
    Hold buttons[PAD_BUTTON_COUNT];
    float axes[AXIS_COUNT];
} Pad;

typedef struct Controls {
    Bindings bindings;
    float dead_zone;
    Device last_device;
    int last_pad;

    Hold keys[KEY_COUNT];
    Pad pads[MOST_PADS];
    bool tapped[ACTION_COUNT]; /* pressed since the last tick, even if already let go */
    Button repeating;
    float repeat_delay; /* s until it fires again */
} Controls;

/* Round, and rescaled so that the response rises from zero at its edge. */
LwVec2 apply_dead_zone(LwVec2 raw, float dead_zone);

/* Notes a signal, and returns the button that it newly pressed, if any. A key's auto-repeat is
 * not a press; an axis that crosses its threshold is. */
Button controls_note(Controls *controls, const Signal *signal);

/* Makes an action count in the next tick, even if its button is up again by then. */
static inline void controls_tap(Controls *controls, Action action)
{
    controls->tapped[action] = true;
}

/* Stops a button that is down from counting as held. */
void controls_claim(Controls *controls, Button button);

/* Lets time pass, and returns the held button if it is due to repeat. */
Button controls_repeat(Controls *controls, float seconds);

/* From 0 to 1; only a trigger is ever between. */
float controls_amount(const Controls *controls, Action action);

LwVec2 controls_raw_stick(const Controls *controls);
LwVec2 controls_stick(const Controls *controls);

/* The input for one tick. It uses up the taps. */
LwInput controls_take_input(Controls *controls);

#endif
