/* A game mode: a scene file gives the layout, and one of these gives the rules. */
#ifndef SIM_MODES_MODE_H
#define SIM_MODES_MODE_H

#include "sim/world/world.h"

typedef enum Scoring {
    SCORING_NONE,   /* it has no end and no records */
    SCORING_POINTS, /* more is better */
    SCORING_TIME    /* less is better */
} Scoring;

/* The marks and patches as they now stand. It points into a scene or a world. */
typedef struct Course {
    const Mark *marks;
    int mark_count;
    int next;         /* the mark to reach now; `mark_count` when there is none left */
    int first_number; /* of marks[0], counted from 0 */
    LwVec2 start;     /* where the way to marks[0] begins */
    bool ends;        /* at its last mark */
    const Patch *patches;
    int patch_count;
} Course;

/* How one race differs from another. */
typedef struct RaceRules {
    bool clean_gates_refund; /* a gate taken through its middle makes the boost ready again */
    bool knocks_stall;       /* so a rock is no substitute for the brake */
    bool pads_are_beacons;   /* a touch is enough */
    bool guards_catch;       /* a guard that touches the player throws it back, dazed */
    bool several_a_tick;     /* several marks count in one tick, if they were passed in order */
} RaceRules;

typedef struct View {
    LwVec2 centre;
    LwVec2 size;
} View;

/* Only `name` is required. */
struct Mode {
    const char *name;
    Scoring scoring;
    size_t state_size; /* of world->mode_state: plain data, zeroed before `start` */

    /* A trial names what it counts, such as "GATES", and its state begins with a Trial. It then
     * gets its marks drawn, a pointer to the next one, and a count on the scoreboard. */
    const char *objectives;
    Look counted; /* the bodies that it counts; with LOOK_AUTO, it counts its marks */

    MarkKind marks;     /* that a contest's course is made of */
    bool mixes_marks;   /* it takes gates, pads and beacons alike */
    bool has_patches;   /* gaps, islands, hazards and slings act in it */
    const char *defeat; /* what a failed run is called; NULL if it ran out of time */

    RaceRules race;

    bool is_match;   /* players meet each other, so there are no medals, records or challenges */
    bool drag_slows; /* a gear with more drag has lower speeds */

    /* Says what a scene lacks for these rules. */
    bool (*check)(const Scene *scene, Problem *problem);

    /* The bodies have just been put at their starts. */
    void (*start)(World *world);

    /* Before the move: minds and the player have filled world->inputs, which it may change. */
    void (*steer)(World *world);

    /* After the move. */
    void (*judge)(World *world);

    /* For a mode that lays out its course as it goes. */
    Course (*course)(const World *world);

    /* For a `crowd` event. */
    void (*resize)(World *world, int count);

    /* A match's: what a bot does next, and the ground that must be on the screen. */
    void (*decide)(Bot *bot, const World *world, int seat, Skill skill);
    View (*view)(const World *world);
};

int mode_count(void);
const Mode *mode_at(int index);
bool mode_read(const char *name, const Mode **mode, Problem *problem);

static inline MarkKind mark_kind_in(const Mode *mode, const Mark *mark)
{
    return mode->race.pads_are_beacons ? MARK_BEACON : mark->kind;
}

/* Whether it is played against a clock, for a medal. NULL is free play. */
static inline bool mode_is_contest(const Mode *mode)
{
    return mode && mode->scoring != SCORING_NONE;
}

static inline bool mode_is_match(const Mode *mode)
{
    return mode && mode->is_match;
}

/* A contest that is no match: it has medals, records and a standard run. */
static inline bool mode_keeps_records(const Mode *mode)
{
    return mode_is_contest(mode) && !mode->is_match;
}

#endif
