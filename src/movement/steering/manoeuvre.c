/* Reversing for cars, which cannot turn on the spot. A car backs up when its goal is inside its
 * turning circle or an obstacle blocks its turn. The only state is the sign of its speed. */
#include "movement/laws/vehicle.h"
#include "movement/steering/shared.h"

static const float SLOWEST_MANOEUVRE = 60; /* px/s */
static const float BUMPER_GAP = 3;         /* px */

/* Radians off the wanted course. */
static const float ON_COURSE = 0.1f;
static const float SWUNG_ROUND = 0.5f;

/* Whether the goal is inside the turning circle, scaled by `slack`, or was just passed. */
static bool goal_is_inside_turn(const LwAgent *agent, LwVec2 wanted, float slack)
{
    const LwBody *body = agent->body;
    const LwVec2 way = lw_sub(agent->decision.goal, body->position);
    const bool makes_for_it =
        agent->decision.has_goal && lw_dot(lw_unit(way), lw_unit(wanted)) > 0.7f;
    /* The car need only pass within its precision of the goal; allow half of that. */
    const float allowance = 0.5f * lw_law(body->settings)->precision(body, agent->dt);
    const float aside = fabsf(lw_cross(body->facing, way)) - allowance;
    const float radius = slack * body->settings->steer_radius;
    const bool just_passed = lw_dot(body->facing, way) < 0 && lw_length(way) < radius;
    return makes_for_it && (just_passed || lw_length_squared(way) < 2 * radius * aside);
}

/* Whether an obstacle is just ahead (`sense` 1) or behind (-1). A graze does not count. */
static bool is_blocked(const LwAgent *agent, float sense)
{
    const float steep = 0.3f; /* the sine of the angle at which they meet */
    const LwVec2 way = lw_scale(agent->body->facing, sense);
    const LwHit hit =
        lw_arena_sweep(agent->arena, lw_body_probe(agent->body), lw_scale(way, BUMPER_GAP));
    return hit.obstacle != LW_NOTHING && lw_dot(hit.normal, way) < -steep;
}

LwVec2 lw_agent_stick(const LwAgent *agent, LwVec2 wanted)
{
    const LwBody *body = agent->body;
    if (!lw_is_car(body->settings) || lw_is_zero(wanted)) {
        return lw_body_stick_for(body, wanted, agent->dt);
    }
    const bool backing = lw_forward_speed(body) < -LW_BACKING_SPEED;
    const bool can_back = body->settings->reverse_speed > 0 && !is_blocked(agent, -1);
    const float off_course = fabsf(lw_bearing(body, wanted));
    const float pace = lw_clamp(lw_length(wanted), SLOWEST_MANOEUVRE, 2 * SLOWEST_MANOEUVRE);
    const bool too_tight = goal_is_inside_turn(agent, wanted, backing ? 1.5f : 1);
    const bool needs_room =
        (backing && off_course > SWUNG_ROUND) || (off_course > ON_COURSE && is_blocked(agent, 1));
    if (can_back && (too_tight || needs_room)) {
        return lw_vehicle_stick(body, wanted, -pace, agent->dt);
    }
    if (body->settings->reverse_speed == 0 && too_tight) {
        return lw_vehicle_stick(body, body->facing, pace, agent->dt); /* drive on to make room */
    }
    return lw_body_stick_for(body, wanted, agent->dt);
}
