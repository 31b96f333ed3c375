#include "movement/steering/shared.h"

static bool has_priority(const LwLink *link)
{
    return link->priority || link->behaviour == lw_avoid;
}

static float weight_of(const LwLink *link)
{
    return link->weight == 0 ? 1 : link->weight;
}

/* Runs one link and stores its weighted steering. Returns whether the behaviour was active. */
static bool run_link(LwAgent *agent, const LwLink *links, int index, LwVec2 so_far, float weight)
{
    if (!links[index].behaviour || !(weight > 0)) {
        return false;
    }
    agent->user = links[index].user;
    agent->engaged = false;
    LwVec2 part = lw_sub(links[index].behaviour(agent, so_far), so_far);
    if (!isfinite(lw_length_squared(part))) {
        return false;
    }
    agent->decision.parts[index] = lw_scale(part, weight);
    return agent->engaged || !lw_is_zero(part);
}

static void scale_parts(LwDecision *decision, const LwLink *links, bool priority, float factor)
{
    for (int i = 0; i < decision->part_count; i++) {
        if (has_priority(&links[i]) == priority) {
            decision->parts[i] = lw_scale(decision->parts[i], factor);
        }
    }
}

static float share_within(LwVec2 v, float cap)
{
    float length = lw_length(v);
    return length > cap ? cap / length : 1;
}

/* The largest share of `rest` that can join `urgent` and stay within the cap. */
static float share_that_fits(LwVec2 urgent, LwVec2 rest, float cap)
{
    float length = lw_length(rest);
    if (length == 0 || lw_length(lw_add(urgent, rest)) <= cap) {
        return 1;
    }
    float along = lw_dot(urgent, rest) / length;
    float room = along * along + cap * cap - lw_length_squared(urgent);
    return lw_clamp((sqrtf(lw_max(room, 0)) - along) / length, 0, 1);
}

LwVec2 lw_chain_run(LwAgent *agent, const LwLink *links, int count)
{
    LwDecision *decision = &agent->decision;
    *decision = (LwDecision){.part_count = count < LW_MAX_LINKS ? count : LW_MAX_LINKS};
    agent->stopping = false;
    if (agent->mind) {
        agent->mind->station.present = false;
        agent->mind->intent = (LwIntent){0};
    }
    const LwBody *body = agent->body;
    float fastest = lw_max(lw_body_top_speed(body), lw_length(body->velocity));
    float cap = agent->settings->steering_cap * fastest;

    LwVec2 sum = {0, 0};
    float active_weight = 0;
    for (int i = 0; i < decision->part_count; i++) {
        if (!has_priority(&links[i]) && run_link(agent, links, i, sum, weight_of(&links[i]))) {
            sum = lw_add(sum, decision->parts[i]);
            active_weight += weight_of(&links[i]);
        }
    }
    float share = 1 / lw_max(active_weight, 1);
    share *= share_within(lw_scale(sum, share), cap);
    scale_parts(decision, links, false, share);
    LwVec2 rest = lw_scale(sum, share);

    LwVec2 urgent = {0, 0};
    bool engaged = active_weight > 0;
    for (int i = 0; i < decision->part_count; i++) {
        float weight = lw_min(weight_of(&links[i]), 1);
        if (has_priority(&links[i]) && run_link(agent, links, i, lw_add(rest, urgent), weight)) {
            urgent = lw_add(urgent, decision->parts[i]);
            engaged = true;
        }
    }
    if (lw_length(lw_add(urgent, rest)) > cap) {
        float urgent_share = share_within(urgent, cap);
        urgent = lw_scale(urgent, urgent_share);
        float rest_share = share_that_fits(urgent, rest, cap);
        rest = lw_scale(rest, rest_share);
        scale_parts(decision, links, true, urgent_share);
        scale_parts(decision, links, false, rest_share);
    }
    decision->steering = lw_add(urgent, rest);
    if (!engaged) {
        return lw_vec2(0, 0);
    }
    LwVec2 wanted = lw_add(body->velocity, decision->steering);
    bool only_rounding = lw_length(wanted) <= 1e-5f * lw_length(body->velocity);
    return lw_agent_stick(agent, only_rounding ? lw_vec2(0, 0) : wanted);
}
