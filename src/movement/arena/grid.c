#include "movement/arena/grid.h"

#include <stdlib.h>
#include <string.h>

enum {
    SLOTS_PER_ITEM = 2,
    FEWEST_SLOTS = 64,
    EXTRA_STARTS = 3 /* the end, the items left out, and the offset that the sort counts at */
};

static uint32_t slots_for(int item_count)
{
    uint32_t slots = FEWEST_SLOTS;
    while (slots / SLOTS_PER_ITEM < (uint32_t)item_count) {
        slots *= 2;
    }
    return slots;
}

bool lw_grid_reserve(LwGrid *grid, int capacity)
{
    if (grid->starts && capacity <= grid->capacity) {
        return true;
    }
    LwGrid grown = {
        .capacity = capacity,
        .slots = calloc((size_t)capacity + 1, sizeof *grown.slots),
        .order = calloc((size_t)capacity + LW_FETCH_AHEAD, sizeof *grown.order),
        .places = calloc((size_t)capacity + LW_FETCH_AHEAD, sizeof *grown.places),
        .starts = calloc(slots_for(capacity) + EXTRA_STARTS, sizeof *grown.starts),
    };
    if (!grown.slots || !grown.order || !grown.places || !grown.starts) {
        lw_grid_free(&grown);
        return false;
    }
    lw_grid_free(grid);
    *grid = grown;
    return true;
}

void lw_grid_free(LwGrid *grid)
{
    free(grid->slots);
    free(grid->order);
    free(grid->places);
    free(grid->starts);
    *grid = (LwGrid){0};
}

LwCells lw_cells_for(int item_count, float cell_size)
{
    const uint32_t slot_count = slots_for(item_count);
    return (LwCells){1 / cell_size, slot_count, (uint32_t)sqrtf((float)slot_count) | 1u};
}

void lw_grid_begin(LwGrid *grid, int item_count, float cell_size)
{
    grid->item_count = item_count;
    grid->cells = lw_cells_for(item_count, cell_size);
}

/* Each count becomes the total of those up to it. */
static void add_up(int *counts, uint32_t length)
{
    uint32_t i = 0;
    int total = 0;
#ifdef LW_HAS_WIDE
    const LwWideInt zero = {0};
    LwWideInt earlier = zero;
    for (; i + LW_LANES <= length; i += LW_LANES) {
        LwWideInt four = lw_wide_load_ints(counts + i);
        four += LW_SHUFFLE(zero, four, 3, 4, 5, 6);
        four += LW_SHUFFLE(zero, four, 2, 3, 4, 5) + earlier;
        memcpy(counts + i, &four, sizeof four);
        earlier = LW_SHUFFLE(four, four, 3, 3, 3, 3);
    }
    total = earlier[0];
#endif
    for (; i < length; i++) {
        total += counts[i];
        counts[i] = total;
    }
}

/* A counting sort. Counts are kept two places up, so that placing the items leaves each slot's
 * start where it belongs. */
void lw_grid_sort(LwGrid *grid)
{
    int *starts = grid->starts;
    const uint32_t *slots = grid->slots;
    const int item_count = grid->item_count;
    const uint32_t start_count = grid->cells.slot_count + EXTRA_STARTS;

    memset(starts, 0, start_count * sizeof *starts);
    for (int item = 0; item < item_count; item++) {
        starts[slots[item] + 2]++;
    }
    add_up(starts, start_count);
    for (int item = 0; item < item_count; item++) {
        int place = starts[slots[item] + 1]++;
        grid->order[place] = item;
        grid->places[item] = place;
    }
}
