#include "sim/world/phases.h"

enum {
    MOST_BYSTANDERS = 8
};
static const float FURTHEST_BYSTANDER = 600; /* px */
static const float STRAY_LIMIT = 12;         /* px off the route before it is planned again */
static const float PLAN_INTERVAL = 0.25f;    /* s between such plans, at least */
static const float ELBOW_ROOM = 3;           /* px kept from rocks, where that is not a detour */
static const float ARRIVED = 0.5f;           /* px */

static LwRoute find_route(World *world, float room)
{
    LwProbe probe = lw_body_probe(world_player(world));
    probe.radius += room;
    LwRoute route;
    require_ok(lw_planner_find(world->planner, world_arena(world), probe,
                               world->state.autopilot.goal, &route));
    return route;
}

static void keep_route(Autopilot *pilot, const LwRoute *route)
{
    pilot->point_count = min_int(route->path.count, MOST_ROUTE_POINTS);
    pilot->partial = pilot->point_count < route->path.count;
    for (int i = 0; i < pilot->point_count; i++) {
        pilot->points[i] = route->path.points[i];
    }
    pilot->end = route->path.points[route->path.count - 1];
}

/* Swaps the shortest route for one that does not scrape the rocks, unless that is a detour. */
static void make_room(World *world, float shortest)
{
    const float worthwhile_detour = 1.03f;
    Autopilot *pilot = &world->state.autopilot;
    LwVec2 end = pilot->end;
    LwRoute roomy = find_route(world, ELBOW_ROOM);
    float shortfall = lw_distance(roomy.path.points[roomy.path.count - 1], end);
    bool may_touch = !features_would_bump(world, world_player(world), end);
    bool too_long = roomy.length + shortfall > shortest * worthwhile_detour;
    if (may_touch && (too_long || shortfall > 2 * ELBOW_ROOM)) {
        return;
    }
    keep_route(pilot, &roomy);
    if (may_touch && shortfall > 0 && pilot->point_count < MOST_ROUTE_POINTS) {
        pilot->points[pilot->point_count++] = end;
        pilot->end = end;
    }
}

static void plan(World *world)
{
    Autopilot *pilot = &world->state.autopilot;
    LwRoute route = find_route(world, 0);
    keep_route(pilot, &route);
    pilot->reachable = route.reached;
    pilot->gave_up = route.out_of_budget;
    if (route.path.count > 2 || features_would_bump(world, world_player(world), pilot->end)) {
        make_room(world, route.length);
    }
    pilot->mind.waypoint = min_int(1, pilot->point_count - 1);
    pilot->planned_tick = world->state.tick;
    pilot->stale = false;
}

void autopilot_engage(World *world, LwVec2 goal)
{
    Autopilot *pilot = &world->state.autopilot;
    int tick = world->state.tick;
    pilot->active = true;
    pilot->goal = goal;
    plan(world);
    if (pilot->reachable) {
        return;
    }
    if (tick >= pilot->quiet_until) {
        world_notify(world, (Notice){.kind = NOTICE_UNREACHABLE,
                                     .body = world->state.played,
                                     .position = pilot->end});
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
    return pilot->stale || running_out || stray > STRAY_LIMIT;
}

/* Routes know nothing of bodies. This finds the first that stands on the present leg with room to
 * go round it; any other is left to move on, or is pushed aside. */
static bool find_bystander(const World *world, const LwAgent *agent, LwNeighbour *bystander)
{
    const float standing = 5; /* px/s */
    const Autopilot *pilot = &world->state.autopilot;
    const LwBody *body = agent->body;
    LwVec2 waypoint = pilot->points[pilot->mind.waypoint];
    LwNeighbour neighbours[MOST_BYSTANDERS];
    float range = lw_min(lw_distance(body->position, waypoint), FURTHEST_BYSTANDER);
    int count =
        lw_crowd_neighbours(world->crowd, world->state.played, range, neighbours, MOST_BYSTANDERS);
    for (int i = 0; i < count; i++) {
        const LwBody *other = neighbours[i].body;
        float reach = body->settings->radius + other->settings->radius + ELBOW_ROOM;
        LwProbe passage = {other->position, reach + body->settings->radius, body->settings->mask};
        if (lw_length(other->velocity) < standing &&
            lw_segment_distance(body->position, waypoint, other->position) < reach &&
            lw_distance(waypoint, other->position) > reach &&
            lw_arena_clearance(world->arena, passage, 1) > 0) {
            *bystander = neighbours[i];
            return true;
        }
    }
    return false;
}

LwVec2 autopilot_stick(World *world)
{
    Autopilot *pilot = &world->state.autopilot;
    const LwBody *body = world_player(world);
    LwVec2 current = features_current(world, body);
    if (needs_new_plan(world)) {
        plan(world);
    }
    LwSteeringSettings settings = lw_steering_default();
    LwAgent agent = lw_agent_make(body, &settings, &pilot->mind, world->dt);
    agent.path = (LwPath){pilot->points, pilot->point_count, false};
    agent.force = current;
    settings.avoid_margin = ELBOW_ROOM;
    LwNeighbour bystander;
    agent.neighbours = &bystander;
    agent.neighbour_count = find_bystander(world, &agent, &bystander) ? 1 : 0;
    const LwLink chain[] = {{.behaviour = lw_follow_path, .weight = 1},
                            {.behaviour = lw_avoid, .weight = 1}};
    LwVec2 stick = lw_chain_run(&agent, chain, 1 + agent.neighbour_count);
    world_watch(world, world->state.played)->decision = agent.decision;

    bool at_rest = lw_length(body->velocity) < 0.001f && lw_is_zero(current);
    bool there = lw_is_zero(stick) || lw_distance(body->position, pilot->end) < ARRIVED;
    pilot->active = !(at_rest && there);
    return pilot->active ? stick : lw_vec2(0, 0);
}
