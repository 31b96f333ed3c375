/* How a grid of cells lies over an arena, for bodies of one size. */
#ifndef MOVEMENT_FLOW_LAYOUT_H
#define MOVEMENT_FLOW_LAYOUT_H

#include "movement/arena/store.h"
#include "movement/flow/cells.h"

typedef struct LwLayout {
    float radius;
    uint32_t mask;
    bool coarse; /* its cells grow until there are few enough, even if passages are then missed */
    bool vast;   /* it has too many cells to search them all */
    LwVec2 origin;
    float cell_size;
    LwCellRange range; /* from 0, 0. It is empty when there is nothing to go round */
} LwLayout;

LwLayout lw_layout_choose(const LwArena *arena, float radius, uint32_t mask, bool coarse);

/* Rounds down. floorf is slow on a processor that has no instruction for it. */
static inline int lw_cell_number(float cells)
{
    const float furthest = 1e8f;
    const float bounded = lw_clamp(cells, -furthest, furthest);
    return (int)bounded - (bounded < (float)(int)bounded);
}

/* The cell that contains a point. The cell may lie outside the grid. */
static inline LwCell lw_layout_cell(const LwLayout *layout, LwVec2 point)
{
    const LwVec2 scaled = lw_scale(lw_sub(point, layout->origin), 1 / layout->cell_size);
    return (LwCell){lw_cell_number(scaled.x), lw_cell_number(scaled.y)};
}

static inline LwVec2 lw_layout_centre(const LwLayout *layout, LwCell cell)
{
    const LwVec2 place = {(float)cell.column + 0.5f, (float)cell.row + 0.5f};
    return lw_add_scaled(layout->origin, place, layout->cell_size);
}

#endif
