/* The field that hunters follow. */
#include <string.h>

#include "view/overlay/overlay.h"

static const float SPACING = 24;     /* layout units between arrows, at least */
static const float BAND_LENGTH = 14; /* spacings from one bright band of distance to the next */

static const LwFlow *flow_of(const World *world, int group)
{
    const int first = world->scene->groups[group].first;
    return lw_crowd_flow(world->crowd, first, &world->bodies[first]);
}

/* The group whose flow field is drawn: the selected body's if it has one, or else the first. */
static int shown_group(const Frame *frame)
{
    const World *world = frame->world;
    const int selected = world_group_of(world, frame->selected);
    for (int i = 0; !flow_of(world, selected) && i < world->scene->group_count; i++) {
        if (flow_of(world, i)) {
            return i;
        }
    }
    return selected;
}

static bool lies_on_words(const Scene *scene, LwVec2 point)
{
    const float half_letter = 4.5f; /* px, roughly */
    const float half_height = 40;
    for (int i = 0; i < scene->label_count; i++) {
        const Label *label = &scene->labels[i];
        const LwVec2 offset = lw_sub(point, label->position);
        if (fabsf(offset.y) < half_height &&
            fabsf(offset.x) <
                half_letter * (float)(strlen(label->title) + strlen(label->caption))) {
            return true;
        }
    }
    return false;
}

void draw_flow(const Frame *frame)
{
    const World *world = frame->world;
    const int group = shown_group(frame);
    const LwFlow *flow = flow_of(world, group);
    if (!flow) {
        return;
    }
    const Canvas *ground = &frame->ground;
    const float unit = frame_unit(frame);
    const float spacing =
        3 * exp2f(ceilf(log2f(SPACING * unit / 3))); /* so it holds still in a zoom */
    const LwVec2 first = {floorf(ground->origin.x / spacing), floorf(ground->origin.y / spacing)};
    const int columns = (int)(ground->size.x / spacing) + 2;
    const int rows = (int)(ground->size.y / spacing) + 2;
    LwProbe probe = {.radius = 0, .mask = world->tunings[group].body.mask};
    for (int i = 0; i < columns * rows; i++) {
        const int row = i / columns;
        probe.centre = lw_scale(
            lw_add(first, lw_vec2((float)(i % columns) + 0.5f, (float)row + 0.5f)), spacing);
        const LwWay way = lw_flow_way(flow, probe.centre);
        if (way.found && lw_arena_clearance(world->arena, probe, 1) > 0 &&
            !lies_on_words(world->scene, probe.centre)) {
            const float band = cosf(2 * LW_PI * way.distance / (BAND_LENGTH * spacing));
            const LwVec2 half = lw_scale(way.direction, 0.3f * spacing);
            draw_arrow(ground, lw_sub(probe.centre, half), lw_add(probe.centre, half), 1.3f * unit,
                       fade(MIND_COLOUR, 0.6f + 0.25f * band));
        }
    }
}
