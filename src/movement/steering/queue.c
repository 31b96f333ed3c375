/* Queueing for bodies that share a goal. The body nearer the goal has right of way, which prevents
 * deadlock, and the bodies come to rest from the middle outward. */
#include "movement/steering/shared.h"

enum {
    MOST_AHEAD = 16,
    SMALLEST_PARTY = 4 /* smallest group that keeps formation on its way to the goal */
};

static const float CLEARANCE = 3;     /* px left between two that wait */
static const float PARTY_SIZE = 1.3f; /* a group's radius / sqrt(sum of its squared radii) */
static const float LEAST_GAIN = 0.2f; /* least fraction of the wanted speed for a detour */

/* The body may go along `toward`, a unit vector, at no more than `speed`. */
typedef struct Limit {
    LwVec2 toward;
    float speed;
} Limit;

bool lw_stations_clash(const LwStation *stations, const LwBody *bodies, int first, int second)
{
    const float touching = bodies[first].settings->radius + bodies[second].settings->radius;
    return stations[first].present && stations[second].present &&
           lw_distance(stations[first].point, stations[second].point) < touching;
}

/* Gives a group formation offsets until it nears the goal, or it would pile up on one side. */
static void spread_party(LwStation *stations, const LwBody *bodies, int count)
{
    LwVec2 middle = {0, 0};
    float area = 0;
    for (int i = 0; i < count; i++) {
        middle =
            lw_add_scaled(middle, lw_sub(bodies[i].position, stations[0].point), 1 / (float)count);
        area += bodies[i].settings->radius * bodies[i].settings->radius;
    }
    const float size = PARTY_SIZE * sqrtf(area);
    const float share = lw_clamp(4 * lw_length(middle) / size - 1, 0, 1);
    for (int i = 0; i < count && count >= SMALLEST_PARTY; i++) {
        const LwVec2 place = lw_sub(lw_sub(bodies[i].position, stations[0].point), middle);
        stations[i].spread = lw_scale(lw_limit(place, size), share);
        stations[i].party_size = size;
    }
}

void lw_stations_gather(LwStation *stations, const LwMind *minds, const LwBody *bodies, int count)
{
    for (int i = 0; i < count; i++) {
        stations[i] = bodies[i].absent ? (LwStation){0} : minds[i].station;
    }
    for (int first = 0, end = 1; first < count; first = end++) {
        while (end < count && lw_stations_clash(stations, bodies, first, end)) {
            end++;
        }
        spread_party(stations + first, bodies + first, end - first);
    }
}

bool lw_shares_slot(const LwAgent *agent, const LwNeighbour *other)
{
    return agent->stations && lw_stations_clash(agent->stations, other->body - other->index,
                                                agent->index, other->index);
}

static bool has_right_of_way(const LwAgent *agent, const LwBody *other)
{
    const LwVec2 point = agent->mind->station.point;
    const float own = lw_distance(agent->body->position, point);
    const float theirs = lw_distance(other->position, point);
    const LwVec2 apart = lw_sub(other->position, agent->body->position);
    return theirs != own ? theirs < own : (apart.x != 0 ? apart.x < 0 : apart.y < 0);
}

static Limit limit_behind(const LwAgent *agent, const LwBody *other, LwVec2 drift)
{
    const LwVec2 apart = lw_sub(other->position, agent->body->position);
    const LwVec2 going = lw_sub(lw_add(other->velocity, agent->force), drift);
    const float gap = lw_length(apart) - agent->body->settings->radius - other->settings->radius;
    /* The body ahead may be about to stop, so count only half of its speed. */
    const float receding = lw_max(lw_dot(going, lw_unit(apart)), 0) / 2;
    return (Limit){lw_unit(apart), receding + lw_stopping_speed(agent, gap - CLEARANCE)};
}

static bool keeps_limits(const Limit *limits, int count, LwVec2 velocity)
{
    const float rounding = 1e-3f; /* px/s */
    for (int i = 0; i < count; i++) {
        if (lw_dot(velocity, limits[i].toward) > limits[i].speed + rounding) {
            return false;
        }
    }
    return true;
}

static LwVec2 shortened_to_fit(const Limit *limits, int count, LwVec2 velocity)
{
    float share = 1;
    for (int i = 0; i < count; i++) {
        const float closing = lw_dot(velocity, limits[i].toward);
        share = closing > limits[i].speed ? lw_min(share, limits[i].speed / closing) : share;
    }
    return lw_scale(velocity, share);
}

LwVec2 lw_queue_for_slot(const LwAgent *agent, LwVec2 closing)
{
    const LwVec2 drift = agent->mind->station.drift;
    Limit limits[MOST_AHEAD];
    int count = 0;
    if (agent->target.body && !lw_is_zero(agent->stations[agent->index].spread)) {
        limits[count++] = limit_behind(agent, agent->target.body, drift);
    }
    for (int i = 0; i < agent->neighbour_count && count + 1 < MOST_AHEAD; i++) {
        const LwNeighbour *other = &agent->neighbours[i];
        if (lw_shares_slot(agent, other) && has_right_of_way(agent, other->body)) {
            limits[count++] = limit_behind(agent, other->body, drift);
        }
    }
    /* Treat an obstacle ahead as a limit too, or the body would slide along it into the queue. */
    const LwHit rock = lw_arena_sweep(count > 0 ? agent->arena : NULL, lw_body_probe(agent->body),
                                      lw_with_length(closing, CLEARANCE));
    if (rock.obstacle != LW_NOTHING) {
        limits[count++] = (Limit){lw_scale(rock.normal, -1), 0};
    }
    if (keeps_limits(limits, count, closing)) {
        return closing;
    }
    closing = lw_limit(closing, lw_body_top_speed(agent->body));
    LwVec2 best = shortened_to_fit(limits, count, closing);
    for (int i = 0; i < count; i++) {
        const float excess = lw_dot(closing, limits[i].toward) - limits[i].speed;
        const LwVec2 round = lw_add_scaled(closing, limits[i].toward, -excess);
        if (excess > 0 && lw_length(round) > LEAST_GAIN * lw_length(closing)) {
            const LwVec2 way = shortened_to_fit(limits, count, round);
            best = lw_dot(way, closing) > lw_dot(best, closing) ? way : best;
        }
    }
    /* Ignore very small moves, with hysteresis, so that a pack comes fully to rest. */
    const bool waiting =
        lw_length(lw_sub(lw_add(agent->body->velocity, agent->force), drift)) < 0.5f;
    const float least = lw_stopping_speed(agent, waiting ? CLEARANCE : CLEARANCE / 6);
    return lw_length(best) < lw_min(least, lw_length(closing) / 2) ? lw_vec2(0, 0) : best;
}
