/* Who plays a scene. Seat N has the body of the Nth [body] section, counted from 0. */
#ifndef SIM_SCENE_SEATING_H
#define SIM_SCENE_SEATING_H

#include "base/words.h"

enum {
    MOST_PLAYERS = 4,
    PLAYER_COLOURS = 6
};

typedef enum Skill {
    SKILL_NONE, /* a person's seat */
    SKILL_EASY,
    SKILL_NORMAL,
    SKILL_HARD,
    SKILL_COUNT
} Skill;

typedef struct Seating {
    int count;
    Skill bots[MOST_PLAYERS]; /* a bot plays until its seat's first `move` */
    int colours[MOST_PLAYERS];
} Seating;

typedef struct Scene Scene;

Names skill_names(void);
Names player_colour_names(void);

/* Of people, with the usual colours. */
static inline Seating seating_for(int count)
{
    return (Seating){.count = count, .colours = {0, 1, 2, 3}};
}

/* The first seat that no bot has, or the count if bots have them all. */
static inline int seating_first_person(const Seating *seating)
{
    int seat = 0;
    while (seat < seating->count && seating->bots[seat] != SKILL_NONE) {
        seat++;
    }
    return seat;
}

/* Whether several can race it: it has marks in order, an end, and no other bodies. */
bool scene_suits_a_race(const Scene *scene);

/* Gives it these players, or with a count of 0 its own, and bots if it is a match for one. Seats
 * take the bodies that no mind steers, or else copies of the first. A course becomes a race. */
bool scene_seat(Scene *scene, Seating seating, Problem *problem);

/* Whether each seat has a body, and the mode has room for them. */
bool scene_check_seating(const Scene *scene, Problem *problem);

#endif
