/* The vectors of motion and contact. */
#include "view/overlay/overlay.h"

#include "sim/tuning/feel.h"
#include "view/scenery/scenery.h"

enum {
    MOST_OUTLINED = 1500 /* bodies in view */
};

float arrow_scale(const Frame *frame, const LwBody *body)
{
    const float top_speed_length = 115; /* layout units */
    return top_speed_length * lw_min(frame_unit(frame), 2.5f) /
           lw_max(body->settings->max_speed, 50);
}

static void draw_colliders(const Frame *frame)
{
    const World *world = frame->world;
    const float line = frame_unit(frame);
    for (int i = 0; i < world->obstacle_count; i++) {
        const Obstacle *obstacle = &world->obstacles[i];
        if (obstacle->radius > 3 * line) {
            draw_ring(&frame->ground, obstacle->centre, obstacle->radius, line, COLLIDER_COLOUR);
        }
    }
    for (int i = 0, drawn = 0; i < world->body_count && drawn < MOST_OUTLINED; i++) {
        const LwBody *body = &world->bodies[i];
        float radius = body->settings->radius;
        if (!body->absent && radius > 3 * line &&
            canvas_sees(&frame->ground, body->position, radius)) {
            LwVec2 at = frame_position(frame, i);
            draw_ring(&frame->ground, at, radius, line, COLLIDER_COLOUR);
            draw_arrow(&frame->ground, at, lw_add_scaled(at, body->velocity, 0.18f), 1.4f * line,
                       fade(VELOCITY_COLOUR, i == world->state.played ? 0 : 0.8f));
            drawn++;
        }
    }
}

static void draw_contacts(const Frame *frame, const LwReport *report)
{
    const Canvas *ground = &frame->ground;
    const float unit = frame_unit(frame);
    for (int i = 0; i < report->contact_count; i++) {
        const LwContact *contact = &report->contacts[i];
        LwVec2 tip = lw_add_scaled(contact->point, contact->normal, 70 * unit);
        draw_arrow(ground, contact->point, tip, 2 * unit, CONTACT_COLOUR);
        draw_disc(ground, contact->point, 3.5f * unit, CONTACT_COLOUR);
    }
    if (report->contact_count > 0) {
        LwVec2 from = report->contacts[0].point;
        draw_arrow(ground, from, lw_add_scaled(from, report->slide, 70 * unit), 2 * unit,
                   SLIDE_COLOUR);
    }
}

static void draw_motion(const Frame *frame, int index)
{
    const Canvas *ground = &frame->ground;
    const LwBody *body = &frame->world->bodies[index];
    const LwReport *report = body->report;
    if (body->absent || !report) {
        return;
    }
    const float unit = frame_unit(frame);
    const float scale = arrow_scale(frame, body);
    LwVec2 at = frame_position(frame, index);
    LwVec2 velocity_tip = lw_add_scaled(at, body->velocity, scale);
    draw_contacts(frame, report);
    /* A mind's arrows start from the same tip, and tell the same story in more detail. */
    if (world_watch(frame->world, index)->decision.part_count == 0 || index != frame->selected) {
        draw_arrow(ground, at, lw_add_scaled(at, report->wanted, scale), 1.8f * unit,
                   WANTED_COLOUR);
        draw_arrow(ground, velocity_tip, lw_add_scaled(velocity_tip, report->steering, scale),
                   2.2f * unit, STEERING_COLOUR);
    }
    draw_arrow(ground, at, velocity_tip, 3 * unit, VELOCITY_COLOUR);
    draw_arrow(ground, at, lw_add_scaled(at, report->force, scale), 3 * unit, FORCE_COLOUR);
}

static void draw_stopping_point(const Frame *frame)
{
    const World *world = frame->world;
    const LwBody *body = world_player(world);
    LwVec2 point;
    if (lw_length(body->velocity) < 1 ||
        !feel_stopping_point(body, world->arena, world->dt, &point)) {
        return;
    }
    /* The prediction starts from the latest tick, and the body is drawn a little before that. */
    point = lw_add(point, lw_sub(frame_position(frame, world->state.played), body->position));
    float unit = frame_unit(frame);
    draw_dashed_ring(&frame->ground, point, body->settings->radius, 0, 1.6f * unit, STOP_COLOUR);
    draw_cross(&frame->ground, point, 3 * unit, 1.6f * unit, STOP_COLOUR);
}

void draw_vectors(const Frame *frame)
{
    draw_colliders(frame);
    draw_stopping_point(frame);
    if (frame->selected != frame->world->state.played) {
        draw_motion(frame, frame->selected);
    }
    draw_motion(frame, frame->world->state.played);
}
