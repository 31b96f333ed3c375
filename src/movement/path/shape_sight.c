/* Occlusion culling for the pivots of shapes. Tangents from the current pivot are binned by
 * direction, and each bin keeps the distance by which all its tangents are blocked. A
 * bounding-circle tree of the edges is walked from near to far, skipping hidden branches. */
#include "movement/path/pivots.h"

enum {
    LEAF_SIZE = 4, /* edges */
    BINS_IN_A_QUARTER = 128,
    MOST_BINS = 4 * BINS_IN_A_QUARTER,
    DEEPEST = 64 /* levels of the tree */
};
static const float SLACK = 0.25f; /* px within which a tangent that grazes counts as clear */

typedef struct Occluder {
    LwVec2 from, to;
    float radius;
    int pivot;
} Occluder;

/* A tree node. Its children are the next node and `second`; a leaf has `second` = 0. */
typedef struct Branch {
    LwVec2 centre;
    float radius;
    int first, end; /* its occluders */
    int second;
} Branch;

void lw_shape_sight_add(LwPivots *pivots, LwVec2 from, LwVec2 to, float radius, int pivot)
{
    const Occluder occluder = {from, to, radius, pivot};
    lw_pivots_push(pivots, &pivots->occluders, &occluder, sizeof occluder);
}

/* Partitions occluders at the middle of their longer axis. Returns the second half's start. */
static int split(Occluder *occluders, int first, int end)
{
    LwBounds starts = {occluders[first].from, occluders[first].from};
    for (int i = first; i < end; i++) {
        starts = lw_bounds_joined(starts, (LwBounds){occluders[i].from, occluders[i].from});
    }
    const LwVec2 middle = lw_lerp(starts.min, starts.max, 0.5f);
    const bool across = starts.max.x - starts.min.x > starts.max.y - starts.min.y;
    int rest = first;
    for (int i = first; i < end; i++) {
        const Occluder occluder = occluders[i];
        if (across ? occluder.from.x < middle.x : occluder.from.y < middle.y) {
            occluders[i] = occluders[rest];
            occluders[rest++] = occluder;
        }
    }
    return rest > first && rest < end ? rest : (first + end) / 2;
}

/* NOLINTNEXTLINE(misc-no-recursion): the depth is bounded. */
static void build(LwPivots *pivots, int first, int end, int depth)
{
    Occluder *occluders = pivots->occluders.items;
    LwBounds bounds = {occluders[first].from, occluders[first].from};
    for (int i = first; i < end; i++) {
        bounds = lw_bounds_joined(bounds, lw_bounds_of(occluders[i].from, occluders[i].to, 0));
    }
    Branch branch = {lw_lerp(bounds.min, bounds.max, 0.5f), 0, first, end, 0};
    for (int i = first; i < end; i++) {
        const float furthest = lw_max(lw_distance(branch.centre, occluders[i].from),
                                      lw_distance(branch.centre, occluders[i].to));
        branch.radius = lw_max(branch.radius, furthest + occluders[i].radius + SLACK);
    }
    const int number = pivots->branches.count;
    lw_pivots_push(pivots, &pivots->branches, &branch, sizeof branch);
    if (!pivots->out_of_memory && end - first > LEAF_SIZE && depth < DEEPEST - 1) {
        const int middle = split(occluders, first, end);
        build(pivots, first, middle, depth + 1);
        ((Branch *)pivots->branches.items)[number].second = pivots->branches.count;
        build(pivots, middle, end, depth + 1);
    }
}

void lw_shape_sight_build(LwPivots *pivots)
{
    if (!pivots->out_of_memory) {
        build(pivots, 0, pivots->occluders.count, 0);
    }
}

/* A depth buffer in the pivot's frame: x is along the first tangent, y toward the turn. */
typedef struct View {
    LwVec2 centre, x_axis, y_axis;
    float radius;
    int bin_count;
    float depths[MOST_BINS]; /* px */
} View;

static LwVec2 in_view(const View *view, LwVec2 point)
{
    const LwVec2 offset = lw_sub(point, view->centre);
    return lw_vec2(lw_dot(offset, view->x_axis), lw_dot(offset, view->y_axis));
}

/* A direction's pseudo-angle in bins, 0 to MOST_BINS. The first tangent is mid-bin. */
static inline float bin_of(LwVec2 way)
{
    const float share = way.x / (fabsf(way.x) + fabsf(way.y));
    return (way.y >= 0 ? 1 - share : 3 + share) * BINS_IN_A_QUARTER + 0.5f;
}

/* The tangents that meet a circle, in bins. `high` may be past MOST_BINS, and is never below `low`.
 */
typedef struct Span {
    float low, high;
} Span;

