/* Where bodies have been, and where the played one has been sent. */
#include "view/scenery/scenery.h"

enum {
    MOST_TRAIL_KNOTS = 320
};
static const float KNOT_SPACING = 5; /* px; closer knots would kink the ribbon */

typedef struct TrailStyle {
    float seconds;
    float width; /* px at the body */
    float strength;
    bool by_speed;
} TrailStyle;

/* Blue when slow, the body's own colour at top speed, and pink beyond it. */
static Colour speed_colour(Colour own, float speed, const LwSettings *settings)
{
    float share = speed / lw_max(settings->max_speed, 1);
    Colour cruising = mix(mix(BLUE, VIOLET, 0.25f), own, smooth_step(0.35f, 1, share));
    return mix(cruising, PINK, smooth_step(1.02f, 1.9f, share));
}

static void draw_trail(const Frame *frame, int index, TrailStyle style)
{
    const World *world = frame->world;
    const LwBody *body = &world->bodies[index];
    Colour own = body_colour(world, index);
    int ticks = min_int((int)(style.seconds / world->dt), HISTORY_TICKS - 2);
    int stride = ticks / (MOST_TRAIL_KNOTS - 2) + 1;

    Knot knots[MOST_TRAIL_KNOTS];
    int count = 0;
    for (int age = 0; age <= ticks && count < MOST_TRAIL_KNOTS; age++) {
        const Sample *sample =
            history_sample(frame->history, world, index, world->state.tick - age);
        if (!sample || (age == 0 && !lw_is_zero(lw_sub(sample->position, body->position)))) {
            break;
        }
        LwVec2 point = age == 0 ? frame_position(frame, index) : sample->position;
        if (count == 0 ||
            (age % stride == 0 && lw_distance(point, knots[count - 1].point) > KNOT_SPACING)) {
            float left = lw_clamp(1 - ((float)age - 1 + frame->blend) / (float)ticks, 0, 1);
            Colour colour = style.by_speed ? speed_colour(own, sample->speed, body->settings) : own;
            float width = style.width * (0.15f + 0.85f * left);
            if (sample->gear >= 0) { /* thin in the glide gear, and wide in the grip gear */
                colour = world_seats(world) > 1 ? own : gear_colour(sample->gear);
                width *= 0.55f + 1.3f * sample->gear;
            }
            knots[count++] = (Knot){point, width, light(colour, style.strength * sqrtf(left))};
        }
        if (!sample->joined) {
            break;
        }
    }
    draw_ribbon(&frame->ground, knots, count, false);
    for (int i = 0; i < count; i++) {
        knots[i].width *= 4.5f;
        knots[i].colour = fade(knots[i].colour, 0.25f);
    }
    draw_ribbon(&frame->ground, knots, count, true);
}

void draw_trails(const Frame *frame)
{
    const World *world = frame->world;
    const float seconds = frame->paused ? 5.5f : 1.5f;
    for (int i = 0; i < min_int(TRACKED_BODIES, world_twin(world)); i++) {
        const Group *group = &world->scene->groups[world_group_of(world, i)];
        if (seat_of(world, i) < 0 && group->count == 1 && !world->bodies[i].absent) {
            float width = 0.3f * world->bodies[i].settings->radius;
            draw_trail(frame, i,
                       group->mirror ? (TrailStyle){seconds, width, 0.6f, false}
                                     : (TrailStyle){0.9f, width, 0.3f, false});
        }
    }
    float width = lw_clamp(0.42f * world_player(world)->settings->radius, 3, 9);
    if (world_has_twin(world)) {
        draw_trail(frame, world_twin(world), (TrailStyle){seconds, 0.5f * width, 0.5f, false});
    }
    for (int seat = 0; seat < world_seats(world); seat++) {
        draw_trail(frame, world->state.players[seat].body,
                   (TrailStyle){seconds, width, 0.8f, world_seats(world) == 1});
    }
}

void draw_route(const Frame *frame)
{
    const Canvas *ground = &frame->ground;
    const Autopilot *pilot = &frame->world->state.autopilot;
    if (!pilot->active) {
        return;
    }
    float unit = frame_unit(frame);
    LwVec2 points[MOST_OUTLINE_POINTS] = {player_position(frame)};
    int count = 1;
    for (int i = pilot->mind.waypoint; i < pilot->point_count && count < MOST_OUTLINE_POINTS; i++) {
        points[count++] = pilot->points[i];
    }
    draw_polyline(ground, points, count, 1.6f * unit, light(INK, 0.5f));
    draw_glow(ground, pilot->end, 34 * unit, light(MINT, 0.35f));
    draw_ring(ground, pilot->end, (11 + 1.5f * sinf(6 * frame->time)) * unit, 2 * unit, MINT);
    draw_disc(ground, pilot->end, 3 * unit, MINT);
    if (!pilot->reachable) {
        draw_dashed_line(ground, pilot->end, pilot->goal, 1.4f * unit, fade(CORAL, 0.7f));
        draw_cross(ground, pilot->goal, 6 * unit, 2 * unit, CORAL);
        TextStyle note = plain_style(13 * unit, INK, ALIGN_CENTRE);
        float side = pilot->goal.y > pilot->end.y ? -26 : 26;
        draw_text(ground, lw_vec2(pilot->end.x, pilot->end.y + side * unit),
                  pilot->gave_up ? "too many rocks to search further" : "as near as it can get",
                  note);
    }
}
