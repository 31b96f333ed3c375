/* The contact problem: find the least position corrections (`shifts`), weighted by mass, that leave
 * no overlap.
 *
 * Two bodies that are near have a pair contact, and a body near an obstacle has a static contact.
 * Each is a linear constraint on the shifts, with a push that accumulates over the iterations. No
 * pushes are kept between ticks. The overlap that is left over acts as the warm start. */
#ifndef MOVEMENT_CROWD_CONTACTS_H
#define MOVEMENT_CROWD_CONTACTS_H

#include "leeway/crowd.h"
#include "movement/wide.h"

enum {
    LW_STATICS_PER_BODY = 3,
    LW_PACKED = 3 /* touches that put a body in a pack */
};

/* The share of a push that a body would take from one that it just outweighs, and a hair more. */
#define LW_OUTWEIGHED_SHARE (1.0001f / (1 + LW_OUTWEIGHS))

/* Four contacts, field by field, so that they can be worked on at once. */
typedef struct LwPairContacts {
    int a[LW_LANES]; /* indices of the bodies, as they are sorted by cell */
    int b[LW_LANES];
    float normal_x[LW_LANES]; /* unit, the way that a must go */
    float normal_y[LW_LANES];
    float depth[LW_LANES];     /* px of overlap before any shift; negative for a gap */
    float share[LW_LANES];     /* of a push that a takes */
    float push[LW_LANES];      /* px: the accumulated multiplier (lambda), never negative */
    float last_push[LW_LANES]; /* an iteration earlier */
    float parting[LW_LANES];   /* px/s at which their own velocities take them apart */
    float slip[LW_LANES];      /* px/s that meeting adds to their sliding past each other */
    int count;
    uint8_t marked; /* bits by lane: those that heavy_bodies.c solves further */
    bool apart; /* there are four, and no body is in two: at once or in turn, they give the same */
    uint8_t reports; /* bits by lane: one of the two has a report */
} LwPairContacts;

static inline LwVec2 lw_contact_normal(const LwPairContacts *contacts, int lane)
{
    return lw_vec2(contacts->normal_x[lane], contacts->normal_y[lane]);
}

/* How fast, or how far, two bodies' `values` take them apart. */
static inline float lw_contact_measure(const LwPairContacts *contacts, int lane,
                                       const LwVec2 *values)
{
    return lw_dot(lw_sub(values[contacts->a[lane]], values[contacts->b[lane]]),
                  lw_contact_normal(contacts, lane));
}

/* Changes the difference between two bodies' values. `share` of the change is a's. */
static inline void lw_contact_apply(const LwPairContacts *contacts, int lane, LwVec2 *values,
                                    LwVec2 change, float share)
{
    values[contacts->a[lane]] = lw_add_scaled(values[contacts->a[lane]], change, share);
    values[contacts->b[lane]] = lw_add_scaled(values[contacts->b[lane]], change, share - 1);
}

static inline int lw_contact_blocks(int contact_count)
{
    return (contact_count + LW_LANES - 1) / LW_LANES;
}

typedef struct LwStaticContact {
    int place;     /* the body's sorted index */
    int shape;     /* as in LwHit */
    LwVec2 normal; /* out of the surface */
    float gap;     /* px before any shift */
    float push;
    float last_push;
} LwStaticContact;

/* What a body's contacts add up to. */
typedef struct LwLoad {
    float load;    /* the deepest overlap that it began the tick with, as a share of the two radii.
                      Above 0 if it has any contact */
    float fastest; /* (px/s)^2: the highest speed among those that it is in contact with */
} LwLoad;

/* A body's part in a meeting of heavy and light, as bits. */
enum {
    LW_HEAVY = 1,    /* it outweighs a body that it is in contact with */
    LW_BY_HEAVY = 2, /* it is near such a body that is moving */
    LW_HELD = 4,     /* a lighter body had nowhere to go, and stopped it */
    LW_CRUSHED = 8,  /* crushing.c has still to look round it */
    LW_IN_PACK = 16  /* the heavy body that it is near has many round it */
};

#endif
