#include "view/ui/badge.h"

#include "view/draw/shapes.h"
#include "view/draw/type.h"
#include "view/palette.h"

void draw_badge(const Canvas *canvas, LwVec2 centre, float radius, int seat, Colour colour)
{
    static const struct {
        int corners;
        float reach; /* radii */
        float turn;  /* radians */
    } shapes[MOST_PLAYERS] = {
        {20, 1, 0}, {4, 1.27f, LW_PI / 4}, {3, 1.45f, -LW_PI / 2}, {4, 1.3f, 0}};
    LwVec2 points[20];
    const int count = shapes[seat].corners;
    for (int i = 0; i < count; i++) {
        const float angle = shapes[seat].turn + 2 * LW_PI * (float)i / (float)count;
        points[i] = lw_add_scaled(centre, heading_of(angle), shapes[seat].reach * radius);
    }
    draw_polygon(canvas, points, count, colour);
    draw_text(
        canvas, centre, phrase("%d", seat + 1).text,
        (TextStyle){.size = 1.25f * radius, .colour = NIGHT, .align = ALIGN_CENTRE, .bold = true});
}
