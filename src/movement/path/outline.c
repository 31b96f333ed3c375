/* Whether a goal can be reached, and how near to it a body can get, found without a search.
 *
 * Heads straight for the goal. On meeting something, walks once round its whole outline and goes
 * on from the point nearest the goal. If the goal is behind the outline even there, the outline
 * seals it off, and no reachable point is nearer. No outline is walked twice. */
#include "movement/arena/walls.h"
#include "movement/path/planner.h"

static const double CORNER_HANDICAP = 1e-7; /* px; so that a corner loses ties with an exit */

typedef struct Walk {
    LwFreeSpace *space;
    LwPoint start;
    LwPoint goal;
    LwSpaceHit nearest;
    double distance; /* from `nearest` to the goal */
    bool leads_on;   /* the goal is on the open side of the outline at `nearest` */
} Walk;

static void consider(Walk *walk, LwSpaceHit place, double handicap, bool leads_on)
{
    double distance = lw_point_distance(place.point, walk->goal) + handicap;
    if (distance < walk->distance) {
        walk->nearest = place;
        walk->distance = distance;
        walk->leads_on = leads_on;
    }
}

static LwSpaceHit follow_disc(Walk *walk, LwSpaceHit from)
{
    LwDisc disc = lw_space_disc(walk->space, from.surface);
    LwPoint normal = lw_point_towards(disc.centre, from.point, (LwPoint){1, 0});
    LwSpaceHit hit = lw_space_cast_arc(walk->space, &disc, normal, LW_CLOCKWISE);

    /* A goal at the very centre is as near to one side as another, so take the start's. */
    LwPoint facing = lw_point_towards(disc.centre, walk->start, normal);
    facing = lw_point_towards(disc.centre, walk->goal, facing);
    if (lw_turn_order(normal, facing, LW_CLOCKWISE) <= hit.order) {
        bool outside = lw_point_distance(disc.centre, walk->goal) >= disc.radius;
        consider(walk, (LwSpaceHit){from.surface, .point = lw_disc_point(&disc, facing)}, 0,
                 outside);
    }
    return hit;
}

static LwSpaceHit follow_wall(Walk *walk, LwSpaceHit from)
{
    int side = lw_wall_surface(from.surface);
    LwSpaceHit hit = lw_space_cast_wall(walk->space, side, from.point);

    LwPoint heading = lw_point(lw_perp(lw_wall_normal(side)));
    double along = lw_point_dot(lw_point_sub(walk->goal, from.point), heading);
    if (along >= 0 && along <= lw_point_distance(from.point, hit.point)) {
        bool inside = lw_space_wall_gap(walk->space, side, walk->goal) >= 0;
        LwSpaceHit foot = {from.surface, .point = lw_point_along(from.point, heading, along)};
        consider(walk, foot, 0, inside);
    }
    return hit;
}

static LwSpaceHit follow(Walk *walk, LwSpaceHit from)
{
    LwSpaceHit corner = from.surface >= 0 ? follow_disc(walk, from) : follow_wall(walk, from);
    if (corner.surface != LW_NOTHING) {
        consider(walk, corner, CORNER_HANDICAP, false);
    }
    return corner;
}

/* Follows an outline once round. It is complete when its first pair of surfaces recurs. */
static void walk_round(Walk *walk, LwSpaceHit met)
{
    const LwSpaceHit first_corner = follow(walk, met);
    LwSpaceHit at = first_corner;
    while (at.surface != LW_NOTHING && !lw_space_spent(walk->space)) {
        LwSpaceHit next = follow(walk, at);
        if (at.surface == met.surface && next.surface == first_corner.surface) {
            return;
        }
        at = next;
    }
}

bool lw_path_nearest_reachable(LwFreeSpace *space, LwPoint start, LwPoint goal, LwPoint *nearest)
{
    space->give = LW_GIVE_OUTLINE;
    Walk walk = {space, start, goal, {LW_NOTHING, .point = start}, INFINITY, true};
    while (walk.leads_on && !lw_space_spent(space)) {
        LwSpaceHit from = walk.nearest;
        LwSpaceHit met = lw_space_cast_line(space, from.point, goal, from.surface, LW_NOTHING);
        if (met.surface == LW_NOTHING) {
            *nearest = goal;
            return true;
        }
        walk.distance = INFINITY;
        consider(&walk, met, CORNER_HANDICAP, false);
        walk_round(&walk, met);
    }
    *nearest = walk.nearest.point;
    return false;
}
