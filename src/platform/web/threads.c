/* Threads need headers that neither a file:// page nor most static hosts have, so there is one. */
#include "platform/threads.h"

struct ThreadPool {
    int size;
};

ThreadPool *thread_pool_create(int threads)
{
    static ThreadPool only = {1};
    (void)threads;
    return &only;
}

void thread_pool_destroy(ThreadPool *pool)
{
    (void)pool;
}

int thread_pool_size(const ThreadPool *pool)
{
    return pool->size;
}

LwCrowdOptions thread_pool_options(ThreadPool *pool)
{
    return (LwCrowdOptions){.pool = pool};
}

int processor_count(void)
{
    return 1;
}
