/* A random level, and its geometry worked out apart from the library's, in doubles. */
#ifndef TESTS_MAZE_H
#define TESTS_MAZE_H

#include "support/drive.h"

enum {
    MAZE_COLUMNS = 11,
    MAZE_ROWS = 9,
    MAZE_SHAPES = 4,
    MAZE_CORNERS = 7, /* of its polygon */
    MOST_BARS = 4 * (MAZE_COLUMNS * MAZE_ROWS + MAZE_SHAPES) + MAZE_CORNERS + 2
};

/* All that is within a radius of a segment. */
typedef struct Bar {
    LwVec2 from, to;
    float radius;
} Bar;

typedef struct Maze {
    LwArena *arena;
    LwRandom random;
    uint8_t solid[MAZE_COLUMNS * MAZE_ROWS];
    LwTiles tiles;
    Bar bars[MOST_BARS];
    int bar_count;
} Maze;

static inline double side_of(LwVec2 from, LwVec2 to, LwVec2 point)
{
    return ((double)to.x - from.x) * ((double)point.y - from.y) -
           ((double)to.y - from.y) * ((double)point.x - from.x);
}

static inline double point_to_segment(LwVec2 point, LwVec2 from, LwVec2 to)
{
    const double x = (double)to.x - from.x;
    const double y = (double)to.y - from.y;
    const double along = ((double)point.x - from.x) * x + ((double)point.y - from.y) * y;
    const double share = along > 0 ? fmin(along / (x * x + y * y), 1) : 0;
    const double across_x = from.x + share * x - point.x;
    const double across_y = from.y + share * y - point.y;
    return sqrt(across_x * across_x + across_y * across_y);
}

static inline bool crosses(LwVec2 from, LwVec2 to, const Bar *bar)
{
    return side_of(from, to, bar->from) * side_of(from, to, bar->to) < 0 &&
           side_of(bar->from, bar->to, from) * side_of(bar->from, bar->to, to) < 0;
}

/* Whether the span from a to b and that from c to d are further apart than the gap. */
static inline bool is_beyond(float a, float b, float c, float d, double gap)
{
    return lw_min(a, b) > lw_max(c, d) + gap || lw_min(c, d) > lw_max(a, b) + gap;
}

/* Whether a line keeps this far from everything. */
static inline bool maze_is_clear(const Maze *maze, LwVec2 from, LwVec2 to, double room)
{
    for (int i = 0; i < maze->bar_count; i++) {
        const Bar *bar = &maze->bars[i];
        const double least = room + bar->radius;
        if (is_beyond(from.x, to.x, bar->from.x, bar->to.x, least) ||
            is_beyond(from.y, to.y, bar->from.y, bar->to.y, least)) {
            continue;
        }
        if (crosses(from, to, bar) || point_to_segment(from, bar->from, bar->to) < least ||
            point_to_segment(to, bar->from, bar->to) < least ||
            point_to_segment(bar->from, from, to) < least ||
            point_to_segment(bar->to, from, to) < least) {
            return false;
        }
    }
    return true;
}

static inline void maze_add_rectangle(Maze *maze, LwVec2 centre, LwVec2 half, LwVec2 turn,
                                      float radius)
{
    const LwVec2 corners[] = {half, {-half.x, half.y}, {-half.x, -half.y}, {half.x, -half.y}, half};
    for (int i = 0; i < 4; i++) {
        maze->bars[maze->bar_count++] =
            (Bar){lw_add(centre, lw_rotate(corners[i], turn)),
                  lw_add(centre, lw_rotate(corners[i + 1], turn)), radius};
    }
}

static inline LwVec2 maze_point(Maze *maze)
{
    const float x = lw_random_between(&maze->random, 0, MAZE_COLUMNS);
    const float y = lw_random_between(&maze->random, 0, MAZE_ROWS);
    return lw_add_scaled(maze->tiles.origin, lw_vec2(x, y), maze->tiles.size);
}

