/* What is always on screen: the played body's card, the map, and passing messages. */
#ifndef VIEW_UI_HUD_H
#define VIEW_UI_HUD_H

#include "view/ui/gauge.h"

/* In frame->layout.card. A short one leaves out the boost. */
void draw_body_card(const Frame *frame, const Gauge *gauge);
Rect body_card_gauge(Rect card);
static const LwVec2 BODY_CARD = {228, 138}; /* layout units */
static const float SHORT_BODY_CARD = 96;

/* In the top right corner, when the arena is larger than the view. */
void draw_map(const Frame *frame);

/* A word such as "Paused", centred at a height. Returns the height below it. */
float draw_status(const Frame *frame, Rect lane, const char *text, Colour colour);

enum {
    MOST_TOASTS = 3
};

typedef struct Toast {
    char text[sizeof(Problem)];
    bool is_error;
    bool shown; /* for a frame at least */
    float seconds_left;
} Toast;

/* Zeroed, there are none. */
typedef struct Toasts {
    Toast items[MOST_TOASTS];
} Toasts;

bool toasts_showing(const Toasts *toasts);

/* A new message replaces any earlier one that was not an error. */
void toasts_add(Toasts *toasts, const char *text, bool is_error);
void toasts_dismiss_errors(Toasts *toasts);

/* For a change of scene: dismisses the toasts already shown. Newer ones concern that change. */
void toasts_dismiss_shown(Toasts *toasts);

/* Returns whether one has just gone. */
bool toasts_advance(Toasts *toasts, float seconds);

/* Stacked downward from the top of the lane, or from higher up if they would leave the screen. */
void draw_toasts(const Canvas *screen, Rect lane, const Toasts *toasts);

#endif
