/* Moves each body against the arena, before contacts between bodies are solved. Most bodies move in
 * SIMD batches; the scalar fallback moves the rest one by one.
 *
 * A batch is lw_body_step in SIMD lanes, for bodies that share their settings and have no boost or
 * brake. A move is stored in the body's particle, and reaches the body in the write-back. A body
 * that the batch cannot handle is moved again from the start by the scalar fallback. */
#ifndef MOVEMENT_CROWD_MOVE_H
#define MOVEMENT_CROWD_MOVE_H

#include "movement/crowd/workspace.h"

/* Broad-phase margin, as a fraction of the radius: the solver may push near bodies together. */
#define LW_PUSH_ALLOWANCE 0.15f

/* The bodies of one task. */
typedef struct LwMoveTask {
    int first;
    int scalar_count;
    int scalars[LW_BODIES_PER_TASK + LW_LANES]; /* bodies for the scalar fallback, from `first` */
    float clearances[LW_BODIES_PER_TASK];       /* px, indexed by body - `first` */
    LwTaskSummary summary;
} LwMoveTask;

static inline bool lw_meets_solidly(const LwSettings *settings)
{
    return !lw_settings_soft(settings) && settings->layers != 0 && settings->mask != 0;
}

#ifdef LW_HAS_WIDE
/* Runs one SIMD batch on a prefix of the bodies [begin, end), and returns its length, which may be
 * 0. Each body is either moved, or listed for the scalar fallback with its clearance. */
int lw_simd_move(const LwCrowd *crowd, LwMoveTask *task, int begin, int end);

/* Slides up to LW_MOST_VECTORS * LW_LANES bodies that are near an obstacle, or lists them for the
 * scalar fallback. Their clearances must be in `task`, and none may have a report. */
void lw_simd_slide(const LwCrowd *crowd, LwMoveTask *task, int *members, int count);

typedef struct LwWideMoves {
    LwWideVec start;
    LwWideVec end;
    LwWideVec velocity;
    LwWideVec coast; /* px: displacement at the velocity from before steering */
    LwWide room;
} LwWideMoves;

/* Loads four bodies into vector `i` of `drives`. Returns a lane mask of the finite sticks. */
LW_INLINE unsigned lw_simd_load(LwDrives *drives, int i, const LwBody *bodies,
                                const LwInput *inputs, const int *at)
{
    const LwWideVec stick = LW_READ_AT(inputs, at, stick);
    const LwWideVec scales = LW_READ_AT(bodies, at, speed_scale); /* and acceleration_scale */
    drives->sticks[i] = lw_wide_limit(stick, lw_wide(1));
    drives->grips[i] = (LwWideVec){lw_wide(0), lw_wide(0)};
    drives->tops[i] = drives->settings->max_speed * scales.x;
    drives->acceleration_scales[i] = scales.y;
    drives->velocities[i] = LW_READ_AT(bodies, at, velocity);
    return lw_wide_bits(lw_wide_dot(stick, stick) < INFINITY);
}

/* The displacement in px that the four bodies of vector `i` want, after steering. */
LW_INLINE LwWideVec lw_simd_motion(const LwDrives *drives, int i, const LwInput *inputs,
                                   const int *at)
{
    const LwWideVec velocity = lw_wide_add(drives->velocities[i], LW_READ_AT(inputs, at, force));
    return lw_wide_scale(velocity, lw_wide(drives->dt));
}

/* Stores the moves of bodies `first` + at[lane]. Returns a lane mask of those that may tunnel. */
LW_INLINE unsigned lw_simd_store_moves(const LwCrowd *crowd, const LwSettings *settings, int first,
                                       const int *at, LwWideMoves moves)
{
    const LwWideVec way = lw_wide_sub(moves.end, moves.start);
    const LwWide travel = lw_wide_length(way);
    const LwWide reach = settings->radius * (1 + LW_PUSH_ALLOWANCE) + travel / 2;
    const LwWideVec middle = lw_wide_add_scaled(moves.start, way, lw_wide(0.5f));
    const LwWideVec size = {lw_wide(settings->radius), lw_wide(1 / settings->mass)};
    const LwWideVec bounds = {moves.room, reach};
    const unsigned fast = lw_wide_bits(travel > LW_SAFE_TRAVEL * settings->radius);
    LwParticle *moved_particles = crowd->moved_particles + first;
    const LwSpans swept = crowd->swept;
    LW_WRITE_AT(moved_particles, at, position, moves.end);
    LW_WRITE_AT(moved_particles, at, velocity, moves.velocity);
    LW_WRITE_AT(moved_particles, at, start, moves.start);
    LW_WRITE_AT(moved_particles, at, radius, size);
    LW_WRITE_AT(moved_particles, at, effort, lw_wide_sub(way, moves.coast));
    LW_WRITE_AT(moved_particles, at, room, bounds);
    lw_wide_store_at(swept.x + first, at, middle.x);
    lw_wide_store_at(swept.y + first, at, middle.y);
    lw_wide_store_at(swept.reach + first, at, reach);
    return fast;
}
#endif

#endif
