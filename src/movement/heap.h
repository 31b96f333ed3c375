/* A binary min-heap of 64-bit keys, in a list. */
#ifndef MOVEMENT_HEAP_H
#define MOVEMENT_HEAP_H

#include <stdint.h>
#include <string.h>

#include "movement/list.h"

/* A key that sorts by `rank`, then by `item`. `rank` must not be negative, because only
 * non-negative floats sort in the same order as their bits. */
static inline uint64_t lw_heap_key(float rank, uint32_t item)
{
    uint32_t bits = 0;
    memcpy(&bits, &rank, sizeof bits);
    return (uint64_t)bits << 32 | item;
}

/* False when memory runs out. */
static inline bool lw_heap_push(LwList *heap, uint64_t key)
{
    if (!lw_list_push(heap, &key, sizeof key)) {
        return false;
    }
    uint64_t *keys = heap->items;
    int place = heap->count - 1;
    for (; place > 0 && key < keys[(place - 1) / 2]; place = (place - 1) / 2) {
        keys[place] = keys[(place - 1) / 2];
    }
    keys[place] = key;
    return true;
}

/* The rank of the least key. The heap must not be empty. */
static inline float lw_heap_least_rank(const LwList *heap)
{
    const uint32_t bits = (uint32_t)(*(const uint64_t *)heap->items >> 32);
    float rank = 0;
    memcpy(&rank, &bits, sizeof rank);
    return rank;
}

/* Removes the least key and returns its item. The heap must not be empty. */
static inline uint32_t lw_heap_pop(LwList *heap)
{
    uint64_t *keys = heap->items;
    const uint64_t least = keys[0];
    const int count = --heap->count;
    int place = 0;
    /* The key being sifted down is still at keys[count], so keys[child + 1] is safe to read. */
    for (int child = 1; child < count; child = 2 * place + 1) {
        child += keys[child + 1] < keys[child];
        if (keys[count] <= keys[child]) {
            break;
        }
        keys[place] = keys[child];
        place = child;
    }
    keys[place] = keys[count];
    return (uint32_t)least;
}

#endif
