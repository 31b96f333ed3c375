/* The shortest way through an arena that has shapes: a string pulled taut round its pivots.
 *
 * A* over the tangents between pivots. A tangent is tested against the arena only when it is the
 * most promising that is left, and most never are. */
#include "movement/old_rules/old_rules.h"
#include "movement/path/planner.h"

enum {
    THE_GOAL = -1,     /* in place of a pivot */
    BUDGET = 20000000, /* pivots looked at. Queueing a tangent, and testing one, count as more */
    LEAD_COST = 2,
    TEST_COST = 40
};
static const float FINEST_TURN = 1e-3f; /* radians; any less is rounding */
static const float SAG = 0.05f;         /* px by which a piece of an arc may cut inside it */

/* A search node: where a path arrives on a pivot. Stop 0 is the start, with radius 0. */
typedef struct Stop {
    LwVec2 centre;
    float radius;
    int spin;       /* 1 goes clockwise round it, and -1 the other way */
    LwVec2 arrival; /* unit, from the centre */
    LwVec2 left_by; /* unit normal of the previous stop, where the path left it */
    float turn;     /* radians round the stop before */
    double travelled;
    int pivot;
    int before;
    int sibling; /* the previous stop on this pivot with the same spin, or 0 */
} Stop;

typedef struct Search {
    LwPlanner *planner;
    const LwArena *arena;
    LwProbe probe; /* a hair slimmer than the body, so that a tangent does not count as a hit */
    LwVec2 goal;
    int work_left;
    bool out_of_memory;
} Search;

static Stop *stop_at(const Search *search, int index)
{
    return (Stop *)search->planner->stops.items + index;
}

static LwPivot *pivot_at(const Search *search, int index)
{
    return (LwPivot *)search->planner->pivots.all.items + index;
}

static LwVec2 point_on(const Stop *stop, LwVec2 outward)
{
    return lw_add_scaled(stop->centre, outward, stop->radius);
}

/* Radians from a stop's arrival to the normal `outward`, in the direction of its spin. */
static float turn_to(const Stop *stop, LwVec2 outward)
{
    const float turn =
        stop->radius > 0 ? (float)stop->spin * lw_signed_angle(stop->arrival, outward) : 0;
    return turn < -FINEST_TURN ? turn + 2 * LW_PI : lw_max(turn, 0);
}

static bool faces_the_open(LwVec2 open, LwVec2 outward)
{
    return open.x * outward.x >= -FINEST_TURN && open.y * outward.y >= -FINEST_TURN;
}

static bool culls(const Search *search)
{
    return search->planner->pivots.branches.count > 0;
}

/* Whether a normal lies between those of the two edges at a shape's corner. */
static bool is_outside_corner(const LwPivot *pivot, LwVec2 outward)
{
    return lw_cross(pivot->first, outward) >= -FINEST_TURN &&
           lw_cross(outward, pivot->last) >= -FINEST_TURN &&
           lw_dot(outward, lw_add(pivot->first, pivot->last)) >= -FINEST_TURN;
}

/* The stop that a tangent from `from` would make. False if there is none that is taut. */
static bool follow_lead(const Search *search, LwLead lead, Stop *next)
{
    const Stop *from = stop_at(search, lead.from);
    const LwPivot goal = {.centre = search->goal, .all_round = INFINITY};
    const LwPivot *pivot = lead.disc == THE_GOAL ? &goal : pivot_at(search, lead.disc);
    const LwVec2 between = lw_sub(pivot->centre, from->centre);
    const float shift = (float)lead.spin * pivot->radius - (float)from->spin * from->radius;
    const float squared = lw_length_squared(between);
    /* The start or the goal may lie a hair inside a pivot, and two pivots may just touch. */
    const float overlap = fabsf(shift) * (1 - 1e-4f) - 0.06f;
    if (squared == 0 || (overlap > 0 && squared < overlap * overlap)) {
        return false;
    }
    const float length = sqrtf(lw_max(squared - shift * shift, 0));
    const LwVec2 inward =
        lw_unit(lw_add_scaled(lw_scale(lw_perp(between), length), between, shift));
    const LwVec2 arrival = lw_scale(inward, (float)-lead.spin);
    const LwVec2 left_by = lw_scale(inward, (float)-from->spin);
    if (!faces_the_open(pivot->open, arrival)) {
        return false;
    }
    if (culls(search) &&
        (!is_outside_corner(pivot, arrival) ||
         (lead.from > 0 && !is_outside_corner(pivot_at(search, from->pivot), left_by)))) {
        return false;
    }
    const LwVec2 open = lead.from > 0 ? pivot_at(search, from->pivot)->open : lw_vec2(0, 0);
    if (!lw_is_zero(open) &&
        (!faces_the_open(open, left_by) ||
         (float)from->spin * lw_cross(from->arrival, left_by) < -FINEST_TURN)) {
        return false;
    }
    if (from->travelled + (double)length > pivot->all_round) {
        return false;
    }
    *next = (Stop){pivot->centre, pivot->radius,      lead.spin,          arrival,
                   left_by,       .pivot = lead.disc, .before = lead.from};
    next->turn = turn_to(from, left_by);
    next->travelled = from->travelled + (double)(from->radius * next->turn) + (double)length;
    return true;
}

