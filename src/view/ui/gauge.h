/* What the drag keys show: a gauge on the body card, and for a moment the glide itself. */
#ifndef VIEW_UI_GAUGE_H
#define VIEW_UI_GAUGE_H

#include "view/ui/elements.h"

/* Zeroed, it is yet to be measured. */
typedef struct Gauge {
    int seat;
    Tuning tuning; /* that it was measured for */
    const Parameter *parameter;
    float glide;     /* px from top speed; infinite when it never stops */
    float old_glide; /* before the last press */
    float shown_for; /* s left of showing both */
} Gauge;

/* Measures again if the played body's tuning has changed. */
void gauge_follow(Gauge *gauge, const World *world);

/* After a press, or a swap with the twin. `moved` may be NULL. */
void gauge_show_change(Gauge *gauge, const World *world, const Parameter *moved);

/* The gauge's draggable area, and the glide in px at a position from 0 to 1 along it. */
Rect gauge_slider(Rect row);
float gauge_glide_at(const Gauge *gauge, float share);

void draw_gauge(const Frame *frame, const Gauge *gauge, Rect row);

/* Ahead of the played body: where it now stops, beside where it used to. */
void draw_glide_change(const Frame *frame, const Gauge *gauge);

#endif
