/* A binary heap. */
#include "movement/path/queue.h"

bool lw_queue_push(LwList *queue, LwLead lead)
{
    if (!lw_list_push(queue, &lead, sizeof lead)) {
        return false;
    }
    LwLead *leads = queue->items;
    int place = queue->count - 1;
    while (place > 0 && lead.estimate < leads[(place - 1) / 2].estimate) {
        leads[place] = leads[(place - 1) / 2];
        place = (place - 1) / 2;
    }
    leads[place] = lead;
    return true;
}

LwLead lw_queue_pop(LwList *queue)
{
    LwLead *leads = queue->items;
    const LwLead first = leads[0];
    const LwLead last = leads[--queue->count];
    int place = 0;
    for (int child = 1; child < queue->count; child = 2 * place + 1) {
        if (child + 1 < queue->count && leads[child + 1].estimate < leads[child].estimate) {
            child++;
        }
        if (last.estimate <= leads[child].estimate) {
            break;
        }
        leads[place] = leads[child];
        place = child;
    }
    leads[place] = last;
    return first;
}
