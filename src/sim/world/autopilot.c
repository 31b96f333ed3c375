#include <string.h>

#include "sim/old_rules/old_rules.h"
#include "sim/world/phases.h"

enum {
    MOST_BYSTANDERS = 8,
    MOST_PLANNED_ROUND = 256
};
static const float FURTHEST_BYSTANDER = 600; /* px */
static const float STRAY_LIMIT = 12;         /* px off the route before it is planned again */
static const float PLAN_INTERVAL = 0.25f;    /* s between such plans, at least */
static const float CLEARANCE = 3;            /* px kept from rocks, where that is not a detour */
static const float ARRIVED = 0.5f;           /* px */

static const float STANDING = 5;           /* px/s */
static const float PINNED_PATIENCE = 0.4f; /* s */

static const float LEAST_GRIP = 0.025f; /* with drag, for the stick alone to steer a car */
static const float WEAKEST_BRAKE = 100; /* px/s^2 */

/* px added to the body's radius at each retry. After the last it gives up. */
static const float RETRY_MARGINS[] = {0, 0.05f, 0.5f, 3};

static LwRoute find_route(World *world, float room)
{
    LwProbe probe = lw_body_probe(world_player(world));
    probe.radius += room + RETRY_MARGINS[world->state.autopilot.retries];
    LwRoute route;
    require_ok(
        lw_planner_find(world->planner, world->arena, probe, world->state.autopilot.goal, &route));
    return route;
}

static LwVec2 route_end(const LwRoute *route)
{
    return route->path.points[route->path.count - 1];
}

static void keep_route(Autopilot *pilot, const LwRoute *route)
{
    pilot->point_count = min_int(route->path.count, MOST_ROUTE_POINTS);
    pilot->partial = pilot->point_count < route->path.count;
    memcpy(pilot->points, route->path.points, pilot->point_count * sizeof(LwVec2));
    pilot->end = route_end(route);
}

/* Swaps the shortest route for one that does not scrape the rocks, unless that is a detour. */
static void widen_route(World *world, float shortest)
{
    const float worthwhile_detour = 1.03f;
    Autopilot *pilot = &world->state.autopilot;
    LwVec2 end = pilot->end;
    LwRoute roomy = find_route(world, CLEARANCE);
    float shortfall = lw_distance(route_end(&roomy), end);
    bool may_touch = !features_would_bump(world, world_player(world), end);
    bool too_long = roomy.length + shortfall > shortest * worthwhile_detour;
    if (may_touch && (too_long || shortfall > 2 * CLEARANCE)) {
        return;
    }
    keep_route(pilot, &roomy);
    if (may_touch && shortfall > 0 && pilot->point_count < MOST_ROUTE_POINTS) {
        pilot->points[pilot->point_count++] = end;
        pilot->end = end;
    }
}

/* Adds a temporary rock for each nearby body that is standing or touching the player, unless it is
 * on the goal. Returns how many. */
static int add_bystanders(World *world)
{
    const LwBody *body = world_player(world);
    LwNeighbour near[MOST_PLANNED_ROUND];
    const int found = lw_crowd_neighbours(world->crowd, world_played(world), FURTHEST_BYSTANDER,
                                          near, MOST_PLANNED_ROUND);
    int count = 0;
    for (int i = 0, id = 0; i < found; i++) {
        const LwBody *other = near[i].body;
        LwShape rock = lw_circle(other->position, other->settings->radius);
        rock.layers = LW_ALL_LAYERS;
        const bool stays = lw_length(other->velocity) < STANDING || near[i].gap < 1;
        if (stays && lw_distance(rock.centre, world->state.autopilot.goal) >
                         rock.rounding + body->settings->radius) {
            count += lw_arena_add_shape(world->arena, rock, &id) == LW_OK;
        }
    }
    return count;
}

static void remove_bystanders(World *world, int *count)
{
    while (*count > 0) {
        require_ok(lw_arena_remove_shape(world->arena,
                                         LW_FIRST_CIRCLE + world->level.circle_count + --*count));
    }
}

