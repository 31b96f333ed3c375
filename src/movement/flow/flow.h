/* A field is a flood over a mesh. It starts at the nodes from which the target can be touched, and
 * goes only as far as it is asked to. How far that is changes nothing behind its front. */
#ifndef MOVEMENT_FLOW_FLOW_H
#define MOVEMENT_FLOW_FLOW_H

#include "leeway/flow.h"
#include "movement/flow/mesh.h"
#include "movement/heap.h"

enum {
    LW_SPRING_REACH = 5, /* cells on each side of the target's */
    LW_SPRING_WIDTH = 2 * LW_SPRING_REACH + 1
};

/* Where a flood starts. While this stays the same, so does the flood. */
typedef struct LwSpring {
    LwCell cell; /* the target's */
    bool sources[LW_SPRING_WIDTH][LW_SPRING_WIDTH];
} LwSpring;

/* A node's place in the flood. */
typedef struct LwMark {
    float distance; /* px */
    LwVec2 aim;     /* the point to make for from the node */
    uint32_t stamp; /* the flood's, once the front has touched it */
    bool settled;   /* the front has passed */
    bool source;
    bool bent;    /* the aim lies round a corner */
    bool narrows; /* the way on from here */
} LwMark;

struct LwFlow {
    LwMesh mesh;
    LwTarget target; /* not present when nobody has a way */
    LwSpring spring;
    LwMark *marks;
    int capacity;
    uint32_t stamp;
    LwList front;
    float furthest; /* px: of the bodies that it has reached in this update */
    bool out_of_memory;
};

/* lw_flow_update in three steps, for bodies that do not lie together in an array. */
LwStatus lw_flow_aim(LwFlow *flow, const LwArena *arena, LwTarget target, float radius,
                     uint32_t mask);
void lw_flow_reach(LwFlow *flow, const LwBody *body);
LwStatus lw_flow_finish(LwFlow *flow);

/* Forgets the last flood, and starts one from the spring. */
void lw_flood_begin(LwFlow *flow);

/* Goes on until the front has passed a cell, or has nowhere left to go. */
void lw_flood_reach(LwFlow *flow, LwCell cell);

/* Goes on until the front is further than this from the target. */
void lw_flood_pass(LwFlow *flow, float distance);

/* px still to go, near enough to say which of two bodies is ahead. INFINITY with no way. */
float lw_flow_rank(const LwFlow *flow, LwVec2 position);

/* Whether a body there could run straight at the target and touch it. */
bool lw_flow_can_touch(const LwFlow *flow, LwVec2 position);

static inline bool lw_mark_is_settled(const LwFlow *flow, const LwMark *mark)
{
    return (mark->stamp == flow->stamp) & mark->settled;
}

/* NULL until the front has passed. */
static inline const LwMark *lw_flow_settled(const LwFlow *flow, int index)
{
    return lw_mark_is_settled(flow, &flow->marks[index]) ? &flow->marks[index] : NULL;
}

static inline LwCell lw_flow_nearest_cell(const LwFlow *flow, LwCell cell)
{
    const LwMesh *mesh = &flow->mesh;
    cell.column = cell.column < mesh->columns ? cell.column : mesh->columns - 1;
    cell.row = cell.row < mesh->rows ? cell.row : mesh->rows - 1;
    return (LwCell){cell.column > 0 ? cell.column : 0, cell.row > 0 ? cell.row : 0};
}

#endif
