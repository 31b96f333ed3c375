/* The vectors of motion and contact. */
#include "view/overlay/overlay.h"

#include "sim/tuning/feel.h"

enum {
    MOST_OUTLINED = 1500 /* bodies in view */
};

static const float SHORTEST_NAMED = 14; /* layout units of arrow */

/* Draws a collider's edge before rounding. For tiles and square boxes that is the outline. */
static void draw_edge(void *context, const LwEdge *edge)
{
    const Frame *frame = context;
    if (lw_distance(edge->from, edge->to) > 4 * frame_unit(frame)) {
        draw_line(&frame->ground, edge->from, edge->to, frame_unit(frame), COLLIDER_COLOUR);
    }
}

static void draw_others(const Frame *frame)
{
    const World *world = frame->world;
    const float line = frame_unit(frame);
    const bool detail = frame->overlay == OVERLAY_DETAIL;
    if (detail) {
        Frame context = *frame;
        lw_arena_visit_edges(world->arena, frame->ground.origin,
                             lw_add(frame->ground.origin, frame->ground.size), LW_ALL_LAYERS,
                             draw_edge, &context);
    }
    for (int i = 0; detail && i < world->level.circle_count; i++) {
        const Obstacle *obstacle = &world->level.circles[i];
        if (obstacle->radius > 3 * line) {
            draw_ring(&frame->ground, obstacle->centre, obstacle->radius, line, COLLIDER_COLOUR);
        }
    }
    for (int i = 0, drawn = 0; i < world->body_count && drawn < MOST_OUTLINED; i++) {
        const LwBody *body = &world->bodies[i];
        const float radius = body->settings->radius;
        if (body->absent || radius <= 3 * line ||
            !canvas_sees(&frame->ground, body->position, radius)) {
            continue;
        }
        const LwVec2 at = frame_position(frame, i);
        if (detail) {
            draw_ring(&frame->ground, at, radius, line, COLLIDER_COLOUR);
        }
        if (seat_of(world, i) < 0 && !lw_is_zero(body->velocity)) {
            draw_line(&frame->ground, at, lw_add_scaled(at, body->velocity, 0.18f), 1.4f * line,
                      fade(VELOCITY_COLOUR, 0.8f));
        }
        drawn++;
    }
}

static void name_arrow(const Frame *frame, Tags *tags, LwVec2 from, LwVec2 to, Colour colour,
                       const char *name)
{
    if (lw_distance(from, to) > SHORTEST_NAMED * frame_unit(frame)) {
        draw_arrow(&frame->ground, from, to, 2.2f * frame_unit(frame), colour);
        draw_tag(frame, tags,
                 (Tag){lw_lerp(from, to, 0.7f), upper_side(lw_sub(to, from)), 8, colour}, name);
    }
}

static void draw_detail(const Frame *frame, Tags *tags, int index)
{
    const LwBody *body = &frame->world->bodies[index];
    const LwReport *report = body->report;
    const float length = 70 * frame_unit(frame);
    const float scale = arrow_scale(frame, body);
    const LwVec2 at = frame_position(frame, index);
    const LwVec2 tip = lw_add_scaled(at, body->velocity, scale);
    for (int i = 0; i < report->contact_count; i++) {
        const LwContact *contact = &report->contacts[i];
        draw_disc(&frame->ground, contact->point, 3.5f * frame_unit(frame), CONTACT_COLOUR);
        name_arrow(frame, tags, contact->point,
                   lw_add_scaled(contact->point, contact->normal, length), CONTACT_COLOUR,
                   "normal");
    }
    if (report->contact_count > 0) {
        const LwVec2 from = report->contacts[0].point;
        name_arrow(frame, tags, from, lw_add_scaled(from, report->slide, length), SLIDE_COLOUR,
                   "slide");
    }
    name_arrow(frame, tags, at, lw_add_scaled(at, report->force, scale), FORCE_COLOUR, "force");
    /* Skip the steering arrow for a body with a mind, whose own arrows show more detail. */
    if (world_watch(frame->world, index)->decision.part_count == 0) {
        name_arrow(frame, tags, tip, lw_add_scaled(tip, report->steering, scale), STEERING_COLOUR,
                   "steering");
    }
}

static Phrase speed_text(const char *name, LwVec2 velocity)
{
    return phrase("%s %s", name, number_fixed(lw_length(velocity), 0).text);
}

