/* What is drawn round the player in a trial, and markers for things that are out of view. */
#include "view/modes/parts.h"

static void draw_daze(const Frame *frame, LwVec2 at, float radius)
{
    for (int i = 0; i < 3; i++) {
        float angle = 7 * idle_time(frame) + 2 * LW_PI / 3 * (float)i;
        draw_arc(&frame->ground, at, radius, angle, 1, 2.5f, fade(CORAL, 0.6f));
        draw_disc(&frame->ground, lw_add_scaled(at, heading_of(angle + 1), radius), 4, CORAL);
    }
}

/* A ring that grows as the boost recharges, and is whole and bright when it is ready. */
static void draw_readiness(const Frame *frame, LwVec2 at, float radius)
{
    const LwBody *player = world_player(frame->world);
    float wait = seconds_left(frame, player->cooldown_ticks);
    const bool dashes = player->settings->boost_style == LW_BOOST_DASH; /* which has its own ring */
    if (dashes || player->boost_ticks > 0 || player->settings->boost_cooldown == 0) {
        return;
    }
    if (wait > 0) {
        draw_dial(&frame->ground, at, radius, boost_recharge(player, wait), 2, fade(PINK, 0.3f));
    } else {
        draw_ring(&frame->ground, at, radius, 2.5f, fade(PINK, 0.8f));
    }
}

void draw_player_rings(const Frame *frame, Meter meter)
{
    const LwVec2 at = player_position(frame);
    const float radius = 1.3f * frame_player(frame)->settings->radius;
    if (mode_is_trial(frame->world->scene->mode)) {
        (trial_of(frame->world)->dazed > 0 ? draw_daze : draw_readiness)(frame, at, radius + 10);
    }
    if (meter.drains) { /* it fades in as it runs low */
        const Colour colour = mix(CORAL, MINT, smooth_step(0.2f, 0.6f, meter.share));
        draw_dial(&frame->ground, at, radius + 22, meter.share, 5,
                  fade(colour, smooth_step(0.95f, 0.7f, meter.share)));
    }
}

static void draw_dart(const Canvas *screen, LwVec2 at, LwVec2 way, float size, Colour colour)
{
    const LwVec2 shape[] = {{1, 0}, {-0.7f, 0.8f}, {-0.3f, 0}, {-0.7f, -0.8f}};
    LwVec2 points[LENGTH_OF(shape)];
    for (int i = 0; i < LENGTH_OF(shape); i++) {
        points[i] = lw_add_scaled(at, lw_rotate(shape[i], way), size);
    }
    draw_polygon(screen, points, LENGTH_OF(points), colour);
}

/* A dart beside the player, where the eyes are. It fades once the goal is close. */
void draw_compass(const Frame *frame, LwVec2 goal, Colour colour)
{
    LwVec2 way = lw_sub(goal, player_position(frame));
    float radius = 1.3f * world_player(frame->world)->settings->radius / frame_unit(frame) + 30;
    LwVec2 at = lw_add(frame_to_screen(frame, player_position(frame)), lw_with_length(way, radius));
    float strength = smooth_step(130, 260, lw_length(way));
    if (strength > 0) {
        draw_glow(&frame->screen, at, 18, light(colour, 0.3f * strength));
        draw_dart(&frame->screen, at, lw_unit(way), 8, fade(colour, strength));
    }
}

/* Draws a chevron at the edge of the view, toward a point beyond it. A dart would look like a
 * hunter. The chevron stays in the margin, clear of the cards. */
void draw_edge_marker(const Frame *frame, LwVec2 point, float size, Colour colour)
{
    LwVec2 target = frame_to_screen(frame, point);
    if (rect_contains(frame_field(frame), target) || colour.a == 0) {
        return;
    }
    LwVec2 at = rect_nearest(rect_inset(frame_field(frame), size + 3), target);
    draw_glow(&frame->screen, at, 3.5f * size, light(colour, 0.45f));
    draw_chevron(&frame->screen, at, lw_unit(lw_sub(target, at)), size, 0.42f * size, colour);
}

void point_to_next_mark(const Frame *frame)
{
    const LwVec2 goal = mark_centre(trial_next_mark(frame->world));
    draw_edge_marker(frame, goal, 9, LEMON);
    draw_compass(frame, goal, LEMON);
}
