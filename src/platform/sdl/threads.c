#include "platform/threads.h"

#include <stdlib.h>

#include <SDL.h>

#include "base/common.h"

enum {
    MOST_WORKERS = 63,
    /* A tick is a dozen jobs in quick succession, and waking a thread takes longer than most gaps
     * between them. So a thread watches for this long before it sleeps. */
    WATCH_MICROSECONDS = 300
};

struct ThreadPool {
    SDL_Thread *workers[MOST_WORKERS];
    int worker_count;
    SDL_mutex *sleep_lock;
    SDL_cond *changed; /* a job has begun or ended, or the pool is closing */
    SDL_atomic_t sleepers;
    SDL_atomic_t closing;

    /* The job. It is not changed until every task that was claimed has finished. */
    LwTask task;
    void *context;
    SDL_atomic_t unclaimed;
    SDL_atomic_t unfinished;
};

typedef bool (*Condition)(ThreadPool *pool);

static bool is_needed(ThreadPool *pool)
{
    return SDL_AtomicGet(&pool->unclaimed) > 0 || SDL_AtomicGet(&pool->closing);
}

static bool is_finished(ThreadPool *pool)
{
    return SDL_AtomicGet(&pool->unfinished) == 0;
}

static void wait_until(ThreadPool *pool, Condition holds)
{
    Uint64 patience = SDL_GetPerformanceFrequency() * WATCH_MICROSECONDS / 1000000;
    Uint64 began = SDL_GetPerformanceCounter();
    while (SDL_GetPerformanceCounter() - began < patience) {
        if (holds(pool)) {
            return;
        }
    }
    SDL_LockMutex(pool->sleep_lock);
    SDL_AtomicAdd(&pool->sleepers, 1);
    while (!holds(pool)) {
        SDL_CondWait(pool->changed, pool->sleep_lock);
    }
    SDL_AtomicAdd(&pool->sleepers, -1);
    SDL_UnlockMutex(pool->sleep_lock);
}

static void wake_sleepers(ThreadPool *pool)
{
    if (SDL_AtomicGet(&pool->sleepers) > 0) {
        SDL_LockMutex(pool->sleep_lock);
        SDL_CondBroadcast(pool->changed);
        SDL_UnlockMutex(pool->sleep_lock);
    }
}

/* Whoever is free takes the next task, so a job never waits for a thread to wake. */
static void run_tasks(ThreadPool *pool)
{
    for (;;) {
        int left = SDL_AtomicGet(&pool->unclaimed);
        if (left == 0) {
            return;
        }
        if (SDL_AtomicCAS(&pool->unclaimed, left, left - 1)) {
            pool->task(pool->context, left - 1);
            if (SDL_AtomicDecRef(&pool->unfinished)) {
                wake_sleepers(pool);
            }
        }
    }
}

static int SDLCALL work(void *context)
{
    ThreadPool *pool = context;
    while (!SDL_AtomicGet(&pool->closing)) {
        run_tasks(pool);
        wait_until(pool, is_needed);
    }
    return 0;
}

static void parallel_for(void *context, LwTask task, void *task_context, int count)
{
    ThreadPool *pool = context;
    pool->task = task;
    pool->context = task_context;
    /* Unlike SDL_AtomicSet, an add is a full barrier: whoever claims a task also sees the job. */
    SDL_AtomicAdd(&pool->unfinished, count);
    SDL_AtomicAdd(&pool->unclaimed, count);
    wake_sleepers(pool);
    run_tasks(pool);
    wait_until(pool, is_finished);
}

ThreadPool *thread_pool_create(int threads)
{
    ThreadPool *pool = allocate(1, sizeof *pool);
    pool->sleep_lock = SDL_CreateMutex();
    pool->changed = SDL_CreateCond();
    int wanted = pool->sleep_lock && pool->changed ? clamp_int(threads, 1, MOST_WORKERS + 1) : 1;
    while (thread_pool_size(pool) < wanted) {
        SDL_Thread *worker = SDL_CreateThread(work, "crowd", pool);
        if (!worker) {
            break;
        }
        pool->workers[pool->worker_count++] = worker;
    }
    return pool;
}

void thread_pool_destroy(ThreadPool *pool)
{
    if (!pool) {
        return;
    }
    SDL_AtomicAdd(&pool->closing, 1);
    wake_sleepers(pool);
    for (int i = 0; i < pool->worker_count; i++) {
        SDL_WaitThread(pool->workers[i], NULL);
    }
    SDL_DestroyCond(pool->changed);
    SDL_DestroyMutex(pool->sleep_lock);
    free(pool);
}

int thread_pool_size(const ThreadPool *pool)
{
    return pool->worker_count + 1;
}

LwCrowdOptions thread_pool_options(ThreadPool *pool)
{
    return (LwCrowdOptions){
        .parallel_for = pool->worker_count > 0 ? parallel_for : NULL,
        .pool = pool,
    };
}

int processor_count(void)
{
    return max_int(SDL_GetCPUCount(), 1);
}
