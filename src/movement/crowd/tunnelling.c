/* Keeps fast bodies from passing through each other. Both moves of such a pair are shortened to
 * just after the time of impact, and the contact solver does the rest. */
#include "movement/arena/sweep.h"
#include "movement/crowd/particle.h"

enum {
    MOST_ITERATIONS = 16 /* stopping one body may put it in the way of the one behind */
};
/* A pair whose closest approach is over this fraction of the summed radii only grazes, and is not
 * stopped: that would make sliding stick. */
static const float GRAZE = 0.95f;

/* The share of their moves that two particles may keep. */
static float share_to_keep(const LwParticle *a, const LwParticle *b)
{
    LwVec2 offset = lw_sub(a->start, b->start);
    LwVec2 travel = lw_sub(lw_sub(a->position, b->position), offset);
    float radii = a->radius + b->radius;
    float touching_squared = lw_min(radii * radii, lw_length_squared(offset));
    if (lw_length_squared(travel) <= LW_SAFE_TRAVEL * LW_SAFE_TRAVEL * touching_squared) {
        return 1;
    }
    float touching = sqrtf(touching_squared);
    LwVec2 direction = lw_unit(travel);
    float to_nearest = -lw_dot(offset, direction);
    if (to_nearest <= 0 || fabsf(lw_cross(offset, direction)) >= GRAZE * touching) {
        return 1;
    }
    float to_touch = lw_ray_to_circle(offset, direction, touching);
    float to_stop = lw_mix(to_touch, to_nearest, 0.5f);
    /* With some slack, so that rounding cannot stop the same two again in every iteration. */
    bool overshoots = lw_length(travel) > lw_mix(to_stop, to_nearest, 0.1f);
    return overshoots ? to_stop / lw_length(travel) : 1;
}

static void shorten_moves(const LwCrowd *crowd, LwStrip *strip)
{
    bool stopped = false;
    for (int i = 0; i < strip->pair_count; i++) {
        LwParticle *a = &crowd->particles[strip->pairs[i].a];
        LwParticle *b = &crowd->particles[strip->pairs[i].b];
        float share = share_to_keep(a, b);
        if (share < 1) {
            lw_crowd_shorten_move(crowd, a, share);
            lw_crowd_shorten_move(crowd, b, share);
            stopped = true;
        }
    }
    strip->unsettled = stopped;
}

void lw_crowd_prevent_tunnelling(LwCrowd *crowd)
{
    int iteration = 0;
    while (iteration < MOST_ITERATIONS && lw_crowd_iterate(crowd, shorten_moves)) {
        iteration++;
    }
}
