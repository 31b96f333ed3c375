/* The crowd's step, from the top. */
#include <string.h>

#include "movement/crowd/workspace.h"
#include "movement/step.h"

static const float PUSH_ALLOWANCE =
    0.15f; /* of its radius, that a body may be pushed into others */

static LwStatus check_bodies(LwCrowd *crowd)
{
    const LwSettings *checked = NULL;
    for (int i = 0; i < crowd->count; i++) {
        const LwBody *body = &crowd->bodies[i];
        const LwInput *input = &crowd->inputs[i];
        if (checked && body->settings == checked && lw_step_state_fits(body, input)) {
            continue;
        }
        LwStatus status = lw_step_check(body, input, crowd->dt);
        if (status != LW_OK) {
            return status;
        }
        checked = body->settings;
        crowd->any_soft |= lw_settings_soft(checked);
    }
    return LW_OK;
}

static LwSpan span_of(const LwBody *body, LwVec2 start)
{
    if (lw_settings_soft(body->settings)) {
        return (LwSpan){body->position, 0};
    }
    float half_travel = lw_distance(start, body->position) / 2;
    float reach = body->settings->radius * (1 + PUSH_ALLOWANCE) + half_travel;
    return (LwSpan){lw_lerp(start, body->position, 0.5f), reach};
}

static void move_alone(void *context, int begin, int end)
{
    LwCrowd *crowd = context;
    LwNeighbour neighbours[LW_MAX_CONTACTS];
    for (int i = begin; i < end; i++) {
        LwBody *body = &crowd->bodies[i];
        LwTrack *track = &crowd->tracks[i];
        if (body->absent) {
            track->span.reach = 0;
            continue;
        }
        LwOverlaps overlaps = {.neighbours = neighbours, .own_index = i};
        if (crowd->any_soft) {
            overlaps.count = lw_crowd_neighbours(crowd, i, 0, neighbours, LW_MAX_CONTACTS);
        }
        track->start = body->position;
        track->clearance = lw_step_move(body, &crowd->inputs[i], crowd->arena, overlaps, crowd->dt);
        track->span = span_of(body, track->start);
    }
}

static void finish(void *context, int begin, int end)
{
    LwCrowd *crowd = context;
    for (int i = begin; i < end; i++) {
        if (!crowd->bodies[i].absent) {
            lw_step_finish(&crowd->bodies[i]);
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
    crowd->any_soft = false;

    LwStatus status = check_bodies(crowd);
    if (status == LW_OK && crowd->any_soft) {
        memcpy(crowd->before, bodies, count * sizeof *bodies);
        status = lw_crowd_survey(crowd, crowd->before, count);
    }
    if (status != LW_OK) {
        return status;
    }
    lw_crowd_for_each(crowd, count, move_alone, crowd);
    lw_crowd_find_pairs(crowd);
    lw_crowd_separate(crowd);
    lw_crowd_for_each(crowd, count, finish, crowd);
    crowd->surveyed = NULL;
    return LW_OK;
}
