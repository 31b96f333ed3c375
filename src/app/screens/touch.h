/* Play on a touch screen: a stick that appears under a thumb, and the buttons round it. */
#ifndef APP_SCREENS_TOUCH_H
#define APP_SCREENS_TOUCH_H

#include "app/screens/play.h"
#include "app/screens/screen.h"
#include "view/ui/thumbs.h"

enum {
    MOST_FINGERS = 10,
    MOST_SCREEN_BUTTONS = 8
};

/* What a finger works. That is settled where it lands. */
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

/* touch.c */

/* NULL for one that works nothing. */
Finger *touch_finger(Touch *touch, int id);

/* NULL when it has nothing to work, because another finger has taken that. */
Finger *touch_land(Touch *touch, const Situation *now, int id, LwVec2 point, Target target);

/* The other finger that pans, or this one when it is alone. */
const Finger *touch_partner(const Touch *touch, const Finger *finger);

/* Returns whether it has slid on to another button. */
bool finger_move(Finger *finger, const Situation *now, LwVec2 point);

/* Lets time pass. Returns whether its button is due to repeat. */
bool finger_repeats(Finger *finger, float seconds);

Thumbs touch_thumbs(const Touch *touch);

/* Where the stick is drawn while no thumb is on it. Empty when it is not. */
Rect resting_stick_area(const Situation *now);

void touch_draw(const Touch *touch, const Situation *now, const Frame *frame);

/* touch_buttons.c */

typedef struct ScreenButtons {
    ScreenButton items[MOST_SCREEN_BUTTONS];
    int count;
} ScreenButtons;

/* None unless touch is in use. */
ScreenButtons screen_buttons(const Situation *now);

/* Round all the places that the right thumb's buttons may take. Empty unless touch is in use. */
Rect thumb_buttons_area(const Situation *now);

#endif
