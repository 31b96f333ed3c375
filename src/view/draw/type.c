#include "view/draw/type.h"

#include <string.h>

#include "view/draw/shapes.h"

enum {
    ELLIPSIS = 0x2026,
    LARGEST_GLYPH = 160 /* pixels to the em; larger text is stretched */
};

/* The signs that name buttons. Many fonts lack them, so they are drawn as lines. */
enum {
    LEFT_ARROW = 0x2190, /* the next three point up, right and down */
    DOWN_ARROW = 0x2193,
    SQUARE = 0x25A1,
    TRIANGLE = 0x25B3,
    CIRCLE = 0x25CB,
    CROSS = 0x2715
};

/* Ems */
static const float HALF_CAP_HEIGHT = 0.36f;
static const float LINE_HEIGHT = 1.38f;
static const float SIGN_ADVANCE = 0.95f;

static bool is_sign(uint32_t codepoint)
{
    return (codepoint >= LEFT_ARROW && codepoint <= DOWN_ARROW) || codepoint == SQUARE ||
           codepoint == TRIANGLE || codepoint == CIRCLE || codepoint == CROSS;
}

static void draw_sign(const Canvas *canvas, LwVec2 centre, uint32_t sign, const TextStyle *style)
{
    const float reach = 0.37f * style->size;
    const float stroke = 0.12f * style->size;
    LwVec2 corners[4];
    if (sign == CIRCLE) {
        draw_ring(canvas, centre, reach, stroke, style->colour);
    } else if (sign == CROSS) {
        draw_cross(canvas, centre, 1.2f * reach * sqrtf(0.5f), stroke, style->colour);
    } else if (sign == SQUARE) {
        regular_polygon(corners, 4, centre, 1.2f * reach, LW_PI / 4);
        draw_outline(canvas, corners, 4, stroke, style->colour);
    } else if (sign == TRIANGLE) {
        regular_polygon(corners, 3, lw_vec2(centre.x, centre.y + reach / 4), 1.15f * reach,
                        UP_ANGLE);
        draw_outline(canvas, corners, 3, stroke, style->colour);
    } else {
        regular_polygon(corners, 4, centre, reach, LW_PI / 2 * (float)(sign - LEFT_ARROW + 1));
        draw_polyline(canvas, corners, 3, stroke, style->colour);
        draw_line(canvas, corners[3], corners[1], stroke, style->colour);
    }
}

static float own_advance(const Canvas *canvas, uint32_t codepoint, const TextStyle *style)
{
    if (is_sign(codepoint)) {
        return SIGN_ADVANCE * style->size;
    }
    return canvas->fonts->advance(canvas->fonts->context, codepoint, style->bold) * style->size;
}

static float advance(const Canvas *canvas, uint32_t codepoint, const TextStyle *style)
{
    bool as_zero = style->tabular && codepoint >= '0' && codepoint <= '9';
    return own_advance(canvas, as_zero ? '0' : codepoint, style) + style->tracking * style->size;
}

typedef struct Span {
    const char *start;
    const char *end;
    float width;
} Span;

/* As much of the text as fits, and at least one character. */
static Span fit(const Canvas *canvas, const char *text, const TextStyle *style, float room)
{
    Span span = {text, text, 0};
    while (*span.end && *span.end != '\n') {
        const char *next = span.end;
        float width = span.width + advance(canvas, utf8_next(&next), style);
        if (width > room && span.end > text) {
            break;
        }
        span = (Span){text, next, width};
    }
    return span;
}

float text_width(const Canvas *canvas, const char *text, TextStyle style)
{
    float width = fit(canvas, text, &style, INFINITY).width;
    return style.limit > 0 ? lw_min(width, style.limit) : width;
}

/* Text on the ground zooms smoothly, so it takes the nearest of a few sizes and is stretched. */
static int raster_size(const Canvas *canvas, float pixels)
{
    const float sizes_per_octave = 4;
    if (!canvas->crisp) {
        pixels = exp2f(ceilf(log2f(pixels) * sizes_per_octave) / sizes_per_octave);
    }
    return (int)lw_clamp(roundf(pixels), 4, LARGEST_GLYPH);
}

