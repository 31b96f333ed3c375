/* lw_crowd_step: checks the bodies, then runs the phases in order. */
#include <string.h>

#include "movement/crowd/workspace.h"
#include "movement/old_rules/old_rules.h"

#ifdef LW_HAS_WIDE
/* SIMD form of lw_step_state_fits: true if all four bodies pass. */
static inline bool four_states_fit(const LwBody *bodies, const LwInput *inputs)
{
    const LwWideVec position = LW_READ_ROW(bodies, position);
    const LwWideVec velocity = LW_READ_ROW(bodies, velocity);
    const LwWideVec force = LW_READ_ROW(inputs, force);
    const LwWideVec scales = LW_READ_ROW(bodies, speed_scale);
    const LwWideVec knock = LW_READ_ROW(bodies, knock);
    const LwWide sum = position.x + position.y + knock.x + knock.y +
                       lw_wide_dot(velocity, velocity) + lw_wide_dot(force, force) + scales.x +
                       scales.y;
    const LwWideInt finite = sum * 0 == 0;
    const LwWideInt faces = ~lw_wide_is_zero(LW_READ_ROW(bodies, facing));
    return lw_wide_bits(finite & faces & (scales.x >= 0) & (scales.y >= 0)) == LW_ALL_LANES;
}
#endif

/* Counts the leading bodies that use `settings` (already checked) and have a valid state. */
static inline int count_fitting(const LwBody *bodies, const LwInput *inputs, int count,
                                const LwSettings *settings, bool portable)
{
    int i = 0;
#ifdef LW_HAS_WIDE
    while (!portable && i + LW_LANES <= count && lw_lanes_share_settings(bodies + i, settings) &&
           four_states_fit(bodies + i, inputs + i)) {
        i += LW_LANES;
    }
#endif
    (void)portable;
    while (i < count && bodies[i].settings == settings &&
           lw_step_state_fits(&bodies[i], &inputs[i])) {
        i++;
    }
    return i;
}

/* Updates LwTaskSummary.masses. */
static void note_mass(float masses[3], float mass)
{
    const float lightest = masses[0] > 0 ? lw_min(masses[0], mass) : mass;
    const float heaviest = lw_max(masses[2], mass);
    const float known[] = {masses[0], masses[1], masses[2], mass};
    masses[0] = masses[1] = lightest;
    masses[2] = heaviest;
    for (int i = 0; i < 4; i++) {
        masses[1] = known[i] > lightest && known[i] < heaviest ? known[i] : masses[1];
    }
}

LW_HOT static void check_range(void *context, int begin, int end)
{
    const LwCrowd *crowd = context;
    LwTaskSummary summary = {.status = LW_OK};
    for (int i = begin; i < end;) {
        const LwSettings *settings = crowd->bodies[i].settings;
        summary.status = lw_step_check(&crowd->bodies[i], &crowd->inputs[i], crowd->dt);
        if (summary.status != LW_OK) {
            break;
        }
        summary.any_soft |= lw_settings_soft(settings);
        note_mass(summary.masses, settings->mass);
        i++;
        i += count_fitting(crowd->bodies + i, crowd->inputs + i, end - i, settings,
                           crowd->options.portable);
    }
    crowd->summaries[begin / LW_BODIES_PER_TASK] = summary;
}

static LwTaskSummary overall_summary(const LwCrowd *crowd)
{
    LwTaskSummary overall = {.status = LW_OK};
    for (int task = 0; task * LW_BODIES_PER_TASK < crowd->count && overall.status == LW_OK;
         task++) {
        const LwTaskSummary *summary = &crowd->summaries[task];
        overall.status = summary->status;
        overall.any_soft |= summary->any_soft;
        for (int i = 0; i < 3 && summary->masses[0] > 0; i++) {
            note_mass(overall.masses, summary->masses[i]);
        }
        overall.any_unsorted |= summary->any_unsorted;
        overall.any_fast |= summary->any_fast;
        overall.unshared_layers |= summary->unshared_layers;
        overall.solid_count += summary->solid_count;
        overall.reach_sum += summary->reach_sum;
        overall.largest_reach = lw_max(overall.largest_reach, summary->largest_reach);
    }
    return overall;
}

static void push_apart(LwCrowd *crowd, const float masses[3])
{
    lw_crowd_prepare_pairs(crowd);
    const bool may_relay = masses[1] > masses[0] && masses[2] >= LW_OUTWEIGHS * masses[0];
    if (may_relay && !lw_old_rule(crowd->arena, LW_OLD_RELAYED_PUSHES)) {
        lw_crowd_limit_relayed_pushes(crowd);
    }
    lw_crowd_prepare_statics(crowd);
    lw_crowd_solve(crowd);
    lw_crowd_stop_heavy_bodies(crowd);
    lw_crowd_integrate(crowd);
    if (!lw_old_rule(crowd->arena, LW_OLD_CRUSHING)) {
        lw_crowd_prevent_crushing(crowd);
    }
}

LwStatus lw_crowd_step(LwCrowd *crowd, LwBody *bodies, const LwInput *inputs, int count,
                       const LwArena *arena, float dt)
{
    crowd->index.bodies = NULL;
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
    LwTaskSummary summary = overall_summary(crowd);
    LwStatus status = summary.status;
    crowd->any_soft = summary.any_soft;
    if (status == LW_OK && crowd->any_soft) {
        memcpy(crowd->before, bodies, count * sizeof *bodies);
        status = lw_crowd_survey(crowd, crowd->before, count);
    }
    if (status != LW_OK) {
        return status;
    }
    lw_crowd_move_alone(crowd);
    const LwTaskSummary moved = overall_summary(crowd);
    lw_crowd_sort(crowd, &moved);
    lw_crowd_find_pairs(crowd);
    if (moved.any_fast) {
        lw_crowd_prevent_tunnelling(crowd);
    }
    if (lw_old_rule(arena, LW_OLD_CONTACT_SOLVER)) {
        lw_old_solve_contacts(crowd);
    } else if (lw_crowd_pair_count(crowd) > 0) {
        push_apart(crowd, summary.masses);
    }
    lw_crowd_write_back(crowd);
    if (moved.any_unsorted) {
        status = lw_crowd_survey(crowd, bodies, count);
    } else {
        lw_crowd_index_particles(crowd);
    }
    crowd->survey.bodies = NULL;
    return status;
}
