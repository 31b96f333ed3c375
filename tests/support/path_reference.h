/* Random fields of rocks, and slow, plain answers about them that share no code with the planner.
 */
#ifndef TESTS_PATH_REFERENCE_H
#define TESTS_PATH_REFERENCE_H

#include <math.h>
#include <stdlib.h>

#include <leeway/arena.h>
#include <leeway/maths.h>

enum {
    MOST_FIELD_ROCKS = 256
};

typedef struct RockField {
    LwObstacle rocks[MOST_FIELD_ROCKS];
    int count;
    LwVec2 size; /* the walls run from the origin to here */
} RockField;

static inline void *must_allocate(size_t count, size_t size)
{
    void *memory = calloc(count, size);
    if (!memory) {
        abort();
    }
    return memory;
}

static inline LwVec2 random_place(LwRandom *random, LwVec2 size)
{
    float x = lw_random_between(random, 0, size.x);
    float y = lw_random_between(random, 0, size.y);
    return lw_vec2(x, y);
}

/* The rocks may overlap each other and the walls. */
static inline RockField random_field(LwRandom *random, int count, LwVec2 size, float smallest,
                                     float largest)
{
    RockField field = {.count = count, .size = size};
    for (int i = 0; i < count; i++) {
        LwVec2 centre = random_place(random, size);
        field.rocks[i] = lw_rock(centre.x, centre.y, lw_random_between(random, smallest, largest));
    }
    return field;
}

static inline LwArena *field_arena(const RockField *field)
{
    LwArena *arena = lw_arena_create();
    if (!arena || lw_arena_set_obstacles(arena, field->rocks, field->count) != LW_OK) {
        abort();
    }
    lw_arena_set_walls(arena, (LwWalls){true, {0, 0}, field->size});
    return arena;
}

static inline bool fits(const RockField *field, LwVec2 at, float radius)
{
    if (at.x < radius || at.y < radius || at.x > field->size.x - radius ||
        at.y > field->size.y - radius) {
        return false;
    }
    for (int i = 0; i < field->count; i++) {
        if (lw_distance(at, field->rocks[i].centre) < field->rocks[i].radius + radius) {
            return false;
        }
    }
    return true;
}

static inline LwVec2 random_open_place(LwRandom *random, const RockField *field, float radius)
{
    LwVec2 place = random_place(random, field->size);
    while (!fits(field, place, radius)) {
        place = random_place(random, field->size);
    }
    return place;
}

static inline bool passes(const RockField *field, LwVec2 from, LwVec2 to, float radius)
{
    const float rounding = 0.001f; /* px; a polygon's side touches its circle */
    for (int i = 0; i < field->count; i++) {
        const LwObstacle *rock = &field->rocks[i];
        if (lw_segment_distance(from, to, rock->centre) < rock->radius + radius - rounding) {
            return false;
        }
    }
    return true;
}

typedef struct Vertex {
    LwVec2 at;
    LwVec2 normal; /* zero for the start and the goal */
    double travelled;
    bool settled;
} Vertex;

/* px from a corner of a polygon to the circle that it is drawn round. */
static inline float polygon_bulge(float radius, int sides)
{
    return radius / cosf(LW_PI / (float)sides) - radius;
}

static inline int add_polygons(Vertex *vertices, const RockField *field, float radius, int sides)
{
    int count = 0;
    for (int i = 0; i < field->count * sides; i++) {
        const LwObstacle *rock = &field->rocks[i / sides];
        float angle = 2 * LW_PI * (float)(i % sides) / (float)sides;
        LwVec2 normal = {cosf(angle), sinf(angle)};
        float grown = rock->radius + radius;
        LwVec2 at = lw_add_scaled(rock->centre, normal, grown + polygon_bulge(grown, sides));
        if (fits(field, at, radius)) {
            vertices[count++] = (Vertex){at, normal, INFINITY, false};
        }
    }
    return count;
}

/* Dijkstra's search over the corners of a polygon round each rock. The answer is the length of a
 * way that the body can really take, or INFINITY. */
static inline double brute_force_length(const RockField *field, LwVec2 start, LwVec2 goal,
                                        float radius, int sides)
{
    Vertex *vertices = must_allocate((size_t)field->count * sides + 2, sizeof *vertices);
    vertices[0] = (Vertex){.at = goal, .travelled = INFINITY};
    vertices[1] = (Vertex){.at = start};
    const int count = 2 + add_polygons(vertices + 2, field, radius, sides);
    const float steepest = 1.1f * sinf(LW_PI / (float)sides); /* a taut line grazes its corners */

    Vertex *from = &vertices[1];
    while (from && from != &vertices[0]) {
        from->settled = true;
        Vertex *next = NULL;
        for (Vertex *to = vertices; to < vertices + count; to++) {
            if (to->settled) {
                continue;
            }
            LwVec2 step = lw_sub(to->at, from->at);
            float length = lw_length(step);
            if (from->travelled + length < to->travelled &&
                fabsf(lw_dot(step, from->normal)) <= steepest * length &&
                fabsf(lw_dot(step, to->normal)) <= steepest * length &&
                passes(field, from->at, to->at, radius)) {
                to->travelled = from->travelled + length;
            }
            if (to->travelled < (next ? next->travelled : INFINITY)) {
                next = to;
            }
        }
        from = next;
    }
    double length = vertices[0].travelled;
    free(vertices);
    return length;
}

/* Floods a grid of points `spacing` px apart from the one nearest the start, over those where the
 * body fits, and gives the distance from the goal to the nearest one flooded. */
static inline float flood_distance(const RockField *field, LwVec2 start, LwVec2 goal, float radius,
                                   float spacing)
{
    const int columns = (int)(field->size.x / spacing) + 2;
    const int rows = (int)(field->size.y / spacing) + 2;
    bool *seen = must_allocate((size_t)columns * rows, sizeof *seen);
    int *waiting = must_allocate((size_t)columns * rows, sizeof *waiting);
    int waiting_count = 1;
    waiting[0] = (int)lroundf(start.y / spacing) * columns + (int)lroundf(start.x / spacing);

    float nearest = INFINITY;
    while (waiting_count > 0) {
        int cell = waiting[--waiting_count];
        int row = cell / columns;
        LwVec2 at = {(float)(cell % columns) * spacing, (float)row * spacing};
        if (!fits(field, at, radius)) {
            continue;
        }
        nearest = lw_min(nearest, lw_distance(at, goal));
        const int neighbours[] = {cell - 1, cell + 1, cell - columns, cell + columns};
        for (int i = 0; i < 4; i++) {
            if (neighbours[i] >= 0 && neighbours[i] < columns * rows && !seen[neighbours[i]]) {
                seen[neighbours[i]] = true;
                waiting[waiting_count++] = neighbours[i];
            }
        }
    }
    free(seen);
    free(waiting);
    return nearest;
}

#endif
