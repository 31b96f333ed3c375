/* The card that names a game with gears, while it waits for the stick. */
#include <limits.h>

#include "view/modes/parts.h"

/* Layout units */
static const float WIDE_CARD = 470;
static const float NARROW_CARD = 330; /* on a short screen, where it must fit beside the player */
static const float ABOVE_HINTS = 48;
static const float CLEARANCE = 12;
static const float COMPASS_ROOM = 64;

static bool is_under_a_thumb(const Frame *frame, Rect card)
{
    return (frame->buttons.width > 0 && rect_gap(card, frame->buttons) < 0) ||
           (frame->stick.width > 0 && rect_gap(card, frame->stick) < 0);
}

/* Whether the card would cover the compass beside the player or the goal's edge marker. */
static bool hides_a_pointer(const Frame *frame, Rect card)
{
    const Course course = course_of(frame->world);
    const LwVec2 player = frame_to_screen(frame, player_position(frame));
    const LwVec2 goal = course.next < course.mark_count
                            ? frame_to_screen(frame, mark_centre(&course.marks[course.next]))
                            : player;
    return rect_contains(rect_inset(card, -COMPASS_ROOM), player) ||
           rect_contains(rect_inset(card, -2 * CLEARANCE), rect_nearest(frame_field(frame), goal));
}

/* The cost of putting the card here. Each term outweighs all later ones together. */
static int harm_of(const Frame *frame, Rect card)
{
    return 8 * (gap_to_player_and_goal(frame, card) < CLEARANCE) +
           4 * is_under_a_thumb(frame, card) + 2 * hides_a_pointer(frame, card) +
           (gap_to_threats(frame, card) <= 0);
}

/* The first of the places that hide least. */
static Rect choose_place(const Frame *frame, LwVec2 size)
{
    static const float ACROSS[] = {0.5f, 0, 1};
    static const float DOWN[] = {0, 1, 0.15f, 0.85f, 0.3f, 0.7f, 0.5f};
    const Rect room = rect_inset(frame_field(frame), CLEARANCE);
    const LwVec2 slack = {room.width - size.x, room.height - ABOVE_HINTS - size.y};
    Rect best = {0};
    for (int i = 0, least = INT_MAX; i < LENGTH_OF(ACROSS) * LENGTH_OF(DOWN) && least > 0; i++) {
        const Rect card = {room.x + slack.x * ACROSS[i % LENGTH_OF(ACROSS)],
                           room.y + slack.y * DOWN[i / LENGTH_OF(ACROSS)], size.x, size.y};
        const int harm = harm_of(frame, card);
        best = harm < least ? card : best;
        least = min_int(least, harm);
    }
    return best;
}

static TextStyle about_style(float card_width)
{
    return limited(plain_style(14.5f, INK, ALIGN_CENTRE), card_width - 32);
}

Rect title_area(const Frame *frame)
{
    const Scene *scene = frame->world->scene;
    if (!scene_has_gears(scene) || scene->mode->is_match ||
        frame->world->state.run.phase != RUN_COUNTDOWN) {
        return (Rect){0};
    }
    const float widest = frame->layout.area.height < ROOMY_HEIGHT ? NARROW_CARD : WIDE_CARD;
    const float width = lw_min(frame->layout.area.width - 2 * SCREEN_MARGIN, widest);
    const float height = 76 + paragraph_height(&frame->screen, scene->about, about_style(width));
    return choose_place(frame, lw_vec2(width, height));
}

void draw_title(const Frame *frame)
{
    const Canvas *screen = &frame->screen;
    const Scene *scene = frame->world->scene;
    const Rect card = title_area(frame);
    const TextStyle about = about_style(card.width);
    const float middle = rect_centre(card).x;
    const Record *challenge = frame->pacer.challenge;
    const Phrase call = challenge ? phrase("A challenge: beat %s. Move to start",
                                           amount_text(scene, challenge->best).text)
                                  : phrase("Move to start");
    const Colour colour = fade(challenge ? PINK : LEMON, 0.7f + 0.3f * pulse(frame, 4));
    draw_round_rect(screen, card, 11, fade(CARD, 0.88f));
    draw_text(screen, lw_vec2(middle, card.y + 25), scene->name,
              limited(bold_style(22, frame_colours(frame).rim, ALIGN_CENTRE), about.limit));
    draw_paragraph(screen, lw_vec2(middle, card.y + 52), scene->about, about);
    draw_text(screen, lw_vec2(middle, rect_bottom(card) - 18), call.text,
              bold_style(13.5f, colour, ALIGN_CENTRE));
}
