#include "view/modes/mode_view.h"

#include "view/modes/parts.h"

static const float HEIGHT_FOR_BOTH = 590; /* layout units that the scoreboard and the result take */

void mode_view_draw_course(const Frame *frame)
{
    const World *world = frame->world;
    const ModeArt *art = frame_art(frame);
    if (art->draw_ground) {
        art->draw_ground(frame);
    }
    if (art->meter && !run_is_over(&world->state.run)) {
        draw_player_rings(frame, art->meter(world));
    }
}

void mode_view_draw_hud(const Frame *frame)
{
    const Mode *mode = frame->world->scene->mode;
    const bool over = run_is_over(&frame->world->state.run);
    const Rect band = frame->layout.band;
    if (!mode_is_contest(mode)) {
        return;
    }
    if (!over && art_of(mode)->draw_pointers) {
        art_of(mode)->draw_pointers(frame);
    }
    if (!mode->is_match) {
        draw_coach(frame);
    }
    draw_rect(&frame->screen, band, NIGHT);
    draw_rect(&frame->screen, (Rect){band.x, rect_bottom(band) - 1, band.width, 1}, CARD_EDGE);
    if (mode->is_match) {
        draw_match(frame);
        return;
    }
    if (!over || frame->layout.area.height >= HEIGHT_FOR_BOTH) {
        draw_scoreboard(frame);
    }
    if (over) {
        draw_result(frame);
    } else {
        draw_course_map(frame);
        draw_gearbox(frame);
        draw_messages(frame);
    }
}

bool mode_view_boost_available(const Frame *frame)
{
    const ModeArt *art = frame_art(frame);
    return !art->allows_boost || art->allows_boost(frame->world);
}
