/* A scene's obstacles: circles, walls, boxes, polygons and tiles. */
#ifndef SIM_SCENE_LEVEL_H
#define SIM_SCENE_LEVEL_H

#include <leeway/shapes.h>

#include "base/words.h"

/* The limits that docs/levels.md states. */
enum {
    MOST_CIRCLES = 100000,
    MOST_SHAPES = 1000000, /* walls, boxes and polygons together */
    LONGEST_SIDE = 4000,   /* tiles; a row must fit a line of a scene file */
    MOST_TILES = 4 << 20
};
#define USUAL_TILE_SIZE 16.0f /* px */

typedef struct Tiles {
    float size; /* px */
    LwVec2 origin;
    int columns, rows;
    uint8_t *solid; /* row by row, 0 or 1 */
    int capacity;
} Tiles;

typedef enum ObstacleKind {
    OBSTACLE_ROCK,
    OBSTACLE_TRIGGER,
    OBSTACLE_CURRENT, /* a trigger that applies a force */
    OBSTACLE_BUMPER   /* a rock that gives an impulse */
} ObstacleKind;

/* A circle, and what it does. */
typedef struct Obstacle {
    ObstacleKind kind;
    LwVec2 centre;
    float radius; /* 0 for one that has been removed, so that the others keep their numbers */
    uint32_t layers;
    LwVec2 force; /* px/s, of a current */
    float kick;   /* px/s at which a bumper sends a body off */
} Obstacle;

static inline Obstacle obstacle_rock(LwVec2 centre, float radius)
{
    return (Obstacle){.kind = OBSTACLE_ROCK, .centre = centre, .radius = radius, .layers = 1};
}

static inline bool obstacle_is_solid(const Obstacle *obstacle)
{
    return obstacle->kind == OBSTACLE_ROCK || obstacle->kind == OBSTACLE_BUMPER;
}

/* Zeroed, it is empty. Files number circles and other shapes separately, and each obstacle's id is
 * the one that the library gives to its number. */
typedef struct Level {
    Obstacle *circles;
    int circle_count;
    int circle_capacity;
    LwShape *shapes; /* a removed one is zeroed, so that the others keep their numbers */
    int shape_count;
    int shape_capacity;
    Tiles tiles;
} Level;

Level level_copy(const Level *level);
void level_free(Level *level);

/* Copies all but the tiles, into the memory that `to` already has. */
void level_copy_obstacles(Level *to, const Level *from);

void level_add_circle(Level *level, Obstacle circle);
void level_add_shape(Level *level, LwShape shape); /* of any other kind */

/* Replaces the obstacle with this id. A circle keeps its kind and layers, and a new circle is a
 * rock. An id past the end fills the gap with removed obstacles. */
void level_set_shape(Level *level, int id, LwShape shape);

/* The shape with this id. An id past the end gives a removed shape. */
LwShape level_shape(const Level *level, int id);

/* Steps through the ids that either level has, from 0, and returns 0 after the last. */
int next_id_in_either(const Level *a, const Level *b, int id);

static inline bool shape_is_removed(LwShape shape)
{
    return shape.kind == 0 || (shape.kind == LW_SHAPE_CIRCLE && shape.rounding == 0);
}

/* A shape's bounding circle: returns the radius in px, and sets `*centre`. */
static inline float shape_reach(const LwShape *shape, LwVec2 *centre)
{
    const bool has_centre = shape->kind == LW_SHAPE_BOX || shape->kind == LW_SHAPE_CIRCLE;
    const LwVec2 span = has_centre ? shape->size : lw_sub(shape->to, shape->from);
    *centre = has_centre ? shape->centre : lw_lerp(shape->from, shape->to, 0.5f);
    return lw_length(span) / 2 + shape->rounding;
}

bool shapes_equal(LwShape a, LwShape b);

/* Whether they have the same grid, whatever is in it. */
bool same_grid(const Tiles *a, const Tiles *b);
bool levels_equal(const Level *a, const Level *b);

static inline bool level_has_edges(const Level *level)
{
    return level->shape_count > 0 || level->tiles.rows > 0;
}

/* An event names a tile by this, which does not depend on the grid. */
static inline int tile_number(int column, int row)
{
    return row * LONGEST_SIDE + column;
}

/* NULL beyond the grid. */
static inline uint8_t *tile_numbered(const Tiles *tiles, int number)
{
    const int column = number % LONGEST_SIDE;
    const int row = number / LONGEST_SIDE;
    return column < tiles->columns && row < tiles->rows
               ? &tiles->solid[row * tiles->columns + column]
               : NULL;
}

/* The number of the tile under a point, or -1. */
int tile_under(const Tiles *tiles, LwVec2 point);

static inline LwVec2 tile_corner(const Tiles *tiles, int column, int row)
{
    return lw_add_scaled(tiles->origin, lw_vec2((float)column, (float)row), tiles->size);
}

static inline LwTiles tiles_for_arena(const Tiles *tiles)
{
    return (LwTiles){tiles->origin, tiles->size, tiles->columns, tiles->rows, tiles->solid, 1};
}

/* Room for one more row. NULL if it is not as long as the first, or is past a limit. */
uint8_t *tiles_add_row(Tiles *tiles, int columns, Problem *problem);

#endif
