/* The crowd's step, from the top. */
#include <string.h>

#include "movement/crowd/workspace.h"

/* Bodies are paired if they come within this share of their radii, since a push may close it. */
static const float PUSH_ALLOWANCE = 0.15f;

static void check_range(void *context, int begin, int end)
{
    const LwCrowd *crowd = context;
    LwVerdict verdict = {.status = LW_OK};
    const LwSettings *checked = NULL;
    for (int i = begin; i < end; i++) {
        const LwBody *body = &crowd->bodies[i];
        const LwInput *input = &crowd->inputs[i];
        if (checked && body->settings == checked && lw_step_state_fits(body, input)) {
            continue;
        }
        verdict.status = lw_step_check(body, input, crowd->dt);
        if (verdict.status != LW_OK) {
            break;
        }
        checked = body->settings;
        verdict.any_soft |= lw_settings_soft(checked);
    }
    crowd->verdicts[begin / LW_BODIES_PER_TASK] = verdict;
}

static LwVerdict overall_verdict(const LwCrowd *crowd)
{
    LwVerdict overall = {.status = LW_OK};
    for (int task = 0; task * LW_BODIES_PER_TASK < crowd->count && overall.status == LW_OK;
         task++) {
        overall.status = crowd->verdicts[task].status;
        overall.any_soft |= crowd->verdicts[task].any_soft;
        overall.any_fast |= crowd->verdicts[task].any_fast;
    }
    return overall;
}

static bool meets_solidly(const LwSettings *settings)
{
    return !lw_settings_soft(settings) && settings->layers != 0 && settings->mask != 0;
}

/* Returns whether the body went so far that it may have passed through another. */
static bool move_one(const LwCrowd *crowd, int index, float clearance)
{
    LwBody *body = &crowd->bodies[index];
    LwNeighbour neighbours[LW_MAX_CONTACTS];
    LwOverlaps overlaps = {.neighbours = neighbours, .own_index = index};
    if (crowd->any_soft) {
        overlaps.count = lw_crowd_neighbours(crowd, index, 0, neighbours, LW_MAX_CONTACTS);
    }
    LwMove move =
        lw_step_move(body, &crowd->inputs[index], crowd->arena, clearance, overlaps, crowd->dt);
    if (!meets_solidly(body->settings)) {
        return false;
    }
    float radius = body->settings->radius;
    float travel = lw_distance(move.start, body->position);
    crowd->tracks[index] = (LwTrack){move, lw_lerp(move.start, body->position, 0.5f)};
    crowd->reaches[index] = radius * (1 + PUSH_ALLOWANCE) + travel / 2;
    return travel > LW_SAFE_TRAVEL * radius;
}

/* The looks at the rocks go first, together, so that their waits for memory overlap. */
static void move_alone(void *context, int begin, int end)
{
    const LwCrowd *crowd = context;
    float clearances[LW_BODIES_PER_TASK];
    for (int i = begin; i < end; i++) {
        clearances[i - begin] = lw_step_clearance(&crowd->bodies[i], crowd->arena);
    }
    bool any_fast = false;
    for (int i = begin; i < end; i++) {
        crowd->reaches[i] = 0;
        if (!crowd->bodies[i].absent) {
            any_fast |= move_one(crowd, i, clearances[i - begin]);
        }
    }
    crowd->verdicts[begin / LW_BODIES_PER_TASK].any_fast = any_fast;
}

static void write_back(void *context, int begin, int end)
{
    const LwCrowd *crowd = context;
    for (int i = begin; i < end; i++) {
        if (i + LW_FETCH_AHEAD < end) {
            lw_fetch_early(&crowd->particles[crowd->grid.places[i + LW_FETCH_AHEAD]]);
        }
        LwBody *body = &crowd->bodies[i];
        if (crowd->reaches[i] > 0) {
            const LwParticle *particle = &crowd->particles[crowd->grid.places[i]];
            body->position = particle->position;
            body->velocity = particle->velocity;
        }
        if (!body->absent) {
            lw_step_finish(body);
        }
    }
}

LwStatus lw_crowd_step(LwCrowd *crowd, LwBody *bodies, const LwInput *inputs, int count,
                       const LwArena *arena, float dt)
{
    if (count <= 0) {
        return count == 0 ? LW_OK : LW_ERROR_RANGE;
    }
    if (!lw_crowd_reserve(crowd, count)) {
        return LW_ERROR_MEMORY;
    }
    crowd->bodies = bodies;
    crowd->inputs = inputs;
    crowd->count = count;
    crowd->arena = arena;
    crowd->dt = dt;

    lw_crowd_for_each(crowd, count, check_range, crowd);
    LwVerdict verdict = overall_verdict(crowd);
    LwStatus status = verdict.status;
    crowd->any_soft = verdict.any_soft;
    if (status == LW_OK && crowd->any_soft) {
        memcpy(crowd->before, bodies, count * sizeof *bodies);
        status = lw_crowd_survey(crowd, crowd->before, count);
    }
    if (status != LW_OK) {
        return status;
    }
    lw_crowd_for_each(crowd, count, move_alone, crowd);
    lw_crowd_sort(crowd);
    lw_crowd_find_pairs(crowd);
    if (overall_verdict(crowd).any_fast) {
        lw_crowd_stop_short(crowd);
    }
    lw_crowd_separate(crowd);
    lw_crowd_for_each(crowd, count, write_back, crowd);
    crowd->survey.bodies = NULL;
    return LW_OK;
}
