#include "view/draw/shapes.h"

enum {
    MOST_SEGMENTS = 1024
};
static const float EDGE_ERROR = 0.12f; /* pixels by which a polygon may fall short of its circle */
static const float BLUR_ERROR = 1.5f;  /* the same for a shape with no edge */

static int segments_for(const Canvas *canvas, float radius, float error)
{
    float segments = LW_PI * sqrtf(lw_max(radius * canvas->scale, 0) / (2 * error));
    return (int)lw_clamp(segments, 9, MOST_SEGMENTS);
}

typedef struct Turn {
    float start;
    float sweep;
    float error;
    LwVec2 to_light;
} Turn;

static void revolve(const Canvas *canvas, LwVec2 centre, const Shade *shades, int count, Turn turn)
{
    float outer = shades[count - 1].radius;
    if (!canvas_sees(canvas, centre, outer)) {
        return;
    }
    float share = lw_min(fabsf(turn.sweep) / (2 * LW_PI), 1);
    int segments = (int)((float)segments_for(canvas, outer, turn.error) * share) + 1;
    Mesh mesh = mesh_begin(canvas, (segments + 1) * count, segments * (count - 1) * 6, false);
    LwVec2 step = heading_of(turn.sweep / (float)segments);
    LwVec2 first = heading_of(turn.start);
    LwVec2 spoke = first;
    const bool evenly_lit = lw_is_zero(turn.to_light);
    for (int i = 0; i <= segments; i++) {
        if (i == segments && share == 1) {
            spoke = first; /* close it exactly, or a seam shows */
        }
        float lit = 0.5f + 0.5f * lw_dot(spoke, turn.to_light);
        for (int j = 0; j < count; j++) {
            LwVec2 point = lw_add_scaled(centre, spoke, lw_max(shades[j].radius, 0));
            if (evenly_lit && i > 0) {
                mesh_vertex_like(&mesh, point, mesh.vertex - count);
            } else {
                mesh_vertex(&mesh, point, mix(shades[j].away, shades[j].toward, lit * lit));
            }
            int here = i * count + j;
            if (i > 0 && j > 0) {
                mesh_quad(&mesh, here, here - 1, here - count - 1, here - count);
            }
        }
        spoke = lw_rotate(spoke, step);
    }
}

static Shade plain(float radius, Colour colour)
{
    return (Shade){radius, colour, colour};
}

void draw_shaded(const Canvas *canvas, LwVec2 centre, const Shade *shades, int count,
                 LwVec2 to_light)
{
    revolve(canvas, centre, shades, count, (Turn){0, 2 * LW_PI, EDGE_ERROR, to_light});
}

void draw_disc(const Canvas *canvas, LwVec2 centre, float radius, Colour colour)
{
    float half_pixel = 0.5f / canvas->scale;
    Shade shades[] = {plain(0, colour), plain(radius - half_pixel, colour),
                      plain(radius + half_pixel, CLEAR)};
    draw_shaded(canvas, centre, shades, LENGTH_OF(shades), lw_vec2(0, 0));
}

void draw_arc(const Canvas *canvas, LwVec2 centre, float radius, float start, float sweep,
              float width, Colour colour)
{
    float pixel = 1 / canvas->scale;
    float core = lw_max(width - pixel, 0) / 2;
    colour = fade(colour, lw_min(width / pixel, 1)); /* thinner than a pixel is fainter instead */
    Shade shades[] = {plain(radius - core - pixel, CLEAR), plain(radius - core, colour),
                      plain(radius + core, colour), plain(radius + core + pixel, CLEAR)};
    revolve(canvas, centre, shades, LENGTH_OF(shades), (Turn){start, sweep, EDGE_ERROR, {0, 0}});
}

void draw_ring(const Canvas *canvas, LwVec2 centre, float radius, float width, Colour colour)
{
    draw_arc(canvas, centre, radius, 0, 2 * LW_PI, width, colour);
}

void draw_dial(const Canvas *canvas, LwVec2 centre, float radius, float share, float width,
               Colour colour)
{
    draw_arc(canvas, centre, radius, UP_ANGLE, 2 * LW_PI * share, width, colour);
}

void draw_dashed_ring(const Canvas *canvas, LwVec2 centre, float radius, float turn, float width,
                      Colour colour)
{
    int dashes = (int)lw_clamp(radius / 3.5f, 8, 96);
    float period = 2 * LW_PI / (float)dashes;
    for (int i = 0; i < dashes; i++) {
        draw_arc(canvas, centre, radius, turn + period * (float)i, period / 2, width, colour);
    }
}

void draw_glow(const Canvas *canvas, LwVec2 centre, float radius, Colour colour)
{
    Shade shades[] = {plain(0, colour), plain(radius * 0.25f, fade(colour, 0.6f)),
                      plain(radius * 0.5f, fade(colour, 0.22f)),
                      plain(radius * 0.75f, fade(colour, 0.05f)), plain(radius, CLEAR)};
    revolve(canvas, centre, shades, LENGTH_OF(shades),
            (Turn){0, 2 * LW_PI, BLUR_ERROR / 2, {0, 0}});
}

void draw_halo(const Canvas *canvas, LwVec2 centre, float radius, float spread, Colour colour)
{
    const Shade full = plain(radius, colour);
    const Shade clear = plain(radius + spread, CLEAR);
    Shade shades[] = {spread < 0 ? clear : full,
                      plain(radius + spread * 0.35f, fade(colour, 0.35f)),
                      spread < 0 ? full : clear};
    draw_shaded(canvas, centre, shades, LENGTH_OF(shades), lw_vec2(0, 0));
}
