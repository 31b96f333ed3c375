#include "view/ui/elements.h"
#include "view/ui/widget.h"

static const float CAP_HEIGHT = 21;
static const float CAP_GAP = 3;
static const float HINT_GAP = 16;
static const float HINT_SIZE = 13;

void draw_card(const Canvas *screen, Rect rect)
{
    draw_plate(screen, rect, 11, CARD, CARD_EDGE);
}

void draw_bar(const Canvas *screen, Rect rect, float share, Colour colour)
{
    draw_round_rect(screen, rect, rect.height / 2, CARD_EDGE);
    rect.width *= lw_clamp(share, 0, 1);
    draw_round_rect(screen, rect, rect.height / 2, colour);
}

/* One, two or three pips, so that the medals differ without their colours. */
void draw_medal(const Canvas *screen, LwVec2 centre, float radius, Medal medal)
{
    if (medal == MEDAL_NONE) {
        draw_ring(screen, centre, radius - 0.7f, 1.4f, fade(INK_FAINT, 0.6f));
        return;
    }
    Colour colour = medal_colour(medal);
    draw_glow(screen, centre, 2 * radius, light(colour, 0.3f));
    draw_disc(screen, centre, radius, colour);
    LwVec2 pips[MEDAL_COUNT];
    regular_polygon(pips, (int)medal, centre, medal == MEDAL_BRONZE ? 0 : 0.4f * radius, UP_ANGLE);
    for (int i = 0; i < (int)medal; i++) {
        draw_disc(screen, pips[i], 0.2f * radius, mix(colour, NIGHT, 0.75f));
    }
}

void draw_badge(const Canvas *canvas, LwVec2 centre, float radius, int seat, Colour colour)
{
    static const struct {
        int corners;
        float reach; /* radii */
        float turn;  /* radians */
    } shapes[MOST_PLAYERS] = {
        {20, 1, 0}, {4, 1.27f, LW_PI / 4}, {3, 1.45f, UP_ANGLE}, {4, 1.3f, 0}};
    LwVec2 points[20];
    regular_polygon(points, shapes[seat].corners, centre, shapes[seat].reach * radius,
                    shapes[seat].turn);
    draw_polygon(canvas, points, shapes[seat].corners, colour);
    draw_text(canvas, centre, phrase("%d", seat + 1).text,
              bold_style(1.25f * radius, NIGHT, ALIGN_CENTRE));
}

static TextStyle cap_style(void)
{
    return bold_style(11.5f, INK, ALIGN_CENTRE);
}

float key_cap_width(const Canvas *screen, const char *name)
{
    return lw_max(text_width(screen, name, cap_style()) + 12, CAP_HEIGHT);
}

float draw_key_cap(const Canvas *screen, LwVec2 left, const char *name)
{
    Rect cap = {left.x, left.y - CAP_HEIGHT / 2, key_cap_width(screen, name), CAP_HEIGHT};
    draw_round_rect(screen, cap, 5, mix(CARD_EDGE, INK_FAINT, 0.3f));
    draw_round_rect(screen, (Rect){cap.x + 1, cap.y + 1, cap.width - 2, cap.height - 3}, 4, ROCK);
    draw_text(screen, lw_vec2(rect_centre(cap).x, left.y - 0.5f), name, cap_style());
    return cap.width;
}

void draw_push_button(const Canvas *screen, Rect rect, const char *key, const char *label,
                      Colour colour)
{
    const TextStyle style = bold_style(14, colour, ALIGN_LEFT);
    const float room = rect.width - 10;
    const float width = lw_min(text_width(screen, label, style), room);
    float cap = key[0] ? key_cap_width(screen, key) + 7 : 0;
    cap = cap + 0.85f * width <= room ? cap : 0; /* the label matters more */
    LwVec2 pen = rect_centre(rect);
    pen.x -= lw_min(cap + width, room) / 2;
    draw_round_rect(screen, rect, 10, mix(CARD, colour, 0.08f));
    draw_round_outline(screen, rect, 10, 1.2f, fade(colour, 0.55f));
    if (cap > 0) {
        draw_key_cap(screen, pen, key);
    }
    draw_fitted_text(screen, lw_vec2(pen.x + cap, pen.y), label, style, room - cap);
}

void add_hotspot(const Frame *frame, Rect area, Action action, int presses)
{
    if (frame->hotspots) {
        widgets_place(frame->hotspots, WIDGET_AREA, (int)action, presses, area);
    }
}

Hint hint_for(const Frame *frame, Action action, const char *text)
{
    return (Hint){{controls_action_label(frame->controls, action)}, text, 1, {action}};
}

Hint pair_hint(const Frame *frame, Action first, Action second, const char *text)
{
    return (Hint){{controls_action_label(frame->controls, first),
                   controls_action_label(frame->controls, second)},
                  text,
                  2,
                  {first, second}};
}

