/* Shape casts: the time of impact of a moving circle. */
#include "movement/arena/sweep.h"

#include "movement/arena/tolerance.h"
#include "movement/arena/walls.h"
#include "movement/old_rules/old_rules.h"

static const float NEAR_TIE = 0.01f; /* px within which a flat side wins over a corner */
static const float PARALLEL = 1e-6f; /* the sine of an angle that is only rounding */

typedef struct Sweep {
    LwProbe probe;
    LwVec2 direction;
    int ignored;
    float scale; /* from lw_tolerance_scale */
    bool grazes_sink_in;
    LwHit hit;
} Sweep;

static void sweep_side(Sweep *sweep, const LwEdge *edge, float touching)
{
    const LwVec2 span = lw_sub(edge->to, edge->from);
    const float length = lw_length(span);
    const LwVec2 along = lw_unit(span);
    const LwVec2 offset = lw_sub(sweep->probe.centre, edge->from);
    const LwVec2 normal = lw_scale(lw_perp(along), lw_dot(offset, lw_perp(along)) < 0 ? -1 : 1);
    const float closing = -lw_dot(sweep->direction, normal);
    if (closing < PARALLEL) {
        return;
    }
    const float gap = lw_dot(offset, normal) - touching;
    const float tie = NEAR_TIE * sweep->scale;
    float distance = lw_max(gap, 0) / closing;
    const float place = lw_dot(lw_add_scaled(offset, sweep->direction, distance), along);
    if (place < -tie || place > length + tie) {
        /* The hit lies beyond an end of the edge. sweep_end ignores a graze of that end, so if the
         * probe would then sink into the side, report a hit where the side begins. */
        const float inward = lw_dot(sweep->direction, along) * (place < 0 ? 1 : -1);
        const float skin = LW_SKIN * sweep->scale;
        distance += (place < 0 ? -place : place - length) / lw_max(inward, PARALLEL);
        if (sweep->grazes_sink_in || closing * distance - gap > 1.25f * skin ||
            closing * sweep->hit.distance - gap < 2.5f * skin) {
            return;
        }
    }
    if (distance < sweep->hit.distance + (sweep->hit.corner ? tie : 0)) {
        sweep->hit =
            (LwHit){LW_WALL, lw_min(distance, sweep->hit.distance), normal, edge->shape, false};
    }
}

static void sweep_point(Sweep *sweep, LwVec2 point, float touching, float handicap, int shape)
{
    const LwVec2 offset = lw_sub(sweep->probe.centre, point);
    const float distance = lw_ray_to_circle(offset, sweep->direction, touching);
    if (distance < sweep->hit.distance - handicap) {
        const LwVec2 normal = lw_unit(lw_add_scaled(offset, sweep->direction, distance));
        sweep->hit =
            (LwHit){lw_obstacle_of(shape), distance, normal, shape, lw_id_has_edges(shape)};
    }
}

static void sweep_end(Sweep *sweep, LwVec2 end, float touching, int shape)
{
    const float aside = fabsf(lw_cross(lw_sub(sweep->probe.centre, end), sweep->direction));
    if (aside < touching - lw_min(LW_SKIN * sweep->scale, touching / 20)) {
        const bool rival_is_flat = sweep->hit.shape != 0 && !sweep->hit.corner;
        sweep_point(sweep, end, touching, rival_is_flat ? NEAR_TIE * sweep->scale : 0, shape);
    }
}

static void sweep_edge(void *context, const LwEdge *edge)
{
    Sweep *sweep = context;
    const float touching = edge->radius + sweep->probe.radius;
    sweep_side(sweep, edge, touching);
    sweep_end(sweep, edge->from, touching, edge->shape);
    sweep_end(sweep, edge->to, touching, edge->shape);
}

/* A rock is a single circle with no seams, so it needs no allowance for grazes. */
static void sweep_rock(void *context, int index, const LwObstacle *rock)
{
    Sweep *sweep = context;
    if (!rock->trigger && index != sweep->ignored) {
        sweep_point(sweep, rock->centre, rock->radius + sweep->probe.radius, 0,
                    LW_FIRST_CIRCLE + index);
    }
}

static void sweep_walls(Sweep *sweep, LwWalls walls)
{
    for (int side = 0; walls.present && side < LW_WALL_SIDES; side++) {
        float closing = -lw_dot(sweep->direction, lw_wall_normal(side));
        if (closing <= 0) {
            continue;
        }
        float distance = lw_max(lw_wall_gap(walls, side, sweep->probe), 0) / closing;
        if (distance < sweep->hit.distance) {
            sweep->hit =
                (LwHit){.obstacle = LW_WALL, .distance = distance, .normal = lw_wall_normal(side)};
        }
    }
}

