/* A SIMD batch in which each body is by one rock, with nothing else in reach: the SIMD form of
 * lw_movement_follow_surfaces and lw_slide for that case. */
#include "movement/arena/clearances.h"
#include "movement/arena/sweep.h"
#include "movement/crowd/move.h"

#ifdef LW_HAS_WIDE
/* Within these two limits, rounding cannot make a body reach a second rock. */
static const float LONGEST_MOVE = LW_LOOK_AROUND - 1; /* px */
static const float FURTHEST = 1e6f;                   /* px from the origin */

static const float LEAST_TANGENT_SQUARED = 1e-30f; /* a shorter tangent cannot be normalised */

typedef struct SlideLanes {
    LwWideVec start;
    LwWideVec coast;
    LwWideVec rock;
    LwWide rock_radius;
    LwWide clearance;
    LwWideInt fit; /* lanes where SIMD still matches the scalar result */
} SlideLanes;

static SlideLanes meet_rocks(const LwCrowd *crowd, const LwMoveTask *task, const int *at,
                             const LwCircleEntry *const *rocks)
{
    SlideLanes lanes;
    lanes.start = LW_READ_AT(crowd->bodies + task->first, at, position);
    lanes.coast =
        lw_wide_scale(LW_READ_AT(crowd->bodies + task->first, at, velocity), lw_wide(crowd->dt));
    lanes.rock =
        lw_wide_join(&rocks[0]->centre, &rocks[1]->centre, &rocks[2]->centre, &rocks[3]->centre);
    lanes.rock_radius =
        (LwWide){rocks[0]->radius, rocks[1]->radius, rocks[2]->radius, rocks[3]->radius};
    const float *clearances = task->clearances;
    lanes.clearance =
        (LwWide){clearances[at[0]], clearances[at[1]], clearances[at[2]], clearances[at[3]]};
    lanes.fit = (lanes.clearance >= -LW_TOLERATED_DEPTH) &
                (lw_wide_dot(lanes.start, lanes.start) < FURTHEST * FURTHEST);
    return lanes;
}

static void follow_rocks(SlideLanes *lanes, LwDrives *drives, int i)
{
    const LwWideVec stick = drives->sticks[i];
    const LwWideVec offset = lw_wide_sub(lanes->start, lanes->rock);
    const LwWideVec normal = lw_wide_unit(offset);
    const LwWide reach = (drives->settings->radius + LW_TOUCHING_GAP) + lanes->rock_radius;
    const LwWide outward = lw_wide_dot(stick, normal);
    const LwWideInt touches =
        (lanes->clearance < LW_TOUCHING_GAP) & (lw_wide_dot(offset, offset) < reach * reach);
    const LwWideInt pushes = touches & (outward < 0);
    const LwWideVec tangent = lw_wide_add_scaled(stick, normal, -outward);
    const LwWide least = lw_wide_max(LW_LEAST_SOLID_TANGENT_SQUARED * lw_wide_dot(stick, stick),
                                     lw_wide(LEAST_TANGENT_SQUARED));
    lanes->fit &= ~lw_wide_is_zero(normal) & (~pushes | (lw_wide_dot(tangent, tangent) > least));
    drives->sticks[i] =
        lw_wide_pick(pushes, lw_wide_with_length(tangent, lw_wide_length(stick)), stick);
    drives->grips[i] = lw_wide_or_zero(pushes, lw_wide_sub(stick, tangent));
}

static inline LwWideVec deflect(LwWideVec v, LwWideVec normal, LwWideVec original)
{
    const LwWideVec along = {-normal.y, normal.x};
    const LwWideVec slid = lw_wide_scale(along, lw_wide_dot(v, along));
    return lw_wide_pick(lw_wide_dot(v, normal) >= 0, v,
                        lw_wide_or_zero(lw_wide_dot(slid, original) > 0, slid));
}

