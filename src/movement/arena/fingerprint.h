/* What each part of an arena adds to its fingerprint: nothing, unless it is there and solid. */
#ifndef MOVEMENT_ARENA_FINGERPRINT_H
#define MOVEMENT_ARENA_FINGERPRINT_H

#include "movement/arena/store.h"

uint64_t lw_hash_shape(const LwArena *arena, int id);
uint64_t lw_hash_circles(const LwArena *arena);
uint64_t lw_hash_walls(LwWalls walls);
uint64_t lw_hash_tile(const LwTiles *tiles, int index);
uint64_t lw_hash_tiles(const LwTiles *tiles);

#endif
