/* Runs along the current leg of a path, at a speed that the bends ahead allow. */
#include "movement/laws/vehicle.h"
#include "movement/old_rules/old_rules.h"
#include "movement/steering/shared.h"

enum {
    MOST_POINTS_AHEAD = 256
};
static const float LONGEST_BEND = 40;      /* px over which a lone corner may be rounded */
static const float SHORTEST_REACH = 0.25f; /* px within which a waypoint always counts as reached */

static LwVec2 point_at(const LwPath *path, int index)
{
    if (path->loop) {
        return path->points[(index + path->count) % path->count];
    }
    index = index < path->count ? index : path->count - 1;
    return path->points[index > 0 ? index : 0];
}

static bool is_last(const LwPath *path, int index)
{
    return !path->loop && index >= path->count - 1;
}

/* The segment that ends at point `index`, skipping repeated points. */
static LwVec2 leg_into(const LwPath *path, int index)
{
    LwVec2 leg = {0, 0};
    for (int back = 1; back < path->count && lw_is_zero(leg); back++) {
        leg = lw_sub(point_at(path, index), point_at(path, index - back));
    }
    return leg;
}

/* px of path that the bend at a point may take up. */
static float bend_length(const LwPath *path, int index)
{
    float in = lw_length(leg_into(path, index));
    float out = lw_distance(point_at(path, index + 1), point_at(path, index));
    return lw_min(in > 0 ? lw_min(in, out) : out, LONGEST_BEND);
}

/* How sharply the path turns at a point: near enough to radians, and 2 for a reversal. */
static float bend_turn(const LwPath *path, int index)
{
    LwVec2 in = leg_into(path, index);
    LwVec2 out = lw_sub(point_at(path, index + 1), point_at(path, index));
    return lw_is_zero(in) || lw_is_zero(out) ? 0 : lw_distance(lw_unit(in), lw_unit(out));
}

/* px short of the waypoint at which to start on the next leg: half of what the turn will take. */
static float turning_point(const LwAgent *agent, float speed)
{
    const int index = agent->mind->waypoint;
    float change = speed * bend_turn(&agent->path, index);
    float needed = speed * change / lw_max(lw_body_agility(agent->body, agent->dt), 1e-3f);
    return lw_max(lw_min(needed, bend_length(&agent->path, index)), speed * agent->dt) / 2;
}

/* Whether the body has come up to a rock or a body that stands on the waypoint. */
static bool is_taken(const LwAgent *agent, LwVec2 waypoint)
{
    const LwProbe probe = lw_body_probe(agent->body);
    const float near = LONGEST_BEND + agent->settings->avoid_margin;
    for (int i = 0; i < agent->neighbour_count && agent->neighbours[i].gap < near; i++) {
        const LwBody *other = agent->neighbours[i].body;
        if (lw_distance(other->position, waypoint) < other->settings->radius + probe.radius) {
            return true;
        }
    }
    LwHit hit = lw_arena_sweep(agent->arena, probe, lw_limit(lw_sub(waypoint, probe.centre), near));
    if (hit.obstacle < 0) {
        return false;
    }
    const LwObstacle *rock = lw_arena_obstacle(agent->arena, hit.obstacle);
    return lw_distance(rock->centre, waypoint) < rock->radius + probe.radius;
}

/* A car may have no room to line up on a waypoint. So the waypoint counts as reached once the car,
 * while near it, has driven far enough away from it in total. */
static bool has_shuffled_enough(LwAgent *agent, LwVec2 way, float near)
{
    const LwBody *body = agent->body;
    const float radius = body->settings->steer_radius;
    if (!lw_is_car(body->settings) || lw_old_rule(agent->arena, LW_OLD_EXACT_WAYPOINTS) ||
        lw_length(way) > near + 3 * radius) {
        return false;
    }
    agent->mind->overshoot += lw_max(-lw_dot(body->velocity, lw_unit(way)), 0) * agent->dt;
    return agent->mind->overshoot >
           (lw_length(way) < near ? 1.0f : 4.0f) * lw_min(radius, 2 * near);
}

