#include "movement/arena/polygon.h"

#include <stdlib.h>

enum {
    STRETCH = 16 /* edges per bounding box */
};

/* Twice the area of the triangle. It is positive if that runs clockwise, with y down. */
static double turn(LwVec2 from, LwVec2 to, double x, double y)
{
    return ((double)to.x - from.x) * (y - from.y) - ((double)to.y - from.y) * (x - from.x);
}

static double doubled_area(const LwVec2 *points, int count)
{
    double sum = 0;
    for (int i = 2; i < count; i++) {
        sum += turn(points[0], points[i - 1], points[i].x, points[i].y);
    }
    return sum;
}

/* What an edge adds to the number of times that an outline winds round a point. */
static int winding(LwVec2 from, LwVec2 to, double x, double y)
{
    const int way = (to.y > y) - (from.y > y);
    return way != 0 && way * turn(from, to, x, y) > 0 ? way : 0;
}

static bool straddles(LwVec2 from, LwVec2 to, LwVec2 first, LwVec2 second)
{
    return turn(from, to, first.x, first.y) * turn(from, to, second.x, second.y) < 0;
}

/* Whether the outline crosses itself at this edge: the edge crosses an earlier one, or a point just
 * inside it has the wrong winding number, which detects a crossing at a vertex. */
static bool crosses_at_edge(const LwVec2 *points, int count, int edge, double sign)
{
    const LwVec2 from = points[edge];
    const LwVec2 to = points[(edge + 1) % count];
    const double inset = 1e-7 * sign;
    const double x = 0.618 * from.x + 0.382 * to.x - inset * ((double)to.y - from.y);
    const double y = 0.618 * from.y + 0.382 * to.y + inset * ((double)to.x - from.x);
    int turns = 0;
    for (int i = 0, last = count - 1; i < count; last = i++) {
        turns += winding(points[last], points[i], x, y);
        if (i < edge && straddles(from, to, points[last], points[i]) &&
            straddles(points[last], points[i], from, to)) {
            return true;
        }
    }
    return turns != sign && !lw_same_point(to, from);
}

LwStatus lw_polygon_check(const LwVec2 *points, int count)
{
    bool is_flat = true;
    for (int i = 2; i < count; i++) {
        is_flat &= turn(points[0], points[i - 1], points[i].x, points[i].y) == 0;
    }
    const double sign = doubled_area(points, count) < 0 ? -1 : 1;
    for (int edge = 0; !is_flat && count > 3 && edge < count; edge++) {
        if (crosses_at_edge(points, count, edge, sign)) {
            return LW_ERROR_CROSSES_ITSELF;
        }
    }
    return is_flat ? LW_ERROR_RANGE : LW_OK;
}

LwPolygon *lw_polygon_create(const LwVec2 *points, int count)
{
    LwPolygon *polygon = malloc(sizeof *polygon + (count + 1) * sizeof(LwVec2) +
                                (count / STRETCH + 1) * sizeof(LwBounds));
    if (!polygon) {
        return NULL;
    }
    *polygon = (LwPolygon){0, (LwBounds *)(polygon->corners + count + 1)};
    const bool reversed = doubled_area(points, count) < 0;
    for (int i = 0; i < count; i++) {
        const int index = reversed ? count - 1 - i : i;
        polygon->corners[polygon->count] = points[index];
        polygon->count += !lw_same_point(points[index], points[(index + 1) % count]);
    }
    polygon->corners[polygon->count] = polygon->corners[0];
    for (int i = 0; i < polygon->count; i++) {
        const LwBounds edge = lw_bounds_of(polygon->corners[i], polygon->corners[i + 1], 0);
        LwBounds *stretch = &polygon->stretches[i / STRETCH];
        *stretch = i % STRETCH == 0 ? edge : lw_bounds_joined(*stretch, edge);
    }
    return polygon;
}

void lw_polygon_visit(const LwPolygon *polygon, LwBounds bounds, LwEdge like, LwEdgeVisitor visit,
                      void *context)
{
    bounds = lw_bounds_of(bounds.min, bounds.max, like.radius);
    for (int first = 0; first < polygon->count; first += STRETCH) {
        if (lw_bounds_apart(polygon->stretches[first / STRETCH], bounds)) {
            continue;
        }
        for (int i = first; i < first + STRETCH && i < polygon->count; i++) {
            like.from = polygon->corners[i];
            like.to = polygon->corners[i + 1];
            if (!lw_bounds_apart(lw_bounds_of(like.from, like.to, 0), bounds)) {
                visit(context, &like);
            }
        }
    }
}

typedef struct Tally {
    LwVec2 point;
    int turns;
} Tally;

static void add_winding(void *context, const LwEdge *edge)
{
    Tally *tally = context;
    tally->turns += winding(edge->from, edge->to, tally->point.x, tally->point.y);
}

bool lw_polygon_contains(const LwPolygon *polygon, LwVec2 point)
{
    Tally tally = {point, 0};
    lw_polygon_visit(polygon, (LwBounds){point, {INFINITY, point.y}}, (LwEdge){0}, add_winding,
                     &tally);
    return tally.turns != 0;
}
