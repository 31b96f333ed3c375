/* The arena: the static obstacles, indexed for fast queries. This header has the queries, the four
 * boundary sides and bulk replacement of circles. leeway/shapes.h adds, moves and removes single
 * obstacles of any shape.
 *
 * Wherever a call takes a const arena, NULL means an empty, unbounded plane. Any number of threads
 * may query one arena while none changes it. */
#ifndef LW_ARENA_H
#define LW_ARENA_H

#include <stdint.h>

#include "leeway/status.h"
#include "leeway/vec2.h"

#ifdef __cplusplus
extern "C" {
#endif

#define LW_ALL_LAYERS 0xFFFFFFFFu

typedef struct LwObstacle {
    LwVec2 centre;
    float radius;    /* px, above 0 */
    uint32_t layers; /* collides with a body whose mask shares a bit with these */
    bool trigger;    /* never blocks; see lw_arena_cross_triggers */
    bool layers_set; /* if false, `layers` of 0 means layer bit 0. lw_rock sets this true */
} LwObstacle;

/* A solid circle, which is called a rock, or a trigger. Each is on layer bit 0. */
LwObstacle lw_rock(float x, float y, float radius);
LwObstacle lw_trigger(float x, float y, float radius);

/* The arena's bounds: four sides that keep every body in. For one wall, see lw_wall. */
typedef struct LwWalls {
    bool present;
    LwVec2 min; /* the top left corner */
    LwVec2 max;
} LwWalls;

typedef struct LwArena LwArena;

/* An empty, unbounded arena, or NULL when memory runs out. Destroying NULL does nothing. */
LwArena *lw_arena_create(void);
void lw_arena_destroy(LwArena *arena);

/* Replaces every circle, including those from lw_arena_add_shape, with a copy of `obstacles`. A
 * circle's index is its position in this array, and old circle ids now refer to the new circles. */
LwStatus lw_arena_set_obstacles(LwArena *arena, const LwObstacle *obstacles, int count);

/* A zeroed LwWalls removes the bounds. LW_ERROR_RANGE for a corner that is not finite, or a `max`
 * left of or above `min`. LW_ERROR_UNINITIALISED for new corners without `present`. */
LwStatus lw_arena_set_walls(LwArena *arena, LwWalls walls);

/* One more than the highest index of a circle. */
int lw_arena_count(const LwArena *arena);

/* The circle at `index`, or NULL if there is none. Valid until the arena is next changed. */
const LwObstacle *lw_arena_obstacle(const LwArena *arena, int index);
LwWalls lw_arena_walls(const LwArena *arena);

/* The query shape for overlap tests and sweeps: a circle with a layer mask. */
typedef struct LwProbe {
    LwVec2 centre;
    float radius;  /* px */
    uint32_t mask; /* layers to test, or LW_ALL_LAYERS. The four sides ignore the mask */
} LwProbe;

typedef void (*LwObstacleVisitor)(void *context, int index, const LwObstacle *obstacle);

/* Visits each circle that overlaps the probe, solid or not, once, in an order that never varies. */
void lw_arena_visit(const LwArena *arena, LwProbe probe, LwObstacleVisitor visit, void *context);

/* The gap in px from the probe's edge to the nearest solid obstacle: negative when they overlap,
 * and `horizon` when nothing is nearer than that. */
float lw_arena_clearance(const LwArena *arena, LwProbe probe, float horizon);

#define LW_NOTHING (-1) /* in place of an index */
#define LW_WALL (-2)    /* in place of an obstacle's index */

typedef struct LwHit {
    int obstacle;   /* a circle's index, LW_WALL for all else, or LW_NOTHING if the way is clear */
    float distance; /* px travelled before touching; the whole way when it is clear */
    LwVec2 normal;  /* out of the surface */
    int shape;      /* id of the shape hit, LW_TILES, or 0 for an arena side or no hit */
    bool corner;    /* the hit is on a shape's corner or end, not on a flat side */
} LwHit;

/* The first solid obstacle that the probe would touch on moving by `motion`.
 * A probe of radius 0 tests a line of sight. */
LwHit lw_arena_sweep(const LwArena *arena, LwProbe probe, LwVec2 motion);

/* Depenetration: returns the probe's centre if the probe overlaps nothing solid, or else a free
 * point nearby. If there is no room at all, returns the nearest point within the four sides. */
LwVec2 lw_arena_free_point(const LwArena *arena, LwProbe probe);

typedef enum LwCrossing {
    LW_CROSSING_ENTER = 0,
    LW_CROSSING_STAY = 1,
    LW_CROSSING_LEAVE = 2
} LwCrossing;

typedef void (*LwCrossingVisitor)(void *context, int trigger, LwCrossing crossing);

/* Like lw_arena_cross_triggers, but reports only circles, by index instead of by id. */
void lw_arena_crossings(const LwArena *arena, LwProbe probe, LwVec2 destination,
                        LwCrossingVisitor visit, void *context);

#ifdef __cplusplus
}
#endif

#endif
