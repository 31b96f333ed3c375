/* The path of a run. It stores positions, not input, so it outlives changes to the physics. */
#ifndef SIM_PROGRESS_GHOST_H
#define SIM_PROGRESS_GHOST_H

#include "sim/world/world.h"

enum {
    GHOST_FORMAT = 1,
    MOST_POSES = 100000
};

typedef struct Pose {
    float time; /* s on the run's clock */
    LwVec2 position;
    float heading; /* degrees */
    int gear;      /* or NO_GEAR, as in every pose from a file */
} Pose;

/* In order of time. Zeroed, it is empty. */
typedef struct Ghost {
    Pose *poses;
    int count;
    int capacity;
} Ghost;

void ghost_free(Ghost *ghost);

/* Call after every tick of a run. When the clock has gone back, what came after is forgotten. */
void ghost_follow(Ghost *ghost, const World *world);

/* Where it was at a time. False when that is after its end. */
bool ghost_at(const Ghost *ghost, float time, LwVec2 *position, LwVec2 *facing);

/* Whether it is of a run that took this many seconds. */
bool ghost_ends_at(const Ghost *ghost, float time);

/* The gear that it was in. */
int ghost_gear_at(const Ghost *ghost, float time);

/* On failure the ghost is empty. */
bool ghost_parse(Ghost *ghost, const char *text, const char *file, Problem *problem);
void ghost_write(const Ghost *ghost, Text *out);

#endif
