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

typedef enum SignalKind {
    SIGNAL_BUTTON,   /* button, down, and pad for a pad's */
    SIGNAL_AXIS,     /* pad, axis, and value from -1 to 1 */
    SIGNAL_PAD_LOST, /* pad */
    SIGNAL_POINTER,  /* point */
    SIGNAL_CLICK,    /* point, down, secondary */
    SIGNAL_WHEEL,    /* value: notches, positive away from the user */
    SIGNAL_TEXT,     /* text: what was typed */
    SIGNAL_DROP,     /* text: a file's path */
    SIGNAL_FOCUS_LOST,
    SIGNAL_EXPOSED, /* the window needs drawing again */
    SIGNAL_QUIT
} SignalKind;

typedef struct Signal {
    SignalKind kind;
    Button button;
    bool down;
    bool secondary; /* the right mouse button */
    int pad;
    PadStyle style; /* of that pad */
    PadAxis axis;
    float value;
    LwVec2 point;     /* device pixels */
    const char *text; /* lasts until the next signal */
} Signal;

#endif
