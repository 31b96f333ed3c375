/* Adds, moves and removes an arena's obstacles. */
#include "movement/arena/fingerprint.h"

static const float FURTHEST = 1e9f; /* px */

LwObstacle lw_rock(float x, float y, float radius)
{
    return (LwObstacle){.centre = {x, y}, .radius = radius, .layers = 1};
}

LwObstacle lw_trigger(float x, float y, float radius)
{
    return (LwObstacle){.centre = {x, y}, .radius = radius, .layers = 1, .trigger = true};
}

LwShape lw_circle(LwVec2 centre, float radius)
{
    return (LwShape){.kind = LW_SHAPE_CIRCLE, .centre = centre, .rounding = radius, .layers = 1};
}

LwShape lw_wall(LwVec2 from, LwVec2 to, float thickness)
{
    return (LwShape){
        .kind = LW_SHAPE_WALL, .from = from, .to = to, .rounding = thickness / 2, .layers = 1};
}

LwShape lw_box(LwVec2 centre, LwVec2 size, float degrees, float corner_radius)
{
    return (LwShape){.kind = LW_SHAPE_BOX,
                     .centre = centre,
                     .size = size,
                     .angle = degrees,
                     .rounding = corner_radius,
                     .layers = 1};
}

LwArena *lw_arena_create(void)
{
    return calloc(1, sizeof(LwArena));
}

void lw_arena_destroy(LwArena *arena)
{
    if (arena) {
        lw_circles_free(&arena->circles);
        lw_shapes_free(&arena->shapes);
        free(arena->solid_tiles);
        free(arena);
    }
}

static bool is_valid(LwShape shape)
{
    const float figures[] = {shape.from.x,   shape.from.y,   shape.to.x,   shape.to.y,
                             shape.centre.x, shape.centre.y, shape.size.x, shape.size.y,
                             shape.angle,    shape.rounding};
    bool valid = shape.rounding >= 0;
    for (unsigned i = 0; i < sizeof figures / sizeof figures[0]; i++) {
        valid &= fabsf(figures[i]) <= FURTHEST;
    }
    switch (shape.kind) {
    case LW_SHAPE_WALL:
        return valid;
    case LW_SHAPE_BOX:
        return valid && 2 * shape.rounding <= lw_min(shape.size.x, shape.size.y);
    case LW_SHAPE_CIRCLE:
        return valid && shape.rounding > 0;
    }
    return false;
}

static LwObstacle as_obstacle(LwShape circle)
{
    return (LwObstacle){circle.centre, circle.rounding, circle.layers, circle.trigger};
}

static bool is_in_use(const LwArena *arena, int id)
{
    return lw_arena_obstacle(arena, lw_obstacle_of(id)) || lw_outline(&arena->shapes, id);
}

LwStatus lw_arena_add_shape(LwArena *arena, LwShape shape, int *id)
{
    if (!is_valid(shape)) {
        return LW_ERROR_RANGE;
    }
    const bool is_circle = shape.kind == LW_SHAPE_CIRCLE;
    int number = 0;
    if (is_circle ? !lw_circles_add(&arena->circles, as_obstacle(shape), &number)
                  : !lw_shapes_add(&arena->shapes, shape, &number)) {
        return LW_ERROR_MEMORY;
    }
    *id = is_circle ? LW_FIRST_CIRCLE + number : number;
    arena->fingerprint += lw_hash_shape(arena, *id);
    return LW_OK;
}

LwStatus lw_arena_move_shape(LwArena *arena, int id, LwShape shape)
{
    const bool is_circle = id >= LW_FIRST_CIRCLE;
    const uint64_t before = lw_hash_shape(arena, id);
    if (!is_valid(shape) || !is_in_use(arena, id) || is_circle != (shape.kind == LW_SHAPE_CIRCLE)) {
        return LW_ERROR_RANGE;
    }
    if (!is_circle) {
        lw_shapes_move(&arena->shapes, id, shape);
    } else if (!lw_circles_move(&arena->circles, lw_obstacle_of(id), as_obstacle(shape))) {
        return LW_ERROR_MEMORY;
    }
    arena->fingerprint += lw_hash_shape(arena, id) - before;
    return LW_OK;
}

