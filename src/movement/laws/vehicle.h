/* Helpers shared by the vehicle law and the steering behaviours. */
#ifndef MOVEMENT_LAWS_VEHICLE_H
#define MOVEMENT_LAWS_VEHICLE_H

#include "movement/geometry.h"
#include "movement/laws/law.h"

#define LW_BACKING_SPEED 1.0f /* px/s astern from which a car counts as backing */

static inline bool lw_is_car(const LwSettings *settings)
{
    const LwMoverInfo *mover = lw_mover_info(settings->mover);
    return mover && mover->has_heading && settings->steer_radius > 0;
}

/* px/s along the heading. */
static inline float lw_forward_speed(const LwBody *body)
{
    return lw_dot(body->velocity, body->facing);
}

/* Radians from the heading to a direction. Straight behind is always +pi, despite rounding. */
static inline float lw_bearing(const LwBody *body, LwVec2 direction)
{
    const float bearing = lw_signed_angle(body->facing, direction);
    return bearing < -3.14f ? bearing + 2 * LW_PI : bearing;
}

/* The stick, in either steering mode, that turns toward `aim` and drives at `speed` px/s. A
 * negative speed reverses, and is allowed only for a car. Zero coasts. */
LwVec2 lw_vehicle_stick(const LwBody *body, LwVec2 aim, float speed, float dt);

#endif
