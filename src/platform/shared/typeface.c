/* Small glyphs are rendered large and averaged down. That gives them fractional positions and true
 * proportions, which hinted rendering at their own size would round away. */
#include "platform/typeface.h"

#include <stdlib.h>
#include <string.h>

#include "platform/shared/faces.h"

enum {
    ATLAS_SIZE = 2048,
    CACHE_SLOTS = 16384,
    LARGEST_AVERAGED = 40 /* pixels to the em */
};

typedef struct Cell {
    int x, y, w, h;
} Cell;

typedef struct Entry {
    uint64_t key; /* 0 is free */
    Glyph glyph;
    float advance;
} Entry;

struct Typeface {
    Fonts fonts;
    Faces *faces;

    Atlas atlas;
    int shelf_x, shelf_y, shelf_height; /* glyphs are packed in rows */
    int changed_top, changed_bottom;
    Entry cache[CACHE_SLOTS];
    int cached;
    Entry spare; /* for when the cache is full */
};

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

/* Advances are cached under the size 0. */
static float advance_of(void *context, uint32_t codepoint, bool bold)
{
    Typeface *typeface = context;
    Entry *entry = NULL;
    if (!look_up(typeface, (GlyphKey){.codepoint = codepoint, .bold = bold}, &entry)) {
        entry->advance = faces_advance(typeface->faces, codepoint, bold);
    }
    return entry->advance;
}

static bool reserve_cell(Typeface *typeface, Cell *cell)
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

static uint8_t average(const GlyphImage *image, int left, int top, int factor)
{
    int sum = 0;
    for (int y = max_int(top, 0); y < min_int(top + factor, image->height); y++) {
        const uint32_t *row = image->pixels + y * image->stride;
        for (int x = max_int(left, 0); x < min_int(left + factor, image->width); x++) {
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
    GlyphImage image;
    if (!faces_render(typeface->faces, key.codepoint, key.bold, key.size * factor, &image)) {
        return (Glyph){0};
    }
    int pen = image.pen - (factor > 1 ? key.phase : 0);
    int first_column = floor_divide(image.left, factor) - 1; /* a clear border, for filtering */
    int first_row = floor_divide(-image.above, factor) - 1;
    Cell cell = {0, 0, floor_divide(image.right, factor) + 3 - first_column,
                 floor_divide(image.below, factor) + 2 - first_row};

    if (!reserve_cell(typeface, &cell)) {
        return (Glyph){0};
    }
    for (int y = 0; y < cell.h; y++) {
        uint8_t *row = typeface->atlas.coverage + (cell.y + y) * ATLAS_SIZE + cell.x;
        for (int x = 0; x < cell.w; x++) {
            row[x] = average(&image, pen + (first_column + x) * factor,
                             image.baseline + (first_row + y) * factor, factor);
        }
    }
    const Rect at = {(float)cell.x, (float)cell.y, (float)cell.w, (float)cell.h};
    const Rect box = {(float)first_column, (float)first_row, at.width, at.height};
    const LwVec2 origin = {at.x - box.x + (float)key.phase / GLYPH_PHASES, at.y - box.y};
    faces_note_place(key.codepoint, key.bold, key.size,
                     (float[]){at.x, at.y, at.width, at.height, origin.x, origin.y});
    const float texel = 1.0f / ATLAS_SIZE;
    return (Glyph){box, {at.x * texel, at.y * texel, at.width * texel, at.height * texel}};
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
    Faces *faces = faces_open(path, problem);
    if (!faces) {
        return NULL;
    }
    Typeface *typeface = allocate(1, sizeof *typeface);
    typeface->faces = faces;
    typeface->fonts = (Fonts){glyph_of, advance_of, typeface};
    typeface->atlas = (Atlas){allocate(ATLAS_SIZE * ATLAS_SIZE, 1), ATLAS_SIZE};
    return typeface;
}

void typeface_close(Typeface *typeface)
{
    if (typeface) {
        faces_close(typeface->faces);
        free(typeface->atlas.coverage);
        free(typeface);
    }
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
