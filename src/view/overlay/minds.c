/* Why each mind chose as it did. */
#include "view/overlay/overlay.h"

const char *link_name(const Frame *frame, int link)
{
    const World *world = frame->world;
    const Group *group = &world->scene->groups[world_group_of(world, frame->selected)];
    const bool sent = frame->selected == world_played(world) && world->state.autopilot.active;
    const char *of_route = link == 0 ? "follow_path" : "avoid";
    return sent || link >= group->link_count ? of_route : group->chain[link]->name;
}

static void draw_path(const Frame *frame, const Group *group, Colour colour)
{
    int legs = group->loop ? group->path_count : group->path_count - 1;
    float unit = frame_unit(frame);
    for (int i = 0; i < group->path_count; i++) {
        draw_disc(&frame->ground, group->path[i], 3 * unit, colour);
        if (i < legs) {
            draw_dashed_line(&frame->ground, group->path[i],
                             group->path[(i + 1) % group->path_count], 1.3f * unit, colour);
        }
    }
}

static void draw_intentions(const Frame *frame, int index, const LwDecision *decision,
                            float opacity)
{
    const Canvas *ground = &frame->ground;
    const float unit = frame_unit(frame);
    const LwVec2 at = frame_position(frame, index);
    const Colour own = fade(MIND_COLOUR, opacity);
    if (decision->has_wander) {
        /* The wander circle was computed from the body's position before this tick. */
        LwVec2 shift = lw_sub(at, frame->world->previous[index]);
        LwVec2 centre = lw_add(decision->wander_centre, shift);
        LwVec2 point = lw_add(decision->wander_point, shift);
        draw_ring(ground, centre, lw_distance(centre, point), 1.2f * unit, fade(own, 0.8f));
        draw_line(ground, at, point, unit, fade(own, 0.5f));
        draw_disc(ground, point, 3.5f * unit, own);
    }
    if (decision->has_intercept) {
        draw_dashed_line(ground, at, decision->intercept, 1.3f * unit, fade(own, 0.7f));
        draw_ring(ground, decision->intercept, 10 * unit, 1.4f * unit, own);
        draw_cross(ground, decision->intercept, 4 * unit, 1.4f * unit, own);
    } else if (decision->has_goal) {
        draw_dashed_line(ground, at, decision->goal, unit, fade(own, 0.5f));
        draw_ring(ground, decision->goal, 5 * unit, 1.4f * unit, own);
    }
}

static void draw_probe(const Frame *frame, const LwDecision *decision)
{
    const Canvas *ground = &frame->ground;
    const LwVec2 at = frame_position(frame, frame->selected);
    const LwVec2 end = decision->probe_end;
    const float radius = frame->world->bodies[frame->selected].settings->radius;
    const Colour colour = fade(MIND_COLOUR, decision->probe_blocked ? 1 : 0.5f);
    const LwVec2 side = lw_with_length(lw_perp(lw_sub(end, at)), radius);
    const float line = 1.1f * frame_unit(frame);
    draw_line(ground, at, end, 2 * radius, light(colour, 0.09f));
    draw_line(ground, lw_add(at, side), lw_add(end, side), line, fade(colour, 0.5f));
    draw_line(ground, lw_sub(at, side), lw_sub(end, side), line, fade(colour, 0.5f));
    draw_arc(ground, end, radius, atan2f(side.y, side.x), -LW_PI, line, fade(colour, 0.5f));
}

/* Draws each link's steering vector, head to tail from the tip of the velocity arrow. */
static void draw_parts(const Frame *frame, Tags *tags, const LwDecision *decision)
{
    const LwBody *body = &frame->world->bodies[frame->selected];
    const float unit = frame_unit(frame);
    const float scale = arrow_scale(frame, body);
    LwVec2 at = frame_position(frame, frame->selected);
    LwVec2 tail = lw_add_scaled(at, body->velocity, scale);
    for (int i = 0; i < decision->part_count; i++) {
        LwVec2 head = lw_add_scaled(tail, decision->parts[i], scale);
        draw_arrow(&frame->ground, tail, head, 2.2f * unit, MIND_COLOUR);
        if (lw_distance(tail, head) > 18 * unit) {
            Tag tag = {lw_lerp(tail, head, 0.5f), upper_side(lw_sub(head, tail)), 6, MIND_COLOUR};
            draw_tag(frame, tags, tag, link_name(frame, i));
        }
        tail = head;
    }
}

void draw_decisions(const Frame *frame, Tags *tags)
{
    const int largest_explained_group = 12; /* a whole flock's wander circles would hide it */
    const World *world = frame->world;
    for (int i = 0; i < min_int(world_twin(world), MOST_WATCHED); i++) {
        const Group *group = &world->scene->groups[world_group_of(world, i)];
        const LwDecision *decision = &world_watch(world, i)->decision;
        bool clutter = decision->has_wander && group->count > largest_explained_group;
        if (frame->overlay != OVERLAY_DETAIL &&
            world_group_of(world, i) != world_group_of(world, frame->selected)) {
            continue;
        }
        if (i == group->first) {
            draw_path(frame, group, fade(MIND_COLOUR, 0.5f));
        }
        if (i != frame->selected && !world->bodies[i].absent && !clutter &&
            canvas_sees(&frame->ground, world->bodies[i].position, 100)) {
            draw_intentions(frame, i, decision, 0.5f);
        }
    }
    const Watch *watch = world_watch(world, frame->selected);
    if (watch && watch->decision.part_count > 0 && !world->bodies[frame->selected].absent) {
        if (watch->decision.has_probe) {
            draw_probe(frame, &watch->decision);
        }
        draw_intentions(frame, frame->selected, &watch->decision, 1);
        draw_parts(frame, tags, &watch->decision);
    }
}
