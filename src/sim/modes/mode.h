/* A game mode: a scene file gives the layout, and one of these gives the rules. */
#ifndef SIM_MODES_MODE_H
#define SIM_MODES_MODE_H

#include "sim/world/world.h"

typedef enum Scoring {
    SCORING_NONE,   /* it has no end and no records */
    SCORING_POINTS, /* more is better */
    SCORING_TIME    /* less is better */
} Scoring;

/* Only `name` and `start` are required. */
struct Mode {
    const char *name;
    Scoring scoring;
    size_t state_size; /* of world->mode_state: plain data, zeroed before `start` */

    /* A trial names what it counts, such as "GATES", and its state begins with a Trial. It then
     * gets its marks drawn, a pointer to the next one, and a count on the scoreboard. */
    const char *objectives;
    Look counted; /* the bodies that it counts; with LOOK_AUTO, it counts its marks */

    MarkKind marks; /* that a contest's course is made of */

    /* Says what a scene lacks for these rules. */
    bool (*check)(const Scene *scene, Problem *problem);

    /* The bodies have just been put at their starts. */
    void (*start)(World *world);

    /* Before the move: minds and the player have filled world->inputs, which it may change. */
    void (*steer)(World *world);

    /* After the move. */
    void (*judge)(World *world);

    /* For a `crowd` event. */
    void (*resize)(World *world, int count);
};

int mode_count(void);
const Mode *mode_at(int index);
bool mode_read(const char *name, const Mode **mode, Problem *problem);

/* Whether it is played against a clock, for a medal. NULL is free play. */
static inline bool mode_is_contest(const Mode *mode)
{
    return mode && mode->scoring != SCORING_NONE;
}

#endif
