#include "view/scenery/scenery.h"

static const float PLAIN_BELOW = 9;       /* pixels of radius */
static const float RIM_LIGHT_REACH = 300; /* px */

static void draw_rock(const Frame *frame, const Obstacle *rock, int index)
{
    const ThemeColours theme = frame_colours(frame);
    const Canvas *ground = &frame->ground;
    const float pixel = 1 / ground->scale;
    const float radius = rock->radius;
    if (radius < PLAIN_BELOW * pixel) {
        draw_disc(ground, rock->centre, radius, mix(theme.rock, theme.rim, 0.3f));
        return;
    }
    float rim = lw_max(2.2f, pixel);
    float bevel = lw_min(0.4f * radius, 46);
    Colour dark = mix(theme.rock, NIGHT, 0.55f);
    Colour shadow = fade(SHADOW, 0.5f);
    Shade body[] = {
        {0, theme.rock, theme.rock},
        {radius - bevel, mix(theme.rock, NIGHT, 0.25f), brighten(theme.rock, theme.rim, 0.05f)},
        {radius - rim - pixel / 2, dark, brighten(theme.rock, theme.rim, 0.24f)},
        {radius - rim + pixel / 2, mix(theme.rock, theme.rim, 0.35f), theme.rim},
        {radius - pixel / 2, mix(theme.rock, theme.rim, 0.35f), theme.rim},
        {radius + pixel / 2, shadow, light(theme.grid, 0.14f)},
        {radius + 6 + bevel / 2, CLEAR, CLEAR},
    };
    draw_shaded(ground, rock->centre, body, LENGTH_OF(body), TO_SKY);

    /* Contour lines that climb to a summit off centre, so that no two rocks look the same. */
    LwRandom random = lw_random_seeded((uint32_t)index, 7);
    LwVec2 summit = lw_add(lw_scale(TO_SKY, 0.22f), lw_random_in_disc(&random, 0.3f));
    int contours = (int)lw_min(radius / lw_max(26, 14 * pixel), 7);
    for (int i = 1; i <= contours; i++) {
        float height = (float)i / ((float)contours + 0.6f);
        draw_ring(ground, lw_add_scaled(rock->centre, summit, radius * height),
                  radius * (1 - height), lw_max(1.1f, pixel), light(theme.rim, 0.1f));
    }
}

/* The edge nearest the player catches its light, which also shows how close a pass is. */
static void draw_rim_light(const Frame *frame, const Obstacle *rock)
{
    enum {
        KNOTS = 33
    };
    LwVec2 toward = lw_sub(player_position(frame), rock->centre);
    float strength = smooth_step(RIM_LIGHT_REACH, 0, lw_length(toward) - rock->radius);
    if (strength <= 0) {
        return;
    }
    float half_arc = lw_min(1.3f, 230 / rock->radius);
    Colour colour = body_colour(frame->world, frame_played(frame));
    Knot edge[KNOTS];
    Knot glow[KNOTS];
    for (int i = 0; i < KNOTS; i++) {
        float across = 2 * (float)i / (KNOTS - 1) - 1;
        LwVec2 spoke = lw_rotate(lw_unit(toward), heading_of(across * half_arc));
        float lit = strength * smooth_step(1, 0, fabsf(across));
        edge[i] = (Knot){lw_add_scaled(rock->centre, spoke, rock->radius - 1.1f), 2.4f,
                         fade(colour, lit)};
        glow[i] = (Knot){edge[i].point, lw_min(26, rock->radius), light(colour, 0.22f * lit)};
    }
    draw_ribbon(&frame->ground, glow, KNOTS, true);
    draw_ribbon(&frame->ground, edge, KNOTS, false);
}

