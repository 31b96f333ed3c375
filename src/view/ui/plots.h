/* The two plots of the feel lab, and the timeline bar. */
#ifndef VIEW_UI_PLOTS_H
#define VIEW_UI_PLOTS_H

#include "view/ui/elements.h"

enum {
    CURVE_POINTS = 120
};

/* Speed against time for a press and a release. Zeroed, it is yet to be measured. */
typedef struct Curve {
    float hold; /* s that the stick is held, which is half of the plot */
    float top;  /* px/s at the top of the plot */
    float speeds[CURVE_POINTS];
    float twin_speeds[CURVE_POINTS];
    bool has_twin;
} Curve;

/* `twin` may be NULL. */
void curve_measure(Curve *curve, const LwSettings *settings, const LwSettings *twin, float dt);
void draw_curve(const Canvas *screen, Rect area, const Curve *curve, Colour colour);

/* The last few seconds of a body's speed, with its stick underneath. */
void draw_speed_graph(const Frame *frame, Rect card, int body);

/* Ticks from `first` to `last`, with a knob at `now`. */
void draw_timeline(const Frame *frame, Rect card, int first, int now, int last);
Rect timeline_track(Rect card);

#endif
