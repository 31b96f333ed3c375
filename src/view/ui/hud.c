#include "view/ui/hud.h"

#include "view/modes/mode_view.h"
#include "view/scenery/scenery.h"

static const float PADDING = 14;

static void draw_heading(const Frame *frame, Rect inner)
{
    const Canvas *screen = &frame->screen;
    const World *world = frame->world;
    const LwBody *body = frame_player(frame);
    const Group *group = &world->scene->groups[world_group_of(world, frame_played(frame))];
    float y = inner.y + 13;
    Figure icon = figure_make(group->look, body->settings->mover, lw_vec2(inner.x + 11, y),
                              lw_vec2(0, -1), 9.5f);
    icon.colour = body_colour(world, frame_played(frame));
    if (world_seats(world) > 1) {
        draw_badge(screen, icon.position, 9, frame->seat, icon.colour);
    } else {
        draw_figure(screen, &icon);
    }

    TextStyle unit = plain_style(11, INK_FAINT, ALIGN_RIGHT);
    TextStyle speed = tabular(bold_style(24, INK, ALIGN_RIGHT));
    float right = rect_right(inner);
    right -= draw_text(screen, lw_vec2(right, y + 4.5f), "px/s", unit) + 4;
    right -= draw_text(screen, lw_vec2(right, y), number_fixed(lw_length(body->velocity), 0).text,
                       speed);

    BodyName name = world_body_name(world, frame_played(frame));
    const char *mover =
        lw_settings_soft(body->settings) ? "soft controller" : mover_name(body->settings->mover);
    mover = frame->feel && frame->seat == 0 ? frame->feel : mover;
    bool says_it_all = same_word(name.text, mover);
    float left = inner.x + 30;
    TextStyle title = limited(bold_style(14.5f, icon.colour, ALIGN_LEFT), right - left - 6);
    draw_text(screen, lw_vec2(left, says_it_all ? y : y - 7), name.text, title);
    if (!says_it_all) {
        draw_text(screen, lw_vec2(left, y + 9), mover,
                  limited(plain_style(11, INK_DIM, ALIGN_LEFT), title.limit));
    }
}

static void draw_boost_timer(const Frame *frame, Rect row)
{
    const Canvas *screen = &frame->screen;
    const LwBody *body = frame_player(frame);
    float boosting = (float)body->boost_ticks * frame->world->dt;
    float cooling = (float)body->cooldown_ticks * frame->world->dt;
    bool available = mode_view_boost_available(frame);
    float share = available ? 1 : 0;
    Colour colour = fade(PINK, 0.45f);
    Phrase state = phrase("%s", available ? "ready" : "empty");
    if (boosting > 0) {
        share = boosting / lw_max(body->settings->boost_time, boosting);
        colour = PINK;
        state = phrase("%s s", number_fixed(boosting, 1).text);
    } else if (cooling > 0) {
        share = boost_recharge(body, cooling);
        colour = INK_FAINT;
        state = phrase("wait %s s", number_fixed(cooling, 1).text);
    }
    draw_text(screen, lw_vec2(row.x, row.y), "boost", plain_style(11.5f, INK_FAINT, ALIGN_LEFT));
    TextStyle style = tabular(plain_style(11.5f, boosting > 0 ? PINK : INK_DIM, ALIGN_RIGHT));
    draw_text(screen, lw_vec2(rect_right(row), row.y), state.text, style);
    draw_bar(screen, (Rect){row.x, row.y + 12, row.width, 4}, share, colour);
}

Rect body_card_gauge(Rect card)
{
    const Rect inner = rect_inset(card, PADDING);
    return (Rect){inner.x, inner.y + (card.height < BODY_CARD.y ? 47 : 50), inner.width, 20};
}

void draw_body_card(const Frame *frame, const Gauge *gauge)
{
    Rect card = frame->layout.card;
    if (card.width == 0) {
        return;
    }
    Rect inner = rect_inset(card, PADDING);
    add_hotspot(frame, card, ACTION_NONE, 0);
    draw_card(&frame->screen, card);
    draw_heading(frame, inner);
    draw_gauge(frame, gauge, body_card_gauge(card));
    if (card.height >= BODY_CARD.y) {
        draw_boost_timer(frame, (Rect){inner.x, inner.y + 91, inner.width, 20});
    }
}

void draw_map(const Frame *frame)
{
    const int most_marks = 400;
    const World *world = frame->world;
    const LwVec2 size = world->scene->size;
    Rect view = canvas_bounds(&frame->ground);
    bool fits = size.x < 1.25f * view.width && size.y < 1.25f * view.height;
    if (fits ||
        world->level.circle_count + world->level.shape_count + world->body_count > most_marks) {
        return;
    }
    float scale = lw_min(164 / size.x, 110 / size.y);
    Rect card = {0, frame->layout.map_top, size.x * scale + 16, size.y * scale + 16};
    card.x = rect_right(frame->layout.area) - SCREEN_MARGIN - card.width;
    draw_card(&frame->screen, card);
    add_hotspot(frame, card, ACTION_NONE, 0);

    const int start = frame->screen.list->vertex_count;
    const Canvas plan =
        canvas_showing(&frame->screen, rect_inset(card, 8), (Rect){0, 0, size.x, size.y});
    draw_level_plan(&plan, &world->level, mix(ROCK, ROCK_RIM, 0.4f));
    clip_since(&frame->screen, start, rect_inset(card, 8));
    for (int i = world_twin(world) - 1; i >= 0; i--) {
        const LwVec2 at =
            lw_add_scaled(lw_vec2(card.x + 8, card.y + 8), frame_position(frame, i), scale);
        const bool played = i == world_played(world);
        if (!world->bodies[i].absent) {
            draw_disc(&frame->screen, at, played ? 2.6f : 1.4f, body_colour(world, i));
        }
        if (played) {
            draw_ring(&frame->screen, at, 5.5f, 1, fade(INK, 0.7f));
        }
    }
}

float draw_status(const Frame *frame, Rect lane, const char *text, Colour colour)
{
    const float height = 30;
    TextStyle style = limited(bold_style(13.5f, colour, ALIGN_CENTRE), lane.width - 28);
    float width = text_width(&frame->screen, text, style) + 28;
    Rect pill = {rect_centre(lane).x - width / 2, lane.y, width, height};
    draw_plate(&frame->screen, pill, height / 2, CARD, fade(colour, 0.45f));
    draw_text(&frame->screen, rect_centre(pill), text, style);
    return lane.y + height + 8;
}
