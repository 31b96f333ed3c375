#include "sim/scene/level.h"

#include <stdlib.h>
#include <string.h>

Level level_copy(const Level *level)
{
    Level copy = *level;
    copy.shape_capacity = level->shape_count;
    copy.shapes = duplicate(level->shapes, level->shape_count, sizeof(LwShape));
    copy.tiles.capacity = level->tiles.columns * level->tiles.rows;
    copy.tiles.solid = duplicate(level->tiles.solid, copy.tiles.capacity, 1);
    return copy;
}

void level_free(Level *level)
{
    free(level->shapes);
    free(level->tiles.solid);
    *level = (Level){0};
}

void level_set_shape(Level *level, int index, LwShape shape)
{
    level->shapes = grow(level->shapes, &level->shape_capacity, index + 1, sizeof shape);
    while (level->shape_count <= index) {
        level->shapes[level->shape_count++] = (LwShape){0};
    }
    level->shapes[index] = shape;
}

LwShape level_shape(const Level *level, int index)
{
    return index < level->shape_count ? level->shapes[index] : (LwShape){0};
}

static bool same_point(LwVec2 a, LwVec2 b)
{
    return a.x == b.x && a.y == b.y;
}

bool shapes_equal(LwShape a, LwShape b)
{
    return a.kind == b.kind && same_point(a.from, b.from) && same_point(a.to, b.to) &&
           same_point(a.centre, b.centre) && same_point(a.size, b.size) && a.angle == b.angle &&
           a.rounding == b.rounding && a.layers == b.layers;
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
    for (int i = 0; equal && i < max_int(a->shape_count, b->shape_count); i++) {
        equal = shapes_equal(level_shape(a, i), level_shape(b, i));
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
