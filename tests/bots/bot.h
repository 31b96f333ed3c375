/* A bot plays a game mode with a player's inputs and some of a player's limits: its hands act
 * late, it decides only now and then, and it misjudges where it is and which way it pushes. */
#ifndef BOTS_BOT_H
#define BOTS_BOT_H

#include "sim/replay/timeline.h"

typedef struct Ability {
    const char *name;
    int delay;        /* ticks from a decision to its input */
    int period;       /* ticks between decisions */
    int directions;   /* that it can push the stick in: 8 is a keyboard */
    float wobble;     /* radians of error in the stick, at most */
    float blur;       /* px of error in where it thinks that it is, at most */
    float foresight;  /* s that it plans ahead */
    float boost_rate; /* share of its decisions in which it thinks of boosting */
    float shift_rate; /* and of shifting */
} Ability;

extern const Ability ABILITIES[4]; /* from worst to best */
#define NOVICE (&ABILITIES[0])
#define EXPERT (&ABILITIES[3])

/* What a decision is made from. */
typedef struct Outlook {
    World *world;
    const Ability *skill;
    LwBody self;          /* as it expects to be when the decision acts */
    float lead;           /* s from the world's present until then */
    bool may_boost;       /* false also while a press is on its way */
    int *memory;          /* kept between decisions; starts at 0 */
    const LwArena *chart; /* to plan routes on: the world's, with its hazards as walls */
    LwSettings in_gear[MOST_GEARS];
    int gear;       /* that it expects to be in, or NO_GEAR */
    bool may_shift; /* in this decision */
    bool shifts;    /* ever */
} Outlook;

typedef struct Decision {
    LwInput input;
    int gear;
} Decision;

LwInput race(const Outlook *outlook); /* slalom, docking and thicket */
LwInput herd(const Outlook *outlook);
LwInput graze(const Outlook *outlook);
Decision pilot(const Outlook *outlook);  /* a course, and endless */
LwInput survive(const Outlook *outlook); /* horde */

/* The gear for going a way: the lowest to keep speed that is to spare, and else the highest. */
int gear_for(const Scene *scene, const LwBody *body, LwVec2 way);

/* Plays from the timeline's start to the end of its run. */
void trial_bot_play(Timeline *timeline, const Ability *skill, uint32_t seed);

/* The same, but it takes one gear before the start and stays in it. */
void bot_play_in_gear(Timeline *timeline, const Ability *skill, uint32_t seed, int gear);

/* Steps an imagined body among the rocks, currents and patches. */
void imagine_step(const World *world, LwBody *body, LwInput input, float dt);

#endif
