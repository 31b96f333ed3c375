#include "movement/crowd/workspace.h"

#include <stdlib.h>

enum {
    MOST_BODIES = 1 << 23, /* so that every count of pairs or contacts fits an int */
    FEWEST_PAIRS_PER_BODY = 16,
    MOST_PAIRS_PER_BODY = 128,
    SMALL_CROWD_PAIRS = 1 << 16, /* shared out, so each of a few bodies may list more pairs */
    CONTACTS_PER_BODY = 8,       /* on average. A close pack has three */
    FEWEST_FOR_THREADS = 2048,
    CACHE_LINE = 64 /* bytes */
};

LwCrowd *lw_crowd_create(LwCrowdOptions options)
{
    LwCrowd *crowd = calloc(1, sizeof *crowd);
    if (crowd) {
        crowd->options = options;
    }
    return crowd;
}

void lw_crowd_destroy(LwCrowd *crowd)
{
    if (crowd) {
        free(crowd->memory);
        lw_steering_memory_free(&crowd->steering);
        free(crowd);
    }
}

int lw_crowd_pairs_per_body(int count)
{
    const int share = SMALL_CROWD_PAIRS / (count + 1);
    return lw_min_int(lw_max_int(share, FEWEST_PAIRS_PER_BODY), MOST_PAIRS_PER_BODY);
}

int lw_crowd_contact_capacity(int count)
{
    const int most_pairs = count * MOST_PAIRS_PER_BODY;
    return count * CONTACTS_PER_BODY + 2 * lw_min_int(most_pairs, SMALL_CROWD_PAIRS);
}

/* A bump allocator over one block of memory. With a NULL block, it only adds up the sizes. */
typedef struct Layout {
    char *block;
    uint64_t size; /* for a few million bodies, it would overflow a size_t of 32 bits */
} Layout;

static void *take(Layout *layout, size_t count, size_t item_size)
{
    void *part = layout->block ? layout->block + layout->size : NULL;
    layout->size += ((uint64_t)count * item_size / CACHE_LINE + 1) * CACHE_LINE;
    return part;
}

static LwSpans take_spans(Layout *layout, size_t count)
{
    LwSpans spans;
    spans.x = take(layout, count, sizeof(float));
    spans.y = take(layout, count, sizeof(float));
    spans.reach = take(layout, count, sizeof(float));
    return spans;
}

static LwGrid take_grid(Layout *layout, size_t count)
{
    const LwCells most = lw_cells_for((int)count, 1);
    LwGrid grid = {0};
    grid.slots = take(layout, count, sizeof(uint32_t));
    grid.order = take(layout, count, sizeof(int));
    grid.places = take(layout, count, sizeof(int));
    grid.starts = take(layout, most.slot_count + LW_EXTRA_STARTS, sizeof(int));
    return grid;
}

static uint64_t lay_out(LwCrowd *crowd, int count, void *block)
{
    Layout layout = {.block = block, .size = CACHE_LINE - (uintptr_t)block % CACHE_LINE};
    size_t length = (size_t)count + LW_LANES + LW_FETCH_AHEAD; /* padded for SIMD and prefetch */
    size_t pair_length = length * FEWEST_PAIRS_PER_BODY + SMALL_CROWD_PAIRS;
    crowd->survey.grid = take_grid(&layout, length);
    crowd->survey.circles = take(&layout, length, sizeof(LwCircle));
    crowd->summaries = take(&layout, length / LW_BODIES_PER_TASK + 1, sizeof(LwTaskSummary));
    crowd->before = take(&layout, length, sizeof(LwBody));
    crowd->moved_particles = take(&layout, length, sizeof(LwParticle));
    crowd->swept = take_spans(&layout, length);
    crowd->grid = take_grid(&layout, length);
    crowd->sorted_slots = take(&layout, length, sizeof(uint32_t));
    crowd->particles = take(&layout, length, sizeof(LwParticle));
    crowd->spans = take_spans(&layout, length);
    crowd->pairs = take(&layout, 2 * pair_length, sizeof(LwPair)); /* the strips, then oversize */
    crowd->contacts =
        take(&layout, lw_contact_blocks(lw_crowd_contact_capacity(count)) + LW_MOST_STRIPS + 1,
             sizeof(LwPairContacts));
    crowd->statics = take(&layout, length * LW_STATICS_PER_BODY, sizeof(LwStaticContact));
    crowd->loads = take(&layout, length, sizeof(LwLoad));
    crowd->touches = take(&layout, length, sizeof(int));
    crowd->roles = take(&layout, length, sizeof(int));
    crowd->mass_behind = take(&layout, length, sizeof(float));
    crowd->shifts = take(&layout, length, sizeof(LwVec2));
    crowd->last_shifts = take(&layout, length, sizeof(LwVec2));
    crowd->velocities = crowd->last_shifts; /* shares memory: last_shifts is dead by then */
    return layout.size;
}

