#include "view/ui/trail.h"

#include "view/scenery/looks.h"

enum {
    TICKS_A_POINT = 4,
    BOOST_POINT = 30
};

/* Right, up, right with a boost, down, and let go. */
static LwVec2 stick_at(int point)
{
    static const struct {
        int until;
        LwVec2 stick;
    } legs[] = {{14, {1, 0}}, {25, {0, -1}}, {35, {1, 0}}, {44, {0, 1}}};
    for (int i = 0; i < LENGTH_OF(legs); i++) {
        if (point < legs[i].until) {
            return legs[i].stick;
        }
    }
    return lw_vec2(0, 0);
}

Trail trail_measure(const LwSettings *settings)
{
    Trail trail = {.mover = settings->mover};
    LwBody body = lw_body_make(settings, lw_vec2(0, 0));
    for (int point = 1; point < TRAIL_POINTS; point++) {
        for (int tick = 0; tick < TICKS_A_POINT; tick++) {
            const LwInput input = {.stick = stick_at(point),
                                   .boost = point == BOOST_POINT && tick == 0};
            lw_body_step(&body, input, NULL, 1.0f / 60);
        }
        trail.points[point] = body.position;
    }
    trail.facing = body.facing;
    return trail;
}

void draw_trail_picture(const Canvas *screen, Rect area, const Trail *trail)
{
    Rect extent = {0, 0, 1, 1};
    for (int i = 0; i < TRAIL_POINTS; i++) {
        extent = rect_union(extent, rect_around(trail->points[i], 0));
    }
    const Rect room = rect_inset(area, 4);
    const float scale = lw_min(room.width / extent.width, room.height / extent.height);
    Figure figure = figure_make(LOOK_AUTO, trail->mover, lw_vec2(0, 0), trail->facing, 4.5f);
    Knot knots[TRAIL_POINTS];
    for (int i = 0; i < TRAIL_POINTS; i++) {
        figure.position =
            lw_add_scaled(rect_centre(room), lw_sub(trail->points[i], rect_centre(extent)), scale);
        knots[i] = (Knot){figure.position, 1.5f,
                          fade(figure.colour, 0.25f + 0.5f * (float)i / TRAIL_POINTS)};
        if (i % 3 == 0) { /* the dots are further apart where it is faster */
            draw_disc(screen, figure.position, 1.4f, figure.colour);
        }
    }
    draw_ribbon(screen, knots, TRAIL_POINTS, false);
    draw_figure(screen, &figure);
}
