#include "sim/modes/endless.h"

#include <string.h>

#include "sim/modes/patches.h"

static const float SMALLEST_FIELD = 1500; /* px each way */
static const float HALF_HARD = 45;        /* gates after which it is half as hard as it can get */
static const float MINE_RADIUS = 55;      /* px */
static const float CLEARANCE = 110;       /* px between a gate's middle and a rock or a patch */
static const int TRIES = 24;

static bool check(const Scene *scene, Problem *problem)
{
    if (scene->size.x < SMALLEST_FIELD || scene->size.y < SMALLEST_FIELD) {
        return fail_with(problem,
                         "endless needs room for its gates; give [scene] a size of at least "
                         "1500 1500");
    }
    if (scene->mark_count > 0) {
        return fail_with(problem, "endless lays its own gates; remove the marks from [course]");
    }
    return contest_check_rules(scene, problem);
}

/* From 0 toward 1. */
static float difficulty(int gate)
{
    return (float)gate / ((float)gate + HALF_HARD);
}

static Course course(const World *world)
{
    const Endless *endless = endless_of(world);
    const int count = min_int(endless->laid, GATES_LAID);
    const int first = endless->laid - count;
    return (Course){.marks = endless->gates,
                    .mark_count = count,
                    .next = world->state.run.score - first,
                    .first_number = first,
                    .start = endless->before_gates,
                    .patches = endless->patches,
                    .patch_count = endless->patch_count};
}

/* px to the nearest rock, wall or patch. */
static float room_at(const World *world, LwVec2 point)
{
    const Endless *endless = endless_of(world);
    const LwVec2 far_side = lw_sub(world->scene->size, point);
    float room = lw_min(lw_min(point.x, point.y), lw_min(far_side.x, far_side.y)) / 2;
    room = lw_min(room, lw_arena_clearance(world->arena, (LwProbe){point, 0, 1}, 2 * CLEARANCE));
    for (int i = 0; i < endless->patch_count; i++) {
        const Patch *patch = &endless->patches[i];
        room = lw_min(room, lw_segment_distance(patch->from, patch->to, point) - patch->radius);
    }
    return room;
}

/* Picks a clear spot for the next gate. Each failed try widens the allowed turn from `way`. */
static LwVec2 find_spot(World *world, LwVec2 from, LwVec2 way, float hard)
{
    LwRandom *random = &world->state.random;
    LwVec2 best = from;
    float most_room = -INFINITY;
    for (int try = 0; try < TRIES && most_room < CLEARANCE; try++) {
        const float widest = lw_min(lw_mix(0.6f, 2.6f, hard) + 0.12f * (float)try, LW_PI);
        const LwVec2 turn = lw_direction(lw_random_between(random, -widest, widest));
        const LwVec2 spot =
            lw_add_scaled(from, lw_rotate(way, turn), lw_random_between(random, 480, 720));
        const float room = room_at(world, spot);
        best = room > most_room ? spot : best;
        most_room = lw_max(room, most_room);
    }
    return best;
}

/* Lays a mine beside the line from `from` to `to`, unless it would be near a gate or the player. At
 * MOST_MINES the oldest is removed. */
static void lay_mine(World *world, LwVec2 from, LwVec2 to)
{
    Endless *endless = endless_of(world);
    const float aside = lw_random_between(&world->state.random, -130, 130);
    const LwVec2 spot =
        lw_add(lw_lerp(from, to, 0.5f), lw_with_length(lw_perp(lw_sub(to, from)), aside));
    for (int i = 0; i < min_int(endless->laid, GATES_LAID); i++) {
        const Mark *gate = &endless->gates[i];
        if (lw_segment_distance(gate->from, gate->to, spot) < MINE_RADIUS + CLEARANCE) {
            return;
        }
    }
    if (lw_distance(spot, world_player(world)->position) < 6 * CLEARANCE) {
        return;
    }
    Patch *mines = endless->patches + world->scene->patch_count;
    if (endless->patch_count - world->scene->patch_count == MOST_MINES) {
        memmove(mines, mines + 1, (MOST_MINES - 1) * sizeof *mines);
        endless->patch_count--;
    }
    endless->patches[endless->patch_count++] = (Patch){PATCH_HAZARD, spot, spot, MINE_RADIUS, 0};
}

static void lay_gate(World *world)
{
    const int first_mined = 6;
    Endless *endless = endless_of(world);
    int count = min_int(endless->laid, GATES_LAID);
    const Mark *last = count > 0 ? &endless->gates[count - 1] : NULL;
    const LwVec2 from = last ? mark_centre(last) : endless->before_gates;
    const LwVec2 way =
        last ? lw_unit(lw_perp(lw_sub(last->to, last->from))) : world_player(world)->facing;
    const float hard = difficulty(endless->laid);
    const LwVec2 spot = find_spot(world, from, way, hard);
    const LwVec2 across = lw_perp(lw_unit_or(lw_sub(spot, from), way));
    const LwVec2 half = lw_scale(across, lw_mix(150, 35, hard));

    if (count == GATES_LAID) {
        endless->before_gates = mark_centre(&endless->gates[0]);
        memmove(endless->gates, endless->gates + 1, --count * sizeof(Mark));
    }
    endless->gates[count] = (Mark){MARK_GATE, lw_add(spot, half), lw_sub(spot, half), 0};
    if (++endless->laid > first_mined) {
        lay_mine(world, from, spot);
    }
}

static void start(World *world)
{
    const Scene *scene = world->scene;
    Endless *endless = endless_of(world);
    contest_start(world);
    endless->clock = ticks_in(world, FULL_CLOCK);
    endless->before_gates = scene->groups[0].position;
    endless->patch_count = scene->patch_count;
    memcpy(endless->patches, scene->patches, scene->patch_count * sizeof(Patch));
    while (endless->laid < GATES_LAID - GATES_BEHIND) {
        lay_gate(world);
    }
}

/* The time that a gate gives falls toward nothing, so every run ends. */
static void take_gate(World *world)
{
    const float first_reward = 2.6f; /* s */
    const float half_life = 60;      /* gates */
    Endless *endless = endless_of(world);
    Run *run = &world->state.run;
    const float reward = first_reward * lw_power(0.5f, (float)run->score / half_life);
    endless->clock =
        min_int(endless->clock + (int)(reward / world->dt), ticks_in(world, FULL_CLOCK));
    run->score++;
    world_notify_at(world, NOTICE_CHECKPOINT, PLAYER_BODY, run->score, 0);
    lay_gate(world);
}

static void judge(World *world)
{
    if (!trial_judge(world)) {
        return;
    }
    trial_meet_guards(world);
    const LwBody *player = world_player(world);
    if (!patches_judge(world) && gate_crossing(trial_next_mark(world), world->previous[PLAYER_BODY],
                                               player->position, player->settings->radius) >= 0) {
        take_gate(world);
    }
    if (--endless_of(world)->clock == 0) {
        contest_end_keeping_medal(world);
    }
}

const Mode ENDLESS_MODE = {
    .name = "endless",
    .scoring = SCORING_POINTS,
    .state_size = sizeof(Endless),
    .objectives = "GATES",
    .has_patches = true,
    .check = check,
    .start = start,
    .steer = patches_steer,
    .judge = judge,
    .course = course,
};
