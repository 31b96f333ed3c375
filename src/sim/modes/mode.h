/* A game mode: a scene file gives the layout, and a Mode gives the rules. */
#ifndef SIM_MODES_MODE_H
#define SIM_MODES_MODE_H

#include "sim/world/world.h"

typedef enum Scoring {
    SCORING_NONE,   /* the mode has no end and no records */
    SCORING_POINTS, /* more is better */
    SCORING_TIME    /* less is better */
} Scoring;

/* The current marks and patches. The arrays belong to a scene or a world. */
typedef struct Course {
    const Mark *marks;
    int mark_count;
    int next;         /* the mark to reach now; `mark_count` when there is none left */
    int first_number; /* the number of marks[0] in the whole course, from 0 */
    LwVec2 start;     /* where the way to marks[0] begins */
    bool ends;        /* the course finishes at the last of `marks` */
    const Patch *patches;
    int patch_count;
} Course;

/* How one race differs from another. */
typedef struct RaceRules {
    bool clean_gates_refund; /* a gate taken through its middle makes the boost ready again */
    bool knocks_stall;       /* a hard hit dazes the player, so rocks are no use as brakes */
    bool pads_are_beacons;   /* a pad counts as soon as it is touched */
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

    /* For a trial, the name of what it counts, such as "GATES"; its state must begin with a Trial.
     * The game then draws its marks, a pointer to the next mark, and a count on the scoreboard. */
    const char *objectives;
    Look counted; /* a trial counts the bodies with this look, or its marks for LOOK_AUTO */

    MarkKind marks;     /* the kind of mark in a contest's course */
    bool mixes_marks;   /* a course may mix gates, pads and beacons */
    bool has_patches;   /* gaps, islands, hazards and slings take effect */
    const char *defeat; /* what a failed run is called; NULL if it ran out of time */

    RaceRules race;

    bool is_match;   /* players meet each other, so there are no medals, records or challenges */
    bool drag_slows; /* a gear with more drag has lower speeds */

    /* Fails, with a reason, if the scene lacks something that this mode needs. */
    bool (*check)(const Scene *scene, Problem *problem);

    /* Called after the bodies are placed at their start positions. */
    void (*start)(World *world);

    /* Called before bodies move. May change world->inputs, which steering and players filled. */
    void (*steer)(World *world);

    /* Called after bodies move, to apply the rules. */
    void (*judge)(World *world);

    /* For a mode that lays out its course as it goes. */
    Course (*course)(const World *world);

    /* Handles a `crowd` event, which sets the number of bodies. */
    void (*resize)(World *world, int count);

    /* For a match: chooses a bot's next action, and gives the area that must be on screen. */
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

/* Whether the mode is scored, by time or by points. A NULL mode is free play. */
static inline bool mode_is_contest(const Mode *mode)
{
    return mode && mode->scoring != SCORING_NONE;
}

static inline bool mode_is_match(const Mode *mode)
{
    return mode && mode->is_match;
}

/* Whether the mode is a contest but not a match, and so has medals, records and a standard run. */
static inline bool mode_keeps_records(const Mode *mode)
{
    return mode_is_contest(mode) && !mode->is_match;
}

#endif
