/* A small map at the right of the band, for a course that is much larger than the view. */
#include "view/modes/parts.h"

static const float WIDEST = 110; /* layout units */

void draw_course_map(const Frame *frame)
{
    const Canvas *screen = &frame->screen;
    const World *world = frame->world;
    const Scene *scene = world->scene;
    const Course course = course_of(world);
    const Rect side = band_side(frame, ALIGN_RIGHT);
    const bool in_order = mode_has_order(scene->mode);
    const bool large =
        scene->size.x * scene->size.y > 2 * frame->ground.size.x * frame->ground.size.y;
    if (!in_order || !large ||
        side.width < WIDEST + (scene_has_gears(scene) ? GEARBOX_WIDTH + 12 : 0)) {
        return;
    }
    const float scale = lw_min(WIDEST / scene->size.x, side.height / scene->size.y);
    const LwVec2 size = lw_scale(scene->size, scale);
    const LwVec2 corner = {rect_right(side) - size.x, rect_centre(side).y - size.y / 2};
    draw_round_rect(screen, (Rect){corner.x, corner.y, size.x, size.y}, 5, fade(ROCK, 0.45f));

    LwVec2 from = lw_add_scaled(corner, course.start, scale);
    for (int i = 0; i < course.mark_count; i++) {
        const LwVec2 to = lw_add_scaled(corner, mark_centre(&course.marks[i]), scale);
        draw_line(screen, from, to, 1.3f, fade(i < course.next ? MINT : INK_FAINT, 0.6f));
        from = to;
    }
    draw_disc(screen, lw_add_scaled(corner, mark_centre(&course.marks[course.next]), scale), 2.6f,
              LEMON);
    const LwVec2 player = lw_add_scaled(corner, player_position(frame), scale);
    draw_disc(screen, player, 4, CARD);
    draw_disc(screen, player, 2.8f, body_colour(world, world_played(world)));
}
