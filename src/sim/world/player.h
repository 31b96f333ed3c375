/* One seat of a world, with a person or a bot in it. */
#ifndef SIM_WORLD_PLAYER_H
#define SIM_WORLD_PLAYER_H

#include "sim/scene/scene.h"

/* What a bot holds until it next decides. */
typedef struct Bot {
    int wait; /* ticks */
    LwInput input;
    int gear; /* or NO_GEAR, to leave it */
    LwRandom random;
} Bot;

typedef struct Player {
    int body;
    bool hands_on; /* false until the first input; until then a bot or the body's mind plays */
    LwInput input; /* stick and brake hold, boost and force last one tick */
    bool boost_held;
    int gear;          /* or NO_GEAR */
    LwSettings geared; /* what moves it in a game with gears */
    Bot bot;

    /* Its run in a match, whose clock is the world's */
    int score;
    int marks; /* taken in a race */
} Player;

#endif
