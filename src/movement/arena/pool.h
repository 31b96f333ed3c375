/* An array whose items keep their indices. A new item takes the lowest free index. */
#ifndef MOVEMENT_ARENA_POOL_H
#define MOVEMENT_ARENA_POOL_H

#include "movement/heap.h"

typedef struct LwPool {
    LwList all;  /* every item, used or free */
    LwList free; /* a min-heap of free indices */
} LwPool;

/* Makes sure that neither the next take nor any release can fail. */
static inline bool lw_pool_reserve(LwPool *pool, int more, size_t item_size)
{
    return lw_list_reserve(&pool->all, pool->all.count + more, item_size) &&
           lw_list_reserve(&pool->free, pool->all.count + more, sizeof(uint64_t));
}

static inline int lw_pool_take(LwPool *pool)
{
    return pool->free.count > 0 ? (int)lw_heap_pop(&pool->free) : pool->all.count++;
}

static inline void lw_pool_release(LwPool *pool, int place)
{
    lw_heap_push(&pool->free, (uint64_t)place);
}

static inline void lw_pool_free(LwPool *pool)
{
    free(pool->all.items);
    free(pool->free.items);
}

#endif
