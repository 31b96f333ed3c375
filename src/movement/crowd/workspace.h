/* The crowd's working memory, and the phases of its step.
 *
 * Each body first moves alone. The solid ones are then sorted into a grid as particles, paired,
 * kept from tunnelling, pushed apart (contacts.h), and written back.
 *
 * For threads the grid is cut into strips, in a way that depends only on the bodies. A strip's
 * pairs reach no further than the next strip, so all the even strips can be worked on at once,
 * and then all the odd ones. */
#ifndef MOVEMENT_CROWD_WORKSPACE_H
#define MOVEMENT_CROWD_WORKSPACE_H

#include <stddef.h>

#include "movement/arena/grid.h"
#include "movement/body/step.h"
#include "movement/crowd/contacts.h"
#include "movement/steering/groups.h"

enum {
    LW_BODIES_PER_TASK = 1024,
    LW_MOST_STRIPS = 128,
    LW_MOST_GIANTS = 32
};

/* A move shorter than this share of a body's radius cannot take it past the centre of another. */
#define LW_SAFE_TRAVEL 0.5f

/* A body as the contact phase sees it. Every iteration reads them all, so it is kept small. */
typedef struct LwParticle {
    LwVec2 position;
    LwVec2 velocity;
    LwVec2 start; /* of this tick's move */
    float radius;
    float lightness; /* 1 / mass */
    LwVec2 effort;   /* px: the part of its move that is new in this tick */
    float room;      /* px that it may still be pushed without a look at the rocks */
    float reach;     /* px from the middle of its own move round all that it passed over */
    const LwSettings *settings;
    bool reports;
} LwParticle;

typedef struct LwLayers {
    uint32_t layers;
    uint32_t mask;
} LwLayers;

typedef struct LwStrip {
    int begin; /* its particles */
    int end;
    LwPair *pairs;
    int pair_count;
    LwPairContacts *contacts;
    int contact_count;
    LwStaticContact *statics;
    int static_count;
    bool has_heavy; /* in some contact, one body outweighs the other */
    int marked_count;
    int buried_count; /* of its particles: those that touch others all round */

    bool unsettled; /* the last iteration over it left work for another */
} LwStrip;

/* What one task found among its bodies. */
typedef struct LwTaskSummary {
    LwStatus status;
    bool any_soft;
    bool any_fast;
    bool any_unsorted; /* a body can be hit, and has no particle */
    float masses[3];   /* the lightest, one between or else the lightest again, and the heaviest */
    uint32_t unshared_layers; /* the bits that some body lacks in its layers or its mask */
    int solid_count;
    double reach_sum; /* px */
    float largest_reach;
} LwTaskSummary;

typedef struct LwCircle {
    LwVec2 centre;
    float radius;
} LwCircle;

/* Where the bodies stood, for lw_crowd_neighbours. */
typedef struct LwSurvey {
    const LwBody *bodies; /* NULL when there is no survey */
    LwGrid grid;
    LwCircle *circles;          /* in the grid's order */
    float largest_radius;       /* in the grid */
    int giants[LW_MOST_GIANTS]; /* kept out of it, since they would widen every search */
    int giant_count;
} LwSurvey;

/* Finds the bodies near a point: the survey's grid, or the one that the last step sorted. */
typedef struct LwBodyIndex {
    const LwBody *bodies; /* NULL when there is none */
    int count;
    const LwGrid *grid;
    float reach;                /* px from a body's place in the grid to its furthest edge */
    int giants[LW_MOST_GIANTS]; /* those that reach further */
    int giant_count;
} LwBodyIndex;

struct LwCrowd {
    LwCrowdOptions options;

    LwSteeringMemory steering;

    LwSurvey survey;
    LwBodyIndex index;
    void *memory; /* holds every array but the grids' */
    int capacity;

    /* The step in progress */
    int count;
    LwBody *bodies;
    const LwInput *inputs;
    const LwArena *arena;
    float dt;
    bool any_soft;
    LwTaskSummary *summaries; /* by task */
    LwBody *before;           /* soft contact reads the bodies as the tick found them */

    /* Solid contact, by body */
    LwParticle *moved_particles; /* as their own moves leave them */
    LwSpans swept;               /* the reach is 0 for one that takes no part */

