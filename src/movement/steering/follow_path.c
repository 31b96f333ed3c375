/* Chases a point a little way along the path, at a speed that the bends ahead allow. */
#include "movement/steering/toolkit.h"

enum {
    MOST_POINTS_AHEAD = 256
};
static const float LEAD_TIME = 0.08f; /* s of travel to the chased point */
static const float SHORTEST_LEAD = 6; /* px */
static const float LONGEST_BEND = 40; /* px over which a lone corner may be rounded */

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

/* Moves on from each waypoint that the body has reached or passed. */
static void advance(LwAgent *agent, float lead)
{
    const LwPath *path = &agent->path;
    LwMind *mind = agent->mind;
    LwVec2 position = agent->body->position;
    for (int i = 0; i < path->count && !is_last(path, mind->waypoint); i++) {
        LwVec2 waypoint = point_at(path, mind->waypoint);
        LwVec2 leg = lw_sub(waypoint, point_at(path, mind->waypoint - 1));
        float distance = lw_distance(position, waypoint);
        bool near = distance < lead + LONGEST_BEND + agent->body->settings->radius;
        bool passed = near && lw_dot(lw_sub(position, waypoint), leg) > 0;
        if (distance > lead && !passed) {
            return;
        }
        mind->waypoint = (mind->waypoint + 1) % path->count;
    }
}

/* px/s at which the body can take the bend at a point. */
static float bend_speed(const LwAgent *agent, int index)
{
    const LwPath *path = &agent->path;
    LwVec2 in = lw_sub(point_at(path, index), point_at(path, index - 1));
    LwVec2 out = lw_sub(point_at(path, index + 1), point_at(path, index));
    if (lw_is_zero(in) || lw_is_zero(out)) {
        return INFINITY;
    }
    float turn = lw_distance(lw_unit(in), lw_unit(out)); /* near enough to radians */
    float length = lw_min((lw_length(in) + lw_length(out)) / 2, LONGEST_BEND);
    return turn > 0 ? sqrtf(lw_planned_agility(agent) * length / turn) : INFINITY;
}

static float safe_speed(const LwAgent *agent)
{
    const LwPath *path = &agent->path;
    const float agility = lw_planned_agility(agent);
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
        speed = lw_min(speed, sqrtf(bend * bend + 2 * agility * distance));
    }
    return speed;
}

/* A point on the current leg, ahead of the body by more the further it has strayed. */
static LwVec2 chased_point(const LwAgent *agent, float lead)
{
    const float rejoin_slope = 4;
    LwVec2 from = point_at(&agent->path, agent->mind->waypoint - 1);
    LwVec2 to = point_at(&agent->path, agent->mind->waypoint);
    LwVec2 position = agent->body->position;
    LwVec2 nearest = lw_lerp(from, to, lw_segment_share(from, to, position));
    float ahead = lead + rejoin_slope * lw_distance(position, nearest);
    return lw_add(nearest, lw_limit(lw_sub(to, nearest), ahead));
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
    const LwBody *body = agent->body;
    float lead_time = lw_max(LEAD_TIME, 2 * agent->dt);
    float lead = lw_max(lw_length(body->velocity) * lead_time, SHORTEST_LEAD);
    advance(agent, lead);

    LwVec2 waypoint = point_at(path, agent->mind->waypoint);
    if (path->count == 1 || is_last(path, agent->mind->waypoint)) {
        return lw_want_station(agent, steering, waypoint, lw_vec2(0, 0));
    }
    LwVec2 chased = chased_point(agent, lead);
    lw_note_goal(agent, waypoint, true);
    LwVec2 velocity = lw_with_length(lw_sub(chased, body->position), safe_speed(agent));
    return lw_want(agent, steering, velocity, 1);
}