static void plan(World *world)
{
    Autopilot *pilot = &world->state.autopilot;
    int bystanders = 0;
    LwRoute route = find_route(world, 0);
    keep_route(pilot, &route);
    if (pilot->plans_round_bodies) {
        bystanders = add_bystanders(world);
        const LwRoute round = find_route(world, 0);
        /* Take the route round the bodies only if it ends at the same place; else push through. */
        if (lw_distance(route_end(&round), pilot->end) < CLEARANCE) {
            route = round;
            keep_route(pilot, &route);
        } else {
            remove_bystanders(world, &bystanders);
        }
    }
    pilot->reachable = route.reached;
    pilot->gave_up = route.out_of_budget;
    /* Widen only among rocks or at a bumper: among walls, a narrow door would force a detour. */
    const bool among_rocks = route.path.count > 2 && !level_has_edges(&world->level);
    if (among_rocks || features_would_bump(world, world_player(world), pilot->end)) {
        widen_route(world, route.length);
    }
    remove_bystanders(world, &bystanders);
    pilot->mind.waypoint = min_int(1, pilot->point_count - 1);
    pilot->planned_tick = world->state.tick;
    pilot->stale = false;
    pilot->blocked = false;
}

static float route_left(const Autopilot *pilot, LwVec2 position)
{
    float left = 0;
    for (int i = pilot->mind.waypoint; i < pilot->point_count; i++) {
        left += lw_distance(position, pilot->points[i]);
        position = pilot->points[i];
    }
    return left + lw_distance(position, pilot->end);
}

/* A car with no grip cannot steer out of a slide, and has to brake instead. */
static bool slides_freely(const World *world)
{
    const LwSettings *settings = world_player(world)->settings;
    return lw_mover_info(settings->mover)->has_heading && settings->steer_radius > 0 &&
           settings->grip + settings->drag < LEAST_GRIP &&
           !old_rule(world->scene, OLD_NO_SKID_BRAKING);
}

float autopilot_brake(const World *world)
{
    const LwBody *body = world_player(world);
    const bool skids = fabsf(lw_cross(body->facing, body->velocity)) > STANDING;
    const bool is_there = lw_distance(body->position, world->state.autopilot.end) < CLEARANCE;
    return slides_freely(world) && (skids || is_there) ? 1 : 0;
}

/* For a click inside a wall, takes the near face if the far one would mean a long walk round. */
static void prefer_the_near_face(World *world)
{
    Autopilot *pilot = &world->state.autopilot;
    const LwBody *body = world_player(world);
    const LwVec2 click = pilot->goal;
    LwProbe spot = {click, 0, body->settings->mask};
    if (old_rule(world->scene, OLD_FAR_WALL_FACE) ||
        lw_arena_clearance(world->arena, spot, 1) >= 0) {
        return;
    }
    const LwVec2 far_face = pilot->end;
    const float far_length = route_left(pilot, body->position);
    const LwVec2 ways[] = {lw_unit(lw_sub(click, far_face)),
                           lw_unit(lw_sub(body->position, click))};
    spot.radius = body->settings->radius;
    for (int i = 0; i < LENGTH_OF(ways); i++) {
        spot.centre = click;
        for (int step = 0; step < 64 && lw_arena_clearance(world->arena, spot, 1) < 0; step++) {
            spot.centre = lw_add_scaled(spot.centre, ways[i], spot.radius / 2);
        }
        const LwVec2 back = lw_sub(click, spot.centre);
        pilot->goal = lw_add(
            spot.centre, lw_with_length(back, lw_arena_sweep(world->arena, spot, back).distance));
        const float saved = far_length - 2 * lw_distance(pilot->goal, far_face);
        if (saved > lw_distance(body->position, pilot->goal)) {
            const LwRoute route = find_route(world, 0);
            if (route.reached && route.length < saved) {
                plan(world);
                pilot->reachable = false;
                return;
            }
        }
    }
    pilot->goal = click;
}

