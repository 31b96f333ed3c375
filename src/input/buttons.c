#include "input/buttons.h"

#include <stdio.h>

#include "base/text.h"

typedef struct Naming {
    const char *name;
    const char *label; /* NULL when it is the name */
} Naming;

/* clang-format off */
static const Naming KEYS[KEY_COUNT] = {
    [KEY_A] = {"A", 0}, {"B", 0}, {"C", 0}, {"D", 0}, {"E", 0}, {"F", 0}, {"G", 0}, {"H", 0},
    {"I", 0}, {"J", 0}, {"K", 0}, {"L", 0}, {"M", 0}, {"N", 0}, {"O", 0}, {"P", 0}, {"Q", 0},
    {"R", 0}, {"S", 0}, {"T", 0}, {"U", 0}, {"V", 0}, {"W", 0}, {"X", 0}, {"Y", 0}, {"Z", 0},
    [KEY_1] = {"1", 0}, {"2", 0}, {"3", 0}, {"4", 0}, {"5", 0}, {"6", 0}, {"7", 0}, {"8", 0},
    {"9", 0}, {"0", 0},
    [KEY_ENTER] = {"Enter", 0}, {"Esc", 0}, {"Backspace", 0}, {"Tab", 0}, {"Space", 0},
    {"Minus", "-"}, {"Equals", "="}, {"LeftBracket", "["}, {"RightBracket", "]"},
    {"Backslash", "\\"}, {"Hash", "#"}, {"Semicolon", ";"}, {"Apostrophe", "'"}, {"Grave", "`"},
    {"Comma", ","}, {"Period", "."}, {"Slash", "/"}, {"CapsLock", "Caps Lock"},
    {"F1", 0}, {"F2", 0}, {"F3", 0}, {"F4", 0}, {"F5", 0}, {"F6", 0}, {"F7", 0}, {"F8", 0},
    {"F9", 0}, {"F10", 0}, {"F11", 0}, {"F12", 0}, {"PrintScreen", "Print"},
    {"ScrollLock", "Scroll Lock"}, {"Pause", 0}, {"Insert", 0}, {"Home", 0}, {"PageUp", "Page Up"},
    [KEY_DELETE] = {"Delete", 0}, {"End", 0}, {"PageDown", "Page Down"},
    [KEY_RIGHT] = {"Right", "→"}, {"Left", "←"}, {"Down", "↓"}, {"Up", "↑"},
    {"NumLock", "Num Lock"}, {"KeypadDivide", "Num /"}, {"KeypadTimes", "Num *"},
    {"KeypadMinus", "Num -"}, {"KeypadPlus", "Num +"}, {"KeypadEnter", "Num Enter"},
    {"Keypad1", "Num 1"}, {"Keypad2", "Num 2"}, {"Keypad3", "Num 3"}, {"Keypad4", "Num 4"},
    {"Keypad5", "Num 5"}, {"Keypad6", "Num 6"}, {"Keypad7", "Num 7"}, {"Keypad8", "Num 8"},
    {"Keypad9", "Num 9"}, {"Keypad0", "Num 0"}, {"KeypadPeriod", "Num ."},
    [224] = {"LeftCtrl", "Ctrl"}, {"LeftShift", "Shift"}, {"LeftAlt", "Alt"}, {"LeftSuper", "Super"},
    {"RightCtrl", "Right Ctrl"}, {"RightShift", "Right Shift"}, {"RightAlt", "Right Alt"},
    {"RightSuper", "Right Super"},
};

static const Naming PAD_BUTTONS[PAD_BUTTON_COUNT] = {
    [PAD_A] = {"A", 0}, {"B", 0}, {"X", 0}, {"Y", 0}, {"Back", 0}, {"Guide", 0}, {"Start", 0},
    {"LeftStick", "LS click"}, {"RightStick", "RS click"},
    {"LeftShoulder", "LB"}, {"RightShoulder", "RB"},
    {"Up", "D-pad ↑"}, {"Down", "D-pad ↓"}, {"Left", "D-pad ←"}, {"Right", "D-pad →"},
    {"Misc", 0}, {"Paddle1", "P1"}, {"Paddle2", "P2"}, {"Paddle3", "P3"}, {"Paddle4", "P4"},
    {"Touchpad", 0}, {"LeftTrigger", "LT"}, {"RightTrigger", "RT"},
    {"RightStickLeft", "RS ←"}, {"RightStickRight", "RS →"},
    {"RightStickUp", "RS ↑"}, {"RightStickDown", "RS ↓"},
};

/* Where they differ from an Xbox pad's. SDL's A is the one marked A on a Nintendo pad too. */
static const char *const STYLED_LABELS[][PAD_BUTTON_COUNT] = {
    [STYLE_PLAYSTATION] = {[PAD_A] = "✕", "○", "□", "△", "Share", "PS", "Options", "L3", "R3", "L1", "R1",
                           [PAD_LEFT_TRIGGER] = "L2", "R2"},
    [STYLE_NINTENDO] = {[PAD_BACK] = "−", "Home", "+", [PAD_LEFT_SHOULDER] = "L", "R",
                        [PAD_MISC] = "Capture", [PAD_LEFT_TRIGGER] = "ZL", "ZR"},
};
/* clang-format on */

static const Naming *naming_of(Button button)
{
    return button.device == DEVICE_PAD ? &PAD_BUTTONS[button.code] : &KEYS[button.code];
}

static ButtonName text_or(const char *text, ButtonName otherwise)
{
    if (text) {
        string_copy(otherwise.text, sizeof otherwise.text, text);
    }
    return otherwise;
}

ButtonName button_name(Button button)
{
    ButtonName name = text_or(naming_of(button)->name, (ButtonName){""});
    if (!name.text[0]) {
        snprintf(name.text, sizeof name.text, "Key%d", button.code);
    }
    return name;
}

ButtonName button_label(Button button)
{
    return text_or(naming_of(button)->label, button_name(button));
}

ButtonName pad_button_label(PadButton button, PadStyle style)
{
    return text_or(STYLED_LABELS[style][button], button_label((Button){DEVICE_PAD, (int)button}));
}

int button_code(Device device, const char *name)
{
    int count = device == DEVICE_PAD ? PAD_LEFT_STICK_LEFT : KEY_COUNT;
    for (int code = 1; code < count; code++) {
        if (same_word(button_name((Button){device, code}).text, name)) {
            return code;
        }
    }
    return 0;
}
