#include "movement/laws/law.h"
#include "movement/steering/shared.h"

static const float CLOSE_ENOUGH = 0.3f; /* px */

static float close_enough(const LwAgent *agent)
{
    const LwLaw *law = lw_law(agent->body->settings);
    return lw_max(CLOSE_ENOUGH, law->precision ? law->precision(agent->body, agent->dt) : 0);
}

/* px/s over the ground. */
static LwVec2 closing_velocity(const LwAgent *agent, LwVec2 point)
{
    LwVec2 way = lw_sub(point, agent->body->position);
    float distance = lw_length(way);
    if (distance < close_enough(agent)) {
        return lw_vec2(0, 0);
    }
    return lw_with_length(way, lw_stopping_speed(agent, distance));
}

LwVec2 lw_arrival_velocity(const LwAgent *agent, LwVec2 point)
{
    return lw_lean_into_current(agent, closing_velocity(agent, point));
}

/* Arrives at `point`. `place` is the shared goal that bodies queue for; `drift` is its velocity. */
static LwVec2 want_place(LwAgent *agent, LwVec2 steering, LwVec2 place, LwVec2 point, LwVec2 drift)
{
    lw_note_goal(agent, point);
    LwVec2 closing = closing_velocity(agent, point);
    if (agent->stations) {
        agent->mind->station = (LwStation){.present = true, .point = place, .drift = drift};
        const LwStation *own = &agent->stations[agent->index];
        const LwProbe middle = {place, 0, agent->body->settings->mask};
        const float needed = own->party_size / 2; /* px of clearance that the formation needs */
        if (!lw_is_zero(own->spread) &&
            lw_arena_clearance(agent->arena, middle, needed) >= needed) {
            closing = closing_velocity(agent, lw_add(place, own->spread));
        }
        closing = lw_queue_for_slot(agent, closing);
    }
    return lw_want(agent, steering, lw_lean_into_current(agent, lw_add(closing, drift)), 1);
}

LwVec2 lw_want_slot(LwAgent *agent, LwVec2 steering, LwVec2 point, LwVec2 drift)
{
    return want_place(agent, steering, point, point, drift);
}

LwVec2 lw_arrive(LwAgent *agent, LwVec2 steering)
{
    const LwTarget *target = &agent->target;
    if (!target->present) {
        return steering;
    }
    LwVec2 point = target->position;
    if (target->body) {
        /* Arriving on a body's centre would shove it along for ever. */
        const float gap = 2; /* px */
        LwVec2 back = lw_sub(agent->body->position, point);
        float touching = target->radius + agent->body->settings->radius;
        point = lw_add(point, lw_limit(back, touching + gap));
    }
    return want_place(agent, steering, target->position, point, lw_vec2(0, 0));
}
