/* The broad phase between bodies: lists the pairs of particles whose swept circles meet. */
#include "movement/crowd/workspace.h"

enum {
    BODIES_PER_STRIP = 1024,
    /* These bound the work in a pile of bodies that do not meet each other. */
    MOST_TESTS_IN_RUN = 512,
    OVERSIZE_TESTS_PER_PAIR = 32,
    BATCH = 256 /* bodies */
};
static const unsigned FIRST_LANES[LW_LANES + 1] = {0x0, 0x1, 0x3, 0x7, 0xF};

static void cut_strips(LwCrowd *crowd)
{
    const LwGrid *grid = &crowd->grid;
    crowd->strip_count = 2;
    while (crowd->strip_count < LW_MOST_STRIPS &&
           crowd->strip_count * BODIES_PER_STRIP < crowd->count) {
        crowd->strip_count *= 2;
    }
    uint32_t slots_per_strip = grid->cells.slot_count / crowd->strip_count;
    for (int i = 0; i < crowd->strip_count; i++) {
        int begin = grid->starts[i * slots_per_strip];
        crowd->strips[i] = (LwStrip){
            .begin = begin,
            .end = grid->starts[(i + 1) * slots_per_strip],
            .pairs = crowd->pairs + (size_t)begin * crowd->pairs_per_body,
        };
    }
    crowd->strips[crowd->strip_count] =
        (LwStrip){.pairs = crowd->pairs + (size_t)crowd->count * crowd->pairs_per_body};
}

/* Bit i is set when `own` meets span `first` + i. */
static inline unsigned spans_meeting(const LwSpans *spans, const LwSpan *own, int first,
                                     bool portable)
{
#ifdef LW_HAS_WIDE
    if (!portable) {
        const LwWide x = lw_wide_load(spans->x + first) - own->x;
        const LwWide y = lw_wide_load(spans->y + first) - own->y;
        const LwWide reach = lw_wide_load(spans->reach + first) + own->reach;
        return lw_wide_bits(x * x + y * y < reach * reach);
    }
#endif
    (void)portable;
    unsigned bits = 0;
    for (int lane = 0; lane < LW_LANES; lane++) {
        const float x = spans->x[first + lane] - own->x;
        const float y = spans->y[first + lane] - own->y;
        const float reach = spans->reach[first + lane] + own->reach;
        bits |= (unsigned)(x * x + y * y < reach * reach) << lane;
    }
    return bits;
}

/* Appends the pair (`own`, `first` + lane) for each lane in `bits`, and returns the list's new end.
 *
 * A branch on each overlap would be mispredicted often. So four pairs are always written, the
 * overlapping ones first, and the end advances past only those. */
static inline LwPair *write_pairs(LwPair *pairs, unsigned bits, int own, int first, bool portable)
{
    const LwLaneList *list = lw_lane_list(bits);
#ifdef LW_HAS_WIDE
    if (!portable) {
        const LwWideInt a = {own, own, own, own};
        const LwWideInt b = lw_wide_load_ints(list->lanes) + first;
        const LwWideInt low = LW_SHUFFLE(a, b, 0, 4, 1, 5);
        const LwWideInt high = LW_SHUFFLE(a, b, 2, 6, 3, 7);
        memcpy(pairs, &low, sizeof low);
        memcpy(pairs + 2, &high, sizeof high);
        return pairs + list->count;
    }
#endif
    (void)portable;
    for (int i = 0; i < LW_LANES; i++) {
        pairs[i] = (LwPair){own, first + list->lanes[i]};
    }
    return pairs + list->count;
}

/* State for listing one body's pairs. The fields are copies, so they can stay in registers. */
typedef struct Pairing {
    LwSpans spans;
    bool portable;
    int place; /* the body's sorted index */
    LwSpan own;
    LwPair *next;
    LwPair *limit; /* while next <= limit, this body has room for four more pairs */
} Pairing;

