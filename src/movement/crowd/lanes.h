/* Tests one body against four others at once. All of the library's processor-specific code is here.
 * The two versions do the same arithmetic in the same order, so they always agree. */
#ifndef MOVEMENT_CROWD_LANES_H
#define MOVEMENT_CROWD_LANES_H

#include <stdbool.h>
#include <stdint.h>

#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>
#define LW_HAS_SSE2
#endif

enum {
    LW_LANES = 4
};

/* A circle round all that a body passed over in a tick. */
typedef struct LwSpan {
    float x;
    float y;
    float reach;
} LwSpan;

/* Each array can be read LW_LANES past its last span. */
typedef struct LwSpans {
    float *x;
    float *y;
    float *reach;
} LwSpans;

static inline LwSpan lw_span_at(const LwSpans *spans, int place)
{
    return (LwSpan){spans->x[place], spans->y[place], spans->reach[place]};
}

/* Two places in the grid's order. */
typedef struct LwPair {
    int a;
    int b;
} LwPair;

/* The lanes whose bits are set in a number, lowest first. */
typedef struct LwLaneList {
    int count;
    int lanes[LW_LANES];
} LwLaneList;

static inline const LwLaneList *lw_lane_list(unsigned bits)
{
    static const LwLaneList lists[1 << LW_LANES] = {
        {0, {0}},    {1, {0}},       {1, {1}},       {2, {0, 1}},       {1, {2}},    {2, {0, 2}},
        {2, {1, 2}}, {3, {0, 1, 2}}, {1, {3}},       {2, {0, 3}},       {2, {1, 3}}, {3, {0, 1, 3}},
        {2, {2, 3}}, {3, {0, 2, 3}}, {3, {1, 2, 3}}, {4, {0, 1, 2, 3}},
    };
    return &lists[bits];
}

static inline unsigned lw_spans_meeting_portable(const LwSpans *spans, const LwSpan *own, int first)
{
    unsigned bits = 0;
    for (int lane = 0; lane < LW_LANES; lane++) {
        int other = first + lane;
        float x = spans->x[other] - own->x;
        float y = spans->y[other] - own->y;
        float reach = spans->reach[other] + own->reach;
        bits |= (unsigned)(x * x + y * y < reach * reach) << lane;
    }
    return bits;
}

#ifdef LW_HAS_SSE2
static inline unsigned lw_spans_meeting_sse2(const LwSpans *spans, const LwSpan *own, int first)
{
    __m128 x = _mm_sub_ps(_mm_loadu_ps(spans->x + first), _mm_set1_ps(own->x));
    __m128 y = _mm_sub_ps(_mm_loadu_ps(spans->y + first), _mm_set1_ps(own->y));
    __m128 reach = _mm_add_ps(_mm_loadu_ps(spans->reach + first), _mm_set1_ps(own->reach));
    __m128 distance_squared = _mm_add_ps(_mm_mul_ps(x, x), _mm_mul_ps(y, y));
    return (unsigned)_mm_movemask_ps(_mm_cmplt_ps(distance_squared, _mm_mul_ps(reach, reach)));
}
#endif

/* Bit i is set when `own` meets span `first` + i. */
static inline unsigned lw_spans_meeting(const LwSpans *spans, const LwSpan *own, int first,
                                        bool portable)
{
#ifdef LW_HAS_SSE2
    if (!portable) {
        return lw_spans_meeting_sse2(spans, own, first);
    }
#endif
    (void)portable;
    return lw_spans_meeting_portable(spans, own, first);
}

/* Writes LW_LANES pairs, of which the first list->count are `own` with `first` + a lane. */
static inline void lw_lanes_write_pairs(LwPair *pairs, const LwLaneList *list, int own, int first,
                                        bool portable)
{
#ifdef LW_HAS_SSE2
    if (!portable) {
        __m128i a = _mm_set1_epi32(own);
        __m128i b =
            _mm_add_epi32(_mm_loadu_si128((const void *)list->lanes), _mm_set1_epi32(first));
        _mm_storeu_si128((void *)pairs, _mm_unpacklo_epi32(a, b));
        _mm_storeu_si128((void *)(pairs + 2), _mm_unpackhi_epi32(a, b));
        return;
    }
#endif
    (void)portable;
    for (int i = 0; i < LW_LANES; i++) {
        pairs[i] = (LwPair){own, first + list->lanes[i]};
    }
}

#endif
