/* Keeps what is on the screen from hiding the play. */
#include "view/modes/parts.h"

/* Layout units from a rectangle to a disc on the ground. */
static float gap_to_disc(const Frame *frame, Rect rect, LwVec2 centre, float radius)
{
    return rect_gap(rect, rect_around(frame_to_screen(frame, centre), radius / frame_unit(frame)));
}

/* The same for a capsule. Projecting from each to the other in turn finds their nearest points. */
static float gap_to_capsule(const Frame *frame, Rect rect, LwVec2 from, LwVec2 to, float radius)
{
    const int rounds = 4;
    const LwVec2 start = frame_to_screen(frame, from);
    const LwVec2 end = frame_to_screen(frame, to);
    LwVec2 inside = rect_centre(rect);
    LwVec2 along = start;
    for (int i = 0; i < rounds; i++) {
        along = lw_lerp(start, end, lw_segment_share(start, end, inside));
        inside = rect_nearest(rect, along);
    }
    return lw_distance(along, inside) - radius / frame_unit(frame);
}

float gap_to_player_and_goal(const Frame *frame, Rect rect)
{
    const World *world = frame->world;
    const Course course = course_of(world);
    const bool in_order = mode_has_order(world->scene->mode);
    float gap =
        gap_to_disc(frame, rect, player_position(frame), world_player(world)->settings->radius);
    for (int i = 0; i < course.mark_count; i++) {
        const Mark *mark = &course.marks[i];
        if (in_order ? i == course.next : !mode_is_match(world->scene->mode)) {
            gap = lw_min(gap, gap_to_capsule(frame, rect, mark->from, mark->to, mark->radius));
        }
    }
    return gap;
}

float gap_to_threats(const Frame *frame, Rect rect)
{
    const World *world = frame->world;
    const Course course = course_of(world);
    float gap = INFINITY;
    for (int i = 0; i < course.patch_count; i++) {
        const Patch *patch = &course.patches[i];
        if (patch->kind == PATCH_HAZARD) {
            gap = lw_min(gap, gap_to_capsule(frame, rect, patch->from, patch->to, patch->radius));
        }
    }
    for (int i = 0; i < world_twin(world); i++) {
        const LwBody *body = &world->bodies[i];
        if (!body->absent) {
            gap = lw_min(gap, gap_to_disc(frame, rect, body->position, body->settings->radius));
        }
    }
    return gap;
}

void give_way_to_contest(const Frame *frame, int first_vertex)
{
    const Run *run = &frame->world->state.run;
    const Rect rect = bounds_since(&frame->screen, first_vertex);
    if (!mode_is_contest(frame->world->scene->mode) || run_is_over(run) || frame->paused ||
        rect.width == 0) {
        return;
    }
    /* Before the start, ignore threats and fade less readily, so that the text can be read. */
    const float to_goal = gap_to_player_and_goal(frame, rect);
    const float clear = run->phase == RUN_PLAYING
                            ? smooth_step(0, 40, lw_min(to_goal, gap_to_threats(frame, rect)))
                            : smooth_step(0, 8, to_goal);
    fade_since(frame->screen.list, first_vertex, lw_mix(0.25f, 1, clear));
}
