#include "sim/scene/polygons.h"

#include <stdlib.h>
#include <string.h>

typedef struct Stored {
    struct Stored *next;
    int count;
    LwVec2 points[]; /* and after them the triangles */
} Stored;

enum {
    BUCKETS = 1 << 17
};
static Stored *stored[BUCKETS];

bool check_polygon(const LwVec2 *points, int count, Problem *problem)
{
    if (count < 3 || count > MOST_CORNERS) {
        return fail_with(problem, "a polygon has 3 to %d corners, and this has %d", MOST_CORNERS,
                         count);
    }
    const LwStatus status = lw_shape_check(lw_polygon(points, count));
    return status == LW_OK ||
           fail_with(
               problem, "%s",
               status == LW_ERROR_RANGE
                   ? "the polygon has no area, as its corners are all in a line; make it a wall"
                   : lw_status_text(status));
}

static double turn(LwVec2 a, LwVec2 b, LwVec2 c)
{
    return ((double)b.x - a.x) * ((double)c.y - a.y) - ((double)b.y - a.y) * ((double)c.x - a.x);
}

static bool is_ear(const LwVec2 *points, const int *next, int before, double sign)
{
    const LwVec2 a = points[before];
    const LwVec2 b = points[next[before]];
    const LwVec2 c = points[next[next[before]]];
    bool is = sign * turn(a, b, c) > 0;
    for (int i = next[next[next[before]]]; is && i != before; i = next[i]) {
        const LwVec2 point = points[i];
        is = sign * turn(a, b, point) < 0 || sign * turn(b, c, point) < 0 ||
             sign * turn(c, a, point) < 0 || lw_is_zero(lw_sub(point, a)) ||
             lw_is_zero(lw_sub(point, b)) || lw_is_zero(lw_sub(point, c));
    }
    return is;
}

/* Ear clipping. The first and last corners of each triangle are the ends of its diagonal. A
 * collinear corner is not an ear, or diagonals would run through corners. */
static void triangulate(const LwVec2 *points, int count, int *triangles)
{
    int next[MOST_CORNERS] = {0};
    double area = 0;
    for (int i = 0; i < count; i++) {
        next[i] = (i + 1) % count;
        area += turn(points[0], points[i], points[next[i]]);
    }
    for (int left = count, before = 0; left > 2; left--, before = next[before]) {
        for (int tries = 0; tries < left && !is_ear(points, next, before, area < 0 ? -1 : 1);
             tries++) {
            before = next[before];
        }
        *triangles++ = before;
        *triangles++ = next[before];
        next[before] = next[next[before]];
        *triangles++ = next[before];
    }
}

static const Stored *store(const LwVec2 *points, int count)
{
    const size_t size = count * sizeof *points;
    Stored **bucket = &stored[(hash_bytes(FIRST_HASH, points, size) >> 32) % BUCKETS];
    for (const Stored *known = *bucket; known; known = known->next) {
        if (known->count == count && memcmp((const void *)known->points, points, size) == 0) {
            return known;
        }
    }
    Stored *added = allocate(1, sizeof *added + size + 3 * (size_t)count);
    *added = (Stored){*bucket, count};
    memcpy(added->points, points, size);
    int triangles[3 * MOST_PIECE_CORNERS] = {0};
    triangulate(points, count, triangles);
    for (int i = 0; i < 3 * (count - 2); i++) {
        ((uint8_t *)(added->points + count))[i] = (uint8_t)triangles[i];
    }
    *bucket = added;
    return added;
}

LwShape shape_polygon(const LwVec2 *points, int count)
{
    LwShape shape = lw_polygon(store(points, count)->points, count);
    shape.from = shape.to = points[0];
    for (int i = 0; i < count; i++) {
        shape.from = lw_vec2(lw_min(shape.from.x, points[i].x), lw_min(shape.from.y, points[i].y));
        shape.to = lw_vec2(lw_max(shape.to.x, points[i].x), lw_max(shape.to.y, points[i].y));
    }
    return shape;
}

const uint8_t *polygon_triangles(const LwShape *polygon)
{
    return (const uint8_t *)(polygon->points + polygon->point_count);
}

/* Finds the most even cut. Returns how many edges lie between `*first` and its other end. */
static int middle_cut(const LwVec2 *points, int count, int *first)
{
    int triangles[3 * MOST_CORNERS] = {0};
    triangulate(points, count, triangles);
    int best = 0;
    for (int i = 0; i < 3 * (count - 2); i += 3) {
        const int edges = (triangles[i + 2] - triangles[i] + count) % count;
        if (abs(2 * edges - count) < abs(2 * best - count)) {
            best = edges;
            *first = triangles[i];
        }
    }
    return best;
}

/* NOLINTNEXTLINE(misc-no-recursion): each piece has at most two thirds of the corners. */
void level_add_polygon(Level *level, const LwVec2 *points, int count, uint32_t layers)
{
    if (count <= MOST_PIECE_CORNERS) {
        LwShape shape = shape_polygon(points, count);
        shape.layers = layers;
        level_add_shape(level, shape);
        return;
    }
    int first = 0;
    const int edges = middle_cut(points, count, &first);
    for (int half = 0; half < 2; half++) {
        const int corners = (half ? count - edges : edges) + 1;
        LwVec2 piece[MOST_CORNERS];
        for (int i = 0; i < corners; i++) {
            piece[i] = points[(first + half * edges + i) % count];
        }
        if (lw_shape_check(lw_polygon(piece, corners)) == LW_OK) {
            level_add_polygon(level, piece, corners, layers);
            continue;
        }
        /* Only a sliver fails the check, and walls along its outline block just as well. */
        for (int i = 1; i < corners; i++) {
            LwShape wall = lw_wall(piece[i - 1], piece[i], 0);
            wall.layers = layers;
            level_add_shape(level, wall);
        }
    }
}

bool polygon_contains(const LwShape *polygon, LwVec2 point)
{
    bool inside = false;
    for (int i = 0, last = polygon->point_count - 1; i < polygon->point_count; last = i++) {
        const LwVec2 from = polygon->points[last];
        const LwVec2 to = polygon->points[i];
        inside ^= (from.y > point.y) != (to.y > point.y) &&
                  (turn(from, to, point) > 0) == (to.y > from.y);
    }
    return inside;
}
