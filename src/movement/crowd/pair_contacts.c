/* Turns broad-phase pairs into contacts, and accumulates each body's load and touch count. */
#include <string.h>

#include "movement/crowd/particle.h"

enum {
    /* A strip's pairs are cut into this many runs and interleaved. Consecutive contacts then seldom
     * share a body, so they can be solved together with SIMD. */
    INTERLEAVE = 8
};
/* In an oblique collision, this fraction of the closing speed becomes tangential sliding, which
 * keeps a crowd flowing. Above 0.5 a collision could add energy. */
static const float SLIP = 0.5f;
static const float LEAST_LOAD = 1e-9f; /* it marks a body as having a contact */
static const float NEVER = -1e9f;      /* px: a depth that disables a contact */

static void add_load(LwLoad *load_on, float load, const LwParticle *other)
{
    load_on->load = lw_max(load_on->load, lw_max(load, LEAST_LOAD));
    load_on->fastest = lw_max(load_on->fastest, lw_length_squared(other->velocity));
}

/* Prepares the contact in one lane. Returns whether one body outweighs the other. */
static bool prepare_one(const LwCrowd *crowd, LwPairContacts *contacts, int lane)
{
    const LwPair pair = {contacts->a[lane], contacts->b[lane]};
    const LwParticle *a = &crowd->particles[pair.a];
    const LwParticle *b = &crowd->particles[pair.b];
    const LwOverlap overlap = lw_particle_overlap(crowd, pair);
    const LwVec2 start_offset = lw_sub(a->start, b->start);
    const float touching = a->radius + b->radius;
    const LwVec2 offset = lw_sub(a->position, b->position);
    const bool have_passed = lw_dot(offset, start_offset) < 0 && lw_length(offset) >= touching;
    contacts->normal_x[lane] = overlap.normal.x;
    contacts->normal_y[lane] = overlap.normal.y;
    contacts->depth[lane] = have_passed ? NEVER : overlap.depth;

    float share = a->inverse_mass / (a->inverse_mass + b->inverse_mass);
    share = share <= LW_OUTWEIGHED_SHARE ? 0 : share;
    share = share >= 1 - LW_OUTWEIGHED_SHARE ? 1 : share;
    contacts->share[lane] = share;

    const LwVec2 motion = lw_sub(a->velocity, b->velocity);
    const float parting = lw_dot(motion, overlap.normal);
    const float sliding = lw_cross(overlap.normal, motion);
    const float closing = lw_min(parting, 0);
    const float head_on = closing * closing / (lw_length_squared(motion) + 1);
    contacts->parting[lane] = parting;
    contacts->slip[lane] = SLIP * sliding * head_on;

    /* A contact that cannot move a body adds no load to that body. */
    const float load = 1 - lw_length(start_offset) / touching;
    add_load(&crowd->loads[pair.a], share > 0 ? load : 0, b);
    add_load(&crowd->loads[pair.b], share < 1 ? load : 0, a);
    crowd->touches[pair.a] += contacts->depth[lane] > 0;
    crowd->touches[pair.b] += contacts->depth[lane] > 0;
    if (share > 0 && share < 1) {
        return false;
    }
    crowd->roles[share == 0 ? pair.a : pair.b] |= LW_HEAVY;
    return true;
}

#ifdef LW_HAS_WIDE
static LwWideInt turned(LwWideInt v)
{
    return LW_SHUFFLE(v, v, 1, 2, 3, 0);
}

static bool are_apart(const int *first, const int *second)
{
    const LwWideInt a = {first[0], first[1], first[2], first[3]};
    const LwWideInt b = {second[0], second[1], second[2], second[3]};
    const LwWideInt next =
        (a == turned(a)) | (b == turned(b)) | (a == turned(b)) | (b == turned(a));
    const LwWideInt across =
        (a == turned(turned(a))) | (b == turned(turned(b))) | (a == turned(turned(b)));
    return lw_wide_bits(next | across) == 0;
}

LW_INLINE void add_four_loads(LwLoad *loads, const int *places, LwWide load,
                              LwWideVec other_velocity)
{
    const LwWideVec before = LW_READ_AT(loads, places, load); /* x: load, y: fastest */
    const LwWide speed_squared = lw_wide_dot(other_velocity, other_velocity);
    const LwWideVec after = {lw_wide_max(before.x, load), lw_wide_max(before.y, speed_squared)};
    LW_WRITE_AT(loads, places, load, after);
}

/* SIMD form of prepare_one, for four contacts that share no body. Returns false and changes nothing
 * if any pair has coincident or crossed centres, or one body outweighs the other. */
