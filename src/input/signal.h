/* One thing that a person or the desktop did, in terms that owe nothing to SDL. */
#ifndef INPUT_SIGNAL_H
#define INPUT_SIGNAL_H

#include <leeway/vec2.h>

#include "input/buttons.h"

enum {
    MOST_PADS = 8
};

/* In SDL's order. */
typedef enum PadAxis {
    AXIS_LEFT_X,
    AXIS_LEFT_Y,
    AXIS_RIGHT_X,
    AXIS_RIGHT_Y,
    AXIS_LEFT_TRIGGER,
    AXIS_RIGHT_TRIGGER,
    AXIS_COUNT
} PadAxis;

/* A pad's come first. */
typedef enum SignalKind {
    SIGNAL_BUTTON,       /* button, down, and pad for a pad's */
    SIGNAL_AXIS,         /* pad, axis, and value from -1 to 1 */
    SIGNAL_PAD_FOUND,    /* pad */
    SIGNAL_PAD_LOST,     /* pad */
    SIGNAL_POINTER,      /* point */
    SIGNAL_CLICK,        /* point, down, secondary */
    SIGNAL_WHEEL,        /* value: notches, positive away from the user */
    SIGNAL_TEXT,         /* text: what was typed */
    SIGNAL_DROP,         /* text: a file's path */
    SIGNAL_PASTE,        /* text */
    SIGNAL_FINGER,       /* finger, point, down: it lands or lifts */
    SIGNAL_FINGER_MOVE,  /* finger, point */
    SIGNAL_FINGER_LOST,  /* finger: the system took it, so it chooses nothing */
    SIGNAL_TOUCH_SCREEN, /* is what this device is mainly worked by */
    SIGNAL_ANSWER,       /* text: all that was entered in the page's own dialog, or nothing */
    SIGNAL_LINK,         /* link: its kind; text: what it holds */
    SIGNAL_NEWS,         /* text: for the person to read */
    SIGNAL_WARNING,      /* text: the same, when something failed */
    SIGNAL_STORED,       /* another running game has saved its settings or its results */
    SIGNAL_BACK,         /* the browser's own button, while a menu is open */
    SIGNAL_WINDOWED,     /* full screen has ended, or was refused */
    SIGNAL_FOCUS_LOST,
    SIGNAL_EXPOSED, /* the window needs drawing again */
    SIGNAL_QUIT
} SignalKind;

typedef struct Signal {
    SignalKind kind;
    Button button;
    bool down;
    bool secondary;   /* the right mouse button */
    bool is_shortcut; /* a key, pressed with Ctrl, Alt or Command */
    bool shifted;
    char letter; /* of a shortcut, in lower case, as the layout has it */
    int pad;
    PadStyle style; /* of that pad */
    PadAxis axis;
    float value;
    int finger;       /* any number, which no other finger has while this one is down */
    LwVec2 point;     /* device pixels */
    const char *text; /* this and the next last until the next signal */
    const char *link;
} Signal;

#endif
