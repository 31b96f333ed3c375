/* A pool of threads for the crowd. Workers sleep when there is nothing to do. */
#ifndef PLATFORM_THREADS_H
#define PLATFORM_THREADS_H

#include <leeway/crowd.h>

typedef struct ThreadPool ThreadPool;

/* `threads` counts the caller. Never NULL: when threads cannot be had, it uses fewer. */
ThreadPool *thread_pool_create(int threads);
void thread_pool_destroy(ThreadPool *pool);

/* How many it got, counting the caller. */
int thread_pool_size(const ThreadPool *pool);

/* Crowds may share a pool, as long as they are stepped from one thread. */
LwCrowdOptions thread_pool_options(ThreadPool *pool);

int processor_count(void);

#endif
