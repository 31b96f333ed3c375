/* Small glyphs are rendered large and averaged down. That gives them fractional positions and true
 * proportions, which hinted rendering at their own size would round away. */
#include "platform/typeface.h"

#include <stdlib.h>
#include <string.h>

#include <SDL_ttf.h>

#include "platform/font_files.h"

enum {
    ATLAS_SIZE = 2048,
    CACHE_SLOTS = 16384,
    MEASURING_SIZE = 512,  /* pixels to the em; the size that advances are cached under is 0 */
    LARGEST_AVERAGED = 40, /* pixels to the em */
    FACE_COUNT = 16
};

typedef struct Entry {
    uint64_t key; /* 0 is free */
    Glyph glyph;
    float advance;
} Entry;

struct Typeface {
    Fonts fonts;
    TTF_Font *faces[FACE_COUNT]; /* regular, bold, then those opened for other scripts */

    Atlas atlas;
    int shelf_x, shelf_y, shelf_height; /* glyphs are packed in rows */
    int changed_top, changed_bottom;
    Entry cache[CACHE_SLOTS];
    int cached;
    Entry spare; /* for when the cache is full */
};

static TTF_Font *open_face(FontFile font)
{
    TTF_Font *face = TTF_OpenFontIndex(font.path.text, MEASURING_SIZE, font.index);
    if (face) {
        TTF_SetFontHinting(face, TTF_HINTING_NONE);
    }
    return face;
}

static TTF_Font *face_with(Typeface *typeface, uint32_t codepoint, bool bold)
{
    TTF_Font **faces = typeface->faces;
    if (TTF_GlyphIsProvided32(faces[bold], codepoint)) {
        return faces[bold];
    }
    int place = 2;
    for (; place < FACE_COUNT && faces[place]; place++) {
        if (TTF_GlyphIsProvided32(faces[place], codepoint)) {
            return faces[place];
        }
    }
    TTF_Font *other = place < FACE_COUNT ? open_face(find_font(codepoint, false)) : NULL;
    if (other && TTF_GlyphIsProvided32(other, codepoint)) {
        faces[place] = other;
        return other;
    }
    TTF_CloseFont(other);
    return faces[bold];
}

/* Returns whether the entry already holds what was asked for. */
static bool look_up(Typeface *typeface, GlyphKey key, Entry **entry)
{
    uint64_t packed = (uint64_t)key.codepoint << 32 | (uint64_t)key.size << 8 |
                      (uint64_t)key.phase << 2 | (uint64_t)key.bold << 1 | 1;
    uint64_t slot = (packed * 0x9E3779B97F4A7C15u) >> 40;
    while (typeface->cache[slot % CACHE_SLOTS].key &&
           typeface->cache[slot % CACHE_SLOTS].key != packed) {
        slot++;
    }
    *entry = &typeface->cache[slot % CACHE_SLOTS];
    if ((*entry)->key) {
        return true;
    }
    if (typeface->cached < CACHE_SLOTS - 1) {
        typeface->cached++;
    } else {
        *entry = &typeface->spare;
    }
    **entry = (Entry){.key = packed};
    return false;
}

static float advance_of(void *context, uint32_t codepoint, bool bold)
{
    Typeface *typeface = context;
    Entry *entry = NULL;
    if (!look_up(typeface, (GlyphKey){.codepoint = codepoint, .bold = bold}, &entry)) {
        TTF_Font *face = face_with(typeface, codepoint, bold);
        int advance = 0;
        TTF_SetFontSize(face, MEASURING_SIZE);
        TTF_GlyphMetrics32(face, codepoint, NULL, NULL, NULL, NULL, &advance);
        entry->advance = (float)advance / MEASURING_SIZE;
    }
    return entry->advance;
}

static bool reserve_cell(Typeface *typeface, SDL_Rect *cell)
{
    if (typeface->shelf_x + cell->w > ATLAS_SIZE) {
        typeface->shelf_x = 0;
        typeface->shelf_y += typeface->shelf_height;
        typeface->shelf_height = 0;
    }
    if (cell->w > ATLAS_SIZE || typeface->shelf_y + cell->h > ATLAS_SIZE) {
        return false;
    }
    cell->x = typeface->shelf_x;
    cell->y = typeface->shelf_y;
    typeface->shelf_x += cell->w;
    typeface->shelf_height = max_int(typeface->shelf_height, cell->h);
    typeface->changed_top = min_int(typeface->changed_top, cell->y);
    typeface->changed_bottom = max_int(typeface->changed_bottom, cell->y + cell->h);
    return true;
}

static uint8_t average(const SDL_Surface *surface, int left, int top, int factor)
{
    int sum = 0;
    for (int y = max_int(top, 0); y < min_int(top + factor, surface->h); y++) {
        const Uint32 *row = (const Uint32 *)((const char *)surface->pixels + y * surface->pitch);
        for (int x = max_int(left, 0); x < min_int(left + factor, surface->w); x++) {
            sum += (int)(row[x] >> 24);
        }
    }
    /* Light text on a dark ground looks thin unless its edges are lifted a little. */
    return colour_byte(powf((float)sum / (float)(255 * factor * factor), 0.82f));
}

