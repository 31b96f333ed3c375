#include "movement/arena/fingerprint.h"

static uint64_t hash_of(int id, uint32_t layers, const float *figures, int count)
{
    uint64_t hash = (uint64_t)(uint32_t)id << 32 | layers;
    for (int i = 0; i < count; i++) {
        uint32_t bits = 0;
        memcpy(&bits, &figures[i], sizeof bits);
        hash = (hash ^ hash >> 29 ^ bits) * 0x9E3779B97F4A7C15u;
    }
    return hash ^ hash >> 32;
}

uint64_t lw_hash_shape(const LwArena *arena, int id)
{
    const LwObstacle *circle = lw_arena_obstacle(arena, lw_obstacle_of(id));
    if (circle && !circle->trigger) {
        return hash_of(id, circle->layers,
                       (float[]){circle->centre.x, circle->centre.y, circle->radius}, 3);
    }
    const LwOutline *outline = lw_outline(&arena->shapes, id);
    uint64_t hash = 0;
    for (int i = 0; outline && !outline->trigger && i < outline->corner_count; i++) {
        const LwVec2 corner = outline->corners[i];
        hash = 3 * hash +
               hash_of(id, outline->layers, (float[]){corner.x, corner.y, outline->rounding}, 3);
    }
    return hash;
}

uint64_t lw_hash_circles(const LwArena *arena)
{
    uint64_t sum = 0;
    for (int i = 0; i < lw_arena_count(arena); i++) {
        sum += lw_hash_shape(arena, LW_FIRST_CIRCLE + i);
    }
    return sum;
}

uint64_t lw_hash_walls(LwWalls walls)
{
    return walls.present
               ? hash_of(0, 0, (float[]){walls.min.x, walls.min.y, walls.max.x, walls.max.y}, 4)
               : 0;
}

uint64_t lw_hash_tile(const LwTiles *tiles, int index)
{
    return tiles->solid[index] ? hash_of(index, tiles->layers, &tiles->size, 1) : 0;
}

uint64_t lw_hash_tiles(const LwTiles *tiles)
{
    const float grid[] = {tiles->origin.x, tiles->origin.y, tiles->size, (float)tiles->columns,
                          (float)tiles->rows};
    uint64_t sum = tiles->solid ? hash_of(LW_TILES, tiles->layers, grid, 5) : 0;
    for (int i = 0; tiles->solid && i < tiles->columns * tiles->rows; i++) {
        sum += lw_hash_tile(tiles, i);
    }
    return sum;
}
