/* One body's step against the arena, shared by lw_body_step and the crowd. Nothing is checked. */
#ifndef MOVEMENT_BODY_STEP_H
#define MOVEMENT_BODY_STEP_H

#include "movement/arena/tolerance.h"
#include "movement/body/movement.h"
#include "movement/body/slide.h"
#include "movement/laws/law.h"

/* LW_OK when the body, its settings, the force and the tick length are fit to step with. */
LwStatus lw_step_check(const LwBody *body, const LwInput *input, float dt);

/* The part of that which differs between bodies that share their settings. */
static inline bool lw_step_state_fits(const LwBody *body, const LwInput *input)
{
    /* One sum is finite only if every term is. */
    float sum = body->position.x + body->position.y + lw_length_squared(body->velocity) +
                lw_length_squared(input->force) + body->knock.x + body->knock.y +
                body->speed_scale + body->acceleration_scale;
    return isfinite(sum) && body->speed_scale >= 0 && body->acceleration_scale >= 0 &&
           !lw_is_zero(body->facing);
}

#ifdef LW_HAS_WIDE
static inline bool lw_four_share(const LwBody *four, const LwSettings *settings)
{
    return four[0].settings == settings && four[1].settings == settings &&
           four[2].settings == settings && four[3].settings == settings;
}

static inline bool lw_step_four_states_fit(const LwBody *bodies, const LwInput *inputs)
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

typedef struct LwMove {
    LwVec2 start; /* where the body set out from, once it was out of any rock */
    float room; /* px that it could now move any way and meet nothing; often less than the truth */
} LwMove;

/* px: how far a body looks for rocks before it moves. A wider look costs more and spares more
 * sweeps. */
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

/* The same, with a short way for what most of a crowd is doing in most ticks: going along in the
 * open, with no boost, no brake and no report. */
static inline LwVec2 lw_step_steer_quickly(LwBody *body, const LwInput *input, LwVec2 stick,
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

/* Makes that move, as far as the arena allows. */
static inline LwMove lw_step_move(LwBody *body, const LwArena *arena, float clearance,
                                  LwVec2 motion)
{
    LwMove move = {.start = body->position};
    float room = clearance - lw_length(motion) -
                 LW_ROOM_MARGIN * lw_tolerance_scale(arena, body->settings->radius);
    if (lw_settings_soft(body->settings)) {
        lw_slide_between_walls(body, arena, motion);
    } else if (room > 0) {
        body->position = lw_add(body->position, motion);
        move.room = room;
    } else {
        lw_slide(body, arena, motion);
    }
    return move;
}

#define LW_SLOWEST_WITH_HEADING 0.001f /* px/s; below it lies only rounding error */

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
