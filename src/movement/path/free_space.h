/* Configuration space for one body: each rock is a disc grown by the body's radius, and the walls
 * are moved in by as much. Every query is charged to a work budget. */
#ifndef MOVEMENT_PATH_FREE_SPACE_H
#define MOVEMENT_PATH_FREE_SPACE_H

#include "leeway/arena.h"
#include "movement/path/point.h"

/* px by which obstacles are shrunk at each stage of a query. Each stage shrinks them more than the
 * last, so its input points lie strictly in free space and an exact fit passes. */
#define LW_GIVE_START 0.001
#define LW_GIVE_OUTLINE 0.002
#define LW_GIVE_SEARCH 0.003
#define LW_GIVE_POLYLINE 0.02

typedef struct LwFreeSpace {
    const LwArena *arena;
    float body_radius;
    uint32_t mask;
    double give;
    int64_t work_left; /* one unit is about one test against one rock */
    bool out_of_memory;
} LwFreeSpace;

static inline bool lw_space_spent(const LwFreeSpace *space)
{
    return space->work_left <= 0 || space->out_of_memory;
}

/* A surface is an obstacle's index, LW_NOTHING, or a wall. This maps a wall's side to its
 * surface, and its surface back to its side. */
static inline int lw_wall_surface(int side)
{
    return LW_WALL - side;
}

typedef struct LwDisc {
    LwPoint centre;
    double radius;
    int surface;
} LwDisc;

static inline LwPoint lw_disc_point(const LwDisc *disc, LwPoint normal)
{
    return lw_point_along(disc->centre, normal, disc->radius);
}

/* Whether the line from one point to another passes through the disc. */
static inline bool lw_disc_blocks(const LwDisc *disc, LwPoint from, LwPoint to)
{
    LwPoint line = lw_point_sub(to, from);
    double share = lw_point_dot(lw_point_sub(disc->centre, from), line) / lw_point_dot(line, line);
    LwPoint miss = lw_point_sub(lw_point_along(from, line, share < 1 ? share : 1), disc->centre);
    return share > 0 && lw_point_dot(miss, miss) < disc->radius * disc->radius;
}

LwDisc lw_space_disc(const LwFreeSpace *space, int surface);

/* px from the wall to the point, which is negative outside. The arena must have walls. */
double lw_space_wall_gap(const LwFreeSpace *space, int side, LwPoint point);

/* The arc of a disc's rim inside another obstacle: all within acos(`cosine`) of `axis`. */
typedef struct LwCover {
    LwPoint axis;
    double cosine;
} LwCover;

LwCover lw_disc_cover(const LwDisc *disc, const LwDisc *other);
LwCover lw_wall_cover(const LwFreeSpace *space, const LwDisc *disc, int side);

/* False when all of the edge is covered, or none. */
static inline bool lw_cover_crosses(LwCover cover)
{
    return fabs(cover.cosine) < 1;
}

/* The disc's normal where its rim enters the covered arc, going round in direction `spin`. */
static inline LwPoint lw_cover_entry(LwCover cover, int spin)
{
    return lw_point_turned(cover.axis, cover.cosine, -spin * sqrt(1 - cover.cosine * cover.cosine));
}

typedef void (*LwDiscVisitor)(void *context, const LwDisc *disc);

/* Visits every disc within `reach` px of the point, and perhaps a few just beyond. */
void lw_space_visit(LwFreeSpace *space, LwPoint point, double reach, LwDiscVisitor visit,
                    void *context);

/* The first thing in the way of a point that starts in the open. */
typedef struct LwSpaceHit {
    int surface;
    LwPoint point;
    double order; /* round a disc: the lw_turn_order of the arc */
} LwSpaceHit;

/* Along a line, ignoring the two discs that it is known to touch. */
LwSpaceHit lw_space_cast_line(LwFreeSpace *space, LwPoint from, LwPoint to, int ignored,
                              int also_ignored);

/* Casts along a wall, keeping free space on the same side as going clockwise round a disc does. */
LwSpaceHit lw_space_cast_wall(LwFreeSpace *space, int side, LwPoint from);

/* Round a disc, from the point on it with this normal. */
LwSpaceHit lw_space_cast_arc(LwFreeSpace *space, const LwDisc *disc, LwPoint normal, int spin);

#endif
