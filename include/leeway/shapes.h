/* The obstacles of an arena, one by one: circles, walls, boxes, polygons and tiles. Adding, moving
 * or removing one takes about the same time however many there are. */
#ifndef LW_SHAPES_H
#define LW_SHAPES_H

#include "leeway/arena.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum LwShapeKind {
    LW_SHAPE_WALL = 1,
    LW_SHAPE_BOX = 2,
    LW_SHAPE_CIRCLE = 3,
    LW_SHAPE_POLYGON = 4
} LwShapeKind;

typedef struct LwShape {
    LwShapeKind kind;
    LwVec2 from, to;     /* a wall's ends */
    LwVec2 centre, size; /* a box's; `size` includes its corners. A circle uses only `centre` */
    float angle;         /* degrees that a box is turned by */
    float rounding;      /* px: a circle's radius, half a wall's thickness, the radius of a box's
                            corners, or how far a polygon is grown */
    uint32_t layers;
    bool trigger;    /* a sensor: it blocks nothing, and lw_arena_cross_triggers reports it */
    bool layers_set; /* if false, `layers` of 0 means layer bit 0. The constructors set this true */
    int point_count;
    const LwVec2 *points; /* a polygon's corners. The arena copies them */
} LwShape;

/* Each is solid, and on layer bit 0. A wall's ends are round, and its thickness may be 0. A solid
 * circle is called a rock: behaviours steer round it, and soft contact acts on it. */
LwShape lw_circle(LwVec2 centre, float radius);
LwShape lw_wall(LwVec2 from, LwVec2 to, float thickness);
LwShape lw_box(LwVec2 centre, LwVec2 size, float degrees, float corner_radius);

#define LW_MAX_POLYGON_POINTS 4096

/* Convex or concave, with either winding. The last corner is joined to the first. The points are in
 * world coordinates: to move or turn the polygon, give new points. */
LwShape lw_polygon(const LwVec2 *points, int count);

/* Validates a shape as lw_arena_add_shape does. LW_ERROR_RANGE for a negative size, a circle with
 * no radius, a value beyond 1e9 or not a number, a corner radius above half the box, or a polygon
 * with no area, too many corners, or a non-zero `centre` or `angle`. LW_ERROR_CROSSES_ITSELF for a
 * self-intersecting polygon. */
LwStatus lw_shape_check(LwShape shape);

/* A circle's id is LW_FIRST_CIRCLE plus its index in leeway/arena.h. Other ids start at 1. */
#define LW_FIRST_CIRCLE (1 << 30)

/* Writes the lowest free id to `id`, so the ids of removed shapes are reused. `id` may be NULL. */
LwStatus lw_arena_add_shape(LwArena *arena, LwShape shape, int *id);

/* A move replaces the whole shape, including `trigger` and `layers`. The shape teleports: bodies
 * that it lands on are pushed out, and gain no velocity. Fails as lw_shape_check does, and with
 * LW_ERROR_RANGE for an id that is not in use or a change to or from a circle. */
LwStatus lw_arena_move_shape(LwArena *arena, int id, LwShape shape);
LwStatus lw_arena_remove_shape(LwArena *arena, int id);

/* Reports, by id, the triggers that the probe enters, stays in and leaves on its way to
 * `destination`. A trigger that the probe passes right through is reported as entered and then
 * left. The visitor must not change the arena. */
void lw_arena_cross_triggers(const LwArena *arena, LwProbe probe, LwVec2 destination,
                             LwCrossingVisitor visit, void *context);

/* Writes the ids of the triggers that the probe overlaps, so that you can then remove them, and
 * returns how many it wrote. */
int lw_arena_overlap_triggers(const LwArena *arena, LwProbe probe, int *ids, int capacity);

#define LW_MAX_TILES (1 << 24)

/* Beyond the grid the ground is open. */
typedef struct LwTiles {
    LwVec2 origin; /* the first tile's top left corner */
    float size;    /* px */
    int columns, rows;
    const uint8_t *solid; /* row by row; 0 is open */
    uint32_t layers;      /* 0, as when it is left out, is layer bit 0 */
} LwTiles;

/* Replaces the arena's grid with a copy of `tiles`. A zeroed LwTiles removes the grid. */
LwStatus lw_arena_set_tiles(LwArena *arena, LwTiles tiles);
LwStatus lw_arena_set_tile(LwArena *arena, int column, int row, bool solid);

/* The arena's grid. Its `solid` pointer is valid until the grid is replaced. */
LwTiles lw_arena_tiles(const LwArena *arena);

static inline bool lw_tile_is_solid(const LwTiles *tiles, int column, int row)
{
    return column >= 0 && row >= 0 && column < tiles->columns && row < tiles->rows &&
           tiles->solid[row * tiles->columns + column];
}

#define LW_TILES (-1) /* in place of a shape's id */

/* One piece of a shape's outline: a capsule, the points within `radius` of a segment. */
typedef struct LwEdge {
    LwVec2 from, to;
    float radius;   /* px */
    LwVec2 outward; /* the normal of a tile's edge; zero for any other edge */
    int shape;      /* an id, or LW_TILES */
} LwEdge;

typedef void (*LwEdgeVisitor)(void *context, const LwEdge *edge);

/* Visits each solid edge on these layers that comes into a rectangle, and some that are near it.
 * A straight run of tiles is one edge, cut off just outside the rectangle. Circles are left out. */
void lw_arena_visit_edges(const LwArena *arena, LwVec2 min, LwVec2 max, uint32_t mask,
                          LwEdgeVisitor visit, void *context);

/* The first solid obstacle on the segment from `from` to `to`. */
LwHit lw_arena_cast_ray(const LwArena *arena, LwVec2 from, LwVec2 to, uint32_t mask);

#ifdef __cplusplus
}
#endif

#endif
