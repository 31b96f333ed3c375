#include "app/screens/screen.h"
#include "view/modes/mode_view.h"
#include "view/ui/pages.h"
#include "view/ui/thumbs.h"

/* Layout units */
static const float SHORTEST_SIDE = 412;
static const float TIGHT_MARGIN = 8;
static const LwVec2 TOOLS = {3 * 50, 50};
static const float LANE_HEIGHT = 28;
static const float MAP_WIDTH = 190;
static const LwVec2 OFFER_BUTTON = {150, 46};
static const float BOARD_WIDTH = 400;
static const float GEARBOX_ROOM = 256;
static const float NARROWEST_NOTICE = 300;

static float choose_scale(LayoutNeeds needs)
{
    /* The UI scale grows with a large window, and shrinks only as far as a small one forces. */
    const LwVec2 window = needs.window;
    const float roomy = lw_min(window.x / 1280, window.y / 720);
    const float tight = lw_min(window.x / FULL_LAYOUT.x, window.y / FULL_LAYOUT.y);
    const float full = lw_max(roomy, lw_min(tight, lw_max(needs.reading_scale, 1)));
    /* Below this scale the full layout is too small to read or touch, so a compact one is used. */
    const float smallest = (needs.fingers ? 1 : 0.72f) * needs.reading_scale;
    const float compact = lw_min(needs.reading_scale, lw_min(window.x, window.y) / SHORTEST_SIDE);
    return full >= smallest ? full : compact;
}

static Rect lane_above(Rect lane, float height)
{
    const float gap = 6;
    return (Rect){lane.x, lane.y - gap - height, lane.width, height};
}

static Rect below(Rect area, float top)
{
    return (Rect){area.x, top, area.width, rect_bottom(area) - top};
}

static Rect narrowed(Rect area, float left, float right)
{
    return (Rect){area.x + left, area.y, area.width - left - right, area.height};
}

/* Stacks the ladder and "original" buttons downward from `place`. Returns the y below them. */
static float place_offers(Layout *layout, LayoutNeeds needs, Rect place)
{
    if (needs.offer) {
        layout->offer = place;
        place.y = rect_bottom(place) + TIGHT_MARGIN;
    }
    if (needs.original) {
        layout->original = place;
        place.y = rect_bottom(place) + TIGHT_MARGIN;
    }
    return place.y;
}

/* The card and the lanes share the bottom. */
static void arrange_full(Layout *layout, LayoutNeeds needs)
{
    const Rect room = rect_inset(layout->area, SCREEN_MARGIN);
    layout->card = (Rect){room.x, rect_bottom(room) - BODY_CARD.y, BODY_CARD.x, BODY_CARD.y};
    layout->hints = narrowed(below(room, rect_bottom(room) - LANE_HEIGHT), BODY_CARD.x + 10, 0);
    const Rect timeline = lane_above(layout->hints, LANE_HEIGHT);
    layout->timeline = needs.timeline ? timeline : (Rect){0};
    layout->graph = lane_above(timeline, 70);
    layout->board = below(room, 10);
    layout->map_top = needs.contest ? layout->board.y : room.y;
    place_offers(layout, needs, (Rect){room.x, room.y, OFFER_BUTTON.x + 24, OFFER_BUTTON.y});
    layout->notices = needs.panel ? room : narrowed(room, MAP_WIDTH, MAP_WIDTH);
    if (needs.contest) {
        layout->notices = below(room, layout->board.y + mode_hud_height(layout->area));
    }
}

/* Where messages go in a contest: under the scoreboard, or on a short screen at the bottom, between
 * the thumb controls. */
static Rect contest_notices(const Layout *layout, Rect room)
{
    const float two_lines = 84;
    const Rect low = below(room, rect_bottom(layout->thumbs) - two_lines);
    const Rect between = narrowed(low, THUMB_ROOM, THUMB_ROOM);
    return layout->area.height < ROOMY_HEIGHT && between.width >= NARROWEST_NOTICE
               ? between
               : below(room, layout->board.y + mode_hud_height(layout->area));
}

/* For a small screen or for fingers. The card and the tools share the top, and leave the bottom to
 * thumbs. */
static void arrange_compact(Layout *layout, LayoutNeeds needs)
{
    const Rect room = rect_inset(layout->area, TIGHT_MARGIN);
    const LwVec2 tools = needs.fingers ? TOOLS : lw_vec2(0, 0);
    layout->tools = (Rect){rect_right(room) - tools.x, room.y, tools.x, tools.y};
    layout->map_top = place_offers(layout, needs,
                                   (Rect){rect_right(room) - OFFER_BUTTON.x,
                                          rect_bottom(layout->tools) + TIGHT_MARGIN, OFFER_BUTTON.x,
                                          OFFER_BUTTON.y});
    layout->hints = below(room, rect_bottom(room) - LANE_HEIGHT);
    const Rect timeline = needs.fingers ? layout->hints : lane_above(layout->hints, LANE_HEIGHT);
    layout->timeline = needs.timeline ? timeline : (Rect){0};
    layout->thumbs = layout->area;
    layout->thumbs.height -= needs.timeline ? LANE_HEIGHT + TIGHT_MARGIN : 0;

    if (!needs.contest && !needs.panel) {
        layout->card = (Rect){room.x, room.y, BODY_CARD.x, SHORT_BODY_CARD};
    }
    layout->board = narrowed(below(room, 10), tools.x, tools.x);
    const float spare = layout->board.width - BOARD_WIDTH;
    if (spare < 0) {
        layout->board = below(room, layout->map_top);
    } else if (needs.gears && !needs.fingers && spare >= GEARBOX_ROOM && spare < 2 * GEARBOX_ROOM) {
        layout->board.width -= GEARBOX_ROOM; /* make room for the gearbox on one side */
    }
    layout->notices =
        narrowed(room, layout->card.width + 4,
                 lw_max(tools.x, needs.offer || needs.original ? OFFER_BUTTON.x : 0) + 4);
    if (needs.contest) {
        layout->notices = contest_notices(layout, room);
    } else if (layout->notices.width < NARROWEST_NOTICE) {
        layout->notices = below(room, lw_max(rect_bottom(layout->card) + 8, layout->map_top));
    }
}

Layout layout_make(LayoutNeeds needs)
{
    Layout layout = {.scale = choose_scale(needs)};
    layout.size = lw_scale(needs.window, 1 / layout.scale);
    /* A compact screen has no room for both the panel and the boards of a contest. */
    needs.contest &= !needs.panel || !screen_is_compact(layout.size);
    layout.area =
        needs.panel ? area_beside_panel(layout.size) : (Rect){0, 0, layout.size.x, layout.size.y};
    if (needs.fingers || screen_is_compact(layout.size)) {
        arrange_compact(&layout, needs);
    } else {
        arrange_full(&layout, needs);
    }
    if (needs.contest) {
        layout.band = (Rect){0, 0, layout.area.width, layout.board.y + BAND_BELOW_BOARD};
    }
    return layout;
}
