#include "sim/scene/event.h"

#include <stdlib.h>
#include <string.h>

void events_insert(EventList *events, int place, Event event)
{
    events->items = grow(events->items, &events->capacity, events->count + 1, sizeof(Event));
    Event *slot = &events->items[place];
    memmove(slot + 1, slot, (events->count - place) * sizeof(Event));
    *slot = event;
    events->count++;
}

void events_add(EventList *events, Event event)
{
    events_insert(events, events->count, event);
}

void events_remove(EventList *events, int place, int count)
{
    if (count > 0) {
        Event *slot = &events->items[place];
        events->count -= count;
        memmove(slot, slot + count, (events->count - place) * sizeof(Event));
    }
}

void events_free(EventList *events)
{
    free(events->items);
    *events = (EventList){0};
}

int events_find(const EventList *events, int tick)
{
    int low = 0;
    int high = events->count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (events->items[middle].tick < tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

bool events_include(const EventList *events, EventKind kind, int begin, int end)
{
    while (begin < end && events->items[begin].kind != kind) {
        begin++;
    }
    return begin < end;
}

/* Merges the sorted runs begin..middle and middle..end, if they are not in order already. */
static void merge(Event *items, Event *spare, int begin, int middle, int end)
{
    if (items[middle - 1].tick <= items[middle].tick) {
        return;
    }
    int left = begin;
    int right = middle;
    for (int i = 0; i < end - begin; i++) {
        bool take_left = right == end || (left < middle && items[left].tick <= items[right].tick);
        spare[i] = take_left ? items[left++] : items[right++];
    }
    memcpy(items + begin, spare, (end - begin) * sizeof(Event));
}

/* A merge sort, because qsort may reorder the events of one tick. */
void events_sort(EventList *events)
{
    Event *spare = allocate(events->count, sizeof(Event));
    for (int width = 1; width < events->count; width *= 2) {
        for (int begin = 0; begin + width < events->count; begin += 2 * width) {
            int end = min_int(begin + 2 * width, events->count);
            merge(events->items, spare, begin, begin + width, end);
        }
    }
    free(spare);
}
