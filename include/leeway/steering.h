/* Minds: a chain of behaviours that ends in the same stick that a player would hold.
 *
 * A steering vector is the velocity wanted less the velocity the body has. Each link of a chain
 * gets the vector so far and returns it with its own part added. behaviours.h has the stock links.
 */
#ifndef LW_STEERING_H
#define LW_STEERING_H

#include "leeway/crowd.h"
#include "leeway/maths.h"
#include "leeway/path.h"

#ifdef __cplusplus
extern "C" {
#endif

#define LW_MAX_LINKS 8

/* Seek, plain: `wanted` less `velocity`. */
LwVec2 lw_seek_velocity(LwVec2 velocity, LwVec2 wanted);

/* Seek, capped: toward `target` at `max_speed`, less `velocity`, cut to length `max_speed`. */
LwVec2 lw_seek_capped(LwVec2 position, LwVec2 velocity, LwVec2 target, float max_speed);

/* The parameters of the stock behaviours. Many agents may share one set. */
typedef struct LwSteeringSettings {
    float steering_cap;    /* the longest result, in top speeds. 2 allows a full reversal */
    float panic_distance;  /* px within which flee and evade react; 0 is any distance */
    float prediction;      /* s that pursue, evade and interpose look ahead at most */
    float wander_distance; /* px from the body to the centre of the wander circle */
    float wander_radius;   /* px */
    float wander_jitter;   /* radians that the point on that circle drifts in a typical second */
    float avoid_time;      /* s of travel that avoid looks ahead, beyond the braking distance */
    float avoid_margin;    /* px of room that avoid tries to leave */
    float separation;      /* px between edges within which separate pushes */
    float neighbour_range; /* px between edges within which cohere and align see a flockmate */
    float hide_range;      /* px within which hide looks for a rock */
    float follow_distance; /* px of room that follow_leader leaves behind the leader */
    float home_radius;     /* px from home within which stay_home does nothing */
    bool initialised; /* by lw_steering_default. lw_crowd_steer refuses settings that were not */
} LwSteeringSettings;

LwSteeringSettings lw_steering_default(void);

/* A body's queue slot: the place that it is making for, to rest on or keep pace with. Zeroed,
 * there is none. */
typedef struct LwStation {
    bool present;
    LwVec2 point;
    LwVec2 drift;  /* px/s at which it moves */
    LwVec2 spread; /* px: its offset in the formation that bodies with one goal keep on the way */
    float party_size; /* px of radius that they will all take up */
} LwStation;

/* Where a hunter is going, for others to give way to. Zeroed, it is going nowhere. */
typedef struct LwIntent {
    LwVec2 way; /* unit */
    LwVec2 target;
    int jam; /* above 0 at a jam between hunters with different targets, and less further back */
} LwIntent;

/* What an agent remembers between ticks. Plain data: copy it with the body. */
typedef struct LwMind {
    LwRandom random;
    LwVec2 home;
    float wander_angle; /* radians from straight ahead */
    float wander_turn;  /* radians: the bearing of the wander point, smoothed */
    int waypoint;       /* the point of its path that it is heading for */
    int passing_side;   /* avoid's choice: 1 is to the right, -1 to the left, 0 a clear way */
    LwStation station;  /* from the last run of its chain */

    LwIntent intent; /* the same */
    float yielding;  /* s for which a hunter with no way goes on making room for smaller ones */
    LwVec2 held_at;  /* where a hunter has been getting nowhere */
    float held_for;  /* s; below 0 while it backs away for another try */
    LwVec2 backing;  /* unit */
    float overshoot; /* px that a car has driven away from its waypoint while near it */

    /* For lw_crowd_steer */
    bool manual;                 /* you steer this body yourself, and its chain does not run */
    struct LwDecision *decision; /* optional; filled each time that its chain runs */
} LwMind;

/* Give each agent of one seed its own `stream`, so that they wander differently. */
LwMind lw_mind_make(LwVec2 home, uint32_t seed, uint32_t stream);

/* A point or a body to steer by. Zeroed, it is no target, and behaviours that need it do nothing.
 */
typedef struct LwTarget {
    bool present;
    LwVec2 position;
    LwVec2 velocity;
    LwVec2 facing;
    float radius;
    const LwBody *body; /* NULL for a point */
} LwTarget;

LwTarget lw_target_point(LwVec2 position);
LwTarget lw_target_body(const LwBody *body);

/* Why the chain decided as it did, for debug drawing. */
typedef struct LwDecision {
    int part_count;
    LwVec2 parts[LW_MAX_LINKS]; /* by link; they add up to `steering` */
    LwVec2 steering;            /* px/s */

    bool has_goal;
    LwVec2 goal; /* where it is heading: a target, a hiding place, a point on its path */
    bool has_intercept;
    LwVec2 intercept; /* where it expects the target to be */
    bool has_wander;
    LwVec2 wander_centre;
    LwVec2 wander_point;
    bool has_probe;
    LwVec2 probe_end;
    bool probe_blocked;
} LwDecision;

typedef struct LwFlow LwFlow; /* flow.h */

/* All that a behaviour may look at. lw_crowd_steer fills it in. To run one chain by yourself, make
 * one each tick with lw_agent_make, then add a target, the arena, neighbours or a path. */
typedef struct LwAgent {
    const LwBody *body;
    const LwSteeringSettings *settings;
    LwMind *mind;
    float dt;

    LwTarget target;
    LwTarget ward; /* what interpose shields from the target */
    const LwArena *arena;
    const LwNeighbour *neighbours; /* nearest first; see lw_agent_neighbour_range */
    int neighbour_count;
    LwPath path;
    LwVec2 force; /* px/s: the LwInput.force that it will get, so that it can lean into it */

    /* Kept by the chain as it runs */
    void *user;    /* that of the link now running */
    bool engaged;  /* the link now running has a wish, even if its part is zero */
    bool stopping; /* decision.goal is where the way ends, so avoid does not look past it */
    LwDecision decision;

    /* Optional: from lw_stations_gather, with the body's own place among them. Bodies that make
     * for one place then come to rest round it, and do not push for the spot. */
    const LwStation *stations;
    int index;

    const LwFlow *flow;      /* for lw_hunt: updated in this tick for this body and its target */
    const LwIntent *intents; /* by body. lw_crowd_steer gives them where hunters' ways may differ */
} LwAgent;

LwAgent lw_agent_make(const LwBody *body, const LwSteeringSettings *settings, LwMind *mind,
                      float dt);

/* Copies each mind's station, for LwAgent.stations. Call it once a tick, before any chain runs,
 * with the bodies in the order that lw_crowd_survey has them. */
void lw_stations_gather(LwStation *stations, const LwMind *minds, const LwBody *bodies, int count);

/* Whether two bodies make for places so near each other that both cannot have theirs. */
bool lw_stations_clash(const LwStation *stations, const LwBody *bodies, int first, int second);

/* px within which the stock behaviours care about other bodies. */
float lw_agent_neighbour_range(const LwAgent *agent);

/* Returns `steering` with its own part added, or unchanged when it has nothing to do. */
typedef LwVec2 (*LwBehaviour)(LwAgent *agent, LwVec2 steering);

/* For writing a behaviour: adds the part that asks for `velocity`, with an urgency from 0 to 1. */
LwVec2 lw_want(LwAgent *agent, LwVec2 steering, LwVec2 velocity, float urgency);

#define LW_OFF (-1.0f) /* in place of a weight */

typedef struct LwLink {
    LwBehaviour behaviour;
    float weight;  /* scales its part. 0, as in a zeroed link, counts as 1; LW_OFF turns it off */
    bool priority; /* cannot be outvoted; lw_avoid always has it */
    void *user;    /* yours; the behaviour finds it in agent->user */
} LwLink;

/* Runs the links in order, ignoring any past LW_MAX_LINKS, and returns the stick to hold.
 *
 * The weighted parts are summed, and divided by the weight of the links that took part when that
 * is above 1, which keeps a long chain steady at any drag. Priority links then bend that result,
 * with their weight held to 1, and are the last to give way to the cap. When no link has a wish,
 * the stick is let go. agent->decision says what happened. */
LwVec2 lw_chain_run(LwAgent *agent, const LwLink *links, int count);

/* Bodies `first` to `first + count - 1` of a crowd, which share a chain and a target. */
typedef struct LwGroup {
    int first;
    int count;
    LwLink chain[LW_MAX_LINKS]; /* it ends at the first link with no behaviour */
    LwTarget target;            /* make it afresh in each tick, if it moves */
    LwTarget ward;
    LwPath path;
    float sight; /* px beyond which a body does not see the target; 0 is any distance */
    const LwSteeringSettings *settings; /* NULL for the defaults */
} LwGroup;

/* Runs the chain of every body in these groups, on the crowd's threads, and writes its stick to
 * inputs[i]. Call it before lw_crowd_step. It finds what each chain needs: neighbours, a queue for
 * bodies with one goal, and flow fields for lw_hunt. A body leans into the `force` that its input
 * already holds. Bodies in no group are left for you to steer.
 *
 * `minds` and `inputs` have one item for each body. LW_ERROR_RANGE for groups that overlap, are out
 * of order or go past `count`, and any error of a body's settings. LW_ERROR_UNINITIALISED for a
 * target or steering settings that did not come from their function. */
LwStatus lw_crowd_steer(LwCrowd *crowd, const LwBody *bodies, LwMind *minds, LwInput *inputs,
                        int count, const LwGroup *groups, int group_count, const LwArena *arena,
                        float dt);

/* The field that a body followed in the last lw_crowd_steer, or NULL. It lasts until the next. */
const LwFlow *lw_crowd_flow(const LwCrowd *crowd, int index, const LwBody *body);

#ifdef __cplusplus
}
#endif

#endif
