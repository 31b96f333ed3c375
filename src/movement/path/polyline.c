/* An arc is drawn as the corners of a polygon round the outside of its disc. Chords would cut into
 * the rock unless they were very short; corners need shortening only where they poke a neighbour.
 * Landings are linked backwards, so the line is built from its end and then reversed. */
#include "movement/path/polyline.h"

static const double WIDEST_STEP = LW_PI / 18; /* radians */
static const double FINEST_STEP = 1e-4;       /* radians; bounds the count on a vast rock */
static const double MOST_BULGE = 1;           /* px from a corner to its arc */
static const float LEAST_SPACING = 0.01f;     /* px between points */

typedef struct Pen {
    LwList *points;
    LwFreeSpace *space;
} Pen;

static void add_point(const Pen *pen, LwPoint exact)
{
    LwVec2 point = lw_point_rounded(exact);
    const LwVec2 *drawn = pen->points->items;
    int count = pen->points->count;
    if (count > 0 && lw_distance(drawn[count - 1], point) < LEAST_SPACING) {
        return;
    }
    LwVec2 *added = lw_list_add(pen->points, sizeof *added);
    if (added) {
        *added = point;
    } else {
        pen->space->out_of_memory = true;
    }
}

/* Like add_point, but this point takes the place of any that crowd it. */
static void add_final_point(const Pen *pen, LwPoint exact)
{
    LwVec2 point = lw_point_rounded(exact);
    const LwVec2 *drawn = pen->points->items;
    int *count = &pen->points->count;
    while (*count > 0 && lw_distance(drawn[*count - 1], point) < LEAST_SPACING) {
        (*count)--;
    }
    add_point(pen, exact);
}

/* The step in radians whose corner stands about this far off the disc. */
static double step_for_bulge(const LwGrownRock *disc, double bulge)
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
static LwPoint corner_between(const LwGrownRock *disc, LwPoint a, LwPoint b)
{
    LwPoint sum = lw_point_along(a, b, 1);
    return lw_point_along(disc->centre, sum, disc->radius / (1 + lw_point_dot(a, b)));
}

static bool corner_is_clear(LwFreeSpace *space, const LwGrownRock *disc, LwPoint a, LwPoint b)
{
    LwPoint corner = corner_between(disc, a, b);
    LwStop from_a =
        lw_space_line_stop(space, lw_disc_point(disc, a), corner, disc->surface, LW_NOTHING);
    LwStop from_b =
        lw_space_line_stop(space, lw_disc_point(disc, b), corner, disc->surface, LW_NOTHING);
    return from_a.surface == LW_NOTHING && from_b.surface == LW_NOTHING;
}

static void add_arc(const Pen *pen, const LwGrownRock *disc, LwPoint from, LwPoint to, int spin)
{
    const double widest = fmin(step_for_bulge(disc, MOST_BULGE), WIDEST_STEP);
    const double harmless = step_for_bulge(disc, LW_GIVE_POLYLINE);
    double left = lw_turn_angle(from, to, spin);
    while (left > 0) {
        double step = left / ceil(left / widest);
        LwPoint next = turned(from, spin * step);
        while (step > harmless && !corner_is_clear(pen->space, disc, from, next)) {
            step /= 2;
            next = turned(from, spin * step);
        }
        add_point(pen, corner_between(disc, from, next));
        from = next;
        left -= step;
    }
}

static void reverse(LwList *list)
{
    LwVec2 *points = list->items;
    for (int low = 0, high = list->count - 1; low < high; low++, high--) {
        LwVec2 kept = points[low];
        points[low] = points[high];
        points[high] = kept;
    }
}

void lw_path_polyline(LwList *points, LwFreeSpace *space, LwPoint origin, const LwLanding *landings,
                      int last, LwPoint end)
{
    const Pen pen = {points, space};
    space->give = LW_GIVE_POLYLINE;
    points->count = 0;

    const LwLanding *landing = &landings[last];
    add_point(&pen, end);
    add_point(&pen, lw_disc_point(&landing->disc, landing->normal));
    while (landing->previous != LW_NOTHING) {
        LwPoint departure = landing->departure;
        landing = &landings[landing->previous];
        if (landing->disc.radius > 0) {
            add_arc(&pen, &landing->disc, departure, landing->normal, -landing->spin);
        }
    }
    add_point(&pen, landing->disc.centre);
    add_final_point(&pen, origin);
    reverse(points);
}
