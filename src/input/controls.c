#include "input/controls.h"

#include <string.h>

static const float TRIGGER_PRESS = 0.55f;
static const float TRIGGER_RELEASE = 0.35f;
static const float TRIGGER_SLACK = 0.08f;
static const float SURE_PUSH = 0.4f; /* further than a worn stick rests */
static const float THUMB_DEAD_ZONE = 0.12f;
static const float NEXT_REPEAT = 0.06f; /* s */

static const Button NO_BUTTON = {DEVICE_KEYBOARD, 0};

static Hold *hold_of(Controls *controls, Button button)
{
    return button.device == DEVICE_PAD ? &controls->pad_buttons[button.code]
                                       : &controls->keys[button.code];
}

static void note_device(Controls *controls, Device device)
{
    controls->last_device = device;
    controls->touch = TOUCH_OFF;
}

static Button note_button(Controls *controls, Button button, bool down)
{
    Hold *hold = hold_of(controls, button);
    if (!down) {
        *hold = HOLD_UP;
    }
    if (!down || *hold != HOLD_UP || button.code == 0) {
        return NO_BUTTON;
    }
    *hold = HOLD_DOWN;
    note_device(controls, button.device);
    controls->repeating = button;
    controls->repeat_delay = FIRST_REPEAT;
    return button;
}

static bool is_down_on_any_pad(const Controls *controls, int code)
{
    bool down = false;
    for (int pad = 0; pad < MOST_PADS; pad++) {
        down |= controls->pads[pad].buttons[code];
    }
    return down;
}

static Button note_pad_button(Controls *controls, int index, int code, bool down)
{
    Pad *pad = &controls->pads[index];
    Echo *echo = &controls->echoes[code];
    const bool fresh = down && !pad->buttons[code];
    pad->buttons[code] = down;
    pad->used |= down;
    if (fresh && echo->wait > 0 && echo->pad != index) {
        pad->original_style = controls->pads[echo->pad].style;
        controls->pads[echo->pad].original_style = pad->style;
        return NO_BUTTON;
    }
    if (fresh) {
        *echo = (Echo){index, ECHO_TIME};
        controls->last_pad = index;
    }
    const bool changes = fresh || !is_down_on_any_pad(controls, code);
    return changes ? note_button(controls, (Button){DEVICE_PAD, code}, down) : NO_BUTTON;
}

static LwVec2 stick_of(const Pad *pad, int stick)
{
    return stick == LEFT_STICK ? lw_vec2(pad->axes[AXIS_LEFT_X], pad->axes[AXIS_LEFT_Y])
                               : lw_vec2(pad->axes[AXIS_RIGHT_X], pad->axes[AXIS_RIGHT_Y]);
}

/* Whether a pad's small stick offset should be ignored as drift, because another pad is in use. */
static bool is_idle(const Controls *controls, int pad)
{
    const Pad *in_hand = &controls->pads[controls->last_pad];
    return pad != controls->last_pad && in_hand->used &&
           lw_length(stick_of(&controls->pads[pad], LEFT_STICK)) < SURE_PUSH &&
           lw_length(stick_of(&controls->pads[pad], RIGHT_STICK)) < SURE_PUSH;
}

static Button note_axis(Controls *controls, const Signal *signal)
{
    Pad *pad = &controls->pads[signal->pad];
    pad->axes[signal->axis] = signal->value;
    if (signal->axis == AXIS_LEFT_TRIGGER || signal->axis == AXIS_RIGHT_TRIGGER) {
        const int code = signal->axis == AXIS_LEFT_TRIGGER ? PAD_LEFT_TRIGGER : PAD_RIGHT_TRIGGER;
        const float threshold = pad->buttons[code] ? TRIGGER_RELEASE : TRIGGER_PRESS;
        return note_pad_button(controls, signal->pad, code, signal->value > threshold);
    }
    /* Keep the current pad while its stick is in use, or the button labels would flicker between a
     * pad and its virtual duplicate. */
    const Pad *in_hand = &controls->pads[controls->last_pad];
    pad->used |= lw_length(stick_of(pad, LEFT_STICK)) >= SURE_PUSH;
    if (!is_idle(controls, signal->pad) &&
        lw_length(stick_of(pad, LEFT_STICK)) > controls->dead_zone) {
        note_device(controls, DEVICE_PAD);
        bool idle = lw_length(stick_of(in_hand, LEFT_STICK)) <= controls->dead_zone;
        controls->last_pad =
            idle || in_hand->style == STYLE_XBOX ? signal->pad : controls->last_pad;
    }
    return NO_BUTTON;
}