static int arc_pieces(float radius, float turn)
{
    return (int)lw_clamp(ceilf(fabsf(turn) * sqrtf(radius / (8 * SAG))), 1, 4096);
}

/* Sweeps an arc as chords, with the probe's radius reduced by their sag. */
static bool arc_is_clear(Search *search, const Stop *stop, LwVec2 outward, float turn)
{
    const int pieces = arc_pieces(stop->radius, turn);
    const LwVec2 step = lw_direction(turn / (float)pieces);
    LwProbe probe = search->probe;
    probe.radius = lw_max(probe.radius - SAG, 0);
    for (int i = 0; turn != 0 && i < pieces; i++) {
        probe.centre = point_on(stop, outward);
        outward = lw_unit(lw_rotate(outward, step));
        search->work_left -= TEST_COST / 4;
        if (lw_arena_sweep(search->arena, probe, lw_sub(point_on(stop, outward), probe.centre))
                .obstacle != LW_NOTHING) {
            return false;
        }
    }
    return true;
}

/* Whether a tile corner's whole arc is clear. Cached in the pivot for this search. */
static bool is_clear_all_round(Search *search, const Stop *stop)
{
    LwPivot *pivot = pivot_at(search, stop->pivot);
    if (pivot->clear == 0 && !lw_is_zero(pivot->open)) {
        const LwVec2 first = lw_rotate(lw_unit(pivot->open), lw_direction(-LW_PI / 4));
        LwProbe probe = search->probe;
        probe.centre = point_on(stop, first);
        const bool clear = lw_pivot_stands_alone(pivot, search->arena, probe.mask) ||
                           (lw_arena_clearance(search->arena, probe, 0) >= 0 &&
                            arc_is_clear(search, stop, first, LW_PI / 2));
        pivot->clear = clear ? 1 : -1;
    }
    return pivot->clear > 0;
}

static bool can_turn(Search *search, const Stop *stop, LwVec2 outward, float turn)
{
    return stop->radius == 0 || is_clear_all_round(search, stop) ||
           arc_is_clear(search, stop, outward, turn);
}

static bool is_outdone_from(Search *search, const Stop *stop, int last_rival)
{
    for (int i = last_rival; i > 0; i = stop_at(search, i)->sibling) {
        const Stop *rival = stop_at(search, i);
        const float turn = lw_signed_angle(rival->arrival, stop->arrival);
        if (rival->travelled + (double)(rival->radius * fabsf(turn)) <= stop->travelled + 1e-3 &&
            can_turn(search, rival, rival->arrival, turn)) {
            return true;
        }
    }
    return false;
}

/* Whether an earlier stop on that pivot gets to the same place sooner, by going along its rim. */
static bool is_outdone(Search *search, const Stop *stop)
{
    const LwPivot *pivot = stop->pivot == THE_GOAL ? NULL : pivot_at(search, stop->pivot);
    return pivot && (stop->travelled > pivot->all_round ||
                     is_outdone_from(search, stop, pivot->last_stops[stop->spin > 0]));
}

static bool way_is_clear(Search *search, const Stop *next)
{
    const Stop *from = stop_at(search, next->before);
    LwProbe probe = search->probe;
    probe.centre = point_on(from, next->left_by);
    search->work_left -= TEST_COST;
    return lw_arena_sweep(search->arena, probe, lw_sub(point_on(next, next->arrival), probe.centre))
                   .obstacle == LW_NOTHING &&
           can_turn(search, from, from->arrival, (float)from->spin * next->turn);
}

static void consider(Search *search, LwLead lead)
{
    Stop next;
    if (follow_lead(search, lead, &next) && !is_outdone(search, &next)) {
        lead.estimate =
            next.travelled + (double)lw_distance(point_on(&next, next.arrival), search->goal);
        search->work_left -= LEAD_COST;
        search->out_of_memory |= !lw_queue_push(&search->planner->queue, lead);
    }
}

