/* A match on the screen: each player's score and gear, the calls, and who has won. */
#include "sim/modes/match.h"
#include "view/modes/parts.h"

static void draw_score(const Frame *frame, int seat, Rect cell)
{
    const Canvas *screen = &frame->screen;
    const World *world = frame->world;
    const Player *player = &world->state.players[seat];
    const Colour colour = fade(body_colour(world, seat), seat_body(world, seat)->absent ? 0.4f : 1);
    const float gear = gearbox_share(world->scene, player->gear);
    const float left = cell.x + 36;
    const int pips = frame_art(frame)->winning_score;
    const float pitch = pips > 0 ? lw_min((cell.width - 44) / (float)pips, 16) : 0;
    draw_badge(screen, lw_vec2(cell.x + 15, cell.y + 26), 11, seat, colour);
    if (pitch > 10) {
        for (int i = 0; i < pips; i++) {
            draw_disc(screen, lw_vec2(left + pitch * ((float)i + 0.35f), cell.y + 17),
                      0.35f * pitch, i < player->score ? colour : CARD_EDGE);
        }
    } else {
        draw_text(screen, lw_vec2(left, cell.y + 17), phrase("%d", player->score).text,
                  score_style(20, colour, ALIGN_LEFT));
    }
    if (gear >= 0) {
        draw_text(screen, lw_vec2(left, cell.y + 37), gear_name(gear),
                  bold_style(12.5f, gear_colour(gear), ALIGN_LEFT));
    }
}

static void draw_call(const Frame *frame, Message call)
{
    const Canvas *screen = &frame->screen;
    const World *world = frame->world;
    if (world->state.run.phase == RUN_COUNTDOWN) {
        const int beat =
            (int)ceilf(seconds_in(world, world->state.run.countdown) / COUNTDOWN_BEAT - 0.01f);
        call.words = phrase("%s   ·   %d", call.words.text, max_int(beat, 1));
    }
    const LwVec2 at = {rect_centre(frame->layout.area).x, frame->layout.band.height + 32};
    const TextStyle style = bold_style(20, call.colour, ALIGN_CENTRE);
    const float width =
        lw_min(text_width(screen, call.words.text, style), frame->layout.area.width - 60);
    draw_card(screen, rect_centred(at, width + 36, 42));
    draw_fitted_text(screen, at, call.words.text, style, width + 1);
}

static void draw_winner(const Frame *frame)
{
    const Canvas *screen = &frame->screen;
    const World *world = frame->world;
    const int winner = world->state.run.winner;
    const Rect card = result_card(frame->layout.area);
    const float middle = rect_centre(card).x;
    const int start = screen->list->vertex_count;
    draw_card(screen, card);
    add_hotspot(frame, card, ACTION_NONE, 0);
    if (winner != NO_SEAT) {
        draw_glow(screen, lw_vec2(middle, card.y + 62), 90,
                  light(body_colour(world, winner), 0.3f));
        draw_badge(screen, lw_vec2(middle, card.y + 62), 28, winner, body_colour(world, winner));
    }
    draw_text(screen, lw_vec2(middle, card.y + 120),
              winner == NO_SEAT ? "A draw"
                                : phrase("%s wins", player_name(world, winner).text).text,
              score_style(26, INK, ALIGN_CENTRE));
    for (int seat = 0; seat < world_seats(world); seat++) {
        const float y = card.y + 166 + 32 * (float)seat;
        const Colour colour = seat == winner ? INK : INK_DIM;
        draw_badge(screen, lw_vec2(middle - 100, y), 9, seat, body_colour(world, seat));
        draw_text(screen, lw_vec2(middle - 78, y), player_name(world, seat).text,
                  plain_style(15, colour, ALIGN_LEFT));
        draw_text(screen, lw_vec2(middle + 110, y),
                  phrase("%d", world->state.players[seat].score).text,
                  score_style(18, colour, ALIGN_RIGHT));
    }
    fade_since(screen->list, start,
               frame->paused || frame->last
                   ? 1
                   : smooth_step(0.4f, 0.8f, seconds_in(world, world->state.run.since_end)));
}

void draw_match(const Frame *frame)
{
    const World *world = frame->world;
    const int count = world_seats(world);
    const float pitch = lw_min((frame->layout.board.width - 8) / (float)count, 160);
    if (run_is_over(&world->state.run)) {
        draw_winner(frame);
        return;
    }
    for (int seat = 0; seat < count; seat++) {
        draw_score(
            frame, seat,
            (Rect){rect_centre(frame->layout.board).x + pitch * ((float)seat - (float)count / 2),
                   frame->layout.board.y, pitch, 52});
    }
    const Message call =
        frame_art(frame)->message ? frame_art(frame)->message(frame) : (Message){0};
    if (call.opacity > 0) {
        draw_call(frame, call);
    }
}