static void lose_pad(Controls *controls, int pad)
{
    controls->pads[pad] = (Pad){0};
    for (int code = PAD_A; code <= PAD_RIGHT_TRIGGER; code++) {
        note_pad_button(controls, pad, code, false);
    }
}

Button controls_note(Controls *controls, const Signal *signal)
{
    switch (signal->kind) {
    case SIGNAL_BUTTON:
        if (signal->button.device == DEVICE_KEYBOARD) {
            return note_button(controls, signal->button, signal->down);
        }
        controls->pads[signal->pad].style = signal->style;
        return note_pad_button(controls, signal->pad, signal->button.code, signal->down);
    case SIGNAL_AXIS:
        controls->pads[signal->pad].style = signal->style;
        return note_axis(controls, signal);
    case SIGNAL_PAD_LOST:
        lose_pad(controls, signal->pad);
        break;
    case SIGNAL_FOCUS_LOST: /* the releases will go to another window */
        memset(controls->keys, 0, sizeof controls->keys);
        memset(controls->tapped, 0, sizeof controls->tapped);
        controls->thumbs = (Thumbs){0};
        for (int pad = 0; pad < MOST_PADS; pad++) {
            lose_pad(controls, pad);
        }
        break;
    case SIGNAL_CLICK:
        note_device(controls, DEVICE_KEYBOARD);
        break;
    case SIGNAL_FINGER:
        note_device(controls, DEVICE_KEYBOARD);
        controls->touch = TOUCH_ON;
        break;
    case SIGNAL_TOUCH_SCREEN:
        controls->touch = TOUCH_EXPECTED;
        break;
    default:
        break;
    }
    return NO_BUTTON;
}

/* Takes the largest push on each axis over all pads. A sum would count a duplicate pad twice. */
static LwVec2 merged_stick(const Controls *controls, int stick)
{
    LwVec2 merged = {0, 0};
    for (int pad = 0; pad < MOST_PADS; pad++) {
        const LwVec2 own = stick_of(&controls->pads[pad], stick);
        if (lw_length(own) > controls->dead_zone && !is_idle(controls, pad)) {
            merged.x = fabsf(own.x) > fabsf(merged.x) ? own.x : merged.x;
            merged.y = fabsf(own.y) > fabsf(merged.y) ? own.y : merged.y;
        }
    }
    return merged;
}