static void draw_glyph(const Canvas *canvas, LwVec2 pen, uint32_t codepoint, const TextStyle *style)
{
    float pixels = style->size * canvas->scale;
    GlyphKey key = {codepoint, raster_size(canvas, pixels), 0, style->bold};
    bool snapped = canvas->crisp && pixels <= LARGEST_GLYPH;
    float stretch = snapped ? 1 : pixels / (float)key.size;
    pen.x += (advance(canvas, codepoint, style) - own_advance(canvas, codepoint, style)) / 2;
    LwVec2 at = lw_scale(lw_sub(pen, canvas->origin), canvas->scale);
    if (snapped) {
        key.phase = min_int((int)((at.x - floorf(at.x)) * GLYPH_PHASES), GLYPH_PHASES - 1);
        at = lw_vec2(floorf(at.x), roundf(at.y));
    }
    Glyph glyph = canvas->fonts->glyph(canvas->fonts->context, key);
    if (glyph.box.width <= 0) {
        return;
    }
    Mesh mesh = mesh_begin(canvas, 4, 6, true);
    mesh.scale = 1;
    mesh.origin = lw_vec2(0, 0);
    const LwVec2 corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    for (int i = 0; i < 4; i++) {
        LwVec2 offset = lw_vec2(glyph.box.x + corners[i].x * glyph.box.width,
                                glyph.box.y + corners[i].y * glyph.box.height);
        mesh_vertex(&mesh, lw_add_scaled(at, offset, stretch), style->colour);
        mesh.vertex[-1].texel = lw_vec2(glyph.texels.x + corners[i].x * glyph.texels.width,
                                        glyph.texels.y + corners[i].y * glyph.texels.height);
    }
    mesh_quad(&mesh, 0, 1, 2, 3);
}

static float draw_span(const Canvas *canvas, LwVec2 at, Span span, bool cut, const TextStyle *style)
{
    const float smallest_legible = 3; /* pixels */
    float width = span.width + (cut ? advance(canvas, ELLIPSIS, style) : 0);
    LwVec2 pen = {at.x - width * (float)style->align / 2, at.y + HALF_CAP_HEIGHT * style->size};
    if (style->size * canvas->scale < smallest_legible ||
        !canvas_sees(canvas, at, width + style->size)) {
        return width;
    }
    for (const char *cursor = span.start; cursor < span.end;) {
        uint32_t codepoint = utf8_next(&cursor);
        if (is_sign(codepoint)) {
            draw_sign(canvas, lw_vec2(pen.x + SIGN_ADVANCE * style->size / 2, at.y), codepoint,
                      style);
        } else {
            draw_glyph(canvas, pen, codepoint, style);
        }
        pen.x += advance(canvas, codepoint, style);
    }
    if (cut) {
        draw_glyph(canvas, pen, ELLIPSIS, style);
    }
    return width;
}

float draw_text(const Canvas *canvas, LwVec2 at, const char *text, TextStyle style)
{
    Span span = fit(canvas, text, &style, style.limit > 0 ? style.limit : INFINITY);
    bool cut = *span.end != '\0';
    if (cut) {
        span = fit(canvas, text, &style, style.limit - advance(canvas, ELLIPSIS, &style));
    }
    return draw_span(canvas, at, span, cut, &style);
}

/* Breaks after a whole word where there is one. */
static Span next_line(const Canvas *canvas, const char *text, const TextStyle *style)
{
    Span line = fit(canvas, text, style, style->limit);
    if (!*line.end || *line.end == '\n') {
        return line;
    }
    const char *space = line.end;
    while (space > text && *space != ' ') {
        space--;
    }
    while (space > text && line.end > space) {
        const char *dropped = line.end - 1;
        while ((*dropped & 0xC0) == 0x80 && dropped > space) {
            dropped--;
        }
        line.end = dropped;
        line.width -= advance(canvas, utf8_next(&dropped), style);
    }
    return line;
}

static float flow(const Canvas *canvas, const LwVec2 *at, const char *text, const TextStyle *style)
{
    float height = 0;
    while (*text) {
        Span line = next_line(canvas, text, style);
        if (at) {
            draw_span(canvas, lw_vec2(at->x, at->y + height), line, false, style);
        }
        height += LINE_HEIGHT * style->size;
        text = line.end + strspn(line.end, " \n");
    }
    return height;
}

float draw_paragraph(const Canvas *canvas, LwVec2 at, const char *text, TextStyle style)
{
    return flow(canvas, &at, text, &style);
}

float paragraph_height(const Canvas *canvas, const char *text, TextStyle style)
{
    return flow(canvas, NULL, text, &style);
}

float draw_fitted_text(const Canvas *canvas, LwVec2 at, const char *text, TextStyle style,
                       float width)
{
    const float whole = lw_max(text_width(canvas, text, limited(style, 0)), 1);
    style.size *= whole > width ? lw_max(0.97f * width / whole, 0.8f) : 1;
    return draw_text(canvas, at, text, limited(style, lw_max(width, 1)));
}