LW_INLINE bool prepare_four(const LwCrowd *crowd, const int *a, const int *b,
                            LwPairContacts *contacts)
{
    const LwParticle *particles = crowd->particles;
    const LwWideVec offset =
        lw_wide_sub(LW_READ_AT(particles, a, position), LW_READ_AT(particles, b, position));
    const LwWideVec start_offset =
        lw_wide_sub(LW_READ_AT(particles, a, start), LW_READ_AT(particles, b, start));
    const LwWideVec size_a = LW_READ_AT(particles, a, radius); /* x: radius, y: inverse_mass */
    const LwWideVec size_b = LW_READ_AT(particles, b, radius);
    const LwWide distance = lw_wide_length(offset);
    const LwWide share = size_a.y / (size_a.y + size_b.y);
    const LwWideInt face_each_other =
        (distance > LW_SAME_POINT) & (lw_wide_dot(offset, start_offset) >= 0);
    const LwWideInt both_give = (share > LW_OUTWEIGHED_SHARE) & (share < 1 - LW_OUTWEIGHED_SHARE);
    if (lw_wide_bits(face_each_other & both_give) != LW_ALL_LANES) {
        return false;
    }
    const LwWide touching = size_a.x + size_b.x;
    const LwWide depth = touching - distance;
    const LwWideVec normal = {offset.x / distance, offset.y / distance};
    lw_wide_store(contacts->normal_x, normal.x);
    lw_wide_store(contacts->normal_y, normal.y);
    lw_wide_store(contacts->depth, depth);
    lw_wide_store(contacts->share, share);

    const LwWideVec velocity_a = LW_READ_AT(particles, a, velocity);
    const LwWideVec velocity_b = LW_READ_AT(particles, b, velocity);
    const LwWideVec motion = lw_wide_sub(velocity_a, velocity_b);
    const LwWide parting = lw_wide_dot(motion, normal);
    const LwWide sliding = lw_wide_cross(normal, motion);
    const LwWide closing = lw_wide_min(parting, lw_wide(0));
    const LwWide head_on = closing * closing / (lw_wide_dot(motion, motion) + 1);
    lw_wide_store(contacts->parting, parting);
    lw_wide_store(contacts->slip, SLIP * sliding * head_on);

    const LwWide load =
        lw_wide_max(1 - lw_wide_length(start_offset) / touching, lw_wide(LEAST_LOAD));
    add_four_loads(crowd->loads, a, load, velocity_b);
    add_four_loads(crowd->loads, b, load, velocity_a);
    const unsigned touch = lw_wide_bits(depth > 0);
    int *touches = crowd->touches;
    for (int lane = 0; lane < LW_LANES; lane++) {
        touches[a[lane]] += (int)(touch >> lane & 1);
        touches[b[lane]] += (int)(touch >> lane & 1);
    }
    return true;
}
#endif

/* Prepares `count` pairs that lie `step` apart, and returns whether one body outweighs the other in
 * any. */
LW_INLINE bool fill(const LwCrowd *crowd, LwPairContacts *contacts, const LwPair *pairs,
                    size_t step, int count)
{
    int a[LW_LANES] = {0};
    int b[LW_LANES] = {0};
    unsigned reports = 0;
    for (int lane = 0; lane < count; lane++) {
        a[lane] = pairs[lane * step].a;
        b[lane] = pairs[lane * step].b;
        reports |= (unsigned)(crowd->particles[a[lane]].reports | crowd->particles[b[lane]].reports)
                   << lane;
    }
    for (int lane = 0; lane < LW_LANES; lane++) {
        contacts->a[lane] = a[lane];
        contacts->b[lane] = b[lane];
        contacts->push[lane] = 0;
        contacts->last_push[lane] = 0;
    }
    contacts->count = count;
    contacts->reports = (uint8_t)reports;
    contacts->apart = false;
#ifdef LW_HAS_WIDE
    contacts->apart = count == LW_LANES && !crowd->options.portable && are_apart(a, b);
    if (contacts->apart && prepare_four(crowd, a, b, contacts)) {
        return false;
    }
#endif
    bool has_heavy = false;
    for (int lane = 0; lane < count; lane++) {
        has_heavy |= prepare_one(crowd, contacts, lane);
    }
    return has_heavy;
}

LW_HOT static void prepare_strip(const LwCrowd *crowd, LwStrip *strip)
{
    const size_t step = (size_t)crowd->thinning;
    const size_t per_run = (size_t)strip->contact_count / INTERLEAVE;
    const int interleaved = (int)per_run * INTERLEAVE;
    LwPairContacts *contacts = strip->contacts;
    bool has_heavy = false;
    for (int first = 0; first < interleaved; first += LW_LANES) {
        const size_t from = first % INTERLEAVE * per_run + first / INTERLEAVE;
        has_heavy |= fill(crowd, contacts++, strip->pairs + from * step, per_run * step, LW_LANES);
    }
    for (int first = interleaved; first < strip->contact_count; first += LW_LANES) {
        const int count = lw_min_int(strip->contact_count - first, LW_LANES);
        has_heavy |= fill(crowd, contacts++, strip->pairs + first * step, step, count);
    }
    strip->has_heavy = has_heavy;
}

static void clear_loads(const LwCrowd *crowd, LwStrip *strip)
{
    const size_t count = strip->end - strip->begin;
    memset(crowd->loads + strip->begin, 0, count * sizeof *crowd->loads);
    memset(crowd->touches + strip->begin, 0, count * sizeof *crowd->touches);
    memset(crowd->roles + strip->begin, 0, count * sizeof *crowd->roles);
}

void lw_crowd_prepare_pairs(LwCrowd *crowd)
{
    const int pair_count = lw_crowd_pair_count(crowd);
    /* Pairs exceed the contact capacity only when very many bodies share one spot. */
    crowd->thinning = 1 + (pair_count - 1) / lw_crowd_contact_capacity(crowd->count);
    LwPairContacts *next = crowd->contacts;
    for (int i = 0; i <= crowd->strip_count; i++) {
        LwStrip *strip = &crowd->strips[i];
        strip->contacts = next;
        strip->contact_count = strip->pair_count / crowd->thinning;
        next += lw_contact_blocks(strip->contact_count);
    }
    lw_crowd_each_strip(crowd, clear_loads);
    lw_crowd_iterate(crowd, prepare_strip);
}
