#include "view/scenery/plan.h"

#include "view/modes/mode_art.h"
#include "view/scenery/scenery.h"

static const int MOST_DOTS = 70; /* for one group of bodies */

static void draw_marks_in_order(const Canvas *plan, const Scene *scene, float unit)
{
    LwVec2 from = scene->groups[0].position;
    for (int i = 0; i < scene->mark_count; i++) {
        const Mark *mark = &scene->marks[i];
        if (mark->kind != MARK_PEN &&
            !level_has_edges(&scene->level)) { /* a straight line would cross walls */
            draw_line(plan, from, mark_centre(mark), 1.1f * unit, fade(LEMON, 0.45f));
        }
        if (mark->kind == MARK_GATE) {
            draw_line(plan, mark->from, mark->to, 1.2f * unit, LEMON);
        } else {
            draw_ring(plan, mark->from, lw_max(mark->radius, 2 * unit), 1.2f * unit,
                      mark->kind == MARK_PEN ? MINT : LEMON);
        }
        from = mark_centre(mark);
    }
}

static void draw_groups(const Canvas *plan, const Scene *scene, float unit)
{
    for (int i = scene->group_count - 1; i >= 0; i--) {
        const Group *group = &scene->groups[i];
        const Colour colour = i == 0 ? WHITE : look_colour(group->look, group->tuning.body.mover);
        LwRandom random = lw_random_seeded((uint32_t)i, 0);
        const float packed =
            1.45f * group->tuning.body.radius * sqrtf((float)group->count - 1); /* px */
        const float spread = group->spread > 0 ? group->spread : packed;
        const int dots = group->count > 1000 ? 10 * MOST_DOTS : min_int(group->count, MOST_DOTS);
        for (int dot = 0; dot < dots; dot++) {
            draw_disc(plan, lw_add(group->position, lw_random_in_disc(&random, spread)),
                      (group->count > 20 ? 0.8f : 1.9f) * unit, colour);
        }
    }
}

/* The scene's bounds, or if it has none a box round its contents. */
static Rect extent_of(const Scene *scene)
{
    if (!lw_is_zero(scene->size)) {
        return (Rect){0, 0, scene->size.x, scene->size.y};
    }
    Rect extent = rect_around(scene->groups[0].position, 0);
    const Level *level = &scene->level;
    for (int i = 0; i < scene->group_count; i++) {
        extent = rect_union(extent,
                            rect_around(scene->groups[i].position, scene->groups[i].spread + 100));
    }
    for (int i = 0; i < scene->mark_count; i++) {
        extent =
            rect_union(extent, rect_around(scene->marks[i].from, 1.05f * scene->marks[i].radius));
    }
    for (int i = 0; i < level->circle_count; i++) {
        extent =
            rect_union(extent, rect_around(level->circles[i].centre, level->circles[i].radius));
    }
    for (int i = 0; i < level->shape_count; i++) {
        LwVec2 centre;
        const float reach = shape_reach(&level->shapes[i], &centre);
        extent = rect_union(extent, rect_around(centre, reach));
    }
    const Tiles *tiles = &level->tiles;
    const Rect tiled = rect_between(tiles->origin, tile_corner(tiles, tiles->columns, tiles->rows));
    return tiles->rows > 0 ? rect_union(extent, tiled) : extent;
}

void draw_plan(const Canvas *screen, Rect rect, const Scene *scene)
{
    const ThemeColours theme = theme_colours(scene->theme);
    const Colour stone = mix(theme.rock, theme.rim, 0.45f);
    const Rect extent = extent_of(scene);
    const Canvas plan = canvas_showing(screen, rect, extent);
    const float unit = screen->scale / plan.scale;
    const int first = screen->list->vertex_count;
    draw_patch_plan(&plan, scene);
    draw_level_plan(&plan, &scene->level, stone);
    for (int i = 0; i < scene->label_count; i++) {
        if (scene->labels[i].radius > 0) {
            draw_ring(&plan, scene->labels[i].position, scene->labels[i].radius, 1 / plan.scale,
                      stone);
        }
    }
    draw_marks_in_order(&plan, scene, unit);
    if (art_of(scene->mode)->draw_plan) {
        art_of(scene->mode)->draw_plan(&plan, scene->size, unit);
    }
    draw_groups(&plan, scene, unit);
    clip_since(&plan, first, extent);
}

void plan_reduce(Scene *scene)
{
    const int most_things = 400;
    const int longest_side = 96; /* tiles */
    Tiles *tiles = &scene->level.tiles;
    const int step = max_int(tiles->columns, tiles->rows) / longest_side + 1;
    const int columns = (tiles->columns + step - 1) / step;
    const int rows = (tiles->rows + step - 1) / step;
    for (int i = 0; i < columns * rows; i++) {
        tiles->solid[i] = tiles->solid[i / columns * step * tiles->columns + i % columns * step];
    }
    *tiles = (Tiles){tiles->size * (float)step, tiles->origin, columns, rows, tiles->solid, 0};
    scene->level.circle_count = min_int(scene->level.circle_count, most_things);
    scene->level.shape_count = min_int(scene->level.shape_count, most_things);
    scene->group_count = min_int(scene->group_count, MOST_DOTS);
    scene->events.count = 0;
    const Scene small = scene_copy(scene);
    scene_free(scene);
    *scene = small;
}