/* A star with deep notches, either way round. */
static inline void maze_add_polygon(Maze *maze)
{
    const LwVec2 centre = maze_point(maze);
    const float way = lw_random_below(&maze->random, 2) ? 1 : -1;
    LwVec2 points[MAZE_CORNERS];
    for (int i = 0; i < MAZE_CORNERS; i++) {
        const float turns = ((float)i + lw_random_between(&maze->random, 0, 0.9f)) / MAZE_CORNERS;
        points[i] = lw_add_scaled(centre, lw_direction(way * 2 * LW_PI * turns),
                                  maze->tiles.size * lw_random_between(&maze->random, 0.2f, 2));
    }
    for (int i = 0; i < MAZE_CORNERS; i++) {
        maze->bars[maze->bar_count++] = (Bar){points[i], points[(i + 1) % MAZE_CORNERS], 0};
    }
    assert_int_equal(lw_arena_add_shape(maze->arena, lw_polygon(points, MAZE_CORNERS), &(int){0}),
                     LW_OK);
}

static inline void maze_add_shapes(Maze *maze)
{
    const float tile = maze->tiles.size;
    for (int i = 0; i < MAZE_SHAPES; i++) {
        const LwVec2 at = maze_point(maze);
        const LwVec2 to = lw_add(at, lw_random_in_disc(&maze->random, 4 * tile));
        const float degrees = lw_random_between(&maze->random, 0, 360);
        const float rounding = i < 2 ? 0 : tile / 5;
        int id = 0;
        if (i % 2 == 0) {
            assert_int_equal(lw_arena_add_shape(maze->arena, lw_wall(at, to, 2 * rounding), &id),
                             LW_OK);
            maze->bars[maze->bar_count++] = (Bar){at, to, rounding};
        } else {
            assert_int_equal(
                lw_arena_add_shape(maze->arena,
                                   lw_box(at, lw_vec2(2 * tile, tile), degrees, rounding), &id),
                LW_OK);
            maze_add_rectangle(maze, at, lw_vec2(tile - rounding, tile / 2 - rounding),
                               lw_direction(degrees * LW_PI / 180), rounding);
        }
    }
    const LwVec2 at = maze_point(maze);
    const LwObstacle rock = lw_rock(at.x, at.y, 0.7f * tile);
    assert_int_equal(lw_arena_set_obstacles(maze->arena, &rock, 1), LW_OK);
    maze->bars[maze->bar_count++] = (Bar){at, at, rock.radius};
    maze_add_polygon(maze);
}

/* Odd seeds have walls, boxes, a polygon and a rock as well as tiles. Destroy its arena afterwards.
 */
static inline void maze_make(Maze *maze, uint32_t seed)
{
    *maze = (Maze){.arena = lw_arena_create(), .random = lw_random_seeded(seed, 3)};
    const float size = seed % 3 == 0 ? 16 : lw_random_between(&maze->random, 12, 70);
    maze->tiles = (LwTiles){lw_random_in_disc(&maze->random, seed % 5 == 0 ? 12000 : 300),
                            size,
                            MAZE_COLUMNS,
                            MAZE_ROWS,
                            maze->solid,
                            1};
    for (int i = 0; i < MAZE_COLUMNS * MAZE_ROWS; i++) {
        const int row = i / MAZE_COLUMNS;
        maze->solid[i] = lw_random_below(&maze->random, seed % 2 ? 7 : 4) == 0;
        if (maze->solid[i]) {
            const LwVec2 middle = {(float)(i % MAZE_COLUMNS) + 0.5f, (float)row + 0.5f};
            maze_add_rectangle(maze, lw_add_scaled(maze->tiles.origin, middle, size),
                               lw_vec2(size / 2, size / 2), lw_vec2(1, 0), 0);
        }
    }
    assert_int_equal(lw_arena_set_tiles(maze->arena, maze->tiles), LW_OK);
    if (seed % 2) {
        maze_add_shapes(maze);
    }
}

static inline LwVec2 maze_open_point(Maze *maze, float radius)
{
    for (;;) {
        const LwProbe probe = {maze_point(maze), radius, LW_ALL_LAYERS};
        if (lw_arena_clearance(maze->arena, probe, 1) > 0.1f) {
            return probe.centre;
        }
    }
}

#endif
