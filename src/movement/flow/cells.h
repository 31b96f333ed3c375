/* Cells of a square grid, which are kept in chunks of 16 by 16 and only where they are used. */
#ifndef MOVEMENT_FLOW_CELLS_H
#define MOVEMENT_FLOW_CELLS_H

#include <stdint.h>

#include "movement/geometry.h"
#include "movement/list.h"

enum {
    LW_SIDES = 8,     /* neighbours of a cell, clockwise from +x; odd ones are diagonal */
    LW_OWN_CELL = -1, /* in place of a side, for a loop over a cell and those round it */
    LW_CHUNK_SHIFT = 4,
    LW_CHUNK_SIDE = 1 << LW_CHUNK_SHIFT,
    LW_CHUNK_CELLS = LW_CHUNK_SIDE * LW_CHUNK_SIDE
};

typedef struct LwCell {
    int column;
    int row;
} LwCell;

/* A rectangle of cells, including both `min` and `max`. */
typedef struct LwCellRange {
    LwCell min, max;
} LwCellRange;

static inline LwCell lw_side_step(int side)
{
    static const LwCell steps[1 + LW_SIDES] = {{0, 0},  {1, 0},   {1, 1},  {0, 1}, {-1, 1},
                                               {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    return steps[side - LW_OWN_CELL];
}

static inline LwCell lw_cell_beside(LwCell cell, int side)
{
    const LwCell step = lw_side_step(side);
    return (LwCell){cell.column + step.column, cell.row + step.row};
}

static inline int lw_side_turned(int side, int eighths)
{
    return (side + eighths) & (LW_SIDES - 1);
}

static inline bool lw_same_cell(LwCell a, LwCell b)
{
    return a.column == b.column && a.row == b.row;
}

static inline LwCellRange lw_range_round(LwCell cell, int reach)
{
    return (LwCellRange){{cell.column - reach, cell.row - reach},
                         {cell.column + reach, cell.row + reach}};
}

static inline bool lw_range_holds(LwCellRange range, LwCell cell)
{
    return cell.column >= range.min.column && cell.row >= range.min.row &&
           cell.column <= range.max.column && cell.row <= range.max.row;
}

static inline LwCell lw_cell_min(LwCell a, LwCell b)
{
    return (LwCell){lw_min_int(a.column, b.column), lw_min_int(a.row, b.row)};
}

static inline LwCell lw_cell_max(LwCell a, LwCell b)
{
    return (LwCell){lw_max_int(a.column, b.column), lw_max_int(a.row, b.row)};
}

static inline LwCell lw_range_nearest(LwCellRange range, LwCell cell)
{
    return lw_cell_max(lw_cell_min(cell, range.max), range.min);
}

static inline LwCellRange lw_range_shared(LwCellRange a, LwCellRange b)
{
    return (LwCellRange){lw_cell_max(a.min, b.min), lw_cell_min(a.max, b.max)};
}

/* The top left cell of its chunk. */
static inline LwCell lw_chunk_corner(LwCell cell)
{
    return (LwCell){cell.column & -LW_CHUNK_SIDE, cell.row & -LW_CHUNK_SIDE};
}

static inline LwCellRange lw_chunk_range(LwCell corner)
{
    return (LwCellRange){corner,
                         {corner.column + LW_CHUNK_SIDE - 1, corner.row + LW_CHUNK_SIDE - 1}};
}

static inline int lw_index_in_chunk(LwCell cell)
{
    return (cell.row & (LW_CHUNK_SIDE - 1)) << LW_CHUNK_SHIFT | (cell.column & (LW_CHUNK_SIDE - 1));
}

static inline LwCell lw_cell_in_chunk(LwCell corner, int index)
{
    return (LwCell){corner.column + (index & (LW_CHUNK_SIDE - 1)),
                    corner.row + (index >> LW_CHUNK_SHIFT)};
}

/* A hash table of structs whose first member is their chunk's corner cell. Zeroed, it is empty. */
typedef struct LwChunkTable {
    LwCell **slots;
    uint32_t slot_count; /* a power of two */
    uint32_t count;
} LwChunkTable;

static inline LwCell **lw_table_slot(const LwChunkTable *table, LwCell corner)
{
    uint32_t hash =
        ((uint32_t)corner.column * 0x9E3779B1u + (uint32_t)corner.row * 0x85EBCA77u) >> 10;
    LwCell **slot = &table->slots[hash & (table->slot_count - 1)];
    while (*slot && !lw_same_cell(**slot, corner)) {
        slot = &table->slots[++hash & (table->slot_count - 1)];
    }
    return slot;
}

/* The table's entry for the chunk that contains `cell`, or NULL. */
static inline void *lw_table_find(const LwChunkTable *table, LwCell cell)
{
    return table->count > 0 ? *lw_table_slot(table, lw_chunk_corner(cell)) : NULL;
}

/* False when memory runs out. */
static inline bool lw_table_add(LwChunkTable *table, LwCell *item)
{
    if (2 * table->count >= table->slot_count) {
        LwChunkTable grown = {.slot_count = table->slot_count > 0 ? 2 * table->slot_count : 32,
                              .count = table->count};
        grown.slots = calloc(grown.slot_count, sizeof(LwCell *));
        if (!grown.slots) {
            return false;
        }
        for (uint32_t i = 0; i < table->slot_count; i++) {
            if (table->slots[i]) {
                *lw_table_slot(&grown, *table->slots[i]) = table->slots[i];
            }
        }
        free(table->slots);
        *table = grown;
    }
    *lw_table_slot(table, *item) = item;
    table->count++;
    return true;
}

#endif
