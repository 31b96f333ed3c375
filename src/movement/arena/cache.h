/* Data shared by the users of one arena, such as flow-field meshes. It is reference-counted and can
 * outlive the arena, so a holder can use its address to identify the arena. */
#ifndef MOVEMENT_ARENA_CACHE_H
#define MOVEMENT_ARENA_CACHE_H

#include <stdatomic.h>
#include <stdlib.h>

typedef struct LwArenaCache {
    atomic_int locked;
    atomic_int holders;
    struct LwMesh *meshes; /* a list */
} LwArenaCache;

/* A spin lock: it is held briefly, and only flow fields on different threads contend for it. */
static inline void lw_cache_lock(LwArenaCache *cache)
{
    while (atomic_exchange_explicit(&cache->locked, 1, memory_order_acquire)) {
    }
}

static inline void lw_cache_unlock(LwArenaCache *cache)
{
    atomic_store_explicit(&cache->locked, 0, memory_order_release);
}

static inline LwArenaCache *lw_cache_hold(LwArenaCache *cache)
{
    atomic_fetch_add(&cache->holders, 1);
    return cache;
}

static inline void lw_cache_release(LwArenaCache *cache)
{
    if (cache && atomic_fetch_sub(&cache->holders, 1) == 1) {
        free(cache);
    }
}

#endif
