#include "game/world/phases.h"

static const float STRAY_LIMIT = 12;      /* px off the route before it is planned again */
static const float PLAN_INTERVAL = 0.25f; /* s between such plans, at least */
static const float ELBOW_ROOM = 1.5f;     /* px kept from rocks, where that is not a detour */
static const float ARRIVED = 0.9f;        /* px */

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

static void plan(World *world)
{
    Autopilot *pilot = &world->state.autopilot;
    LwRoute route = find_route(world, 0);
    keep_route(pilot, &route);
    pilot->reachable = route.reached;
    if (route.reached && route.path.count > 2) {
        const float worthwhile_detour = 1.01f;
        LwRoute roomy = find_route(world, ELBOW_ROOM);
        if (roomy.reached && roomy.length <= route.length * worthwhile_detour + ELBOW_ROOM) {
            keep_route(pilot, &roomy);
        }
    }
    pilot->mind.waypoint = min_int(1, pilot->point_count - 1);
    pilot->planned_tick = world->state.tick;
    pilot->stale = false;
}

void autopilot_engage(World *world, LwVec2 goal)
{
    Autopilot *pilot = &world->state.autopilot;
    pilot->active = true;
    pilot->goal = goal;
    plan(world);
    if (!pilot->reachable) {
        world_notify(world, (Notice){.kind = NOTICE_UNREACHABLE,
                                     .body = world->state.played,
                                     .position = pilot->end});
    }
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

LwVec2 autopilot_stick(World *world)
{
    Autopilot *pilot = &world->state.autopilot;
    const LwBody *body = world_player(world);
    if (lw_length(body->velocity) < 0.001f && lw_distance(body->position, pilot->end) < ARRIVED) {
        pilot->active = false;
        return lw_vec2(0, 0);
    }
    if (needs_new_plan(world)) {
        plan(world);
    }
    LwSteeringSettings settings = lw_steering_default();
    LwAgent agent = lw_agent_make(body, &settings, &pilot->mind, world->dt);
    agent.path = (LwPath){pilot->points, pilot->point_count, false};
    LwLink follow = {.behaviour = lw_follow_path, .weight = 1};
    lw_chain_run(&agent, &follow, 1);
    Watch *watch = world_watch(world, world->state.played);
    watch->decision = agent.decision;

    /* Lean into any current, as a person would. */
    LwVec2 wanted = lw_add(body->velocity, agent.decision.steering);
    if (lw_length(wanted) < 0.001f) {
        wanted = lw_vec2(0, 0);
    }
    return lw_body_stick_for(body, lw_sub(wanted, features_current(world, body)), world->dt);
}
