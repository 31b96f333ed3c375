/* Click-to-move: takes the played body along the shortest path, through its ordinary stick. */
#ifndef SIM_WORLD_AUTOPILOT_H
#define SIM_WORLD_AUTOPILOT_H

#include <leeway/leeway.h>

enum {
    MOST_ROUTE_POINTS = 256 /* a longer route is planned again when these run out */
};

typedef struct Autopilot {
    bool active;
    bool stale;     /* the rocks or the tuning have changed since it was planned */
    bool reachable; /* when false, the route ends at the nearest point to the goal */
    bool gave_up;   /* the search was too large to finish, so the goal may yet be reachable */
    bool partial;   /* the route was cut to fit */
    int planned_tick;
    int quiet_until; /* a tick: a button held over a rock gives one notice, not one a tick */
    LwVec2 goal;
    LwVec2 end;
    LwMind mind;
    LwVec2 points[MOST_ROUTE_POINTS];
    int point_count;

    bool blocked;            /* by a body that it cannot dodge */
    bool plans_round_bodies; /* as if those that stand were rocks */
    int retries;             /* after getting stuck; each plans with a wider margin */
    float nearest;           /* px of route that were left when it last made progress */
    float stuckness;         /* grows while there is no progress; 1 is stuck */
} Autopilot;

typedef struct World World;

void autopilot_engage(World *world, LwVec2 goal);

/* The stick for this tick. It switches itself off once the body is at rest at the end. */
LwVec2 autopilot_stick(World *world);
float autopilot_brake(const World *world);

#endif
