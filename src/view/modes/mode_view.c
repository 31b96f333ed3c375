#include "view/modes/mode_view.h"

#include "view/modes/parts.h"

static const float HEIGHT_FOR_BOTH = 590; /* layout units that the scoreboard and the result take */

void mode_view_draw_course(const Frame *frame)
{
    const ModeArt *art = art_of(frame->world->scene->mode);
    if (art->draw_ground) {
        art->draw_ground(frame);
    }
}

static void draw_band(const Frame *frame)
{
    const Rect band = frame->band;
    draw_rect(&frame->screen, band, NIGHT);
    draw_rect(&frame->screen, (Rect){band.x, rect_bottom(band) - 1, band.width, 1}, CARD_EDGE);
}

void mode_view_draw_hud(const Frame *frame)
{
    if (!mode_is_contest(frame->world->scene->mode)) {
        return;
    }
    const bool over = run_is_over(&frame->world->state.run);
    const ModeArt *art = art_of(frame->world->scene->mode);
    if (!over && art->draw_pointers) {
        art->draw_pointers(frame);
    }
    if (frame->world->scene->mode->is_match) {
        draw_band(frame);
        draw_match(frame);
        return;
    }
    if (!over) {
        draw_coach(frame);
    }
    draw_band(frame);
    if (!over || frame->area.height >= HEIGHT_FOR_BOTH) {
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
    const ModeArt *art = art_of(frame->world->scene->mode);
    return !art->allows_boost || art->allows_boost(frame->world);
}

float mode_view_player_opacity(const Frame *frame)
{
    const ModeArt *art = art_of(frame->world->scene->mode);
    return art->player_opacity ? art->player_opacity(frame->world) : 1;
}
