/* Two-dimensional vectors. World units are pixels, with x to the right and y down.
 *
 * These are inline, so your own calls are compiled with your flags. Add -ffp-contract=off if they
 * must give the same bits on every processor. */
#ifndef LW_VEC2_H
#define LW_VEC2_H

#include <math.h>
#include <stdbool.h>

typedef struct LwVec2 {
    float x;
    float y;
} LwVec2;

/* Unlike fminf and fmaxf, these compile to one instruction. Given a NaN first, they return b. */
static inline float lw_min(float a, float b)
{
    return a < b ? a : b;
}

static inline float lw_max(float a, float b)
{
    return a > b ? a : b;
}

static inline float lw_clamp(float value, float low, float high)
{
    return lw_min(lw_max(value, low), high);
}

static inline float lw_mix(float from, float to, float share)
{
    return from + (to - from) * share;
}

static inline LwVec2 lw_vec2(float x, float y)
{
    LwVec2 v = {x, y};
    return v;
}

static inline LwVec2 lw_add(LwVec2 a, LwVec2 b)
{
    return lw_vec2(a.x + b.x, a.y + b.y);
}

static inline LwVec2 lw_sub(LwVec2 a, LwVec2 b)
{
    return lw_vec2(a.x - b.x, a.y - b.y);
}

static inline LwVec2 lw_scale(LwVec2 v, float factor)
{
    return lw_vec2(v.x * factor, v.y * factor);
}

/* a + b * factor */
static inline LwVec2 lw_add_scaled(LwVec2 a, LwVec2 b, float factor)
{
    return lw_add(a, lw_scale(b, factor));
}

static inline LwVec2 lw_lerp(LwVec2 from, LwVec2 to, float share)
{
    return lw_add_scaled(from, lw_sub(to, from), share);
}

static inline float lw_dot(LwVec2 a, LwVec2 b)
{
    return a.x * b.x + a.y * b.y;
}

/* Positive when b points clockwise of a on the screen. */
static inline float lw_cross(LwVec2 a, LwVec2 b)
{
    return a.x * b.y - a.y * b.x;
}

/* A quarter turn clockwise on the screen: to the right of something that moves along v. */
static inline LwVec2 lw_perp(LwVec2 v)
{
    return lw_vec2(-v.y, v.x);
}

/* Turns v by the angle of the unit vector `turn`. */
static inline LwVec2 lw_rotate(LwVec2 v, LwVec2 turn)
{
    return lw_add(lw_scale(v, turn.x), lw_scale(lw_perp(v), turn.y));
}

static inline bool lw_is_zero(LwVec2 v)
{
    return v.x == 0 && v.y == 0;
}

static inline float lw_length_squared(LwVec2 v)
{
    return lw_dot(v, v);
}

static inline float lw_length(LwVec2 v)
{
    return sqrtf(lw_dot(v, v));
}

static inline float lw_distance(LwVec2 a, LwVec2 b)
{
    return lw_length(lw_sub(a, b));
}

/* The unit vector of v, or `fallback` when v has no direction. */
static inline LwVec2 lw_unit_or(LwVec2 v, LwVec2 fallback)
{
    float length = lw_length(v);
    return length > 1e-18f ? lw_vec2(v.x / length, v.y / length) : fallback;
}

/* The unit vector of zero is zero. */
static inline LwVec2 lw_unit(LwVec2 v)
{
    return lw_unit_or(v, lw_vec2(0, 0));
}

static inline LwVec2 lw_with_length(LwVec2 v, float length)
{
    return lw_scale(lw_unit(v), length);
}

/* Cuts v to `limit` when it is longer, and leaves it alone when it is shorter. */
static inline LwVec2 lw_limit(LwVec2 v, float limit)
{
    return lw_length_squared(v) > limit * limit ? lw_with_length(v, limit) : v;
}

/* Takes `amount` off the length of v, down to exactly zero and never backwards. */
static inline LwVec2 lw_shorten(LwVec2 v, float amount)
{
    float left = lw_length(v) - amount;
    return left > 0 ? lw_with_length(v, left) : lw_vec2(0, 0);
}

/* Removes the part of v that points into a surface with this unit normal. */
static inline LwVec2 lw_clip(LwVec2 v, LwVec2 normal)
{
    float outward = lw_dot(v, normal);
    return outward < 0 ? lw_add_scaled(v, normal, -outward) : v;
}

/* How far along the segment, from 0 to 1, its nearest point to `point` lies. */
static inline float lw_segment_share(LwVec2 from, LwVec2 to, LwVec2 point)
{
    LwVec2 along = lw_sub(to, from);
    float length_squared = lw_length_squared(along);
    if (length_squared == 0) {
        return 0;
    }
    return lw_clamp(lw_dot(lw_sub(point, from), along) / length_squared, 0, 1);
}

static inline float lw_segment_distance(LwVec2 from, LwVec2 to, LwVec2 point)
{
    return lw_distance(lw_lerp(from, to, lw_segment_share(from, to, point)), point);
}

#endif
