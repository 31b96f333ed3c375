/* Text, as quads cut from a glyph atlas. Layout is measured, so any font fits. */
#ifndef VIEW_DRAW_TYPE_H
#define VIEW_DRAW_TYPE_H

#include "base/text.h"
#include "view/draw/canvas.h"

enum {
    GLYPH_PHASES = 4 /* positions within a pixel, so that small text keeps an even rhythm */
};

typedef struct GlyphKey {
    uint32_t codepoint;
    int size; /* pixels to the em */
    int phase;
    bool bold;
} GlyphKey;

typedef struct Glyph {
    Rect box;    /* pixels, from the pen on the baseline */
    Rect texels; /* in the atlas, from 0 to 1 */
} Glyph;

/* The platform supplies these. */
struct Fonts {
    Glyph (*glyph)(void *context, GlyphKey key);
    float (*advance)(void *context, uint32_t codepoint, bool bold); /* in ems */
    void *context;
};

typedef enum Align {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT
} Align;

typedef struct TextStyle {
    float size; /* units to the em */
    Colour colour;
    Align align;
    bool bold;
    bool tabular;   /* digits of one width, so that a changing number holds still */
    float tracking; /* ems added after each letter */
    float limit;    /* above 0, longer text ends in an ellipsis */
} TextStyle;

static inline TextStyle plain_style(float size, Colour colour, Align align)
{
    return (TextStyle){.size = size, .colour = colour, .align = align};
}

static inline TextStyle bold_style(float size, Colour colour, Align align)
{
    return (TextStyle){.size = size, .colour = colour, .align = align, .bold = true};
}

static inline TextStyle tabular(TextStyle style)
{
    style.tabular = true;
    return style;
}

static inline TextStyle tracked(TextStyle style, float tracking)
{
    style.tracking = tracking;
    return style;
}

static inline TextStyle limited(TextStyle style, float limit)
{
    style.limit = limit;
    return style;
}

float text_width(const Canvas *canvas, const char *text, TextStyle style);

/* `at.y` is the middle of a capital letter. Returns the width drawn. */
float draw_text(const Canvas *canvas, LwVec2 at, const char *text, TextStyle style);

/* The same within a width. It shrinks by up to a fifth before it is cut short. */
float draw_fitted_text(const Canvas *canvas, LwVec2 at, const char *text, TextStyle style,
                       float width);

/* Wraps at `style.limit`, with `at` on the first line. Both return the height of all the lines. */
float draw_paragraph(const Canvas *canvas, LwVec2 at, const char *text, TextStyle style);
float paragraph_height(const Canvas *canvas, const char *text, TextStyle style);

#endif
