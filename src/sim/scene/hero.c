#include "sim/scene/hero.h"

#include <stdlib.h>
#include <string.h>

/* Adds to `order` the open tiles that join `first`, and marks them. Returns how many. */
static int flood(const Tiles *tiles, uint8_t *closed, int *order, int first)
{
    const int columns = tiles->columns;
    int count = 0;
    order[count++] = first;
    closed[first] = 1;
    for (int i = 0; i < count; i++) {
        const int at = order[i];
        const int next[] = {
            at % columns > 0 ? at - 1 : at, at % columns < columns - 1 ? at + 1 : at,
            at >= columns ? at - columns : at, at / columns < tiles->rows - 1 ? at + columns : at};
        for (int side = 0; side < LENGTH_OF(next); side++) {
            if (!closed[next[side]]) {
                closed[next[side]] = 1;
                order[count++] = next[side];
            }
        }
    }
    return count;
}

static LwVec2 middle_of(const Tiles *tiles, int tile)
{
    const LwVec2 corner = tile_corner(tiles, tile % tiles->columns, tile / tiles->columns);
    return lw_add(corner, lw_vec2(tiles->size / 2, tiles->size / 2));
}

/* In the largest open region, as near to the level's middle as that goes. */
static LwVec2 starting_place(const Tiles *tiles)
{
    const int total = tiles->columns * tiles->rows;
    const LwVec2 middle =
        lw_lerp(tiles->origin, tile_corner(tiles, tiles->columns, tiles->rows), 0.5f);
    uint8_t *closed = memcpy(allocate(total, 1), tiles->solid, total);
    int *order = allocate(total, sizeof *order);
    int largest = 0;
    LwVec2 best = middle;
    for (int first = 0; first < total; first++) {
        const int count = closed[first] ? 0 : flood(tiles, closed, order, first);
        for (int i = 0; count > largest && i < count; i++) {
            const LwVec2 place = middle_of(tiles, order[i]);
            best = i == 0 || lw_distance(place, middle) < lw_distance(best, middle) ? place : best;
        }
        largest = max_int(largest, count);
    }
    free(closed);
    free(order);
    return best;
}

static void fit_hero(Scene *scene)
{
    const Tiles *tiles = &scene->level.tiles;
    const float tile = tiles->size;
    const float fastest = 20000; /* px/s: the most that a file may hold */
    LwSettings *hero = &scene->groups[0].tuning.body;
    hero->radius = lw_max(0.375f * tile, 1);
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
    hero->corner_assist = lw_min(0.375f * tile, 1000);
    scene->groups[0].position = starting_place(tiles);

    /* These suit the level, so a change of mover must leave them. */
    static const char *const fitted[] = {"radius", "max_speed", "brake", "boost_speed",
                                         "corner_assist"};
    for (int i = 0; i < LENGTH_OF(fitted); i++) {
        scene->groups[0].given |= UINT64_C(1) << parameter_index(parameter_named(fitted[i]));
    }

    const float tile_on_screen = 42; /* px at a zoom of 1 */
    scene->zoom = scene->zoom == 1 ? lw_clamp(tile_on_screen / tile, 0.01f, 4) : scene->zoom;
    if (lw_is_zero(scene->size) && lw_is_zero(tiles->origin)) {
        scene->size = tile_corner(tiles, tiles->columns, tiles->rows);
    }
}

bool scene_settle_tiles(Scene *scene, Problem *problem)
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
    if (needs_ground && !memchr(tiles->solid, 0, (size_t)tiles->columns * tiles->rows)) {
        return fail_with(problem, "the level has no open ground; in a row, . is open");
    }
    if (scene->has_stand_in) {
        fit_hero(scene);
    }
    return true;
}
