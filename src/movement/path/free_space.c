#include "movement/path/free_space.h"

#include "movement/arena/store.h"
#include "movement/arena/walls.h"

enum {
    VISIT_WORK = 16,  /* work units per arena query, besides 1 per rock found */
    MOST_STRIDES = 64 /* along one line */
};
static const double SHORTEST_STRIDE = 128; /* px */
static const double SMALLEST_DISC = 0.001; /* px of radius */
static const double MOST_JITTER = 0.001;   /* px */

/* A tiny per-disc reduction of the radius, in px. It removes degenerate cases (coincident discs,
 * three through one point, three on one tangent), however regular the scene. */
static double jitter(int index)
{
    const uint32_t golden_ratio = 0x9E3779B9u;
    return (double)((uint32_t)index * golden_ratio) * (MOST_JITTER / UINT32_MAX);
}

static LwDisc grown(const LwFreeSpace *space, int index, const LwObstacle *rock)
{
    double radius = (double)rock->radius + space->body_radius - space->give - jitter(index);
    return (LwDisc){lw_point(rock->centre), radius, index};
}

LwDisc lw_space_disc(const LwFreeSpace *space, int surface)
{
    return grown(space, surface, lw_arena_obstacle(space->arena, surface));
}

double lw_space_wall_gap(const LwFreeSpace *space, int side, LwPoint point)
{
    const LwWalls *walls = &space->arena->walls;
    LwPoint normal = lw_point(lw_wall_normal(side));
    LwPoint near_corner = lw_point(side % 2 == 0 ? walls->min : walls->max);
    LwPoint far_corner = lw_point(side % 2 == 0 ? walls->max : walls->min);
    /* As in lw_walls_confine, a body wider than the arena keeps to its middle. */
    double half_width = lw_point_dot(lw_point_sub(far_corner, near_corner), normal) / 2;
    double inset = half_width < space->body_radius ? half_width : space->body_radius;
    return lw_point_dot(lw_point_sub(point, near_corner), normal) - inset + space->give;
}

LwCover lw_disc_cover(const LwDisc *disc, const LwDisc *other)
{
    double apart = lw_point_distance(disc->centre, other->centre);
    if (apart == 0 || apart >= disc->radius + other->radius) {
        return (LwCover){.cosine = 1};
    }
    double difference = (disc->radius - other->radius) * (disc->radius + other->radius);
    return (LwCover){lw_point_towards(disc->centre, other->centre, (LwPoint){1, 0}),
                     (apart * apart + difference) / (2 * apart * disc->radius)};
}

LwCover lw_wall_cover(const LwFreeSpace *space, const LwDisc *disc, int side)
{
    return (LwCover){lw_point(lw_scale(lw_wall_normal(side), -1)),
                     lw_space_wall_gap(space, side, disc->centre) / disc->radius};
}

typedef struct Visit {
    LwFreeSpace *space;
    LwDiscVisitor visit;
    void *context;
} Visit;

static void visit_obstacle(void *context, int index, const LwObstacle *obstacle)
{
    const Visit *visit = context;
    visit->space->work_left--;
    if (obstacle->trigger || !(obstacle->layers & visit->space->mask)) {
        return;
    }
    LwDisc disc = grown(visit->space, index, obstacle);
    if (disc.radius >= SMALLEST_DISC) {
        visit->visit(visit->context, &disc);
    }
}

void lw_space_visit(LwFreeSpace *space, LwPoint point, double reach, LwDiscVisitor visit,
                    void *context)
{
    double rounding = 0.5 + 1e-6 * (fabs(point.x) + fabs(point.y) + reach); /* px, in floats */
    /* Queries every layer, so that rocks which the mask skips also count against the budget. */
    LwProbe probe = {lw_point_rounded(point), (float)(reach + space->body_radius + rounding),
                     LW_ALL_LAYERS};
    Visit relay = {space, visit, context};
    space->work_left -= VISIT_WORK;
    lw_arena_visit(space->arena, probe, visit_obstacle, &relay);
}

typedef struct Ray {
    LwPoint origin;
    LwPoint direction;
    double length; /* cut short by each thing found in the way */
    int surface;
    int ignored[2];
} Ray;