static bool layers_meet(const LwCrowd *crowd, int a, int b)
{
    return lw_settings_meet(crowd->particles[a].settings, crowd->particles[b].settings);
}

/* Drops pairs whose layers do not collide, and pairs with an oversize body, which pair_oversize
 * lists. Returns the new end. */
static LwPair *filter_pairs(const LwCrowd *crowd, LwPair *begin, const LwPair *end)
{
    const float *reaches = crowd->spans.reach;
    LwPair *kept = begin;
    for (const LwPair *pair = begin; pair < end; pair++) {
        bool usual = lw_max(reaches[pair->a], reaches[pair->b]) <= crowd->usual_reach;
        if (usual && layers_meet(crowd, pair->a, pair->b)) {
            *kept++ = *pair;
        }
    }
    return kept;
}

static void pair_with_run(const LwCrowd *crowd, Pairing *pairing, int first, int end)
{
    end = lw_min_int(end, first + MOST_TESTS_IN_RUN);
    for (; first < end && pairing->next <= pairing->limit; first += LW_LANES) {
        LwPair *fresh = pairing->next;
        const unsigned in_run = FIRST_LANES[lw_min_int(end - first, LW_LANES)];
        const unsigned meeting =
            spans_meeting(&pairing->spans, &pairing->own, first, pairing->portable);
        pairing->next =
            write_pairs(fresh, meeting & in_run, pairing->place, first, pairing->portable);
        if (crowd->needs_filtering) {
            pairing->next = filter_pairs(crowd, fresh, pairing->next);
        }
    }
}

/* Pairs the body with the particles from `first` up to `end_slot`, wrapping round the table. */
static void pair_up_to(const LwCrowd *crowd, Pairing *pairing, int first, uint32_t end_slot)
{
    const LwGrid *grid = &crowd->grid;
    if (end_slot > grid->cells.slot_count) {
        pair_with_run(crowd, pairing, first, grid->starts[grid->cells.slot_count]);
        end_slot -= grid->cells.slot_count;
        first = 0;
    }
    pair_with_run(crowd, pairing, first, grid->starts[end_slot]);
}

/* The general path, for any number of neighbours. Returns the end of the body's pairs. */
static LwPair *pair_in_general(const LwCrowd *crowd, int place, LwPair *pairs)
{
    const LwGrid *grid = &crowd->grid;
    Pairing pairing = {
        .spans = crowd->spans,
        .portable = crowd->options.portable,
        .place = place,
        .own = lw_span_at(&crowd->spans, place),
        .next = pairs,
        .limit = pairs + crowd->pairs_per_body - LW_LANES,
    };
    uint32_t slot = crowd->sorted_slots[place];
    uint32_t below_left = (slot + grid->cells.stride - 1) & (grid->cells.slot_count - 1);
    pair_up_to(crowd, &pairing, place + 1, slot + 2);
    pair_up_to(crowd, &pairing, grid->starts[below_left], below_left + 3);
    return pairing.next;
}

/* One body's overlaps with up to four particles ahead in its row and four in the row below. */
typedef struct Nearby {
    int first_below;
    uint8_t ahead; /* bits by lane */
    uint8_t below;
    bool sees_all; /* those eight cover every candidate; if not, use pair_in_general */
} Nearby;

LW_INLINE Nearby test_nearby(const LwGrid *grid, const LwSpans *spans, uint32_t slot, int place,
                             bool portable)
{
    const int *here = &grid->starts[slot];
    const bool wraps = slot + grid->cells.stride + 2 > grid->cells.slot_count;
    const int *below = wraps ? here : here + grid->cells.stride - 1;
    const int ahead_count = here[2] - (place + 1);
    const int below_count = below[3] - below[0];
    if (wraps || ahead_count > LW_LANES || below_count > LW_LANES) {
        return (Nearby){0};
    }
    const LwSpan own = lw_span_at(spans, place);
    const unsigned ahead =
        spans_meeting(spans, &own, place + 1, portable) & FIRST_LANES[ahead_count];
    const unsigned under =
        spans_meeting(spans, &own, below[0], portable) & FIRST_LANES[below_count];
    return (Nearby){below[0], (uint8_t)ahead, (uint8_t)under, true};
}

