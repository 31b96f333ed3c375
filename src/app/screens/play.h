/* The screen with no menu over it: what buttons and the pointer do in play, and the HUD. */
#ifndef APP_SCREENS_PLAY_H
#define APP_SCREENS_PLAY_H

#include "app/screens/screen.h"

/* What a pointer press landed on. The target keeps the pointer until release. */
typedef enum Target {
    TARGET_NONE,
    TARGET_MENU,
    TARGET_PANEL,
    TARGET_HOTSPOT,
    TARGET_GROUND,
    TARGET_IGNORED /* the second half of a double click */
} Target;

/* A hotspot's id is an action, or one of these. */
enum {
    HOTSPOT_BUTTON = ACTION_NONE + 1, /* index: the action that it stands for */
    HOTSPOT_GAUGE,
    HOTSPOT_TIMELINE
};

typedef struct Pointer {
    LwVec2 pixel;
    Target target;     /* of the mouse */
    bool steering;     /* the right button is down */
    float still_for;   /* s since the mouse moved */
    LwVec2 last_press; /* layout units */
    float guard;       /* s in which another press there is the second half of a double click */
    bool is_pads;      /* a pad's stick moves it */
    bool pad_presses;
} Pointer;

/* Whether the timeline is being dragged. */
static inline bool is_scrubbing(const Widgets *hotspots)
{
    return hotspots->gesture.kind == GESTURE_SLIDE && hotspots->gesture.id == HOTSPOT_TIMELINE;
}

Spot pointer_spot(const Pointer *pointer, const Situation *now);

/* Reads and updates `*last_boost`, the tick at which boost was last pressed. */
Request play_press(int *last_boost, const Situation *now, Press press);

Request play_point_at_hotspots(Widgets *hotspots, int *last_boost, const Situation *now,
                               PointerEvent event);
Request play_point_at_ground(Pointer *pointer, const Situation *now, PointerEvent event);

/* buttons.c: the ladder button and the result card's buttons. Each also has a key or a pad button.
 * Any other press returns an empty request. */
Request button_request(const Situation *now, Press press);
void draw_buttons(const Situation *now, const Frame *frame);

/* The action whose button opens the ladder, on the device in hand. */
Action ladder_action(const Situation *now);

/* hud.c. Returns the lane that is left for messages. */
Rect play_draw(const Pointer *pointer, const Situation *now, const Frame *frame);

#endif
