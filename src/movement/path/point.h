/* Points in double precision. A float cannot tell which side of a rock a tangent passes. */
#ifndef MOVEMENT_PATH_POINT_H
#define MOVEMENT_PATH_POINT_H

#include "leeway/maths.h"

typedef struct LwPoint {
    double x;
    double y;
} LwPoint;

static inline LwPoint lw_point(LwVec2 v)
{
    return (LwPoint){v.x, v.y};
}

static inline LwVec2 lw_point_rounded(LwPoint p)
{
    return lw_vec2((float)p.x, (float)p.y);
}

static inline LwPoint lw_point_sub(LwPoint a, LwPoint b)
{
    return (LwPoint){a.x - b.x, a.y - b.y};
}

/* a + b * factor */
static inline LwPoint lw_point_along(LwPoint a, LwPoint b, double factor)
{
    return (LwPoint){a.x + b.x * factor, a.y + b.y * factor};
}

static inline double lw_point_dot(LwPoint a, LwPoint b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double lw_point_cross(LwPoint a, LwPoint b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double lw_point_distance(LwPoint a, LwPoint b)
{
    LwPoint offset = lw_point_sub(a, b);
    return sqrt(lw_point_dot(offset, offset));
}

/* The unit vector from one point to another, or `fallback` when they are the same. */
static inline LwPoint lw_point_towards(LwPoint from, LwPoint to, LwPoint fallback)
{
    double distance = lw_point_distance(from, to);
    if (distance == 0) {
        return fallback;
    }
    return (LwPoint){(to.x - from.x) / distance, (to.y - from.y) / distance};
}

/* Turns p clockwise on the screen by the angle with this cosine and sine. */
static inline LwPoint lw_point_turned(LwPoint p, double cosine, double sine)
{
    return (LwPoint){p.x * cosine - p.y * sine, p.y * cosine + p.x * sine};
}

/* The way round a circle, as seen on the screen. */
enum {
    LW_CLOCKWISE = 1,
    LW_ANTICLOCKWISE = -1
};

#define LW_FULL_TURN 4.0 /* in the units of lw_turn_order */

/* A pseudo-angle from 0 to LW_FULL_TURN between unit vectors: sorts as the angle does, faster. */
static inline double lw_turn_order(LwPoint from, LwPoint to, int spin)
{
    double cosine = lw_point_dot(from, to);
    double sine = spin * lw_point_cross(from, to);
    double share = cosine / (fabs(cosine) + fabs(sine));
    return sine >= 0 ? 1 - share : 3 + share;
}

/* The turn between unit vectors in radians, from 0 to 2 pi. */
static inline double lw_turn_angle(LwPoint from, LwPoint to, int spin)
{
    LwPoint turn = {lw_point_dot(from, to), spin * lw_point_cross(from, to)};
    double angle = lw_angle(lw_point_rounded(turn));
    return angle < 0 ? angle + 2 * LW_PI : angle;
}

#endif
