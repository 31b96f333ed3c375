/* Draws every body: in full where there are few, and as darts in a crowd. */
#include "sim/modes/crowd.h"
#include "sim/world/gearbox.h"
#include "view/modes/mode_art.h"
#include "view/scenery/scenery.h"
#include "view/ui/elements.h"

enum {
    MOST_IN_FULL = 600 /* in one group */
};

static Figure figure_of(const Frame *frame, int index)
{
    const World *world = frame->world;
    const LwBody *body = &world->bodies[index];
    Look look = world->scene->groups[world_group_of(world, index)].look;
    Figure figure = figure_make(look, body->settings->mover, frame_position(frame, index),
                                body->facing, body->settings->radius);
    const Posture *posture = effects_posture(frame->effects, world, index);
    if (posture && !lw_is_zero(posture->facing) && !frame->paused) {
        figure.posture = *posture;
    } else if (body->report) {
        figure.posture.thrust = thrust_of(body);
        figure.posture.boost = body->report->boosting ? 1 : 0;
    }
    figure.colour = seat_of(world, index) >= 0 ? body_colour(world, index) : figure.colour;
    figure.time = frame->time + 0.37f * (float)index;
    return figure;
}

static void draw_streak(const Frame *frame, const LwBody *body, const Figure *figure)
{
    LwVec2 tail = lw_add_scaled(figure->position, body->velocity, -0.22f);
    Knot knots[] = {{figure->position, 0.5f * figure->radius, light(figure->colour, 0.35f)},
                    {tail, 0.5f, CLEAR}};
    draw_ribbon(&frame->ground, knots, 2, false);
}

static void draw_group(const Frame *frame, int group)
{
    const World *world = frame->world;
    int first = world->scene->groups[group].first;
    int end = world_group_end(world, group);
    if (end - first > MOST_IN_FULL || world->body_count > 4 * MOST_IN_FULL ||
        (mode_is_crowd(world->scene->mode) && end - first > 1) ||
        (scene_has_gears(world->scene) && world->scene->groups[group].look == LOOK_SWARM)) {
        draw_darts(frame, group);
        return;
    }
    for (int i = first; i < end; i++) {
        const LwBody *body = &world->bodies[i];
        float radius = body->settings->radius;
        if (body->absent || seat_of(world, i) >= 0 ||
            !canvas_sees(&frame->ground, body->position, 3 * radius + 60)) {
            continue;
        }
        Figure figure = figure_of(frame, i);
        if (end - first > 1) {
            draw_streak(frame, body, &figure);
        }
        draw_figure(&frame->ground, &figure);
    }
}

static void draw_twin(const Frame *frame)
{
    const World *world = frame->world;
    int twin = world_twin(world);
    Figure figure = figure_of(frame, twin);
    figure.colour = INK;
    figure.opacity = 0.65f;
    draw_figure(&frame->ground, &figure);
    if (lw_distance(figure.position, player_position(frame)) > 2.5f * figure.radius) {
        const float clear = 1.3f * figure.radius / frame_unit(frame) + 3;
        draw_tag(frame, &(Tags){0}, (Tag){figure.position, {0, -1}, clear, INK_DIM}, "twin");
    }
}

/* Air brakes on both flanks, which lie flat in the lowest gear and stand out in the highest. */
static void draw_vanes(const Canvas *ground, const Figure *figure, float share)
{
    const LwVec2 facing = figure->posture.facing;
    for (int side = -1; side <= 1; side += 2) {
        const LwVec2 root = lw_add_scaled(
            figure->position, lw_rotate(facing, lw_vec2(0, 0.95f * (float)side)), figure->radius);
        const LwVec2 way = lw_rotate(facing, heading_of((float)side * lw_mix(3.0f, 1.65f, share)));
        const LwVec2 tip = lw_add_scaled(root, way, lw_mix(1.7f, 1.05f, share) * figure->radius);
        const Knot vane[] = {
            {root, lw_mix(2.5f, 6, share), fade(figure->colour, figure->opacity)},
            {tip, lw_mix(1, 4, share), fade(figure->colour, 0.8f * figure->opacity)}};
        draw_ribbon(ground, vane, LENGTH_OF(vane), false);
    }
}

/* Draws a ghost. Its name shows for the first seconds, once it is clear of the player. */
static void draw_ghost(const Frame *frame, Pacer pacer, Colour colour, const char *name)
{
    const Run *run = &frame->world->state.run;
    const float clock = ((float)run->ticks - 1 + frame->blend) * frame->world->dt;
    Figure figure = figure_of(frame, world_played(frame->world));
    const LwVec2 player = figure.position;
    figure.posture = (Posture){0};
    if (!pacer.ghost || run->phase != RUN_PLAYING ||
        !ghost_at(pacer.ghost, pacer.pace * clock, &figure.position, &figure.posture.facing)) {
        return;
    }
    figure.colour = colour;
    figure.opacity = pacer.medal || pacer.challenge ? 0.8f : 0.45f;
    draw_figure(&frame->ground, &figure);
    const int gear = ghost_gear_at(pacer.ghost, pacer.pace * clock);
    if (gear != NO_GEAR) {
        draw_vanes(&frame->ground, &figure, gearbox_share(frame->world->scene, gear));
    }
    const float presence =
        smooth_step(6, 5, clock) * smooth_step(50, 90, lw_distance(player, figure.position));
    const float unit = frame_unit(frame);
    draw_text(&frame->ground,
              lw_vec2(figure.position.x, figure.position.y - 1.3f * figure.radius - 12 * unit),
              presence > 0 ? name : "",
              bold_style(12 * unit, fade(colour, presence), ALIGN_CENTRE));
}

