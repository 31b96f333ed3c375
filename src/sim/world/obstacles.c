/* Keeps the world's level and its arena in step. */
#include <stdlib.h>

#include "sim/world/world.h"

/* A removed obstacle stays in the arena on no layer, so that the others keep their ids. Removed
 * walls are spread out, so as not to crowd one cell. */
static LwShape shape_for_arena(const Level *level, int id)
{
    LwShape shape = level_shape(level, id);
    if (id >= LW_FIRST_CIRCLE) {
        const Obstacle *circle = &level->circles[id - LW_FIRST_CIRCLE];
        shape.rounding = lw_max(circle->radius, 1);
        shape.layers = circle->radius > 0 ? circle->layers : 0;
        shape.trigger = !obstacle_is_solid(circle);
    } else if (shape_is_removed(shape)) {
        shape = lw_wall(lw_vec2(64 * (float)id, 0), lw_vec2(64 * (float)id, 0), 0);
        shape.layers = 0;
    }
    return shape;
}

static void add_to_arena(World *world, int first, int last)
{
    for (int id = first, given = 0; id <= last; id++) {
        require_ok(lw_arena_add_shape(world->arena, shape_for_arena(&world->level, id), &given));
    }
}

void world_build_level(World *world)
{
    world->level = level_copy(&world->scene->level);
    const Level *level = &world->level;
    require_ok(lw_arena_set_walls(
        world->arena, (LwWalls){!lw_is_zero(world->scene->size), .max = world->scene->size}));
    require_ok(lw_arena_set_tiles(world->arena, tiles_for_arena(&level->tiles)));
    add_to_arena(world, 1, level->shape_count);
    LwObstacle *circles = allocate(level->circle_count, sizeof *circles);
    for (int i = 0; i < level->circle_count; i++) {
        const LwShape shape = shape_for_arena(level, LW_FIRST_CIRCLE + i);
        circles[i] = (LwObstacle){shape.centre, shape.rounding, shape.layers, shape.trigger, true};
        world->has_features |= level->circles[i].kind != OBSTACLE_ROCK;
    }
    require_ok(lw_arena_set_obstacles(world->arena, circles, level->circle_count));
    free(circles);
}

static int first_new_id(const Level *level, int like)
{
    return like >= LW_FIRST_CIRCLE ? LW_FIRST_CIRCLE + level->circle_count : level->shape_count + 1;
}

void world_set_shape(World *world, int id, LwShape shape)
{
    const int first_new = first_new_id(&world->level, id);
    level_set_shape(&world->level, id, shape);
    if (id < first_new) {
        require_ok(lw_arena_move_shape(world->arena, id, shape_for_arena(&world->level, id)));
    }
    add_to_arena(world, first_new, id);
}

static void flip(World *world, int number)
{
    uint8_t *tile = tile_numbered(&world->level.tiles, number);
    *tile = !*tile;
    require_ok(
        lw_arena_set_tile(world->arena, number % LONGEST_SIDE, number / LONGEST_SIDE, *tile));
}

void world_set_tile(World *world, int number, bool solid)
{
    const uint8_t *tile = tile_numbered(&world->level.tiles, number);
    if (tile && *tile != solid) {
        world->flips =
            grow(world->flips, &world->flip_capacity, world->flip_count + 1, sizeof(int));
        world->flips[world->flip_count++] = number;
        flip(world, number);
    }
}

void world_restore_level(World *world, const Level *obstacles, const int *flips, int flip_count)
{
    Level *level = &world->level;
    while (level->shape_count > obstacles->shape_count) {
        require_ok(lw_arena_remove_shape(world->arena, level->shape_count--));
    }
    while (level->circle_count > obstacles->circle_count) {
        require_ok(lw_arena_remove_shape(world->arena, LW_FIRST_CIRCLE + --level->circle_count));
    }
    for (int id = 0; (id = next_id_in_either(level, obstacles, id)) != 0;) {
        if (id == first_new_id(level, id) ||
            !shapes_equal(level_shape(level, id), level_shape(obstacles, id))) {
            world_set_shape(world, id, level_shape(obstacles, id));
        }
    }
    while (world->flip_count > 0) {
        flip(world, world->flips[--world->flip_count]);
    }
    for (int i = 0; i < flip_count; i++) {
        world_set_tile(world, flips[i], !*tile_numbered(&level->tiles, flips[i]));
    }
}