static inline LwWideMoves slide(SlideLanes *lanes, float radius, LwWideVec velocity,
                                LwWideVec motion)
{
    const LwWide length = lw_wide_length(motion);
    const LwWide room = lanes->clearance - length - LW_ROOM_MARGIN;
    const LwWideInt open = room > 0;
    lanes->fit &= length < LONGEST_MOVE;

    const LwWideVec way = lw_wide_unit(motion);
    const LwWideVec offset = lw_wide_sub(lanes->start, lanes->rock);
    const LwWide touching = lanes->rock_radius + radius;
    const LwWide ahead = -lw_wide_dot(offset, way);
    const LwWide across = lw_wide_cross(offset, way);
    const LwWide aside = lw_wide_max(across, -across);
    const LwWide half_chord = lw_wide_sqrt((touching - aside) * (touching + aside));
    const LwWide distance = lw_wide_max(ahead - half_chord, lw_wide(0));

    const LwWideVec middle =
        lw_wide_sub(lw_wide_add_scaled(lanes->start, motion, lw_wide(0.5f)), lanes->rock);
    const LwWide bound = (radius + (length / 2 + LW_SWEEP_MARGIN)) + lanes->rock_radius;
    const LwWideInt swept = ~open & (lw_wide_dot(middle, middle) < bound * bound);
    const LwWideInt hits = swept & (ahead > 0) & (aside < touching) & (distance < length);

    const LwWideVec normal = lw_wide_unit(lw_wide_add_scaled(offset, way, distance));
    const LwWideVec from =
        lw_wide_pick(hits, lw_wide_add_scaled(lanes->start, way, distance), lanes->start);
    const LwWideVec rest =
        lw_wide_pick(hits, deflect(lw_wide_shorten(motion, distance), normal, motion), motion);
    return (LwWideMoves){
        .start = lanes->start,
        .end = lw_wide_pick(~open & lw_wide_is_zero(rest), from, lw_wide_add(from, rest)),
        .velocity = lw_wide_pick(hits, deflect(velocity, normal, velocity), velocity),
        .coast = lanes->coast,
        .room = lw_wide_choose(open, room, lw_wide(0)),
    };
}

/* Keeps the `members` that are near exactly one solid rock, and returns how many. The rest go to
 * the scalar fallback. */
static int find_rocks(const LwCrowd *crowd, LwMoveTask *task, int *members, int count,
                      const LwCircleEntry **rocks)
{
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const LwBody *body = &crowd->bodies[task->first + members[i]];
        const float reach = body->settings->radius + LW_LOOK_AROUND;
        if (crowd->arena && lw_tolerance_scale(crowd->arena, body->settings->radius) == 1 &&
            lw_arena_lone_rock(crowd->arena, body->position, reach, &rocks[kept]) &&
            (rocks[kept]->solid_layers & body->settings->mask)) {
            members[kept++] = members[i];
        } else {
            task->scalars[task->scalar_count++] = members[i];
        }
    }
    return kept;
}

LW_HOT static void slide_all(const LwCrowd *crowd, LwMoveTask *task, const int *members,
                             const LwCircleEntry *const *rocks, int count)
{
    const LwBody *bodies = crowd->bodies + task->first;
    const LwInput *inputs = crowd->inputs + task->first;
    SlideLanes vectors[LW_MOST_VECTORS];
    LwDrives drives;
    drives.settings = bodies[members[0]].settings;
    drives.dt = crowd->dt;
    drives.vector_count = (count + LW_LANES - 1) / LW_LANES;
    for (int i = 0, first = 0; first < count; i++, first += LW_LANES) {
        lw_simd_load(&drives, i, bodies, inputs, members + first);
        vectors[i] = meet_rocks(crowd, task, members + first, rocks + first);
    }
    for (int i = 0; drives.settings->mover == LW_CONTROLLER && i < drives.vector_count; i++) {
        follow_rocks(&vectors[i], &drives, i);
    }
    lw_law(drives.settings)->steer_many(&drives);
    for (int i = 0, first = 0; first < count; i++, first += LW_LANES) {
        const int *at = members + first;
        const LwWideVec motion = lw_simd_motion(&drives, i, inputs, at);
        const LwWideMoves moves =
            slide(&vectors[i], drives.settings->radius, drives.velocities[i], motion);
        const unsigned fast = lw_simd_store_moves(crowd, drives.settings, task->first, at, moves);
        const unsigned fit = lw_wide_bits(vectors[i].fit);
        task->summary.any_fast |= (fast & fit) != 0;
        const LwLaneList *unfit = lw_lane_list(fit ^ LW_ALL_LANES);
        for (int k = 0; k < unfit->count && first + unfit->lanes[k] < count; k++) {
            task->scalars[task->scalar_count++] = at[unfit->lanes[k]];
        }
    }
}

void lw_simd_slide(const LwCrowd *crowd, LwMoveTask *task, int *members, int count)
{
    const LwCircleEntry *rocks[LW_MOST_VECTORS * LW_LANES];
    count = find_rocks(crowd, task, members, count, rocks);
    if (count == 0) {
        return;
    }
    for (int i = count; i % LW_LANES != 0; i++) { /* pad the last vector with repeats */
        members[i] = members[i - 1];
        rocks[i] = rocks[i - 1];
    }
    slide_all(crowd, task, members, rocks, count);
}
#endif