/* The bins whose tangents hit a circle. False if the circle overlaps the pivot. */
static inline bool span_of(const View *view, LwVec2 centre, float radius, Span *span)
{
    const float squared = lw_length_squared(centre);
    const float outer = radius + view->radius;
    const float inner = radius - view->radius;
    if (squared <= outer * outer) {
        return false;
    }
    span->low = bin_of(
        lw_add_scaled(lw_scale(centre, sqrtf(squared - inner * inner)), lw_perp(centre), -inner));
    span->high = bin_of(
        lw_add_scaled(lw_scale(centre, sqrtf(squared - outer * outer)), lw_perp(centre), outer));
    span->high += span->high < span->low - 1 ? MOST_BINS : 0;
    return true;
}

static inline bool is_open_to(const View *view, float low, float high, float distance)
{
    const float rounding = 0.25f; /* bins */
    for (int bin = (int)(low - rounding); bin <= (int)(high + rounding); bin++) {
        const int wrapped = bin & (MOST_BINS - 1);
        if (wrapped >= view->bin_count) {
            bin += MOST_BINS - 1 - wrapped;
        } else if (view->depths[wrapped] >= distance) {
            return true;
        }
    }
    return false;
}

static void occlude(View *view, const Occluder *edge)
{
    const LwVec2 from = in_view(view, edge->from);
    const LwVec2 to = in_view(view, edge->to);
    const float radius = lw_max(edge->radius - SLACK, 0);
    Span first;
    Span second;
    if (!span_of(view, from, radius, &first) || !span_of(view, to, radius, &second) ||
        lw_segment_distance(from, to, lw_vec2(0, 0)) <= radius + view->radius) {
        return;
    }
    const float turns =
        roundf((first.low + first.high - second.low - second.high) / (2 * MOST_BINS)) * MOST_BINS;
    const float low = lw_min(first.low, second.low + turns) + MOST_BINS;
    const float high = lw_max(first.high, second.high + turns) + MOST_BINS;
    const float depth = sqrtf(lw_max(lw_length_squared(from), lw_length_squared(to)));
    for (int bin = (int)low + 1; bin < (int)high; bin++) {
        float *known = &view->depths[bin & (MOST_BINS - 1)];
        *known = lw_min(*known, depth);
    }
}

static void look_at_leaf(LwPivots *pivots, View *view, const Branch *leaf)
{
    const Occluder *occluders = pivots->occluders.items;
    for (int i = leaf->first; i < leaf->end; i++) {
        occlude(view, &occluders[i]);
    }
    for (int i = leaf->first; i < leaf->end; i++) {
        const LwVec2 centre = in_view(view, occluders[i].from);
        const float near = lw_length(centre) - occluders[i].radius - view->radius;
        Span span;
        if (occluders[i].pivot >= 0 && (!span_of(view, centre, occluders[i].radius, &span) ||
                                        is_open_to(view, span.low, span.low, near) ||
                                        is_open_to(view, span.high, span.high, near))) {
            lw_pivots_see(pivots, occluders[i].pivot, occluders[i].pivot + 1);
        }
    }
}

LW_HOT void lw_shape_sight_look(LwPivots *pivots, LwOutlook from)
{
    const LwVec2 arrival = lw_unit_or(from.arrival, lw_vec2(1, 0));
    View view = {from.centre, .x_axis = lw_scale(lw_perp(arrival), (float)from.spin),
                 .y_axis = lw_scale(arrival, -1), .radius = from.radius, .bin_count = MOST_BINS};
    if (!lw_is_zero(from.last)) {
        const LwVec2 turn = {lw_dot(arrival, from.last),
                             lw_max((float)from.spin * lw_cross(arrival, from.last), 0)};
        view.bin_count = (int)bin_of(turn) + 2;
    }
    for (int bin = 0; bin < MOST_BINS; bin++) {
        view.depths[bin] = INFINITY;
    }
    const Branch *branches = pivots->branches.items;
    int stack[DEEPEST + 1] = {0};
    for (int top = 0; top >= 0;) {
        const int number = stack[top--];
        const Branch *branch = &branches[number];
        const LwVec2 centre = in_view(&view, branch->centre);
        Span span;
        if (span_of(&view, centre, branch->radius, &span) &&
            !is_open_to(&view, span.low, span.high,
                        lw_length(centre) - branch->radius - view.radius)) {
            continue;
        }
        if (branch->second == 0) {
            look_at_leaf(pivots, &view, branch);
            continue;
        }
        const bool first_is_nearer =
            lw_length_squared(lw_sub(branch[1].centre, from.centre)) <
            lw_length_squared(lw_sub(branches[branch->second].centre, from.centre));
        stack[++top] = first_is_nearer ? branch->second : number + 1;
        stack[++top] = first_is_nearer ? number + 1 : branch->second;
    }
}