static LwBounds swept_between(const Sweep *sweep, float near, float far)
{
    const LwProbe probe = sweep->probe;
    return lw_bounds_of(lw_add_scaled(probe.centre, sweep->direction, near),
                        lw_add_scaled(probe.centre, sweep->direction, far), probe.radius + LW_SKIN);
}

/* Sweeps in segments, so that a long cast reads only the tiles along its path. */
static void sweep_tiles(Sweep *sweep, const LwTiles *tiles)
{
    const LwVec2 half =
        lw_scale(lw_vec2((float)tiles->columns, (float)tiles->rows), tiles->size / 2);
    const float stretch = 4 * lw_max(tiles->size, sweep->probe.radius);
    const float reach = lw_length(half) + stretch;
    /* Early out, as most casts hit no tile. The wider radius covers rounding. */
    LwProbe wider = sweep->probe;
    wider.radius += NEAR_TIE + 3e-7f * (lw_length(wider.centre) + lw_length(tiles->origin) +
                                        sweep->hit.distance);
    if (sweep->hit.distance < reach &&
        lw_tiles_miss(tiles, wider,
                      lw_scale(sweep->direction, lw_max(sweep->hit.distance, NEAR_TIE)))) {
        return;
    }
    const float to_middle =
        lw_dot(lw_sub(lw_add(tiles->origin, half), sweep->probe.centre), sweep->direction);
    const float start = lw_max(to_middle - reach, 0);
    for (int i = 0; (float)i * stretch < 2 * reach; i++) {
        const float near = start + (float)i * stretch;
        if (near > sweep->hit.distance) {
            return;
        }
        lw_tiles_visit(tiles,
                       swept_between(sweep, near, lw_min(near + stretch, sweep->hit.distance)),
                       sweep_edge, sweep);
    }
}

/* Sweeps in segments of doubling length, nearest first, as a long cast usually hits early. */
static void sweep_shapes(Sweep *sweep, const LwArena *arena)
{
    const float first_stretch = 128; /* px */
    float near = 0;
    while (arena->shapes.solid_count > 0 && near <= sweep->hit.distance && isfinite(near)) {
        const float far = 2 * near + first_stretch;
        lw_visit_shape_edges(arena, swept_between(sweep, near, lw_min(far, sweep->hit.distance)),
                             sweep->probe.mask, sweep_edge, sweep);
        near = far;
    }
}

/* Among many rocks, a long sweep looks only at those along its way. */
static void sweep_rocks(Sweep *sweep, const LwArena *arena, LwVec2 motion)
{
    const int many = 256;
    const float stretch = lw_max(sweep->hit.distance / 256, 256); /* px */
    if (sweep->hit.distance < 2 * stretch || lw_arena_count(arena) < many ||
        lw_old_rule(arena, LW_OLD_ONE_ROCK_QUERY)) {
        lw_arena_visit(arena, lw_swept_circle(sweep->probe, motion), sweep_rock, sweep);
        return;
    }
    LwProbe part = sweep->probe;
    part.radius += stretch * 0.51f;
    for (int i = 0; (float)i * stretch <= sweep->hit.distance && isfinite(stretch); i++) {
        part.centre =
            lw_add_scaled(sweep->probe.centre, sweep->direction, ((float)i + 0.5f) * stretch);
        lw_arena_visit(arena, part, sweep_rock, sweep);
    }
}

LwHit lw_arena_sweep_past(const LwArena *arena, LwProbe probe, LwVec2 motion, int ignored)
{
    Sweep sweep = {.probe = probe,
                   .direction = lw_unit(motion),
                   .ignored = ignored,
                   .scale = lw_tolerance_scale(arena, probe.radius),
                   .grazes_sink_in = lw_old_rule(arena, LW_OLD_GRAZE_SINKS_IN),
                   .hit = {.obstacle = LW_NOTHING, .distance = lw_length(motion)}};
    sweep_walls(&sweep, lw_arena_walls(arena));
    if (lw_arena_has_edges(arena) && !lw_is_zero(sweep.direction)) {
        if (arena->tiles.layers & probe.mask) {
            sweep_tiles(&sweep, &arena->tiles);
        }
        sweep_shapes(&sweep, arena);
    }
    if (sweep.hit.obstacle == LW_WALL) {
        motion = lw_scale(sweep.direction, sweep.hit.distance);
    }
    if (ignored != LW_EVERY_ROCK) {
        sweep_rocks(&sweep, arena, motion);
    }
    return sweep.hit;
}

LwHit lw_arena_sweep(const LwArena *arena, LwProbe probe, LwVec2 motion)
{
    return lw_arena_sweep_past(arena, probe, motion, LW_NOTHING);
}

LwHit lw_arena_cast_ray(const LwArena *arena, LwVec2 from, LwVec2 to, uint32_t mask)
{
    return lw_arena_sweep(arena, (LwProbe){from, 0, mask}, lw_sub(to, from));
}
