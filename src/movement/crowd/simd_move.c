/* Moves a SIMD batch of bodies that are clear of obstacles. */
#include "movement/crowd/move.h"

#include "movement/arena/clearances.h"

#ifdef LW_HAS_WIDE
static const int ROW[LW_LANES] = {0, 1, 2, 3};

typedef struct SimdBatch {
    LwDrives drives;
    int first;
    float scale; /* from lw_tolerance_scale */
    LwWideVec starts[LW_MOST_VECTORS];
    LwWideVec coasts[LW_MOST_VECTORS];
    LwWide clearances[LW_MOST_VECTORS];
    unsigned plain[LW_MOST_VECTORS]; /* lane masks: present, no boost or brake, finite stick */
} SimdBatch;

static bool can_batch(const LwCrowd *crowd, const LwSettings *settings)
{
    const bool feels_for_corners = settings->corner_assist > 0 && lw_arena_has_edges(crowd->arena);
    return !crowd->options.portable && !crowd->any_soft && lw_law(settings)->steer_many &&
           lw_meets_solidly(settings) && !feels_for_corners && settings->wall_slide == 0;
}

static inline unsigned plain_bits(const LwBody *bodies, const LwInput *inputs)
{
    unsigned bits = 0;
    for (int lane = 0; lane < LW_LANES; lane++) {
        const LwBody *body = &bodies[lane];
        const int timers = body->boost_ticks | body->cooldown_ticks | body->buffered_ticks;
        bits |= (unsigned)((timers | body->absent | body->dashing | inputs[lane].boost) == 0)
                << lane;
    }
    const LwWide brakes = {inputs[0].brake, inputs[1].brake, inputs[2].brake, inputs[3].brake};
    return bits & lw_wide_bits((brakes == 0) & (LW_READ_ROW(bodies, knock_left).x == 0));
}

/* Loads bodies into the batch, four at a time, while they share the batch's settings. */
LW_HOT static void assemble(SimdBatch *batch, const LwBody *bodies, const LwInput *inputs,
                            int most_vectors)
{
    LwDrives *drives = &batch->drives;
    int i = 0;
    for (; i < most_vectors && lw_lanes_share_settings(bodies, drives->settings); i++) {
        batch->plain[i] = plain_bits(bodies, inputs) & lw_simd_load(drives, i, bodies, inputs, ROW);
        batch->starts[i] = LW_READ_ROW(bodies, position);
        batch->coasts[i] = lw_wide_scale(drives->velocities[i], lw_wide(drives->dt));
        bodies += LW_LANES;
        inputs += LW_LANES;
    }
    drives->vector_count = i;
}

static void start_report(LwReport *report, const LwInput *input, const LwDrives *drives, int i,
                         int lane)
{
    const LwVec2 stick = {drives->sticks[i].x[lane], drives->sticks[i].y[lane]};
    *report = (LwReport){
        .stick = stick,
        .wanted = lw_scale(stick, drives->tops[i][lane]),
        .force = input->force,
        .type = lw_is_zero(stick) ? LW_MOVEMENT_NONE : LW_MOVEMENT_FREE,
    };
}

/* Completes four particles and starts reports. Returns a lane mask of the reporting bodies. */
static inline unsigned finish_particles(const LwCrowd *crowd, const LwDrives *drives, int first,
                                        int i, unsigned moved)
{
    const LwBody *bodies = crowd->bodies + first;
    LwParticle *moved_particles = crowd->moved_particles + first;
    unsigned reporting = 0;
    for (int lane = 0; lane < LW_LANES; lane++) {
        moved_particles[lane].settings = drives->settings;
        moved_particles[lane].reports = bodies[lane].report != NULL;
        reporting |= (unsigned)moved_particles[lane].reports << lane;
    }
    const LwLaneList *reporters = lw_lane_list(reporting & moved);
    for (int k = 0; k < reporters->count; k++) {
        const int lane = reporters->lanes[k];
        start_report(bodies[lane].report, &crowd->inputs[first + lane], drives, i, lane);
    }
    return reporting;
}

/* Moves the bodies that are clear. Lists candidates for lw_simd_slide in `sliders` and returns how
 * many; the rest go to the scalar fallback. */
LW_HOT static int advance(const LwCrowd *crowd, const SimdBatch *batch, LwMoveTask *task,
                          int *sliders)
{
    const LwDrives *drives = &batch->drives;
    int scalar_count = task->scalar_count;
    int slider_count = 0;
    unsigned fast = 0;
    for (int i = 0; i < drives->vector_count; i++) {
        const int first = batch->first + i * LW_LANES;
        const LwWideVec motion = lw_simd_motion(drives, i, crowd->inputs + first, ROW);
        const LwWide clearance = batch->clearances[i];
        const LwWideMoves moves = {
            .start = batch->starts[i],
            .end = lw_wide_add(batch->starts[i], motion),
            .velocity = drives->velocities[i],
            .coast = batch->coasts[i],
            .room = clearance - lw_wide_length(motion) - LW_ROOM_MARGIN * batch->scale,
        };
        const unsigned moved =
            batch->plain[i] &
            lw_wide_bits((clearance >= LW_TOUCHING_GAP * batch->scale) & (moves.room > 0));
        fast |= moved & lw_simd_store_moves(crowd, drives->settings, first, ROW, moves);
        const unsigned reporting = finish_particles(crowd, drives, first, i, moved);
        const unsigned sliding = batch->plain[i] & ~moved & ~reporting;

        const int place = first - task->first;
        lw_wide_store(task->clearances + place, clearance);
        slider_count += lw_list_lanes(sliders + slider_count, sliding, place);
        scalar_count +=
            lw_list_lanes(task->scalars + scalar_count, (moved | sliding) ^ LW_ALL_LANES, place);
    }
    task->scalar_count = scalar_count;
    task->summary.any_fast |= fast != 0;
    return slider_count;
}

int lw_simd_move(const LwCrowd *crowd, LwMoveTask *task, int begin, int end)
{
    const LwBody *bodies = crowd->bodies + begin;
    const LwSettings *settings = bodies->settings;
    const int vector_count = (end - begin) / LW_LANES;
    if (vector_count == 0 || !lw_lanes_share_settings(bodies, settings) ||
        !can_batch(crowd, settings)) {
        return 0;
    }
    SimdBatch batch;
    batch.first = begin;
    batch.scale = lw_tolerance_scale(crowd->arena, settings->radius);
    batch.drives.settings = settings;
    batch.drives.dt = crowd->dt;
    assemble(&batch, bodies, crowd->inputs + begin, lw_min_int(vector_count, LW_MOST_VECTORS));
    lw_arena_clearances(crowd->arena, lw_body_probe(bodies), batch.starts,
                        batch.drives.vector_count, LW_LOOK_AROUND * batch.scale, batch.clearances);
    lw_law(settings)->steer_many(&batch.drives);

    const int scalars_before = task->scalar_count;
    int sliders[(LW_MOST_VECTORS + 1) * LW_LANES];
    const int slider_count = advance(crowd, &batch, task, sliders);
    lw_simd_slide(crowd, task, sliders, slider_count);

    const int taken = batch.drives.vector_count * LW_LANES;
    const int moved = taken - (task->scalar_count - scalars_before);
    task->summary.solid_count += moved;
    task->summary.unshared_layers |= moved > 0 ? ~(settings->layers & settings->mask) : 0;
    return taken;
}
#endif
