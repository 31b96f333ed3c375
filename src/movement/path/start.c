/* Where a route really begins, for a body that rests a little way into a rock or wall.
 *
 * The nearest open point lies straight out from one surface, or where two surfaces cross. */
#include "movement/arena/walls.h"
#include "movement/path/planner.h"

enum {
    MOST_DISCS = 64 /* that pass within REACH; any more still block, but offer no candidates */
};
static const double REACH = 8;         /* px; a body wedged 0.1 px deep is this near a corner */
static const double ROUNDING = 0.0001; /* px of overlap that counts as none */

typedef struct Escape {
    LwFreeSpace *space;
    LwPoint origin;
    LwDisc discs[MOST_DISCS];
    int disc_count;
    LwPoint best;
    double distance; /* to `best` */
} Escape;

typedef struct Trial {
    LwPoint point;
    bool open;
} Trial;

static void try_disc(void *context, const LwDisc *disc)
{
    Trial *trial = context;
    if (lw_point_distance(trial->point, disc->centre) < disc->radius - ROUNDING) {
        trial->open = false;
    }
}

static bool is_open(LwFreeSpace *space, LwPoint point)
{
    for (int side = 0; lw_arena_walls(space->arena).present && side < LW_WALL_SIDES; side++) {
        if (lw_space_wall_gap(space, side, point) < -ROUNDING) {
            return false;
        }
    }
    Trial trial = {point, true};
    lw_space_visit(space, point, 0, try_disc, &trial);
    return trial.open;
}

static void consider(Escape *escape, LwPoint point)
{
    double distance = lw_point_distance(escape->origin, point);
    if (distance < escape->distance && !lw_space_spent(escape->space) &&
        is_open(escape->space, point)) {
        escape->best = point;
        escape->distance = distance;
    }
}

static void collect_disc(void *context, const LwDisc *disc)
{
    Escape *escape = context;
    double gap = lw_point_distance(escape->origin, disc->centre) - disc->radius;
    if (fabs(gap) < REACH && escape->disc_count < MOST_DISCS) {
        escape->discs[escape->disc_count++] = *disc;
    }
}

static void consider_crossings(Escape *escape, const LwDisc *disc, LwCover cover)
{
    if (lw_cover_crosses(cover)) {
        consider(escape, lw_disc_point(disc, lw_cover_entry(cover, LW_CLOCKWISE)));
        consider(escape, lw_disc_point(disc, lw_cover_entry(cover, LW_ANTICLOCKWISE)));
    }
}

static void consider_disc(Escape *escape, int place)
{
    const LwFreeSpace *space = escape->space;
    const LwDisc *disc = &escape->discs[place];
    LwPoint normal = lw_point_towards(disc->centre, escape->origin, (LwPoint){1, 0});
    consider(escape, lw_disc_point(disc, normal));
    for (int side = 0; lw_arena_walls(space->arena).present && side < LW_WALL_SIDES; side++) {
        consider_crossings(escape, disc, lw_wall_cover(space, disc, side));
    }
    for (int other = 0; other < place; other++) {
        consider_crossings(escape, disc, lw_disc_cover(disc, &escape->discs[other]));
    }
}

static LwPoint between_walls(const LwFreeSpace *space, LwPoint point)
{
    for (int side = 0; lw_arena_walls(space->arena).present && side < LW_WALL_SIDES; side++) {
        double gap = lw_space_wall_gap(space, side, point);
        point = lw_point_along(point, lw_point(lw_wall_normal(side)), fmax(-gap, 0));
    }
    return point;
}

static bool step_into_open(LwFreeSpace *space, LwPoint *point)
{
    if (is_open(space, *point)) {
        return true;
    }
    Escape escape = {.space = space, .origin = *point, .distance = REACH};
    consider(&escape, between_walls(space, *point));
    lw_space_visit(space, *point, REACH, collect_disc, &escape);
    for (int i = 0; i < escape.disc_count; i++) {
        consider_disc(&escape, i);
    }
    if (escape.distance < REACH) {
        *point = escape.best;
    }
    return escape.distance < REACH;
}

bool lw_path_open_start(LwFreeSpace *space, LwPoint *start)
{
    space->give = LW_GIVE_START;
    if (step_into_open(space, start)) {
        return true;
    }
    LwProbe probe = {lw_point_rounded(*start), space->body_radius, space->mask};
    LwPoint freed = lw_point(lw_arena_free_point(space->arena, probe));
    const bool open = step_into_open(space, &freed);
    *start = open ? freed : *start;
    return open;
}
