/* Four-lane SIMD vectors, built on the compiler's vector extensions. Without LW_HAS_WIDE, only the
 * scalar fallback of each use is compiled. The SIMD and scalar forms do the same arithmetic in the
 * same order, so their results are bit-identical. */
#ifndef MOVEMENT_WIDE_H
#define MOVEMENT_WIDE_H

#include <stdint.h>
#include <string.h>

#include "leeway/vec2.h"

enum {
    LW_LANES = 4,
    LW_ALL_LANES = 0xF,  /* lane mask */
    LW_MOST_VECTORS = 32 /* SIMD vectors per batch, so that a batch fits the L1 cache */
};

/* The indices of the lanes that are set in a lane mask, lowest first. */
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

/* Writes `first` + lane to `list` for each lane set in `bits`, and returns how many. To avoid a
 * branch it always writes four entries, so `list` needs room for four. */
static inline int lw_list_lanes(int *list, unsigned bits, int first)
{
    const LwLaneList *chosen = lw_lane_list(bits);
    for (int i = 0; i < LW_LANES; i++) {
        list[i] = first + chosen->lanes[i];
    }
    return chosen->count;
}

/* Forces inlining, for a function that is fast only when specialised for its arguments. */
#ifdef __GNUC__
#define LW_INLINE static inline __attribute__((always_inline))
#else
#define LW_INLINE static inline
#endif

/* Compiles a hot function a second time for AVX2; the loader picks that version if the CPU has it.
 * The arithmetic is the same. Off under sanitizers, which start after the loader's choice. */
#if defined(__x86_64__) && defined(__GLIBC__) && defined(__GNUC__) && !defined(__clang__) && \
    !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
#define LW_HOT __attribute__((target_clones("avx2", "default"), flatten))
#else
#define LW_HOT
#endif

#if defined(__GNUC__) && (defined(__SSE2__) || defined(__aarch64__) || defined(__wasm_simd128__))
#define LW_HAS_WIDE

#ifdef __SSE2__
#include <emmintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

typedef float LwWide __attribute__((vector_size(16)));
typedef int32_t LwWideInt __attribute__((vector_size(16))); /* a comparison gives -1 or 0 */
typedef uint32_t LwWideBits __attribute__((vector_size(16)));
typedef double LwWideHalves __attribute__((vector_size(16)));

typedef struct LwWideVec {
    LwWide x, y;
} LwWideVec;

static inline LwWide lw_wide(float value)
{
    return (LwWide){value, value, value, value};
}

static inline LwWide lw_wide_load(const float *values)
{
    LwWide wide;
    memcpy(&wide, values, sizeof wide);
    return wide;
}

static inline LwWideInt lw_wide_load_ints(const int *values)
{
    LwWideInt wide;
    memcpy(&wide, values, sizeof wide);
    return wide;
}

static inline void lw_wide_store(float *values, LwWide wide)
{
    memcpy(values, &wide, sizeof wide);
}

static inline void lw_wide_store_at(float *values, const int *at, LwWide wide)
{
    for (int lane = 0; lane < LW_LANES; lane++) {
        values[at[lane]] = wide[lane];
    }
}

static inline LwWide lw_wide_choose(LwWideInt condition, LwWide yes, LwWide no)
{
    return (LwWide)((condition & (LwWideInt)yes) | (~condition & (LwWideInt)no));
}

#ifdef __SSE2__
#define lw_wide_max _mm_max_ps
#define lw_wide_min _mm_min_ps
#define lw_wide_sqrt _mm_sqrt_ps

/* Bit i is lane i. */
static inline unsigned lw_wide_bits(LwWideInt condition)
{
    return (unsigned)_mm_movemask_ps((LwWide)condition);
}
#elif defined(__wasm_simd128__)
/* pmax and pmin return their first argument on a tie and SSE2 its second, hence the swap. */
#define lw_wide_max(a, b) ((LwWide)wasm_f32x4_pmax((v128_t)(b), (v128_t)(a)))
#define lw_wide_min(a, b) ((LwWide)wasm_f32x4_pmin((v128_t)(b), (v128_t)(a)))
#define lw_wide_sqrt(a) ((LwWide)wasm_f32x4_sqrt((v128_t)(a)))
#define lw_wide_bits(condition) ((unsigned)wasm_i32x4_bitmask((v128_t)(condition)))
#else
static inline LwWide lw_wide_max(LwWide a, LwWide b)
{
    return lw_wide_choose(a > b, a, b);
}

static inline LwWide lw_wide_min(LwWide a, LwWide b)
{
    return lw_wide_choose(a < b, a, b);
}

static inline LwWide lw_wide_sqrt(LwWide a)
{
    return (LwWide){sqrtf(a[0]), sqrtf(a[1]), sqrtf(a[2]), sqrtf(a[3])};
}

static inline unsigned lw_wide_bits(LwWideInt condition)
{
    const LwWideInt bits = condition & (LwWideInt){1, 2, 4, 8};
    return (unsigned)(bits[0] | bits[1] | bits[2] | bits[3]);
}
#endif

#ifdef __clang__
#define LW_SHUFFLE __builtin_shufflevector
#else
#define LW_SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (LwWideInt){__VA_ARGS__})
#endif

