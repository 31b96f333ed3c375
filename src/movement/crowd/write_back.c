/* Gives each body the position and velocity of its particle, and finishes its step. */
#include "movement/crowd/workspace.h"

static void write_one(const LwCrowd *crowd, int index, int particle_count)
{
    LwBody *body = &crowd->bodies[index];
    const int place = crowd->grid.places[index];
    if (place < particle_count) {
        body->position = crowd->particles[place].position;
        body->velocity = crowd->particles[place].velocity;
    }
    if (!body->absent) {
        lw_step_finish(body);
    }
}

#ifdef LW_HAS_WIDE
/* SIMD form of write_one. Returns false and changes nothing unless all four bodies have particles,
 * share their settings, and take their facing from their velocity. */
static inline bool write_four(const LwParticle *particles, const int *places, int particle_count,
                              LwBody *bodies)
{
    if (lw_wide_bits(lw_wide_load_ints(places) < particle_count) != LW_ALL_LANES ||
        !lw_lanes_share_settings(bodies, bodies->settings) ||
        lw_law(bodies->settings)->info.own_facing) {
        return false;
    }
    const LwWideVec velocity = LW_READ_AT(particles, places, velocity);
    const LwWide speed = lw_wide_length(velocity);
    const LwWideVec facing =
        lw_wide_pick(speed > LW_SLOWEST_WITH_HEADING, lw_wide_scale(velocity, 1 / speed),
                     LW_READ_ROW(bodies, facing));
    for (int lane = 0; lane < LW_LANES; lane++) {
        lw_fetch_early(&particles[places[lane + LW_FETCH_AHEAD]]);
        bodies[lane].position = particles[places[lane]].position;
        bodies[lane].velocity = particles[places[lane]].velocity;
        lw_step_finish_report(&bodies[lane]);
    }
    LW_WRITE_ROW(bodies, facing, facing);
    return true;
}
#endif

LW_HOT static void write_range(void *context, int begin, int end)
{
    const LwCrowd *crowd = context;
    const int particle_count = lw_crowd_particle_count(crowd);
    for (int i = begin; i < end; i++) {
#ifdef LW_HAS_WIDE
        if (!crowd->options.portable && i + LW_LANES <= end &&
            write_four(crowd->particles, crowd->grid.places + i, particle_count,
                       crowd->bodies + i)) {
            i += LW_LANES - 1;
            continue;
        }
#endif
        write_one(crowd, i, particle_count);
    }
}

void lw_crowd_write_back(LwCrowd *crowd)
{
    lw_crowd_for_each(crowd, crowd->count, write_range, crowd);
}
