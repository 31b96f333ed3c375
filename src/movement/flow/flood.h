/* Dijkstra's search over a mesh, outward from its sources. It runs only as far as it is asked to,
 * and running further never changes a settled node. */
#ifndef MOVEMENT_FLOW_FLOOD_H
#define MOVEMENT_FLOW_FLOOD_H

#include "movement/flow/mesh.h"

/* A node's step toward the sources, as bits. */
enum {
    LW_STEP_SIDE = 7,       /* mask: the side on which the node's parent lies */
    LW_STEP_FLANK_LEFT = 8, /* the node aims between its parent and the next neighbour (flank) */
    LW_STEP_FLANK_RIGHT = 16,
    LW_STEP_SOURCE = 32,
    LW_STEP_SETTLED = 64 /* the node's distance is final */
};

/* A search's results for one chunk. */
typedef struct LwBlock {
    LwCell corner;
    uint32_t number;
    LwChunk *chunk;
    struct LwBlock *around[9]; /* row by row, with itself in the middle; NULL where there is none */
    float distances[LW_CHUNK_CELLS]; /* px; INFINITY until the front has touched it */
    uint8_t steps[LW_CHUNK_CELLS];
    LwMemo narrows[LW_CHUNK_CELLS]; /* cached: whether the path from here has a narrow passage */
    LwMemo has_memos;
} LwBlock;

/* One cell of a search. `block` is NULL if the search has not entered the cell's chunk. */
typedef struct LwSite {
    LwBlock *block;
    int index;
} LwSite;

/* Zeroed, it has found nothing. */
typedef struct LwFlood {
    LwMesh *mesh; /* NULL when it has not begun */
    uint64_t mesh_version;
    LwCell centre;      /* cell of the target, or of its stand-in (see LwTier) */
    LwCellRange window; /* it keeps within these cells */
    float limit;        /* px past which a node counts as not reached */
    float passed;       /* px: the distance of the last node that it settled */
    LwChunkTable table;
    LwList blocks; /* of LwBlock pointers. The first table.count are in use */
    LwList front;  /* a heap */
    bool out_of_memory;
    bool sources_yield; /* a source's distance may be replaced by a shorter one */
} LwFlood;

void lw_flood_begin(LwFlood *flood, LwMesh *mesh, LwCell centre, LwCellRange window);
void lw_flood_free(LwFlood *flood);

/* A cell's site, creating its block. The block is NULL outside the window or if memory runs out. */
LwSite lw_flood_open(LwFlood *flood, LwCell cell);

/* Adds a source cell, whose initial distance is `weight` times its distance from `centre`. */
void lw_flood_add_source(LwFlood *flood, LwCell cell, float weight);

/* Settles the nearest frontier node and relaxes its links. False if none is within `distance`. */
bool lw_flood_advance(LwFlood *flood, float distance);

/* Updates the search for the mesh's latest change (repair.c). False if it must be restarted. */
bool lw_flood_repair(LwFlood *flood);

static inline LwBlock *lw_flood_block(const LwFlood *flood, uint32_t number)
{
    return ((LwBlock **)flood->blocks.items)[number];
}

static inline LwSite lw_flood_site(const LwFlood *flood, LwCell cell)
{
    return (LwSite){flood->mesh ? lw_table_find(&flood->table, cell) : NULL,
                    lw_index_in_chunk(cell)};
}

static inline LwCell lw_site_cell(LwSite site)
{
    return lw_cell_in_chunk(site.block->corner, site.index);
}

static inline LwSite lw_site_beside(LwSite site, int side)
{
    /* Counted from the corner of the block above and to the left. */
    const LwCell corner = {LW_CHUNK_SIDE, LW_CHUNK_SIDE};
    const LwCell cell = lw_cell_beside(lw_cell_in_chunk(corner, site.index), side);
    return (LwSite){
        site.block->around[3 * (cell.row >> LW_CHUNK_SHIFT) + (cell.column >> LW_CHUNK_SHIFT)],
        lw_index_in_chunk(cell)};
}

static inline const LwNode *lw_site_node(LwSite site)
{
    return &site.block->chunk->nodes[site.index];
}

static inline LwVec2 lw_site_point(const LwFlood *flood, LwSite site)
{
    return lw_node_point(&flood->mesh->layout, site.block->chunk, site.index);
}

static inline float lw_site_distance(LwSite site)
{
    return site.block->distances[site.index];
}

static inline int lw_site_step(LwSite site)
{
    return site.block ? site.block->steps[site.index] : 0;
}

static inline bool lw_flood_has_reached(const LwFlood *flood, LwSite site)
{
    return (lw_site_step(site) & LW_STEP_SETTLED) && lw_site_distance(site) <= flood->limit;
}

static inline LwSite lw_site_parent(LwSite site)
{
    return lw_site_beside(site, lw_site_step(site) & LW_STEP_SIDE);
}

/* The side of a node on which the flank of its step lies. */
static inline int lw_flank_side(int step)
{
    return lw_side_turned(step & LW_STEP_SIDE, step & LW_STEP_FLANK_LEFT ? -1 : 1);
}

/* The point to make for from a node that has been reached. */
LwVec2 lw_flood_aim(const LwFlood *flood, LwSite site);

/* For repair.c. lw_flood_offer relaxes a node from its settled neighbour on `side`.
 * lw_flood_would_improve only reports whether that would change the node. */
void lw_flood_offer(LwFlood *flood, LwSite site, int side);
bool lw_flood_would_improve(const LwFlood *flood, LwSite site, int side);

/* Settles the nearest frontier node without relaxing links. No block if none is in `distance`. */
LwSite lw_flood_pop(LwFlood *flood, float distance);

#endif
