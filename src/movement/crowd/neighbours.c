/* Finds the bodies near a body, for steering and for soft contact. */
#include "movement/crowd/workspace.h"

enum {
    MOST_CONSIDERED = 256 /* bodies in range; it bounds the work when thousands share a spot */
};
static const float CELL_IN_RADII = 4;

LwStatus lw_crowd_survey(LwCrowd *crowd, const LwBody *bodies, int count)
{
    if (count < 0) {
        return LW_ERROR_RANGE;
    }
    double radius_sum = 0;
    float largest_radius = 0;
    for (int i = 0; i < count; i++) {
        if (!bodies[i].settings) {
            return LW_ERROR_UNINITIALISED;
        }
        radius_sum += bodies[i].settings->radius;
        largest_radius = lw_max(largest_radius, bodies[i].settings->radius);
    }
    if (!lw_crowd_reserve(crowd, count)) {
        return LW_ERROR_MEMORY;
    }
    crowd->surveyed = bodies;
    crowd->largest_radius = largest_radius;

    LwGrid *grid = &crowd->survey;
    float mean_radius = (float)(radius_sum / (count > 0 ? count : 1));
    lw_grid_begin(grid, count, CELL_IN_RADII * lw_max(mean_radius, 1));
    for (int i = 0; i < count; i++) {
        grid->slots[i] =
            bodies[i].absent ? grid->slot_count : lw_grid_slot(grid, bodies[i].position);
    }
    lw_grid_sort(grid);
    for (int place = 0; place < count; place++) {
        const LwBody *body = &bodies[grid->order[place]];
        crowd->survey_spans[place] = (LwSpan){body->position, body->settings->radius};
    }
    return LW_OK;
}

/* Keeps the nearest, nearest first, and returns how many there now are. */
static int keep_nearest(LwNeighbour *kept, int count, int capacity, LwNeighbour found)
{
    if (count == capacity) {
        if (found.gap >= kept[count - 1].gap) {
            return count;
        }
        count--;
    }
    int place = count;
    for (; place > 0 && kept[place - 1].gap > found.gap; place--) {
        kept[place] = kept[place - 1];
    }
    kept[place] = found;
    return count + 1;
}

int lw_crowd_neighbours(const LwCrowd *crowd, int index, float range, LwNeighbour *neighbours,
                        int capacity)
{
    const LwGrid *grid = &crowd->survey;
    if (!crowd->surveyed || index < 0 || index >= grid->item_count || capacity <= 0) {
        return 0;
    }
    const LwBody *self = &crowd->surveyed[index];
    const float own_radius = self->settings->radius;
    int count = 0;
    int considered = 0;

    float reach = own_radius + lw_max(range, 0) + crowd->largest_radius;
    LwGridScan scan = lw_grid_scan(grid, self->position, reach);
    while (lw_grid_next_run(grid, &scan)) {
        for (int place = scan.begin; place < scan.end && considered < MOST_CONSIDERED; place++) {
            const LwSpan *span = &crowd->survey_spans[place];
            float gap = lw_distance(self->position, span->centre) - (own_radius + span->reach);
            if (gap >= range || grid->order[place] == index) {
                continue;
            }
            considered++;
            const LwBody *other = &crowd->surveyed[grid->order[place]];
            if (lw_settings_meet(self->settings, other->settings)) {
                LwNeighbour found = {other, grid->order[place], gap};
                count = keep_nearest(neighbours, count, capacity, found);
            }
        }
    }
    return count;
}
