/* Sorts the solid bodies into the grid, and lists the pairs whose spans overlap. */
#include "movement/crowd/workspace.h"

enum {
    BODIES_PER_STRIP = 1024,
    CANDIDATES_PER_PAIR = 8 /* how many others a body may test, for each pair that it may start */
};
static const float OVERSIZE_RATIO = 1.5f; /* to the mean reach */

/* The largest reach that is not far above the mean. One giant must not coarsen every cell. */
static float usual_reach(const LwCrowd *crowd)
{
    double sum = 0;
    int solid_count = 0;
    for (int i = 0; i < crowd->count; i++) {
        sum += crowd->tracks[i].span.reach;
        solid_count += crowd->tracks[i].span.reach > 0;
    }
    float mean = solid_count > 0 ? (float)(sum / solid_count) : 1;
    float usual = mean;
    for (int i = 0; i < crowd->count; i++) {
        float reach = crowd->tracks[i].span.reach;
        usual = lw_max(usual, reach <= mean * OVERSIZE_RATIO ? reach : 0);
    }
    return usual;
}

static void choose_slots(void *context, int begin, int end)
{
    LwCrowd *crowd = context;
    LwGrid *grid = &crowd->grid;
    for (int i = begin; i < end; i++) {
        const LwSpan *span = &crowd->tracks[i].span;
        grid->slots[i] = span->reach > 0 ? lw_grid_slot(grid, span->centre) : grid->slot_count;
    }
}

static void make_particles(void *context, int begin, int end)
{
    LwCrowd *crowd = context;
    for (int place = begin; place < end; place++) {
        const LwBody *body = &crowd->bodies[crowd->grid.order[place]];
        const LwTrack *track = &crowd->tracks[crowd->grid.order[place]];
        crowd->spans[place] = track->span;
        crowd->particles[place] = (LwParticle){
            .position = body->position,
            .velocity = body->velocity,
            .start = track->start,
            .radius = body->settings->radius,
            .lightness = 1 / body->settings->mass,
        };
    }
}

static void cut_strips(LwCrowd *crowd)
{
    const LwGrid *grid = &crowd->grid;
    crowd->strip_count = 2;
    while (crowd->strip_count < LW_MOST_STRIPS &&
           crowd->strip_count * BODIES_PER_STRIP < crowd->count) {
        crowd->strip_count *= 2;
    }
    uint32_t slots_per_strip = grid->slot_count / crowd->strip_count;
    for (int i = 0; i < crowd->strip_count; i++) {
        int begin = grid->starts[i * slots_per_strip];
        crowd->strips[i] = (LwStrip){
            .begin = begin,
            .end = grid->starts[(i + 1) * slots_per_strip],
            .pairs = crowd->pairs + (size_t)begin * crowd->pairs_per_body,
        };
    }
    crowd->oversize =
        (LwStrip){.pairs = crowd->pairs + (size_t)crowd->count * crowd->pairs_per_body};
}

static bool can_meet(const LwCrowd *crowd, int a, int b)
{
    float reach = crowd->spans[a].reach + crowd->spans[b].reach;
    if (lw_length_squared(lw_sub(crowd->spans[a].centre, crowd->spans[b].centre)) >=
        reach * reach) {
        return false;
    }
    return lw_settings_meet(crowd->bodies[crowd->grid.order[a]].settings,
                            crowd->bodies[crowd->grid.order[b]].settings);
}

/* Pairs `a` with the particles from place `from` to the end of a row of cells. */
static void pair_with_row(const LwCrowd *crowd, LwStrip *strip, int a, LwGridScan row, int from,
                          int pair_limit)
{
    int tests_left = CANDIDATES_PER_PAIR * crowd->pairs_per_body;
    while (lw_grid_next_run(&crowd->grid, &row)) {
        int b = from > row.begin ? from : row.begin;
        for (; b < row.end && strip->pair_count < pair_limit && tests_left > 0; b++) {
            tests_left--;
            if (crowd->spans[b].reach <= crowd->usual_reach && can_meet(crowd, a, b)) {
                strip->pairs[strip->pair_count++] = (LwPair){a, b};
            }
        }
        from = 0;
    }
}

/* Each body looks only ahead, in its own row and the one below, so each pair is found once. */
static void pair_strip(void *context, int index)
{
    LwCrowd *crowd = context;
    const LwGrid *grid = &crowd->grid;
    LwStrip strip = crowd->strips[index];
    for (int a = strip.begin; a < strip.end; a++) {
        if (crowd->spans[a].reach > crowd->usual_reach) {
            continue;
        }
        uint32_t slot = lw_grid_slot(grid, crowd->spans[a].centre);
        uint32_t below_left = (slot + grid->stride - 1) & (grid->slot_count - 1);
        LwGridScan own_row = {.slot = slot, .width = 2, .rows_left = 1};
        LwGridScan next_row = {.slot = below_left, .width = 3, .rows_left = 1};
        int pair_limit = strip.pair_count + crowd->pairs_per_body;
        pair_with_row(crowd, &strip, a, own_row, a + 1, pair_limit);
        pair_with_row(crowd, &strip, a, next_row, 0, pair_limit);
    }
    crowd->strips[index] = strip;
}

/* An oversize body looks all round it, and pairs with whatever is smaller. */
static void pair_oversize(LwCrowd *crowd, int a, int pair_limit)
{
    LwStrip *strip = &crowd->oversize;
    const LwSpan *span = &crowd->spans[a];
    LwGridScan scan = lw_grid_scan(&crowd->grid, span->centre, 2 * span->reach);
    while (lw_grid_next_run(&crowd->grid, &scan)) {
        for (int b = scan.begin; b < scan.end && strip->pair_count < pair_limit; b++) {
            float reach = crowd->spans[b].reach;
            bool smaller = reach < span->reach || (reach == span->reach && b > a);
            if (smaller && can_meet(crowd, a, b)) {
                strip->pairs[strip->pair_count++] = (LwPair){a, b};
            }
        }
    }
}

void lw_crowd_find_pairs(LwCrowd *crowd)
{
    LwGrid *grid = &crowd->grid;
    crowd->usual_reach = usual_reach(crowd);
    crowd->pairs_per_body = lw_crowd_pairs_per_body(crowd->count);
    lw_grid_begin(grid, crowd->count, 2 * crowd->usual_reach);
    lw_crowd_for_each(crowd, crowd->count, choose_slots, crowd);
    lw_grid_sort(grid);

    int particle_count = grid->starts[grid->slot_count];
    lw_crowd_for_each(crowd, particle_count, make_particles, crowd);
    cut_strips(crowd);
    lw_crowd_run(crowd, crowd->count, pair_strip, crowd, crowd->strip_count);

    int oversize_limit = crowd->count * crowd->pairs_per_body;
    for (int a = 0; a < particle_count && crowd->oversize.pair_count < oversize_limit; a++) {
        if (crowd->spans[a].reach > crowd->usual_reach) {
            pair_oversize(crowd, a, oversize_limit);
        }
    }
}
