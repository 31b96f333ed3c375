#include "movement/crowd/move.h"

#include "movement/old_rules/old_rules.h"

/* The bodies that soft contact may move this one away from. */
static int find_overlaps(const LwCrowd *crowd, int index, LwNeighbour *neighbours)
{
    const int found = lw_crowd_neighbours(crowd, index, 0, neighbours, LW_MAX_CONTACTS);
    const float mass = crowd->bodies[index].settings->mass;
    int count = 0;
    for (int i = 0; i < found; i++) {
        if (lw_old_rule(crowd->arena, LW_OLD_MASSLESS_SOFT) ||
            mass < LW_OUTWEIGHS * neighbours[i].body->settings->mass) {
            neighbours[count++] = neighbours[i];
        }
    }
    return count;
}

/* A body's intermediate results between the stages of the scalar fallback. */
typedef struct Plan {
    LwVec2 stick;
    LwVec2 coast;  /* px: displacement at the velocity from before steering */
    LwVec2 motion; /* px */
} Plan;

static void drop_absent(const LwCrowd *crowd, LwMoveTask *task)
{
    int count = 0;
    for (int turn = 0; turn < task->scalar_count; turn++) {
        const int index = task->first + task->scalars[turn];
        crowd->swept.reach[index] = 0;
        task->scalars[count] = task->scalars[turn];
        count += !crowd->bodies[index].absent;
    }
    task->scalar_count = count;
}

/* lw_step_steer with a fast path for a body clear of obstacles, with no boost, brake or report. */
static inline LwVec2 steer_quickly(LwBody *body, const LwInput *input, LwVec2 stick,
                                   const LwSurroundings *around, float dt)
{
    const bool in_the_open =
        around->clearance >=
            LW_TOUCHING_GAP * lw_tolerance_scale(around->arena, body->settings->radius) &&
        around->overlaps.count == 0 && !lw_settings_soft(body->settings) &&
        !lw_arena_has_edges(around->arena);
    const bool has_boost = input->boost || body->dashing ||
                           (body->boost_ticks | body->cooldown_ticks | body->buffered_ticks) != 0;
    if (!in_the_open || has_boost || input->brake != 0 || body->report || body->knock_left > 0 ||
        body->stalled > 0 || body->settings->wall_slide > 0) {
        return lw_step_steer(body, input, stick, around, dt);
    }
    const LwDrive drive = {
        .stick = stick, .idle = lw_is_zero(stick), .top = lw_top_speed(body), .dt = dt};
    lw_law(body->settings)->steer(body, &drive);
    return lw_scale(lw_add(body->velocity, input->force), dt);
}

static void steer_scalars(const LwCrowd *crowd, const LwMoveTask *task, Plan *plans)
{
    for (int turn = 0; turn < task->scalar_count; turn++) {
        const int index = task->first + task->scalars[turn];
        plans[turn].stick = lw_effective_stick(crowd->inputs[index]);
        plans[turn].coast = lw_scale(crowd->bodies[index].velocity, crowd->dt);
    }
    LwNeighbour neighbours[LW_MAX_CONTACTS];
    LwSurroundings around = {.arena = crowd->arena, .overlaps.neighbours = neighbours};
    for (int turn = 0; turn < task->scalar_count; turn++) {
        const int index = task->first + task->scalars[turn];
        around.clearance = task->clearances[task->scalars[turn]];
        if (crowd->any_soft) {
            around.overlaps.own_index = index;
            around.overlaps.count = find_overlaps(crowd, index, neighbours);
        }
        plans[turn].motion = steer_quickly(&crowd->bodies[index], &crowd->inputs[index],
                                           plans[turn].stick, &around, crowd->dt);
    }
}

