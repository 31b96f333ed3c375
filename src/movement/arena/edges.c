#include "movement/arena/edges.h"

#include "movement/arena/sweep.h"

/* Where two edges meet in a line, rounding can make the end of one stick out of the other. So an
 * end is passed if it would be grazed by less than SKIN, and a flat side wins a near tie. */
static const float SKIN = 0.04f;     /* px */
static const float NEAR_TIE = 0.01f; /* px */
static const float PARALLEL = 1e-6f; /* the sine of an angle that is only rounding */

void lw_edges_visit(const LwMasonry *masonry, LwBounds bounds, uint32_t mask, LwEdgeVisitor visit,
                    void *context)
{
    lw_pieces_visit(masonry, bounds, mask, visit, context);
    if (masonry->tiles.layers & mask) {
        lw_tiles_visit(&masonry->tiles, bounds, visit, context);
    }
}

bool lw_edges_enclose(const LwMasonry *masonry, LwVec2 point, uint32_t mask)
{
    return ((masonry->tiles.layers & mask) && lw_tiles_contain(&masonry->tiles, point)) ||
           lw_pieces_contain(masonry, point, mask);
}

typedef struct Gathering {
    LwProbe probe;
    float reach;
    LwTouches touches;
} Gathering;

static LwTouch touch_of(const LwEdge *edge, LwProbe probe)
{
    const LwVec2 offset = lw_sub(probe.centre, edge->from);
    const LwVec2 span = lw_sub(edge->to, edge->from);
    const float share = lw_segment_share(edge->from, edge->to, probe.centre);
    if (share > 0 && share < 1) {
        const LwVec2 side = lw_perp(lw_unit(span));
        const float height = lw_dot(offset, side);
        return (LwTouch){lw_scale(side, height < 0 ? -1 : 1),
                         fabsf(height) - edge->radius - probe.radius};
    }
    const LwVec2 away = share > 0 ? lw_sub(probe.centre, edge->to) : offset;
    return (LwTouch){lw_unit_or(away, lw_vec2(1, 0)),
                     lw_length(away) - edge->radius - probe.radius};
}

static void narrow(void *context, const LwEdge *edge)
{
    Gathering *gathering = context;
    gathering->reach = lw_min(touch_of(edge, gathering->probe).gap, gathering->reach);
}

float lw_edges_clearance(const LwMasonry *masonry, LwProbe probe, float horizon)
{
    if (lw_edges_enclose(masonry, probe.centre, probe.mask)) {
        return lw_min(-probe.radius - 1, horizon);
    }
    Gathering gathering = {.probe = probe, .reach = horizon};
    lw_edges_visit(masonry,
                   lw_bounds_of(probe.centre, probe.centre, probe.radius + lw_max(horizon, 0)),
                   probe.mask, narrow, &gathering);
    return gathering.reach;
}

/* Whether the point that `other` touches lies on or behind the surface that `touch` does. */
static bool hides(LwTouch touch, LwTouch other, float radius)
{
    return (other.gap + radius) * lw_dot(other.normal, touch.normal) > touch.gap + radius - SKIN;
}

static void gather(void *context, const LwEdge *edge)
{
    Gathering *gathering = context;
    LwTouches *touches = &gathering->touches;
    const LwTouch touch = touch_of(edge, gathering->probe);
    const float radius = gathering->probe.radius;
    bool hidden = touch.gap >= gathering->reach;
    for (int i = 0; i < touches->count; i++) {
        hidden |= touches->items[i].gap <= touch.gap && hides(touches->items[i], touch, radius);
    }
    if (hidden) {
        return;
    }
    LwTouches kept = {.count = 0};
    int next = 0;
    for (; next < touches->count && touches->items[next].gap <= touch.gap; next++) {
        kept.items[kept.count++] = touches->items[next];
    }
    if (kept.count < LW_MOST_TOUCHES) {
        kept.items[kept.count++] = touch;
    }
    for (; next < touches->count && kept.count < LW_MOST_TOUCHES; next++) {
        if (!hides(touch, touches->items[next], radius)) {
            kept.items[kept.count++] = touches->items[next];
        }
    }
    *touches = kept;
}

LwTouches lw_edges_touches(const LwMasonry *masonry, LwProbe probe, float reach)
{
    Gathering gathering = {.probe = probe, .reach = reach};
    if (masonry) {
        lw_edges_visit(masonry,
                       lw_bounds_of(probe.centre, probe.centre, probe.radius + lw_max(reach, 0)),
                       probe.mask, gather, &gathering);
    }
    return gathering.touches;
}

typedef struct Sweep {
    LwProbe probe;
    LwVec2 direction;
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
    const float distance = lw_max(lw_dot(offset, normal) - touching, 0) / closing;
    const float place = lw_dot(lw_add_scaled(offset, sweep->direction, distance), along);
    if (place >= -NEAR_TIE && place <= length + NEAR_TIE &&
        distance < sweep->hit.distance + (sweep->hit.corner ? NEAR_TIE : 0)) {
        sweep->hit =
            (LwHit){LW_WALL, lw_min(distance, sweep->hit.distance), normal, edge->shape, false};
    }
}

static void sweep_end(Sweep *sweep, LwVec2 end, float touching, int shape)
{
    const LwVec2 offset = lw_sub(sweep->probe.centre, end);
    if (fabsf(lw_cross(offset, sweep->direction)) >= touching - lw_min(SKIN, touching / 20)) {
        return;
    }
    const float distance = lw_ray_to_circle(offset, sweep->direction, touching);
    const bool rival_is_flat = sweep->hit.shape != 0 && !sweep->hit.corner;
    if (distance < sweep->hit.distance - (rival_is_flat ? NEAR_TIE : 0)) {
        const LwVec2 normal = lw_unit(lw_add_scaled(offset, sweep->direction, distance));
        sweep->hit = (LwHit){LW_WALL, distance, normal, shape, true};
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

static LwBounds swept_between(const Sweep *sweep, float near, float far)
{
    const LwProbe probe = sweep->probe;
    return lw_bounds_of(lw_add_scaled(probe.centre, sweep->direction, near),
                        lw_add_scaled(probe.centre, sweep->direction, far), probe.radius + SKIN);
}

/* A stretch at a time, so that a long sweep reads only the tiles along its way. */
static void sweep_tiles(Sweep *sweep, const LwTiles *tiles)
{
    const LwVec2 half =
        lw_scale(lw_vec2((float)tiles->columns, (float)tiles->rows), tiles->size / 2);
    const float stretch = 4 * lw_max(tiles->size, sweep->probe.radius);
    const float reach = lw_length(half) + stretch;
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

void lw_edges_sweep(const LwMasonry *masonry, LwProbe probe, LwVec2 direction, LwHit *hit)
{
    Sweep sweep = {probe, direction, *hit};
    if (masonry->tiles.layers & probe.mask) {
        sweep_tiles(&sweep, &masonry->tiles);
    }
    /* A long sweep seldom gets far, so it looks near first. Each stretch is twice the last. */
    const float first_stretch = 128; /* px */
    float near = 0;
    while (masonry->used > 0 && near <= sweep.hit.distance && isfinite(near)) {
        const float far = 2 * near + first_stretch;
        lw_pieces_visit(masonry, swept_between(&sweep, near, lw_min(far, sweep.hit.distance)),
                        probe.mask, sweep_edge, &sweep);
        near = far;
    }
    *hit = sweep.hit;
}
