/* How a body moves. Start from lw_settings_default, then change any field between any two ticks.
 * Many bodies may share one LwSettings. */
#ifndef LW_SETTINGS_H
#define LW_SETTINGS_H

#include <stdbool.h>
#include <stdint.h>

#include "leeway/status.h"

#ifdef __cplusplus
extern "C" {
#endif

#define LW_MAX_CONTACTS 8

typedef enum LwMover {
    LW_SHIP = 1,       /* eases toward the wanted velocity, and glides to rest */
    LW_WALKER = 2,     /* a ship with a nudge, so it reaches top speed and rest exactly */
    LW_CONTROLLER = 3, /* accelerates at a fixed rate, and steers along what it touches */
    LW_RUNNER = 4,     /* has separate start and stop rates, and faces the stick */
    LW_VEHICLE = 5,    /* drives along a heading that it has to turn */
    LW_MOVER_END       /* one past the last */
} LwMover;

typedef enum LwVehicleSteering {
    LW_STEERING_POINT, /* the vehicle turns toward the stick */
    LW_STEERING_TANK   /* the stick's x turns, and its -y is the throttle */
} LwVehicleSteering;

typedef enum LwBoostStyle {
    LW_BOOST_RAISE, /* raises the top speed */
    LW_BOOST_SURGE, /* raises the top speed, and with no stick drives along the facing */
    LW_BOOST_DASH,  /* holds boost_speed in one direction, whatever the stick does */
    LW_BOOST_HOLD   /* a sprint: raises the top speed for as long as boost is held */
} LwBoostStyle;

typedef struct LwSettings {
    LwMover mover;
    float radius;         /* px */
    float max_speed;      /* px/s */
    float drag;           /* share of the gap to the wanted velocity closed each 1/60 s, 0 to 1 */
    float boost_speed;    /* px/s: the top speed while boosting */
    float boost_time;     /* s */
    float boost_cooldown; /* s after a boost ends. At 0, a press during a boost restarts it */
    float brake;          /* px/s^2 while the brake is held */
    float mass;           /* of two solid bodies that meet, the lighter gives way more */

    /* Two bodies collide when the mask of each shares a bit with the layers of the other. */
    uint32_t layers;
    uint32_t mask;

    /* The walker */
    float nudge; /* px/s each 1/60 s */

    /* The controller. The runner and the vehicle also use `acceleration` and `idle_brake`. */
    float acceleration;        /* px/s^2 */
    float idle_brake;          /* px/s^2 when there is no direction to go */
    bool solid;                /* false selects soft contact, which the next three tune */
    int max_contacts;          /* 1 to LW_MAX_CONTACTS */
    float allowed_penetration; /* px */
    float correction_speed;    /* 1/s */

    /* The runner */
    float idle_drag; /* takes the place of drag when there is no stick */

    /* The vehicle */
    LwVehicleSteering steering;
    float turn_rate;     /* degrees a second */
    float steer_radius;  /* px: the tightest turn of a car. At 0 it can turn on the spot */
    float grip;          /* share of a skid redirected along the heading each 1/60 s, 0 to 1 */
    float reverse_speed; /* px/s */

    /* Every mover */
    LwBoostStyle boost_style;
    float boost_exit;    /* share of its velocity that a dash ends with, 0 to 1 */
    float boost_buffer;  /* s at the end of the cooldown in which a press is buffered */
    float corner_assist; /* px: a body clipping a shape's corner by less is shifted round it */
    float knock_time;    /* s over which knockback fades. At 0 an impulse adds to the velocity */
    float wall_slide;    /* 0 to 1. At 1 a slanted push slides along a surface at full speed */
} LwSettings;

#define LW_MAX_MOVER_FIELDS 10

/* A mover's description, for tools. The lists name fields of LwSettings, and end at NULL. */
typedef struct LwMoverInfo {
    const char *name;
    const char *fields[LW_MAX_MOVER_FIELDS]; /* fields it reads that not every mover reads */
    const char *starts[3]; /* fields that accelerate it; the first non-zero one matters most */
    const char *stops[3];  /* likewise, the fields that stop it when the stick is released */
    bool own_facing;       /* its velocity law sets the facing, instead of the velocity */
    bool has_heading;      /* it can only drive the way that it faces */
} LwMoverInfo;

/* NULL for a value that is not a valid LwMover. */
const LwMoverInfo *lw_mover_info(LwMover mover);

/* The published defaults of each technique. */
LwSettings lw_settings_default(LwMover mover);

/* LW_ERROR_UNINITIALISED for NULL or a zeroed struct, LW_ERROR_RANGE for a value out of range. */
LwStatus lw_settings_check(const LwSettings *settings);

/* Whether a body with these settings uses soft contact. */
static inline bool lw_settings_soft(const LwSettings *settings)
{
    return settings->mover == LW_CONTROLLER && !settings->solid;
}

#ifdef __cplusplus
}
#endif

#endif
