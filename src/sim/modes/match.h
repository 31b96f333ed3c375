/* The games in which players meet each other: sumo, and a race on one screen. */
#ifndef SIM_MODES_MATCH_H
#define SIM_MODES_MATCH_H

#include "sim/modes/patches.h"

extern const Mode SUMO_MODE;
extern const Mode RACE_MODE;

enum {
    ROUNDS_TO_WIN = 5,
    FINISH_POINTS = 3, /* for the first to the end of a race */
    NO_SEAT = -1,
    KEPT_MOMENTS = 256 /* ticks kept for the slow-motion replay */
};

typedef enum RoundPhase {
    ROUND_ON,
    ROUND_OVER,
    ROUND_SHOWN_AGAIN /* slow-motion replay of the match's last hit */
} RoundPhase;

typedef struct BodyState {
    LwVec2 position;
    LwVec2 velocity;
    LwVec2 facing;
    bool absent;
} BodyState;

typedef struct Wrestler {
    LwVec2 approach; /* its velocity as the tick began */
    int hit_at;      /* the round's clock when it last met another, or 0 */
    BodyState fall;
    int since_fall; /* ticks */
} Wrestler;

typedef struct Sumo {
    RoundPhase phase;
    int round;
    int clock;    /* ticks of this round; it stops when that is over */
    int since;    /* ticks of this phase */
    int winner;   /* of the round, once it is over, or NO_SEAT */
    int last_hit; /* the clock at the hit that ended it */
    float floor;  /* px of radius */
    Wrestler wrestlers[MOST_PLAYERS];
    BodyState moments[KEPT_MOMENTS][MOST_PLAYERS]; /* a ring buffer, by the clock */
} Sumo;

static inline Sumo *sumo_of(const World *world)
{
    return world->mode_state;
}

typedef struct Race {
    Trial trials[MOST_PLAYERS];
    int leader;
} Race;

static inline Race *race_of(const World *world)
{
    return world->mode_state;
}

/* match.c */

/* The smallest rectangle that holds the centre of every player. */
View players_view(const World *world);

/* For `steer`: the countdown, and each player's patch. */
void match_steer(World *world);

/* The seats in an order that chance decides. */
void match_shuffle(World *world, int seats[MOST_PLAYERS]);

/* Puts a player at rest on the open, safe ground nearest to `point`. */
void match_place(World *world, int seat, LwVec2 point, LwVec2 facing);

void match_award(World *world, int seat, int points);

/* The run has finished if the first player has won, and otherwise failed. */
void match_end(World *world, int winner);

/* sumo_bot.c and race_bot.c */
void sumo_decide(Bot *bot, const World *world, int seat, Skill skill);
void race_decide(Bot *bot, const World *world, int seat, Skill skill);

#endif
