#include "view/scenery/scenery.h"

enum {
    MESH_COLUMNS = 32,
    MESH_ROWS = 18,
    MOST_GRID_KNOTS = 160,
    MAJOR_EVERY = 4
};
static const float GRID_SPACING = 64;      /* px */
static const float LAMP_REACH = 420;       /* px that the player's light carries */
static const float RIPPLE_WIDTH = 70;      /* px */
static const float FURTHEST_DETAIL = 2e7f; /* px; beyond it floats cannot place a grid */

typedef struct Lighting {
    ThemeColours theme;
    LwVec2 lamp;
    Colour colour;
    Wave ripples[MOST_WAVES]; /* with `reach` as the radius now, and `ripple` faded */
    int ripple_count;
} Lighting;

static Lighting lighting_of(const Frame *frame)
{
    Lighting lighting = {.theme = frame_colours(frame),
                         .lamp = player_position(frame),
                         .colour = body_colour(frame->world, frame_played(frame))};
    for (int i = 0; i < MOST_WAVES; i++) {
        Wave wave = frame->effects->waves[i];
        if (wave.age < wave.life && wave.ripple > 0) {
            wave.reach = wave_radius(&wave);
            wave.ripple *= 1 - wave.age / wave.life;
            lighting.ripples[lighting.ripple_count++] = wave;
        }
    }
    return lighting;
}

static float lamplight(const Lighting *lighting, LwVec2 point)
{
    float near = lw_max(1 - lw_distance(point, lighting->lamp) / LAMP_REACH, 0);
    return near * near;
}

/* Slow drifts of two colours, which also tell one part of an arena from another. */
static Colour background_at(const Frame *frame, const Lighting *lighting, LwVec2 share)
{
    const Canvas *ground = &frame->ground;
    LwVec2 point =
        lw_add(ground->origin, lw_vec2(share.x * ground->size.x, share.y * ground->size.y));
    float pace = 1 / lw_max(ground->size.x / 2.5f, 620);
    float drift =
        sinf(point.x * pace + 1.7f * sinf(point.y * pace * 0.8f)) * cosf(point.y * pace * 0.7f - 1);
    Colour colour = brighten(lighting->theme.ground, lighting->theme.drifts[0],
                             0.2f * smooth_step(-0.2f, 1, drift));
    colour = brighten(colour, lighting->theme.drifts[1], 0.17f * smooth_step(0.2f, -1, drift));
    colour = brighten(colour, lighting->colour, 0.06f * lamplight(lighting, point));
    float edge = lw_distance(share, lw_vec2(0.5f, 0.5f));
    return mix(colour, NIGHT, 0.65f * smooth_step(0.3f, 0.8f, edge));
}

static void draw_background(const Frame *frame, const Lighting *lighting)
{
    const int stride = MESH_COLUMNS + 1;
    const LwVec2 size = frame->screen.size;
    Mesh mesh =
        mesh_begin(&frame->screen, stride * (MESH_ROWS + 1), MESH_COLUMNS * MESH_ROWS * 6, false);
    for (int row = 0; row <= MESH_ROWS; row++) {
        for (int column = 0; column <= MESH_COLUMNS; column++) {
            LwVec2 share = {(float)column / MESH_COLUMNS, (float)row / MESH_ROWS};
            mesh_vertex(&mesh, lw_vec2(share.x * size.x, share.y * size.y),
                        background_at(frame, lighting, share));
            int here = row * stride + column;
            if (row > 0 && column > 0) {
                mesh_quad(&mesh, here, here - 1, here - stride - 1, here - stride);
            }
        }
    }
}

/* Specks far below the grid, which slide past more slowly than it does. */
static void draw_dust(const Frame *frame)
{
    const ThemeColours theme = frame_colours(frame);
    const float cell = 150; /* layout units */
    const float parallax = frame->effects->reduced_motion ? 0 : 0.3f;
    LwVec2 shift = lw_scale(rect_centre(canvas_bounds(&frame->ground)), parallax);
    shift = lw_scale(shift, lw_min(1 / frame_unit(frame), 1));
    for (int row = (int)floorf(shift.y / cell); (float)row * cell < shift.y + frame->screen.size.y;
         row++) {
        for (int column = (int)floorf(shift.x / cell);
             (float)column * cell < shift.x + frame->screen.size.x; column++) {
            LwRandom random = lw_random_seeded((uint32_t)column, (uint32_t)row);
            LwVec2 point = lw_vec2(((float)column + 0.5f) * cell, ((float)row + 0.5f) * cell);
            point = lw_sub(lw_add(point, lw_random_in_disc(&random, cell / 2)), shift);
            float size = lw_random_between(&random, 0.5f, 1.3f);
            draw_disc(&frame->screen, point, size, light(theme.rim, 0.3f * size));
        }
    }
}

