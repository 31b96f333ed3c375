/* Where a body of one size can go: a grid with one node in each cell, linked to those round it.
 *
 * A node stands at its cell's centre if there is room, and otherwise wherever in the cell there is
 * most, so a door is found however it lies on the grid. A link is made only where the body has been
 * swept along it. Cells are worked out when first asked for, so a vast level costs only what is
 * used. */
#ifndef MOVEMENT_FLOW_MESH_H
#define MOVEMENT_FLOW_MESH_H

#include "movement/arena/store.h"

enum {
    LW_SIDES = 8 /* of a cell, clockwise from +x. The odd ones are its corners */
};

typedef struct LwNode {
    LwVec2 point;
    float room;     /* px from the body's edge there to the nearest thing, up to about a cell */
    uint32_t stamp; /* the mesh's, once it is worked out */
    bool fits;
    bool centred;
    bool narrow;   /* it is in a passage where a few bodies could wedge each other */
    bool cut_off;  /* something lies between it and a node beside it */
    uint8_t known; /* bits by side: the links that have been tried */
    uint8_t links;
    uint8_t bent; /* the links that lead round a corner */
} LwNode;

typedef struct LwCell {
    int column;
    int row;
} LwCell;

typedef struct LwMesh {
    const LwArena *arena;
    uint64_t fingerprint; /* the arena's */
    float radius;
    uint32_t mask;

    LwVec2 origin;
    float cell_size;
    int columns; /* 0 when there is nothing to go round */
    int rows;
    LwNode *nodes;
    int capacity;
    uint32_t stamp;
} LwMesh;

/* Starts afresh for the arena as it now is. False when memory runs out. */
bool lw_mesh_lay(LwMesh *mesh, float radius, uint32_t mask);

bool lw_mesh_is_current(const LwMesh *mesh, float radius, uint32_t mask);

const LwNode *lw_mesh_node(LwMesh *mesh, LwCell cell);

/* The same, with all its links tried. */
const LwNode *lw_mesh_linked_node(LwMesh *mesh, LwCell cell);

static inline LwCell lw_cell_beside(LwCell cell, int side)
{
    static const LwCell steps[LW_SIDES] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                           {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    return (LwCell){cell.column + steps[side].column, cell.row + steps[side].row};
}

static inline int lw_side_turned(int side, int eighths)
{
    return (side + eighths) & (LW_SIDES - 1);
}

/* Rounds down. floorf is slow on a processor that has no instruction for it. */
static inline int lw_cell_number(float cells)
{
    const float furthest = 1e8f;
    const float bounded = lw_clamp(cells, -furthest, furthest);
    return (int)bounded - (bounded < (float)(int)bounded);
}

/* It may lie outside the grid. */
static inline LwCell lw_mesh_cell(const LwMesh *mesh, LwVec2 point)
{
    const LwVec2 scaled = lw_scale(lw_sub(point, mesh->origin), 1 / mesh->cell_size);
    return (LwCell){lw_cell_number(scaled.x), lw_cell_number(scaled.y)};
}

static inline bool lw_mesh_holds(const LwMesh *mesh, LwCell cell)
{
    return cell.column >= 0 && cell.row >= 0 && cell.column < mesh->columns &&
           cell.row < mesh->rows;
}

static inline int lw_mesh_index(const LwMesh *mesh, LwCell cell)
{
    return cell.row * mesh->columns + cell.column;
}

static inline LwVec2 lw_mesh_centre(const LwMesh *mesh, LwCell cell)
{
    const LwVec2 place = {(float)cell.column + 0.5f, (float)cell.row + 0.5f};
    return lw_add_scaled(mesh->origin, place, mesh->cell_size);
}

/* Whether the body would fit anywhere in the node's cell. */
static inline bool lw_node_is_open(const LwMesh *mesh, const LwNode *node)
{
    return node->centred && node->room >= 0.75f * mesh->cell_size;
}

#endif
