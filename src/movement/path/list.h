/* A growing array that keeps its memory when it is emptied. */
#ifndef MOVEMENT_PATH_LIST_H
#define MOVEMENT_PATH_LIST_H

#include <stdlib.h>

typedef struct LwList {
    void *items;
    int count;
    int capacity;
} LwList;

/* The place for one more item, or NULL when memory runs out. The items may move. */
static inline void *lw_list_add(LwList *list, size_t item_size)
{
    if (list->count == list->capacity) {
        int capacity = list->capacity > 0 ? 2 * list->capacity : 256;
        void *items = realloc(list->items, capacity * item_size);
        if (!items) {
            return NULL;
        }
        list->items = items;
        list->capacity = capacity;
    }
    return (char *)list->items + item_size * list->count++;
}

#endif
