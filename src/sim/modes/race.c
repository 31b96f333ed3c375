/* A race: gates, pads and beacons, to be taken in order against the clock. Slalom, docking, thicket
 * and the ladder's courses differ only in their RaceRules. */
#include "sim/modes/patches.h"
#include "sim/old_rules/old_rules.h"

static const float SAME_PLACE = 0.01f; /* px */
static const float STALL_TIME = 1.2f;  /* s */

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

static bool no_wall_between(const World *world, LwVec2 from, LwVec2 to)
{
    return lw_arena_cast_ray(world->arena, from, to, world_player(world)->settings->mask)
               .obstacle != LW_WALL;
}

/* Whether a wall cuts the player off from the middle of a round mark. A corner that it could go
 * round within the mark does not, and nor does a pillar that stands in the middle. */
static bool is_walled_off(const World *world, const Mark *mark)
{
    const int tries = 32;
    const LwBody *player = world_player(world);
    const LwVec2 before = world->previous[world->state.played];
    const LwVec2 at =
        lw_lerp(before, player->position, lw_segment_share(before, player->position, mark->from));
    bool open =
        is_from_before_2_0(world->scene) || no_wall_between(world, at, mark->from) ||
        lw_arena_clearance(world->arena, (LwProbe){mark->from, 0, player->settings->mask}, 1) <= 0;
    for (int i = 0; i < tries && !open; i++) {
        const float radius = (mark->radius + player->settings->radius) * (i % 2 == 0 ? 1 : 0.5f);
        const LwVec2 bend =
            lw_add_scaled(mark->from, lw_direction(2 * LW_PI * (float)i / (float)tries), radius);
        open = no_wall_between(world, at, bend) && no_wall_between(world, bend, mark->from);
    }
    return !open;
}

/* Each of the next three takes the mark if the player has reached it, and says so. `reached` is px
 * along this tick's move at which the last mark was taken. */

static bool take_gate(World *world, const Mark *gate, float *reached)
{
    const LwBody *player = world_player(world);
    const LwVec2 from = world->previous[world->state.played];
    const float crossing = gate_crossing(gate, from, player->position, player->settings->radius);
    const float distance =
        gate_moment(gate, from, player->position) * lw_distance(from, player->position);
    if (crossing < 0 ||
        (distance < *reached + SAME_PLACE && !old_rule_loose_mark_order(world->scene))) {
        return false;
    }
    const bool clean = world->scene->mode->race.clean_gates_refund && crossing_is_clean(crossing);
    trial_of(world)->refund |= clean;
    trial_of(world)->lingering = false;
    trial_reach(world, lw_lerp(gate->from, gate->to, crossing), clean);
    *reached = distance;
    return true;
}

static bool take_beacon(World *world, const Mark *beacon, float *reached)
{
    Trial *trial = trial_of(world);
    const float touch = first_touch(world, beacon);
    trial->lingering = world->scene->mode->race.several_a_tick && touch >= 0 &&
                       (trial->lingering || touch <= *reached);
    if (touch < 0 || trial->lingering || is_walled_off(world, beacon)) {
        return false;
    }
    trial_reach(world, beacon->from, 0);
    *reached = touch;
    return !old_rule_loose_mark_order(world->scene);
}

static bool take_pad(World *world, const Mark *pad)
{
    Trial *trial = trial_of(world);
    const LwVec2 position = world_player(world)->position;
    const float moved = lw_distance(position, world->previous[world->state.played]);
    const bool on_pad =
        lw_distance(position, pad->from) <= pad->radius && !is_walled_off(world, pad);
    const bool at_rest = moved <= DOCKING_SPEED * world->dt;
    trial->lingering &= on_pad;
    trial->docked =
        on_pad && !trial->lingering && at_rest && trial->dazed == 0 ? trial->docked + 1 : 0;
    if (trial->docked < ticks_in(world, DOCKING_TIME)) {
        return false;
    }
    trial->docked = 0;
    trial->lingering = !old_rule_loose_mark_order(world->scene);
    trial_reach(world, pad->from, 0);
    return true;
}

static bool take_next_mark(World *world, float *reached)
{
    const Mark *mark = trial_next_mark(world);
    switch (mark_kind_in(world->scene->mode, mark)) {
    case MARK_GATE:
        return take_gate(world, mark, reached);
    case MARK_PAD:
        return take_pad(world, mark);
    default:
        return take_beacon(world, mark, reached);
    }
}

static void meet_hazards(World *world)
{
    const Scene *scene = world->scene;
    for (int i = 0; i < scene->patch_count; i++) {
        if (scene->patches[i].kind == PATCH_HAZARD) {
            patches_burn_swarm(world, &scene->patches[i]);
        }
    }
    if (scene->mode->race.guards_catch) {
        trial_meet_guards(world);
    }
    const LwContact knock = hardest_knock(world, world->state.played, true);
    if (scene->mode->race.knocks_stall && knock.impact > STALLING_KNOCK) {
        trial_daze(world, STALL_TIME, knock.point, knock.normal);
    }
}

static void judge(World *world)
{
    if (!trial_judge(world)) {
        return;
    }
    meet_hazards(world);
    float reached = -INFINITY;
    for (bool more = !patches_judge(world); more && world->state.run.phase == RUN_PLAYING;) {
        more = take_next_mark(world, &reached) && world->scene->mode->race.several_a_tick;
    }
    /* The cooldown starts when a boost ends, so a refund earned during one has to wait. */
    LwBody *player = world_player(world);
    if (trial_of(world)->refund && player->boost_ticks == 0) {
        player->cooldown_ticks = 0;
        trial_of(world)->refund = false;
    }
}

#define RACE                                                                      \
    .scoring = SCORING_TIME, .state_size = sizeof(Trial), .check = contest_check, \
    .start = contest_start, .steer = patches_steer, .judge = judge

const Mode SLALOM_MODE = {
    .name = "slalom",
    RACE,
    .objectives = "GATES",
    .marks = MARK_GATE,
    .race = {.clean_gates_refund = true, .several_a_tick = true},
};

const Mode DOCKING_MODE = {
    .name = "docking",
    RACE,
    .objectives = "PADS",
    .marks = MARK_PAD,
    .race = {.knocks_stall = true},
};

const Mode THICKET_MODE = {
    .name = "thicket",
    RACE,
    .objectives = "BEACONS",
    .marks = MARK_PAD,
    .race = {.pads_are_beacons = true, .guards_catch = true, .several_a_tick = true},
};

const Mode COURSE_MODE = {
    .name = "course",
    RACE,
    .objectives = "MARKS",
    .marks = MARK_GATE,
    .mixes_marks = true,
    .has_patches = true,
    .race = {.guards_catch = true},
};
