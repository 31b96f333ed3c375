/* Graze, the arcade mode: its state, for the rules and for whoever draws or plays it. */
#ifndef SIM_MODES_GRAZE_H
#define SIM_MODES_GRAZE_H

#include "sim/modes/contest.h"

enum {
    GRAZE_LIVES = 3,
    BOOST_COST = 3, /* of charge; a graze gives one */
    FULL_CHARGE = 3 * BOOST_COST,
    COMBO_STEP = 5, /* grazes for each step of the multiplier */
    TOP_MULTIPLIER = 8,
    LIFE_BONUS = 10, /* per cent of the score, for each life left at the end */
    MOST_SPENT_ROCKS = 32
};
#define GRAZE_TIME 90.0f    /* s */
#define GRAZE_BAND 40.0f    /* px between the player's edge and a rock's */
#define GRAZE_PACE 0.55f    /* share of the player's top speed that a graze needs */
#define CRASH_PACE 0.6f     /* the same share, straight into a rock, breaks the combo */
#define COMBO_TIME 2.5f     /* s without a point, after which the multiplier drops a step */
#define ROCK_RECOVERY 5.0f  /* s before a rock can be grazed again */
#define GATE_RECOVERY 8.0f  /* s before a gate can blast again */
#define BLAST_RADIUS 320.0f /* px */
#define WARNING_TIME 1.2f   /* s */
#define PRIZE_TIME 10.0f    /* s before a prize leaves */
#define AIM_TIME 0.55f      /* s for which a heavy takes aim */
#define LOCK_TIME 0.35f     /* s between fixing its aim and charging */

typedef enum HunterStage {
    HUNTER_AWAY,
    HUNTER_ANNOUNCED, /* still absent, and about to appear at its `point` */
    HUNTER_HUNTING,
    HUNTER_THROWN, /* harmless, and a rock destroys it */
    HUNTER_AIMING, /* these three are a heavy's attack, along the unit vector `point` */
    HUNTER_LOCKED,
    HUNTER_CHARGING
} HunterStage;

typedef struct Hunter {
    Look look; /* LOOK_AUTO for a body that the rules leave alone */
    HunterStage stage;
    int ticks; /* left of this stage, or until a heavy may attack or a prize leaves */
    LwVec2 point;
} Hunter;

typedef struct SpentRock {
    int obstacle;
    int ticks; /* until it recovers */
} SpentRock;

typedef struct Graze {
    int lives;
    int charge;
    int combo;
    int combo_ticks;   /* until it drops a step */
    int shield;        /* ticks for which hunters do no harm, after a lost life */
    int dash;          /* ticks of a boost and its afterglow, which shield too and set off gates */
    int wave;          /* how many have been announced */
    Look newcomer;     /* the latest kind of hunter to come for the first time */
    int newcomer_tick; /* the clock when it was announced */
    int best_combo;
    int kills;
    int gate_ticks[MOST_MARKS]; /* until each can blast again */
    SpentRock spent[MOST_SPENT_ROCKS];
    Hunter hunters[MOST_CONTEST_BODIES]; /* by body */
} Graze;

extern const Mode GRAZE_MODE;

static inline Graze *graze_of(const World *world)
{
    return world->mode_state;
}

static inline int graze_multiplier(const Graze *graze)
{
    return min_int(1 + graze->combo / COMBO_STEP, TOP_MULTIPLIER);
}

/* Adds points times the multiplier to the score, keeps the combo alive, and returns the sum. */
static inline int graze_award(World *world, int points)
{
    Graze *graze = graze_of(world);
    int awarded = points * graze_multiplier(graze);
    world->state.run.score += awarded;
    graze->combo_ticks = ticks_in(world, COMBO_TIME);
    return awarded;
}

bool graze_allows_boost(const World *world);

/* Ticks until a rock can be grazed again; 0 when it can. */
int graze_rock_recovery(const Graze *graze, int obstacle);

static inline bool hunter_is_harmful(const Hunter *hunter)
{
    return hunter->stage >= HUNTER_HUNTING && hunter->stage != HUNTER_THROWN &&
           hunter->look != LOOK_PRIZE;
}

#endif
