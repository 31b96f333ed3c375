#include "movement/crowd/workspace.h"

#include <stdlib.h>

enum {
    FEWEST_PAIRS_PER_BODY = 10,
    MOST_PAIRS_PER_BODY = 128,
    SMALL_CROWD_PAIRS = 1 << 16, /* shared out when that gives each body more than the fewest */
    FEWEST_FOR_THREADS = 2048,
    BODIES_PER_TASK = 1024
};

LwCrowd *lw_crowd_create(LwCrowdOptions options)
{
    LwCrowd *crowd = calloc(1, sizeof *crowd);
    if (crowd) {
        crowd->options = options;
    }
    return crowd;
}

static void free_arrays(LwCrowd *crowd)
{
    lw_grid_free(&crowd->survey);
    lw_grid_free(&crowd->grid);
    free(crowd->survey_spans);
    free(crowd->before);
    free(crowd->tracks);
    free(crowd->particles);
    free(crowd->spans);
    free(crowd->pairs);
    *crowd = (LwCrowd){.options = crowd->options};
}

void lw_crowd_destroy(LwCrowd *crowd)
{
    if (crowd) {
        free_arrays(crowd);
        free(crowd);
    }
}

int lw_crowd_pairs_per_body(int count)
{
    int share = SMALL_CROWD_PAIRS / (count + 1);
    if (share < FEWEST_PAIRS_PER_BODY) {
        return FEWEST_PAIRS_PER_BODY;
    }
    return share < MOST_PAIRS_PER_BODY ? share : MOST_PAIRS_PER_BODY;
}

bool lw_crowd_reserve(LwCrowd *crowd, int count)
{
    if (crowd->pairs && count <= crowd->capacity) {
        return true;
    }
    free_arrays(crowd);
    size_t length = (size_t)count + 1;
    size_t pair_length = length * FEWEST_PAIRS_PER_BODY + SMALL_CROWD_PAIRS;
    crowd->capacity = count;
    crowd->survey_spans = calloc(length, sizeof *crowd->survey_spans);
    crowd->before = calloc(length, sizeof *crowd->before);
    crowd->tracks = calloc(length, sizeof *crowd->tracks);
    crowd->particles = calloc(length, sizeof *crowd->particles);
    crowd->spans = calloc(length, sizeof *crowd->spans);
    crowd->pairs = calloc(2 * pair_length, sizeof *crowd->pairs); /* the strips, then oversize */
    bool ok = crowd->survey_spans && crowd->before && crowd->tracks && crowd->particles &&
              crowd->spans && crowd->pairs && lw_grid_reserve(&crowd->survey, count) &&
              lw_grid_reserve(&crowd->grid, count);
    if (!ok) {
        free_arrays(crowd);
    }
    return ok;
}

void lw_crowd_run(const LwCrowd *crowd, int body_count, LwTask task, void *context, int tasks)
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
    int begin = index * BODIES_PER_TASK;
    int end = job->count - begin < BODIES_PER_TASK ? job->count : begin + BODIES_PER_TASK;
    job->task(job->context, begin, end);
}

void lw_crowd_for_each(const LwCrowd *crowd, int count, LwRangeTask task, void *context)
{
    RangeJob job = {task, context, count};
    lw_crowd_run(crowd, count, run_range, &job, (count + BODIES_PER_TASK - 1) / BODIES_PER_TASK);
}