static int floor_divide(int value, int by)
{
    return (int)floorf((float)value / (float)by);
}

static Glyph render_glyph(Typeface *typeface, GlyphKey key)
{
    const int factor = key.size <= LARGEST_AVERAGED ? GLYPH_PHASES : 1;
    TTF_Font *face = face_with(typeface, key.codepoint, key.bold);
    int left = 0;
    int right = 0;
    int below = 0;
    int above = 0;
    TTF_SetFontSize(face, key.size * factor);
    TTF_GlyphMetrics32(face, key.codepoint, &left, &right, &below, &above, NULL);
    SDL_Color white = {255, 255, 255, 255};
    SDL_Surface *surface =
        right > left ? TTF_RenderGlyph32_Blended(face, key.codepoint, white) : NULL;
    if (!surface) {
        return (Glyph){0};
    }
    /* The surface starts at the pen and the ascent, unless the glyph reaches beyond them. */
    int pen = max_int(-left, 0) - (factor > 1 ? key.phase : 0);
    int baseline = max_int(TTF_FontAscent(face), above);
    int first_column = floor_divide(left, factor) - 1; /* a clear border, for filtering */
    int first_row = floor_divide(-above, factor) - 1;
    SDL_Rect cell = {0, 0, floor_divide(right, factor) + 3 - first_column,
                     floor_divide(-below, factor) + 2 - first_row};

    Glyph glyph = {0};
    if (reserve_cell(typeface, &cell)) {
        for (int y = 0; y < cell.h; y++) {
            uint8_t *row = typeface->atlas.coverage + (cell.y + y) * ATLAS_SIZE + cell.x;
            for (int x = 0; x < cell.w; x++) {
                row[x] = average(surface, pen + (first_column + x) * factor,
                                 baseline + (first_row + y) * factor, factor);
            }
        }
        const float texel = 1.0f / ATLAS_SIZE;
        glyph.box = (Rect){(float)first_column, (float)first_row, (float)cell.w, (float)cell.h};
        glyph.texels = (Rect){(float)cell.x * texel, (float)cell.y * texel, (float)cell.w * texel,
                              (float)cell.h * texel};
    }
    SDL_FreeSurface(surface);
    return glyph;
}

static Glyph glyph_of(void *context, GlyphKey key)
{
    Typeface *typeface = context;
    Entry *entry = NULL;
    key.phase = key.size <= LARGEST_AVERAGED ? key.phase : 0;
    if (!look_up(typeface, key, &entry)) {
        entry->glyph = render_glyph(typeface, key);
    }
    return entry->glyph;
}

Typeface *typeface_open(const char *path, Problem *problem)
{
    const FontFile regular = path ? (FontFile){path_of("%s", path), 0} : find_font('A', false);
    if (!path && !regular.path.text[0]) {
        problem_format(problem,
                       "no font was found; install Inter (fonts-inter) or pass --font FILE");
        return NULL;
    }
    if (TTF_Init() != 0) {
        problem_format(problem, "cannot start SDL2_ttf: %s", TTF_GetError());
        return NULL;
    }
    Typeface *typeface = allocate(1, sizeof *typeface);
    typeface->fonts = (Fonts){glyph_of, advance_of, typeface};
    typeface->atlas = (Atlas){allocate(ATLAS_SIZE * ATLAS_SIZE, 1), ATLAS_SIZE};
    typeface->faces[0] = open_face(regular);
    typeface->faces[1] = open_face(path ? regular : find_font('A', true));
    if (!typeface->faces[0] || !typeface->faces[1]) {
        problem_format(problem, "%s: cannot use it as a font: %s", regular.path.text,
                       TTF_GetError());
        typeface_close(typeface);
        return NULL;
    }
    return typeface;
}

void typeface_close(Typeface *typeface)
{
    if (!typeface) {
        return;
    }
    for (int i = 0; i < FACE_COUNT; i++) {
        if (typeface->faces[i]) {
            TTF_CloseFont(typeface->faces[i]);
        }
    }
    free(typeface->atlas.coverage);
    free(typeface);
    TTF_Quit();
}

const Fonts *typeface_fonts(const Typeface *typeface)
{
    return &typeface->fonts;
}

const Atlas *typeface_atlas(const Typeface *typeface)
{
    return &typeface->atlas;
}

void typeface_begin_frame(Typeface *typeface)
{
    if (typeface->shelf_y > ATLAS_SIZE * 3 / 4 || typeface->cached > CACHE_SLOTS * 3 / 4) {
        memset(typeface->cache, 0, sizeof typeface->cache);
        typeface->cached = 0;
        typeface->shelf_x = 0;
        typeface->shelf_y = 0;
        typeface->shelf_height = 0;
    }
}

void typeface_take_changes(Typeface *typeface, int *first_row, int *row_count)
{
    *first_row = typeface->changed_top;
    *row_count = max_int(typeface->changed_bottom - typeface->changed_top, 0);
    typeface->changed_top = ATLAS_SIZE;
    typeface->changed_bottom = 0;
}
