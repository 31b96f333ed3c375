/* Drives a game mode in a test, and counts the notices that it gives. */
#ifndef TESTS_CONTEST_H
#define TESTS_CONTEST_H

#include "support/play.h"

enum {
    COUNTDOWN_TICKS = 90 /* at 60 Hz */
};

/* Holds an input for some ticks, and returns how many notices of a kind came. */
static inline int hold(Play *play, LwInput input, int ticks, NoticeKind kind)
{
    int count = 0;
    for (int tick = 0; tick < ticks; tick++) {
        timeline_hold(play->timeline, 0, input);
        timeline_step(play->timeline);
        input.boost = false;
        for (int i = 0; i < play->world->notice_count; i++) {
            count += play->world->notices[i].kind == kind;
        }
    }
    return count;
}

static const LwInput HANDS_OFF = {.boost = false};
static const LwInput RIGHT = {.stick = {1, 0}};
static const LwInput BOOST_RIGHT = {.stick = {1, 0}, .boost = true};

#endif