LwStatus lw_arena_remove_shape(LwArena *arena, int id)
{
    const uint64_t before = lw_hash_shape(arena, id);
    if (!is_in_use(arena, id)) {
        return LW_ERROR_RANGE;
    }
    if (id >= LW_FIRST_CIRCLE) {
        lw_circles_remove(&arena->circles, lw_obstacle_of(id));
    } else {
        lw_shapes_remove(&arena->shapes, id);
    }
    arena->fingerprint -= before;
    return LW_OK;
}

LwStatus lw_arena_set_obstacles(LwArena *arena, const LwObstacle *obstacles, int count)
{
    bool valid = count >= 0;
    for (int i = 0; i < count; i++) {
        const LwObstacle *circle = &obstacles[i];
        valid &= isfinite(circle->centre.x) && isfinite(circle->centre.y) &&
                 isfinite(circle->radius) && circle->radius > 0;
    }
    if (!valid) {
        return LW_ERROR_RANGE;
    }
    const uint64_t before = lw_hash_circles(arena);
    if (!lw_circles_replace(&arena->circles, obstacles, count)) {
        return LW_ERROR_MEMORY;
    }
    arena->fingerprint += lw_hash_circles(arena) - before;
    return LW_OK;
}

int lw_arena_count(const LwArena *arena)
{
    return arena ? arena->circles.pool.all.count : 0;
}

const LwObstacle *lw_arena_obstacle(const LwArena *arena, int index)
{
    const bool in_use = index >= 0 && index < lw_arena_count(arena) &&
                        lw_circle_at(&arena->circles, index)->radius > 0;
    return in_use ? lw_circle_at(&arena->circles, index) : NULL;
}

static bool is_span(float low, float high)
{
    return isfinite(low) && isfinite(high) && low <= high;
}

LwStatus lw_arena_set_walls(LwArena *arena, LwWalls walls)
{
    bool is_box = is_span(walls.min.x, walls.max.x) && is_span(walls.min.y, walls.max.y);
    if (walls.present && !is_box) {
        return LW_ERROR_RANGE;
    }
    arena->fingerprint += lw_hash_walls(walls) - lw_hash_walls(arena->walls);
    arena->walls = walls;
    return LW_OK;
}

LwWalls lw_arena_walls(const LwArena *arena)
{
    return arena ? arena->walls : (LwWalls){0};
}

LwStatus lw_arena_set_tiles(LwArena *arena, LwTiles tiles)
{
    const int64_t count = (int64_t)tiles.columns * tiles.rows;
    const bool placed =
        tiles.size >= 0.01f && tiles.size <= 1e6f && lw_length(tiles.origin) <= FURTHEST;
    if (tiles.columns < 0 || tiles.rows < 0 || count > LW_MAX_TILES ||
        (count > 0 && !(placed && tiles.solid))) {
        return LW_ERROR_RANGE;
    }
    uint8_t *solid = count > 0 ? malloc((size_t)count) : NULL;
    if (count > 0 && !solid) {
        return LW_ERROR_MEMORY;
    }
    tiles.solid = solid ? memcpy(solid, tiles.solid, (size_t)count) : NULL;
    arena->fingerprint += lw_hash_tiles(&tiles) - lw_hash_tiles(&arena->tiles);
    free(arena->solid_tiles);
    arena->solid_tiles = solid;
    arena->tiles = solid ? tiles : (LwTiles){0};
    return LW_OK;
}

LwStatus lw_arena_set_tile(LwArena *arena, int column, int row, bool solid)
{
    if (column < 0 || row < 0 || column >= arena->tiles.columns || row >= arena->tiles.rows) {
        return LW_ERROR_RANGE;
    }
    const int index = row * arena->tiles.columns + column;
    const uint64_t before = lw_hash_tile(&arena->tiles, index);
    arena->solid_tiles[index] = solid;
    arena->fingerprint += lw_hash_tile(&arena->tiles, index) - before;
    return LW_OK;
}

LwTiles lw_arena_tiles(const LwArena *arena)
{
    return arena ? arena->tiles : (LwTiles){0};
}