static void cut_ray_at_disc(void *context, const LwDisc *disc)
{
    Ray *ray = context;
    LwPoint offset = lw_point_sub(disc->centre, ray->origin);
    double ahead = lw_point_dot(offset, ray->direction);
    double aside = fabs(lw_point_cross(offset, ray->direction));
    if (ahead <= 0 || aside >= disc->radius || disc->surface == ray->ignored[0] ||
        disc->surface == ray->ignored[1]) {
        return;
    }
    double distance = ahead - sqrt((disc->radius - aside) * (disc->radius + aside));
    if (distance < ray->length) {
        ray->length = distance > 0 ? distance : 0;
        ray->surface = disc->surface;
    }
}

static void cut_ray_at_walls(const LwFreeSpace *space, Ray *ray)
{
    LwWalls walls = lw_arena_walls(space->arena);
    for (int side = 0; walls.present && side < LW_WALL_SIDES; side++) {
        double closing = -lw_point_dot(ray->direction, lw_point(lw_wall_normal(side)));
        if (closing <= 0) {
            continue;
        }
        double distance = lw_space_wall_gap(space, side, ray->origin) / closing;
        if (distance < ray->length) {
            ray->length = distance > 0 ? distance : 0;
            ray->surface = lw_wall_surface(side);
        }
    }
}

/* Casts in segments, because most rays stop early and arena queries are circular. */
static LwSpaceHit cast(LwFreeSpace *space, Ray ray)
{
    cut_ray_at_walls(space, &ray);
    double stride = fmax(ray.length / MOST_STRIDES, SHORTEST_STRIDE);
    for (int i = 0; i * stride < ray.length; i++) {
        double half = fmin(stride, ray.length - i * stride) / 2;
        LwPoint middle = lw_point_along(ray.origin, ray.direction, i * stride + half);
        lw_space_visit(space, middle, half, cut_ray_at_disc, &ray);
    }
    return (LwSpaceHit){ray.surface,
                        .point = lw_point_along(ray.origin, ray.direction, ray.length)};
}

LwSpaceHit lw_space_cast_line(LwFreeSpace *space, LwPoint from, LwPoint to, int ignored,
                              int also_ignored)
{
    LwPoint direction = lw_point_towards(from, to, (LwPoint){0, 0});
    double length = lw_point_distance(from, to);
    return cast(space, (Ray){from, direction, length, LW_NOTHING, {ignored, also_ignored}});
}

LwSpaceHit lw_space_cast_wall(LwFreeSpace *space, int side, LwPoint from)
{
    LwPoint direction = lw_point(lw_perp(lw_wall_normal(side)));
    return cast(space, (Ray){from, direction, INFINITY, LW_NOTHING, {LW_NOTHING, LW_NOTHING}});
}

typedef struct Arc {
    const LwDisc *disc;
    LwPoint normal;
    int spin;
    LwSpaceHit hit;
} Arc;

static void cut_arc(Arc *arc, int surface, LwCover cover)
{
    if (lw_cover_crosses(cover)) {
        LwPoint entry = lw_cover_entry(cover, arc->spin);
        double order = lw_turn_order(arc->normal, entry, arc->spin);
        if (order < arc->hit.order) {
            arc->hit = (LwSpaceHit){surface, lw_disc_point(arc->disc, entry), order};
        }
    }
}

static void cut_arc_at_disc(void *context, const LwDisc *other)
{
    Arc *arc = context;
    cut_arc(arc, other->surface, lw_disc_cover(arc->disc, other));
}

LwSpaceHit lw_space_cast_arc(LwFreeSpace *space, const LwDisc *disc, LwPoint normal, int spin)
{
    Arc arc = {disc, normal, spin, {LW_NOTHING, lw_disc_point(disc, normal), LW_FULL_TURN}};
    for (int side = 0; lw_arena_walls(space->arena).present && side < LW_WALL_SIDES; side++) {
        cut_arc(&arc, lw_wall_surface(side), lw_wall_cover(space, disc, side));
    }
    lw_space_visit(space, disc->centre, disc->radius, cut_arc_at_disc, &arc);
    return arc.hit;
}
