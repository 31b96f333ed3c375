/* The debug overlay. It draws what the simulation reported, and recomputes nothing. */
#ifndef VIEW_OVERLAY_OVERLAY_H
#define VIEW_OVERLAY_OVERLAY_H

#include "view/frame.h"

#define VELOCITY_COLOUR BLUE
#define WANTED_COLOUR INK
#define STEERING_COLOUR MINT
#define FORCE_COLOUR rgb(0xFF4545)
#define CONTACT_COLOUR LEMON
#define SLIDE_COLOUR ORANGE
#define STOP_COLOUR PINK
#define COLLIDER_COLOUR fade(INK, 0.5f)

Colour link_colour(int link);

/* px of arrow for each px/s, so that a body's top speed is a handy length. */
float arrow_scale(const Frame *frame, const LwBody *body);

typedef struct Timings {
    float frame; /* s between frames */
    float tick;  /* s spent in one tick */
} Timings;

/* The card that names the colours and gives the numbers. It shrinks to fit the height of
 * `room`, and returns the area that it took. */
Rect draw_legend(const Frame *frame, Rect room, Timings timings);

#endif
