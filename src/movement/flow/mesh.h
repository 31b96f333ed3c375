/* The navigation mesh for one body size: a grid with one node per cell, linked to its neighbours.
 *
 * A node is at its cell's centre if the body fits there, and otherwise at the point with most
 * clearance, so a door is found however it lies on the grid. Links are checked by shape casts. A
 * chunk is built on first use, and rebuilt only where the arena changes. All flow fields with the
 * same arena and body size share a mesh, across threads. */
#ifndef MOVEMENT_FLOW_MESH_H
#define MOVEMENT_FLOW_MESH_H

#include "movement/flow/layout.h"

/* Bits of LwNode.flags. */
enum {
    LW_NODE_FITS = 1,
    LW_NODE_CENTRED = 2,
    LW_NODE_OPEN = 4,   /* the body would fit anywhere in its cell */
    LW_NODE_CUT_OFF = 8 /* an obstacle blocks the straight line to some neighbour */
};

/* A cached answer. Any thread may compute and store it, since all would store the same value. */
typedef _Atomic uint8_t LwMemo;

enum {
    LW_UNKNOWN,
    LW_NO,
    LW_YES
};

static inline int lw_memo(const LwMemo *memo)
{
    return atomic_load_explicit((LwMemo *)memo, memory_order_relaxed);
}

static inline void lw_memo_set(LwMemo *memo, int answer)
{
    atomic_store_explicit(memo, (uint8_t)answer, memory_order_relaxed);
}

typedef struct LwNode {
    uint8_t flags;
    uint8_t links; /* bits by side */
    uint8_t bent;  /* the links that lead round a corner */
    LwMemo narrow; /* see lw_node_is_narrow */
} LwNode;

typedef struct LwChunk {
    LwCell corner;
    LwNode nodes[LW_CHUNK_CELLS];
    LwVec2 *points; /* of the nodes that are not centred, or NULL if there are none */
} LwChunk;

typedef struct LwMesh {
    const LwArena *arena;
    LwLayout layout;
    LwChunkTable chunks;
    uint64_t changes_seen; /* the arena's change_count when last updated */
    uint64_t version;      /* rises whenever nodes change */
    LwList changed;        /* of LwCell: the nodes that changed in this version */
    bool retired;          /* its layout no longer suits the arena */
    LwArenaCache *cache;
    int holders;
    struct LwMesh *next;
} LwMesh;

/* Makes `*held`, which may be NULL, the mesh for the arena as it now is. False when memory runs
 * out. */
bool lw_mesh_hold(LwMesh **held, const LwArena *arena, float radius, uint32_t mask, bool coarse);
void lw_mesh_release(LwMesh **held);

/* NULL when memory runs out. */
LwChunk *lw_mesh_chunk(LwMesh *mesh, LwCell cell);

static inline LwVec2 lw_node_point(const LwLayout *layout, const LwChunk *chunk, int index)
{
    return chunk->nodes[index].flags & LW_NODE_CENTRED || !chunk->points
               ? lw_layout_centre(layout, lw_cell_in_chunk(chunk->corner, index))
               : chunk->points[index];
}

/* nodes.c */

/* Works out these nodes of a chunk, and adds those that differ to `changed`, which may be NULL.
 * False when memory runs out. */
bool lw_nodes_build(const LwMesh *mesh, LwChunk *chunk, LwCellRange range, LwList *changed);

/* px from a node within which an obstacle can affect it. */
float lw_node_reach(const LwLayout *layout);

/* Whether a node is in a passage so narrow that a few bodies could jam in it. */
bool lw_node_is_narrow(const LwMesh *mesh, LwChunk *chunk, int index);

#endif
