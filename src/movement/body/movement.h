/* The first half of a step: from the stick and what the body touches, to an LwMovement. */
#ifndef MOVEMENT_BODY_MOVEMENT_H
#define MOVEMENT_BODY_MOVEMENT_H

#include "leeway/controller.h"
#include "leeway/crowd.h"
#include "movement/arena/store.h"

/* px of gap within which a solid controller counts as touching. It is more than the gap that
 * opens in one tick of sliding round a curve. */
#define LW_TOUCHING_GAP 0.5f

/* A solid body stops only if its stick is this near head-on: (tangent / stick length)^2. */
#define LW_LEAST_SOLID_TANGENT_SQUARED 1e-7f

/* The bodies that one body overlaps, for soft contact. */
typedef struct LwOverlaps {
    const LwNeighbour *neighbours;
    int count;
    int own_index;
} LwOverlaps;

/* For a body that is `depth` px into a surface. `shape` is as in LwHit. */
static inline LwContact lw_contact_on(const LwBody *body, LwVec2 normal, float depth, int shape)
{
    return (LwContact){
        .point = lw_add_scaled(body->position, normal, depth - body->settings->radius),
        .normal = normal,
        .depth = depth,
        .impact = lw_max(-lw_dot(body->velocity, normal), 0),
        .obstacle = lw_obstacle_of(shape),
        .body = LW_NOTHING,
        .shape = shape,
    };
}

/* Free movement along the stick, or none. */
static inline void lw_movement_begin(LwMovement *movement, LwVec2 stick)
{
    movement->type = lw_is_zero(stick) ? LW_MOVEMENT_NONE : LW_MOVEMENT_FREE;
    movement->direction = stick;
    movement->grip = lw_vec2(0, 0);
    movement->correction = lw_vec2(0, 0);
    movement->penetration = 0;
    movement->contact_count = 0;
}

/* Turns a solid controller along the surfaces that it is pushing into. */
void lw_movement_follow_surfaces(LwMovement *movement, const LwBody *body, const LwArena *arena);

/* Soft contact with rocks and bodies. */
void lw_movement_soft(LwMovement *movement, const LwBody *body, const LwArena *arena,
                      LwOverlaps overlaps);

/* px that soft contact moves the body in this tick. */
LwVec2 lw_soft_correction(const LwMovement *movement, const LwSettings *settings, float dt);

/* px that the soft bodies among `overlaps` push a solid body in this tick, by their own rule. */
LwVec2 lw_soft_push(const LwBody *body, LwOverlaps overlaps, float dt);

#endif
