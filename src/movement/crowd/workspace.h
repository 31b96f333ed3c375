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
    float inverse_mass;
    LwVec2 effort; /* px: the part of its move that is new in this tick */
    float room;    /* px that it may still be pushed without a look at the rocks */
    float reach;   /* px from the middle of its own move round all that it passed over */
    const LwSettings *settings;
    bool reports;
} LwParticle;

/* A body's swept bounding circle: it holds all that the body passed over in a tick. */
typedef struct LwSpan {
    float x;
    float y;
    float reach;
} LwSpan;

/* Each array can be read LW_LANES past its last span. */
typedef struct LwSpans {
    float *x;
    float *y;
    float *reach;
} LwSpans;

static inline LwSpan lw_span_at(const LwSpans *spans, int place)
{
    return (LwSpan){spans->x[place], spans->y[place], spans->reach[place]};
}

/* Two places in the grid's order. */
typedef struct LwPair {
    int a;
    int b;
} LwPair;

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

/* Where the bodies stood, for lw_crowd_neighbours. While `bodies` is set, the crowd's index
 * describes this survey and not the last step. */
typedef struct LwSurvey {
    const LwBody *bodies; /* NULL when there is no survey */
    LwGrid grid;
    LwCircle *circles; /* in the grid's order */
} LwSurvey;

/* Finds the bodies near a point: the survey's grid, or the one that the last step sorted. */
typedef struct LwBodyIndex {
    const LwBody *bodies; /* NULL when there is none */
    int count;
    const LwGrid *grid;
    float reach;                /* px from a body's place in the grid to its furthest edge */
    int giants[LW_MOST_GIANTS]; /* those that reach further, and would widen every search */
    int giant_count;
} LwBodyIndex;

struct LwCrowd {
    LwCrowdOptions options;
    LwSteeringMemory steering;

    LwSurvey survey;
    LwBodyIndex index;
    void *memory; /* holds every array */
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
    uint32_t *sorted_slots;
    LwPair *pairs;
    /* After the last comes one more, with the pairs of the bodies that are too large or fast for
     * the cells. It has no particles of its own, and is worked on alone. */
    LwStrip strips[LW_MOST_STRIPS + 1];
    int strip_count;
    int pairs_per_body;
    float usual_reach; /* px: half a cell. A body that reaches further is oversize */
    bool any_oversize;
    bool needs_filtering; /* not every two bodies that are near make a pair */

    /* Pushing apart, in the grid's order */
    LwPairContacts *contacts;
    int thinning; /* one pair in so many becomes a contact */
    LwStaticContact *statics;
    LwLoad *loads;
    int *touches;        /* contacts that its own move ran into */
    int *roles;          /* LW_HEAVY and the like */
    float *mass_behind;  /* see relayed_pushes.c */
    LwVec2 *shifts;      /* position corrections: px from where its own move ended */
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

typedef void (*LwStripWork)(const LwCrowd *crowd, LwStrip *strip);

/* Runs work that changes only a strip's own particles, on all the strips at once. */
void lw_crowd_each_strip(LwCrowd *crowd, LwStripWork work);

/* Runs work that changes the particles of a strip's pairs, over every pair. Returns whether any
 * strip is then `unsettled`. */
bool lw_crowd_iterate(LwCrowd *crowd, LwStripWork work);

/* The phases, in order. */
void lw_crowd_move_alone(LwCrowd *crowd);
void lw_crowd_sort(LwCrowd *crowd, const LwTaskSummary *moved);
void lw_crowd_find_pairs(LwCrowd *crowd);
void lw_crowd_prevent_tunnelling(LwCrowd *crowd);
void lw_crowd_prepare_pairs(LwCrowd *crowd);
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
    int count = 0;
    for (int i = 0; i <= crowd->strip_count; i++) {
        count += crowd->strips[i].pair_count;
    }
    return count;
}

static inline bool lw_four_share(const LwBody *four, const LwSettings *settings)
{
    return four[0].settings == settings && four[1].settings == settings &&
           four[2].settings == settings && four[3].settings == settings;
}

static inline bool lw_settings_meet(const LwSettings *a, const LwSettings *b)
{
    return (a->mask & b->layers) && (b->mask & a->layers);
}

#endif