static void draw_bumper(const Frame *frame, const Obstacle *bumper)
{
    const Canvas *ground = &frame->ground;
    float radius = bumper->radius;
    float pulse = 0.5f + 0.5f * sinf(3 * frame->time);
    draw_halo(ground, bumper->centre, radius, 34, light(PINK, 0.22f + 0.08f * pulse));
    draw_disc(ground, bumper->centre, radius, mix(GROUND, PINK, 0.14f));
    draw_ring(ground, bumper->centre, radius - 1.5f, 3, PINK);
    draw_glow(ground, bumper->centre, 0.6f * radius, light(PINK, 0.5f));
    draw_disc(ground, bumper->centre, 0.14f * radius, mix(PINK, WHITE, 0.6f));
    for (int i = 0; i < 6; i++) {
        LwVec2 out = heading_of(LW_PI / 3 * (float)i + 0.3f * frame->time);
        LwVec2 at = lw_add_scaled(bumper->centre, out, radius * (0.58f + 0.06f * pulse));
        draw_chevron(ground, at, out, 0.15f * radius, 2.5f, PINK);
    }
}

static void draw_current(const Frame *frame, const Obstacle *current)
{
    LwVec2 along = lw_unit(current->force);
    float spacing = lw_max(62, current->radius / 8);
    float travel = 0.4f * lw_length(current->force) * idle_time(frame);
    float shift = fmodf(travel, spacing);
    int reach = (int)(current->radius / spacing) + 2;
    for (int row = -reach; row <= reach; row++) {
        for (int column = -reach; column <= reach; column++) {
            float stagger = row % 2 == 0 ? 0 : spacing / 2;
            LwVec2 local = {(float)column * spacing + shift + stagger, (float)row * spacing * 0.8f};
            float presence =
                smooth_step(current->radius - 10, 0.6f * current->radius, lw_length(local));
            if (presence > 0) {
                LwVec2 at = lw_add(current->centre, lw_rotate(local, along));
                draw_chevron(&frame->ground, at, along, 8, 2.2f, light(MINT, 0.42f * presence));
            }
        }
    }
}

static void draw_zone(const Frame *frame, const Obstacle *zone)
{
    const Canvas *ground = &frame->ground;
    const LwBody *player = world_player(frame->world);
    bool occupied =
        lw_distance(player->position, zone->centre) < zone->radius + player->settings->radius;
    Colour colour = light(zone->kind == OBSTACLE_CURRENT ? MINT : LEMON, occupied ? 1.5f : 1);
    draw_disc(ground, zone->centre, zone->radius, fade(colour, 0.025f));
    draw_halo(ground, zone->centre, zone->radius, -0.3f * zone->radius, fade(colour, 0.07f));
    draw_dashed_ring(ground, zone->centre, zone->radius, 0, 1.6f, fade(colour, 0.35f));
    if (zone->kind == OBSTACLE_CURRENT && zone->radius * ground->scale > 4 * PLAIN_BELOW) {
        draw_current(frame, zone);
    }
}

static bool in_view(const Frame *frame, const Obstacle *obstacle)
{
    return obstacle->radius > 0 &&
           canvas_sees(&frame->ground, obstacle->centre, obstacle->radius + 40);
}

void draw_zones(const Frame *frame)
{
    for (int i = 0; i < frame->world->level.circle_count; i++) {
        const Obstacle *obstacle = &frame->world->level.circles[i];
        if (!obstacle_is_solid(obstacle) && in_view(frame, obstacle)) {
            draw_zone(frame, obstacle);
        }
    }
}

void draw_rocks(const Frame *frame)
{
    for (int i = 0; i < frame->world->level.circle_count; i++) {
        const Obstacle *obstacle = &frame->world->level.circles[i];
        if (obstacle->kind == OBSTACLE_ROCK && in_view(frame, obstacle)) {
            draw_rock(frame, obstacle, i);
            draw_rim_light(frame, obstacle);
        } else if (obstacle->kind == OBSTACLE_BUMPER && in_view(frame, obstacle)) {
            draw_bumper(frame, obstacle);
        }
    }
}
