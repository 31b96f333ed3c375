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
    LwVec2 effort; /* px: displacement beyond what last tick's velocity would give */
    float room;    /* px that it can be pushed without a shape cast against obstacles */
    float reach;   /* px: radius of its swept bounding circle, centred on the middle of its move */
    const LwSettings *settings;
    bool reports;
} LwParticle;

/* A body's swept bounding circle for one tick. `reach` is the radius in px. */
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

/* A broad-phase pair: two indices into the sorted particles. */
typedef struct LwPair {
    int a;
    int b;
} LwPair;

typedef struct LwStrip {
    int begin; /* its particles are [begin, end) */
    int end;
    LwPair *pairs;
    int pair_count;
    LwPairContacts *contacts;
    int contact_count;
    LwStaticContact *statics;
    int static_count;
    bool has_heavy; /* in some contact, one body outweighs the other */
    int marked_count;
    int buried_count; /* particles with at least BURIED touching contacts */

    bool unsettled; /* the last iteration on this strip did not converge */
} LwStrip;

/* What one task found among its bodies. */
typedef struct LwTaskSummary {
    LwStatus status;
    bool any_soft;
    bool any_fast;
    bool any_unsorted; /* some body is on a layer but has no particle, so is not in the grid */
    float masses[3];   /* minimum, any mass strictly between (else the minimum), maximum */
    uint32_t unshared_layers; /* the bits that some body lacks in its layers or its mask */
    int solid_count;
    double reach_sum; /* px */
    float largest_reach;
} LwTaskSummary;

typedef struct LwCircle {
    LwVec2 centre;
    float radius;
} LwCircle;

/* A snapshot of body positions in a grid, for lw_crowd_neighbours. While `bodies` is set,
 * LwCrowd.index refers to this snapshot and not to the last step. */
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
    float reach;                /* px: furthest that a body extends from its point in the grid */
    int giants[LW_MOST_GIANTS]; /* bodies larger than `reach`; every query tests them directly */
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
    LwBody *before;           /* copy of the bodies at the start of the tick, for soft contact */

    /* Solid contact, by body */
    LwParticle *moved_particles; /* after each body's own move, before sorting */
    LwSpans swept;               /* reach is 0 for a body that has no solid contact */

    /* Solid contact, in the grid's order */
    LwGrid grid;
    LwParticle *particles;
    LwSpans spans;
    uint32_t *sorted_slots;
    LwPair *pairs;
    /* strips[strip_count] is an extra strip for the pairs of oversize bodies (too large or fast for
     * the cells). It has no particles, and never runs in parallel with another strip. */
    LwStrip strips[LW_MOST_STRIPS + 1];
    int strip_count;
    int pairs_per_body;
    float usual_reach; /* px: half a cell. A body that reaches further is oversize */
    bool any_oversize;
    bool needs_filtering; /* pairs must be filtered by layer and for oversize bodies */

    /* Pushing apart, in the grid's order */
    LwPairContacts *contacts;
    int thinning; /* one pair in every `thinning` becomes a contact; usually 1 */
    LwStaticContact *statics;
    LwLoad *loads;
    int *touches;        /* penetrating pair contacts, plus 1 for any static contact */
    int *roles;          /* LW_HEAVY and the like */
    float *mass_behind;  /* largest mass driving into each body; see relayed_pushes.c */
    LwVec2 *shifts;      /* position corrections: px from where its own move ended */
    LwVec2 *last_shifts; /* `shifts` in the previous iteration */
    LwVec2 *velocities;  /* px/s at the end of the tick */

    struct {
        int iteration, usual_iterations;
    } old_solver; /* old_rules/contact_1_0.c */
};

bool lw_crowd_reserve(LwCrowd *crowd, int count);

/* Most pairs listed per body. Bounds the work when thousands of bodies stand on one spot. */
int lw_crowd_pairs_per_body(int count);

/* How many contacts there is room for in all. */
int lw_crowd_contact_capacity(int count);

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

static inline bool lw_lanes_share_settings(const LwBody *bodies, const LwSettings *settings)
{
    return bodies[0].settings == settings && bodies[1].settings == settings &&
           bodies[2].settings == settings && bodies[3].settings == settings;
}

static inline bool lw_settings_meet(const LwSettings *a, const LwSettings *b)
{
    return (a->mask & b->layers) && (b->mask & a->layers);
}

#endif
