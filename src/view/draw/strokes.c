#include "view/draw/shapes.h"

static void add_rib(Mesh *mesh, const Knot *knot, LwVec2 normal, bool soft)
{
    float pixel = 1 / mesh->scale;
    float inner = lw_max(knot->width - pixel, 0) / 2;
    float outer = inner + pixel;
    if (soft) {
        inner = knot->width / 16;
        outer = knot->width / 2;
    }
    Colour colour = fade(knot->colour, lw_min(knot->width / pixel, 1));
    mesh_vertex(mesh, lw_add_scaled(knot->point, normal, -outer), CLEAR);
    mesh_vertex(mesh, lw_add_scaled(knot->point, normal, -inner), colour);
    mesh_vertex(mesh, lw_add_scaled(knot->point, normal, inner), colour);
    mesh_vertex(mesh, lw_add_scaled(knot->point, normal, outer), CLEAR);
}

static void stroke(const Canvas *canvas, const Knot *knots, int count, bool closed, bool soft)
{
    enum {
        RIB = 4 /* vertices across the line */
    };
    if (count < 2) {
        return;
    }
    int pieces = closed ? count : count - 1;
    Mesh mesh = mesh_begin(canvas, count * RIB, pieces * (RIB - 1) * 6, false);
    for (int i = 0; i < count; i++) {
        int before = closed ? (i + count - 1) % count : max_int(i - 1, 0);
        int after = closed ? (i + 1) % count : min_int(i + 1, count - 1);
        LwVec2 normal = corner_normal(knots[before].point, knots[i].point, knots[after].point);
        add_rib(&mesh, &knots[i], normal, soft);
        for (int j = 0; i < pieces && j + 1 < RIB; j++) {
            mesh_quad(&mesh, i * RIB + j, i * RIB + j + 1, after * RIB + j + 1, after * RIB + j);
        }
    }
}

void draw_ribbon(const Canvas *canvas, const Knot *knots, int count, bool soft)
{
    stroke(canvas, knots, count, false, soft);
}

static void stroke_evenly(const Canvas *canvas, const LwVec2 *points, int count, Knot style,
                          bool closed)
{
    Knot knots[MOST_OUTLINE_POINTS];
    count = min_int(count, MOST_OUTLINE_POINTS);
    for (int i = 0; i < count; i++) {
        knots[i] = (Knot){points[i], style.width, style.colour};
    }
    stroke(canvas, knots, count, closed, false);
}

void draw_polyline(const Canvas *canvas, const LwVec2 *points, int count, float width,
                   Colour colour)
{
    stroke_evenly(canvas, points, count, (Knot){.width = width, .colour = colour}, false);
}

void draw_outline(const Canvas *canvas, const LwVec2 *points, int count, float width, Colour colour)
{
    stroke_evenly(canvas, points, count, (Knot){.width = width, .colour = colour}, true);
}

void draw_line(const Canvas *canvas, LwVec2 from, LwVec2 to, float width, Colour colour)
{
    Knot knots[] = {{from, width, colour}, {to, width, colour}};
    stroke(canvas, knots, 2, false, false);
}

void draw_dashed_line(const Canvas *canvas, LwVec2 from, LwVec2 to, float width, Colour colour)
{
    int dashes = (int)lw_clamp(lw_distance(from, to) / (7 * width), 1, 200);
    for (int i = 0; i < dashes; i++) {
        LwVec2 start = lw_lerp(from, to, ((float)i + 0.2f) / (float)dashes);
        LwVec2 end = lw_lerp(from, to, ((float)i + 0.8f) / (float)dashes);
        draw_line(canvas, start, end, width, colour);
    }
}

void draw_chevron(const Canvas *canvas, LwVec2 centre, LwVec2 direction, float size, float width,
                  Colour colour)
{
    LwVec2 back = lw_add_scaled(centre, direction, -size / 2);
    LwVec2 side = lw_scale(lw_perp(direction), size);
    LwVec2 points[] = {lw_add(back, side), lw_add_scaled(centre, direction, size / 2),
                       lw_sub(back, side)};
    draw_polyline(canvas, points, LENGTH_OF(points), width, colour);
}

void draw_cross(const Canvas *canvas, LwVec2 centre, float size, float width, Colour colour)
{
    LwVec2 falling = lw_vec2(size, size);
    LwVec2 rising = lw_vec2(size, -size);
    draw_line(canvas, lw_sub(centre, falling), lw_add(centre, falling), width, colour);
    draw_line(canvas, lw_sub(centre, rising), lw_add(centre, rising), width, colour);
}

void draw_check_mark(const Canvas *canvas, LwVec2 centre, float size, float width, Colour colour)
{
    LwVec2 points[] = {lw_add_scaled(centre, lw_vec2(-0.4f, 0), size),
                       lw_add_scaled(centre, lw_vec2(-0.1f, 0.3f), size),
                       lw_add_scaled(centre, lw_vec2(0.45f, -0.3f), size)};
    draw_polyline(canvas, points, LENGTH_OF(points), width, colour);
}
