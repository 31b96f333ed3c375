/* The part of lw_avoid for shapes and tiles: casts ahead and bends the course along each hit. */
#include "movement/arena/store.h"
#include "movement/arena/sweep.h"
#include "movement/steering/shared.h"

enum {
    MOST_BENDS = 3
};

/* The look-ahead distance in px. */
static float lookout(const LwAgent *agent, float speed)
{
    const float braking = speed * speed / lw_max(2 * lw_planned_agility(agent), 1);
    const float reach =
        braking + speed * agent->settings->avoid_time / 2 + agent->settings->avoid_margin;
    return agent->stopping ? lw_min(reach, lw_distance(agent->body->position, agent->decision.goal))
                           : reach;
}

LwVec2 lw_avoid_edges(const LwAgent *agent, LwVec2 course)
{
    const LwBody *body = agent->body;
    const float speed = lw_length(course);
    for (int bend = 0; lw_arena_has_edges(agent->arena) && bend < MOST_BENDS; bend++) {
        const LwVec2 way = lw_unit(course);
        const LwHit hit = lw_arena_sweep_past(agent->arena, lw_body_probe(body),
                                              lw_scale(way, lookout(agent, speed)), LW_EVERY_ROCK);
        if (hit.shape == 0) {
            break;
        }
        const float room =
            -lw_dot(way, hit.normal) * hit.distance - agent->settings->avoid_margin / 2;
        const float closing =
            lw_min(-lw_dot(course, hit.normal), lw_stopping_speed(agent, room) / 2);

        /* Turn the speed removed along the normal into speed along the edge, on the side that the
         * body is already moving toward. */
        const LwVec2 along = lw_perp(hit.normal);
        const float side = lw_dot(lw_add_scaled(course, body->velocity, 2), along) < 0 ? -1 : 1;
        const float onward = bend == 0 ? sqrtf(lw_max(speed * speed - closing * closing, 0)) * side
                                       : lw_dot(course, along);
        course = lw_add_scaled(lw_scale(along, onward), hit.normal, -closing);
    }
    return course;
}