void autopilot_engage(World *world, LwVec2 goal)
{
    Autopilot *pilot = &world->state.autopilot;
    int tick = world->state.tick;
    pilot->active = true;
    pilot->goal = goal;
    pilot->plans_round_bodies = false;
    pilot->retries = 0;
    pilot->nearest = INFINITY;
    plan(world);
    if (pilot->reachable) {
        return;
    }
    prefer_the_near_face(world);
    if (tick >= pilot->quiet_until) {
        world_notify(world,
                     (Notice){NOTICE_UNREACHABLE, world_played(world), .position = pilot->end});
    }
    pilot->quiet_until = tick + (int)(PLAN_INTERVAL / world->dt);
}

static bool needs_new_plan(const World *world)
{
    const Autopilot *pilot = &world->state.autopilot;
    if ((float)(world->state.tick - pilot->planned_tick) * world->dt < PLAN_INTERVAL) {
        return false;
    }
    int waypoint = pilot->mind.waypoint;
    LwVec2 from = pilot->points[max_int(waypoint - 1, 0)];
    float stray = lw_segment_distance(from, pilot->points[waypoint], world_player(world)->position);
    bool running_out = pilot->partial && waypoint > MOST_ROUTE_POINTS / 2;
    return pilot->stale || pilot->blocked || running_out || stray > STRAY_LIMIT;
}

static bool stands_by_another(const World *world, int body)
{
    const float room = 2 * world_player(world)->settings->radius;
    LwNeighbour near[2];
    const int count = lw_crowd_neighbours(world->crowd, body, room, near, LENGTH_OF(near));
    return count > 1 || (count == 1 && near[0].index != world_played(world));
}

/* Finds the first body standing on the current path segment that has room to be dodged. Other
 * bodies are left for the next plan to route round. */
static bool find_bystander(World *world, LwNeighbour *bystander)
{
    Autopilot *pilot = &world->state.autopilot;
    const LwBody *body = world_player(world);
    const bool may_replan = !old_rule(world->scene, OLD_NAIVE_GOTO);
    LwVec2 waypoint = pilot->points[pilot->mind.waypoint];
    LwNeighbour neighbours[MOST_BYSTANDERS];
    float range = lw_min(lw_distance(body->position, waypoint), FURTHEST_BYSTANDER);
    int count =
        lw_crowd_neighbours(world->crowd, world_played(world), range, neighbours, MOST_BYSTANDERS);
    for (int i = 0; i < count; i++) {
        const LwBody *other = neighbours[i].body;
        const float touching = body->settings->radius + other->settings->radius;
        const float reach = touching + CLEARANCE;
        const float miss = lw_segment_distance(body->position, waypoint, other->position);
        const bool stands = lw_length(other->velocity) < STANDING;
        const bool shoved = neighbours[i].gap < ARRIVED;
        const bool in_the_way =
            stands && miss < reach && lw_distance(waypoint, other->position) > reach;
        LwProbe passage = {other->position, reach + body->settings->radius, body->settings->mask};
        if (in_the_way && lw_arena_clearance(world->arena, passage, 1) > 0 &&
            !(may_replan &&
              (pilot->plans_round_bodies || stands_by_another(world, neighbours[i].index)))) {
            *bystander = neighbours[i];
            return true;
        }
        const bool on_the_goal = lw_distance(pilot->goal, other->position) <= touching;
        if (may_replan && (stands || shoved) && miss < touching - 1 && !on_the_goal) {
            /* The first detour round a body does not count as being stuck. */
            pilot->stale |= !pilot->plans_round_bodies;
            pilot->plans_round_bodies = true;
            pilot->blocked = true;
        }
    }
    return false;
}

