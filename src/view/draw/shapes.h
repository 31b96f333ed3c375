/* Smooth shapes. Renderers do not anti-alias triangles, so every edge here fades over one pixel. */
#ifndef VIEW_DRAW_SHAPES_H
#define VIEW_DRAW_SHAPES_H

#include <leeway/maths.h>

#include "view/draw/canvas.h"

/* The unit vector at an angle. Faster than lw_direction, and not for the simulation. */
static inline LwVec2 heading_of(float radians)
{
    return lw_vec2(cosf(radians), sinf(radians));
}

#define UP_ANGLE (-LW_PI / 2)

/* Rises smoothly from 0 at `from` to 1 at `to`; `to` may be the smaller. */
static inline float smooth_step(float from, float to, float value)
{
    float share = lw_clamp((value - from) / (to - from), 0, 1);
    return share * share * (3 - 2 * share);
}

/* Round things (round.c) */

void draw_disc(const Canvas *canvas, LwVec2 centre, float radius, Colour colour);
void draw_ring(const Canvas *canvas, LwVec2 centre, float radius, float width, Colour colour);

/* Clockwise from the angle `start` through `sweep`, in radians. */
void draw_arc(const Canvas *canvas, LwVec2 centre, float radius, float start, float sweep,
              float width, Colour colour);
/* That share of a ring, clockwise from its top. */
void draw_dial(const Canvas *canvas, LwVec2 centre, float radius, float share, float width,
               Colour colour);
void draw_dashed_ring(const Canvas *canvas, LwVec2 centre, float radius, float turn, float width,
                      Colour colour);

/* Full colour at the centre, fading to nothing at the radius. */
void draw_glow(const Canvas *canvas, LwVec2 centre, float radius, Colour colour);

/* Full colour at the radius, fading to nothing `spread` further out, or in if it is negative. */
void draw_halo(const Canvas *canvas, LwVec2 centre, float radius, float spread, Colour colour);

/* One circle of a radial gradient. Its colour turns from `away` to `toward` a light. */
typedef struct Shade {
    float radius;
    Colour away;
    Colour toward;
} Shade;

/* Fills between each shade and the next, from the innermost out. */
void draw_shaded(const Canvas *canvas, LwVec2 centre, const Shade *shades, int count,
                 LwVec2 to_light);

/* Lines (strokes.c) */

typedef struct Knot {
    LwVec2 point;
    float width;
    Colour colour;
} Knot;

/* A line whose width and colour change along it. A soft one fades all the way from its middle. */
void draw_ribbon(const Canvas *canvas, const Knot *knots, int count, bool soft);

enum {
    MOST_OUTLINE_POINTS = 256
};

void draw_line(const Canvas *canvas, LwVec2 from, LwVec2 to, float width, Colour colour);
void draw_polyline(const Canvas *canvas, const LwVec2 *points, int count, float width,
                   Colour colour);
void draw_outline(const Canvas *canvas, const LwVec2 *points, int count, float width,
                  Colour colour);
void draw_dashed_line(const Canvas *canvas, LwVec2 from, LwVec2 to, float width, Colour colour);

/* A V that points along a unit direction. */
void draw_chevron(const Canvas *canvas, LwVec2 centre, LwVec2 direction, float size, float width,
                  Colour colour);
void draw_cross(const Canvas *canvas, LwVec2 centre, float size, float width, Colour colour);
void draw_check_mark(const Canvas *canvas, LwVec2 centre, float size, float width, Colour colour);

/* Fills (fills.c) */

/* Writes the corners of a regular polygon. The first is at this angle, in radians. */
void regular_polygon(LwVec2 *corners, int count, LwVec2 centre, float radius, float first);

/* Every corner must be in sight of the mean of the corners, as in a dart or a star. */
void draw_polygon(const Canvas *canvas, const LwVec2 *points, int count, Colour colour);

void draw_arrow(const Canvas *canvas, LwVec2 from, LwVec2 to, float width, Colour colour);

/* With hard edges. */
void draw_rect(const Canvas *canvas, Rect rect, Colour colour);
void draw_gradient(const Canvas *canvas, Rect rect, Colour top, Colour bottom);
void draw_rect_with_hole(const Canvas *canvas, Rect rect, Rect hole, Colour colour);

void draw_round_rect(const Canvas *canvas, Rect rect, float corner, Colour colour);
void draw_round_outline(const Canvas *canvas, Rect rect, float corner, float width, Colour colour);

/* A round rectangle with a thin outline. */
void draw_plate(const Canvas *canvas, Rect rect, float corner, Colour fill, Colour edge);

#endif
