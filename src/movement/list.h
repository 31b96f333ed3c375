/* A growing array that keeps its memory when it is emptied. */
#ifndef MOVEMENT_LIST_H
#define MOVEMENT_LIST_H

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

typedef struct LwList {
    void *items;
    int count;
    int capacity;
} LwList;

/* Makes room for `count` items in all, or returns false when memory runs out. The items may move.
 */
static inline bool lw_list_reserve(LwList *list, int count, size_t item_size)
{
    if (count <= list->capacity || count <= 0) {
        return true;
    }
    const int capacity = count > 2 * list->capacity ? count + 64 : 2 * list->capacity;
    void *items = realloc(list->items, capacity * item_size);
    if (items) {
        list->items = items;
        /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it loses track of an array of lists. */
        list->capacity = capacity;
    }
    return items != NULL;
}

/* Appends a copy of an item, or returns false when memory runs out. */
static inline bool lw_list_push(LwList *list, const void *item, size_t item_size)
{
    if (!lw_list_reserve(list, list->count + 1, item_size)) {
        return false;
    }
    memcpy((char *)list->items + item_size * list->count++, item, item_size);
    return true;
}

#endif
