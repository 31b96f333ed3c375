/* Adds, moves and removes an arena's obstacles. */
#include "movement/arena/store.h"

LwObstacle lw_rock(float x, float y, float radius)
{
    return (LwObstacle){.centre = {x, y}, .radius = radius, .layers = 1, .layers_set = true};
}

LwObstacle lw_trigger(float x, float y, float radius)
{
    return (LwObstacle){
        .centre = {x, y}, .radius = radius, .layers = 1, .layers_set = true, .trigger = true};
}

LwShape lw_circle(LwVec2 centre, float radius)
{
    return (LwShape){.kind = LW_SHAPE_CIRCLE,
                     .centre = centre,
                     .rounding = radius,
                     .layers = 1,
                     .layers_set = true};
}

LwShape lw_wall(LwVec2 from, LwVec2 to, float thickness)
{
    return (LwShape){.kind = LW_SHAPE_WALL,
                     .from = from,
                     .to = to,
                     .rounding = thickness / 2,
                     .layers = 1,
                     .layers_set = true};
}

LwShape lw_box(LwVec2 centre, LwVec2 size, float degrees, float corner_radius)
{
    return (LwShape){.kind = LW_SHAPE_BOX,
                     .centre = centre,
                     .size = size,
                     .angle = degrees,
                     .rounding = corner_radius,
                     .layers = 1,
                     .layers_set = true};
}

LwShape lw_polygon(const LwVec2 *points, int count)
{
    return (LwShape){.kind = LW_SHAPE_POLYGON,
                     .layers = 1,
                     .layers_set = true,
                     .points = points,
                     .point_count = count};
}

LwArena *lw_arena_create(void)
{
    LwArena *arena = calloc(1, sizeof *arena);
    LwArenaCache *cache = calloc(1, sizeof *cache);
    if (!arena || !cache) {
        free(arena);
        free(cache);
        return NULL;
    }
    arena->cache = lw_cache_hold(cache);
    return arena;
}

void lw_arena_destroy(LwArena *arena)
{
    if (arena) {
        lw_circles_free(&arena->circles);
        lw_shapes_free(&arena->shapes);
        free(arena->solid_tiles);
        lw_cache_release(arena->cache);
        free(arena);
    }
}

static const LwChange EVERYTHING = {{{-INFINITY, -INFINITY}, {INFINITY, INFINITY}}, LW_ALL_LAYERS};

static void log_change(LwArena *arena, LwChange change)
{
    if (change.layers != 0) {
        arena->changes[arena->change_count++ % LW_LOGGED_CHANGES] = change;
    }
}

static LwChange extent_of_circle(LwCircleEntry circle)
{
    return (LwChange){lw_bounds_of(circle.centre, circle.centre, circle.radius),
                      circle.solid_layers};
}

/* The bounds and solid layers of a shape. The layers are 0 for a trigger or an unused id. */
static LwChange extent_of(const LwArena *arena, int id)
{
    const LwObstacle *circle = lw_arena_obstacle(arena, lw_obstacle_of(id));
    if (circle) {
        return extent_of_circle(lw_circle_entry(circle));
    }
    const LwOutline *outline = lw_outline(&arena->shapes, id);
    return outline && !outline->trigger ? (LwChange){outline->bounds, outline->layers}
                                        : (LwChange){0};
}

static bool is_in_range(LwShape shape)
{
    bool valid = lw_in_range(shape.from) && lw_in_range(shape.to) && lw_in_range(shape.centre) &&
                 lw_in_range(shape.size) && fabsf(shape.angle) <= LW_FURTHEST &&
                 shape.rounding >= 0 && shape.rounding <= LW_FURTHEST;
    switch (shape.kind) {
    case LW_SHAPE_WALL:
        return valid;
    case LW_SHAPE_BOX:
        return valid && 2 * shape.rounding <= lw_min(shape.size.x, shape.size.y);
    case LW_SHAPE_CIRCLE:
        return valid && shape.rounding > 0;
    case LW_SHAPE_POLYGON:
        valid &=
            shape.points && shape.point_count >= 3 && shape.point_count <= LW_MAX_POLYGON_POINTS;
        for (int i = 0; valid && i < shape.point_count; i++) {
            valid = lw_in_range(shape.points[i]);
        }
        return valid;
    }
    return false;
}

LwStatus lw_shape_check(LwShape shape)
{
    const bool is_placed = !lw_is_zero(shape.centre) || shape.angle != 0;
    if (!is_in_range(shape) || (shape.kind == LW_SHAPE_POLYGON && is_placed)) {
        return LW_ERROR_RANGE;
    }
    return shape.kind == LW_SHAPE_POLYGON ? lw_polygon_check(shape.points, shape.point_count)
                                          : LW_OK;
}

static LwObstacle as_obstacle(LwShape circle)
{
    return (LwObstacle){circle.centre, circle.rounding, circle.layers, circle.trigger,
                        circle.layers_set};
}

static bool is_in_use(const LwArena *arena, int id)
{
    return lw_arena_obstacle(arena, lw_obstacle_of(id)) || lw_outline(&arena->shapes, id);
}

