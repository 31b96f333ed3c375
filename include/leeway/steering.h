/* Steering: a chain of behaviours that produces a stick input, like a player's.
 *
 * A steering vector is the wanted velocity less the body's velocity. Each link of a chain gets the
 * vector so far and returns it with its own part added. behaviours.h has the built-in links. */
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
    float steering_cap;    /* steering limit, in top speeds. 2 allows a full reversal */
    float panic_distance;  /* px within which flee and evade react; 0 is any distance */
    float prediction;      /* s that pursue and evade look ahead at most */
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
    bool initialised;      /* set by lw_steering_default; lw_crowd_steer fails if it is false */
} LwSteeringSettings;

LwSteeringSettings lw_steering_default(void);

/* A body's queue slot: the point that the body wants to rest on or keep pace with. Zeroed, there is
 * no slot. */
typedef struct LwStation {
    bool present;
    LwVec2 point;
    LwVec2 drift;     /* px/s: the point's velocity */
    LwVec2 spread;    /* px: the body's offset in the formation of bodies that share its goal */
    float party_size; /* px: that formation's radius */
} LwStation;

/* Where a hunter is going, so that others can yield to it. Zeroed, it has no destination. */
typedef struct LwIntent {
    LwVec2 way; /* unit */
    LwVec2 target;
    int jam; /* above 0 in a jam of hunters with different targets; lower further from the jam */
    bool resting; /* it rests by its target, and has no right of way */
} LwIntent;

/* What an agent remembers between ticks. Plain data: copy it with the body. */
typedef struct LwMind {
    LwRandom random;
    LwVec2 home;
    float wander_angle; /* radians from straight ahead */
    float wander_turn;  /* radians: the bearing of the wander point, smoothed */
    int waypoint;       /* index of the path point that the agent is heading for */
    int passing_side;   /* avoid's choice: 1 is to the right, -1 to the left, 0 a clear way */
    LwStation station;  /* the queue slot from the chain's last run */

    LwIntent intent; /* from the chain's last run */
    float yielding;  /* s left in which a hunter with no path yields to smaller hunters */
    LwVec2 held_at;  /* where a hunter last made progress, for detecting deadlock */
    float held_for;  /* s stuck near `held_at`; negative while backing away to try again */
    LwVec2 backing;  /* unit */
    float waited;    /* s for which a hunter of a point has been held up */
    float overshoot; /* px that a car has driven away from its waypoint while near it */

    /* For lw_crowd_steer */
    bool manual;                 /* you steer this body yourself, and its chain does not run */
    struct LwDecision *decision; /* optional; filled each time that its chain runs */
} LwMind;

/* Give agents that share a seed different `stream` values, so that they wander differently. */
LwMind lw_mind_make(LwVec2 home, uint32_t seed, uint32_t stream);

/* A target point or body. Zeroed, it is no target, and behaviours that need one do nothing. */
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
    LwVec2 goal; /* the agent's destination: a target, a hiding place, a point on its path */
    bool has_intercept;
    LwVec2 intercept; /* the target's predicted position */
    bool has_wander;
    LwVec2 wander_centre;
    LwVec2 wander_point;
    bool has_probe;
    LwVec2 probe_end;
    bool probe_blocked;
} LwDecision;

typedef struct LwFlow LwFlow; /* flow.h */

/* The inputs of a behaviour. lw_crowd_steer fills them in. To run a chain yourself, make an LwAgent
 * each tick with lw_agent_make, then add a target, the arena, neighbours or a path. */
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
    LwVec2 force; /* px/s: the body's LwInput.force, for behaviours to compensate for */

    /* Updated while the chain runs */
    void *user;    /* LwLink.user of the running link */
    bool engaged;  /* the running link is active, even if its part is zero */
    bool stopping; /* the body will stop at decision.goal, so avoid does not look past it */
    LwDecision decision;

    /* Optional: the slots from lw_stations_gather, and this body's index in them. Bodies with one
     * goal then come to rest round it, instead of pushing each other for the same point. */
    const LwStation *stations;
    int index;

    const LwFlow *flow;      /* for lw_hunt: updated in this tick for this body and its target */
    const LwIntent *intents; /* by body; lw_crowd_steer sets this if it uses several fields */
} LwAgent;

