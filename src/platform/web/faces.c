/* The browser draws each glyph, with whichever of its fonts has it. */
#include "platform/shared/faces.h"

#include <stdlib.h>

#include "platform/web/page.h"

struct Faces {
    Text pixels;
};

Faces *faces_open(const char *path, Problem *problem)
{
    if (path) {
        problem_format(problem, "%s: a page uses the browser's fonts, and takes no file", path);
        return NULL;
    }
    return allocate(1, sizeof(Faces));
}

void faces_close(Faces *faces)
{
    text_free(&faces->pixels);
    free(faces);
}

float faces_advance(Faces *faces, uint32_t codepoint, bool bold)
{
    (void)faces;
    return page_glyph_advance(codepoint, bold);
}

bool faces_render(Faces *faces, uint32_t codepoint, bool bold, int size, GlyphImage *image)
{
    int measures[4] = {0};
    const bool has_ink = page_receive(&faces->pixels, page_glyph(codepoint, bold, size, measures));
    *image = (GlyphImage){.pixels = (const uint32_t *)(const void *)faces->pixels.chars,
                          .width = measures[0],
                          .height = measures[1],
                          .stride = measures[0],
                          .pen = measures[2],
                          .baseline = measures[3]};
    image->left = -image->pen;
    image->right = image->width - image->pen;
    image->above = image->baseline;
    image->below = image->height - image->baseline;
    return has_ink;
}

void faces_note_place(uint32_t codepoint, bool bold, int size, const float place[6])
{
    page_place_glyph(codepoint, bold, size, place);
}
