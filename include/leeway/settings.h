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
    LW_SHIP = 1,      /* eases toward the wanted velocity, and glides to rest */
    LW_WALKER = 2,    /* the same, with a nudge that reaches top speed and rest exactly */
    LW_CONTROLLER = 3 /* accelerates at a fixed rate, and steers along what it touches */
} LwMover;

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

    /* The controller */
    float acceleration;        /* px/s^2 */
    float idle_brake;          /* px/s^2 when there is no direction to go */
    bool solid;                /* false selects soft contact, which the next three tune */
    int max_contacts;          /* 1 to LW_MAX_CONTACTS */
    float allowed_penetration; /* px */
    float correction_speed;    /* 1/s */
} LwSettings;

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
