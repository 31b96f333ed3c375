/* Copies the solid bodies into the grid's order, so that neighbours lie together in memory. */
#include "movement/crowd/workspace.h"

static const float OVERSIZE_RATIO = 1.5f; /* to the mean reach */

/* The largest reach that is not far above the mean. One giant must not coarsen every cell. */
static float usual_reach(const LwCrowd *crowd, const LwTaskSummary *moved)
{
    float mean = moved->solid_count > 0 ? (float)(moved->reach_sum / moved->solid_count) : 1;
    float limit = mean * OVERSIZE_RATIO;
    if (moved->largest_reach <= limit) {
        return lw_max(moved->largest_reach, mean);
    }
    float usual = mean;
    for (int i = 0; i < crowd->count; i++) {
        float reach = crowd->swept.reach[i];
        if (reach > usual && reach <= limit) {
            usual = reach;
        }
    }
    return usual;
}

LW_HOT static void choose_slots(void *context, int begin, int end)
{
    const LwCrowd *crowd = context;
    const LwGrid grid = crowd->grid;
    const LwSpans swept = crowd->swept;
    int i = begin;
#ifdef LW_HAS_WIDE
    for (; !crowd->options.portable && i + LW_LANES <= end; i += LW_LANES) {
        const LwWideVec middles = {lw_wide_load(swept.x + i), lw_wide_load(swept.y + i)};
        const LwWideBits solid = (LwWideBits)(lw_wide_load(swept.reach + i) > 0);
        const LwWideBits slots =
            (solid & lw_wide_slots_at(&grid.cells, middles)) | (~solid & grid.cells.slot_count);
        memcpy(grid.slots + i, &slots, sizeof slots);
    }
#endif
    for (; i < end; i++) {
        const LwVec2 middle = {swept.x[i], swept.y[i]};
        grid.slots[i] =
            swept.reach[i] > 0 ? lw_slot_at(&grid.cells, middle) : grid.cells.slot_count;
    }
}

LW_HOT static void make_particles(void *context, int begin, int end)
{
    const LwCrowd *crowd = context;
    const LwGrid grid = crowd->grid;
    const LwSpans spans = crowd->spans;
    const LwParticle *moved_particles = crowd->moved_particles;
    LwParticle *particles = crowd->particles;
    uint32_t *sorted_slots = crowd->sorted_slots;
    for (int place = begin; place < end; place++) {
        lw_fetch_early(&moved_particles[grid.order[place + LW_FETCH_AHEAD]]);
        const LwParticle *moved = &moved_particles[grid.order[place]];
        const LwVec2 middle = lw_lerp(moved->start, moved->position, 0.5f);
        particles[place] = *moved;
        spans.x[place] = middle.x;
        spans.y[place] = middle.y;
        spans.reach[place] = moved->reach;
        sorted_slots[place] = grid.slots[grid.order[place]];
    }
}

void lw_crowd_sort(LwCrowd *crowd, const LwTaskSummary *moved)
{
    crowd->usual_reach = usual_reach(crowd, moved);
    crowd->any_oversize = moved->largest_reach > crowd->usual_reach;
    crowd->needs_filtering = crowd->any_oversize || moved->unshared_layers == UINT32_MAX;
    crowd->grid.cells = lw_cells_for(crowd->count, 2 * crowd->usual_reach);
    lw_crowd_for_each(crowd, crowd->count, choose_slots, crowd);
    lw_grid_sort(&crowd->grid, crowd->count);
    lw_crowd_for_each(crowd, lw_crowd_particle_count(crowd), make_particles, crowd);
}
