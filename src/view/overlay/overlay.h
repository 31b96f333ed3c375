/* The overlay of vectors. It draws what the simulation reported, and recomputes nothing. */
#ifndef VIEW_OVERLAY_OVERLAY_H
#define VIEW_OVERLAY_OVERLAY_H

#include "view/ui/elements.h"

/* Each has one meaning. Every arrow is named at its tip too, so none needs its colour. */
#define VELOCITY_COLOUR BLUE
#define WANTED_COLOUR INK
#define STEERING_COLOUR MINT
#define FORCE_COLOUR rgb(0xFF4545)
#define CONTACT_COLOUR LEMON
#define SLIDE_COLOUR ORANGE
#define STOP_COLOUR PINK
#define MIND_COLOUR VIOLET
#define COLLIDER_COLOUR INK_FAINT

void draw_overlay(const Frame *frame);

void draw_flow(const Frame *frame); /* flow.c */

/* minds.c */
void draw_decisions(const Frame *frame, Tags *tags);

/* The behaviour at a place in the selected body's chain. */
const char *link_name(const Frame *frame, int link);

/* px of arrow for each px/s, so that a body's top speed is a handy length. */
static inline float arrow_scale(const Frame *frame, const LwBody *body)
{
    const float top_speed_length = 170; /* layout units */
    return top_speed_length * lw_min(frame_unit(frame), 2.5f) /
           lw_max(body->settings->max_speed, 50);
}

typedef struct Timings {
    float frame; /* s between frames */
    float tick;  /* s spent in one tick */
} Timings;

/* The card that names the colours and gives the numbers. It shrinks to fit the height of
 * `room`, and returns the area that it took. */
Rect draw_legend(const Frame *frame, Rect room, Timings timings);

#endif
