#include "view/draw/shapes.h"

enum {
    CORNER_POINTS = 7,
    ROUND_RECT_POINTS = 4 * CORNER_POINTS
};

void regular_polygon(LwVec2 *corners, int count, LwVec2 centre, float radius, float first)
{
    for (int i = 0; i < count; i++) {
        const float angle = first + 2 * LW_PI * (float)i / (float)count;
        corners[i] = lw_add_scaled(centre, heading_of(angle), radius);
    }
}

void draw_polygon(const Canvas *canvas, const LwVec2 *points, int count, Colour colour)
{
    LwVec2 middle = {0, 0};
    float winding = 0;
    for (int i = 0; i < count; i++) {
        middle = lw_add_scaled(middle, points[i], 1 / (float)count);
        winding +=
            lw_cross(lw_sub(points[i], points[0]), lw_sub(points[(i + 1) % count], points[0]));
    }
    float inward = (winding > 0 ? 0.5f : -0.5f) / canvas->scale;
    Mesh mesh = mesh_begin(canvas, 2 * count + 1, 9 * count, false);
    for (int i = 0; i < count; i++) {
        int next = (i + 1) % count;
        LwVec2 normal = corner_normal(points[(i + count - 1) % count], points[i], points[next]);
        mesh_vertex(&mesh, lw_add_scaled(points[i], normal, inward), colour);
        mesh_vertex(&mesh, lw_add_scaled(points[i], normal, -inward), CLEAR);
        mesh_triangle(&mesh, 2 * count, 2 * i, 2 * next);
        mesh_quad(&mesh, 2 * i, 2 * i + 1, 2 * next + 1, 2 * next);
    }
    mesh_vertex(&mesh, middle, colour);
}

void draw_gradient(const Canvas *canvas, Rect rect, Colour top, Colour bottom)
{
    if (rect.width <= 0 || rect.height <= 0) {
        return;
    }
    Mesh mesh = mesh_begin(canvas, 4, 6, false);
    mesh_vertex(&mesh, lw_vec2(rect.x, rect.y), top);
    mesh_vertex(&mesh, lw_vec2(rect_right(rect), rect.y), top);
    mesh_vertex(&mesh, lw_vec2(rect_right(rect), rect_bottom(rect)), bottom);
    mesh_vertex(&mesh, lw_vec2(rect.x, rect_bottom(rect)), bottom);
    mesh_quad(&mesh, 0, 1, 2, 3);
}

void draw_rect(const Canvas *canvas, Rect rect, Colour colour)
{
    draw_gradient(canvas, rect, colour, colour);
}

void draw_rect_with_hole(const Canvas *canvas, Rect rect, Rect hole, Colour colour)
{
    const float below = rect_bottom(hole);
    const float right = rect_right(hole);
    draw_rect(canvas, (Rect){rect.x, rect.y, rect.width, hole.y - rect.y}, colour);
    draw_rect(canvas, (Rect){rect.x, below, rect.width, rect_bottom(rect) - below}, colour);
    draw_rect(canvas, (Rect){rect.x, hole.y, hole.x - rect.x, hole.height}, colour);
    draw_rect(canvas, (Rect){right, hole.y, rect_right(rect) - right, hole.height}, colour);
}

static void trace_round_rect(Rect rect, float corner, LwVec2 points[ROUND_RECT_POINTS])
{
    /* A shade under half, so that the two corners of a short side share no point. */
    corner = lw_min(corner, 0.49f * lw_min(rect.width, rect.height));
    Rect inner = rect_inset(rect, corner);
    const LwVec2 centres[] = {{rect_right(inner), rect_bottom(inner)},
                              {inner.x, rect_bottom(inner)},
                              {inner.x, inner.y},
                              {rect_right(inner), inner.y}};
    for (int step = 0; step < CORNER_POINTS; step++) {
        LwVec2 spoke = heading_of(LW_PI / 2 * (float)step / (CORNER_POINTS - 1));
        for (int side = 0; side < 4; side++) {
            points[side * CORNER_POINTS + step] = lw_add_scaled(centres[side], spoke, corner);
            spoke = lw_perp(spoke);
        }
    }
}

void draw_round_rect(const Canvas *canvas, Rect rect, float corner, Colour colour)
{
    LwVec2 points[ROUND_RECT_POINTS];
    if (rect.width > 0 && rect.height > 0) {
        trace_round_rect(rect, corner, points);
        draw_polygon(canvas, points, ROUND_RECT_POINTS, colour);
    }
}

void draw_round_outline(const Canvas *canvas, Rect rect, float corner, float width, Colour colour)
{
    LwVec2 points[ROUND_RECT_POINTS];
    trace_round_rect(rect, corner, points);
    draw_outline(canvas, points, ROUND_RECT_POINTS, width, colour);
}

void draw_plate(const Canvas *canvas, Rect rect, float corner, Colour fill, Colour edge)
{
    draw_round_rect(canvas, rect, corner, fill);
    draw_round_outline(canvas, rect, corner, 1, edge);
}

void draw_arrow(const Canvas *canvas, LwVec2 from, LwVec2 to, float width, Colour colour)
{
    float length = lw_distance(from, to);
    if (length < width) {
        return;
    }
    LwVec2 along = lw_unit(lw_sub(to, from));
    float head = lw_min(4.5f * width, length);
    LwVec2 neck = lw_add_scaled(to, along, -head);
    LwVec2 barb = lw_scale(lw_perp(along), 0.45f * head);
    LwVec2 tip[] = {to, lw_add(neck, barb), lw_sub(neck, barb)};
    draw_line(canvas, from, neck, width, colour);
    draw_polygon(canvas, tip, LENGTH_OF(tip), colour);
}
