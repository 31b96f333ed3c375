/* A spatial index over an endless plane, in memory proportional to the number of items.
 *
 * Cells are numbered row by row, `stride` to a row, and that number wraps round a table. Far-apart
 * cells may share a slot, which costs a distance test and never a missed item. Items are sorted by
 * slot, so a row of neighbouring cells is one run of the sorted order. */
#ifndef MOVEMENT_ARENA_GRID_H
#define MOVEMENT_ARENA_GRID_H

#include <stdint.h>

#include "movement/geometry.h"
#include "movement/wide.h"

enum {
    LW_FETCH_AHEAD = 16, /* items */
    LW_EXTRA_STARTS = 3, /* entries in `starts` past slot_count; see lw_grid_sort */
    LW_FURTHEST_CELL = 1000000000
};

/* Prefetches an item into the cache. */
static inline void lw_fetch_early(const void *item)
{
#ifdef __GNUC__
    __builtin_prefetch(item);
#endif
    (void)item;
}

/* Maps points to slots. */
typedef struct LwCells {
    float per_px;
    uint32_t slot_count; /* a power of two */
    uint32_t stride;     /* odd, so that a column of cells also spreads over every slot */
} LwCells;

LwCells lw_cells_for(int item_count, float cell_size);

/* Items sorted by slot, all at once. Its user owns the arrays. */
typedef struct LwGrid {
    LwCells cells;
    uint32_t *slots; /* by item: the caller writes lw_slot_at, or slot_count to leave it out */
    int *order;      /* items sorted by slot. This and `places` have LW_FETCH_AHEAD padding */
    int *places;     /* by item: its place in `order` */
    int *starts;     /* by slot: its first place in `order`. starts[slot_count] ends the last */
} LwGrid;

/* Set `cells`, fill in `slots`, then sort. Items in one slot keep their order. */
void lw_grid_sort(LwGrid *grid, int item_count);

/* Rounding toward zero is quicker than rounding down. It doubles the width of cell 0, which does
 * no harm: a cell need only be wide enough. */
static inline int32_t lw_cell_at(const LwCells *cells, float coordinate)
{
    float scaled = coordinate * cells->per_px;
    if (fabsf(scaled) < (float)LW_FURTHEST_CELL) {
        return (int32_t)scaled;
    }
    return scaled > 0 ? LW_FURTHEST_CELL : -LW_FURTHEST_CELL;
}

static inline uint32_t lw_slot_of_cell(const LwCells *cells, int32_t column, int32_t row)
{
    return ((uint32_t)row * cells->stride + (uint32_t)column) & (cells->slot_count - 1);
}

static inline uint32_t lw_slot_at(const LwCells *cells, LwVec2 point)
{
    return lw_slot_of_cell(cells, lw_cell_at(cells, point.x), lw_cell_at(cells, point.y));
}

#ifdef LW_HAS_WIDE
static inline LwWideBits lw_wide_cells_at(const LwCells *cells, LwWide coordinates)
{
    const LwWide scaled = coordinates * cells->per_px;
    const LwWide furthest = lw_wide(LW_FURTHEST_CELL);
    const LwWide bounded = lw_wide_min(lw_wide_max(scaled, -furthest), furthest);
    return (LwWideBits) __builtin_convertvector(bounded, LwWideInt);
}

static inline LwWideBits lw_wide_slots_at(const LwCells *cells, LwWideVec points)
{
    const LwWideBits rows = lw_wide_cells_at(cells, points.y);
    return (rows * cells->stride + lw_wide_cells_at(cells, points.x)) & (cells->slot_count - 1);
}
#endif

/* Walks the runs of slots that cover a square, meeting no slot twice. */
typedef struct LwGridScan {
    int begin; /* the current run */
    int end;
    uint32_t slot;    /* where the next row starts */
    uint32_t width;   /* slots in a row */
    uint32_t wrapped; /* slots of the current row that lie at the start of the table */
    uint32_t rows_left;
} LwGridScan;

static inline LwGridScan lw_grid_scan(const LwCells *cells, LwVec2 centre, float reach)
{
    int32_t left = lw_cell_at(cells, centre.x - reach);
    int32_t top = lw_cell_at(cells, centre.y - reach);
    LwGridScan scan = {
        .slot = lw_slot_of_cell(cells, left, top),
        .width = (uint32_t)(lw_cell_at(cells, centre.x + reach) - left) + 1,
        .rows_left = (uint32_t)(lw_cell_at(cells, centre.y + reach) - top) + 1,
    };
    uint64_t span = (uint64_t)(scan.rows_left - 1) * cells->stride + scan.width;
    if (scan.width >= cells->stride || span >= cells->slot_count) {
        /* The rows overlap in the table, so scan them as one run. */
        scan.width = span < cells->slot_count ? (uint32_t)span : cells->slot_count;
        scan.rows_left = 1;
    }
    return scan;
}

/* Sets [begin, end) to the scan's next run of slots. False when there are no more. */
static inline bool lw_grid_next_slots(const LwCells *cells, LwGridScan *scan)
{
    if (scan->wrapped > 0) {
        scan->begin = 0;
        scan->end = (int)scan->wrapped;
        scan->wrapped = 0;
        return true;
    }
    if (scan->rows_left == 0) {
        return false;
    }
    uint32_t end_slot = scan->slot + scan->width;
    if (end_slot > cells->slot_count) {
        scan->wrapped = end_slot - cells->slot_count;
        end_slot = cells->slot_count;
    }
    scan->begin = (int)scan->slot;
    scan->end = (int)end_slot;
    scan->slot = (scan->slot + cells->stride) & (cells->slot_count - 1);
    scan->rows_left--;
    return true;
}

/* Like lw_grid_next_slots, but [begin, end) indexes the items in `order`. */
static inline bool lw_grid_next_run(const LwGrid *grid, LwGridScan *scan)
{
    if (!lw_grid_next_slots(&grid->cells, scan)) {
        return false;
    }
    scan->begin = grid->starts[scan->begin];
    scan->end = grid->starts[scan->end];
    return true;
}

#endif
