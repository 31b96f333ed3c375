/* The system's fonts, as the typeface needs them: one glyph at a time. */
#ifndef PLATFORM_SHARED_FACES_H
#define PLATFORM_SHARED_FACES_H

#include <stdint.h>

#include "base/common.h"

typedef struct Faces Faces;

/* A picture of one glyph, measured in its own pixels. */
typedef struct GlyphImage {
    const uint32_t *pixels; /* coverage is in the top byte */
    int width, height, stride;
    int pen, baseline; /* where they are in the picture */
    int left, right;   /* where the ink starts and ends, from the pen */
    int above, below;  /* how far it reaches from the baseline */
} GlyphImage;

/* With no path it takes the system's font. NULL on failure. */
Faces *faces_open(const char *path, Problem *problem);
void faces_close(Faces *faces);

float faces_advance(Faces *faces, uint32_t codepoint, bool bold); /* in ems */

/* `size` is in pixels to the em. False with no ink. The pixels last until the next call. */
bool faces_render(Faces *faces, uint32_t codepoint, bool bold, int size, GlyphImage *image);

/* Says where a glyph has gone in the atlas: its cell's left, top, width and height, and its pen. A
 * browser that scrambles what is read back from a canvas needs that, to keep an atlas of its own.
 */
void faces_note_place(uint32_t codepoint, bool bold, int size, const float place[6]);

#endif