/* Velocity is a solid arrow, and the wanted velocity a dashed one with an open head. */
static void draw_motion(const Frame *frame, Tags *tags, int index)
{
    const Canvas *ground = &frame->ground;
    const LwBody *body = &frame->world->bodies[index];
    const float unit = frame_unit(frame);
    const float scale = arrow_scale(frame, body);
    const float longest =
        0.42f * lw_min(ground->size.x, ground->size.y); /* so a boost stays in view */
    const LwVec2 wanted = body->report->wanted;
    const float fastest = lw_max(lw_max(lw_length(wanted), lw_length(body->velocity)), 1);
    const float shrink =
        frame->overlay == OVERLAY_DETAIL ? 1 : lw_min(longest / (fastest * scale), 1);
    const LwVec2 at = frame_position(frame, index);
    const LwVec2 velocity_tip = lw_add_scaled(at, body->velocity, scale * shrink);
    const LwVec2 wanted_tip = lw_add_scaled(at, wanted, scale * shrink);
    const bool played = index == frame_played(frame);
    const float clear = 1.3f * body->settings->radius / unit + 4;

    draw_arrow(ground, at, velocity_tip, (played ? 5 : 3) * unit, VELOCITY_COLOUR);
    if (!lw_is_zero(wanted)) {
        draw_dashed_line(ground, at, wanted_tip, 2 * unit, WANTED_COLOUR);
        draw_chevron(ground, wanted_tip, lw_unit(wanted), 9 * unit, 2.2f * unit, WANTED_COLOUR);
    }
    if (!played) {
        return;
    }
    if (lw_is_zero(wanted) && lw_length(body->velocity) < 1) {
        if (frame->seat == 0) {
            draw_tag(frame, tags, (Tag){at, {0, 1}, clear, VELOCITY_COLOUR},
                     "velocity 0  ·  move to see the arrows");
        }
        return;
    }
    /* Each name goes on the side away from the other arrow. */
    const LwVec2 way = lw_unit_or(body->velocity, lw_unit(wanted));
    const float turn = lw_cross(way, lw_unit(wanted));
    const LwVec2 side =
        fabsf(turn) > 0.1f ? lw_scale(lw_perp(way), turn > 0 ? -1 : 1) : upper_side(way);
    const float from_body = lw_max(clear - lw_distance(at, velocity_tip) / unit, 12);
    draw_tag(frame, tags, (Tag){velocity_tip, side, from_body, mix(VELOCITY_COLOUR, WHITE, 0.3f)},
             speed_text("velocity", body->velocity).text);
    if (!lw_is_zero(wanted)) {
        const LwVec2 other = fabsf(turn) > 0.1f ? lw_unit(wanted) : lw_scale(side, -1);
        draw_tag(frame, tags, (Tag){wanted_tip, other, 12, WANTED_COLOUR},
                 speed_text("wanted", wanted).text);
    }
}

/* A thin line through the nose. Its angle to the velocity is the drift. */
static void draw_heading(const Frame *frame, Tags *tags)
{
    const LwBody *body = frame_player(frame);
    if (body->absent || !lw_mover_info(body->settings->mover)->has_heading) {
        return;
    }
    const float unit = frame_unit(frame);
    const LwVec2 at = player_position(frame);
    const LwVec2 tip = lw_add_scaled(at, body->facing, body->settings->radius + 50 * unit);
    const float slide = lw_cross(body->facing, body->velocity);
    const float drift =
        atan2f(fabsf(slide), fabsf(lw_dot(body->facing, body->velocity))) * 180 / LW_PI;
    draw_line(&frame->ground, at, tip, 1.5f * unit, INK);
    draw_ring(&frame->ground, tip, 3.5f * unit, 1.5f * unit, INK);
    const Phrase text = drift < 1 ? phrase("heading")
                                  : phrase("heading  ·  drift %s°", number_fixed(drift, 0).text);
    draw_tag(frame, tags, (Tag){tip, lw_scale(lw_perp(body->facing), slide > 0 ? -1 : 1), 12, INK},
             text.text);
}

static void draw_stopping_point(const Frame *frame, Tags *tags)
{
    const World *world = frame->world;
    const LwBody *body = frame_player(frame);
    LwVec2 point;
    if (lw_length(body->velocity) < 1 || frame->shows_glide ||
        !feel_stopping_point(body, world->arena, world->dt, &point)) {
        return;
    }
    const LwVec2 way = lw_unit_or(lw_sub(point, body->position), body->facing);
    /* The prediction starts from the latest tick, and the body is drawn a little before that. */
    point = lw_add(point, lw_sub(player_position(frame), body->position));
    const float unit = frame_unit(frame);
    const float radius = body->settings->radius;
    draw_ring(&frame->ground, point, radius, 2.2f * unit, STOP_COLOUR);
    tags->plates[tags->count++] =
        rect_around(frame_to_screen(frame, point), lw_min(radius / unit, 40));
    draw_cross(&frame->ground, point, 4 * unit, 2 * unit, STOP_COLOUR);
    /* Beside the ring and not beyond it, where the arrows may run. */
    draw_tag(frame, tags,
             (Tag){point, lw_scale(upper_side(way), -1), radius / unit + 4, STOP_COLOUR},
             "stops here");
}

static void draw_vectors(const Frame *frame, Tags *tags, int index)
{
    const LwBody *body = &frame->world->bodies[index];
    if (!body->absent && body->report) {
        draw_motion(frame, tags, index);
        if (frame->overlay == OVERLAY_DETAIL) {
            draw_detail(frame, tags, index);
        }
    }
}

void draw_overlay(const Frame *frame)
{
    const World *world = frame->world;
    const bool inspects = frame->selected != world_played(world);
    Tags tags = {0};
    draw_flow(frame);
    draw_others(frame);
    draw_stopping_point(frame, &tags);
    draw_vectors(frame, &tags, world_played(world));
    if (inspects) {
        draw_vectors(frame, &tags, frame->selected);
    }
    draw_heading(frame, &tags);
    for (int seat = 1; seat < world_seats(world); seat++) {
        const Frame own = frame_for_seat(frame, seat);
        if (!seat_body(world, seat)->absent && tags.count + 6 < LENGTH_OF(tags.plates)) {
            draw_stopping_point(&own, &tags);
            draw_motion(&own, &tags, seat);
            draw_heading(&own, &tags);
        }
    }
    if (inspects || frame->overlay == OVERLAY_DETAIL) {
        draw_decisions(frame, &tags);
    }
}
