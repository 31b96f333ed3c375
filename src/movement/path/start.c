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

typedef struct Nudge {
    LwFreeSpace *space;
    LwPoint origin;
    LwGrownRock discs[MOST_DISCS];
    int disc_count;
    LwPoint best;
    double distance; /* to `best` */
} Nudge;

typedef struct Trial {
    LwPoint point;
    bool open;
} Trial;

static void try_disc(void *context, const LwGrownRock *disc)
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

static void consider(Nudge *nudge, LwPoint point)
{
    double distance = lw_point_distance(nudge->origin, point);
    if (distance < nudge->distance && !lw_space_spent(nudge->space) &&
        is_open(nudge->space, point)) {
        nudge->best = point;
        nudge->distance = distance;
    }
}

static void collect_disc(void *context, const LwGrownRock *disc)
{
    Nudge *nudge = context;
    double gap = lw_point_distance(nudge->origin, disc->centre) - disc->radius;
    if (fabs(gap) < REACH && nudge->disc_count < MOST_DISCS) {
        nudge->discs[nudge->disc_count++] = *disc;
    }
}

static void consider_crossings(Nudge *nudge, const LwGrownRock *disc, LwCover cover)
{
    if (lw_cover_crosses(cover)) {
        consider(nudge, lw_disc_point(disc, lw_cover_entry(cover, LW_CLOCKWISE)));
        consider(nudge, lw_disc_point(disc, lw_cover_entry(cover, LW_ANTICLOCKWISE)));
    }
}

static void consider_disc(Nudge *nudge, int place)
{
    const LwFreeSpace *space = nudge->space;
    const LwGrownRock *disc = &nudge->discs[place];
    LwPoint normal = lw_point_towards(disc->centre, nudge->origin, (LwPoint){1, 0});
    consider(nudge, lw_disc_point(disc, normal));
    for (int side = 0; lw_arena_walls(space->arena).present && side < LW_WALL_SIDES; side++) {
        consider_crossings(nudge, disc, lw_wall_cover(space, disc, side));
    }
    for (int other = 0; other < place; other++) {
        consider_crossings(nudge, disc, lw_disc_cover(disc, &nudge->discs[other]));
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

static bool nudge_into_open(LwFreeSpace *space, LwPoint *point)
{
    if (is_open(space, *point)) {
        return true;
    }
    Nudge nudge = {.space = space, .origin = *point, .distance = REACH};
    consider(&nudge, between_walls(space, *point));
    lw_space_visit(space, *point, REACH, collect_disc, &nudge);
    for (int i = 0; i < nudge.disc_count; i++) {
        consider_disc(&nudge, i);
    }
    if (nudge.distance < REACH) {
        *point = nudge.best;
    }
    return nudge.distance < REACH;
}

bool lw_path_open_start(LwFreeSpace *space, LwPoint *start)
{
    space->give = LW_GIVE_START;
    if (nudge_into_open(space, start)) {
        return true;
    }
    LwProbe probe = {lw_point_rounded(*start), space->body_radius, space->mask};
    *start = lw_point(lw_arena_free_point(space->arena, probe));
    return nudge_into_open(space, start);
}
