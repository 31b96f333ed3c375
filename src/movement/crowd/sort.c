/* Copies the solid bodies into the grid's order, so that neighbours lie together in memory. */
#include "movement/crowd/workspace.h"

static const float OVERSIZE_RATIO = 1.5f; /* to the mean reach */

/* The largest reach that is not far above the mean. One giant must not coarsen every cell. */
static float usual_reach(const float *reaches, int count)
{
    double sum = 0;
    int solid_count = 0;
    for (int i = 0; i < count; i++) {
        sum += reaches[i];
        solid_count += reaches[i] > 0;
    }
    float mean = solid_count > 0 ? (float)(sum / solid_count) : 1;
    float usual = mean;
    for (int i = 0; i < count; i++) {
        if (reaches[i] > usual && reaches[i] <= mean * OVERSIZE_RATIO) {
            usual = reaches[i];
        }
    }
    return usual;
}

static void choose_slots(void *context, int begin, int end)
{
    const LwCrowd *crowd = context;
    const LwGrid grid = crowd->grid;
    for (int i = begin; i < end; i++) {
        bool solid = crowd->reaches[i] > 0;
        grid.slots[i] = solid ? lw_grid_slot(&grid, crowd->tracks[i].middle) : grid.slot_count;
    }
}

static void make_particles(void *context, int begin, int end)
{
    const LwCrowd *crowd = context;
    const LwSpans spans = crowd->spans;
    for (int place = begin; place < end; place++) {
        if (place + LW_FETCH_AHEAD < end) {
            int coming = crowd->grid.order[place + LW_FETCH_AHEAD];
            lw_fetch_early(&crowd->bodies[coming].position);
            lw_fetch_early(&crowd->bodies[coming].report);
            lw_fetch_early(&crowd->tracks[coming]);
        }
        int index = crowd->grid.order[place];
        const LwBody *body = &crowd->bodies[index];
        const LwTrack *track = &crowd->tracks[index];
        crowd->particles[place] = (LwParticle){
            .position = body->position,
            .velocity = body->velocity,
            .radius = body->settings->radius,
            .lightness = 1 / body->settings->mass,
            .start = track->move.start,
            .room = track->move.room,
            .reports = body->report != NULL,
        };
        spans.x[place] = track->middle.x;
        spans.y[place] = track->middle.y;
        spans.reach[place] = crowd->reaches[index];
        spans.mask[place] = body->settings->mask;
        /* An oversize body finds its own pairs, so it is hidden from the others. */
        spans.layers[place] = spans.reach[place] > crowd->usual_reach ? 0 : body->settings->layers;
    }
}

void lw_crowd_sort(LwCrowd *crowd)
{
    crowd->usual_reach = usual_reach(crowd->reaches, crowd->count);
    lw_grid_begin(&crowd->grid, crowd->count, 2 * crowd->usual_reach);
    lw_crowd_for_each(crowd, crowd->count, choose_slots, crowd);
    lw_grid_sort(&crowd->grid);
    lw_crowd_for_each(crowd, lw_crowd_particle_count(crowd), make_particles, crowd);
}
