#include "app/screens/screen.h"
#include "view/ui/pages.h"

static Rect lane_above(Rect lane, float height)
{
    const float gap = 6;
    return (Rect){lane.x, lane.y - gap - height, lane.width, height};
}

Layout layout_make(LwVec2 window, bool has_panel, bool has_timeline)
{
    /* It grows with a large window, and shrinks only as far as a small one forces it to. */
    const float roomy = lw_min(window.x / 1280, window.y / 720);
    const float tight = lw_min(window.x / 940, window.y / 640);
    Layout layout = {.scale = lw_max(roomy, lw_min(tight, 1))};
    layout.size = lw_scale(window, 1 / layout.scale);
    layout.area = (Rect){0, 0, layout.size.x - (has_panel ? PANEL_WIDTH : 0), layout.size.y};

    const Rect card = body_card_area(layout.area);
    const float left = rect_right(card) + 10;
    layout.hints =
        (Rect){left, rect_bottom(card) - 28, layout.area.width - SCREEN_MARGIN - left, 28};
    const Rect timeline = lane_above(layout.hints, 28);
    layout.timeline = has_timeline ? timeline : (Rect){0};
    layout.graph = lane_above(timeline, 70);
    return layout;
}
