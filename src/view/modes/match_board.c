/* A match on the screen: each player's score and gear, the calls, and who has won. */
#include "sim/modes/match.h"
#include "view/modes/mode_view.h"
#include "view/modes/parts.h"
#include "view/scenery/looks.h"
#include "view/ui/badge.h"

static Phrase player_name(const World *world, int seat)
{
    const Skill skill = world->scene->seating.bots[seat];
    return skill == SKILL_NONE || world->state.players[seat].hands_on
               ? phrase("Player %d", seat + 1)
               : phrase("Bot %d", seat + 1);
}

static void draw_score(const Frame *frame, int seat, Rect cell)
{
    const Canvas *screen = &frame->screen;
    const World *world = frame->world;
    const Player *player = &world->state.players[seat];
    const Colour colour = fade(body_colour(world, seat), seat_body(world, seat)->absent ? 0.4f : 1);
    const float gear = gearbox_share(world->scene, player->gear);
    const float left = cell.x + 36;
    const float pitch = lw_min((cell.width - 44) / ROUNDS_TO_WIN, 16);
    draw_badge(screen, lw_vec2(cell.x + 15, cell.y + 26), 11, seat, colour);
    if (world->scene->mode == &SUMO_MODE && pitch > 10) {
        for (int i = 0; i < ROUNDS_TO_WIN; i++) {
            draw_disc(screen, lw_vec2(left + pitch * ((float)i + 0.35f), cell.y + 17),
                      0.35f * pitch, i < player->score ? colour : CARD_EDGE);
        }
    } else {
        draw_text(screen, lw_vec2(left, cell.y + 17), phrase("%d", player->score).text,
                  figure_style(20, colour, ALIGN_LEFT));
    }
    if (gear >= 0) {
        draw_text(screen, lw_vec2(left, cell.y + 37), gear_name(gear),
                  (TextStyle){.size = 12.5f, .colour = gear_colour(gear), .bold = true});
    }
}

static void draw_call(const Frame *frame, const char *words, Colour colour)
{
    const Canvas *screen = &frame->screen;
    const LwVec2 at = {rect_centre(frame->area).x, frame->band.height + 32};
    const TextStyle style = {.size = 20, .colour = colour, .align = ALIGN_CENTRE, .bold = true};
    const float width = lw_min(text_width(screen, words, style), frame->area.width - 60);
    draw_card(screen, (Rect){at.x - width / 2 - 18, at.y - 21, width + 36, 42});
    draw_fitted_text(screen, at, words, style, width + 1);
}

static void draw_winner(const Frame *frame)
{
    const Canvas *screen = &frame->screen;
    const World *world = frame->world;
    const int winner = world->state.run.winner;
    const Rect card = result_card(frame->area);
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
              figure_style(26, INK, ALIGN_CENTRE));
    for (int seat = 0; seat < world_seats(world); seat++) {
        const float y = card.y + 166 + 32 * (float)seat;
        const Colour colour = seat == winner ? INK : INK_DIM;
        draw_badge(screen, lw_vec2(middle - 100, y), 9, seat, body_colour(world, seat));
        draw_text(screen, lw_vec2(middle - 78, y), player_name(world, seat).text,
                  (TextStyle){.size = 15, .colour = colour});
        draw_text(screen, lw_vec2(middle + 110, y),
                  phrase("%d", world->state.players[seat].score).text,
                  figure_style(18, colour, ALIGN_RIGHT));
    }
    fade_since(screen->list, start,
               frame->paused || frame->last
                   ? 1
                   : smooth_step(0.4f, 0.8f, seconds_in(world, world->state.run.since_end)));
}

static void draw_sumo_call(const Frame *frame)
{
    const World *world = frame->world;
    const Sumo *sumo = sumo_of(world);
    if (sumo->phase == ROUND_SHOWN_AGAIN) {
        draw_call(frame, "The last hit, slowly", LEMON);
    } else if (sumo->phase == ROUND_OVER && sumo->winner == NO_SEAT) {
        draw_call(frame, "Nobody is left", INK);
    } else if (sumo->phase == ROUND_OVER) {
        draw_call(frame, phrase("%s takes the round", player_name(world, sumo->winner).text).text,
                  body_colour(world, sumo->winner));
    } else if (world->state.run.phase == RUN_COUNTDOWN) {
        draw_call(frame,
                  sumo->round == 1 ? "Shove them off. First to five"
                                   : phrase("Round %d", sumo->round).text,
                  INK);
    }
}

void draw_match(const Frame *frame)
{
    const World *world = frame->world;
    const int count = world_seats(world);
    const float pitch = lw_min((frame->board.width - 8) / (float)count, 160);
    for (int seat = 0; seat < count; seat++) {
        draw_score(frame, seat,
                   (Rect){rect_centre(frame->board).x + pitch * ((float)seat - (float)count / 2),
                          frame->board.y, pitch, 52});
    }
    if (run_is_over(&world->state.run)) {
        draw_winner(frame);
        return;
    }
    if (world->scene->mode == &SUMO_MODE) {
        draw_sumo_call(frame);
    }
    draw_countdown(frame);
}