/* Each body tests only ahead in its own row and in the row below, so each pair is found once. A
 * whole batch is tested before any pair is written, so the tests can be pipelined. */
LW_INLINE void pair_strip_as(const LwCrowd *crowd, LwStrip *strip, bool portable,
                             bool needs_filtering)
{
    const LwGrid grid = crowd->grid;
    const LwSpans spans = crowd->spans;
    LwPair *next = strip->pairs;
    for (int first = strip->begin; first < strip->end; first += BATCH) {
        const int count = lw_min_int(strip->end - first, BATCH);
        const uint32_t *slots = crowd->sorted_slots + first;
        Nearby nearby[BATCH];
        for (int i = 0; i < count; i++) {
            nearby[i] = test_nearby(&grid, &spans, slots[i], first + i, portable);
        }
        for (int i = 0; i < count; i++) {
            LwPair *fresh = next;
            if (!nearby[i].sees_all) {
                next = pair_in_general(crowd, first + i, fresh);
                continue;
            }
            next = write_pairs(next, nearby[i].ahead, first + i, first + i + 1, portable);
            next = write_pairs(next, nearby[i].below, first + i, nearby[i].first_below, portable);
            next = needs_filtering ? filter_pairs(crowd, fresh, next) : next;
        }
    }
    strip->pair_count = (int)(next - strip->pairs);
}

/* The usual case (SIMD, no filtering) gets a specialised copy of the loop. */
LW_HOT static void pair_strip(const LwCrowd *crowd, LwStrip *strip)
{
    if (crowd->options.portable || crowd->needs_filtering) {
        pair_strip_as(crowd, strip, crowd->options.portable, crowd->needs_filtering);
    } else {
        pair_strip_as(crowd, strip, false, false);
    }
}

/* Pairs oversize body `a` with every overlapping body of smaller reach, in all directions. */
static void pair_oversize(LwCrowd *crowd, int a, int pair_limit, int64_t *tests_left)
{
    LwStrip *strip = &crowd->strips[crowd->strip_count];
    const LwSpans *spans = &crowd->spans;
    const LwVec2 centre = {spans->x[a], spans->y[a]};
    const float reach = spans->reach[a];
    LwGridScan scan = lw_grid_scan(&crowd->grid.cells, centre, 2 * reach);
    while (*tests_left > 0 && lw_grid_next_run(&crowd->grid, &scan)) {
        *tests_left -= scan.end - scan.begin;
        for (int b = scan.begin; b < scan.end && strip->pair_count < pair_limit; b++) {
            bool smaller = spans->reach[b] < reach || (spans->reach[b] == reach && b > a);
            float gap = lw_distance(centre, lw_vec2(spans->x[b], spans->y[b])) - spans->reach[b];
            if (smaller && gap < reach && layers_meet(crowd, a, b)) {
                strip->pairs[strip->pair_count++] = (LwPair){a, b};
            }
        }
    }
}

void lw_crowd_find_pairs(LwCrowd *crowd)
{
    crowd->pairs_per_body = lw_crowd_pairs_per_body(crowd->count);
    cut_strips(crowd);
    lw_crowd_each_strip(crowd, pair_strip);

    const int pair_limit = crowd->count * crowd->pairs_per_body;
    const int particle_count = lw_crowd_particle_count(crowd);
    int64_t tests_left = (int64_t)pair_limit * OVERSIZE_TESTS_PER_PAIR;
    for (int a = 0; crowd->any_oversize && a < particle_count; a++) {
        if (crowd->spans.reach[a] > crowd->usual_reach) {
            pair_oversize(crowd, a, pair_limit, &tests_left);
        }
    }
}
