/* Keeps the world's walls, boxes and tiles, and both of its arenas, in step. */
#include "sim/world/world.h"

/* A removed shape stays in the arenas on no layer, so that each id there is its number here. They
 * are spread out, so as not to crowd one cell. */
static void place_shape(World *world, int index, bool is_new)
{
    const LwShape shape = world->level.shapes[index];
    const LwShape placed = shape.kind != 0 ? shape
                                           : (LwShape){.kind = LW_SHAPE_WALL,
                                                       .from = {64 * (float)index, 0},
                                                       .to = {64 * (float)index, 0}};
    LwArena *const arenas[] = {world->arena, world->peopled_arena};
    for (int i = 0; i < LENGTH_OF(arenas); i++) {
        int id = index + 1;
        require_ok(is_new ? lw_arena_add_shape(arenas[i], placed, &id)
                          : lw_arena_move_shape(arenas[i], id, placed));
    }
}

void world_build_level(World *world)
{
    world->level = level_copy(&world->scene->level);
    const Tiles *tiles = &world->level.tiles;
    const LwTiles grid = {tiles->origin, tiles->size, tiles->columns, tiles->rows, tiles->solid, 1};
    require_ok(lw_arena_set_tiles(world->arena, grid));
    require_ok(lw_arena_set_tiles(world->peopled_arena, grid));
    for (int i = 0; i < world->level.shape_count; i++) {
        place_shape(world, i, true);
    }
}

void world_set_shape(World *world, int index, LwShape shape)
{
    const int known = world->level.shape_count;
    level_set_shape(&world->level, index, shape);
    for (int i = min_int(known, index); i <= index; i++) {
        place_shape(world, i, i >= known);
    }
}

static void flip(World *world, int number)
{
    uint8_t *tile = tile_numbered(&world->level.tiles, number);
    *tile = !*tile;
    require_ok(
        lw_arena_set_tile(world->arena, number % LONGEST_SIDE, number / LONGEST_SIDE, *tile));
    require_ok(lw_arena_set_tile(world->peopled_arena, number % LONGEST_SIDE, number / LONGEST_SIDE,
                                 *tile));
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

void world_restore_level(World *world, const LwShape *shapes, int shape_count, const int *flips,
                         int flip_count)
{
    for (; world->level.shape_count > shape_count; world->level.shape_count--) {
        require_ok(lw_arena_remove_shape(world->arena, world->level.shape_count));
        require_ok(lw_arena_remove_shape(world->peopled_arena, world->level.shape_count));
    }
    for (int i = 0; i < shape_count; i++) {
        if (i == world->level.shape_count || !shapes_equal(shapes[i], world->level.shapes[i])) {
            world_set_shape(world, i, shapes[i]);
        }
    }
    while (world->flip_count > 0) {
        flip(world, world->flips[--world->flip_count]);
    }
    for (int i = 0; i < flip_count; i++) {
        world_set_tile(world, flips[i], !*tile_numbered(&world->level.tiles, flips[i]));
    }
}
