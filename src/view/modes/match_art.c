/* Sumo's floor, and the edge of a race's screen. */
#include "sim/modes/match.h"
#include "view/modes/parts.h"
#include "view/scenery/scenery.h"

static const float FALL_TIME = 0.7f; /* s */

static void draw_falling(const Frame *frame, int seat)
{
    const World *world = frame->world;
    const Wrestler *wrestler = &sumo_of(world)->wrestlers[seat];
    const LwBody *body = seat_body(world, seat);
    const float share =
        (seconds_in(world, wrestler->since_fall) + frame->blend * world->dt) / FALL_TIME;
    if (body->absent && share < 1) {
        const LwVec2 carried = lw_limit(lw_scale(wrestler->fall.velocity, 0.2f), 110);
        Figure figure =
            figure_make(world->scene->groups[seat].look, body->settings->mover,
                        lw_add_scaled(wrestler->fall.position, carried, share * (2 - share)),
                        lw_rotate(wrestler->fall.facing, heading_of(7 * share)),
                        (1 - 0.9f * share) * body->settings->radius);
        figure.colour = fade(body_colour(world, seat), 1 - share * share);
        draw_figure(&frame->ground, &figure);
    }
}

static void draw_floor(const Frame *frame)
{
    const Canvas *ground = &frame->ground;
    const Sumo *sumo = sumo_of(frame->world);
    const Mark *whole = &frame->world->scene->marks[0];
    const ThemeColours theme = frame_colours(frame);
    const Colour dark = fade(SHADOW, 0.93f);
    const Colour lit = light(theme.grid, 0.16f);
    const Colour edge =
        mix(CORAL, theme.rim, smooth_step(0.25f, 0.8f, sumo->floor / whole->radius));
    const Shade shades[] = {
        {0, fade(lit, 0.5f), fade(lit, 0.5f)},
        {sumo->floor, fade(lit, 0.6f), lit},
        {sumo->floor + 1, dark, dark},
        {sumo->floor + 2 * lw_length(ground->size) + whole->radius, dark, dark}};

    draw_shaded(ground, whole->from, shades, LENGTH_OF(shades), TO_SKY);
    draw_dashed_ring(ground, whole->from, whole->radius, 0, 1.5f, fade(theme.rim, 0.25f));
    draw_halo(ground, whole->from, sumo->floor, 46, light(edge, 0.3f));
    draw_ring(ground, whole->from, sumo->floor, 5, edge);
    for (int seat = 0; seat < world_seats(frame->world); seat++) {
        draw_falling(frame, seat);
    }
}

static Message sumo_call(const Frame *frame)
{
    const World *world = frame->world;
    const Sumo *sumo = sumo_of(world);
    if (world->state.run.phase == RUN_COUNTDOWN) {
        return message_of(sumo->round == 1 ? phrase("Shove them off. First to five")
                                           : phrase("Round %d", sumo->round),
                          INK);
    }
    if (sumo->phase != ROUND_OVER) {
        return sumo->phase == ROUND_SHOWN_AGAIN ? message_of(phrase("The last hit, slowly"), LEMON)
                                                : (Message){0};
    }
    if (sumo->winner == NO_SEAT) {
        return message_of(phrase("Nobody is left"), INK);
    }
    return message_of(phrase("%s takes the round", player_name(world, sumo->winner).text),
                      body_colour(world, sumo->winner));
}

const ModeArt SUMO_ART = {.mode = &SUMO_MODE,
                          .draw_ground = draw_floor,
                          .message = sumo_call,
                          .winning_score = ROUNDS_TO_WIN};

static void draw_race(const Frame *frame)
{
    const World *world = frame->world;
    const int leader = race_of(world)->leader;
    const Frame leaders = frame_for_seat(frame, leader);
    const LwVec2 at = frame_position(frame, leader);
    draw_marks(&leaders);
    if (world->state.run.phase == RUN_PLAYING) {
        draw_dashed_ring(&frame->ground, at, 2.3f * seat_body(world, leader)->settings->radius,
                         idle_time(frame), 2, LEMON);
    }
}

/* Dims what the window shows outside the race's fixed view, and draws each player's compass. */
static void draw_edges(const Frame *frame)
{
    const World *world = frame->world;
    const LwVec2 seen = lw_scale(RACE_MODE.view(world).size, 1 / frame_unit(frame));
    const Rect field = frame_field(frame);
    const Rect counted =
        rect_centred(rect_centre(field), lw_min(seen.x, field.width), lw_min(seen.y, field.height));
    draw_rect_with_hole(&frame->screen, field, counted, fade(NIGHT, 0.6f));
    for (int seat = 0; seat < world_seats(world); seat++) {
        const Frame own = frame_for_seat(frame, seat);
        draw_compass(&own, mark_centre(&world->scene->marks[world->state.players[seat].marks]),
                     body_colour(world, seat));
    }
}

static Message race_call(const Frame *frame)
{
    const bool waits = frame->world->state.run.phase == RUN_COUNTDOWN;
    return waits ? message_of(phrase("Fall behind, and the leader scores"), INK) : (Message){0};
}

const ModeArt SHARED_RACE_ART = {.mode = &RACE_MODE,
                                 .draw_ground = draw_race,
                                 .draw_pointers = draw_edges,
                                 .message = race_call};
