/* A small picture of a feel: the trail that it leaves under one fixed run of the stick. */
#ifndef VIEW_UI_TRAIL_H
#define VIEW_UI_TRAIL_H

#include <leeway/settings.h>

#include "view/draw/canvas.h"

enum {
    TRAIL_POINTS = 54
};

typedef struct Trail {
    LwVec2 points[TRAIL_POINTS]; /* at even times */
    LwVec2 facing;               /* at the end */
    LwMover mover;
} Trail;

Trail trail_measure(const LwSettings *settings);
void draw_trail_picture(const Canvas *screen, Rect area, const Trail *trail);

#endif