bool lw_crowd_reserve(LwCrowd *crowd, int count)
{
    if (crowd->memory && count <= crowd->capacity) {
        return true;
    }
    free(crowd->memory);
    *crowd = (LwCrowd){crowd->options, .steering = crowd->steering};
    if (count > MOST_BODIES) {
        return false;
    }
    count += count / 4; /* so that a crowd that grows a little in every tick seldom allocates */
    const uint64_t size = lay_out(crowd, count, NULL);
    crowd->memory = size == (size_t)size ? calloc(1, (size_t)size) : NULL;
    if (!crowd->memory) {
        return false;
    }
    lay_out(crowd, count, crowd->memory);
    crowd->capacity = count;
    return true;
}

/* Runs the tasks on the crowd's threads, or serially if there are too few bodies to gain. */
static void run_tasks(const LwCrowd *crowd, int body_count, LwTask task, void *context, int tasks)
{
    if (crowd->options.parallel_for && body_count >= FEWEST_FOR_THREADS) {
        crowd->options.parallel_for(crowd->options.pool, task, context, tasks);
        return;
    }
    for (int i = 0; i < tasks; i++) {
        task(context, i);
    }
}

typedef struct RangeJob {
    LwRangeTask task;
    void *context;
    int count;
} RangeJob;

static void run_range(void *context, int index)
{
    const RangeJob *job = context;
    int begin = index * LW_BODIES_PER_TASK;
    job->task(job->context, begin, begin + lw_min_int(job->count - begin, LW_BODIES_PER_TASK));
}

void lw_crowd_for_each(const LwCrowd *crowd, int count, LwRangeTask task, void *context)
{
    RangeJob job = {task, context, count};
    run_tasks(crowd, count, run_range, &job, (count + LW_BODIES_PER_TASK - 1) / LW_BODIES_PER_TASK);
}

typedef struct StripJob {
    LwCrowd *crowd;
    LwStripWork work;
    int first, step;
} StripJob;

static void run_strip(void *context, int index)
{
    const StripJob *job = context;
    job->work(job->crowd, &job->crowd->strips[job->first + index * job->step]);
}

void lw_crowd_each_strip(LwCrowd *crowd, LwStripWork work)
{
    run_tasks(crowd, crowd->count, run_strip, &(StripJob){crowd, work, 0, 1}, crowd->strip_count);
}

bool lw_crowd_iterate(LwCrowd *crowd, LwStripWork work)
{
    work(crowd, &crowd->strips[crowd->strip_count]);
    for (int parity = 0; parity < 2; parity++) {
        StripJob job = {crowd, work, parity, 2};
        run_tasks(crowd, crowd->count, run_strip, &job, crowd->strip_count / 2);
    }
    bool unsettled = false;
    for (int i = 0; i <= crowd->strip_count; i++) {
        unsettled |= crowd->strips[i].unsettled;
    }
    return unsettled;
}