LwStatus lw_arena_add_shape(LwArena *arena, LwShape shape, int *id)
{
    const LwStatus status = lw_shape_check(shape);
    if (status != LW_OK) {
        return status;
    }
    const bool is_circle = shape.kind == LW_SHAPE_CIRCLE;
    int number = 0;
    if (is_circle ? !lw_circles_add(&arena->circles, as_obstacle(shape), &number)
                  : !lw_shapes_add(&arena->shapes, shape, &number)) {
        return LW_ERROR_MEMORY;
    }
    number += is_circle ? LW_FIRST_CIRCLE : 0;
    log_change(arena, extent_of(arena, number));
    if (id) {
        *id = number;
    }
    return LW_OK;
}

LwStatus lw_arena_move_shape(LwArena *arena, int id, LwShape shape)
{
    const bool is_circle = id >= LW_FIRST_CIRCLE;
    const LwChange before = extent_of(arena, id);
    const bool fits_id = is_in_use(arena, id) && is_circle == (shape.kind == LW_SHAPE_CIRCLE);
    const LwStatus status = fits_id ? lw_shape_check(shape) : LW_ERROR_RANGE;
    if (status != LW_OK) {
        return status;
    }
    if (is_circle ? !lw_circles_move(&arena->circles, lw_obstacle_of(id), as_obstacle(shape))
                  : !lw_shapes_move(&arena->shapes, id, shape)) {
        return LW_ERROR_MEMORY;
    }
    log_change(arena, before);
    log_change(arena, extent_of(arena, id));
    return LW_OK;
}

LwStatus lw_arena_remove_shape(LwArena *arena, int id)
{
    const LwChange before = extent_of(arena, id);
    if (!is_in_use(arena, id)) {
        return LW_ERROR_RANGE;
    }
    if (id >= LW_FIRST_CIRCLE) {
        lw_circles_remove(&arena->circles, lw_obstacle_of(id));
    } else {
        lw_shapes_remove(&arena->shapes, id);
    }
    log_change(arena, before);
    return LW_OK;
}

/* Logs only the rocks that differ, so that a change to one trigger rebuilds no flow field. */
static void log_replacement(LwArena *arena, const LwObstacle *obstacles, int count)
{
    for (int i = 0; i < count || i < lw_arena_count(arena); i++) {
        const LwObstacle *old = lw_arena_obstacle(arena, i);
        const LwCircleEntry was = old ? lw_circle_entry(old) : (LwCircleEntry){0};
        const LwCircleEntry now = i < count ? lw_circle_entry(&obstacles[i]) : (LwCircleEntry){0};
        if (!lw_same_point(was.centre, now.centre) || was.radius != now.radius ||
            was.solid_layers != now.solid_layers) {
            log_change(arena, extent_of_circle(was));
            log_change(arena, extent_of_circle(now));
        }
    }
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
    log_replacement(arena, obstacles, count);
    return lw_circles_replace(&arena->circles, obstacles, count) ? LW_OK : LW_ERROR_MEMORY;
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
    const bool keeps_corners =
        lw_same_point(walls.min, arena->walls.min) && lw_same_point(walls.max, arena->walls.max);
    if (!walls.present && !keeps_corners && !lw_same_point(walls.max, walls.min)) {
        return LW_ERROR_UNINITIALISED;
    }
    log_change(arena, EVERYTHING);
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
        tiles.size >= 0.01f && tiles.size <= 1e6f && lw_length(tiles.origin) <= LW_FURTHEST;
    if (tiles.columns < 0 || tiles.rows < 0 || count > LW_MAX_TILES ||
        (count > 0 && !(placed && tiles.solid))) {
        return LW_ERROR_RANGE;
    }
    uint8_t *solid = count > 0 ? malloc((size_t)count) : NULL;
    if (count > 0 && !solid) {
        return LW_ERROR_MEMORY;
    }
    tiles.layers = lw_layers_or_default(tiles.layers, false);
    tiles.solid = solid ? memcpy(solid, tiles.solid, (size_t)count) : NULL;
    log_change(arena, EVERYTHING);
    free(arena->solid_tiles);
    arena->solid_tiles = solid;
    arena->tile_change_count++;
    arena->tiles = solid ? tiles : (LwTiles){0};
    return LW_OK;
}

LwStatus lw_arena_set_tile(LwArena *arena, int column, int row, bool solid)
{
    if (column < 0 || row < 0 || column >= arena->tiles.columns || row >= arena->tiles.rows) {
        return LW_ERROR_RANGE;
    }
    const LwTiles *tiles = &arena->tiles;
    const LwVec2 middle =
        lw_add_scaled(tiles->origin, lw_vec2((float)column + 0.5f, (float)row + 0.5f), tiles->size);
    if (lw_tile_is_solid(tiles, column, row) != solid) {
        arena->tile_change_count++;
        log_change(arena, (LwChange){lw_bounds_of(middle, middle, tiles->size / 2), tiles->layers});
    }
    arena->solid_tiles[row * tiles->columns + column] = solid;
    return LW_OK;
}

LwTiles lw_arena_tiles(const LwArena *arena)
{
    return arena ? arena->tiles : (LwTiles){0};
}