/* Draws after-images during a dash, and then a ring that fills during the cooldown. */
static void draw_dash(const Frame *frame, const LwBody *body, const Figure *figure)
{
    const int images = 3;
    const float dt = frame->world->dt;
    const float elapsed = lw_max(body->settings->boost_time - (float)body->boost_ticks * dt, 0);
    for (int i = 1; body->dashing && i <= images; i++) {
        const float share = (float)i / (float)images;
        Figure image = *figure;
        image.position =
            lw_add_scaled(figure->position, body->velocity, -share * lw_min(elapsed, 0.12f));
        image.opacity = 0.6f - 0.4f * share;
        draw_figure(&frame->ground, &image);
    }
    if (body->cooldown_ticks > 0) {
        draw_dial(&frame->ground, figure->position, 1.55f * figure->radius,
                  boost_recharge(body, (float)body->cooldown_ticks * dt), 2.5f * frame_unit(frame),
                  fade(figure->colour, 0.8f));
    }
}

/* Draws a player's badge above the body, or behind it during the countdown, when racers stand side
 * by side. */
static void draw_seat(const Frame *frame, const Figure *figure)
{
    const Seating *seating = &frame->world->scene->seating;
    const float unit = frame_unit(frame);
    const bool waits = frame->world->state.run.phase == RUN_COUNTDOWN;
    const LwVec2 side = waits ? lw_scale(figure->posture.facing, -1) : lw_vec2(0, -1);
    const LwVec2 at = lw_add_scaled(figure->position, side, 1.6f * figure->radius + 12 * unit);
    int people = 0;
    for (int seat = 0; seat < seating->count; seat++) {
        people += seating->bots[seat] == SKILL_NONE;
    }
    draw_badge(&frame->ground, at, 9 * unit, frame->seat, figure->colour);
    if (waits && people == 1 && seating->bots[frame->seat] == SKILL_NONE) {
        draw_text(&frame->ground, lw_add_scaled(at, side, 28 * unit), "you",
                  bold_style(15 * unit, INK, ALIGN_CENTRE));
    }
}

static void draw_player(const Frame *frame)
{
    const Canvas *ground = &frame->ground;
    const LwBody *body = frame_player(frame);
    Figure figure = figure_of(frame, frame_played(frame));
    figure.opacity =
        frame_art(frame)->player_opacity ? frame_art(frame)->player_opacity(frame->world) : 1;
    float unit = frame_unit(frame);
    if (figure.radius < 6 * unit) { /* too small to find without help */
        draw_disc(ground, figure.position, 12 * unit, fade(NIGHT, 0.6f));
        draw_ring(ground, figure.position, 12 * unit, 2 * unit, WHITE);
        figure.radius = 6 * unit;
    }
    const float gear =
        gearbox_share(frame->world->scene, frame->world->state.players[frame->seat].gear);
    if (gear >= 0) {
        figure.colour = world_seats(frame->world) > 1 ? figure.colour : gear_colour(gear);
        draw_vanes(ground, &figure, gear);
    }
    if (body->settings->boost_style == LW_BOOST_DASH) {
        draw_dash(frame, body, &figure);
    }
    draw_figure(ground, &figure);
    if (world_seats(frame->world) > 1) {
        draw_seat(frame, &figure);
    }
    if (body->report->brake > 0) {
        float start = atan2f(figure.posture.facing.y, figure.posture.facing.x) - 0.8f;
        Colour colour = light(CORAL, body->report->brake);
        draw_arc(ground, figure.position, 1.75f * figure.radius, start, 1.6f, 3, colour);
        draw_arc(ground, figure.position, 2.15f * figure.radius, start + 0.3f, 1, 2,
                 fade(colour, 0.5f));
    }
}

void draw_bodies(const Frame *frame)
{
    const World *world = frame->world;
    skids_draw(&frame->effects->skids, &frame->ground);
    for (int group = 0; group < world->scene->group_count; group++) {
        draw_group(frame, group);
    }
    if (world_has_twin(world)) {
        draw_twin(frame);
    }
    const Pacer pacer = frame->pacer;
    draw_ghost(frame, (Pacer){.ghost = frame->ghost, .pace = 1}, INK, "your best");
    draw_ghost(frame, pacer, pacer.challenge ? PINK : medal_colour(pacer.medal),
               pacer.challenge ? "challenger" : medal_name(pacer.medal));
    for (int seat = world_seats(world) - 1; seat >= 0; seat--) {
        const Frame own = frame_for_seat(frame, seat);
        if (!seat_body(world, seat)->absent) {
            draw_player(&own);
        }
    }
    if (frame->selected != world_played(world) && !world->bodies[frame->selected].absent) {
        float radius = 1.3f * world->bodies[frame->selected].settings->radius + 5;
        draw_dashed_ring(&frame->ground, frame_position(frame, frame->selected), radius,
                         frame->time, 1.5f * frame_unit(frame), INK);
    }
}
