#include "movement/body/corners.h"

#include "movement/arena/touches.h"
#include "movement/arena/walls.h"
#include "movement/laws/law.h"

enum {
    MOST_TRIES = 32 /* on each side */
};

/* Whether, shifted sideways, the body would get past. */
static bool shift_clears(const LwArena *arena, LwProbe probe, LwVec2 shift, LwVec2 onward)
{
    if (lw_arena_sweep(arena, probe, shift).obstacle != LW_NOTHING) {
        return false;
    }
    probe.centre = lw_add(probe.centre, shift);
    return lw_arena_sweep(arena, probe, onward).obstacle == LW_NOTHING;
}

/* px to add to the motion. */
static LwVec2 assist_round(const LwBody *body, const LwArena *arena, LwVec2 way, LwVec2 motion,
                           float dt)
{
    const float square_on = -0.7f; /* a cosine; any more glancing, it is sliding along a wall */
    const float assist = body->settings->corner_assist;
    const LwProbe probe = lw_body_probe(body);
    const float pace = lw_max(lw_length(motion), 0.5f * lw_body_top_speed(body) * dt); /* px */
    const LwHit hit = lw_arena_sweep(arena, probe, lw_scale(way, assist + 2 * pace));
    if (!lw_id_has_edges(hit.shape) || !(hit.corner || lw_dot(hit.normal, way) < square_on)) {
        return lw_vec2(0, 0);
    }
    const LwVec2 onward = lw_scale(way, hit.distance + probe.radius + assist);
    const int tries = (int)lw_clamp(ceilf(4 * assist), 1, MOST_TRIES);
    for (int i = 1; i <= tries; i++) {
        for (int side = -1; side <= 1; side += 2) {
            const LwVec2 shift = lw_scale(lw_perp(way), assist * (float)(i * side) / (float)tries);
            if (shift_clears(arena, probe, shift, onward)) {
                return lw_limit(shift, pace);
            }
        }
    }
    return lw_vec2(0, 0);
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

/* Whether it touches one side of a corner that `way` leads into, and is within reach of the other.
 */
static bool is_cornered(const LwBody *body, const LwArena *arena, LwVec2 way, float reach)
{
    const float touching = 0.05f; /* px */
    Sides sides = {{{.gap = reach + touching}, {.gap = reach + touching}}, false};
    lw_arena_visit_touches(arena, lw_body_probe(body), reach + touching, note_side, &sides);
    const LwVec2 first = sides.nearest[0].normal;
    const LwVec2 second = sides.nearest[1].normal; /* zero if there is none */
    const float opening = lw_cross(first, second);
    return sides.any_edge && sides.nearest[0].gap <= touching && lw_dot(first, second) > 0 &&
           lw_cross(way, first) * opening > 0 && lw_cross(second, way) * opening > 0;
}

LwVec2 lw_mind_corners(LwBody *body, const LwArena *arena, LwVec2 stick, LwVec2 motion, float dt)
{
    if (lw_is_zero(stick) && !body->dashing) {
        return motion;
    }
    const bool has_heading = lw_law(body->settings)->info.has_heading;
    const LwVec2 along_heading =
        lw_scale(body->facing, lw_dot(body->velocity, body->facing) < 0 ? -1 : 1);
    LwVec2 way = has_heading ? along_heading : lw_unit(stick);
    way = body->dashing ? lw_unit(body->velocity) : way;

    /* In a blunt corner, momentum would carry it from one side up the other, to and fro for ever.
     */
    const float pushing = lw_dot(body->velocity, way);
    if (pushing > 0 && is_cornered(body, arena, way, lw_length(motion))) {
        const LwVec2 sideways = lw_add_scaled(body->velocity, way, -pushing);
        body->velocity = lw_scale(way, pushing);
        motion = lw_add_scaled(motion, sideways, -dt);
    }
    return body->settings->corner_assist > 0
               ? lw_add(motion, assist_round(body, arena, way, motion, dt))
               : motion;
}
