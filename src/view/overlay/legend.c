#include "view/overlay/overlay.h"

static const float WIDTH = 228;
static const float ROW = 19;
static const float PADDING = 14;
static const float DIAL = 64; /* the height of the part that shows the stick */

typedef struct Pen {
    const Canvas *screen;
    float x;
    float y;
} Pen;

static void write_row(Pen *pen, float indent, const char *name, const char *value)
{
    TextStyle figure = tabular(plain_style(12.5f, INK, ALIGN_RIGHT));
    float right = pen->x + WIDTH - 2 * PADDING;
    float taken = draw_text(pen->screen, lw_vec2(right, pen->y), value, figure);
    TextStyle label =
        limited(plain_style(12.5f, INK_DIM, ALIGN_LEFT), WIDTH - 2 * PADDING - indent - taken - 4);
    draw_text(pen->screen, lw_vec2(pen->x + indent, pen->y), name, label);
    pen->y += ROW;
}

static void arrow_row(Pen *pen, Colour colour, const char *name, const char *value)
{
    draw_arrow(pen->screen, lw_vec2(pen->x, pen->y), lw_vec2(pen->x + 19, pen->y), 1.9f, colour);
    write_row(pen, 27, name, value);
}

static void vector_row(Pen *pen, Colour colour, const char *name, LwVec2 vector)
{
    arrow_row(pen, colour, name, phrase("%s px/s", number_fixed(lw_length(vector), 0).text).text);
}

static Phrase stick_text(LwVec2 stick)
{
    return phrase("%s, %s", number_fixed(stick.x, 2).text, number_fixed(stick.y, 2).text);
}

static void draw_stick_dial(const Frame *frame, Pen *pen)
{
    const float radius = 25;
    const Canvas *screen = pen->screen;
    LwVec2 used = world_player(frame->world)->report->stick;
    LwVec2 raw = frame->raw_stick;
    LwVec2 centre = {pen->x + radius + 2, pen->y + radius - 2};
    draw_ring(screen, centre, radius, 1, INK_FAINT);
    draw_disc(screen, centre, radius * frame->controls->dead_zone, CARD_EDGE);
    LwVec2 boxed = {lw_clamp(raw.x, -1, 1), lw_clamp(raw.y, -1, 1)};
    draw_ring(screen, lw_add_scaled(centre, boxed, radius), 4.5f, 1.3f, INK_DIM);
    draw_line(screen, centre, lw_add_scaled(centre, used, radius), 1.3f, INK);
    draw_disc(screen, lw_add_scaled(centre, used, radius), 2.8f, INK);

    float top = pen->y;
    pen->y += 13;
    draw_ring(screen, lw_vec2(pen->x + 70, pen->y), 3.5f, 1.3f, INK_DIM);
    write_row(pen, 80, "raw", stick_text(raw).text);
    draw_disc(screen, lw_vec2(pen->x + 70, pen->y), 2.8f, INK);
    write_row(pen, 80, "stick", stick_text(used).text);
    pen->y = top + DIAL;
}

static void draw_motion_rows(Pen *pen, const LwBody *body)
{
    static const char *const types[] = {"none", "free", "tangent"};
    const LwReport *report = body->report;
    vector_row(pen, VELOCITY_COLOUR, "velocity", body->velocity);
    vector_row(pen, WANTED_COLOUR, "wanted", report->wanted);
    vector_row(pen, STEERING_COLOUR, "steering", report->steering);
    vector_row(pen, FORCE_COLOUR, "force", report->force);
    arrow_row(pen, CONTACT_COLOUR, "contact normals", phrase("%d", report->contact_count).text);
    arrow_row(pen, SLIDE_COLOUR, "slide direction", "");
    draw_ring(pen->screen, lw_vec2(pen->x + 9, pen->y), 5.5f, 1.1f, COLLIDER_COLOUR);
    write_row(pen, 27, "collider", "");
    draw_ring(pen->screen, lw_vec2(pen->x + 9, pen->y), 5.5f, 1.4f, STOP_COLOUR);
    write_row(pen, 27, "stops here if let go", "");
    if (body->settings->mover == LW_CONTROLLER) {
        write_row(pen, 27, "movement type", types[report->type]);
    }
}

static void draw_chain_rows(const Frame *frame, Pen *pen, const LwDecision *decision, int links)
{
    const World *world = frame->world;
    TextStyle title = limited(bold_style(12.5f, MIND_COLOUR, ALIGN_LEFT), WIDTH - 2 * PADDING);
    pen->y += 6;
    draw_text(pen->screen, lw_vec2(pen->x, pen->y),
              phrase("Mind of %s", world_body_name(world, frame->selected).text).text, title);
    pen->y += ROW;
    for (int i = 0; i < links; i++) {
        vector_row(pen, MIND_COLOUR, link_name(frame, i), decision->parts[i]);
    }
}

static void draw_timings(const Pen *pen, Timings timings)
{
    Phrase frame_time = phrase("frame %s ms", number_fixed(1000 * timings.frame, 1).text);
    Phrase tick_time = phrase("tick %s ms", number_fixed(1000 * timings.tick, 2).text);
    TextStyle small = tabular(plain_style(12, INK_DIM, ALIGN_LEFT));
    draw_text(pen->screen, lw_vec2(pen->x, pen->y), frame_time.text, small);
    small.align = ALIGN_RIGHT;
    draw_text(pen->screen, lw_vec2(pen->x + WIDTH - 2 * PADDING, pen->y), tick_time.text, small);
}

Rect draw_legend(const Frame *frame, Rect room, Timings timings)
{
    const LwBody *player = world_player(frame->world);
    const Watch *watch = world_watch(frame->world, frame->selected);
    int links = watch ? watch->decision.part_count : 0;
    bool is_timed = timings.frame > 0; /* a picture made with no window has no frames */
    int rows =
        8 + (player->settings->mover == LW_CONTROLLER) + (links > 0 ? links + 1 : 0) + is_timed;
    float height = 2 * PADDING + DIAL + ROW * (float)rows + (links > 0 ? 6 : 0);
    float shrink = lw_min(room.height / height, 1);
    const Canvas screen = canvas_zoomed(&frame->screen, shrink);
    Rect card = {room.x / shrink, room.y / shrink, WIDTH, height};
    draw_card(&screen, card);

    Pen pen = {&screen, card.x + PADDING, card.y + PADDING + 6};
    draw_motion_rows(&pen, player);
    if (links > 0) {
        draw_chain_rows(frame, &pen, &watch->decision, links);
    }
    pen.y += 6;
    draw_stick_dial(frame, &pen);
    if (is_timed) {
        draw_timings(&pen, timings);
    }
    return (Rect){room.x, room.y, WIDTH * shrink, height * shrink};
}
