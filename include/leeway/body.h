/* One moving body, and the call that advances it by a tick.
 * A body is plain data: copy it to predict or to rewind. A copy shares its settings and report. */
#ifndef LW_BODY_H
#define LW_BODY_H

#include "leeway/arena.h"
#include "leeway/settings.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What drives a body for one tick. Zeroed, it is a player with no hand on the controls. */
typedef struct LwInput {
    LwVec2 stick; /* cut to length 1 when longer */
    LwVec2 force; /* px/s: an outside velocity, as from a current. It never enters `velocity` */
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
    LwVec2 stick;    /* after the cut to length 1 and the brake */
    LwVec2 wanted;   /* px/s: the velocity that the stick asked for */
    LwVec2 steering; /* px/s: `wanted` less the velocity that the tick ended with */
    LwVec2 force;    /* px/s */
    LwVec2 slide;    /* unit direction of travel along a surface, or zero */
    float brake;
    bool boosting;
    bool boost_started;
    LwMovementType type; /* a controller's. For any other mover, see `contact_count` */
    int contact_count;
    LwContact contacts[LW_MAX_CONTACTS];
} LwReport;

typedef struct LwBody {
    LwVec2 position;    /* px */
    LwVec2 velocity;    /* px/s */
    LwVec2 facing;      /* unit: along the velocity, a runner's stick or a vehicle's heading */
    int boost_ticks;    /* ticks of boost left */
    int cooldown_ticks; /* ticks until it may boost again */

    /* This body's own share of its settings' speeds and acceleration. Both start at 1. */
    float speed_scale;
    float acceleration_scale;

    const LwSettings *settings; /* not owned; it must outlive the body */
    LwReport *report;           /* optional; filled on every step */
    bool absent;                /* a crowd neither moves it nor lets others meet it */

    /* Kept by the step. */
    bool dashing;          /* until the tick after a dash */
    int buffered_ticks;    /* for which an early boost press is still kept */
    LwVec2 dash;           /* px/s that a dash holds */
    LwVec2 earlier_facing; /* a runner's, before the stick last jumped */
    float facing_held;     /* s since then; 0 with no stick */
    float driven_speed;    /* px/s along its heading that a car's engine last left it with */
    float stalled;         /* s for which something has been taking that away */
    LwVec2 knock;          /* px/s that is left of its impulses, with a knock_time */
    float knock_left;      /* s */
    LwVec2 surface;        /* with a wall_slide: the normal of what it last ran into, or zero */
} LwBody;

/* A body at rest, facing +x. */
LwBody lw_body_make(const LwSettings *settings, LwVec2 position);

/* Advances any mover by dt seconds: boost, its movement model (called its velocity law), the brake,
 * then move and slide. */
LwStatus lw_body_step(LwBody *body, LwInput input, const LwArena *arena, float dt);

/* A blow in px/s, as from a sword, a bumper or a blast. See LwSettings.knock_time. */
void lw_body_impulse(LwBody *body, LwVec2 impulse);

/* px/s: the speed that a full stick asks for now, which a boost raises. */
float lw_body_top_speed(const LwBody *body);

/* The body as a question to an arena. */
static inline LwProbe lw_body_probe(const LwBody *body)
{
    LwProbe probe = {body->position, body->settings->radius, body->settings->mask};
    return probe;
}

/* The velocity law run backwards: the stick that brings the body nearest to `velocity` in one
 * tick. Asked for zero, it stops the body without turning it round, and then lets go.
 * A vehicle takes longer: it gets the stick that turns and drives it toward that velocity. */
LwVec2 lw_body_stick_for(const LwBody *body, LwVec2 velocity, float dt);

/* px/s^2 that the body can always count on to turn or stop with. */
float lw_body_agility(const LwBody *body, float dt);

#ifdef __cplusplus
}
#endif

#endif