static void store_move(const LwCrowd *crowd, int index, LwVec2 start, float room, LwVec2 coast,
                       LwTaskSummary *summary)
{
    const LwBody *body = &crowd->bodies[index];
    const LwSettings *settings = body->settings;
    const float travel = lw_distance(start, body->position);
    const float reach = settings->radius * (1 + LW_PUSH_ALLOWANCE) + travel / 2;
    const LwVec2 middle = lw_lerp(start, body->position, 0.5f);
    crowd->moved_particles[index] = (LwParticle){
        .position = body->position,
        .velocity = body->velocity,
        .start = start,
        .radius = settings->radius,
        .inverse_mass = 1 / settings->mass,
        .effort = lw_sub(lw_sub(body->position, start), coast),
        .room = room,
        .reach = reach,
        .settings = settings,
        .reports = body->report != NULL,
    };
    crowd->swept.x[index] = middle.x;
    crowd->swept.y[index] = middle.y;
    crowd->swept.reach[index] = reach;
    summary->solid_count++;
    summary->any_fast |= travel > LW_SAFE_TRAVEL * settings->radius;
    summary->unshared_layers |= ~(settings->layers & settings->mask);
}

/* The scalar fallback. Runs each stage of lw_body_step over all the bodies before the next stage,
 * so that the CPU can pipeline independent bodies. */
static void move_scalars(const LwCrowd *crowd, LwMoveTask *task)
{
    Plan plans[LW_BODIES_PER_TASK];
    drop_absent(crowd, task);
    steer_scalars(crowd, task, plans);
    for (int turn = 0; turn < task->scalar_count; turn++) {
        const int index = task->first + task->scalars[turn];
        LwBody *body = &crowd->bodies[index];
        const float clearance = task->clearances[task->scalars[turn]];
        const LwVec2 start = body->position; /* steering has put it outside any rock */
        const float room = lw_step_move(body, crowd->arena, clearance, plans[turn].motion);
        if (lw_meets_solidly(body->settings)) {
            store_move(crowd, index, start, room, plans[turn].coast, &task->summary);
        } else {
            task->summary.any_unsorted |= body->settings->layers != 0;
        }
    }
}

/* Adds the sum and maximum of `reaches` to a summary. Per-lane totals let the loop pipeline. */
static LwTaskSummary with_reaches(LwTaskSummary summary, const float *reaches, int count)
{
    double sums[LW_LANES] = {0};
    float largest[LW_LANES] = {0};
    const int whole = count - count % LW_LANES;
    for (int first = 0; first < whole; first += LW_LANES) {
        for (int lane = 0; lane < LW_LANES; lane++) {
            sums[lane] += reaches[first + lane];
            largest[lane] = lw_max(largest[lane], reaches[first + lane]);
        }
    }
    for (int lane = 0; lane < LW_LANES; lane++) {
        const float last = whole + lane < count ? reaches[whole + lane] : 0;
        summary.reach_sum += sums[lane] + last;
        summary.largest_reach = lw_max(summary.largest_reach, lw_max(largest[lane], last));
    }
    return summary;
}

static void move_range(void *context, int begin, int end)
{
    const LwCrowd *crowd = context;
    LwMoveTask task;
    task.first = begin;
    task.scalar_count = 0;
    task.summary = (LwTaskSummary){.status = LW_OK};
    for (int i = begin; i < end;) {
#ifdef LW_HAS_WIDE
        const int taken = lw_simd_move(crowd, &task, i, end);
        if (taken > 0) {
            i += taken;
            continue;
        }
#endif
        task.clearances[i - begin] = lw_step_clearance(&crowd->bodies[i], crowd->arena);
        task.scalars[task.scalar_count++] = i - begin;
        i++;
    }
    move_scalars(crowd, &task);
    crowd->summaries[begin / LW_BODIES_PER_TASK] =
        with_reaches(task.summary, crowd->swept.reach + begin, end - begin);
}

void lw_crowd_move_alone(LwCrowd *crowd)
{
    lw_crowd_for_each(crowd, crowd->count, move_range, crowd);
}
