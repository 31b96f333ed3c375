#include "view/modes/mode_view.h"

void mode_view_draw_course(const Frame *frame)
{
    const Scene *scene = frame->world->scene;
    for (int i = 0; i < scene->mark_count; i++) {
        const Mark *mark = &scene->marks[i];
        if (mark->kind == MARK_GATE) {
            draw_line(&frame->ground, mark->from, mark->to, 3, MINT);
        } else {
            draw_ring(&frame->ground, mark->from, mark->radius, 3, MINT);
        }
    }
}

void mode_view_draw_hud(const Frame *frame)
{
    const World *world = frame->world;
    if (mode_is_contest(world->scene->mode)) {
        TextStyle clock = {.size = 30, .colour = INK, .align = ALIGN_CENTRE, .tabular = true};
        draw_text(&frame->screen, lw_vec2(rect_centre(frame->area).x, 40),
                  number_fixed((float)world->state.run.ticks * world->dt, 2).text, clock);
    }
}

bool mode_view_boost_available(const Frame *frame)
{
    return frame->world->state.run.phase != RUN_FAILED;
}

float mode_view_player_opacity(const Frame *frame)
{
    return frame->world->state.run.phase == RUN_FAILED ? 0.5f : 1;
}
