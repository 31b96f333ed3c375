/* What a body does at the corners of shapes and tiles. */
#include "movement/arena/touches.h"
#include "movement/arena/walls.h"
#include "movement/body/step.h"

enum {
    MOST_TRIES = 32 /* on each side */
};

/* Whether the probe can move by `shift` and then by `onward` without a hit. */
static bool shift_clears(const LwArena *arena, LwProbe probe, LwVec2 shift, LwVec2 onward)
{
    if (lw_arena_sweep(arena, probe, shift).obstacle != LW_NOTHING) {
        return false;
    }
    probe.centre = lw_add(probe.centre, shift);
    return lw_arena_sweep(arena, probe, onward).obstacle == LW_NOTHING;
}

/* Corner assist: the sideways shift in px that takes the body round a corner ahead, or zero. */
static LwVec2 assist_round(const LwBody *body, const LwArena *arena, LwVec2 way, LwVec2 motion,
                           float dt)
{
    const float square_on = -0.7f; /* cosine; a more glancing hit is a slide along a wall */
    const float reach = body->settings->corner_assist;
    const LwProbe probe = lw_body_probe(body);
    const float pace = lw_max(lw_length(motion), 0.5f * lw_body_top_speed(body) * dt); /* px */
    const LwHit hit = lw_arena_sweep(arena, probe, lw_scale(way, reach + 2 * pace));
    if (!lw_id_has_edges(hit.shape) || !(hit.corner || lw_dot(hit.normal, way) < square_on)) {
        return lw_vec2(0, 0);
    }
    const LwVec2 onward = lw_scale(way, hit.distance + probe.radius + reach);
    const int tries =
        (int)lw_clamp(ceilf(4 * reach / lw_tolerance_scale(arena, probe.radius)), 1, MOST_TRIES);
    for (int i = 1; i <= tries; i++) {
        for (int side = -1; side <= 1; side += 2) {
            const LwVec2 shift = lw_scale(lw_perp(way), reach * (float)(i * side) / (float)tries);
            if (shift_clears(arena, probe, shift, onward)) {
                return lw_limit(shift, pace);
            }
        }
    }
    return lw_vec2(0, 0);
}

/* The normal of the wall that the body is sliding along and pushing into, or zero. The body may be
 * in a doorway, so this casts at the wall from further and further back until two normals agree. */
static LwVec2 wall_slid_along(const LwBody *body, const LwArena *arena, LwVec2 way)
{
    const int most_looks = 5;
    const float stride = 1.5f * body->settings->radius;
    const LwVec2 course = lw_unit(body->velocity);
    const LwVec2 inward = lw_scale(lw_perp(course), lw_cross(course, way) < 0 ? -stride : stride);
    LwProbe behind = lw_body_probe(body);
    behind.centre = lw_add_scaled(behind.centre, inward, -2.0f / 3);
    LwVec2 normal = {0, 0};
    for (int look = 0; look < most_looks; look++) {
        behind.centre = lw_add_scaled(behind.centre, course, -stride);
        const LwHit hit = lw_arena_sweep(arena, behind, inward);
        /* Reject a cast from inside or beyond a wall: the body never touched the face it hits. */
        const LwVec2 touch = lw_add_scaled(behind.centre, lw_unit(inward), hit.distance);
        const bool is_false =
            lw_dot(lw_sub(body->position, touch), hit.normal) < -0.9f * behind.radius ||
            lw_edges_enclose(arena, behind.centre, behind.mask);
        if (!lw_id_has_edges(hit.shape) || lw_dot(hit.normal, normal) > 0.9999f || is_false) {
            break;
        }
        normal = hit.normal;
    }
    const float into = -lw_dot(way, normal);
    return into > 0.3f && into < 0.95f && lw_dot(lw_clip(way, normal), course) > 0 ? normal
                                                                                   : lw_vec2(0, 0);
}

/* px along a wall, up to `range`, to where the body could go into a door in it; or -1. */
static float distance_to_door(const LwArena *arena, LwProbe start, LwVec2 normal, LwVec2 along,
                              float range)
{
    const int tries =
        (int)lw_clamp(ceilf(4 * range / lw_tolerance_scale(arena, start.radius)), 1, MOST_TRIES);
    for (int i = 0; i <= tries; i++) {
        const float distance = range * (float)i / (float)tries;
        if (shift_clears(arena, start, lw_scale(along, distance),
                         lw_scale(normal, -1.5f * start.radius))) {
            /* A door needs a far post. Without one, this is only the end of the wall. */
            start.centre =
                lw_add_scaled(lw_add_scaled(start.centre, along, distance), normal, -start.radius);
            return lw_id_has_edges(
                       lw_arena_sweep(arena, start, lw_scale(along, 6 * start.radius)).shape)
                       ? distance
                       : -1;
        }
    }
    return -1;
}