Button controls_follow_stick(Controls *controls, int stick, float seconds)
{
    static const LwVec2 directions[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static const PadButton codes[STICK_COUNT][LENGTH_OF(directions)] = {
        {PAD_LEFT_STICK_LEFT, PAD_LEFT_STICK_RIGHT, PAD_LEFT_STICK_UP, PAD_LEFT_STICK_DOWN},
        {PAD_RIGHT_STICK_LEFT, PAD_RIGHT_STICK_RIGHT, PAD_RIGHT_STICK_UP, PAD_RIGHT_STICK_DOWN}};
    stick_follow(&controls->sticks[stick], merged_stick(controls, stick), seconds);
    Button pressed = NO_BUTTON;
    for (int i = 0; i < LENGTH_OF(directions); i++) {
        const Button button = {DEVICE_PAD, codes[stick][i]};
        const bool down = lw_dot(controls->sticks[stick].direction, directions[i]) > 0;
        if (note_button(controls, button, down).code) {
            pressed = button;
        }
    }
    return pressed;
}

bool controls_is_shortcut(const Controls *controls, const Signal *signal)
{
    bool is_shortcut = signal->is_shortcut && signal->down && !button_is_modifier(signal->button);
    for (Button key = {DEVICE_KEYBOARD, KEY_LEFT_CTRL}; key.code < KEY_LEFT_CTRL + 8; key.code++) {
        is_shortcut &= !button_is_modifier(key) || controls->keys[key.code] == HOLD_UP ||
                       bindings_action(&controls->bindings, key, false) == ACTION_NONE;
    }
    return is_shortcut;
}

void controls_claim(Controls *controls, Button button)
{
    Hold *hold = hold_of(controls, button);
    *hold = *hold == HOLD_UP ? HOLD_UP : HOLD_CLAIMED;
}

bool repeat_is_due(float *delay, float interval, float seconds)
{
    *delay -=
        lw_min(seconds, FIRST_REPEAT / 3); /* one slow frame must not turn a tap into a hold */
    const bool due = *delay <= 0;
    *delay = due ? interval : *delay;
    return due;
}

Button controls_repeat(Controls *controls, float seconds)
{
    /* Limit the time step, so that a slow frame cannot make a duplicate pad's press count. */
    for (int code = 0; code < PAD_BUTTON_COUNT; code++) {
        controls->echoes[code].wait =
            lw_max(controls->echoes[code].wait - lw_min(seconds, ECHO_TIME / 2), 0);
    }
    const bool is_held = *hold_of(controls, controls->repeating) != HOLD_UP;
    return is_held && repeat_is_due(&controls->repeat_delay, NEXT_REPEAT, seconds)
               ? controls->repeating
               : NO_BUTTON;
}

static float pad_amount(const Controls *controls, int code)
{
    if (code != PAD_LEFT_TRIGGER && code != PAD_RIGHT_TRIGGER) {
        return controls->pad_buttons[code] == HOLD_DOWN ? 1 : 0;
    }
    const PadAxis axis = code == PAD_LEFT_TRIGGER ? AXIS_LEFT_TRIGGER : AXIS_RIGHT_TRIGGER;
    float pull = 0;
    for (int pad = 0; pad < MOST_PADS; pad++) {
        pull = lw_max(pull, controls->pads[pad].axes[axis]);
    }
    return lw_clamp((pull - TRIGGER_SLACK) / (1 - 2 * TRIGGER_SLACK), 0, 1);
}

float controls_amount(const Controls *controls, Action action)
{
    float amount = controls->thumbs.held[action] ? 1 : 0;
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        if (controls->keys[controls->bindings.codes[DEVICE_KEYBOARD][action][slot]] == HOLD_DOWN) {
            return 1;
        }
        amount = lw_max(amount,
                        pad_amount(controls, controls->bindings.codes[DEVICE_PAD][action][slot]));
    }
    return amount;
}

/* An action's amount, or 1 if it was pressed and released since the last tick. */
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
    return lw_add(lw_add(digital_stick(controls), controls->thumbs.stick),
                  stick_of(&controls->pads[controls->last_pad], LEFT_STICK));
}

LwVec2 controls_stick(const Controls *controls)
{
    const LwVec2 analogue =
        lw_add(apply_dead_zone(controls->sticks[LEFT_STICK].value, controls->dead_zone),
               apply_dead_zone(controls->thumbs.stick, THUMB_DEAD_ZONE));
    return lw_limit(lw_add(lw_limit(digital_stick(controls), 1), analogue), 1);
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

ButtonName controls_label(const Controls *controls, Button button)
{
    const Pad *pad = &controls->pads[controls->last_pad];
    if (!button.code) {
        return (ButtonName){""};
    }
    if (button.device == DEVICE_KEYBOARD) {
        return controls->key_label(button);
    }
    /* A virtual duplicate always reports itself as an Xbox pad, so use the real pad's style. */
    return pad_button_label((PadButton)button.code,
                            pad->style == STYLE_XBOX ? pad->original_style : pad->style);
}

Phrase controls_labels(const Controls *controls, const Bindings *bindings, Device device,
                       Action action)
{
    const int *codes = bindings->codes[device][action];
    const ButtonName first = controls_label(controls, (Button){device, codes[0]});
    const ButtonName second = controls_label(controls, (Button){device, codes[1]});
    return phrase("%s%s%s", first.text, first.text[0] && second.text[0] ? "  or  " : "",
                  second.text);
}

ButtonName controls_action_label(const Controls *controls, Action action)
{
    const Device device = controls->last_device;
    if (controls_by_touch(controls)) {
        return (ButtonName){""};
    }
    return controls_label(controls, (Button){device, controls->bindings.codes[device][action][0]});
}
