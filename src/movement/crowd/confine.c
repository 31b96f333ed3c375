/* Keeps pushed bodies out of the rocks. */
#include "movement/crowd/workspace.h"
#include "movement/slide.h"

static const float LEAST_GIVE = 0.001f;      /* the most that one blocked push can brace a body */
static const float LEAST_LIGHTNESS = 1e-12f; /* below that of any mass, and never zero */

static void sweep_push(const LwCrowd *crowd, int place, LwVec2 push)
{
    LwParticle *particle = &crowd->particles[place];
    LwBody body = crowd->bodies[crowd->grid.order[place]];
    body.position = particle->footing;
    body.velocity = particle->velocity;
    lw_slide(&body, crowd->arena, push);

    /* A body that is pinned to a rock pushes back with the rock's weight behind it. */
    float blocked = lw_dot(lw_sub(particle->position, body.position), push);
    float give = lw_clamp(1 - blocked / lw_length_squared(push), LEAST_GIVE, 1);
    particle->lightness = lw_max(particle->lightness * give, LEAST_LIGHTNESS);

    particle->position = body.position;
    particle->velocity = body.velocity;
    particle->footing = body.position;
    particle->room = 0;
}

static void confine_range(void *context, int begin, int end)
{
    const LwCrowd *crowd = context;
    for (int place = begin; place < end; place++) {
        const LwParticle *particle = &crowd->particles[place];
        LwVec2 push = lw_sub(particle->position, particle->footing);
        if (lw_length_squared(push) > particle->room * particle->room) {
            sweep_push(crowd, place, push);
        }
    }
}

void lw_crowd_confine(LwCrowd *crowd)
{
    lw_crowd_for_each(crowd, lw_crowd_particle_count(crowd), confine_range, crowd);
}