/* Returns its index, or -1 when memory runs out. */
static int add_stop(Search *search, Stop stop)
{
    const int index = search->planner->stops.count;
    if (!lw_list_push(&search->planner->stops, &stop, sizeof stop)) {
        search->out_of_memory = true;
        return -1;
    }
    if (stop.pivot != THE_GOAL) {
        LwPivot *pivot = pivot_at(search, stop.pivot);
        stop_at(search, index)->sibling = pivot->last_stops[stop.spin > 0];
        pivot->last_stops[stop.spin > 0] = index;
        if (!lw_old_rule(search->arena, LW_OLD_NO_PIVOT_CULLING) &&
            is_clear_all_round(search, &stop)) {
            pivot->all_round =
                fmin(pivot->all_round, stop.travelled + (double)(stop.radius * LW_PI / 2));
        }
    }
    return index;
}

static LwOutlook outlook_of(const Search *search, int from)
{
    const Stop *stop = stop_at(search, from);
    LwOutlook outlook = {stop->centre, stop->radius, stop->spin, .by_sight = true};
    if (from == 0) {
        return outlook;
    }
    const LwPivot *pivot = pivot_at(search, stop->pivot);
    outlook.arrival = stop->arrival;
    if (!lw_is_zero(pivot->open)) {
        const bool ends_upright = (pivot->open.x * pivot->open.y > 0) == (stop->spin > 0);
        outlook.last = ends_upright ? lw_vec2(0, pivot->open.y) : lw_vec2(pivot->open.x, 0);
    } else {
        outlook.last =
            culls(search) ? (stop->spin > 0 ? pivot->last : pivot->first) : lw_vec2(0, 0);
        outlook.by_sight = pivot->radius <= search->planner->pivots.radius &&
                           !lw_old_rule(search->arena, LW_OLD_NO_PIVOT_CULLING);
    }
    return outlook;
}

/* A cheap, conservative faces_the_open test. `length` has the sign of the spin. */
static bool may_face_the_open(LwVec2 open, LwVec2 between, float length, float radii)
{
    const LwVec2 normal = lw_scale(lw_perp(between), -length);
    const float rounding = 2 * FINEST_TURN * lw_length_squared(between);
    return lw_min(normal.x * open.x + radii * fabsf(between.x),
                  normal.y * open.y + radii * fabsf(between.y)) >= -rounding;
}

static void lead_on(Search *search, int from)
{
    LwPivots *pivots = &search->planner->pivots;
    lw_pivots_look(pivots, outlook_of(search, from));
    consider(search, (LwLead){0, from, THE_GOAL, 1});
    const Stop *stop = stop_at(search, from);
    const int *seen = pivots->seen.items;
    for (int i = 0; i < pivots->seen.count; i++) {
        const LwPivot *pivot = pivot_at(search, seen[i]);
        const LwVec2 between = lw_sub(pivot->centre, stop->centre);
        const float radii = stop->radius + pivot->radius;
        const float least = lw_length(between) - radii; /* px: lower bound on the tangent */
        if (stop->travelled + (double)least > pivot->all_round) {
            continue;
        }
        for (int spin = 1; spin >= -1; spin -= 2) {
            if (may_face_the_open(pivot->open, between, (float)spin * lw_max(least, 0), radii)) {
                consider(search, (LwLead){0, from, seen[i], spin});
            }
        }
    }
    search->work_left -= pivots->seen.count;
}

/* Returns the stop at the goal, or -1. */
static int run(Search *search)
{
    LwList *queue = &search->planner->queue;
    lead_on(search, 0);
    while (queue->count > 0 && search->work_left > 0 && !search->out_of_memory) {
        Stop next;
        if (follow_lead(search, lw_queue_pop(queue), &next) && !is_outdone(search, &next) &&
            way_is_clear(search, &next)) {
            const int index = add_stop(search, next);
            if (index < 0 || next.pivot == THE_GOAL) {
                return index;
            }
            lead_on(search, index);
        }
    }
    return -1;
}

static LwVec2 go_toward(const Search *search, LwProbe *probe, LwVec2 motion)
{
    const LwHit hit = lw_arena_sweep(search->arena, *probe, motion);
    probe->centre = lw_add(probe->centre, lw_with_length(motion, hit.distance));
    return hit.normal;
}

/* For an unreachable goal: moves toward the goal from each stop, sliding once. Returns the stop
 * that ends nearest, and sets `ends` to the hit point and the end of the slide. */
