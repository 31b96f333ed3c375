/* The sumo bot dashes in the lowest gear, walks in the middle, and grips to brace or stay on. */
#include "sim/modes/bot.h"
#include "sim/modes/match.h"
#include "sim/world/gearbox.h"

static const float DASH_RANGE = 200;   /* px, in the lowest gear */
static const float OVERRUN = 1.3f;     /* stopping distance of a missed dash, in dash ranges */
static const float EDGE_ROOM = 45;     /* px */
static const float FORESIGHT = 0.3f;   /* s */
static const float THREAT_SPEED = 420; /* px/s */

/* The nearest rival, with a bias toward those near the edge. */
static const LwBody *choose_rival(const World *world, int seat)
{
    const LwBody *own = seat_body(world, seat);
    const LwBody *rival = NULL;
    float least = INFINITY;
    for (int other = 0; other < world_seats(world); other++) {
        const LwBody *body = seat_body(world, other);
        const float cost = lw_distance(own->position, body->position) -
                           0.3f * lw_distance(body->position, world->scene->marks[0].from);
        if (other != seat && !body->absent && cost < least) {
            least = cost;
            rival = body;
        }
    }
    return rival;
}

static bool is_threatened(const World *world, int seat)
{
    const LwBody *own = seat_body(world, seat);
    for (int other = 0; other < world_seats(world); other++) {
        const LwBody *body = seat_body(world, other);
        const LwVec2 ahead = lw_add_scaled(body->position, body->velocity, FORESIGHT);
        if (other != seat && !body->absent && lw_length(body->velocity) > THREAT_SPEED &&
            lw_segment_distance(body->position, ahead, own->position) < 3 * own->settings->radius) {
            return true;
        }
    }
    return false;
}

void sumo_decide(Bot *bot, const World *world, int seat, Skill skill)
{
    const int grip = world->scene->gear_count - 1;
    const float floor = sumo_of(world)->floor;
    const LwVec2 centre = world->scene->marks[0].from;
    const LwBody *own = seat_body(world, seat);
    const LwBody *rival = choose_rival(world, seat);
    const LwVec2 coming = lw_add_scaled(own->position, own->velocity, FORESIGHT);
    const Course course = course_of(world);
    if (own->dashing) { /* decide again soon after the dash ends */
        bot->wait = own->boost_ticks + bot->wait / 3;
        return;
    }
    if (patch_is(patch_at(&course, own->position), PATCH_GAP)) {
        bot->gear = 0;
        return;
    }
    if (!rival || lw_distance(coming, centre) > floor - lw_min(EDGE_ROOM, floor / 3) ||
        (skill > SKILL_EASY && is_threatened(world, seat)) ||
        lw_length(own->velocity) > THREAT_SPEED) {
        bot->gear = grip;
        bot->input.stick = bot_safe_way(world, seat, lw_unit(lw_sub(centre, coming)), 60, true);
        return;
    }
    const float distance = lw_distance(own->position, rival->position);
    const float lead =
        skill == SKILL_EASY ? 0 : distance / lw_max(world->tunings[seat].body.boost_speed, 1);
    const LwVec2 aim = lw_add_scaled(rival->position, rival->velocity, lw_min(lead, FORESIGHT));
    const LwVec2 way = lw_unit(lw_sub(aim, own->position));
    const bool is_ready = own->boost_ticks == 0 && own->cooldown_ticks == 0;
    const bool is_clear =
        lw_arena_cast_ray(world->arena, own->position, aim, own->settings->mask).obstacle ==
        LW_NOTHING;
    for (int gear = 0; is_ready && is_clear && gear <= max_int(grip, 0); gear++) {
        const float range = DASH_RANGE * gearbox_speed_share(world->scene, gear);
        const LwVec2 miss = lw_add_scaled(own->position, way, OVERRUN * range);
        if (distance < range + own->settings->radius &&
            (lw_distance(miss, centre) < floor || distance < range / 2 || gear >= grip)) {
            *bot = (Bot){1, {.stick = way, .boost = true}, gear, bot->random};
            return;
        }
    }
    /* From the inside, a hit sends the rival outward. */
    LwVec2 goal = lw_lerp(aim, centre, is_ready ? 0.3f : 0.8f);
    if (!is_clear) {
        goal = lw_add_scaled(goal, lw_perp(way), DASH_RANGE);
    }
    bot->gear = distance < DASH_RANGE ? grip : grip / 2;
    bot->input.stick = bot_safe_way(world, seat, lw_unit(lw_sub(goal, own->position)), 110, true);
}
