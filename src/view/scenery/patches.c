/* Patches of one kind that follow each other are drawn as one: all their rims, and then all their
 * faces. */
#include "sim/modes/patches.h"

#include "sim/modes/horde.h"
#include "view/modes/mode_art.h"
#include "view/scenery/scenery.h"

#define ABYSS rgb(0x010208)

static void fill(const Canvas *canvas, const Patch *patch, float margin, Colour colour)
{
    enum {
        HALF = 25
    };
    const LwVec2 span = lw_sub(patch->to, patch->from);
    const float radius = patch->radius + margin;
    if (radius <= 0 ||
        !canvas_sees(canvas, lw_lerp(patch->from, patch->to, 0.5f), lw_length(span) / 2 + radius)) {
        return;
    }
    const LwVec2 along = lw_unit_or(span, lw_vec2(1, 0));
    LwVec2 points[2 * HALF];
    for (int i = 0; i < HALF; i++) {
        const LwVec2 out = lw_rotate(along, heading_of(LW_PI * (((float)i + 0.5f) / HALF - 0.5f)));
        points[i] = lw_add_scaled(patch->to, out, radius);
        points[HALF + i] = lw_add_scaled(patch->from, out, -radius);
    }
    draw_polygon(canvas, points, LENGTH_OF(points), colour);
}

typedef struct Layer {
    float margin; /* px */
    Colour colour;
} Layer;

enum {
    LAYERS = 4
};

/* The margin and colour of one of a patch's layers. `depth` runs from the outermost inward. */
static Layer layer_of(PatchKind kind, int depth, Theme theme)
{
    const ThemeColours own = theme_colours(theme);
    const Layer layers[][LAYERS] = {[PATCH_GAP] = {{5, fade(own.rim, 0.75f)},
                                                   {2, mix(own.rock, ABYSS, 0.4f)},
                                                   {-9, mix(own.rock, ABYSS, 0.75f)},
                                                   {-20, ABYSS}},
                                    [PATCH_ISLAND] = {{20, mix(own.rock, ABYSS, 0.75f)},
                                                      {9, mix(own.rock, ABYSS, 0.4f)},
                                                      {0, mix(own.rock, own.rim, 0.7f)},
                                                      {-3, mix(own.ground, own.rock, 0.5f)}},
                                    [PATCH_HAZARD] = {{14, light(CORAL, 0.07f)},
                                                      {3, CORAL},
                                                      {0, mix(NIGHT, CORAL, 0.42f)},
                                                      {-10, mix(NIGHT, rgb(0xE02818), 0.33f)}},
                                    [PATCH_SLING] = {{10, light(PINK, 0.06f)},
                                                     {2, fade(PINK, 0.8f)},
                                                     {0, mix(own.ground, PINK, 0.2f)},
                                                     {-8, mix(own.ground, PINK, 0.1f)}}};
    return layers[kind][depth];
}

/* `pits` is by patch, and may be NULL. */
static void draw_layers(const Canvas *canvas, const Course *course, Theme theme, const Pit *pits)
{
    const Patch *patches = course->patches;
    for (int first = 0, end = 0; first < course->patch_count; first = end) {
        while (end < course->patch_count && patches[end].kind == patches[first].kind) {
            end++;
        }
        for (int depth = 0; depth < LAYERS; depth++) {
            const Layer layer = layer_of(patches[first].kind, depth, theme);
            for (int i = first; i < end; i++) {
                const bool cold = pits && pits[i].cold > 0;
                fill(canvas, &patches[i], layer.margin,
                     cold ? fade(mix(NIGHT, INK_FAINT, 0.6f * layer.colour.r), layer.colour.a)
                          : layer.colour);
            }
        }
    }
}

void draw_patch_plan(const Canvas *canvas, const Scene *scene)
{
    draw_layers(canvas, &(Course){.patches = scene->patches, .patch_count = scene->patch_count},
                scene->theme, NULL);
    for (int i = 0; i < scene->patch_count; i++) { /* a rim alone is too thin to see */
        if (scene->patches[i].kind == PATCH_SLING) {
            fill(canvas, &scene->patches[i], 0, fade(PINK, 0.55f));
        }
    }
}

static void draw_sling_chevrons(const Frame *frame, const Patch *sling)
{
    const float spacing = 46; /* px */
    const int most = 60;
    const float length = lw_distance(sling->from, sling->to) + sling->radius;
    const LwVec2 along = lw_unit(lw_sub(sling->to, sling->from));
    const int count = (int)lw_clamp(length / spacing, 1, (float)most);
    for (int i = 0; i < count; i++) {
        const float share = ((float)i + fmodf(3 * idle_time(frame), 1)) / (float)count;
        const LwVec2 at = lw_add_scaled(sling->from, along, share * length - sling->radius / 2);
        draw_chevron(&frame->ground, at, along, lw_min(0.42f * sling->radius, 30), 5,
                     fade(PINK, sinf(LW_PI * share)));
    }
}

/* Stars far down in the gaps, and crosses that smoulder in the hazards. */
static void draw_specks(const Frame *frame, const Course *course, const Pit *pits)
{
    const float cell = 56; /* px */
    const float most_cells = 4000;
    const Rect view = canvas_bounds(&frame->ground);
    if (view.width * view.height > most_cells * cell * cell) {
        return;
    }
    for (int row = (int)floorf(view.y / cell); (float)row * cell < rect_bottom(view); row++) {
        for (int column = (int)floorf(view.x / cell); (float)column * cell < rect_right(view);
             column++) {
            LwRandom random = lw_random_seeded((uint32_t)column, (uint32_t)row);
            const LwVec2 middle = {((float)column + (row % 2 ? 0.5f : 0)) * cell,
                                   (float)row * cell};
            const Patch *patch = patch_at(course, middle);
            const float glow =
                0.6f + 0.4f * sinf(2 * idle_time(frame) + lw_random_between(&random, 0, 2 * LW_PI));
            if (patch_is(patch, PATCH_GAP)) {
                const LwVec2 star = lw_add(middle, lw_random_in_disc(&random, cell / 2));
                const float size =
                    patch_at(course, star) == patch ? lw_random_between(&random, -2, 2) : 0;
                draw_disc(&frame->ground, star, lw_max(size, 0),
                          light(ROCK_RIM, size > 0 ? 0.7f * glow : 0));
            } else if (patch_is(patch, PATCH_HAZARD) &&
                       !(pits && pits[patch - course->patches].cold > 0) &&
                       lw_segment_distance(patch->from, patch->to, middle) < patch->radius - 14) {
                draw_cross(&frame->ground, middle, 6, 2.5f, light(ORANGE, 0.55f * glow));
            }
        }
    }
}

void draw_patches(const Frame *frame)
{
    const World *world = frame->world;
    const Course course = course_of(world);
    if (course.patch_count == 0) {
        return;
    }
    const ModeArt *art = frame_art(frame);
    const Pit *pits = art->pits ? art->pits(world) : NULL;
    draw_layers(&frame->ground, &course, world->scene->theme, pits);
    draw_specks(frame, &course, pits);
    for (int i = 0; i < course.patch_count; i++) {
        if (course.patches[i].kind == PATCH_SLING) {
            draw_sling_chevrons(frame, &course.patches[i]);
        }
    }
}
