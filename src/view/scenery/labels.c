/* Words painted on the ground. */
#include "view/scenery/scenery.h"
#include "view/ui/hud.h"

static float opacity_beside(Rect words, Rect cover)
{
    float gap = lw_max(lw_max(cover.x - rect_right(words), words.x - rect_right(cover)),
                       lw_max(cover.y - rect_bottom(words), words.y - rect_bottom(cover)));
    return smooth_step(-14, 4, gap);
}

/* Words on the ground fade before an edge or a card can cut them, or other words can cross them. */
static float opacity_of(const Frame *frame, Rect on_ground)
{
    const float legend_width = 250; /* layout units */
    const float hints_height = 48;
    const float graph_height = 110;
    LwVec2 corner = frame_to_screen(frame, lw_vec2(on_ground.x, on_ground.y));
    Rect words = {corner.x, corner.y, on_ground.width / frame_unit(frame),
                  on_ground.height / frame_unit(frame)};
    Rect room = frame->area;
    room.height -= hints_height + (room.width < frame->screen.size.x ? graph_height : 0);
    float left = frame->overlay ? legend_width : 0;
    float inside = lw_min(lw_min(words.x - left, rect_right(room) - rect_right(words)),
                          lw_min(words.y, rect_bottom(room) - rect_bottom(words)));
    return smooth_step(-16, 12, inside) * opacity_beside(words, body_card_area(frame->area));
}

/* Shares a caption evenly between two lines, where the second would hold only a word or two. */
static float balanced_limit(const Canvas *ground, const char *text, TextStyle style)
{
    const float limit = style.limit;
    const float long_word = 4 * style.size;
    style.limit = 0;
    float width = text_width(ground, text, style);
    return width > limit ? lw_min(width / 2 + long_word, limit) : limit;
}

static void draw_label(const Frame *frame, const Label *label)
{
    const Canvas *ground = &frame->ground;
    /* Seen from afar, titles grow so that they can still be read. */
    float size = lw_clamp(0.72f * frame_unit(frame), 1, 1.3f);
    TextStyle title = {.size = 22 * size,
                       .colour = fade(INK_DIM, 0.95f),
                       .align = ALIGN_CENTRE,
                       .bold = true,
                       .tracking = 0.03f};
    TextStyle caption = {.size = 16 * size,
                         .colour = fade(INK_DIM, 0.85f),
                         .align = ALIGN_CENTRE,
                         .limit = label->radius > 0 ? lw_max(340, 1.9f * label->radius) * size
                                                    : 440 * size};
    caption.limit = balanced_limit(ground, label->caption, caption);
    const float height = paragraph_height(ground, label->caption, caption);
    const float width = lw_max(text_width(ground, label->title, title),
                               text_width(ground, label->caption, caption));
    LwVec2 at = label->position;
    if (label->radius > 0) {
        draw_disc(ground, at, label->radius, light(GRID, 0.04f));
        draw_ring(ground, at, label->radius, 1.2f * frame_unit(frame), light(GRID, 0.4f));
        /* Room for two lines even with one, so that a row of titles is level. */
        at.y -=
            label->radius + lw_max(height, 2 * paragraph_height(ground, "x", caption)) + title.size;
        title.colour = INK;
        caption.colour = INK_DIM;
    }
    float opacity = opacity_of(
        frame, (Rect){at.x - width / 2, at.y - title.size / 2, width, 1.3f * title.size + height});
    title.colour = fade(title.colour, opacity);
    caption.colour = fade(caption.colour, opacity);
    draw_text(ground, at, label->title, title);
    draw_paragraph(ground, lw_vec2(at.x, at.y + 1.25f * title.size), label->caption, caption);
}

void draw_labels(const Frame *frame)
{
    const float longest_text = 800; /* px */
    const Scene *scene = frame->world->scene;
    for (int i = 0; i < scene->label_count; i++) {
        const Label *label = &scene->labels[i];
        if (canvas_sees(&frame->ground, label->position, label->radius + longest_text)) {
            draw_label(frame, label);
        }
    }
}
