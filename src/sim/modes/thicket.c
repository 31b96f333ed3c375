/* Thicket: touch each pad in order. A guard that catches the player throws it back, dazed. */
#include "sim/modes/trial.h"
#include "sim/world/rules.h"

static const float DAZE_TIME = 0.8f; /* s */
static const float THROW = 520;      /* px/s */

static void meet_guards(World *world)
{
    LwBody *player = world_player(world);
    for (int i = 0; i < world_twin(world); i++) {
        if (!body_has_look(world->scene, i, LOOK_GUARD) || !touched_player(world, i)) {
            continue;
        }
        const LwBody *guard = &world->bodies[i];
        LwVec2 away = lw_unit_or(lw_sub(player->position, guard->position), guard->facing);
        if (trial_daze(world, DAZE_TIME, player->position, away)) {
            player->velocity = lw_scale(away, THROW);
        }
    }
}

/* px along the player's last move at which it first touched a pad, or -1. */
static float first_touch(const World *world, const Mark *pad)
{
    const LwBody *player = world_player(world);
    const LwVec2 from = world->previous[world->state.played];
    const float reach = pad->radius + player->settings->radius;
    if (lw_segment_distance(from, player->position, pad->from) > reach) {
        return -1;
    }
    const LwVec2 along = lw_unit(lw_sub(player->position, from));
    const LwVec2 way = lw_sub(pad->from, from);
    const float aside = lw_cross(along, way);
    return lw_max(lw_dot(along, way) - sqrtf(lw_max(reach * reach - aside * aside, 0)), 0);
}

static void judge(World *world)
{
    if (!trial_judge(world)) {
        return;
    }
    meet_guards(world);
    Trial *trial = trial_of(world);
    const bool strict = rule_strict_mark_order(world->scene);
    float reached = -1;
    for (const Mark *pad; (pad = trial_next_mark(world)) && (strict || reached < 0);) {
        const float touch = first_touch(world, pad);
        trial->lingering = touch >= 0 && (trial->lingering || touch <= reached);
        if (touch < 0 || trial->lingering) {
            break;
        }
        trial_reach(world, pad->from, 0);
        reached = touch;
    }
}

const Mode THICKET_MODE = {
    .name = "thicket",
    .scoring = SCORING_TIME,
    .state_size = sizeof(Trial),
    .objectives = "BEACONS",
    .marks = MARK_PAD,
    .check = contest_check,
    .start = contest_start,
    .steer = trial_steer,
    .judge = judge,
};
