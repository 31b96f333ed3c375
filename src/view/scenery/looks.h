/* The silhouettes. Each differs in shape as well as colour. */
#ifndef VIEW_SCENERY_LOOKS_H
#define VIEW_SCENERY_LOOKS_H

#include "view/frame.h"

typedef struct Figure {
    Look look;
    LwMover mover;
    LwVec2 position;
    float radius;
    Posture posture;
    Colour colour;
    float opacity; /* below 1 it is a ghost: an outline with no fill or glow */
    float time;    /* s, for what spins and flickers */
} Figure;

Colour look_colour(Look look, LwMover mover);
Colour body_colour(const World *world, int body);

/* A figure at rest, as for an icon or a ghost. */
Figure figure_make(Look look, LwMover mover, LwVec2 position, LwVec2 facing, float radius);
void draw_figure(const Canvas *canvas, const Figure *figure);

#endif
