/* Filters a thumbstick: its overshoot on release, its dead zone, and its use as four buttons. */
#ifndef INPUT_STICK_H
#define INPUT_STICK_H

#include <leeway/vec2.h>

/* Zeroed, it is at rest. */
typedef struct Stick {
    LwVec2 value;     /* where it is, or zero while it springs past the centre */
    LwVec2 push;      /* the last real one, fading */
    float springing;  /* s since it came back through the centre */
    LwVec2 direction; /* along one axis while it acts as a button; otherwise zero */
} Stick;

/* Once a frame, with both axes up to date: one alone says little about a slanted push. */
void stick_follow(Stick *stick, LwVec2 raw, float seconds);

/* A radial dead zone, rescaled so that the response rises from zero at its edge. */
LwVec2 apply_dead_zone(LwVec2 raw, float dead_zone);

#endif
