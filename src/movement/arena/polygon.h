/* A polygon as the arena keeps it: clockwise, with no corner twice in a row. */
#ifndef MOVEMENT_ARENA_POLYGON_H
#define MOVEMENT_ARENA_POLYGON_H

#include "leeway/shapes.h"
#include "movement/arena/bounds.h"

/* A single allocation; release it with free(). */
typedef struct LwPolygon {
    int count;
    LwBounds *stretches; /* a bounding box per run of edges, so that a query can skip most */
    LwVec2 corners[];    /* the first comes again after the last */
} LwPolygon;

/* Rejects a flat or self-crossing polygon. The coordinates must already be in range. */
LwStatus lw_polygon_check(const LwVec2 *points, int count);

/* NULL when memory runs out. */
LwPolygon *lw_polygon_create(const LwVec2 *points, int count);

/* Visits the edges that may meet the bounds, each as a copy of `like` with its own ends. */
void lw_polygon_visit(const LwPolygon *polygon, LwBounds bounds, LwEdge like, LwEdgeVisitor visit,
                      void *context);

bool lw_polygon_contains(const LwPolygon *polygon, LwVec2 point);

#endif
