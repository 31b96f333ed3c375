/* The obstacles that do something: currents, bumpers and plain triggers. */
#include "sim/world/phases.h"

static const float BUMPER_REACH = 0.5f; /* px */

typedef struct Visit {
    World *world;
    int body;
} Visit;

/* What the circles that a probe overlaps would do to a body. */
typedef struct Overlaps {
    const Level *level;
    LwVec2 force;
    bool has_bumper;
} Overlaps;

static void add_overlap(void *context, int index, const LwObstacle *shape)
{
    (void)shape;
    Overlaps *overlaps = context;
    if (index < overlaps->level->circle_count) { /* the autopilot adds others while it plans */
        overlaps->force = lw_add(overlaps->force, overlaps->level->circles[index].force);
        overlaps->has_bumper |= overlaps->level->circles[index].kind == OBSTACLE_BUMPER;
    }
}

LwVec2 features_current(const World *world, const LwBody *body)
{
    Overlaps overlaps = {.level = &world->level};
    lw_arena_visit(world->arena, lw_body_probe(body), add_overlap, &overlaps);
    return overlaps.force;
}

bool features_would_bump(const World *world, const LwBody *body, LwVec2 point)
{
    Overlaps overlaps = {.level = &world->level};
    LwProbe probe = {point, body->settings->radius + 2 * BUMPER_REACH, body->settings->mask};
    lw_arena_visit(world->arena, probe, add_overlap, &overlaps);
    return overlaps.has_bumper;
}

void features_push(World *world)
{
    for (int i = 0; world->has_features && i < world->body_count; i++) {
        if (!world->bodies[i].absent) {
            LwVec2 current = features_current(world, &world->bodies[i]);
            world->inputs[i].force = lw_add(world->inputs[i].force, current);
        }
    }
}

static void kick(void *context, int index, const LwObstacle *shape)
{
    const Visit *visit = context;
    World *world = visit->world;
    LwBody *body = &world->bodies[visit->body];
    const Obstacle *bumper = &world->level.circles[index];
    if (bumper->kind != OBSTACLE_BUMPER) {
        return;
    }
    /* A fast body may have touched it and slid off within the tick: look back along the slide. */
    LwVec2 over_ground =
        lw_add(lw_add(body->velocity, body->knock), world->inputs[visit->body].force);
    LwVec2 from = lw_add_scaled(body->position, over_ground, -world->dt);
    float share = lw_segment_share(from, body->position, shape->centre);
    LwVec2 nearest = share > 0 ? lw_lerp(from, body->position, share) : body->position;
    LwVec2 offset = lw_sub(nearest, shape->centre);
    LwVec2 normal = lw_unit_or(offset, lw_vec2(1, 0));
    float outward = lw_dot(body->velocity, normal) + lw_dot(body->knock, normal);
    if (lw_length(offset) < shape->radius + body->settings->radius + BUMPER_REACH &&
        outward < bumper->kick / 2) {
        lw_body_impulse(body, lw_scale(normal, bumper->kick - outward));
        if (!lw_mover_info(body->settings->mover)->own_facing) {
            body->facing = lw_unit_or(body->velocity, body->facing);
        }
        LwVec2 point = lw_add_scaled(shape->centre, normal, shape->radius);
        world_notify(world, (Notice){NOTICE_BUMP, visit->body, index, point, normal, bumper->kick});
    }
}

static void cross(void *context, int trigger, LwCrossing crossing)
{
    const Visit *visit = context;
    World *world = visit->world;
    Notice notice = {.body = visit->body, .other = trigger};
    notice.position = world->bodies[visit->body].position;
    bool started_inside = world->state.tick == world->state.start_tick;
    if (crossing != LW_CROSSING_STAY || started_inside) {
        notice.kind = crossing == LW_CROSSING_LEAVE ? NOTICE_TRIGGER_LEAVE : NOTICE_TRIGGER_ENTER;
        world_notify(world, notice);
    }
}

void features_react(World *world)
{
    for (int i = 0; world->has_features && i < world->body_count; i++) {
        const LwBody *body = &world->bodies[i];
        if (body->absent) {
            continue;
        }
        Visit visit = {world, i};
        LwProbe probe = lw_body_probe(body);
        probe.centre = world->previous[i];
        lw_arena_crossings(world->arena, probe, body->position, cross, &visit);
        probe.radius += lw_distance(probe.centre, body->position) + BUMPER_REACH;
        lw_arena_visit(world->arena, probe, kick, &visit);
    }
}
