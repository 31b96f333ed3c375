/* A bot plays a game mode with a player's inputs and some of a player's limits: its hands act
 * late, it decides only now and then, and it misjudges where it is and which way it pushes. */
#ifndef BOTS_BOT_H
#define BOTS_BOT_H

#include "sim/replay/timeline.h"

typedef struct Skill {
    const char *name;
    int delay;        /* ticks from a decision to its input */
    int period;       /* ticks between decisions */
    int directions;   /* that it can push the stick in: 8 is a keyboard */
    float wobble;     /* radians of error in the stick, at most */
    float blur;       /* px of error in where it thinks that it is, at most */
    float foresight;  /* s that it plans ahead */
    float boost_rate; /* share of its decisions in which it thinks of boosting */
} Skill;

extern const Skill SKILLS[4]; /* from worst to best */

/* What a decision is made from. */
typedef struct Outlook {
    World *world;
    const Skill *skill;
    LwBody self;    /* as it expects to be when the decision acts */
    float lead;     /* s from the world's present until then */
    bool may_boost; /* false also while a press is on its way */
    int *memory;    /* kept between decisions; starts at 0 */
} Outlook;

LwInput race(const Outlook *outlook); /* slalom, docking and thicket */
LwInput herd(const Outlook *outlook);
LwInput graze(const Outlook *outlook);

/* Plays from the timeline's start to the end of its run. */
void bot_play(Timeline *timeline, const Skill *skill, uint32_t seed);

/* Steps an imagined body among the rocks and currents. */
void imagine_step(const World *world, LwBody *body, LwInput input, float dt);

#endif
