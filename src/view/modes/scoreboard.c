/* The strip at the top of a contest: how the run stands, and the medal that is in reach. */
#include "view/modes/parts.h"

static void draw_progress(const Frame *frame, Rect cell)
{
    const Meter meter = frame_art(frame)->meter(frame->world);
    draw_text(&frame->screen, lw_vec2(cell.x, cell.y + 20), meter.name, caption_style());
    draw_text(&frame->screen, lw_vec2(rect_right(cell), cell.y + 19), meter.figure.text,
              score_style(15, INK, ALIGN_RIGHT));
    draw_bar(&frame->screen, (Rect){cell.x, cell.y + 37, cell.width, 4}, meter.share, meter.colour);
}

static void draw_plain_board(const Frame *frame, Rect board)
{
    const float side = 104;
    const World *world = frame->world;
    float result = run_result(world);
    const Mode *mode = world->scene->mode;
    const bool urgent =
        mode_is_trial(mode) && mode->scoring == SCORING_TIME && result > TRIAL_LIMIT - LAST_SECONDS;
    if (art_of(mode)->meter) {
        draw_progress(frame, (Rect){board.x + BOARD_PADDING, board.y, side, board.height});
    }
    draw_text(&frame->screen, rect_centre(board), result_text(world->scene, result).text,
              score_style(31, urgent ? CORAL : INK, ALIGN_CENTRE));
    draw_target(frame,
                (Rect){rect_right(board) - BOARD_PADDING - side, board.y, side, board.height});
}

/* A tab on the board's top edge. */
static void draw_caveat(const Frame *frame, Rect board)
{
    const char *caveat = run_caveat(frame);
    if (!caveat) {
        return;
    }
    TextStyle style = bold_style(10.5f, NIGHT, ALIGN_CENTRE);
    const Phrase words = phrase("%s: kept apart from the records", caveat);
    float width = text_width(&frame->screen, words.text, style) + 16;
    Rect tab = {rect_centre(board).x - width / 2, board.y - 7, width, 15};
    draw_round_outline(&frame->screen, board, 11, 1, fade(AMBER, 0.7f));
    draw_round_rect(&frame->screen, tab, tab.height / 2, AMBER);
    draw_text(&frame->screen, rect_centre(tab), words.text, style);
}

static LwVec2 full_size(const Frame *frame)
{
    return lw_vec2(lw_max(frame_art(frame)->board_width, 400), 54);
}

static Rect scoreboard_area(const Frame *frame)
{
    const LwVec2 full = full_size(frame);
    const LwVec2 size = lw_scale(full, lw_min(frame->layout.board.width / full.x, 1));
    return (Rect){rect_centre(frame->layout.board).x - size.x / 2, frame->layout.board.y, size.x,
                  size.y};
}

Rect band_side(const Frame *frame, Align side)
{
    const float narrowest = 230; /* layout units */
    const Rect board = scoreboard_area(frame);
    const float left = side == ALIGN_LEFT ? SCREEN_MARGIN : rect_right(board) + SCREEN_MARGIN;
    const float right =
        side == ALIGN_LEFT ? board.x : rect_right(frame->layout.band) - frame->layout.tools.width;
    const float width = right - SCREEN_MARGIN - left;
    return width < narrowest ? (Rect){0} : (Rect){left, board.y, width, board.height};
}

void draw_scoreboard(const Frame *frame)
{
    const Rect area = scoreboard_area(frame);
    const LwVec2 full = full_size(frame);
    const float zoom = area.width / full.x;
    const Rect board = {area.x / zoom, area.y / zoom, full.x, full.y};
    Frame fitted = *frame;
    fitted.screen = canvas_zoomed(&frame->screen, zoom);
    draw_card(&fitted.screen, board);
    const ModeArt *art = frame_art(frame);
    (art->draw_board ? art->draw_board : draw_plain_board)(&fitted, board);
    draw_caveat(&fitted, board);
}
