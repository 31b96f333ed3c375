#include "sim/modes/bot.h"

#include "sim/modes/patches.h"
#include "sim/world/gearbox.h"

static const float REACTION[SKILL_COUNT] = {0, 0.36f, 0.2f, 0.1f};   /* s between decisions */
static const float AIM_ERROR[SKILL_COUNT] = {0, 0.4f, 0.18f, 0.04f}; /* radians, at most */

/* Steers a bot toward the first human player, in a mode with nothing to win. */
static void follow_a_person(Bot *bot, const World *world, int seat)
{
    const float near = 160; /* px */
    const int person =
        min_int(seating_first_person(&world->scene->seating), world_seats(world) - 1);
    const LwVec2 way = lw_sub(seat_body(world, person)->position, seat_body(world, seat)->position);
    bot->input.stick = lw_scale(lw_unit(way), lw_clamp(lw_length(way) / near - 1, 0, 1));
}

LwInput bot_play(Bot *bot, const World *world, int seat, Skill skill)
{
    const Mode *mode = world->scene->mode;
    const bool waits = mode_is_contest(mode) && world->state.run.phase != RUN_PLAYING;
    bot->input.boost = false;
    if (waits || seat_body(world, seat)->absent) {
        *bot = (Bot){.gear = NO_GEAR, .random = bot->random};
    } else if (--bot->wait <= 0) {
        bot->input = (LwInput){0};
        bot->wait = ticks_in(world, REACTION[skill] * lw_random_between(&bot->random, 0.6f, 1.4f));
        if (mode_is_match(mode)) {
            mode->decide(bot, world, seat, skill);
        } else {
            follow_a_person(bot, world, seat);
        }
        const float error = AIM_ERROR[skill] * lw_random_between(&bot->random, -1, 1);
        bot->input.stick = lw_limit(lw_rotate(bot->input.stick, lw_direction(error)), 1);
        bot->gear = scene_has_gears(world->scene) ? bot->gear : NO_GEAR;
    }
    return bot->input;
}

LwVec2 bot_safe_way(const World *world, int seat, LwVec2 way, float reach, bool minds_gaps)
{
    const int tries = 13;
    const int looks = 4;
    const Course course = course_of(world);
    const LwBody *body = seat_body(world, seat);
    for (int i = 0; i < tries; i++) {
        const int turns = i % 2 == 1 ? (i + 1) / 2 : -i / 2;
        const LwVec2 tried = lw_rotate(way, lw_direction(0.3f * (float)turns));
        bool is_safe = true;
        for (int look = 1; look <= looks; look++) {
            const Patch *patch = patch_at(
                &course, lw_add_scaled(body->position, tried, reach * (float)look / (float)looks));
            is_safe &=
                !patch_is(patch, PATCH_HAZARD) && !(minds_gaps && patch_is(patch, PATCH_GAP));
        }
        if (is_safe) {
            return tried;
        }
    }
    return way;
}
