/* The running simulation. It is a pure function of a scene and the events applied to it: it has
 * no clock and no globals. Replays, rewind and tests all rest on that. */
#ifndef SIM_WORLD_WORLD_H
#define SIM_WORLD_WORLD_H

#include "sim/scene/scene.h"
#include "sim/world/autopilot.h"
#include "sim/world/notice.h"
#include "sim/world/player.h"

enum {
    MOST_NOTICES = 128,
    MOST_WATCHED = 512 /* bodies with a report and a decision, besides the played one */
};
#define GOLDEN_ANGLE 2.39996323f /* radians: turning by it spaces points evenly on a spiral */

typedef enum RunPhase {
    RUN_FREE, /* no contest: free play, or a mode with no end */
    RUN_COUNTDOWN,
    RUN_PLAYING,
    RUN_FINISHED,
    RUN_FAILED
} RunPhase;

/* How an attempt at a game mode stands. */
typedef struct Run {
    RunPhase phase;
    int countdown; /* ticks until the clock starts */
    int ticks;     /* on the clock: since the countdown ended, and stopped at the end */
    int since_end; /* ticks since it finished or failed */
    int score;
    Medal medal;
    int winner;             /* the seat, once a match is over */
    int splits[MOST_MARKS]; /* the clock at each objective reached */
    int split_count;

    /* Either keeps a run apart from the standard records. */
    bool tuned;    /* a tuning or a rock differs from the scene's, or did during the run */
    bool assisted; /* by a rewind, slow motion, single steps or the autopilot */
} Run;

static inline bool run_is_over(const Run *run)
{
    return run->phase == RUN_FINISHED || run->phase == RUN_FAILED;
}

/* The small, fixed part of the state. */
typedef struct WorldState {
    int tick;
    int start_tick;               /* of the last restart */
    Player players[MOST_PLAYERS]; /* the twin and the autopilot are the first one's */
    int twin_group;               /* the group that the ghost twin was pinned from */
    Tuning twin_tuning;
    LwRandom random;
    Autopilot autopilot;
    Run run;
} WorldState;

/* What a watched body did in the last tick, and why. */
typedef struct Watch {
    LwReport report;
    LwDecision decision;
} Watch;

typedef struct World {
    const Scene *scene;
    float dt;

    /* State: a snapshot copies all of this. */
    WorldState state;
    Tuning *tunings; /* by group */
    LwBody *bodies;  /* the last is the ghost twin, absent until it is pinned */
    LwMind *minds;
    int body_count;
    Level level; /* the scene's, as it has been edited */
    int *flips;  /* every tile that an edit has changed, in order */
    int flip_count;
    int flip_capacity;
    void *mode_state;

    /* What the last tick did. */
    LwVec2 *previous; /* by body: where it stood before */
    LwInput *inputs;
    Watch *watches;
    Notice notices[MOST_NOTICES];
    int notice_count;
    bool notices_stale; /* they are the last step's; the next step or notice clears them */

    /* Working memory. */
    LwArena *arena;
    LwCrowd *crowd;
    LwPlanner *planner;
    LwGroup *steered;  /* the groups that have chains */
    bool has_features; /* some obstacle is more than a rock */
} World;

/* The scene must outlive the world. */
World *world_create(const Scene *scene, LwCrowdOptions options);
void world_destroy(World *world);

/* An event acts at once, on the step that follows. Its tick is ignored. */
void world_apply(World *world, const Event *event);
void world_step(World *world);

/* A hash of the bodies' motion and the run's state. Recordings store it, so its definition is part
 * of the file format. */
uint64_t world_hash(const World *world);

/* A hash of the start, marks, obstacles, patches and gears. Records store it, so its definition
 * must never change. */
uint32_t course_hash(const Scene *scene);

static inline int world_twin(const World *world)
{
    return world->body_count - 1;
}

static inline bool world_has_twin(const World *world)
{
    return !world->bodies[world_twin(world)].absent;
}

static inline int world_seats(const World *world)
{
    return world->scene->seating.count;
}

static inline LwBody *seat_body(const World *world, int seat)
{
    return &world->bodies[world->state.players[seat].body];
}

/* The seat that plays a body, or -1. Only someone who plays alone can change body. */
static inline int seat_of(const World *world, int body)
{
    if (body == world->state.players[0].body) {
        return 0;
    }
    return body > 0 && body < world_seats(world) ? body : -1;
}

/* These two are the first player's. */
static inline int world_played(const World *world)
{
    return world->state.players[0].body;
}

static inline LwBody *world_player(const World *world)
{
    return seat_body(world, 0);
}

static inline bool body_sprints(const LwBody *body)
{
    return !body->absent && body->settings->boost_style == LW_BOOST_HOLD;
}

int world_group_of(const World *world, int body);
int world_group_set_by(const World *world, const Event *set);
BodyName world_body_name(const World *world, int body);

static inline int world_played_group(const World *world)
{
    return world_group_of(world, world_played(world));
}

/* The bodies of a group are first to end - 1. */
int world_group_end(const World *world, int group);

/* NULL for a body that is not watched. */
Watch *world_watch(const World *world, int body);

/* For modes */

/* Puts every body back at its start and begins a new run. */
void world_restart(World *world);

/* Brings a body in at rest at a point, with no streak from where it was. */
void world_place(World *world, int body, LwVec2 position);

/* Changes how many bodies the last group has. New ones start absent; the twin is unpinned. */
void world_resize_last_group(World *world, int count);

/* (obstacles.c) The first gives the arena the scene's level, and the others change it. */
void world_build_level(World *world);
void world_set_shape(World *world, int id, LwShape shape);
void world_set_tile(World *world, int number, bool solid);

/* Back to an earlier or later state of the level. */
void world_restore_level(World *world, const Level *obstacles, const int *flips, int flip_count);

void world_notify(World *world, Notice notice);

/* With the body's own position and facing. */
void world_notify_at(World *world, NoticeKind kind, int body, int other, float amount);

/* The first of this kind from the last tick, or NULL. */
const Notice *world_find_notice(const World *world, NoticeKind kind);

/* Points each body at its report, and each mind at its decision. Needed after the played body or
 * the array has changed. */
void world_attach_reports(World *world);

/* Gives up with the library's message. The game checks its values, so only memory can fail. */
static inline void require_ok(LwStatus status)
{
    if (status != LW_OK) {
        give_up(lw_status_text(status));
    }
}

#endif
