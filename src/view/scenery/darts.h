#ifndef VIEW_SCENERY_DARTS_H
#define VIEW_SCENERY_DARTS_H

#include "view/frame.h"

/* Draws a group too large to draw in full, but for the played body. It adds to one batch. */
void draw_darts(const Frame *frame, int group);

#endif
