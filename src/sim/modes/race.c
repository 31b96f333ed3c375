/* A race: gates, pads and beacons, to be taken in order against the clock. Slalom, docking, thicket
 * and the ladder's courses differ only in their RaceRules. */
#include "sim/modes/patches.h"
#include "sim/old_rules/old_rules.h"

static const float SAME_PLACE = 0.01f; /* px */
static const float STALL_TIME = 1.2f;  /* s */

/* px along the player's last move at which it first touched a pad, or -1. */
static float first_touch(const World *world, int body, const Mark *pad)
{
    const LwBody *player = &world->bodies[body];
    const LwVec2 from = world->previous[body];
    const float reach = pad->radius + player->settings->radius;
    if (lw_segment_distance(from, player->position, pad->from) > reach) {
        return -1;
    }
    const LwVec2 along = lw_unit(lw_sub(player->position, from));
    const LwVec2 way = lw_sub(pad->from, from);
    const float aside = lw_cross(along, way);
    return lw_max(lw_dot(along, way) - sqrtf(lw_max(reach * reach - aside * aside, 0)), 0);
}

static bool no_wall_between(const World *world, int body, LwVec2 from, LwVec2 to)
{
    return lw_arena_cast_ray(world->arena, from, to, world->bodies[body].settings->mask).obstacle !=
           LW_WALL;
}

/* Whether a wall cuts the player off from the middle of a round mark. A corner that it could go
 * round within the mark does not, and nor does a pillar that stands in the middle. */
static bool is_walled_off(const World *world, int body, const Mark *mark)
{
    const int tries = 32;
    const LwBody *player = &world->bodies[body];
    const LwVec2 before = world->previous[body];
    const LwVec2 at =
        lw_lerp(before, player->position, lw_segment_share(before, player->position, mark->from));
    bool open =
        old_rule(world->scene, OLD_MARKS_THROUGH_WALLS) ||
        no_wall_between(world, body, at, mark->from) ||
        lw_arena_clearance(world->arena, (LwProbe){mark->from, 0, player->settings->mask}, 1) <= 0;
    for (int i = 0; i < tries && !open; i++) {
        const float radius = (mark->radius + player->settings->radius) * (i % 2 == 0 ? 1 : 0.5f);
        const LwVec2 bend =
            lw_add_scaled(mark->from, lw_direction(2 * LW_PI * (float)i / (float)tries), radius);
        open = no_wall_between(world, body, at, bend) &&
               no_wall_between(world, body, bend, mark->from);
    }
    return !open;
}

/* Each of the next three says whether the racer has reached the mark. */

static bool take_gate(const World *world, Racer *racer, const Mark *gate)
{
    const LwBody *player = &world->bodies[racer->body];
    const LwVec2 from = world->previous[racer->body];
    const float crossing = gate_crossing(gate, from, player->position, player->settings->radius);
    const float distance =
        gate_moment(gate, from, player->position) * lw_distance(from, player->position);
    if (crossing < 0 ||
        (distance < racer->reached + SAME_PLACE && !old_rule(world->scene, OLD_LOOSE_MARK_ORDER))) {
        return false;
    }
    const bool clean = world->scene->mode->race.clean_gates_refund && crossing_is_clean(crossing);
    racer->trial->refund |= clean;
    racer->trial->lingering = false;
    racer->point = lw_lerp(gate->from, gate->to, crossing);
    racer->was_clean = clean;
    racer->reached = distance;
    return true;
}

static bool take_beacon(const World *world, Racer *racer, const Mark *beacon)
{
    Trial *trial = racer->trial;
    const float touch = first_touch(world, racer->body, beacon);
    trial->lingering = world->scene->mode->race.several_a_tick && touch >= 0 &&
                       (trial->lingering || touch <= racer->reached);
    if (touch < 0 || trial->lingering || is_walled_off(world, racer->body, beacon)) {
        return false;
    }
    racer->reached = touch;
    return true;
}

static bool take_pad(const World *world, Racer *racer, const Mark *pad)
{
    Trial *trial = racer->trial;
    const LwVec2 position = world->bodies[racer->body].position;
    const float moved = lw_distance(position, world->previous[racer->body]);
    const bool on_pad =
        lw_distance(position, pad->from) <= pad->radius && !is_walled_off(world, racer->body, pad);
    const bool at_rest = moved <= DOCKING_SPEED * world->dt;
    trial->lingering &= on_pad;
    trial->docked =
        on_pad && !trial->lingering && at_rest && trial->dazed == 0 ? trial->docked + 1 : 0;
    if (trial->docked < ticks_in(world, DOCKING_TIME)) {
        return false;
    }
    trial->docked = 0;
    trial->lingering = !old_rule(world->scene, OLD_LOOSE_MARK_ORDER);
    return true;
}

bool race_take_mark(const World *world, Racer *racer, const Mark *mark)
{
    racer->point = mark->from;
    racer->was_clean = false;
    switch (mark_kind_in(world->scene->mode, mark)) {
    case MARK_GATE:
        return take_gate(world, racer, mark);
    case MARK_PAD:
        return take_pad(world, racer, mark);
    default:
        return take_beacon(world, racer, mark);
    }
}

/* Takes the next mark if the racer reached it. Returns whether to try another in this tick. */
static bool take_next_mark(World *world, Racer *racer)
{
    const Mode *mode = world->scene->mode;
    const Mark *mark = trial_next_mark(world);
    if (!race_take_mark(world, racer, mark)) {
        return false;
    }
    trial_reach(world, racer->point, racer->was_clean);
    return mode->race.several_a_tick && !(mark_kind_in(mode, mark) == MARK_BEACON &&
                                          old_rule(world->scene, OLD_LOOSE_MARK_ORDER));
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
    const LwContact knock = hardest_knock(world, PLAYER_BODY, true);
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
    Racer racer = {.body = PLAYER_BODY, .trial = trial_of(world), .reached = -INFINITY};
    for (bool more = !patches_judge(world); more && world->state.run.phase == RUN_PLAYING;) {
        more = take_next_mark(world, &racer);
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
