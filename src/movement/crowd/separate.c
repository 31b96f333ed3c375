/* Pushes paired bodies apart, a pair at a time, in several passes. */
#include "leeway/maths.h"
#include "movement/crowd/workspace.h"
#include "movement/slide.h"

enum {
    FEWEST_PASSES = 3,
    MOST_PASSES = 32,
    PAIR_BUDGET = 16384, /* a crowd gets more than the fewest passes while they fit in this */
    PASSES_BY_MASS = 6
};
static const float SETTLED_OVERLAP = 0.005f;   /* of the two radii */
static const float SAME_POINT = 1e-6f;         /* px */
static const float GOLDEN_ANGLE = 2.39996323f; /* radians; its multiples never line up */

static void report_meeting(const LwCrowd *crowd, int place, int other, LwContact contact)
{
    const LwParticle *particle = &crowd->particles[place];
    if (particle->reports) {
        contact.point = lw_add_scaled(particle->position, contact.normal, -particle->radius);
        contact.obstacle = LW_NOTHING;
        contact.body = crowd->grid.order[other];
        lw_report_contact(&crowd->bodies[crowd->grid.order[place]], contact);
    }
}

static void report_pair(const LwCrowd *crowd, LwPair pair, LwContact contact)
{
    if (contact.depth > 0) {
        report_meeting(crowd, pair.a, pair.b, contact);
        contact.normal = lw_scale(contact.normal, -1);
        report_meeting(crowd, pair.b, pair.a, contact);
    }
}

/* The same as lw_max(value, 0), in a form that no compiler turns into a branch. */
static float positive_part(float value)
{
    return (value + fabsf(value)) / 2;
}

/* The line along which two particles are pushed apart. */
typedef struct Axis {
    LwVec2 normal;  /* unit, the way that the first goes */
    float distance; /* px between their centres along it */
} Axis;

static Axis parting_axis(const LwParticle *a, const LwParticle *b, LwPair pair)
{
    LwVec2 offset = lw_sub(a->position, b->position);
    LwVec2 start_offset = lw_sub(a->start, b->start);
    float distance = lw_length(offset);
    if (distance > SAME_POINT && lw_dot(offset, start_offset) >= 0) {
        return (Axis){{offset.x / distance, offset.y / distance}, distance};
    }
    if (distance >= a->radius + b->radius) {
        return (Axis){lw_unit(offset), distance}; /* they have passed each other by */
    }
    /* A third body has driven one onto or past the other's centre. It goes back the way it came. */
    LwVec2 normal = lw_unit_or(start_offset, lw_direction(GOLDEN_ANGLE * (float)(pair.a + pair.b)));
    return (Axis){normal, lw_dot(offset, normal)};
}

/* Returns whether the two were far from settled. Two that do not touch get a push of zero, which
 * costs less than a branch that cannot be predicted. */
static bool separate_pair(const LwCrowd *crowd, LwPair pair)
{
    LwParticle *a = &crowd->particles[pair.a];
    LwParticle *b = &crowd->particles[pair.b];
    float touching = a->radius + b->radius;
    Axis axis = parting_axis(a, b, pair);
    LwVec2 normal = axis.normal;
    float depth = positive_part(touching - axis.distance);
    float share_of_a = a->lightness / (a->lightness + b->lightness);

    /* A light body between two heavy ones is passed to and fro without moving either. So what
     * is left after a few passes is shared evenly. */
    float push_on_a = depth * (crowd->pass < PASSES_BY_MASS ? share_of_a : 0.5f);
    a->position = lw_add_scaled(a->position, normal, push_on_a);
    b->position = lw_add_scaled(b->position, normal, push_on_a - depth);

    /* Sharing the closing speed keeps a crowd flowing. Treating bodies as walls jams it. */
    float closing = positive_part(lw_dot(lw_sub(b->velocity, a->velocity), normal));
    closing = lw_min(closing, depth * 1e12f); /* none unless they touch */
    float kick_on_a = closing * share_of_a;
    a->velocity = lw_add_scaled(a->velocity, normal, kick_on_a);
    b->velocity = lw_add_scaled(b->velocity, normal, kick_on_a - closing);

    if (crowd->pass == 0 && (a->reports || b->reports)) {
        report_pair(crowd, pair, (LwContact){.normal = normal, .depth = depth, .impact = closing});
    }
    return depth > SETTLED_OVERLAP * touching;
}

static bool separate_strip(const LwCrowd *crowd, const LwStrip *strip)
{
    bool unsettled = false;
    for (int i = 0; i < strip->pair_count; i++) {
        unsettled |= separate_pair(crowd, strip->pairs[i]);
    }
    return unsettled;
}

static int pass_limit(const LwCrowd *crowd)
{
    int pair_count = crowd->oversize.pair_count;
    for (int i = 0; i < crowd->strip_count; i++) {
        pair_count += crowd->strips[i].pair_count;
    }
    if (pair_count == 0) {
        return 0;
    }
    int passes = FEWEST_PASSES + PAIR_BUDGET / (pair_count + crowd->count);
    return passes < MOST_PASSES ? passes : MOST_PASSES;
}

void lw_crowd_separate(LwCrowd *crowd)
{
    const int limit = pass_limit(crowd);
    bool unsettled = true;
    for (crowd->pass = 0; unsettled && crowd->pass < limit; crowd->pass++) {
        unsettled = lw_crowd_pass(crowd, separate_strip);
        lw_crowd_confine(crowd);
    }
}
