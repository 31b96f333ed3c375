/* What the time trials share: slalom, docking, herding, thicket, a course and endless. */
#ifndef SIM_MODES_TRIAL_H
#define SIM_MODES_TRIAL_H

#include "sim/modes/contest.h"

#define TRIAL_LIMIT 100.0f    /* s on the clock, at which a trial fails */
#define CLEAN_SHARE 0.36f     /* slalom: the middle of a gate, as a share of its width */
#define DOCKING_SPEED 30.0f   /* px/s over the ground that count as rest */
#define DOCKING_TIME 0.4f     /* s of rest that a pad needs */
#define STALLING_KNOCK 130.0f /* docking: px/s into a rock or wall */
#define BARK_RADIUS 330.0f    /* herding: px */
#define BARK_TIME 0.7f        /* herding: s for which a bark keeps a sheep running */

/* The mode state of every trial. */
typedef struct Trial {
    int dazed;      /* ticks for which the player has no control */
    int shield;     /* ticks for which it cannot be dazed again */
    bool refund;    /* a clean gate has earned the next boost */
    bool lingering; /* was on the next pad before it became next, so must leave it first */
    int docked;     /* ticks at rest on the next pad */
    int bark;       /* ticks left of the last bark */
    LwVec2 barked_at;
    bool slung;  /* the player is on a sling */
    int fell_at; /* the clock at the last fall, or 0 */
    PatchKind fell_into;
    int marks_done;                            /* when `safe_at_mark` was set */
    bool was_safe;                             /* the player has stood on plain ground */
    LwVec2 last_safe;                          /* the last position on plain ground */
    LwVec2 safe_at_mark;                       /* last_safe when the last mark was taken */
    unsigned char pen_of[MOST_CONTEST_BODIES]; /* by body: its mark counted from 1, or 0 */
} Trial;

extern const Mode DOCKING_MODE;
extern const Mode SLALOM_MODE;
extern const Mode HERDING_MODE;
extern const Mode THICKET_MODE;
extern const Mode COURSE_MODE;

static inline bool mode_is_trial(const Mode *mode)
{
    return mode && mode->objectives;
}

static inline bool mode_has_order(const Mode *mode)
{
    return mode_is_trial(mode) && mode->counted == LOOK_AUTO;
}

static inline Trial *trial_of(const World *world)
{
    return world->mode_state;
}

/* As contest_steer and contest_judge, with the daze and the time limit. */
void trial_steer(World *world);
bool trial_judge(World *world);

/* Takes the controls away for a time, unless that has just happened. Returns whether it did. */
bool trial_daze(World *world, float seconds, LwVec2 point, LwVec2 direction);

/* A guard that catches the player throws it back, dazed. */
void trial_meet_guards(World *world);

/* How many marks or sheep a full run has. */
int trial_objective_count(const World *world);

/* Takes a split, and finishes the run if it was the last. `amount` goes into the notice. */
void trial_reach(World *world, LwVec2 position, float amount);

/* In a trial whose marks are taken in order: the next, or NULL after the last. */
const Mark *trial_next_mark(const World *world);

/* One body's way through the marks in one tick. */
typedef struct Racer {
    int body;
    Trial *trial;
    float reached; /* px along the tick's move at which it last took a mark; start at -INFINITY */
    LwVec2 point;  /* point and was_clean describe the last mark taken */
    bool was_clean;
} Racer;

/* (race.c) Whether the racer took `mark` in this tick. */
bool race_take_mark(const World *world, Racer *racer, const Mark *mark);

/* Whether a crossing, as gate_crossing gives it, is through the middle. */
static inline bool crossing_is_clean(float crossing)
{
    return fabsf(crossing - 0.5f) <= CLEAN_SHARE / 2;
}

/* Whether a body other than the player's has this look. */
bool body_has_look(const Scene *scene, int body, Look look);
int count_with_look(const Scene *scene, Look look);

#endif
