/* The race bot follows the shortest path to its next mark, grips to turn and glides over gaps. */
#include "sim/modes/bot.h"
#include "sim/modes/match.h"

static const float PUSH[SKILL_COUNT] = {0, 0.75f, 0.9f, 1};
static const float LOOK_AHEAD = 0.45f; /* s */

/* The first point of the route that is not close by. */
static LwVec2 way_toward(const World *world, const LwBody *body, LwVec2 goal)
{
    LwProbe probe = lw_body_probe(body);
    LwRoute route;
    probe.radius *= 1.4f;
    if (lw_planner_find(world->planner, world->arena, probe, goal, &route) == LW_OK &&
        route.reached) {
        for (int i = 1; i < route.path.count; i++) {
            if (lw_distance(route.path.points[i], body->position) > 3 * probe.radius) {
                return lw_unit(lw_sub(route.path.points[i], body->position));
            }
        }
    }
    return lw_unit(lw_sub(goal, body->position));
}

static bool has_gap_ahead(const Course *course, const LwBody *body)
{
    bool has = false;
    for (int step = 0; step <= 3; step++) {
        const LwVec2 point =
            lw_add_scaled(body->position, body->velocity, LOOK_AHEAD * (float)step / 3);
        has |= patch_is(patch_at(course, point), PATCH_GAP);
    }
    return has;
}

void race_decide(Bot *bot, const World *world, int seat, Skill skill)
{
    const Course course = course_of(world);
    const LwBody *body = seat_body(world, seat);
    const Mark *mark = &course.marks[world->state.players[seat].marks];
    const float speed = lw_length(body->velocity);
    const float distance = lw_distance(body->position, mark_centre(mark));
    const bool is_car = lw_mover_info(body->settings->mover)->has_heading;
    LwVec2 way = way_toward(world, body, mark_centre(mark));
    way = bot_safe_way(world, seat, way, lw_min(80 + LOOK_AHEAD * speed, distance), false);
    bot->gear = world->scene->gear_count - 1;
    if (mark->kind == MARK_PAD && distance < mark->radius * 0.7f + 0.2f * speed) {
        bot->input.brake = 1;
        return;
    }
    const bool is_on_line = lw_dot(way, body->velocity) > 0.9f * speed && speed > 0;
    const bool leaps = has_gap_ahead(&course, body);
    if (leaps ||
        (is_on_line && speed > 1.1f * body->settings->max_speed && body->boost_ticks == 0)) {
        bot->gear = 0;
    }
    bot->input.stick = lw_scale(way, leaps ? 1 : PUSH[skill]);
    bot->input.boost = is_on_line && (leaps || (skill > SKILL_EASY && distance > 500));
    bot->input.brake =
        is_car && !leaps && speed > 300 && lw_dot(way, body->velocity) < 0.3f * speed ? 1 : 0;
}
