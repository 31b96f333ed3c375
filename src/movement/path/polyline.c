/* Turns a chain of tangents and arcs into points.
 *
 * An arc is drawn as the corners of a polygon round the outside of its disc. Chords would cut into
 * the rock unless they were very short; corners need shortening only where they poke a neighbour.
 */
#include "movement/path/planner.h"

static const double WIDEST_STEP = LW_PI / 18; /* radians */
static const double FINEST_STEP = 1e-4;       /* radians; bounds the count on a vast rock */
static const double MOST_BULGE = 1;           /* px from a corner to its arc */
static const float LEAST_SPACING = 0.01f;     /* px between points */

static void add_point(LwList *points, LwFreeSpace *space, LwPoint exact)
{
    LwVec2 point = lw_point_rounded(exact);
    const LwVec2 *drawn = points->items;
    int count = points->count;
    if (count > 0 && lw_distance(drawn[count - 1], point) < LEAST_SPACING) {
        return;
    }
    space->out_of_memory |= !lw_list_push(points, &point, sizeof point);
}

/* Like add_point, but replaces earlier points that are within LEAST_SPACING. */
static void add_final_point(LwList *points, LwFreeSpace *space, LwPoint exact)
{
    LwVec2 point = lw_point_rounded(exact);
    const LwVec2 *drawn = points->items;
    while (points->count > 0 && lw_distance(drawn[points->count - 1], point) < LEAST_SPACING) {
        points->count--;
    }
    add_point(points, space, exact);
}

/* The step in radians whose corner stands about this far off the disc. */
static double step_for_bulge(const LwDisc *disc, double bulge)
{
    return fmax(sqrt(8 * bulge / disc->radius), FINEST_STEP);
}

static LwPoint turned(LwPoint normal, double radians)
{
    const LwPoint zero = {0, 0};
    LwPoint turn = lw_point(lw_direction((float)radians));
    return lw_point_towards(zero, lw_point_turned(normal, turn.x, turn.y), normal);
}

/* Where the tangents at two normals cross. */
static LwPoint corner_between(const LwDisc *disc, LwPoint a, LwPoint b)
{
    LwPoint sum = lw_point_along(a, b, 1);
    return lw_point_along(disc->centre, sum, disc->radius / (1 + lw_point_dot(a, b)));
}

static bool corner_is_clear(LwFreeSpace *space, const LwDisc *disc, LwPoint a, LwPoint b)
{
    LwPoint corner = corner_between(disc, a, b);
    LwSpaceHit from_a =
        lw_space_cast_line(space, lw_disc_point(disc, a), corner, disc->surface, LW_NOTHING);
    LwSpaceHit from_b =
        lw_space_cast_line(space, lw_disc_point(disc, b), corner, disc->surface, LW_NOTHING);
    return from_a.surface == LW_NOTHING && from_b.surface == LW_NOTHING;
}

static void add_arc(LwList *points, LwFreeSpace *space, const LwDisc *disc, LwPoint from,
                    LwPoint to, int spin)
{
    const double widest = fmin(step_for_bulge(disc, MOST_BULGE), WIDEST_STEP);
    const double harmless = step_for_bulge(disc, LW_GIVE_POLYLINE);
    double left = lw_turn_angle(from, to, spin);
    while (left > 0) {
        double step = left / ceil(left / widest);
        LwPoint next = turned(from, spin * step);
        while (step > harmless && !corner_is_clear(space, disc, from, next)) {
            step /= 2;
            next = turned(from, spin * step);
        }
        add_point(points, space, corner_between(disc, from, next));
        from = next;
        left -= step;
    }
}

void lw_path_polyline(LwPlanner *planner, LwFreeSpace *space, LwPoint origin, int last, LwPoint end)
{
    const LwLanding *landings = planner->landings.items;
    LwList *points = &planner->points;
    space->give = LW_GIVE_POLYLINE;
    points->count = 0;

    const LwLanding *landing = &landings[last];
    add_point(points, space, end);
    add_point(points, space, lw_disc_point(&landing->disc, landing->normal));
    while (landing->previous != LW_NOTHING) {
        LwPoint departure = landing->departure;
        landing = &landings[landing->previous];
        if (landing->disc.radius > 0) {
            add_arc(points, space, &landing->disc, departure, landing->normal, -landing->spin);
        }
    }
    add_point(points, space, landing->disc.centre);
    add_final_point(points, space, origin);
}