static int come_near(const Search *search, LwProbe body, LwVec2 *ends)
{
    int best = 0;
    float nearest = INFINITY;
    for (int i = 0; i < search->planner->stops.count; i++) {
        const Stop *stop = stop_at(search, i);
        body.centre = point_on(stop, stop->arrival);
        const LwVec2 normal = go_toward(search, &body, lw_sub(search->goal, body.centre));
        const LwVec2 met = body.centre;
        go_toward(search, &body, lw_clip(lw_sub(search->goal, met), normal));
        const float distance = lw_distance(body.centre, search->goal);
        if (distance < nearest - 0.1f) {
            nearest = distance;
            best = i;
            ends[0] = met;
            ends[1] = body.centre;
        }
    }
    return best;
}

static void add_point(Search *search, LwVec2 point)
{
    LwList *points = &search->planner->points;
    if (points->count > 0 &&
        lw_distance(((LwVec2 *)points->items)[points->count - 1], point) < 0.01f) {
        points->count--; /* the points run backward, and the start must be kept exactly */
    }
    search->out_of_memory |= !lw_list_push(points, &point, sizeof point);
}

/* Adds the points from a stop back to the origin. */
static void trace_back(Search *search, int last, LwVec2 origin)
{
    const Stop *stop = stop_at(search, last);
    add_point(search, point_on(stop, stop->arrival));
    for (; stop != stop_at(search, 0); stop = stop_at(search, stop->before)) {
        const Stop *from = stop_at(search, stop->before);
        const float turn = stop->turn;
        const int pieces = arc_pieces(from->radius, turn);
        for (int i = pieces; i >= 0; i--) {
            const float angle = (float)from->spin * turn * (float)i / (float)pieces;
            add_point(search, point_on(from, lw_rotate(from->arrival, lw_direction(angle))));
        }
    }
    add_point(search, origin);
}

LwStatus lw_shape_search_find(LwPlanner *planner, const LwArena *arena, LwProbe start, LwVec2 goal,
                              LwRoute *route)
{
    const LwProbe body = {start.centre, lw_max(start.radius, 0.25f), start.mask};
    const LwVec2 open = lw_arena_free_point(arena, body);
    if (!lw_pivots_update(&planner->pivots, arena, body.radius, body.mask)) {
        return LW_ERROR_MEMORY;
    }
    LwVec2 target = lw_arena_free_point(arena, (LwProbe){goal, body.radius, body.mask});
    if (!lw_old_rule(arena, LW_OLD_NO_SEALED_CHECK) &&
        lw_tiles_seal_off(&planner->pivots, open, target)) {
        const LwVec2 nearest = lw_tiles_nearest_open(&planner->pivots, open, goal);
        target = lw_arena_free_point(arena, (LwProbe){nearest, body.radius, body.mask});
    }
    const float slack = 0.03f + 3e-7f * (lw_length(open) + lw_length(target)); /* px */
    Search search = {planner,
                     arena,
                     {open, lw_max(body.radius - slack, 0.1f), body.mask},
                     target,
                     .work_left =
                         lw_old_rule(arena, LW_OLD_SMALL_BUDGET) ? LW_OLD_SEARCH_BUDGET : BUDGET};
    planner->stops.count = 0;
    planner->queue.count = 0;
    planner->points.count = 0;
    const Stop first = {.centre = open, .spin = 1, .arrival = {1, 0}, .pivot = THE_GOAL};
    if (add_stop(&search, first) < 0) {
        return LW_ERROR_MEMORY;
    }
    int last = lw_same_point(open, target) ? 0 : run(&search);
    const bool found = last >= 0;
    float extra = lw_distance(start.centre, open);
    if (!found) {
        LwVec2 ends[2] = {open, open};
        search.goal = goal;
        last = come_near(&search, body, ends);
        add_point(&search, ends[1]);
        add_point(&search, ends[0]);
        const Stop *stop = stop_at(&search, last);
        extra +=
            lw_distance(point_on(stop, stop->arrival), ends[0]) + lw_distance(ends[0], ends[1]);
    }
    trace_back(&search, last, start.centre);
    for (int i = 0; i < planner->stops.count; i++) {
        const Stop *stop = stop_at(&search, i);
        if (stop->pivot != THE_GOAL) {
            lw_pivot_forget(pivot_at(&search, stop->pivot));
        }
    }
    if (search.out_of_memory || planner->pivots.out_of_memory) {
        return LW_ERROR_MEMORY;
    }
    *route = (LwRoute){
        .length = (float)stop_at(&search, last)->travelled + extra,
        .reached = found && lw_distance(goal, target) < 0.1f,
        .out_of_budget = !found && search.work_left <= 0,
    };
    return LW_OK;
}
