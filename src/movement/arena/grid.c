#include "movement/arena/grid.h"

#include <string.h>

enum {
    SLOTS_PER_ITEM = 2,
    FEWEST_SLOTS = 64
};

LwCells lw_cells_for(int item_count, float cell_size)
{
    uint32_t slot_count = FEWEST_SLOTS;
    while (slot_count / SLOTS_PER_ITEM < (uint32_t)item_count) {
        slot_count *= 2;
    }
    return (LwCells){1 / cell_size, slot_count, (uint32_t)sqrtf((float)slot_count) | 1u};
}

/* A counting sort. Counts are stored at slot + 2, so that after the items are placed starts[slot]
 * is that slot's first index. */
void lw_grid_sort(LwGrid *grid, int item_count)
{
    int *starts = grid->starts;
    const uint32_t *slots = grid->slots;
    const uint32_t start_count = grid->cells.slot_count + LW_EXTRA_STARTS;

    memset(starts, 0, start_count * sizeof *starts);
    for (int item = 0; item < item_count; item++) {
        starts[slots[item] + 2]++;
    }
    int total = 0;
    for (uint32_t i = 0; i < start_count; i++) {
        total += starts[i];
        starts[i] = total;
    }
    for (int item = 0; item < item_count; item++) {
        int place = starts[slots[item] + 1]++;
        grid->order[place] = item;
        grid->places[item] = place;
    }
}
