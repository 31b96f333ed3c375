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
    LW_PACKED = 3 /* touching contacts from which a body counts as packed */
};

/* A body whose share of a push is at most this is immovable. 1.0001 allows for rounding. */
#define LW_OUTWEIGHED_SHARE (1.0001f / (1 + LW_OUTWEIGHS))

/* A block of up to four pair contacts, as a structure of arrays: one contact per SIMD lane. */
typedef struct LwPairContacts {
    int a[LW_LANES]; /* indices of the bodies, as they are sorted by cell */
    int b[LW_LANES];
    float normal_x[LW_LANES]; /* unit, from b toward a */
    float normal_y[LW_LANES];
    float depth[LW_LANES];     /* px of overlap before any shift; negative for a gap */
    float share[LW_LANES];     /* a's fraction of the correction, 0 to 1; b takes the rest */
    float push[LW_LANES];      /* px: the accumulated multiplier (lambda), never negative */
    float last_push[LW_LANES]; /* px: `push` in the previous iteration */
    float parting[LW_LANES];   /* px/s: relative normal velocity before solving; > 0 separates */
    float slip[LW_LANES];      /* px/s added to the relative tangential velocity if push > 0 */
    int count;
    uint8_t marked; /* lane mask: contacts that get extra iterations in heavy_bodies.c */
    bool apart; /* the block is full and no body is in two lanes, so it can be solved with SIMD */
    uint8_t reports; /* lane mask: either body has an LwReport */
} LwPairContacts;

static inline LwVec2 lw_contact_normal(const LwPairContacts *contacts, int lane)
{
    return lw_vec2(contacts->normal_x[lane], contacts->normal_y[lane]);
}

/* values[a] - values[b] along the normal: the relative shift or the relative velocity. */
static inline float lw_contact_measure(const LwPairContacts *contacts, int lane,
                                       const LwVec2 *values)
{
    return lw_dot(lw_sub(values[contacts->a[lane]], values[contacts->b[lane]]),
                  lw_contact_normal(contacts, lane));
}

/* Adds `change` to values[a] - values[b]. Body a takes the fraction `share`, and b the rest. */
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

/* Per-body maxima over the body's pair contacts. */
typedef struct LwLoad {
    float load;    /* deepest penetration at tick start / summed radii; > 0 with any contact */
    float fastest; /* (px/s)^2: highest squared speed of the bodies in contact with this one */
} LwLoad;

/* Per-body flags in LwCrowd.roles, for contacts between heavy and light bodies. */
enum {
    LW_HEAVY = 1,    /* outweighs a body that it is in contact with */
    LW_BY_HEAVY = 2, /* is near a moving LW_HEAVY body */
    LW_HELD = 4,     /* is heavy, and was stopped by a trapped lighter body */
    LW_CRUSHED = 8,  /* is waiting for crushing.c to check its overlaps */
    LW_IN_PACK = 16  /* is near a moving heavy body that has many neighbours */
};

#endif