/* Moves on from each waypoint that the body has reached or passed, or cannot reach. */
static void advance(LwAgent *agent)
{
    const LwPath *path = &agent->path;
    const LwBody *body = agent->body;
    LwMind *mind = agent->mind;
    float speed = lw_length(lw_add(body->velocity, agent->force));
    float near = speed * agent->dt + LONGEST_BEND + body->settings->radius;
    for (int i = 0; i < path->count && !is_last(path, mind->waypoint); i++) {
        LwVec2 waypoint = point_at(path, mind->waypoint);
        LwVec2 along = lw_unit(lw_sub(waypoint, point_at(path, mind->waypoint - 1)));
        LwVec2 way = lw_sub(waypoint, body->position);
        float reach = lw_max(turning_point(agent, speed), SHORTEST_REACH);
        float left = lw_is_zero(along) ? lw_length(way) - LONGEST_BEND / 2 : lw_dot(way, along);
        if ((left > reach || lw_length(way) > near) && !is_taken(agent, waypoint) &&
            !has_shuffled_enough(agent, way, near)) {
            return;
        }
        mind->waypoint = (mind->waypoint + 1) % path->count;
        mind->overshoot = 0;
    }
}

/* px/s at which the body can take the bend at a point. */
static float bend_speed(const LwAgent *agent, int index)
{
    const LwPath *path = &agent->path;
    float turn = bend_turn(path, index);
    if (turn == 0) {
        return INFINITY;
    }
    float in = lw_length(leg_into(path, index));
    float out = lw_distance(point_at(path, index + 1), point_at(path, index));
    float length = lw_min((in + out) / 2, LONGEST_BEND);
    float top = lw_max(lw_body_top_speed(agent->body), 1);

    /* One stick has to hold both the speed and the turn: (v/top)^2 + (v^2 turning)^2 = 1. */
    float turning = turn / lw_max(lw_planned_agility(agent) * length, 1e-6f);
    float holding = 1 / (top * top);
    return sqrtf(2 / (holding + sqrtf(holding * holding + 4 * turning * turning)));
}

static float safe_speed(const LwAgent *agent)
{
    const LwPath *path = &agent->path;
    const int first = agent->mind->waypoint;
    float speed = lw_body_top_speed(agent->body);
    LwVec2 position = agent->body->position;
    float distance = 0;
    for (int index = first; index < first + MOST_POINTS_AHEAD; index++) {
        distance += lw_distance(position, point_at(path, index));
        position = point_at(path, index);
        float stopping = lw_stopping_speed(agent, distance);
        if (is_last(path, index) || stopping >= speed) {
            return lw_min(speed, stopping);
        }
        float bend = bend_speed(agent, index);
        float run_up = lw_max(distance - bend_length(path, index) / 2, 0);
        float braking = lw_stopping_speed(agent, run_up);
        speed = lw_min(speed, sqrtf(bend * bend + braking * braking));
    }
    return speed;
}

/* Along the leg and back onto its line; or, from far off it, straight for the waypoint. */
static LwVec2 leg_velocity(const LwAgent *agent, float speed)
{
    LwVec2 from = point_at(&agent->path, agent->mind->waypoint - 1);
    LwVec2 to = point_at(&agent->path, agent->mind->waypoint);
    LwVec2 position = agent->body->position;
    LwVec2 along = lw_unit(lw_sub(to, from));
    if (lw_is_zero(along) || lw_segment_distance(from, to, position) > LONGEST_BEND) {
        return lw_with_length(lw_sub(to, position), speed);
    }
    float stray = lw_cross(along, lw_sub(from, position));
    float rejoining = lw_min(lw_stopping_speed(agent, fabsf(stray) / 2), speed / 2);
    LwVec2 sideways = lw_scale(lw_perp(along), stray < 0 ? -rejoining : rejoining);
    return lw_limit(lw_add_scaled(sideways, along, speed), speed);
}

LwVec2 lw_follow_path(LwAgent *agent, LwVec2 steering)
{
    const LwPath *path = &agent->path;
    if (path->count <= 0) {
        return steering;
    }
    if (agent->mind->waypoint < 0 || agent->mind->waypoint >= path->count) {
        agent->mind->waypoint = 0;
    }
    advance(agent);

    LwVec2 waypoint = point_at(path, agent->mind->waypoint);
    if (path->count == 1 || is_last(path, agent->mind->waypoint)) {
        return lw_want_slot(agent, steering, waypoint, lw_vec2(0, 0));
    }
    lw_note_goal(agent, waypoint);
    LwVec2 over_ground = leg_velocity(agent, safe_speed(agent));
    return lw_want(agent, steering, lw_lean_into_current(agent, over_ground), 1);
}
