/* Words painted on the ground. */
#include "view/scenery.h"

/* The hints run along the bottom of the screen and messages along the top, so words on the ground
 * fade before they reach either. */
static float opacity_near_edges(const Frame *frame, LwVec2 point)
{
    float y = frame_to_screen(frame, point).y;
    return smooth_step(5, 45, y) * smooth_step(70, 115, frame->screen.size.y - y);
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
    LwVec2 at = label->position;
    if (label->radius > 0) {
        draw_disc(ground, at, label->radius, light(GRID, 0.04f));
        draw_ring(ground, at, label->radius, 1.2f * frame_unit(frame), light(GRID, 0.4f));
        at.y -=
            label->radius + paragraph_height(ground, label->caption, caption) + 1.5f * title.size;
        title.colour = INK;
        caption.colour = INK_DIM;
    }
    float opacity = opacity_near_edges(frame, at);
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
