/* Puts a body that is inside rocks back in the open. Pushing out of one rock after another can
 * cycle for ever in a cluster, so this marches out along rays and takes the shortest. */
#include "leeway/arena.h"
#include "leeway/maths.h"
#include "movement/arena/sweep.h"
#include "movement/arena/touches.h"
#include "movement/arena/walls.h"
#include "movement/old_rules/old_rules.h"

enum {
    RAY_COUNT = 32,
    MOST_STRIDES = 64 /* along one ray; each clears at least one rock */
};
static const float TOUCH_TOLERANCE = 0.02f; /* px of overlap that counts as touching */

typedef struct Overlap {
    LwProbe probe;
    LwVec2 ray;
    float tolerance;
    float depth;      /* of the deepest rock */
    LwVec2 normal;    /* out of that rock */
    float ray_stride; /* px along the ray that clear every rock overlapped here */
} Overlap;

static void measure_rock(void *context, int index, const LwObstacle *rock)
{
    (void)index;
    Overlap *overlap = context;
    LwVec2 offset = lw_sub(overlap->probe.centre, rock->centre);
    float touching = rock->radius + overlap->probe.radius;
    float depth = touching - lw_length(offset);
    if (rock->trigger || depth <= overlap->tolerance) {
        return;
    }
    if (depth > overlap->depth) {
        overlap->depth = depth;
        overlap->normal = lw_unit_or(offset, lw_vec2(1, 0));
    }
    float aside = fabsf(lw_cross(offset, overlap->ray));
    float half_chord = sqrtf(lw_max((touching - aside) * (touching + aside), 0));
    overlap->ray_stride = lw_max(overlap->ray_stride, half_chord - lw_dot(offset, overlap->ray));
}

/* The distance out of a shape is unknown from deep inside, so strides grow with `marched`. */
static void measure_shapes(Overlap *overlap, const LwArena *arena, float marched)
{
    const LwProbe probe = overlap->probe;
    const LwTouches touches = lw_edges_touches(arena, probe, -overlap->tolerance);
    LwTouch deepest = touches.items[0];
    if (lw_edges_enclose(arena, probe.centre, probe.mask)) {
        deepest = (LwTouch){touches.count > 0 ? lw_scale(deepest.normal, -1) : lw_vec2(1, 0),
                            .gap = -probe.radius - 1};
    }
    if (-deepest.gap > overlap->depth) {
        overlap->depth = -deepest.gap;
        overlap->normal = deepest.normal;
    }
    if (deepest.gap < 0) {
        overlap->ray_stride = lw_max(overlap->ray_stride, lw_max(-deepest.gap, marched / 6));
    }
}

/* `marched` is px along the ray so far. */
static Overlap measure(const LwArena *arena, LwProbe probe, LwVec2 ray, float marched)
{
    Overlap overlap = {.probe = probe,
                       .ray = ray,
                       .tolerance = TOUCH_TOLERANCE * lw_tolerance_scale(arena, probe.radius)};
    lw_arena_visit(arena, probe, measure_rock, &overlap);
    if (lw_arena_has_edges(arena)) {
        measure_shapes(&overlap, arena, marched);
    }
    return overlap;
}

/* px along the ray to open ground, or INFINITY when a wall or `limit` comes first. */
static float march(const LwArena *arena, LwProbe probe, LwVec2 ray, float limit)
{
    const LwVec2 origin = probe.centre;
    const float tolerance = TOUCH_TOLERANCE * lw_tolerance_scale(arena, probe.radius);
    float distance = 0;
    for (int stride = 0; stride < MOST_STRIDES && distance < limit; stride++) {
        probe.centre = lw_add_scaled(origin, ray, distance);
        LwVec2 confined = lw_walls_confine(lw_arena_walls(arena), probe);
        if (lw_distance(confined, probe.centre) > tolerance) {
            break;
        }
        Overlap overlap = measure(arena, probe, ray, distance);
        if (overlap.depth == 0) {
            return distance;
        }
        /* Far from the origin a smaller stride would be lost to rounding. */
        distance += lw_max(overlap.ray_stride, tolerance);
    }
    return INFINITY;
}

static bool crosses_edge(const LwArena *arena, LwProbe probe, LwVec2 motion)
{
    probe.radius = 0;
    return lw_arena_sweep_past(arena, probe, motion, LW_EVERY_ROCK).shape != 0;
}

LwVec2 lw_arena_free_point(const LwArena *arena, LwProbe probe)
{
    probe.centre = lw_walls_confine(lw_arena_walls(arena), probe);
    Overlap overlap = measure(arena, probe, lw_vec2(1, 0), 0);
    if (overlap.depth == 0) {
        return probe.centre;
    }
    LwVec2 best = probe.centre;
    float shortest = INFINITY;
    /* A shallow overlap must not be resolved through a wall, even if that exit is nearer. */
    const bool keeps_side =
        overlap.depth < probe.radius / 2 && !lw_old_rule(arena, LW_OLD_EXIT_THROUGH_WALL);
    /* Ray 0 follows the deepest normal. No exit is shorter than that depth, so stop there. */
    for (int i = 0; i < RAY_COUNT && shortest > overlap.depth + overlap.tolerance; i++) {
        LwVec2 ray = lw_rotate(overlap.normal, lw_direction(2 * LW_PI * (float)i / RAY_COUNT));
        float distance = march(arena, probe, ray, shortest);
        if (distance < shortest &&
            !(keeps_side && crosses_edge(arena, probe, lw_scale(ray, distance)))) {
            shortest = distance;
            best = lw_add_scaled(probe.centre, ray, distance);
        }
    }
    return best;
}
