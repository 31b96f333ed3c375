/* The arena as the centre of one body meets it: each rock is a disc grown by the body's radius,
 * and the walls are drawn in by as much. Every question is charged to a budget of work. */
#ifndef MOVEMENT_PATH_FREE_SPACE_H
#define MOVEMENT_PATH_FREE_SPACE_H

#include "leeway/arena.h"
#include "movement/path/point.h"

/* px by which every surface gives way, at each stage of a query. Each stage has more room than
 * the one before, so the points it is handed lie strictly in the open, and an exact fit passes. */
#define LW_GIVE_START 0.001
#define LW_GIVE_OUTLINE 0.002
#define LW_GIVE_SEARCH 0.003
#define LW_GIVE_POLYLINE 0.02

typedef struct LwFreeSpace {
    const LwArena *arena;
    float body_radius;
    uint32_t mask;
    double give;
    int64_t work_left; /* one unit is about one look at one rock */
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

typedef struct LwGrownRock {
    LwPoint centre;
    double radius;
    int surface;
} LwGrownRock;

static inline LwPoint lw_disc_point(const LwGrownRock *disc, LwPoint normal)
{
    return lw_point_along(disc->centre, normal, disc->radius);
}

/* Whether the line from one point to another passes through the disc. */
static inline bool lw_disc_blocks(const LwGrownRock *disc, LwPoint from, LwPoint to)
{
    LwPoint line = lw_point_sub(to, from);
    double share = lw_point_dot(lw_point_sub(disc->centre, from), line) / lw_point_dot(line, line);
    LwPoint miss = lw_point_sub(lw_point_along(from, line, share < 1 ? share : 1), disc->centre);
    return share > 0 && lw_point_dot(miss, miss) < disc->radius * disc->radius;
}

LwGrownRock lw_space_disc(const LwFreeSpace *space, int surface);

/* px from the wall to the point, which is negative outside. The arena must have walls. */
double lw_space_wall_gap(const LwFreeSpace *space, int side, LwPoint point);

/* The part of a disc's edge that another surface covers: all within an angle of the axis. */
typedef struct LwCover {
    LwPoint axis;
    double cosine;
} LwCover;

LwCover lw_disc_cover(const LwGrownRock *disc, const LwGrownRock *other);
LwCover lw_wall_cover(const LwFreeSpace *space, const LwGrownRock *disc, int side);

/* False when all of the edge is covered, or none. */
static inline bool lw_cover_crosses(LwCover cover)
{
    return fabs(cover.cosine) < 1;
}

/* The disc's normal where its edge goes under the cover. */
static inline LwPoint lw_cover_entry(LwCover cover, int spin)
{
    return lw_point_turned(cover.axis, cover.cosine, -spin * sqrt(1 - cover.cosine * cover.cosine));
}

typedef void (*LwRockVisitor)(void *context, const LwGrownRock *disc);

/* Visits every disc within `reach` px of the point, and perhaps a few just beyond. */
void lw_space_visit(LwFreeSpace *space, LwPoint point, double reach, LwRockVisitor visit,
                    void *context);

/* The first thing in the way of a point that starts in the open. */
typedef struct LwStop {
    int surface;
    LwPoint point;
} LwStop;

/* Along a line, ignoring the two discs that it is known to touch. */
LwStop lw_space_line_stop(LwFreeSpace *space, LwPoint from, LwPoint to, int ignored,
                          int also_ignored);

/* Along a wall, with the open ground on the same hand as in going clockwise round a disc. */
LwStop lw_space_wall_stop(LwFreeSpace *space, int side, LwPoint from);

typedef struct LwArcStop {
    int surface;
    LwPoint point;
    double order; /* the lw_turn_order of the arc */
} LwArcStop;

/* Round a disc, from the point on it with this normal. */
LwArcStop lw_space_arc_stop(LwFreeSpace *space, const LwGrownRock *disc, LwPoint normal, int spin);

#endif
