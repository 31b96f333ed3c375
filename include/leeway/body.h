/* One moving body, and the call that advances it by a tick.
 * A body is plain data: copy it to predict or to rewind. A copy shares its settings and report. */
#ifndef LW_BODY_H
#define LW_BODY_H

#include "leeway/arena.h"
#include "leeway/settings.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A body's input for one tick. Zeroed, it is no input. */
typedef struct LwInput {
    LwVec2 stick; /* cut to length 1 when longer */
    LwVec2 force; /* px/s: an external velocity, such as a current. Not added to `velocity` */
    float brake;  /* 0 to 1 */
    bool boost;   /* true on the tick of the press; with LW_BOOST_HOLD, while it is held */
} LwInput;

typedef struct LwContact {
    LwVec2 point;
    LwVec2 normal; /* unit, from the other thing toward the body */
    float depth;   /* px of overlap */
    float impact;  /* px/s at which the two were closing */
    int obstacle;  /* a circle's index, LW_WALL for any other obstacle, or LW_NOTHING for a body */
    int body;      /* an index in the crowd, or LW_NOTHING */
    int shape;     /* the id from lw_arena_add_shape, LW_TILES, or 0 for a body or a side */
} LwContact;

typedef enum LwMovementType {
    LW_MOVEMENT_NONE = 0,   /* no input, or pushing straight into something */
    LW_MOVEMENT_FREE = 1,   /* along the stick */
    LW_MOVEMENT_TANGENT = 2 /* along a surface */
} LwMovementType;

/* What happened in a tick, for effects, sound and debug drawing. */
typedef struct LwReport {
    LwVec2 stick;    /* clamped to length 1, then scaled by 1 - brake */
    LwVec2 wanted;   /* px/s: the velocity that the stick asked for */
    LwVec2 steering; /* px/s: `wanted` less the velocity that the tick ended with */
    LwVec2 force;    /* px/s */
    LwVec2 slide;    /* unit direction of travel along a surface, or zero */
    float brake;
    bool boosting;
    bool boost_started;
    LwMovementType type; /* for a controller. For any other mover, see `contact_count` */
    int contact_count;
    LwContact contacts[LW_MAX_CONTACTS];
} LwReport;

typedef struct LwBody {
    LwVec2 position;    /* px */
    LwVec2 velocity;    /* px/s */
    LwVec2 facing;      /* unit: along the velocity, a runner's stick or a vehicle's heading */
    int boost_ticks;    /* ticks of boost left */
    int cooldown_ticks; /* ticks until it may boost again */

    /* Per-body multipliers of the settings' speeds and acceleration. Both start at 1. */
    float speed_scale;
    float acceleration_scale;

    const LwSettings *settings; /* not owned; it must outlive the body */
    LwReport *report;           /* optional; filled on every step */
    bool absent;                /* a crowd neither moves the body nor collides with it */

    /* Internal state, updated by the step. */
    bool dashing;          /* true during a dash, until the tick after it ends */
    int buffered_ticks;    /* ticks for which an early boost press stays buffered */
    LwVec2 dash;           /* px/s: the velocity held during a dash */
    LwVec2 earlier_facing; /* a runner's facing before the stick last turned sharply */
    float facing_held;     /* s since that turn; 0 with no stick */
    float driven_speed;    /* px/s: a vehicle's forward speed after its last throttle */
    float stalled;         /* s for which a car has been held below `driven_speed` */
    LwVec2 knock;          /* px/s of knockback remaining, when knock_time is above 0 */
    float knock_left;      /* s */
    LwVec2 surface;        /* with wall_slide: the normal of the last surface hit, or zero */
} LwBody;

/* A body at rest, facing +x. */
LwBody lw_body_make(const LwSettings *settings, LwVec2 position);

/* Advances any mover by dt seconds: boost, its movement model (called its velocity law), the brake,
 * then move and slide. */
LwStatus lw_body_step(LwBody *body, LwInput input, const LwArena *arena, float dt);

/* Applies an impulse in px/s, as from a sword, a bumper or a blast. See LwSettings.knock_time. */
void lw_body_impulse(LwBody *body, LwVec2 impulse);

/* px/s: the speed that a full stick asks for now, which a boost raises. */
float lw_body_top_speed(const LwBody *body);

/* The body's circle and mask, for arena queries. */
static inline LwProbe lw_body_probe(const LwBody *body)
{
    LwProbe probe = {body->position, body->settings->radius, body->settings->mask};
    return probe;
}

/* The inverse of the velocity law: the stick that brings the body nearest to `velocity` in one
 * tick. For a velocity of zero, the stick stops the body without turning it round, and is then
 * zero. A vehicle needs several ticks, and gets the stick that steers it toward `velocity`. */
LwVec2 lw_body_stick_for(const LwBody *body, LwVec2 velocity, float dt);

/* The acceleration in px/s^2 that the body can always achieve when turning or stopping. */
float lw_body_agility(const LwBody *body, float dt);

#ifdef __cplusplus
}
#endif

#endif
