/* The crowd's working memory, and the phases of its step.
 *
 * Each body first moves alone. Those that may have met are then sorted into a grid as particles,
 * paired, pushed apart and written back. For threads the grid is cut into strips, in a way that
 * depends only on the bodies. A strip's pairs reach no further than the next strip, so all the
 * even strips can be solved at once, and then all the odd ones. */
#ifndef LW_CROWD_WORKSPACE_H
#define LW_CROWD_WORKSPACE_H

#include <stddef.h>

#include "leeway/crowd.h"
#include "movement/grid.h"

enum {
    LW_MOST_STRIPS = 16
};

/* A circle round everything that a body passed over in this tick. */
typedef struct LwSpan {
    LwVec2 centre;
    float reach; /* px; 0 for a body that takes no part in solid contact */
} LwSpan;

/* What a body's own move leaves for the contact phase. */
typedef struct LwTrack {
    LwVec2 start;
    float clearance; /* px that it may be pushed without a look at the rocks */
    LwSpan span;
} LwTrack;

/* A body as the solver sees it. */
typedef struct LwParticle {
    LwVec2 position;
    LwVec2 velocity;
    LwVec2 start;
    float radius;
    float lightness; /* 1 / mass */
} LwParticle;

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
    float worst_overlap; /* in the last pass, as a share of the two radii */
} LwStrip;

struct LwCrowd {
    LwCrowdOptions options;
    int capacity;

    /* The step in progress */
    LwBody *bodies;
    const LwInput *inputs;
    int count;
    const LwArena *arena;
    float dt;
    bool any_soft;

    /* For lw_crowd_neighbours */
    const LwBody *surveyed;
    LwGrid survey;
    LwSpan *survey_spans; /* where each body stood, and its radius, in the survey's order */
    float largest_radius;
    LwBody *before; /* soft contact reads the bodies as the tick found them */

    /* Solid contact */
    LwTrack *tracks; /* by body */
    LwGrid grid;
    float usual_reach;     /* px: two spans this large fit in one cell */
    LwParticle *particles; /* these three are in the grid's order */
    LwSpan *spans;
    LwPair *pairs;
    int pairs_per_body;
    LwStrip strips[LW_MOST_STRIPS];
    int strip_count;
    LwStrip oversize; /* the pairs of bodies too large or fast for the cells; solved alone */
};

bool lw_crowd_reserve(LwCrowd *crowd, int count);

/* How many pairs one body may start. It bounds the work when thousands stand on one spot. */
int lw_crowd_pairs_per_body(int count);

/* Runs the tasks on the crowd's threads, or in turn when there are too few bodies to pay. */
void lw_crowd_run(const LwCrowd *crowd, int body_count, LwTask task, void *context, int tasks);

void lw_crowd_find_pairs(LwCrowd *crowd);
void lw_crowd_separate(LwCrowd *crowd);

static inline bool lw_settings_meet(const LwSettings *a, const LwSettings *b)
{
    return (a->mask & b->layers) && (b->mask & a->layers);
}

#endif
