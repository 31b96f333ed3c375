/* What a shortest way among shapes can bend round: rocks, the ends of walls, and the outer corners
 * of boxes and tiles. Each is a circle, once it is grown by the body's radius. */
#ifndef MOVEMENT_PATH_PIVOTS_H
#define MOVEMENT_PATH_PIVOTS_H

#include "leeway/shapes.h"
#include "movement/list.h"

typedef struct LwPivot {
    LwVec2 centre;
    float radius;
    LwVec2 open;  /* of a tile's corner: the diagonal, 1 or -1 each way, away from that tile */
    int8_t clear; /* 1 if nothing blocks its arc, -1 if something may, and 0 until that is known */
    int last_stops[2]; /* the search's, for each way round; 0 for none */
} LwPivot;

/* The memory is kept from one query to the next. */
typedef struct LwPivots {
    LwList all; /* of LwPivot: the tiles' corners, line by line, and then the rest */
    int corner_count;
    LwTiles tiles;
    LwList runs;   /* of open tiles, row by row */
    LwList lines;  /* where each row's runs and each line's corners begin */
    LwList wedges; /* working memory */
    LwList seen;   /* of int: what lw_pivots_look found */
    bool out_of_memory;
} LwPivots;

void lw_pivots_gather(LwPivots *pivots, const LwArena *arena, float radius, uint32_t mask);
void lw_pivots_free(LwPivots *pivots);

/* Lists every pivot but the tiles' corners that tiles hide from a point. */
void lw_pivots_look(LwPivots *pivots, LwVec2 from);
void lw_pivots_list_all(LwPivots *pivots);

#endif
