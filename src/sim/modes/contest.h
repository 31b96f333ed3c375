/* What every mode that is played for a medal shares: the countdown, the clock, the result, and
 * the geometry of a course. */
#ifndef SIM_MODES_CONTEST_H
#define SIM_MODES_CONTEST_H

#include "sim/modes/mode.h"

enum {
    PLAYER_BODY = 0, /* in a contest each seat keeps the body with its own number */
    COUNTDOWN_BEATS = 3,
    MOST_CONTEST_BODIES = 500 /* each has a report, and the scene can be rewound */
};
#define COUNTDOWN_BEAT 0.5f /* s */

/* Never less than one. */
static inline int ticks_in(const World *world, float seconds)
{
    return max_int((int)(seconds * (float)world->scene->tick_rate + 0.5f), 1);
}

static inline float seconds_in(const World *world, int ticks)
{
    return (float)ticks / (float)world->scene->tick_rate;
}

static inline void count_down(int *ticks)
{
    *ticks = max_int(*ticks - 1, 0);
}

/* For a mode's `check`: the scene is small enough, the course has marks, all of a kind that the
 * mode uses, and no medal is easier than the one below. */
bool contest_check(const Scene *scene, Problem *problem);

/* The checks of contest_check that do not concern marks. */
bool contest_check_rules(const Scene *scene, Problem *problem);

/* The marks and patches as the scene has them, with this mark to reach. */
Course scene_course(const Scene *scene, int next);
Course course_of(const World *world);

/* For `start`. With gears there is no count: the clock waits a while for the player to move. */
void contest_start(World *world);

/* For `steer`: holds everyone during the countdown, and stops the player after the end.
 * Returns whether the run is being played. */
bool contest_steer(World *world);

/* For `judge`: runs the countdown or the clock. Returns whether this tick was played. */
bool contest_judge(World *world);

/* Stops the clock. Only a finished run can earn a medal. */
void contest_end(World *world, RunPhase phase);

/* For a game of points that is lost: it has finished if its score earns a medal, or else failed. */
void contest_end_keeping_medal(World *world);

/* The best medal that a score, or a time in seconds, earns in this scene. */
Medal medal_earned(const Scene *scene, float result);

/* A time to this many decimals. It is the nearest, unless that would seem to earn another medal. */
NumberText time_text(const float medals[MEDAL_COUNT], float seconds, int decimals);

static inline LwVec2 mark_centre(const Mark *mark)
{
    return lw_lerp(mark->from, mark->to, 0.5f);
}

/* The share of a move after which it crosses the endless line through a gate, or -1. */
float gate_moment(const Mark *gate, LwVec2 from, LwVec2 to);

/* Where a move crosses a gate's line, from 0 at one post to 1 at the other, or -1 if it does
 * not. A body of `radius` that only clips a post is through. */
float gate_crossing(const Mark *gate, LwVec2 from, LwVec2 to, float radius);

/* Whether a body touched the player at any moment of the last tick. */
bool touched_player(const World *world, int body);

/* The hardest contact of a body's last tick with a rock, or with a wall too. With none, its
 * impact is 0. */
LwContact hardest_knock(const World *world, int body, bool walls);

#endif
