#include "movement/body/movement.h"

#include "movement/arena/touches.h"

static const float SMALLEST_TANGENT_SQUARED = 0.0001f; /* less is a push straight in */
static const float BLOCKING_GAP = 0.05f;               /* px */

typedef struct Gathering {
    LwMovement *movement;
    const LwBody *body;
    const LwArena *arena;
    bool rocks_only;
    int limit;
} Gathering;

/* Orders contacts deepest first. On a tie, an arena side goes before a shape's edge. */
static bool goes_before(const LwContact *a, const LwContact *b)
{
    const bool is_side = a->obstacle == LW_WALL && a->shape == 0;
    return a->depth > b->depth || (a->depth == b->depth && is_side && lw_id_has_edges(b->shape));
}

/* Keeps the deepest contacts, deepest first. */
static void gather(const Gathering *gathering, LwContact contact)
{
    LwMovement *movement = gathering->movement;
    if (movement->contact_count < gathering->limit) {
        movement->contact_count++;
    } else if (!goes_before(&contact, &movement->contacts[gathering->limit - 1])) {
        return;
    }
    int place = movement->contact_count - 1;
    for (; place > 0 && goes_before(&contact, &movement->contacts[place - 1]); place--) {
        movement->contacts[place] = movement->contacts[place - 1];
    }
    movement->contacts[place] = contact;
}

static void gather_touch(void *context, LwTouch touch)
{
    const Gathering *gathering = context;
    const LwBody *body = gathering->body;
    const LwObstacle *rock = lw_arena_obstacle(gathering->arena, lw_obstacle_of(touch.shape));
    /* For a rock this rounds differently from -touch.gap, and recordings depend on those bits. */
    const float depth =
        rock ? body->settings->radius + rock->radius - lw_distance(body->position, rock->centre)
             : -touch.gap;
    if (rock || !gathering->rocks_only) {
        gather(gathering, lw_contact_on(body, touch.normal, depth, touch.shape));
    }
}

static LwContact contact_with_body(const LwBody *body, int own_index, const LwNeighbour *other)
{
    const LwSettings *mine = body->settings;
    const LwSettings *theirs = other->body->settings;
    LwVec2 offset = lw_sub(body->position, other->body->position);
    LwVec2 by_order = lw_vec2(own_index > other->index ? 1 : -1, 0);
    float larger_radius = lw_max(mine->radius, theirs->radius);
    bool controllers = mine->mover == LW_CONTROLLER && theirs->mover == LW_CONTROLLER;

    LwContact contact = controllers && lw_length(offset) < larger_radius
                            ? lw_contact_on(body, by_order, larger_radius, 0)
                            : lw_contact_on(body, lw_unit_or(offset, by_order), -other->gap, 0);
    contact.obstacle = LW_NOTHING;
    contact.body = other->index;
    return contact;
}

static void stop(LwMovement *movement)
{
    movement->type = LW_MOVEMENT_NONE;
    movement->direction = lw_vec2(0, 0);
}

void lw_movement_soft(LwMovement *movement, const LwBody *body, const LwArena *arena,
                      LwOverlaps overlaps)
{
    Gathering gathering = {movement, body, arena, true, body->settings->max_contacts};
    lw_arena_visit_touches(arena, lw_body_probe(body), 0, gather_touch, &gathering);
    for (int i = 0; i < overlaps.count; i++) {
        gather(&gathering, contact_with_body(body, overlaps.own_index, &overlaps.neighbours[i]));
    }
    if (movement->contact_count == 0) {
        return;
    }
    for (int i = 0; i < movement->contact_count; i++) {
        const LwContact *contact = &movement->contacts[i];
        movement->correction = lw_add_scaled(movement->correction, contact->normal, contact->depth);
    }
    const LwContact *deepest = &movement->contacts[0];
    movement->penetration = deepest->depth;
    if (lw_dot(movement->direction, deepest->normal) > 0) {
        return;
    }
    LwVec2 tangent = lw_clip(movement->direction, deepest->normal);
    if (lw_length_squared(tangent) > SMALLEST_TANGENT_SQUARED) {
        movement->type = LW_MOVEMENT_TANGENT;
        movement->direction = lw_unit(tangent);
    } else {
        stop(movement);
    }
}

/* The share of a correction to apply: none, a gradual one, or all of it. */
static float correction_share(const LwSettings *settings, float penetration, float dt)
{
    if (penetration <= settings->allowed_penetration) {
        return 0;
    }
    return penetration <= 2 * settings->allowed_penetration ? settings->correction_speed * dt : 1;
}

LwVec2 lw_soft_correction(const LwMovement *movement, const LwSettings *settings, float dt)
{
    return lw_scale(movement->correction, correction_share(settings, movement->penetration, dt));
}

LwVec2 lw_soft_push(const LwBody *body, LwOverlaps overlaps, float dt)
{
    LwVec2 push = {0, 0};
    for (int i = 0; i < overlaps.count; i++) {
        const LwNeighbour *other = &overlaps.neighbours[i];
        if (lw_settings_soft(other->body->settings)) {
            LwContact contact = contact_with_body(body, overlaps.own_index, other);
            float share = correction_share(other->body->settings, contact.depth, dt);
            push = lw_add_scaled(push, contact.normal, contact.depth * share);
        }
    }
    return push;
}

static bool leads_into_another(const LwMovement *movement, int surface, LwVec2 tangent, float scale)
{
    for (int i = 0; i < movement->contact_count; i++) {
        const LwContact *other = &movement->contacts[i];
        bool touching = other->depth > -BLOCKING_GAP * scale;
        if (i != surface && touching && lw_dot(lw_unit(tangent), other->normal) < -0.001f) {
            return true;
        }
    }
    return false;
}

void lw_movement_follow_surfaces(LwMovement *movement, const LwBody *body, const LwArena *arena)
{
    const LwVec2 stick = movement->direction;
    const float scale = lw_tolerance_scale(arena, body->settings->radius);
    Gathering gathering = {movement, body, arena, false, LW_MAX_CONTACTS};
    lw_arena_visit_touches(arena, lw_body_probe(body), LW_TOUCHING_GAP * scale, gather_touch,
                           &gathering);
    if (movement->contact_count > 0) {
        movement->penetration = lw_max(movement->contacts[0].depth, 0);
    }
    for (int i = 0; i < movement->contact_count; i++) {
        const LwContact *surface = &movement->contacts[i];
        if (lw_dot(stick, surface->normal) >= 0) {
            continue;
        }
        LwVec2 tangent = lw_clip(stick, surface->normal);
        float smallest = LW_LEAST_SOLID_TANGENT_SQUARED * lw_length_squared(stick);
        if (lw_length_squared(tangent) > smallest &&
            !leads_into_another(movement, i, tangent, scale)) {
            /* Go round a rock at full stick. Along a wall use only the tangential part, so that a
             * push one degree off the normal does not send the body along at full speed. */
            bool is_wall = surface->obstacle == LW_WALL;
            movement->type = LW_MOVEMENT_TANGENT;
            movement->direction = is_wall ? tangent : lw_with_length(tangent, lw_length(stick));
            movement->grip = lw_sub(stick, tangent);
            return;
        }
        if (surface->depth > -BLOCKING_GAP * scale) {
            stop(movement);
        }
    }
}
