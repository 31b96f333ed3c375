/* Keys and pad buttons, with the names that the settings file uses for them. */
#ifndef INPUT_BUTTONS_H
#define INPUT_BUTTONS_H

#include "base/common.h"

typedef enum Device {
    DEVICE_KEYBOARD,
    DEVICE_PAD,
    DEVICE_COUNT
} Device;

/* A key is a position: its USB usage number, which is also its SDL scancode. */
enum {
    KEY_A = 4,
    KEY_1 = 30,
    KEY_9 = 38,
    KEY_ENTER = 40,
    KEY_ESCAPE = 41,
    KEY_BACKSPACE = 42,
    KEY_TAB = 43,
    KEY_DELETE = 76,
    KEY_RIGHT = 79,
    KEY_LEFT = 80,
    KEY_DOWN = 81,
    KEY_UP = 82,
    KEY_KEYPAD_ENTER = 88,
    KEY_LEFT_CTRL = 224, /* then Shift, Alt and Super, and the same on the right */
    KEY_COUNT = 512
};

/* From PAD_A to PAD_TOUCHPAD these are in SDL's order. The rest are axes read as buttons. */
typedef enum PadButton {
    PAD_NONE,
    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_BACK,
    PAD_GUIDE,
    PAD_START,
    PAD_LEFT_STICK,
    PAD_RIGHT_STICK,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_MISC,
    PAD_PADDLE_1,
    PAD_PADDLE_2,
    PAD_PADDLE_3,
    PAD_PADDLE_4,
    PAD_TOUCHPAD,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_RIGHT_STICK_LEFT,
    PAD_RIGHT_STICK_RIGHT,
    PAD_RIGHT_STICK_UP,
    PAD_RIGHT_STICK_DOWN,
    PAD_LEFT_STICK_LEFT, /* these four work menus, and cannot be bound */
    PAD_LEFT_STICK_RIGHT,
    PAD_LEFT_STICK_UP,
    PAD_LEFT_STICK_DOWN,
    PAD_BUTTON_COUNT
} PadButton;

/* Whose names a pad's buttons have. */
typedef enum PadStyle {
    STYLE_XBOX,
    STYLE_PLAYSTATION,
    STYLE_NINTENDO
} PadStyle;

/* A code of 0 is no button. */
typedef struct Button {
    Device device;
    int code;
} Button;

typedef struct ButtonName {
    char text[32];
} ButtonName;

/* As stored. A key is named for what it is on a US keyboard. */
ButtonName button_name(Button button);

/* 0 when nothing that can be bound has this name. */
int button_code(Device device, const char *name);

/* As shown on screen, before the keyboard's layout is taken into account. */
ButtonName button_label(Button button);

ButtonName pad_button_label(PadButton button, PadStyle style);

static inline bool button_is(Button button, Device device, int code)
{
    return button.device == device && button.code == code;
}

/* Esc or Start, which open the menu unless it has been given another button. */
static inline bool button_is_usual_menu(Button button)
{
    return button_is(button, DEVICE_KEYBOARD, KEY_ESCAPE) ||
           button_is(button, DEVICE_PAD, PAD_START);
}

static inline bool button_is_left_stick(Button button)
{
    return button.device == DEVICE_PAD && button.code >= PAD_LEFT_STICK_LEFT;
}

/* Ctrl, Alt or Command, which make shortcuts of other keys. */
static inline bool button_is_modifier(Button button)
{
    const int place = button.code - KEY_LEFT_CTRL;
    return button.device == DEVICE_KEYBOARD && place >= 0 && place < 8 && place % 4 != 1;
}

/* 1 to 9 for those keys, and otherwise 0. */
static inline int button_digit(Button button)
{
    bool is_digit_key =
        button.device == DEVICE_KEYBOARD && button.code >= KEY_1 && button.code <= KEY_9;
    return is_digit_key ? button.code - KEY_1 + 1 : 0;
}

#endif
