/* Each question about walls, boxes and tiles, asked once, of their edges. */
#ifndef MOVEMENT_ARENA_EDGES_H
#define MOVEMENT_ARENA_EDGES_H

#include "movement/arena/masonry.h"

void lw_edges_visit(const LwMasonry *masonry, LwBounds bounds, uint32_t mask, LwEdgeVisitor visit,
                    void *context);

/* Whether a point is within a box or a solid tile, however far from its edges. */
bool lw_edges_enclose(const LwMasonry *masonry, LwVec2 point, uint32_t mask);

/* As lw_arena_clearance. */
float lw_edges_clearance(const LwMasonry *masonry, LwProbe probe, float horizon);

/* Replaces `hit` if an edge comes before it, along a unit direction. */
void lw_edges_sweep(const LwMasonry *masonry, LwProbe probe, LwVec2 direction, LwHit *hit);

enum {
    LW_MOST_TOUCHES = 6
};

typedef struct LwTouch {
    LwVec2 normal; /* out of the surface */
    float gap;     /* px; negative when they overlap */
} LwTouch;

typedef struct LwTouches {
    LwTouch items[LW_MOST_TOUCHES]; /* nearest first */
    int count;
} LwTouches;

/* The surfaces within `reach` px of the probe. Edges that make one surface count once. */
LwTouches lw_edges_touches(const LwMasonry *masonry, LwProbe probe, float reach);

#endif
