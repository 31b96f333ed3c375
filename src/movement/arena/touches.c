#include "movement/arena/touches.h"

#include "movement/arena/walls.h"

static LwTouch touch_edge(const LwEdge *edge, LwProbe probe)
{
    const LwVec2 offset = lw_sub(probe.centre, edge->from);
    const LwVec2 span = lw_sub(edge->to, edge->from);
    const float share = lw_segment_share(edge->from, edge->to, probe.centre);
    if (share > 0 && share < 1) {
        const LwVec2 side = lw_perp(lw_unit(span));
        const float height = lw_dot(offset, side);
        return (LwTouch){lw_scale(side, height < 0 ? -1 : 1),
                         fabsf(height) - edge->radius - probe.radius, edge->shape};
    }
    const LwVec2 away = share > 0 ? lw_sub(probe.centre, edge->to) : offset;
    return (LwTouch){lw_unit_or(away, lw_vec2(1, 0)), lw_length(away) - edge->radius - probe.radius,
                     edge->shape};
}

typedef struct Gathering {
    LwProbe probe;
    float reach;
    float skin;
    LwTouches touches;
} Gathering;

static void visit_edges_near(const LwArena *arena, Gathering *gathering, LwEdgeVisitor visit)
{
    const LwProbe probe = gathering->probe;
    const LwBounds near =
        lw_bounds_of(probe.centre, probe.centre, probe.radius + lw_max(gathering->reach, 0));
    lw_arena_visit_edges(arena, near.min, near.max, probe.mask, visit, gathering);
}

static void lessen_reach(void *context, const LwEdge *edge)
{
    Gathering *gathering = context;
    gathering->reach = lw_min(touch_edge(edge, gathering->probe).gap, gathering->reach);
}

float lw_edges_clearance(const LwArena *arena, LwProbe probe, float horizon)
{
    if (lw_edges_enclose(arena, probe.centre, probe.mask)) {
        return lw_min(-probe.radius - 1, horizon);
    }
    Gathering gathering = {.probe = probe, .reach = horizon};
    visit_edges_near(arena, &gathering, lessen_reach);
    return gathering.reach;
}

/* Whether the contact point of `other` lies on or behind the tangent line of `touch`. */
static bool hides(LwTouch touch, LwTouch other, float radius, float skin)
{
    return (other.gap + radius) * lw_dot(other.normal, touch.normal) > touch.gap + radius - skin;
}

static void gather(void *context, const LwEdge *edge)
{
    Gathering *gathering = context;
    LwTouches *touches = &gathering->touches;
    const LwTouch touch = touch_edge(edge, gathering->probe);
    const float radius = gathering->probe.radius;
    bool hidden = touch.gap >= gathering->reach;
    for (int i = 0; i < touches->count; i++) {
        hidden |= touches->items[i].gap <= touch.gap &&
                  hides(touches->items[i], touch, radius, gathering->skin);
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
        if (!hides(touch, touches->items[next], radius, gathering->skin)) {
            kept.items[kept.count++] = touches->items[next];
        }
    }
    *touches = kept;
}

LwTouches lw_edges_touches(const LwArena *arena, LwProbe probe, float reach)
{
    Gathering gathering = {probe, reach, .skin = LW_SKIN * lw_tolerance_scale(arena, probe.radius)};
    visit_edges_near(arena, &gathering, gather);
    return gathering.touches;
}

typedef struct Forwarding {
    LwProbe probe;
    LwTouchVisitor visit;
    void *context;
} Forwarding;

static void touch_rock(void *context, int index, const LwObstacle *rock)
{
    const Forwarding *forwarding = context;
    const LwEdge edge = {rock->centre, rock->centre, rock->radius,
                         .shape = LW_FIRST_CIRCLE + index};
    if (!rock->trigger) {
        forwarding->visit(forwarding->context, touch_edge(&edge, forwarding->probe));
    }
}

void lw_arena_visit_touches(const LwArena *arena, LwProbe probe, float reach, LwTouchVisitor visit,
                            void *context)
{
    if (lw_arena_has_edges(arena)) {
        const LwTouches touches = lw_edges_touches(arena, probe, reach);
        for (int i = 0; i < touches.count; i++) {
            visit(context, touches.items[i]);
        }
    }
    const LwWalls walls = lw_arena_walls(arena);
    for (int side = 0; walls.present && side < LW_WALL_SIDES; side++) {
        const float gap = lw_wall_gap(walls, side, probe);
        if (gap < reach) {
            visit(context, (LwTouch){lw_wall_normal(side), gap, 0});
        }
    }
    Forwarding forwarding = {probe, visit, context};
    probe.radius += reach;
    lw_arena_visit(arena, probe, touch_rock, &forwarding);
}
