/* The narrow phase: the surfaces that a probe touches, or nearly. */
#ifndef MOVEMENT_ARENA_TOUCHES_H
#define MOVEMENT_ARENA_TOUCHES_H

#include "movement/arena/tolerance.h"

typedef struct LwTouch {
    LwVec2 normal; /* out of the surface */
    float gap;     /* px; negative when they overlap */
    int shape;     /* as in LwHit */
} LwTouch;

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

/* Touches with shapes and tiles, not rocks or arena sides. Edges of one surface count once. */
LwTouches lw_edges_touches(const LwArena *arena, LwProbe probe, float reach);

/* lw_arena_clearance for edges alone. */
float lw_edges_clearance(const LwArena *arena, LwProbe probe, float horizon);

#endif
