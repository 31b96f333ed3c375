/* A player's mark: its number on a shape of its own, so that colour is not needed. */
#ifndef VIEW_UI_BADGE_H
#define VIEW_UI_BADGE_H

#include "view/draw/canvas.h"

void draw_badge(const Canvas *canvas, LwVec2 centre, float radius, int seat, Colour colour);

#endif
