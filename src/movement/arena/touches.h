/* The narrow phase: the surfaces that a probe touches, or nearly. */
#ifndef MOVEMENT_ARENA_TOUCHES_H
#define MOVEMENT_ARENA_TOUCHES_H

#include "movement/arena/edges.h"

typedef struct LwTouch {
    LwVec2 normal; /* out of the surface */
    float gap;     /* px; negative when they overlap */
    int shape;     /* as in LwHit */
} LwTouch;

LwTouch lw_touch_edge(const LwEdge *edge, LwProbe probe);

typedef void (*LwTouchVisitor)(void *context, LwTouch touch);

/* Visits every solid surface within `reach` px: edges, then the arena's sides, then rocks. */
void lw_arena_visit_touches(const LwArena *arena, LwProbe probe, float reach, LwTouchVisitor visit,
                            void *context);

enum {
    LW_MOST_TOUCHES = 6
};

typedef struct LwTouches {
    LwTouch items[LW_MOST_TOUCHES]; /* nearest first */
    int count;
} LwTouches;

/* Those of walls, boxes and tiles alone. Edges that make one surface count once. */
LwTouches lw_edges_touches(const LwArena *arena, LwProbe probe, float reach);

/* lw_arena_clearance for walls, boxes and tiles alone. */
float lw_edges_clearance(const LwArena *arena, LwProbe probe, float horizon);

#endif
