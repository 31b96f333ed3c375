/* Graze's scoreboard and words. */
#include "sim/modes/graze.h"
#include "view/modes/parts.h"

static const float DEBUT_TIME = 4.5f; /* s */

static void draw_lives_and_charge(const Frame *frame, Rect cell)
{
    const Canvas *screen = &frame->screen;
    const World *world = frame->world;
    const Graze *graze = graze_of(world);
    const int cells = FULL_CHARGE / BOOST_COST;
    const float pitch = cell.width / (float)cells;
    for (int i = 0; i < GRAZE_LIVES; i++) {
        LwVec2 at = {cell.x + pitch * ((float)i + 0.5f) - 2, cell.y + 21};
        Figure ship = figure_make(world->scene->groups[0].look,
                                  world_player(world)->settings->mover, at, lw_vec2(0, -1), 8);
        ship.opacity = i < graze->lives ? 1 : 0.22f;
        draw_figure(screen, &ship);
    }
    for (int i = 0; i < cells; i++) {
        float share = (float)(graze->charge - i * BOOST_COST) / BOOST_COST;
        draw_bar(screen, (Rect){cell.x + pitch * (float)i, cell.y + 37, pitch - 4, 5}, share,
                 share >= 1 ? CYAN : INK_FAINT);
    }
}

/* The ring is the time left before the multiplier drops, and the pips count toward the next. */
static void draw_multiplier(const Frame *frame, LwVec2 centre)
{
    const Canvas *screen = &frame->screen;
    const Graze *graze = graze_of(frame->world);
    int multiplier = graze_multiplier(graze);
    float heat = (float)(multiplier - 1) / (TOP_MULTIPLIER - 1);
    Colour colour = graze->combo > 0 ? mix(AMBER, PINK, heat) : INK_FAINT;
    draw_glow(screen, centre, 30, light(colour, 0.35f * heat));
    draw_ring(screen, centre, 19, 3, CARD_EDGE);
    if (graze->combo > 0) {
        float left = seconds_in(frame->world, graze->combo_ticks) / COMBO_TIME;
        draw_dial(screen, centre, 19, left, 3, colour);
    }
    draw_text(screen, centre, phrase("×%d", multiplier).text,
              score_style(16, colour, ALIGN_CENTRE));
    int pips = multiplier == TOP_MULTIPLIER ? COMBO_STEP : graze->combo % COMBO_STEP;
    for (int i = 0; i < COMBO_STEP; i++) {
        LwVec2 at = lw_add_scaled(centre, heading_of(0.6f - 0.3f * (float)i), 28);
        draw_disc(screen, at, 2.4f, i < pips ? colour : CARD_EDGE);
    }
}

static void draw_graze_board(const Frame *frame, Rect board)
{
    const Canvas *screen = &frame->screen;
    const World *world = frame->world;
    LwVec2 centre = rect_centre(board);
    float left = GRAZE_TIME - seconds_in(world, world->state.run.ticks);
    Colour urgency = left <= LAST_SECONDS ? CORAL : INK;
    draw_lives_and_charge(frame, (Rect){board.x + BOARD_PADDING, board.y, 84, board.height});
    draw_text(screen, lw_vec2(board.x + 146, board.y + 20), phrase("%d s", (int)ceilf(left)).text,
              score_style(19, urgency, ALIGN_CENTRE));
    draw_bar(screen, (Rect){board.x + 122, board.y + 37, 48, 5}, left / GRAZE_TIME,
             fade(urgency, 0.7f));
    draw_text(screen, centre, result_text(world->scene, run_result(world)).text,
              score_style(world->state.run.score < 100000 ? 31 : 27, INK, ALIGN_CENTRE));
    draw_multiplier(frame, lw_vec2(rect_right(board) - 164, centre.y));
    draw_target(frame, (Rect){rect_right(board) - BOARD_PADDING - 90, board.y, 90, board.height});
}

static void point_to_hunters(const Frame *frame)
{
    const World *world = frame->world;
    for (int i = 1; i < world_twin(world); i++) {
        const Hunter *hunter = &graze_of(world)->hunters[i];
        LwVec2 at = hunter->stage == HUNTER_ANNOUNCED ? hunter->point : frame_position(frame, i);
        /* The nearer, the brighter. */
        float strength = smooth_step(1500, 500, lw_distance(at, player_position(frame)));
        if (hunter->stage != HUNTER_AWAY) {
            draw_edge_marker(frame, at, 6, fade(body_colour(world, i), strength));
        }
    }
}

static Message debut_message(const Frame *frame)
{
    static const char *const ADVICE[LOOK_COUNT] = {
        [LOOK_WANDERER] = "Wanderers drift about, and still sting",
        [LOOK_INTERCEPTOR] = "Interceptors cut you off: change course",
        [LOOK_SWARM] = "A swarm keeps together: lead it to a gate",
        [LOOK_HEAVY] = "A heavy charges where you will be: brake",
        [LOOK_PRIZE] = "Catch the star for points and a full charge",
    };
    const Graze *graze = graze_of(frame->world);
    if (!ADVICE[graze->newcomer]) {
        return (Message){0};
    }
    return (Message){phrase("%s", ADVICE[graze->newcomer]), INK,
                     lasting(seconds_since(frame, graze->newcomer_tick), DEBUT_TIME),
                     graze->newcomer};
}

static Phrase details(const World *world)
{
    const Graze *graze = graze_of(world);
    const Phrase ending =
        graze->lives > 0 ? phrase("lives +%d%%", graze->lives * LIFE_BONUS)
                         : phrase("lasted %d s", (int)seconds_in(world, world->state.run.ticks));
    return phrase("combo %d  ·  destroyed %d  ·  %s", graze->best_combo, graze->kills, ending.text);
}

static float player_opacity(const World *world)
{
    const Graze *graze = graze_of(world);
    if (graze->shield > 0 && world->state.run.phase == RUN_PLAYING) {
        return 0.9f;
    }
    return graze->lives == 0 ? 0.4f : 1;
}

const ModeArt GRAZE_ART = {
    .mode = &GRAZE_MODE,
    .draw_ground = draw_graze_field,
    .draw_pointers = point_to_hunters,
    .draw_board = draw_graze_board,
    .board_width = 540,
    .message = debut_message,
    .details = details,
    .allows_boost = graze_allows_boost,
    .player_opacity = player_opacity,
};
