/* Lists the pairs of particles whose spans meet. */
#include "movement/crowd/workspace.h"

enum {
    BODIES_PER_STRIP = 1024,
    /* These bound the work in a pile of bodies that do not meet each other. */
    MOST_TESTS_IN_RUN = 512,
    OVERSIZE_TESTS_PER_PAIR = 32
};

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

/* The pairing of one strip. It holds copies, which the compiler can keep in registers. */
typedef struct Pairing {
    LwSpans spans;
    bool portable;
    LwPair *next;
    LwPair *limit; /* for the body in hand; four more pairs fit while `next` has not passed it */
} Pairing;

/* Pairs `a` with the places from `b` to `end`.
 *
 * Whether two bodies meet is a coin toss, and a branch on it costs more than the test. So four
 * pairs are always written, those that meet first, and the list grows over only those. */
static inline void pair_with_run(Pairing *pairing, int a, int b, int end)
{
    const int last_tested = b + MOST_TESTS_IN_RUN;
    while (pairing->next <= pairing->limit) {
        unsigned meeting = lw_spans_meeting(&pairing->spans, a, b, pairing->portable);
        int in_run = end - b < LW_LANES ? end - b : LW_LANES;
        const LwLaneList *list = lw_lane_list(meeting & ((1u << in_run) - 1));
        lw_lanes_write_pairs(pairing->next, list, a, b, pairing->portable);
        pairing->next += list->count;
        b += LW_LANES;
        if (b >= end || b >= last_tested) {
            return;
        }
    }
}

/* The same for the places from `b` up to a slot, which may lie round the end of the table. */
static inline void pair_up_to(Pairing *pairing, const LwGrid *grid, int a, int b, uint32_t end_slot)
{
    if (end_slot > grid->slot_count) {
        pair_with_run(pairing, a, b, grid->starts[grid->slot_count]);
        end_slot -= grid->slot_count;
        b = 0;
    }
    pair_with_run(pairing, a, b, grid->starts[end_slot]);
}

/* Each body looks only ahead, in its own row and the one below, so each pair is found once. */
static void pair_strip(void *context, int index)
{
    LwCrowd *crowd = context;
    const LwGrid grid = crowd->grid;
    const LwStrip strip = crowd->strips[index];
    const int allowance = crowd->pairs_per_body - LW_LANES;
    Pairing pairing = {crowd->spans, crowd->options.portable, .next = strip.pairs};
    for (int a = strip.begin; a < strip.end; a++) {
        uint32_t slot = lw_grid_slot(&grid, lw_vec2(pairing.spans.x[a], pairing.spans.y[a]));
        uint32_t below_left = (slot + grid.stride - 1) & (grid.slot_count - 1);
        pairing.limit = pairing.next + allowance;
        pair_up_to(&pairing, &grid, a, a + 1, slot + 2);
        pair_up_to(&pairing, &grid, a, grid.starts[below_left], below_left + 3);
    }
    crowd->strips[index].pair_count = (int)(pairing.next - strip.pairs);
}

static const LwSettings *settings_at(const LwCrowd *crowd, int place)
{
    return crowd->bodies[crowd->grid.order[place]].settings;
}

/* An oversize body looks all round it, and pairs with whatever is smaller. */
static void pair_oversize(LwCrowd *crowd, int a, int pair_limit, int64_t *tests_left)
{
    LwStrip *strip = &crowd->oversize;
    const LwSpans *spans = &crowd->spans;
    const LwVec2 centre = {spans->x[a], spans->y[a]};
    const float reach = spans->reach[a];
    LwGridScan scan = lw_grid_scan(&crowd->grid, centre, 2 * reach);
    while (*tests_left > 0 && lw_grid_next_run(&crowd->grid, &scan)) {
        *tests_left -= scan.end - scan.begin;
        for (int b = scan.begin; b < scan.end && strip->pair_count < pair_limit; b++) {
            bool smaller = spans->reach[b] < reach || (spans->reach[b] == reach && b > a);
            float gap = lw_distance(centre, lw_vec2(spans->x[b], spans->y[b])) - spans->reach[b];
            if (smaller && gap < reach &&
                lw_settings_meet(settings_at(crowd, a), settings_at(crowd, b))) {
                strip->pairs[strip->pair_count++] = (LwPair){a, b};
            }
        }
    }
}

void lw_crowd_find_pairs(LwCrowd *crowd)
{
    crowd->pairs_per_body = lw_crowd_pairs_per_body(crowd->count);
    cut_strips(crowd);
    lw_crowd_run(crowd, crowd->count, pair_strip, crowd, crowd->strip_count);

    const int pair_limit = crowd->count * crowd->pairs_per_body;
    const int particle_count = lw_crowd_particle_count(crowd);
    int64_t tests_left = (int64_t)pair_limit * OVERSIZE_TESTS_PER_PAIR;
    for (int a = 0; a < particle_count; a++) {
        if (crowd->spans.reach[a] > crowd->usual_reach) {
            pair_oversize(crowd, a, pair_limit, &tests_left);
        }
    }
}
