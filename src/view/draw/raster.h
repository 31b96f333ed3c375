/* Paints a draw list into memory. It serves screenshots with no display, and windows with no GPU,
 * where SDL's own software renderer would round every vertex to a whole pixel. */
#ifndef VIEW_DRAW_RASTER_H
#define VIEW_DRAW_RASTER_H

#include "view/draw/canvas.h"

/* Rows of red, green, blue and one unused byte. Zeroed, it is empty. */
typedef struct Picture {
    uint8_t *pixels;
    int width;
    int height;
} Picture;

void picture_resize(Picture *picture, int width, int height);
void picture_free(Picture *picture);

/* The glyphs' coverage, one byte to a texel. */
typedef struct Atlas {
    uint8_t *coverage;
    int size;
} Atlas;

void raster_paint(Picture *picture, const DrawList *list, const Atlas *atlas);

#endif
