/* Slalom: pass the gates in order. One taken through its middle makes the boost ready again. */
#include "sim/modes/trial.h"
#include "sim/world/rules.h"

static const float SAME_PLACE = 0.01f; /* px */

static void judge(World *world)
{
    Trial *trial = trial_of(world);
    LwBody *player = world_player(world);
    if (!trial_judge(world)) {
        return;
    }
    LwVec2 from = world->previous[world->state.played];
    float reached = -INFINITY; /* px along this move to the last gate that counted */
    while (world->state.run.phase == RUN_PLAYING) {
        const Mark *gate = trial_next_mark(world);
        float crossing = gate_crossing(gate, from, player->position, player->settings->radius);
        const float distance =
            gate_moment(gate, from, player->position) * lw_distance(from, player->position);
        if (crossing < 0 ||
            (rule_strict_mark_order(world->scene) && distance < reached + SAME_PLACE)) {
            break;
        }
        reached = distance;
        trial->refund |= crossing_is_clean(crossing);
        trial_reach(world, lw_lerp(gate->from, gate->to, crossing), crossing_is_clean(crossing));
    }
    /* The cooldown starts when a boost ends, so a refund earned during one has to wait. */
    if (trial->refund && player->boost_ticks == 0) {
        player->cooldown_ticks = 0;
        trial->refund = false;
    }
}

const Mode SLALOM_MODE = {
    .name = "slalom",
    .scoring = SCORING_TIME,
    .state_size = sizeof(Trial),
    .objectives = "GATES",
    .marks = MARK_GATE,
    .check = contest_check,
    .start = contest_start,
    .steer = trial_steer,
    .judge = judge,
};
