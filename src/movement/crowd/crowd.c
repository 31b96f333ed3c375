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

static LwStatus check_bodies(LwCrowd *crowd)
{
    lw_crowd_for_each(crowd, crowd->count, check_range, crowd);
    crowd->any_soft = false;
    for (int task = 0; task * LW_BODIES_PER_TASK < crowd->count; task++) {
        if (crowd->verdicts[task].status != LW_OK) {
            return crowd->verdicts[task].status;
        }
        crowd->any_soft |= crowd->verdicts[task].any_soft;
    }
    return LW_OK;
}

static float reach_of(const LwBody *body, LwVec2 start)
{
    const LwSettings *settings = body->settings;
    if (lw_settings_soft(settings) || settings->layers == 0 || settings->mask == 0) {
        return 0;
    }
    return settings->radius * (1 + PUSH_ALLOWANCE) + lw_distance(start, body->position) / 2;
}

static void move_alone(void *context, int begin, int end)
{
    const LwCrowd *crowd = context;
    LwNeighbour neighbours[LW_MAX_CONTACTS];
    for (int i = begin; i < end; i++) {
        LwBody *body = &crowd->bodies[i];
        if (body->absent) {
            crowd->reaches[i] = 0;
            continue;
        }
        LwOverlaps overlaps = {.neighbours = neighbours, .own_index = i};
        if (crowd->any_soft) {
            overlaps.count = lw_crowd_neighbours(crowd, i, 0, neighbours, LW_MAX_CONTACTS);
        }
        LwMove move = lw_step_move(body, &crowd->inputs[i], crowd->arena, overlaps, crowd->dt);
        crowd->tracks[i] = (LwTrack){move, lw_lerp(move.start, body->position, 0.5f)};
        crowd->reaches[i] = reach_of(body, move.start);
    }
}

static void write_back(void *context, int begin, int end)
{
    const LwCrowd *crowd = context;
    for (int i = begin; i < end; i++) {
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

    LwStatus status = check_bodies(crowd);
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
    lw_crowd_stop_short(crowd);
    lw_crowd_separate(crowd);
    lw_crowd_for_each(crowd, count, write_back, crowd);
    crowd->survey.bodies = NULL;
    return LW_OK;
}
