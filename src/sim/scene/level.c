#include "sim/scene/level.h"

#include <stdlib.h>
#include <string.h>

static void *copy_into(void *items, int *capacity, const void *source, int count, size_t size)
{
    return count > 0 ? memcpy(grow(items, capacity, count, size), source, count * size) : items;
}

void level_copy_obstacles(Level *to, const Level *from)
{
    to->circle_count = from->circle_count;
    to->circles = copy_into(to->circles, &to->circle_capacity, from->circles, from->circle_count,
                            sizeof(Obstacle));
    to->shape_count = from->shape_count;
    to->shapes = copy_into(to->shapes, &to->shape_capacity, from->shapes, from->shape_count,
                           sizeof(LwShape));
}

Level level_copy(const Level *level)
{
    Level copy = {.tiles = level->tiles};
    level_copy_obstacles(&copy, level);
    copy.tiles.capacity = level->tiles.columns * level->tiles.rows;
    copy.tiles.solid = duplicate(level->tiles.solid, copy.tiles.capacity, 1);
    return copy;
}

void level_free(Level *level)
{
    free(level->circles);
    free(level->shapes);
    free(level->tiles.solid);
    *level = (Level){0};
}

void level_add_circle(Level *level, Obstacle circle)
{
    level->circles =
        grow(level->circles, &level->circle_capacity, level->circle_count + 1, sizeof circle);
    level->circles[level->circle_count++] = circle;
}

void level_add_shape(Level *level, LwShape shape)
{
    level_set_shape(level, level->shape_count + 1, shape);
}

void level_set_shape(Level *level, int id, LwShape shape)
{
    if (id >= LW_FIRST_CIRCLE) {
        while (level->circle_count <= id - LW_FIRST_CIRCLE) {
            level_add_circle(level, obstacle_rock(lw_vec2(0, 0), 0));
        }
        level->circles[id - LW_FIRST_CIRCLE].centre = shape.centre;
        level->circles[id - LW_FIRST_CIRCLE].radius = shape.rounding;
        return;
    }
    level->shapes = grow(level->shapes, &level->shape_capacity, id, sizeof shape);
    while (level->shape_count < id) {
        level->shapes[level->shape_count++] = (LwShape){0};
    }
    level->shapes[id - 1] = shape;
}

LwShape level_shape(const Level *level, int id)
{
    const int index = id - LW_FIRST_CIRCLE;
    if (index < 0) {
        return id <= level->shape_count ? level->shapes[id - 1] : (LwShape){0};
    }
    return index < level->circle_count
               ? lw_circle(level->circles[index].centre, level->circles[index].radius)
               : lw_circle(lw_vec2(0, 0), 0);
}

int next_id_in_either(const Level *a, const Level *b, int id)
{
    const int next = id == max_int(a->shape_count, b->shape_count) ? LW_FIRST_CIRCLE : id + 1;
    return next - LW_FIRST_CIRCLE < max_int(a->circle_count, b->circle_count) ? next : 0;
}

static bool same_point(LwVec2 a, LwVec2 b)
{
    return a.x == b.x && a.y == b.y;
}

bool shapes_equal(LwShape a, LwShape b)
{
    if (shape_is_removed(a) || shape_is_removed(b)) {
        return shape_is_removed(a) && shape_is_removed(b);
    }
    return a.kind == b.kind && same_point(a.from, b.from) && same_point(a.to, b.to) &&
           same_point(a.centre, b.centre) && same_point(a.size, b.size) && a.angle == b.angle &&
           a.rounding == b.rounding && a.layers == b.layers && a.points == b.points;
}

bool same_grid(const Tiles *a, const Tiles *b)
{
    return a->columns == b->columns && a->rows == b->rows &&
           (a->rows == 0 || (a->size == b->size && same_point(a->origin, b->origin)));
}

bool levels_equal(const Level *a, const Level *b)
{
    const size_t tiles = (size_t)a->tiles.columns * a->tiles.rows;
    bool equal = same_grid(&a->tiles, &b->tiles) &&
                 (tiles == 0 || memcmp(a->tiles.solid, b->tiles.solid, tiles) == 0);
    for (int id = 0; equal && (id = next_id_in_either(a, b, id)) != 0;) {
        equal = shapes_equal(level_shape(a, id), level_shape(b, id));
    }
    return equal;
}

int tile_under(const Tiles *tiles, LwVec2 point)
{
    const LwVec2 place =
        tiles->rows > 0 ? lw_scale(lw_sub(point, tiles->origin), 1 / tiles->size) : lw_vec2(-1, -1);
    const bool inside = place.x >= 0 && place.y >= 0 && place.x < (float)tiles->columns &&
                        place.y < (float)tiles->rows;
    return inside ? tile_number((int)place.x, (int)place.y) : -1;
}

static bool row_fits(const Tiles *tiles, int columns, Problem *problem)
{
    if (tiles->rows > 0 && columns != tiles->columns) {
        return fail_with(problem,
                         "this row has %d tiles, and the first has %d; every row must be as long",
                         columns, tiles->columns);
    }
    if (columns > LONGEST_SIDE || tiles->rows == LONGEST_SIDE ||
        columns * (tiles->rows + 1) > MOST_TILES) {
        return fail_with(problem,
                         "the level is too large; the limit is %d tiles a side, and %d in all",
                         LONGEST_SIDE, MOST_TILES);
    }
    return columns > 0 || fail_with(problem, "this row has no tiles");
}

uint8_t *tiles_add_row(Tiles *tiles, int columns, Problem *problem)
{
    if (!row_fits(tiles, columns, problem)) {
        return NULL;
    }
    tiles->columns = columns;
    tiles->solid = grow(tiles->solid, &tiles->capacity, columns * (tiles->rows + 1), 1);
    return tiles->solid + (size_t)columns * tiles->rows++;
}