    /* Solid contact, in the grid's order */
    LwGrid grid;
    LwParticle *particles;
    LwSpans spans;
    LwLayers *layers; /* filled in only if the pairs need sifting */
    uint32_t *sorted_slots;
    LwPair *pairs;
    LwStrip strips[LW_MOST_STRIPS];
    LwStrip oversize; /* the pairs of bodies too large or fast for the cells; worked on alone */
    int strip_count;
    int pairs_per_body;
    float usual_reach; /* px: half a cell. A body that reaches further is oversize */
    bool any_oversize;
    bool needs_sifting; /* not every two bodies that are near make a pair */

    /* Pushing apart, in the grid's order */
    LwPairContacts *contacts;
    int thinning; /* one pair in so many is tied */
    LwStaticContact *statics;
    LwLoad *loads;
    int *touches;        /* contacts that its own move ran into */
    int *roles;          /* LW_HEAVY and the like */
    float *mass_behind;  /* see relayed_pushes.c */
    LwVec2 *shifts;      /* px from where its own move ended */
    LwVec2 *last_shifts; /* the same, an iteration earlier */
    LwVec2 *velocities;  /* that the tick will end with */

    struct {
        int iteration, usual_iterations;
    } old_solver; /* old_rules/contact_1_0.c */
};

bool lw_crowd_reserve(LwCrowd *crowd, int count);

/* How many pairs one body may start. It bounds the work when thousands stand on one spot. */
int lw_crowd_pairs_per_body(int count);

/* How many contacts there is room for in all. */
int lw_crowd_contact_capacity(int count);

/* Runs the tasks on the crowd's threads, or in turn when there are too few bodies to pay. */
void lw_crowd_run(const LwCrowd *crowd, int body_count, LwTask task, void *context, int tasks);

/* Changes the particles of a strip's pairs, and returns whether it needs another iteration. */
typedef bool (*LwStripIteration)(const LwCrowd *crowd, LwStrip *strip);

/* Runs an iteration over every pair, and returns whether any strip needs another. */
bool lw_crowd_iterate(LwCrowd *crowd, LwStripIteration iteration);

/* Runs work that changes only a strip's own particles, on all the strips at once. */
typedef void (*LwStripWork)(const LwCrowd *crowd, LwStrip *strip);
void lw_crowd_each_strip(LwCrowd *crowd, LwStripWork work);

/* The phases, in order. */
void lw_crowd_move_alone(LwCrowd *crowd);
void lw_crowd_sort(LwCrowd *crowd, const LwTaskSummary *moved);
void lw_crowd_find_pairs(LwCrowd *crowd);
void lw_crowd_prevent_tunnelling(LwCrowd *crowd);
bool lw_crowd_prepare_pairs(
    LwCrowd *crowd); /* false when there are no pairs, and the rest can be skipped */
void lw_crowd_limit_relayed_pushes(LwCrowd *crowd);
void lw_crowd_prepare_statics(LwCrowd *crowd);
void lw_crowd_solve(LwCrowd *crowd);
void lw_crowd_stop_heavy_bodies(LwCrowd *crowd);
void lw_crowd_integrate(LwCrowd *crowd);
void lw_crowd_prevent_crushing(LwCrowd *crowd);
void lw_crowd_write_back(LwCrowd *crowd);
void lw_crowd_index_particles(LwCrowd *crowd);

static inline int lw_crowd_body_of(const LwCrowd *crowd, const LwParticle *particle)
{
    return crowd->grid.order[particle - crowd->particles];
}

static inline int lw_crowd_particle_count(const LwCrowd *crowd)
{
    return crowd->grid.starts[crowd->grid.cells.slot_count];
}

static inline int lw_crowd_pair_count(const LwCrowd *crowd)
{
    int count = crowd->oversize.pair_count;
    for (int i = 0; i < crowd->strip_count; i++) {
        count += crowd->strips[i].pair_count;
    }
    return count;
}

static inline bool lw_settings_meet(const LwSettings *a, const LwSettings *b)
{
    return (a->mask & b->layers) && (b->mask & a->layers);
}

#endif
