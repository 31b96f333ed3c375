/* Thicket: touch each pad in order. A guard that catches the player throws it back, dazed. */
#include "sim/modes/trial.h"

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

static void judge(World *world)
{
    if (!trial_judge(world)) {
        return;
    }
    meet_guards(world);
    const LwBody *player = world_player(world);
    const Mark *pad = trial_next_mark(world);
    LwVec2 from = world->previous[world->state.played];
    float nearest = lw_segment_distance(from, player->position, pad->from);
    if (nearest <= pad->radius + player->settings->radius) {
        trial_reach(world, pad->from, 0);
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
