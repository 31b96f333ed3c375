#include "view/scenery/scenery.h"

#include "sim/modes/crowd.h"
#include "view/modes/mode_view.h"
#include "view/overlay/overlay.h"

Rect world_bounds(const World *world)
{
    const Scene *scene = world->scene;
    if (mode_is_crowd(scene->mode) && lw_is_zero(scene->size)) {
        return rect_around(crowd_field_centre(world), crowd_field_radius(world));
    }
    return (Rect){0, 0, scene->size.x, scene->size.y};
}

static void draw_hurt(const Frame *frame)
{
    Colour flash =
        fade(CORAL, frame->effects->hurt * (frame->effects->reduced_motion ? 0.15f : 0.4f));
    LwVec2 size = frame->screen.size;
    if (flash.a > 0) {
        draw_gradient(&frame->screen, (Rect){0, 0, size.x, size.y / 5}, flash, CLEAR);
        draw_gradient(&frame->screen, (Rect){0, size.y * 4 / 5, size.x, size.y / 5}, CLEAR, flash);
    }
}

void draw_world(const Frame *frame)
{
    draw_ground(frame);
    draw_zones(frame);
    draw_labels(frame);
    mode_view_draw_course(frame);
    draw_trails(frame);
    draw_static_shapes(frame);
    draw_rocks(frame);
    draw_route(frame);
    draw_bodies(frame);
    effects_draw(frame->effects, &frame->ground);
    if (frame->overlay) {
        draw_overlay(frame);
    } else {
        draw_captions(frame);
    }
    draw_hurt(frame);
}
