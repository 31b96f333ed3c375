/* Play on a touch screen: a stick that appears under a thumb, and the buttons round it. */
#ifndef APP_SCREENS_TOUCH_H
#define APP_SCREENS_TOUCH_H

#include "app/screens/play.h"
#include "view/ui/thumbs.h"

enum {
    MOST_FINGERS = 10,
    MOST_SCREEN_BUTTONS = 8
};

/* What a finger controls, decided where it lands. */
typedef enum Role {
    ROLE_NONE,
    ROLE_STICK,
    ROLE_BUTTON,
    ROLE_POINTER,   /* as the mouse would */
    ROLE_UNDECIDED, /* on the ground in the editor, until it moves or lifts, or a second lands */
    ROLE_PAN
} Role;

typedef struct Finger {
    Role role;
    int id;
    Target target; /* of a pointer */

    LwVec2 point; /* this and the next two are in layout units */
    LwVec2 landing;
    LwVec2 centre;      /* of its stick */
    bool wandered;      /* too far for a tap */
    Action action;      /* of its button */
    float repeat_delay; /* s */
} Finger;

/* Zeroed, no finger is down. */
typedef struct Touch {
    Finger fingers[MOST_FINGERS];
} Touch;

/* The place of the first finger with this role, or -1. */
static inline int find_role(const Touch *touch, Role role)
{
    for (int i = 0; i < MOST_FINGERS; i++) {
        if (touch->fingers[i].role == role) {
            return i;
        }
    }
    return -1;
}

/* Where the stick is drawn while no thumb is on it. Empty when it is not. */
Rect resting_stick_area(const Situation *now);

void touch_draw(const Touch *touch, const Situation *now, const Frame *frame);

typedef struct ScreenButtons {
    ScreenButton items[MOST_SCREEN_BUTTONS];
    int count;
} ScreenButtons;

/* None unless touch is in use. */
ScreenButtons screen_buttons(const Situation *now);

/* Round all the places that the right thumb's buttons may take. Empty unless touch is in use. */
Rect thumb_buttons_area(const Situation *now);

#endif
