/* Pushes paired bodies apart, a pair at a time, in several passes. After each pass the pushes are
 * swept against the rocks, so a body that is pinned to one pushes back. */
#include "leeway/maths.h"
#include "movement/crowd/workspace.h"
#include "movement/slide.h"
#include "movement/sweep.h"

enum {
    MOST_PASSES = 12
};
static const float SETTLED_OVERLAP = 0.02f;    /* of the two radii */
static const float GOLDEN_ANGLE = 2.39996323f; /* radians; its multiples never line up */

/* The unit vector that would take `a` away from `b`, or zero when they have not met. */
static LwVec2 parting_direction(const LwParticle *a, const LwParticle *b, LwPair pair)
{
    float touching = a->radius + b->radius;
    LwVec2 offset = lw_sub(a->position, b->position);
    LwVec2 start_offset = lw_sub(a->start, b->start);
    LwVec2 travel = lw_sub(offset, start_offset);

    /* Fast bodies may have crossed, so where they ended says nothing of where they met. */
    if (4 * lw_length_squared(travel) > touching * touching) {
        LwVec2 direction = lw_unit(travel);
        float distance = lw_ray_to_circle(start_offset, direction, touching);
        if (distance < lw_length(travel)) {
            return lw_unit(lw_add_scaled(start_offset, direction, distance));
        }
    }
    if (lw_length_squared(offset) >= touching * touching) {
        return lw_vec2(0, 0);
    }
    LwVec2 normal = lw_unit(offset);
    return lw_is_zero(normal) ? lw_direction(GOLDEN_ANGLE * (float)(pair.a + pair.b)) : normal;
}

static void report_meeting(const LwCrowd *crowd, int place, int other, LwContact contact)
{
    const LwParticle *particle = &crowd->particles[place];
    contact.point = lw_add_scaled(particle->position, contact.normal, -particle->radius);
    contact.obstacle = LW_NOTHING;
    contact.body = crowd->grid.order[other];
    lw_report_contact(&crowd->bodies[crowd->grid.order[place]], contact);
}

/* Returns how far the two overlapped, as a share of their radii. */
static float separate_pair(const LwCrowd *crowd, LwPair pair)
{
    LwParticle *a = &crowd->particles[pair.a];
    LwParticle *b = &crowd->particles[pair.b];
    LwVec2 normal = parting_direction(a, b, pair);
    if (lw_is_zero(normal)) {
        return 0;
    }
    float touching = a->radius + b->radius;
    float depth = lw_max(touching - lw_dot(lw_sub(a->position, b->position), normal), 0);
    float share_of_a = a->lightness / (a->lightness + b->lightness);
    a->position = lw_add_scaled(a->position, normal, depth * share_of_a);
    b->position = lw_add_scaled(b->position, normal, -depth * (1 - share_of_a));

    /* Sharing the closing speed keeps a crowd flowing. Treating bodies as walls jams it. */
    float closing = lw_max(lw_dot(lw_sub(b->velocity, a->velocity), normal), 0);
    a->velocity = lw_add_scaled(a->velocity, normal, closing * share_of_a);
    b->velocity = lw_add_scaled(b->velocity, normal, -closing * (1 - share_of_a));

    LwContact contact = {.normal = normal, .depth = depth, .impact = closing};
    report_meeting(crowd, pair.a, pair.b, contact);
    contact.normal = lw_scale(normal, -1);
    report_meeting(crowd, pair.b, pair.a, contact);
    return depth / touching;
}

static void separate_strip(const LwCrowd *crowd, LwStrip *strip)
{
    float worst = 0;
    for (int i = 0; i < strip->pair_count; i++) {
        worst = lw_max(worst, separate_pair(crowd, strip->pairs[i]));
    }
    strip->worst_overlap = worst;
}

static void separate_even_strip(void *context, int index)
{
    LwCrowd *crowd = context;
    separate_strip(crowd, &crowd->strips[2 * index]);
}

static void separate_odd_strip(void *context, int index)
{
    LwCrowd *crowd = context;
    separate_strip(crowd, &crowd->strips[2 * index + 1]);
}

/* Moves each body to where its particle was pushed, as far as the rocks allow. */
static void apply_pushes(void *context, int begin, int end)
{
    LwCrowd *crowd = context;
    for (int place = begin; place < end; place++) {
        LwParticle *particle = &crowd->particles[place];
        LwBody *body = &crowd->bodies[crowd->grid.order[place]];
        LwTrack *track = &crowd->tracks[crowd->grid.order[place]];
        LwVec2 push = lw_sub(particle->position, body->position);
        body->velocity = particle->velocity;
        if (lw_is_zero(push)) {
            continue;
        }
        track->clearance -= lw_length(push);
        if (track->clearance > 0) {
            body->position = particle->position;
        } else {
            lw_slide(body, crowd->arena, push);
            particle->position = body->position;
            particle->velocity = body->velocity;
        }
    }
}

void lw_crowd_separate(LwCrowd *crowd)
{
    int particle_count = crowd->grid.starts[crowd->grid.slot_count];
    for (int pass = 0; pass < MOST_PASSES; pass++) {
        separate_strip(crowd, &crowd->oversize);
        lw_crowd_run(crowd, crowd->count, separate_even_strip, crowd, crowd->strip_count / 2);
        lw_crowd_run(crowd, crowd->count, separate_odd_strip, crowd, crowd->strip_count / 2);
        lw_crowd_for_each(crowd, particle_count, apply_pushes, crowd);

        float worst = crowd->oversize.worst_overlap;
        for (int i = 0; i < crowd->strip_count; i++) {
            worst = lw_max(worst, crowd->strips[i].worst_overlap);
        }
        if (worst < SETTLED_OVERLAP) {
            break;
        }
    }
}
