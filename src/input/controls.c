#include "input/controls.h"

#include <string.h>

static const float PRESS_POINT = 0.55f; /* of an axis that acts as a button */
static const float RELEASE_POINT = 0.35f;
static const float TRIGGER_SLACK = 0.08f;
static const float FIRST_REPEAT = 0.35f; /* s */
static const float NEXT_REPEAT = 0.06f;  /* s */
static const Button NO_BUTTON = {DEVICE_KEYBOARD, 0};

/* What each end of an axis presses. */
static const PadButton AXIS_BUTTONS[AXIS_COUNT][2] = {
    {PAD_LEFT_STICK_LEFT, PAD_LEFT_STICK_RIGHT},
    {PAD_LEFT_STICK_UP, PAD_LEFT_STICK_DOWN},
    {PAD_RIGHT_STICK_LEFT, PAD_RIGHT_STICK_RIGHT},
    {PAD_RIGHT_STICK_UP, PAD_RIGHT_STICK_DOWN},
    {PAD_NONE, PAD_LEFT_TRIGGER},
    {PAD_NONE, PAD_RIGHT_TRIGGER},
};

LwVec2 apply_dead_zone(LwVec2 raw, float dead_zone)
{
    float beyond = lw_min(lw_length(raw), 1) - dead_zone;
    return beyond > 0 ? lw_with_length(raw, beyond / (1 - dead_zone)) : lw_vec2(0, 0);
}

static Hold *hold_of(Controls *controls, int pad, Button button)
{
    return button.device == DEVICE_PAD ? &controls->pads[pad].buttons[button.code]
                                       : &controls->keys[button.code];
}

static Button note_button(Controls *controls, int pad, Button button, bool down)
{
    Hold *hold = hold_of(controls, pad, button);
    if (!down) {
        *hold = HOLD_UP;
    }
    if (!down || *hold != HOLD_UP || button.code == 0) {
        return NO_BUTTON;
    }
    *hold = HOLD_DOWN;
    controls->last_device = button.device;
    controls->last_pad = button.device == DEVICE_PAD ? pad : controls->last_pad;
    controls->repeating = button;
    controls->repeat_delay = FIRST_REPEAT;
    return button;
}

static LwVec2 left_stick(const Pad *pad)
{
    return lw_vec2(pad->axes[AXIS_LEFT_X], pad->axes[AXIS_LEFT_Y]);
}

static Button note_axis(Controls *controls, const Signal *signal)
{
    Pad *pad = &controls->pads[signal->pad];
    pad->axes[signal->axis] = signal->value;
    if (signal->axis <= AXIS_LEFT_Y && lw_length(left_stick(pad)) > controls->dead_zone) {
        controls->last_device = DEVICE_PAD;
        controls->last_pad = signal->pad;
    }
    Button pressed = NO_BUTTON;
    for (int end = 0; end < 2; end++) {
        Button button = {DEVICE_PAD, AXIS_BUTTONS[signal->axis][end]};
        float push = end == 0 ? -signal->value : signal->value;
        float threshold = pad->buttons[button.code] == HOLD_UP ? PRESS_POINT : RELEASE_POINT;
        if (note_button(controls, signal->pad, button, push > threshold).code) {
            pressed = button;
        }
    }
    return pressed;
}

Button controls_note(Controls *controls, const Signal *signal)
{
    switch (signal->kind) {
    case SIGNAL_BUTTON:
        return note_button(controls, signal->pad, signal->button, signal->down);
    case SIGNAL_AXIS:
        return note_axis(controls, signal);
    case SIGNAL_PAD_LOST:
        controls->pads[signal->pad] = (Pad){0};
        break;
    case SIGNAL_FOCUS_LOST: /* the releases will go to another window */
        memset(controls->keys, 0, sizeof controls->keys);
        memset(controls->pads, 0, sizeof controls->pads);
        memset(controls->tapped, 0, sizeof controls->tapped);
        break;
    case SIGNAL_CLICK:
        controls->last_device = DEVICE_KEYBOARD;
        break;
    default:
        break;
    }
    return NO_BUTTON;
}

void controls_claim(Controls *controls, Button button)
{
    Hold *hold = hold_of(controls, controls->last_pad, button);
    *hold = *hold == HOLD_UP ? HOLD_UP : HOLD_CLAIMED;
}

Button controls_repeat(Controls *controls, float seconds)
{
    if (*hold_of(controls, controls->last_pad, controls->repeating) == HOLD_UP) {
        return NO_BUTTON;
    }
    /* One slow frame must not turn a tap into a hold. */
    controls->repeat_delay -= lw_min(seconds, FIRST_REPEAT / 3);
    if (controls->repeat_delay > 0) {
        return NO_BUTTON;
    }
    controls->repeat_delay = NEXT_REPEAT;
    return controls->repeating;
}

static float pad_amount(const Pad *pad, int code)
{
    if (code == PAD_LEFT_TRIGGER || code == PAD_RIGHT_TRIGGER) {
        float pull = pad->axes[AXIS_LEFT_TRIGGER + code - PAD_LEFT_TRIGGER];
        return lw_clamp((pull - TRIGGER_SLACK) / (1 - 2 * TRIGGER_SLACK), 0, 1);
    }
    return pad->buttons[code] == HOLD_DOWN ? 1 : 0;
}

float controls_amount(const Controls *controls, Action action)
{
    float amount = 0;
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        if (controls->keys[controls->bindings.codes[DEVICE_KEYBOARD][action][slot]] == HOLD_DOWN) {
            return 1;
        }
        for (int pad = 0; pad < MOST_PADS; pad++) {
            int code = controls->bindings.codes[DEVICE_PAD][action][slot];
            amount = lw_max(amount, pad_amount(&controls->pads[pad], code));
        }
    }
    return amount;
}

/* A tap that is already over counts in full, once. */
static float amount_or_tap(const Controls *controls, Action action)
{
    float amount = controls_amount(controls, action);
    return amount == 0 && controls->tapped[action] ? 1 : amount;
}

static LwVec2 digital_stick(const Controls *controls)
{
    return lw_vec2(amount_or_tap(controls, ACTION_RIGHT) - amount_or_tap(controls, ACTION_LEFT),
                   amount_or_tap(controls, ACTION_DOWN) - amount_or_tap(controls, ACTION_UP));
}

LwVec2 controls_raw_stick(const Controls *controls)
{
    return lw_add(digital_stick(controls), left_stick(&controls->pads[controls->last_pad]));
}

LwVec2 controls_stick(const Controls *controls)
{
    LwVec2 stick = lw_limit(digital_stick(controls), 1);
    for (int pad = 0; pad < MOST_PADS; pad++) {
        stick =
            lw_add(stick, apply_dead_zone(left_stick(&controls->pads[pad]), controls->dead_zone));
    }
    return lw_limit(stick, 1);
}

LwInput controls_take_input(Controls *controls)
{
    LwInput input = {
        .stick = controls_stick(controls),
        .brake = amount_or_tap(controls, ACTION_BRAKE),
        .boost = controls->tapped[ACTION_BOOST],
    };
    memset(controls->tapped, 0, sizeof controls->tapped);
    return input;
}
