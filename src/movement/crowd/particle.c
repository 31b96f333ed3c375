#include "movement/crowd/particle.h"

#include "leeway/maths.h"

static const float GOLDEN_ANGLE = 2.39996323f; /* radians; its multiples never line up */

LwOverlap lw_particle_overlap(const LwCrowd *crowd, LwPair pair)
{
    const LwParticle *a = &crowd->particles[pair.a];
    const LwParticle *b = &crowd->particles[pair.b];
    LwVec2 offset = lw_sub(a->position, b->position);
    LwVec2 start_offset = lw_sub(a->start, b->start);
    float touching = a->radius + b->radius;
    float distance = lw_length(offset);
    if (distance > LW_SAME_POINT && lw_dot(offset, start_offset) >= 0) {
        return (LwOverlap){{offset.x / distance, offset.y / distance}, touching - distance};
    }
    /* The centres coincide or have crossed, so use the normal from the start of the tick. */
    LwVec2 normal = lw_unit_or(start_offset, lw_direction(GOLDEN_ANGLE * (float)(pair.a + pair.b)));
    return (LwOverlap){normal, distance < touching ? touching - lw_dot(offset, normal) : 0};
}

void lw_crowd_slide(const LwCrowd *crowd, LwParticle *particle, LwVec2 motion)
{
    /* A temporary body with only the fields lw_slide reads avoids a cache miss on the real one. */
    LwBody body = {
        .position = particle->position,
        .velocity = particle->velocity,
        .settings = particle->settings,
        .report =
            particle->reports ? crowd->bodies[lw_crowd_body_of(crowd, particle)].report : NULL,
    };
    lw_slide(&body, crowd->arena, motion);
    particle->position = body.position;
    particle->velocity = body.velocity;
    particle->room = 0;
}

/* The original move may have slid round an obstacle, so the shortened move is swept again. */
void lw_crowd_shorten_move(const LwCrowd *crowd, LwParticle *particle, float share)
{
    const LwVec2 motion = lw_scale(lw_sub(particle->position, particle->start), share);
    particle->position = particle->start;
    lw_crowd_slide(crowd, particle, motion);
}

static void report_to(const LwCrowd *crowd, const LwParticle *particle, const LwParticle *other,
                      LwContact contact)
{
    if (particle->reports) {
        contact.point = lw_add_scaled(particle->position, contact.normal, -particle->radius);
        contact.obstacle = LW_NOTHING;
        contact.body = lw_crowd_body_of(crowd, other);
        lw_report_contact(&crowd->bodies[lw_crowd_body_of(crowd, particle)], contact);
    }
}

void lw_crowd_report_meeting(const LwCrowd *crowd, LwPair pair, LwOverlap overlap, float impact)
{
    const LwParticle *a = &crowd->particles[pair.a];
    const LwParticle *b = &crowd->particles[pair.b];
    LwContact contact = {.normal = overlap.normal, .depth = overlap.depth, .impact = impact};
    report_to(crowd, a, b, contact);
    contact.normal = lw_scale(overlap.normal, -1);
    report_to(crowd, b, a, contact);
}