LwAgent lw_agent_make(const LwBody *body, const LwSteeringSettings *settings, LwMind *mind,
                      float dt);

/* Copies each mind's queue slot, for LwAgent.stations. Call once a tick, before any chain runs,
 * with the bodies in the same order as for lw_crowd_survey. */
void lw_stations_gather(LwStation *stations, const LwMind *minds, const LwBody *bodies, int count);

/* Whether two bodies' queue slots are so close that the bodies would overlap there. */
bool lw_stations_clash(const LwStation *stations, const LwBody *bodies, int first, int second);

/* px within which the stock behaviours care about other bodies. */
float lw_agent_neighbour_range(const LwAgent *agent);

/* Returns `steering` with its own part added, or unchanged when it has nothing to do. */
typedef LwVec2 (*LwBehaviour)(LwAgent *agent, LwVec2 steering);

/* For custom behaviours: adds the steering toward `velocity`, scaled by `urgency`, 0 to 1. */
LwVec2 lw_want(LwAgent *agent, LwVec2 steering, LwVec2 velocity, float urgency);

#define LW_OFF (-1.0f) /* in place of a weight */

typedef struct LwLink {
    LwBehaviour behaviour;
    float weight;  /* scales its part. 0, as in a zeroed link, counts as 1; LW_OFF turns it off */
    bool priority; /* applied after the weighted average; always true for lw_avoid */
    void *user;    /* yours; the behaviour finds it in agent->user */
} LwLink;

/* Runs the links in order, ignoring any past LW_MAX_LINKS, and returns the stick to hold.
 *
 * The weighted parts are summed, then divided by the active links' total weight if that is above 1,
 * which keeps a long chain stable at any drag. Priority links are added next, with weights clamped
 * to 1. If the result exceeds `steering_cap`, the other links are scaled down first. When no link
 * is active, the stick is zero. agent->decision records each link's part. */
LwVec2 lw_chain_run(LwAgent *agent, const LwLink *links, int count);

/* Bodies `first` to `first + count - 1` of a crowd, which share a chain and a target. */
typedef struct LwGroup {
    int first;
    int count;
    LwLink chain[LW_MAX_LINKS]; /* it ends at the first link with no behaviour */
    LwTarget target;            /* update this every tick if the target moves */
    LwTarget ward;
    LwPath path;
    float sight; /* px beyond which a body does not see the target; 0 is any distance */
    const LwSteeringSettings *settings; /* NULL for the defaults */
} LwGroup;

/* Runs the chain of every body in these groups, on the crowd's threads, and writes its stick to
 * inputs[i]. Call this before lw_crowd_step. Each chain is given what it needs: neighbours, a queue
 * for bodies with one goal, and flow fields for lw_hunt. A body compensates for the `force` already
 * in its input. Bodies in no group are left for you to steer.
 *
 * `minds` and `inputs` have one item for each body. LW_ERROR_RANGE for groups that overlap, are out
 * of order or go past `count`, and any error of a body's settings. LW_ERROR_UNINITIALISED for a
 * target or ward not from lw_target_point or lw_target_body, or settings not from
 * lw_steering_default. */
LwStatus lw_crowd_steer(LwCrowd *crowd, const LwBody *bodies, LwMind *minds, LwInput *inputs,
                        int count, const LwGroup *groups, int group_count, const LwArena *arena,
                        float dt);

/* The body's flow field in the last lw_crowd_steer, or NULL. Valid until the next such call. */
const LwFlow *lw_crowd_flow(const LwCrowd *crowd, int index, const LwBody *body);

#ifdef __cplusplus
}
#endif

#endif
