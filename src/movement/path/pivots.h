/* What a shortest way among shapes can bend round: rocks, the ends of walls, and the outer corners
 * of boxes and tiles. Each is a circle, once it is grown by the body's radius. */
#ifndef MOVEMENT_PATH_PIVOTS_H
#define MOVEMENT_PATH_PIVOTS_H

#include "movement/arena/store.h"

typedef struct LwPivot {
    LwVec2 centre;
    float radius;
    LwVec2 open; /* of a tile's corner: the diagonal, 1 or -1 each way, away from that tile */
    LwVec2 first, last; /* of a shape's corner: its edges' normals, clockwise. Otherwise zero */

    /* Per-search state */
    int8_t clear; /* 1 if nothing blocks its arc, -1 if something may, and 0 until that is known */
    int last_stops[2]; /* the latest Stop on this pivot for each spin; 0 for none */
    double all_round;  /* px: upper bound on the path length to any point of its arc */
} LwPivot;

/* The pivots of an arena, cached between queries while the arena and body size are unchanged. */
typedef struct LwPivots {
    LwArenaCache *arena; /* a held reference that identifies the arena */
    uint64_t arena_changes;
    float radius;
    uint32_t mask;

    LwList all; /* of LwPivot: the tiles' corners, line by line, and then the rest */
    int corner_count;

    /* tile_corners.c */
    LwTiles tiles;
    uint64_t tile_changes;
    LwList runs;  /* of open tiles, row by row */
    LwList lines; /* where each row's runs and each line's corners begin */

    LwList wedges; /* working memory */

    /* shape_sight.c */
    LwList occluders;
    LwList branches; /* a tree of bounding circles over them; empty if there are few */

    LwList seen; /* of int: the result of the last lw_pivots_look */
    bool out_of_memory;
} LwPivots;

/* The tangents that can leave a pivot, going round it one way. */
typedef struct LwOutlook {
    LwVec2 centre;
    float radius;
    int spin;       /* 1 is clockwise, and -1 the other way */
    LwVec2 arrival; /* the normal at the first tangent; zero if tangents may leave anywhere */
    LwVec2 last;    /* the normal at the last tangent; zero for a whole turn */
    /* Whether to cull tile corners by line of sight from `centre`. Valid when the pivot is no
     * larger than the body, since a body on a clear tangent then covers that line. */
    bool by_sight;
} LwOutlook;

/* False when memory runs out. */
bool lw_pivots_update(LwPivots *pivots, const LwArena *arena, float radius, uint32_t mask);
void lw_pivots_free(LwPivots *pivots);

/* Whether a tile corner's arc is clear: no obstacle but its own tile is within reach. */
bool lw_pivot_stands_alone(const LwPivot *corner, const LwArena *arena, uint32_t mask);

/* Lists in `seen` every pivot that a tangent from `from` might reach. */
void lw_pivots_look(LwPivots *pivots, LwOutlook from);

static inline void lw_pivot_forget(LwPivot *pivot)
{
    pivot->clear = 0;
    pivot->last_stops[0] = pivot->last_stops[1] = 0;
    pivot->all_round = INFINITY;
}

static inline void lw_pivots_push(LwPivots *pivots, LwList *list, const void *item, size_t size)
{
    pivots->out_of_memory |= !lw_list_push(list, item, size);
}

static inline void lw_pivots_add(LwPivots *pivots, LwPivot pivot)
{
    lw_pivot_forget(&pivot);
    lw_pivots_push(pivots, &pivots->all, &pivot, sizeof pivot);
}

static inline void lw_pivots_see(LwPivots *pivots, int first, int end)
{
    for (int i = first; i < end; i++) {
        lw_pivots_push(pivots, &pivots->seen, &(int){i}, sizeof i);
    }
}

/* tile_corners.c */
void lw_tile_corners_gather(LwPivots *pivots);
bool lw_tile_corners_surround(const LwPivots *pivots, LwVec2 point);
void lw_tile_corners_look(LwPivots *pivots, LwOutlook from);

/* Whether solid tiles part a goal from the start. */
bool lw_tiles_seal_off(const LwPivots *pivots, LwVec2 start, LwVec2 goal);

/* The goal, or if it is sealed off, the nearest point to it on the start's side of the tiles. */
LwVec2 lw_tiles_nearest_open(const LwPivots *pivots, LwVec2 start, LwVec2 goal);

/* shape_sight.c. `pivot` is the index of the pivot at `from`, or -1 for none. */
void lw_shape_sight_add(LwPivots *pivots, LwVec2 from, LwVec2 to, float radius, int pivot);
void lw_shape_sight_build(LwPivots *pivots);
void lw_shape_sight_look(LwPivots *pivots, LwOutlook from);

#endif