/* Whether progress has stalled. A floaty body gets seconds to turn; a pinned one gets less. */
static bool is_stuck(World *world)
{
    Autopilot *pilot = &world->state.autopilot;
    const LwBody *body = world_player(world);
    const float left = route_left(pilot, body->position);
    const bool excused =
        world->state.players[0].input.brake > 0 || world->state.run.phase == RUN_COUNTDOWN;
    if (left < pilot->nearest - ARRIVED || (left < STRAY_LIMIT && !slides_freely(world)) ||
        excused) {
        pilot->nearest = left;
        pilot->stuckness = 0;
        return false;
    }
    const float agility = lw_body_agility(body, world->dt);
    const float turning = lw_min(4 * body->settings->max_speed / lw_max(agility, 1e-3f), 30);
    const bool pinned = body->report->contact_count > 0 && lw_length(body->velocity) < STANDING;
    pilot->stuckness += world->dt / (pinned ? PINNED_PATIENCE + turning / 20 : 3 + turning);
    return pilot->stuckness >= 1;
}

static void try_another_way(World *world)
{
    Autopilot *pilot = &world->state.autopilot;
    const bool was_reachable = pilot->reachable;
    pilot->active = pilot->retries + 1 < LENGTH_OF(RETRY_MARGINS);
    if (pilot->active) {
        pilot->retries++;
        pilot->plans_round_bodies = true;
        pilot->nearest = INFINITY;
        plan(world);
    }
    if (!pilot->active || (was_reachable && !pilot->reachable)) {
        world_notify_at(world, NOTICE_GAVE_UP, world_played(world), GAVE_UP_BLOCKED, 0);
    }
}

LwVec2 autopilot_stick(World *world)
{
    Autopilot *pilot = &world->state.autopilot;
    const LwBody *body = world_player(world);
    if (slides_freely(world) && body->settings->brake < WEAKEST_BRAKE) {
        pilot->active = false;
        world_notify_at(world, NOTICE_GAVE_UP, world_played(world), GAVE_UP_WITHOUT_GRIP, 0);
        return lw_vec2(0, 0);
    }
    require_ok(lw_crowd_survey(world->crowd, world->bodies, world->body_count));
    LwVec2 current = features_current(world, body);
    if (needs_new_plan(world)) {
        const float left = route_left(pilot, body->position);
        const bool detour = pilot->stale;
        plan(world);
        pilot->nearest += detour ? route_left(pilot, body->position) - left : 0;
    }
    pilot->mind.overshoot =
        old_rule(world->scene, OLD_FORGOT_OVERSHOOT) ? 0 : pilot->mind.overshoot;
    LwSteeringSettings settings = lw_steering_default();
    LwAgent agent = lw_agent_make(body, &settings, &pilot->mind, world->dt);
    agent.path = (LwPath){pilot->points, pilot->point_count, false};
    agent.force = current;
    settings.avoid_margin = CLEARANCE;
    LwNeighbour bystander;
    agent.neighbours = &bystander;
    agent.neighbour_count = find_bystander(world, &bystander) ? 1 : 0;
    const LwLink chain[] = {{.behaviour = lw_follow_path, .weight = 1},
                            {.behaviour = lw_avoid, .weight = 1}};
    LwVec2 stick = lw_chain_run(&agent, chain, 1 + agent.neighbour_count);
    world_watch(world, world_played(world))->decision = agent.decision;

    bool at_rest = lw_length(body->velocity) < 0.001f && lw_is_zero(current);
    bool there = lw_is_zero(stick) || lw_distance(body->position, pilot->end) <
                                          (slides_freely(world) ? CLEARANCE : ARRIVED);
    pilot->active = !(at_rest && there);
    const bool came_some_way = lw_distance(body->position, pilot->points[0]) > STRAY_LIMIT;
    if (!pilot->active && pilot->gave_up && came_some_way && level_has_edges(&world->level)) {
        autopilot_engage(world, pilot->goal); /* the search was cut short, so go on from here */
    }
    if (pilot->active && !old_rule(world->scene, OLD_NAIVE_GOTO) && is_stuck(world)) {
        try_another_way(world);
    }
    return pilot->active ? stick : lw_vec2(0, 0);
}