static Knot grid_knot(const Lighting *lighting, LwVec2 point, float strength, float width)
{
    Colour colour = brighten(light(lighting->theme.grid, strength), lighting->colour,
                             1.7f * strength * lamplight(lighting, point));
    LwVec2 moved = point;
    for (int i = 0; i < lighting->ripple_count; i++) {
        const Wave *wave = &lighting->ripples[i];
        LwVec2 outward = lw_sub(point, wave->centre);
        float crest = smooth_step(RIPPLE_WIDTH, 0, fabsf(lw_length(outward) - wave->reach));
        if (crest > 0) {
            moved = lw_add(moved, lw_with_length(outward, wave->ripple * crest));
            colour = brighten(colour, wave->colour, 0.014f * wave->ripple * crest);
        }
    }
    return (Knot){moved, width, colour};
}

static void draw_grid_line(const Frame *frame, const Lighting *lighting, LwVec2 from, LwVec2 to,
                           float strength)
{
    float spacing = lighting->ripple_count > 0 ? 20 : 80; /* px between knots */
    spacing *= lw_max(frame_unit(frame) / 2, 1);          /* from afar, fewer will do */
    int pieces = (int)lw_clamp(lw_distance(from, to) / spacing, 1, MOST_GRID_KNOTS - 1);
    Knot knots[MOST_GRID_KNOTS];
    for (int i = 0; i <= pieces; i++) {
        LwVec2 point = lw_lerp(from, to, (float)i / (float)pieces);
        knots[i] = grid_knot(lighting, point, strength, 1.1f * frame_unit(frame));
    }
    draw_ribbon(&frame->ground, knots, pieces + 1, false);
}

static void draw_grid(const Frame *frame, const Lighting *lighting, Rect area)
{
    /* Zooming out, the minor lines fade and the major ones take their place. */
    const float closest = 18; /* layout units */
    float spacing = GRID_SPACING;
    while (spacing < closest * frame_unit(frame)) {
        spacing *= MAJOR_EVERY;
    }
    float presence = smooth_step(closest, 2.5f * closest, spacing / frame_unit(frame));
    const bool has_motif = frame->world->scene->theme != THEME_NIGHT;
    const float minor = (has_motif ? 0.03f : 0.11f) * presence;
    const float major = (has_motif ? 0.02f : 0.11f) + minor;
    for (int i = (int)ceilf(area.x / spacing); (float)i * spacing <= rect_right(area); i++) {
        float x = (float)i * spacing;
        draw_grid_line(frame, lighting, lw_vec2(x, area.y), lw_vec2(x, rect_bottom(area)),
                       i % MAJOR_EVERY == 0 ? major : minor);
    }
    for (int i = (int)ceilf(area.y / spacing); (float)i * spacing <= rect_bottom(area); i++) {
        float y = (float)i * spacing;
        draw_grid_line(frame, lighting, lw_vec2(area.x, y), lw_vec2(rect_right(area), y),
                       i % MAJOR_EVERY == 0 ? major : minor);
    }
}

static Rect overlap_of(Rect a, Rect b)
{
    return rect_between(
        lw_vec2(lw_max(a.x, b.x), lw_max(a.y, b.y)),
        lw_vec2(lw_min(rect_right(a), rect_right(b)), lw_min(rect_bottom(a), rect_bottom(b))));
}

static void draw_walls(const Frame *frame, Rect inside, Rect view)
{
    const ThemeColours theme = frame_colours(frame);
    const Canvas *ground = &frame->ground;
    float below = rect_bottom(inside);
    float right = rect_right(inside);
    draw_rect_with_hole(ground, view, inside, fade(NIGHT, 0.8f));

    LwVec2 corners[] = {{inside.x, inside.y}, {right, inside.y}, {right, below}, {inside.x, below}};
    Knot glow[LENGTH_OF(corners) + 2];
    for (int i = 0; i < LENGTH_OF(glow); i++) {
        LwVec2 top_middle = lw_lerp(corners[0], corners[1], 0.5f);
        bool is_end = i == 0 || i == LENGTH_OF(glow) - 1;
        glow[i] = (Knot){is_end ? top_middle : corners[i % 4], 44, light(theme.grid, 0.16f)};
    }
    draw_ribbon(ground, glow, LENGTH_OF(glow), true);
    draw_outline(ground, corners, LENGTH_OF(corners), 2 * frame_unit(frame), fade(theme.rim, 0.8f));
}

void draw_ground(const Frame *frame)
{
    Lighting lighting = lighting_of(frame);
    draw_background(frame, &lighting);
    if (!(lw_length(frame->ground.origin) < FURTHEST_DETAIL)) {
        return;
    }
    draw_dust(frame);
    Rect view = rect_inset(canvas_bounds(&frame->ground), -RIPPLE_WIDTH);
    LwVec2 size = frame->world->scene->size;
    Rect inside = lw_is_zero(size) ? view : overlap_of(view, (Rect){0, 0, size.x, size.y});
    if (inside.width <= 0 || inside.height <= 0) {
        return;
    }
    draw_grid(frame, &lighting, inside);
    draw_motif(frame, inside);
    draw_patches(frame);
    if (!lw_is_zero(size)) {
        draw_walls(frame, inside, view);
    }
}