/* Two neighbouring floats from each of two addresses. */
static inline LwWide lw_wide_load_halves(const void *low, const void *high)
{
#ifdef __SSE2__
    return _mm_loadh_pi((LwWide)_mm_loadl_epi64(low), high);
#else
    double pairs[2];
    memcpy(&pairs[0], low, sizeof(double));
    memcpy(&pairs[1], high, sizeof(double));
    return (LwWide)(LwWideHalves){pairs[0], pairs[1]};
#endif
}

static inline void lw_wide_store_halves(void *low, void *high, LwWide v)
{
#ifdef __SSE2__
    _mm_storel_pi(low, v);
    _mm_storeh_pi(high, v);
#else
    const double pairs[2] = {((LwWideHalves)v)[0], ((LwWideHalves)v)[1]};
    memcpy(low, &pairs[0], sizeof(double));
    memcpy(high, &pairs[1], sizeof(double));
#endif
}

static inline LwWideVec lw_wide_join(const void *first, const void *second, const void *third,
                                     const void *fourth)
{
    const LwWide low = lw_wide_load_halves(first, second);
    const LwWide high = lw_wide_load_halves(third, fourth);
    return (LwWideVec){LW_SHUFFLE(low, high, 0, 2, 4, 6), LW_SHUFFLE(low, high, 1, 3, 5, 7)};
}

static inline void lw_wide_split(void *first, void *second, void *third, void *fourth, LwWideVec v)
{
    lw_wide_store_halves(first, second, LW_SHUFFLE(v.x, v.y, 0, 4, 1, 5));
    lw_wide_store_halves(third, fourth, LW_SHUFFLE(v.x, v.y, 2, 6, 3, 7));
}

/* Read or write a float field and the next float, in four consecutive structs (ROW) or at four
 * indices (AT). For an array of LwVec2, pass the field x. */
#define LW_READ_ROW(items, field) \
    lw_wide_join(&(items)[0].field, &(items)[1].field, &(items)[2].field, &(items)[3].field)
#define LW_WRITE_ROW(items, field, v) \
    lw_wide_split(&(items)[0].field, &(items)[1].field, &(items)[2].field, &(items)[3].field, v)
#define LW_READ_AT(items, at, field)                                                        \
    lw_wide_join(&(items)[(at)[0]].field, &(items)[(at)[1]].field, &(items)[(at)[2]].field, \
                 &(items)[(at)[3]].field)
#define LW_WRITE_AT(items, at, field, v)                                                     \
    lw_wide_split(&(items)[(at)[0]].field, &(items)[(at)[1]].field, &(items)[(at)[2]].field, \
                  &(items)[(at)[3]].field, v)

/* SIMD versions of the functions in vec2.h. */

static inline LwWideVec lw_wide_pick(LwWideInt condition, LwWideVec yes, LwWideVec no)
{
    return (LwWideVec){lw_wide_choose(condition, yes.x, no.x),
                       lw_wide_choose(condition, yes.y, no.y)};
}

static inline LwWideVec lw_wide_or_zero(LwWideInt condition, LwWideVec v)
{
    return (LwWideVec){(LwWide)(condition & (LwWideInt)v.x), (LwWide)(condition & (LwWideInt)v.y)};
}

static inline LwWideInt lw_wide_is_zero(LwWideVec v)
{
    return (v.x == 0) & (v.y == 0);
}

static inline LwWideVec lw_wide_add(LwWideVec a, LwWideVec b)
{
    return (LwWideVec){a.x + b.x, a.y + b.y};
}

static inline LwWideVec lw_wide_scale(LwWideVec v, LwWide factor)
{
    return (LwWideVec){v.x * factor, v.y * factor};
}

static inline LwWideVec lw_wide_sub(LwWideVec a, LwWideVec b)
{
    return (LwWideVec){a.x - b.x, a.y - b.y};
}

static inline LwWideVec lw_wide_add_scaled(LwWideVec a, LwWideVec b, LwWide factor)
{
    return (LwWideVec){a.x + b.x * factor, a.y + b.y * factor};
}

static inline LwWide lw_wide_dot(LwWideVec a, LwWideVec b)
{
    return a.x * b.x + a.y * b.y;
}

static inline LwWide lw_wide_cross(LwWideVec a, LwWideVec b)
{
    return a.x * b.y - a.y * b.x;
}

static inline LwWideVec lw_wide_lerp(LwWideVec from, LwWideVec to, float share)
{
    return lw_wide_add_scaled(from, lw_wide_sub(to, from), lw_wide(share));
}

static inline LwWide lw_wide_length(LwWideVec v)
{
    return lw_wide_sqrt(lw_wide_dot(v, v));
}

static inline LwWideVec lw_wide_unit(LwWideVec v)
{
    const LwWide length = lw_wide_length(v);
    return lw_wide_or_zero(length > 1e-18f, (LwWideVec){v.x / length, v.y / length});
}

static inline LwWideVec lw_wide_with_length(LwWideVec v, LwWide length)
{
    return lw_wide_scale(lw_wide_unit(v), length);
}

static inline LwWideVec lw_wide_limit(LwWideVec v, LwWide limit)
{
    return lw_wide_pick(lw_wide_dot(v, v) > limit * limit, lw_wide_with_length(v, limit), v);
}

static inline LwWideVec lw_wide_shorten(LwWideVec v, LwWide amount)
{
    const LwWide left = lw_wide_length(v) - amount;
    return lw_wide_or_zero(left > 0, lw_wide_with_length(v, left));
}

#endif
#endif
