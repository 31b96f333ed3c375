/* One body's step against the arena, shared by lw_body_step and the crowd. Nothing is checked.
 *
 * movement.c bends the stick along what the body touches, drive.c sets the velocity, corners.c
 * adjusts the move at corners, and slide.c makes it. */
#ifndef MOVEMENT_BODY_STEP_H
#define MOVEMENT_BODY_STEP_H

#include "movement/arena/tolerance.h"
#include "movement/body/movement.h"
#include "movement/laws/law.h"

/* drive.c */

/* The stick as the laws see it: finite, at most 1 long, and eased off by the brake. */
LwVec2 lw_effective_stick(LwInput input);

/* Changes the velocity for one tick, and starts the body's report. Returns px that the body then
 * wants to move. */
LwVec2 lw_drive(LwBody *body, const LwInput *input, const LwMovement *movement, float dt);

/* corners.c */

/* Changes `motion` to ease the body round an outer corner or settle it in an inner one. */
LwVec2 lw_adjust_at_corners(LwBody *body, const LwArena *arena, LwVec2 stick, LwVec2 motion,
                            float dt);

/* slide.c */

/* Moves the body by `motion`, sliding along what it meets and removing the part of its velocity
 * that points into a surface. The body must start in the open. */
void lw_slide(LwBody *body, const LwArena *arena, LwVec2 motion);

/* Moves by `motion` through rocks, stopped by walls and shapes alone. */
void lw_slide_between_walls(LwBody *body, const LwArena *arena, LwVec2 motion);

/* Adds a contact to the body's report, if it has one and the contact is new. */
void lw_report_contact(const LwBody *body, LwContact contact);

/* step.c */

/* LW_OK when the body, its settings, the force and the tick length are fit to step with. */
LwStatus lw_step_check(const LwBody *body, const LwInput *input, float dt);

/* The per-body part of lw_step_check: everything but the settings and the tick length. */
static inline bool lw_step_state_fits(const LwBody *body, const LwInput *input)
{
    /* One sum is finite only if every term is. */
    float sum = body->position.x + body->position.y + lw_length_squared(body->velocity) +
                lw_length_squared(input->force) + body->knock.x + body->knock.y +
                body->speed_scale + body->acceleration_scale;
    return isfinite(sum) && body->speed_scale >= 0 && body->acceleration_scale >= 0 &&
           !lw_is_zero(body->facing);
}

/* px: range of the clearance query before a move. A larger range costs more, but lets more moves
 * skip the shape cast. */
#define LW_LOOK_AROUND 12.0f
#define LW_TOLERATED_DEPTH 0.1f /* px inside a rock that rounding alone can cause */
#define LW_ROOM_MARGIN 0.25f    /* px, for rounding */

static inline float lw_step_clearance(const LwBody *body, const LwArena *arena)
{
    return lw_arena_clearance(arena, lw_body_probe(body),
                              LW_LOOK_AROUND * lw_tolerance_scale(arena, body->settings->radius));
}

typedef struct LwSurroundings {
    const LwArena *arena;
    float clearance; /* lw_step_clearance */
    LwOverlaps overlaps;
} LwSurroundings;

/* Sets the velocity, and returns px that the body then wants to move. `stick` is the input's
 * lw_effective_stick. */
LwVec2 lw_step_steer(LwBody *body, const LwInput *input, LwVec2 stick, const LwSurroundings *around,
                     float dt);

/* Moves the body by `motion` px. Skips the shape cast if `clearance` shows that nothing is hit.
 * Returns px: a lower bound on the body's clearance after the move. */
static inline float lw_step_move(LwBody *body, const LwArena *arena, float clearance, LwVec2 motion)
{
    float room = clearance - lw_length(motion) -
                 LW_ROOM_MARGIN * lw_tolerance_scale(arena, body->settings->radius);
    if (lw_settings_soft(body->settings)) {
        lw_slide_between_walls(body, arena, motion);
    } else if (room > 0) {
        body->position = lw_add(body->position, motion);
        return room;
    } else {
        lw_slide(body, arena, motion);
    }
    return 0;
}

#define LW_SLOWEST_WITH_HEADING 0.001f /* px/s; a slower velocity does not set the facing */

static inline void lw_step_finish_report(const LwBody *body)
{
    if (body->report) {
        body->report->steering = lw_sub(body->report->wanted, body->velocity);
    }
}

/* Sets the facing and completes the report, once the velocity is final. */
static inline void lw_step_finish(LwBody *body)
{
    float speed = lw_length(body->velocity);
    if (speed > LW_SLOWEST_WITH_HEADING && !lw_law(body->settings)->info.own_facing) {
        body->facing = lw_scale(body->velocity, 1 / speed);
    }
    lw_step_finish_report(body);
}

#endif
