/* The outlines of shapes and tiles, as edges: all that is within a radius of a segment. */
#ifndef MOVEMENT_ARENA_EDGES_H
#define MOVEMENT_ARENA_EDGES_H

#include "movement/arena/tolerance.h"

/* Visits the edges of the solid shapes that meet the bounds, and not those of tiles. */
void lw_visit_shape_edges(const LwArena *arena, LwBounds bounds, uint32_t mask, LwEdgeVisitor visit,
                          void *context);

/* Whether a point is within a box, a polygon or a solid tile, however far from its edges. */
bool lw_edges_enclose(const LwArena *arena, LwVec2 point, uint32_t mask);

#endif
