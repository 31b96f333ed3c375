#include "sim/scene/hero.h"

#include <string.h>

#include "sim/scene/hero_place.h"

static void fit_hero(Scene *scene, float radius)
{
    const Tiles *tiles = &scene->level.tiles;
    const float tile = tiles->size;
    const float fastest = 20000; /* px/s: the most that a file may hold */
    LwSettings *hero = &scene->groups[0].tuning.body;
    hero->radius = lw_max(radius, 1);
    hero->max_speed = lw_min(8 * tile, fastest);
    hero->acceleration = 70 * tile;
    hero->idle_brake = 70 * tile;
    hero->brake = 100 * tile;
    hero->boost_style = LW_BOOST_DASH;
    hero->boost_speed = lw_min(18 * tile, fastest);
    hero->boost_time = 0.2f;
    hero->boost_cooldown = 0.2f;
    hero->boost_exit = 0.5f;
    hero->boost_buffer = 0.12f;
    hero->knock_time = 0.2f;
    hero->corner_assist = lw_min(radius, 1000);

    /* These suit the level, so a change of mover must leave them. */
    static const char *const fitted[] = {"radius", "max_speed", "brake", "boost_speed",
                                         "corner_assist"};
    for (int i = 0; i < LENGTH_OF(fitted); i++) {
        scene->groups[0].given |= UINT64_C(1) << parameter_index(parameter_named(fitted[i]));
    }

    const float tile_on_screen = 42; /* px at a zoom of 1 */
    scene->zoom = scene->zoom == 1 ? lw_clamp(tile_on_screen / tile, 0.01f, 4) : scene->zoom;
}

/* A scene's own walls start at 0 0, so a map that reaches above or left of that gets four of its
 * own. */
static void enclose(Scene *scene, const LevelHints *hints)
{
    const Tiles *tiles = &scene->level.tiles;
    const LwVec2 min = hints->min;
    const LwVec2 max = hints->max;
    if (lw_is_zero(min) && lw_is_zero(max)) {
        scene->size =
            lw_is_zero(tiles->origin) ? tile_corner(tiles, tiles->columns, tiles->rows) : max;
    } else if (lw_is_zero(min)) {
        scene->size = lw_vec2(lw_clamp(max.x, 1, FURTHEST_COORDINATE),
                              lw_clamp(max.y, 1, FURTHEST_COORDINATE));
    } else {
        const LwVec2 corners[] = {min, {max.x, min.y}, max, {min.x, max.y}, min};
        for (int i = 0; i < 4; i++) {
            level_add_shape(&scene->level, lw_wall(corners[i], corners[i + 1], 0));
        }
    }
}

/* The game once left out a position of 0 0 when it saved a scene. */
static void place_bodies(Scene *scene, const LevelHints *hints)
{
    const bool meant_zero =
        scene->format > 0 && scene->format <= FORMAT_OF_1_1 && !scene->tile_source.file[0];
    HeroPlace place = {.radius = 0};
    for (int i = 0; i < scene->group_count; i++) {
        if (!scene->groups[i].has_position && (scene->has_stand_in || !meant_zero)) {
            place = place.radius > 0 ? place : place_hero(&scene->level, hints);
            scene->groups[i].position = place.position;
        }
    }
    if (scene->has_stand_in) {
        fit_hero(scene, place.radius);
    }
    if (scene->has_stand_in && lw_is_zero(scene->size)) {
        enclose(scene, hints);
    }
}

bool scene_settle_tiles(Scene *scene, const LevelHints *hints, Problem *problem)
{
    const Tiles *tiles = &scene->level.tiles;
    if (tiles->rows == 0) {
        return fail_with(problem,
                         "[tiles] has no tiles; add lines such as row = #..#, or file = level.csv");
    }
    const LwVec2 far = tile_corner(tiles, tiles->columns, tiles->rows);
    if (lw_max(far.x, far.y) > FURTHEST_COORDINATE) {
        return fail_with(problem, "the tiles reach beyond 1,000,000 px; give them a smaller size");
    }
    /* What the game saves has a format, and must open again even if every tile was painted. */
    const bool starts_in_it = tile_under(tiles, scene->groups[0].position) >= 0;
    const bool needs_ground = scene->has_stand_in || (starts_in_it && scene->format == 0);
    if (needs_ground && !hints->may_be_all_solid &&
        !memchr(tiles->solid, 0, (size_t)tiles->columns * tiles->rows)) {
        return fail_with(problem, "the level has no open ground; in a row, . is open");
    }
    place_bodies(scene, hints);
    return true;
}
