#include "movement/flow/cells.h"

bool lw_table_add(LwChunkTable *table, LwCell *item)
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
