/* Polygons as the game holds them. Shapes are copied by value into events, undo steps and
 * snapshots, so each distinct list of corners is stored once and lasts as long as the program. Only
 * the main thread may make one. */
#ifndef SIM_SCENE_POLYGONS_H
#define SIM_SCENE_POLYGONS_H

#include "sim/scene/level.h"

enum {
    MOST_CORNERS = 1024,     /* of a polygon in a scene or a map */
    MOST_PIECE_CORNERS = 120 /* of one shape, which then always fits a line of a scene file */
};

/* Says what is wrong with a polygon, if anything is. */
bool check_polygon(const LwVec2 *points, int count, Problem *problem);

/* For a checked polygon of up to MOST_PIECE_CORNERS. Its `from` and `to` are its bounds. */
LwShape shape_polygon(const LwVec2 *points, int count);

/* Three corner numbers for each of its point_count - 2 triangles. */
const uint8_t *polygon_triangles(const LwShape *polygon);

/* Adds a checked polygon, in pieces if it has many corners. */
void level_add_polygon(Level *level, const LwVec2 *points, int count, uint32_t layers);

bool polygon_contains(const LwShape *polygon, LwVec2 point);

#endif
