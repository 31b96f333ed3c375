#include "view/scenery/plan.h"

#include "sim/modes/endless.h"
#include "view/modes/mode_art.h"
#include "view/scenery/looks.h"
#include "view/scenery/scenery.h"

static const int MOST_DOTS = 70; /* for one group of bodies */

static void draw_obstacles(const Canvas *plan, const Scene *scene, Colour stone)
{
    const Colour kinds[] = {stone, fade(LEMON, 0.2f), fade(MINT, 0.22f), PINK};
    for (int i = 0; i < scene->level.circle_count; i++) {
        const Obstacle *obstacle = &scene->level.circles[i];
        draw_disc(plan, obstacle->centre, obstacle->radius, kinds[obstacle->kind]);
    }
    for (int i = 0; i < scene->label_count; i++) {
        if (scene->labels[i].radius > 0) {
            draw_ring(plan, scene->labels[i].position, scene->labels[i].radius, 1 / plan->scale,
                      stone);
        }
    }
    draw_level_plan(plan, &scene->level, stone);
}

static void draw_way(const Canvas *plan, const Scene *scene, float unit)
{
    LwVec2 from = scene->groups[0].position;
    for (int i = 0; i < scene->mark_count; i++) {
        const Mark *mark = &scene->marks[i];
        if (mark->kind != MARK_PEN &&
            !level_has_edges(&scene->level)) { /* or it would cross walls */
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

static void draw_company(const Canvas *plan, const Scene *scene, float unit)
{
    for (int i = scene->group_count - 1; i >= 0; i--) {
        const Group *group = &scene->groups[i];
        const Colour colour = i == 0 ? WHITE
                                     : figure_make(group->look, group->tuning.body.mover,
                                                   group->position, lw_vec2(1, 0), 1)
                                           .colour;
        LwRandom random = lw_random_seeded((uint32_t)i, 0);
        const float packed =
            1.45f * group->tuning.body.radius * sqrtf((float)group->count - 1); /* px */
        const int dots = group->count > 1000 ? 10 * MOST_DOTS : min_int(group->count, MOST_DOTS);
        for (int dot = 0; dot < dots; dot++) {
            draw_disc(
                plan,
                lw_add(group->position,
                       lw_random_in_disc(&random, group->spread > 0 ? group->spread : packed)),
                (group->count > 20 ? 0.8f : 1.9f) * unit, colour);
        }
    }
}

static void include(LwVec2 *corners, LwVec2 centre, float radius)
{
    corners[0] =
        lw_vec2(lw_min(corners[0].x, centre.x - radius), lw_min(corners[0].y, centre.y - radius));
    corners[1] =
        lw_vec2(lw_max(corners[1].x, centre.x + radius), lw_max(corners[1].y, centre.y + radius));
}

/* Its walls, or without those a box round all that is in it. */
static Rect extent_of(const Scene *scene)
{
    if (!lw_is_zero(scene->size)) {
        return (Rect){0, 0, scene->size.x, scene->size.y};
    }
    LwVec2 corners[] = {scene->groups[0].position, scene->groups[0].position};
    const Tiles *tiles = &scene->level.tiles;
    for (int i = 0; i < scene->group_count; i++) {
        include(corners, scene->groups[i].position, scene->groups[i].spread + 100);
    }
    for (int i = 0; i < scene->mark_count; i++) {
        include(corners, scene->marks[i].from, 1.05f * scene->marks[i].radius);
    }
    for (int i = 0; i < scene->level.circle_count; i++) {
        include(corners, scene->level.circles[i].centre, scene->level.circles[i].radius);
    }
    for (int i = 0; i < scene->level.shape_count; i++) {
        LwVec2 centre;
        const float reach = shape_reach(&scene->level.shapes[i], &centre);
        include(corners, centre, reach);
    }
    for (int i = 0; tiles->rows > 0 && i < 2; i++) {
        include(corners, tile_corner(tiles, i * tiles->columns, i * tiles->rows), 0);
    }
    return (Rect){corners[0].x, corners[0].y, corners[1].x - corners[0].x,
                  corners[1].y - corners[0].y};
}

void draw_plan(const Canvas *screen, Rect rect, const Scene *scene)
{
    const ThemeColours theme = theme_colours(scene->theme);
    const Rect extent = extent_of(scene);
    const float scale = lw_min(rect.width / extent.width, rect.height / extent.height);
    const LwVec2 size = {extent.width * scale, extent.height * scale};
    const LwVec2 corner = lw_add_scaled(rect_centre(rect), size, -0.5f);
    const int first = screen->list->vertex_count;
    Canvas plan = canvas_zoomed(screen, scale);
    plan.origin = lw_add_scaled(lw_vec2(extent.x, extent.y), corner, -1 / scale);
    plan.size = lw_sub(lw_vec2(rect_right(extent), rect_bottom(extent)), plan.origin);

    draw_patch_plan(&plan, scene);
    draw_obstacles(&plan, scene, mix(theme.rock, theme.rim, 0.45f));
    draw_way(&plan, scene, 1 / scale);
    if (art_of(scene->mode)->draw_plan) {
        art_of(scene->mode)->draw_plan(&plan, scene->size, 1 / scale);
    }
    draw_company(&plan, scene, 1 / scale);
    clip_since(screen, first, (Rect){corner.x, corner.y, size.x, size.y});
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
