/* Matches with people or bots in their seats. */
#ifndef TESTS_MATCHES_H
#define TESTS_MATCHES_H

#include "sim/modes/bot.h"
#include "sim/modes/match.h"
#include "support/play.h"

static const char *const ARENAS[] = {"1-sumo", "2-pillars", "3-bumpers", "4-river", "5-cracks"};

static inline Play *seated(const char *path, Seating seating, int seed)
{
    Play *play = allocate(1, sizeof *play);
    Problem problem;
    require(load_sample_scene(&play->scene, path, &problem) &&
                scene_seat(&play->scene, seating, &problem),
            "%s", problem.text);
    play->scene.seed = (uint32_t)seed;
    return play_start(play, (TimelineOptions){.keep_all = seed == 0, .rewindable = seed == 0});
}

static inline Seating bots(int count, Skill first, Skill others)
{
    Seating seating = seating_for(count);
    for (int seat = 0; seat < count; seat++) {
        seating.bots[seat] = seat == 0 ? first : others;
    }
    return seating;
}

static inline Play *bout(int seed, Seating seating)
{
    return seated(phrase("assets/arenas/%s.ini", ARENAS[seed % COUNT(ARENAS)]).text, seating, seed);
}

#endif
