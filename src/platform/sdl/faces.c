#include "platform/shared/faces.h"

#include <stdlib.h>

#include <SDL_ttf.h>

#include "platform/font_files.h"

enum {
    MEASURING_SIZE = 512, /* pixels to the em */
    FACE_COUNT = 16,
    MOST_MISSING = 256
};

struct Faces {
    TTF_Font *fonts[FACE_COUNT];    /* regular, bold, then those opened for other scripts */
    uint32_t missing[MOST_MISSING]; /* from every font, which is slow to find out */
    SDL_Surface *rendered;
};

static TTF_Font *open_face(FontFile font)
{
    TTF_Font *face = TTF_OpenFontIndex(font.path.text, MEASURING_SIZE, font.index);
    if (face) {
        TTF_SetFontHinting(face, TTF_HINTING_NONE);
    }
    return face;
}

static TTF_Font *face_with(Faces *faces, uint32_t codepoint, bool bold)
{
    TTF_Font **fonts = faces->fonts;
    uint32_t *missing = &faces->missing[codepoint % MOST_MISSING];
    if (*missing == codepoint || TTF_GlyphIsProvided32(fonts[bold], codepoint)) {
        return fonts[bold];
    }
    int place = 2;
    for (; place < FACE_COUNT && fonts[place]; place++) {
        if (TTF_GlyphIsProvided32(fonts[place], codepoint)) {
            return fonts[place];
        }
    }
    TTF_Font *other = place < FACE_COUNT ? open_face(find_font(codepoint, false)) : NULL;
    if (other && TTF_GlyphIsProvided32(other, codepoint)) {
        fonts[place] = other;
        return other;
    }
    TTF_CloseFont(other);
    *missing = codepoint;
    return fonts[bold];
}

Faces *faces_open(const char *path, Problem *problem)
{
    if (TTF_Init() != 0) {
        problem_format(problem, "cannot start SDL2_ttf: %s", TTF_GetError());
        return NULL;
    }
    Faces *faces = allocate(1, sizeof *faces);
    const FontFile regular = path ? (FontFile){path_of("%s", path), 0} : find_font('A', false);
    faces->fonts[0] = open_face(regular);
    faces->fonts[1] = open_face(path ? regular : find_font('A', true));
    if (faces->fonts[0] && faces->fonts[1]) {
        return faces;
    }
    if (path || regular.path.text[0]) {
        problem_format(problem, "%s: cannot use it as a font: %s", regular.path.text,
                       TTF_GetError());
    } else {
        problem_format(problem,
                       "no font was found; install Inter (fonts-inter) or pass --font FILE");
    }
    faces_close(faces);
    return NULL;
}

void faces_close(Faces *faces)
{
    for (int i = 0; i < FACE_COUNT; i++) {
        TTF_CloseFont(faces->fonts[i]);
    }
    SDL_FreeSurface(faces->rendered);
    free(faces);
    TTF_Quit();
}

float faces_advance(Faces *faces, uint32_t codepoint, bool bold)
{
    TTF_Font *face = face_with(faces, codepoint, bold);
    int advance = 0;
    TTF_SetFontSize(face, MEASURING_SIZE);
    TTF_GlyphMetrics32(face, codepoint, NULL, NULL, NULL, NULL, &advance);
    return (float)advance / MEASURING_SIZE;
}

bool faces_render(Faces *faces, uint32_t codepoint, bool bold, int size, GlyphImage *image)
{
    const SDL_Color white = {255, 255, 255, 255};
    TTF_Font *face = face_with(faces, codepoint, bold);
    int lowest = 0;
    *image = (GlyphImage){0};
    TTF_SetFontSize(face, size);
    TTF_GlyphMetrics32(face, codepoint, &image->left, &image->right, &lowest, &image->above, NULL);
    SDL_FreeSurface(faces->rendered);
    faces->rendered =
        image->right > image->left ? TTF_RenderGlyph32_Blended(face, codepoint, white) : NULL;
    if (!faces->rendered) {
        return false;
    }
    image->below = -lowest;
    image->pixels = faces->rendered->pixels;
    image->width = faces->rendered->w;
    image->height = faces->rendered->h;
    image->stride = faces->rendered->pitch / (int)sizeof *image->pixels;
    /* The surface starts at the pen and the ascent, unless the glyph reaches beyond them. */
    image->pen = max_int(-image->left, 0);
    image->baseline = max_int(TTF_FontAscent(face), image->above);
    return true;
}

void faces_note_place(uint32_t codepoint, bool bold, int size, const float place[6])
{
    (void)codepoint;
    (void)bold;
    (void)size;
    (void)place;
}