Hint move_hint(const Frame *frame)
{
    if (frame->controls->last_device == DEVICE_PAD) {
        return (Hint){.keys = {{"Left stick"}}, .text = "move"};
    }
    return (Hint){.keys = {controls_action_label(frame->controls, ACTION_UP),
                           controls_action_label(frame->controls, ACTION_LEFT),
                           controls_action_label(frame->controls, ACTION_DOWN),
                           controls_action_label(frame->controls, ACTION_RIGHT)},
                  .text = "move"};
}

static float hint_width(const Canvas *screen, const Hint *hint)
{
    float width = 0;
    for (int i = 0; i < LENGTH_OF(hint->keys) && hint->keys[i].text[0]; i++) {
        width += key_cap_width(screen, hint->keys[i].text) + CAP_GAP;
    }
    return width > 0 ? width + CAP_GAP +
                           text_width(screen, hint->text, plain_style(HINT_SIZE, INK, ALIGN_LEFT))
                     : 0;
}

float draw_hint(const Canvas *screen, LwVec2 left, const Hint *hint, Colour colour)
{
    LwVec2 pen = left;
    for (int i = 0; i < LENGTH_OF(hint->keys) && hint->keys[i].text[0]; i++) {
        pen.x += draw_key_cap(screen, pen, hint->keys[i].text) + CAP_GAP;
    }
    if (pen.x > left.x) {
        pen.x += CAP_GAP;
        pen.x += draw_text(screen, pen, hint->text, plain_style(HINT_SIZE, colour, ALIGN_LEFT));
    }
    return pen.x - left.x;
}

static float spaced(float width)
{
    return width > 0 ? width + HINT_GAP : 0;
}

/* Draws a hint and makes it clickable. With two keys, a click on the words is the second key. */
static float draw_live_hint(const Frame *frame, LwVec2 left, const Hint *hint)
{
    const float width = draw_hint(&frame->screen, left, hint, INK_DIM);
    Rect area = {left.x - 4, left.y - 15, width + 8, 30};
    for (int i = 0; i < hint->action_count && width > 0; i++) {
        add_hotspot(frame, area, hint->actions[i], 1);
        const float cap = key_cap_width(&frame->screen, hint->keys[i].text) + 5;
        area = (Rect){area.x + cap, area.y, area.width - cap, area.height};
    }
    return width;
}

void draw_hint_row(const Frame *frame, Rect row, const Hint *hints, int count)
{
    const Canvas *screen = &frame->screen;
    const Hint *last = &hints[count - 1];
    float total = hint_width(screen, last);
    int shown = 0;
    while (shown < count - 1 && total + spaced(hint_width(screen, &hints[shown])) <= row.width) {
        total += spaced(hint_width(screen, &hints[shown++]));
    }
    if (total == 0) { /* a touch screen has no buttons to name */
        return;
    }
    LwVec2 pen = {rect_centre(row).x - total / 2, rect_centre(row).y};
    const Rect plate = {pen.x - 8, pen.y - 15, total + 18, 30};
    draw_round_rect(screen, plate, 10, fade(CARD, 0.85f));
    add_hotspot(frame, plate, ACTION_NONE, 0);
    for (int i = 0; i < shown; i++) {
        pen.x += spaced(draw_live_hint(frame, pen, &hints[i]));
    }
    draw_live_hint(frame, pen, last);
}

void give_way_to_player(const Frame *frame, int first_vertex)
{
    const Rect player = rect_around(frame_to_screen(frame, player_position(frame)), 0);
    const float gap = rect_gap(bounds_since(&frame->screen, first_vertex), player);
    fade_since(frame->screen.list, first_vertex, lw_mix(0.2f, 1, smooth_step(0, 40, gap)));
}

static bool is_clear(const Tags *tags, Rect plate)
{
    bool clear = true;
    for (int i = 0; i < tags->count; i++) {
        clear &= rect_gap(plate, tags->plates[i]) >= 2;
    }
    return clear;
}

void draw_tag(const Frame *frame, Tags *tags, Tag tag, const char *text)
{
    const float height = 21;
    const TextStyle style = tabular(bold_style(13, tag.colour, ALIGN_CENTRE));
    const float width = text_width(&frame->screen, text, style) + 14;
    const LwVec2 point = frame_to_screen(frame, tag.point);
    const Rect room = rect_inset(frame->layout.area, 4);
    Rect plate = {point.x + tag.side.x * (tag.clear + width / 2) - width / 2,
                  point.y + tag.side.y * (tag.clear + height / 2) - height / 2, width, height};
    plate.x = lw_clamp(plate.x, room.x, rect_right(room) - width);
    plate.y = lw_clamp(plate.y, room.y, rect_bottom(room) - height);
    while (!is_clear(tags, plate)) {
        plate.y += tag.side.y > 0 ? 2 : -2;
    }
    if (tags->count < LENGTH_OF(tags->plates)) {
        tags->plates[tags->count++] = plate;
    }
    draw_round_rect(&frame->screen, plate, height / 2, fade(CARD, 0.8f * tag.colour.a));
    draw_text(&frame->screen, rect_centre(plate), text, style);
}
