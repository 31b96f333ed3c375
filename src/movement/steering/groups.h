/* What lw_crowd_steer works out for each group, and the flow fields that it keeps. */
#ifndef MOVEMENT_STEERING_GROUPS_H
#define MOVEMENT_STEERING_GROUPS_H

#include "leeway/flow.h"
#include "movement/list.h"

enum {
    LW_MOST_SIZES = 8 /* in one group. Bodies of any further size share the last one's field */
};

/* What a chain reads, as bits. */
enum {
    LW_NEEDS_NEIGHBOURS = 1,
    LW_NEEDS_FAR_NEIGHBOURS = 2,
    LW_NEEDS_QUEUE = 4,
    LW_NEEDS_FLOW = 8
};

typedef struct LwSizedFlow {
    float radius;
    uint32_t mask;
    LwFlow *flow;
} LwSizedFlow;

typedef struct LwGroupPlan {
    int first, end;
    int link_count;
    unsigned needs;
    LwSizedFlow sizes[LW_MOST_SIZES];
    int size_count;
} LwGroupPlan;

/* Zeroed, it is empty. It holds no state that a result depends on. */
typedef struct LwSteeringMemory {
    LwList plans;    /* of LwGroupPlan, by group */
    LwList stations; /* of LwStation, by body */
    LwList intents;  /* of LwIntent, by body; none unless there are several fields */
    LwList flows;    /* of LwFlow pointers */
    int flows_in_use;
} LwSteeringMemory;

void lw_steering_memory_free(LwSteeringMemory *memory);

/* Gives each hunting group a flow field per body size, searched far enough to reach its bodies.
 * Groups with the same target share fields. */
LwStatus lw_plan_flows(LwSteeringMemory *memory, const LwGroup *groups, const LwBody *bodies,
                       const LwArena *arena);

/* The place in `sizes` of the field for these settings: `size_count` if there is none yet. */
static inline int lw_plan_size_of(const LwGroupPlan *plan, const LwSettings *settings)
{
    int size = 0;
    while (size < plan->size_count && size < LW_MOST_SIZES - 1 &&
           (plan->sizes[size].radius != settings->radius ||
            plan->sizes[size].mask != settings->mask)) {
        size++;
    }
    return size;
}

#endif
