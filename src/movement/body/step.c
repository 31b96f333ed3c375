#include "movement/body/step.h"

#include "movement/arena/touches.h"
#include "movement/old_rules/old_rules.h"

LwStatus lw_step_check(const LwBody *body, const LwInput *input, float dt)
{
    LwStatus status = lw_settings_check(body->settings);
    if (status != LW_OK) {
        return status;
    }
    if (lw_is_zero(body->facing)) {
        return LW_ERROR_UNINITIALISED;
    }
    return dt > 0 && isfinite(dt) && lw_step_state_fits(body, input) ? LW_OK : LW_ERROR_RANGE;
}

/* Puts a solid body outside anything that it starts in. */
static void stand_in_the_open(LwBody *body, const LwArena *arena, float clearance)
{
    if (clearance < -LW_TOLERATED_DEPTH * lw_tolerance_scale(arena, body->settings->radius)) {
        body->position = lw_arena_free_point(arena, lw_body_probe(body));
    }
}

/* Runs the velocity law, and returns px that the body then wants to move. */
static inline LwVec2 steer(LwBody *body, const LwInput *input, const LwMovement *movement, float dt)
{
    const LwVec2 motion = lw_drive(body, input, movement, dt);
    for (int i = 0; body->report && i < movement->contact_count; i++) {
        LwContact contact = movement->contacts[i];
        contact.depth = lw_max(contact.depth, 0);
        lw_report_contact(body, contact);
    }
    if (body->report && movement->type == LW_MOVEMENT_TANGENT) {
        body->report->slide = lw_unit(movement->direction);
    }
    return motion;
}

static LwVec2 steer_soft(LwBody *body, const LwInput *input, const LwMovement *movement,
                         const LwArena *arena, float dt)
{
    const LwVec2 motion = steer(body, input, movement, dt);
    const LwVec2 correction = lw_soft_correction(movement, body->settings, dt);
    if (lw_arena_has_edges(arena)) {
        /* Shapes are solid even for a soft body, so the correction is swept with the motion. */
        stand_in_the_open(body, arena, lw_edges_clearance(arena, lw_body_probe(body), 0));
        return lw_add(motion, correction);
    }
    body->position = lw_add(body->position, correction);
    return motion;
}

LwVec2 lw_step_steer(LwBody *body, const LwInput *input, LwVec2 stick, const LwSurroundings *around,
                     float dt)
{
    const LwArena *arena = around->arena;
    if (lw_old_rule(arena, LW_OLD_NO_CAR_PIVOT)) {
        body->stalled = 0;
    }
    LwMovement movement;
    lw_movement_begin(&movement, stick);
    if (lw_settings_soft(body->settings)) {
        lw_movement_soft(&movement, body, arena, around->overlaps);
        const LwVec2 motion = steer_soft(body, input, &movement, arena, dt);
        return lw_adjust_at_corners(body, arena, stick, motion, dt);
    }
    const LwVec2 push = lw_soft_push(body, around->overlaps, dt);
    if (around->clearance < LW_TOUCHING_GAP * lw_tolerance_scale(arena, body->settings->radius)) {
        stand_in_the_open(body, arena, around->clearance);
        if (body->settings->mover == LW_CONTROLLER) {
            lw_movement_follow_surfaces(&movement, body, arena);
        }
    }
    const LwVec2 motion = lw_add(steer(body, input, &movement, dt), push);
    return lw_adjust_at_corners(body, arena, stick, motion, dt);
}

LwBody lw_body_make(const LwSettings *settings, LwVec2 position)
{
    return (LwBody){
        .position = position,
        .facing = {1, 0},
        .speed_scale = 1,
        .acceleration_scale = 1,
        .settings = settings,
    };
}

void lw_body_impulse(LwBody *body, LwVec2 impulse)
{
    if (body->settings && body->settings->knock_time > 0) {
        body->knock = lw_add(body->knock, impulse);
        body->knock_left = body->settings->knock_time;
        return;
    }
    body->velocity = lw_add(body->velocity, impulse);
    if (body->dashing) {
        body->dash = lw_add(body->dash, impulse);
    }
}

LwStatus lw_body_step(LwBody *body, LwInput input, const LwArena *arena, float dt)
{
    LwStatus status = lw_step_check(body, &input, dt);
    if (status == LW_OK) {
        LwSurroundings around = {.arena = arena, .clearance = lw_step_clearance(body, arena)};
        LwVec2 motion = lw_step_steer(body, &input, lw_effective_stick(input), &around, dt);
        lw_step_move(body, arena, around.clearance, motion);
        lw_step_finish(body);
    }
    return status;
}

LwStatus lw_controller_compute(const LwBody *body, LwInput input, const LwArena *arena,
                               LwMovement *movement)
{
    const float any_tick_length = 1;
    LwStatus status = lw_step_check(body, &input, any_tick_length);
    if (status != LW_OK) {
        return status;
    }
    *movement = (LwMovement){0};
    lw_movement_begin(movement, lw_effective_stick(input));
    if (lw_settings_soft(body->settings)) {
        lw_movement_soft(movement, body, arena, (LwOverlaps){0});
    } else if (body->settings->mover == LW_CONTROLLER) {
        LwBody placed = *body; /* where lw_controller_move will start it */
        stand_in_the_open(&placed, arena, lw_step_clearance(body, arena));
        lw_movement_follow_surfaces(movement, &placed, arena);
    }
    return LW_OK;
}

static bool movement_fits(const LwMovement *movement)
{
    float sum = lw_length_squared(movement->direction) + lw_length_squared(movement->grip) +
                lw_length_squared(movement->correction);
    return isfinite(sum) && movement->contact_count <= LW_MAX_CONTACTS;
}

LwStatus lw_controller_move(LwBody *body, LwInput input, const LwMovement *movement,
                            const LwArena *arena, float dt)
{
    LwStatus status = movement_fits(movement) ? lw_step_check(body, &input, dt) : LW_ERROR_RANGE;
    if (status != LW_OK) {
        return status;
    }
    LwVec2 motion;
    if (lw_settings_soft(body->settings)) {
        motion = steer_soft(body, &input, movement, arena, dt);
    } else {
        stand_in_the_open(body, arena, lw_step_clearance(body, arena));
        motion = steer(body, &input, movement, dt);
    }
    motion = lw_adjust_at_corners(body, arena, lw_effective_stick(input), motion, dt);
    lw_step_move(body, arena, 0, motion);
    lw_step_finish(body);
    return LW_OK;
}