/* Returns the assisted motion. A body sliding along a wall is turned into a door that it reaches.
 * Otherwise it is shifted round a corner, unless that is the far post of a door just ahead. */
static LwVec2 assist(LwBody *body, const LwArena *arena, LwVec2 way, LwVec2 motion, float dt)
{
    const LwProbe probe = lw_body_probe(body);
    const LwVec2 shift = assist_round(body, arena, way, motion, dt);
    if (lw_old_rule(arena, LW_OLD_NO_DOOR_ASSIST)) {
        return lw_add(motion, shift);
    }
    const LwVec2 normal = wall_slid_along(body, arena, way);
    const LwVec2 along = lw_unit(lw_clip(way, normal));
    const float step = lw_dot(motion, along);
    if (lw_is_zero(normal) || step <= 0) {
        return lw_add(motion, shift);
    }
    const float distance = distance_to_door(arena, probe, normal, along, step);
    if (distance < 0) {
        const float lookahead = probe.radius + body->settings->corner_assist + 2 * step;
        const bool is_doorpost = lw_dot(shift, normal) > 0 &&
                                 distance_to_door(arena, probe, normal, along, lookahead) >= 0;
        return is_doorpost ? motion : lw_add(motion, shift);
    }

    body->velocity = lw_scale(normal, -lw_length(body->velocity));
    body->dash = body->dashing ? lw_scale(normal, -lw_length(body->dash)) : body->dash;
    return distance > 0 ? lw_scale(along, distance) : lw_scale(normal, -lw_length(motion));
}

/* The two nearest surfaces. */
typedef struct Sides {
    LwTouch nearest[2];
    bool any_edge;
} Sides;

static void note_side(void *context, LwTouch touch)
{
    Sides *sides = context;
    sides->any_edge |= lw_id_has_edges(touch.shape);
    if (touch.gap < sides->nearest[0].gap) {
        sides->nearest[1] = sides->nearest[0];
        sides->nearest[0] = touch;
    } else if (touch.gap < sides->nearest[1].gap) {
        sides->nearest[1] = touch;
    }
}

/* Whether the body touches one side of an inner corner along `way`, with the other in reach. */
static bool is_cornered(const LwBody *body, const LwArena *arena, LwVec2 way, float reach)
{
    const float touching = 0.05f * lw_tolerance_scale(arena, body->settings->radius); /* px */
    Sides sides = {{{.gap = reach + touching}, {.gap = reach + touching}}, false};
    lw_arena_visit_touches(arena, lw_body_probe(body), reach + touching, note_side, &sides);
    const LwVec2 first = sides.nearest[0].normal;
    const LwVec2 second = sides.nearest[1].normal; /* zero if there is none */
    const float opening = lw_cross(first, second);
    return sides.any_edge && sides.nearest[0].gap <= touching && lw_dot(first, second) > 0 &&
           lw_cross(way, first) * opening > 0 && lw_cross(second, way) * opening > 0;
}

LwVec2 lw_adjust_at_corners(LwBody *body, const LwArena *arena, LwVec2 stick, LwVec2 motion,
                            float dt)
{
    if (!lw_arena_has_edges(arena) || (lw_is_zero(stick) && !body->dashing)) {
        return motion;
    }
    const bool has_heading = lw_law(body->settings)->info.has_heading;
    const LwVec2 along_heading =
        lw_scale(body->facing, lw_dot(body->velocity, body->facing) < 0 ? -1 : 1);
    LwVec2 way = has_heading ? along_heading : lw_unit(stick);
    way = body->dashing ? lw_unit(body->velocity) : way;

    /* Drop sideways velocity in an obtuse corner, or the body would oscillate between its sides. */
    const float pushing = lw_dot(body->velocity, way);
    if (pushing > 0 && is_cornered(body, arena, way, lw_length(motion))) {
        const LwVec2 sideways = lw_add_scaled(body->velocity, way, -pushing);
        body->velocity = lw_scale(way, pushing);
        motion = lw_add_scaled(motion, sideways, -dt);
    }
    return body->settings->corner_assist > 0 ? assist(body, arena, way, motion, dt) : motion;
}
