/* Turns the shifts into the positions and velocities that the tick ends with. */
#include "movement/arena/store.h"
#include "movement/crowd/particle.h"

enum {
    HEMMED_IN = 2 /* touching contacts from which a body counts as hemmed in */
};
static const float SQUEEZED = 0.01f; /* the load from which a body counts as squeezed */

/* A hemmed-in body that travels less than this fraction of its effort stays put and stops. */
static const float LEAST_HEADWAY = 0.3f;
static const float FRICTION = 0.1f; /* the share of its effort that a body in a pack loses */

/* The fraction of its blocked velocity that an LW_HELD body loses in a pack. Elsewhere: all. */
static const float LOSS_IN_A_PACK = 0.15f;

static LwVec2 travel_of(const LwParticle *particle, LwVec2 shift)
{
    return lw_sub(lw_add(particle->position, shift), particle->start);
}

static void shifts_to_velocities(const LwCrowd *crowd, LwStrip *strip)
{
    const float rate = 1 / crowd->dt;
    const LwParticle *particles = crowd->particles;
    const LwVec2 *shifts = crowd->shifts;
    LwVec2 *velocities = crowd->velocities;
    for (int place = strip->begin; place < strip->end; place++) {
        const LwParticle *particle = &particles[place];
        velocities[place] = lw_add_scaled(particle->velocity, shifts[place], rate);
        if (crowd->roles[place] & LW_HELD) {
            const float loss = crowd->touches[place] >= LW_PACKED ? LOSS_IN_A_PACK : 1;
            velocities[place] = lw_lerp(particle->velocity,
                                        lw_scale(travel_of(particle, shifts[place]), rate), loss);
        }
    }
}

/* For a contact that pushed: removes approach velocity and solver-made bounce, and adds slip. */
static inline void damp_one(const LwPairContacts *contacts, int lane, LwVec2 *velocities)
{
    const bool pushed = contacts->push[lane] > 0;
    const float now = lw_contact_measure(contacts, lane, velocities);
    const float more = pushed ? lw_clamp(now, 0, lw_max(contacts->parting[lane], 0)) - now : 0;
    const float slip = pushed ? contacts->slip[lane] : 0;
    const LwVec2 change = lw_rotate(lw_contact_normal(contacts, lane), lw_vec2(more, slip));
    lw_contact_apply(contacts, lane, velocities, change, contacts->share[lane]);
}

#ifdef LW_HAS_WIDE
static inline void damp_four(const LwPairContacts *contacts, LwVec2 *velocities)
{
    const LwWideVec a = LW_READ_AT(velocities, contacts->a, x);
    const LwWideVec b = LW_READ_AT(velocities, contacts->b, x);
    const LwWideVec normal = {lw_wide_load(contacts->normal_x), lw_wide_load(contacts->normal_y)};
    const LwWide zero = lw_wide(0);
    const LwWideInt pushed = lw_wide_load(contacts->push) > 0;
    const LwWide now = lw_wide_dot(lw_wide_sub(a, b), normal);
    const LwWide wanted =
        lw_wide_min(lw_wide_max(now, zero), lw_wide_max(lw_wide_load(contacts->parting), zero));
    const LwWide more = lw_wide_choose(pushed, wanted - now, zero);
    const LwWide slip = lw_wide_choose(pushed, lw_wide_load(contacts->slip), zero);
    const LwWideVec change = {normal.x * more - normal.y * slip, normal.y * more + normal.x * slip};
    const LwWide share = lw_wide_load(contacts->share);
    LW_WRITE_AT(velocities, contacts->a, x, lw_wide_add_scaled(a, change, share));
    LW_WRITE_AT(velocities, contacts->b, x, lw_wide_add_scaled(b, change, share - 1));
}
#endif

static void report(const LwCrowd *crowd, const LwPairContacts *contacts, int lane)
{
    const LwPair pair = {contacts->a[lane], contacts->b[lane]};
    const LwOverlap overlap = {lw_contact_normal(contacts, lane), lw_max(contacts->depth[lane], 0)};
    lw_crowd_report_meeting(crowd, pair, overlap, lw_max(-contacts->parting[lane], 0));
}

/* Lane mask of the contacts with a positive push. */
static inline unsigned pushed_lanes(const LwPairContacts *contacts)
{
    unsigned bits = 0;
    for (int lane = 0; lane < LW_LANES; lane++) {
        bits |= (unsigned)(contacts->push[lane] > 0) << lane;
    }
    return bits;
}

static inline void damp_block(const LwPairContacts *contacts, LwVec2 *velocities)
{
#ifdef LW_HAS_WIDE
    if (contacts->apart) {
        damp_four(contacts, velocities);
        return;
    }
#endif
    for (int lane = 0; lane < contacts->count; lane++) {
        damp_one(contacts, lane, velocities);
    }
}

LW_HOT static void damp_pairs(const LwCrowd *crowd, LwStrip *strip)
{
    const int blocks = lw_contact_blocks(strip->contact_count);
    for (int first = 0; first < blocks; first += LW_MOST_VECTORS) {
        const LwPairContacts *contacts = strip->contacts + first;
        int reporters[LW_MOST_VECTORS * LW_LANES];
        int count = 0;
        for (int i = 0; i < LW_MOST_VECTORS && first + i < blocks; i++) {
            damp_block(&contacts[i], crowd->velocities);
            count += lw_list_lanes(reporters + count,
                                   contacts[i].reports & pushed_lanes(&contacts[i]), i * LW_LANES);
        }
        for (int i = 0; i < count; i++) {
            report(crowd, &contacts[reporters[i] / LW_LANES], reporters[i] % LW_LANES);
        }
    }
}

static void damp_static(const LwCrowd *crowd, const LwStaticContact *contact)
{
    const LwParticle *particle = &crowd->particles[contact->place];
    LwVec2 *velocity = &crowd->velocities[contact->place];
    if (particle->reports) {
        const LwContact reported = {
            .point = lw_add_scaled(particle->position, contact->normal,
                                   -particle->radius - contact->gap),
            .normal = contact->normal,
            .impact = lw_max(-lw_dot(*velocity, contact->normal), 0),
            .obstacle = lw_obstacle_of(contact->shape),
            .body = LW_NOTHING,
            .shape = contact->shape,
        };
        lw_report_contact(&crowd->bodies[lw_crowd_body_of(crowd, particle)], reported);
    }
    *velocity = lw_clip(*velocity, contact->normal);
}

/* Caps the speed that depenetration can give a body, in (px/s)^2. An impact may add the other
 * body's speed at right angles to its own; a squeezed body gets at most the faster of the two. */
static float speed_limit_squared(const LwParticle *particle, const LwLoad *load_on)
{
    const float own = lw_length_squared(particle->velocity);
    const float across = load_on->load <= SQUEEZED ? lw_min(own, load_on->fastest) : 0;
    return lw_max(own, load_on->fastest) + across;
}

/* Sets a particle's final velocity and position. Returns true if the shift exceeds `room` and is
 * not yet applied: the caller must then slide the particle against obstacles. */
static bool place_one(const LwCrowd *crowd, int place)
{
    LwParticle *particle = &crowd->particles[place];
    const LwLoad *load_on = &crowd->loads[place];
    const LwVec2 shift = crowd->shifts[place];
    const float least = LEAST_HEADWAY * LEAST_HEADWAY * lw_length_squared(particle->effort);
    if (crowd->touches[place] >= HEMMED_IN && crowd->roles[place] == 0 &&
        lw_length_squared(travel_of(particle, shift)) < least) {
        particle->position = particle->start;
        particle->velocity = lw_vec2(0, 0);
        return false;
    }
    const LwVec2 velocity = crowd->velocities[place];
    const bool rubs = crowd->touches[place] >= LW_PACKED && !(crowd->roles[place] & LW_HEAVY);
    const float loss = rubs ? lw_length(particle->effort) * (FRICTION / crowd->dt) : 0;
    const float speed = lw_length(velocity);
    const float left = lw_clamp(speed - loss, 0, sqrtf(speed_limit_squared(particle, load_on)));
    particle->velocity = lw_scale(velocity, left < speed ? left / speed : 1);
    if (lw_length_squared(shift) > particle->room * particle->room) {
        return true;
    }
    particle->position = lw_add(particle->position, shift);
    return false;
}

#ifdef LW_HAS_WIDE
static inline unsigned place_four(const LwCrowd *crowd, int first)
{
    LwParticle *particles = crowd->particles + first;
    const LwWideVec load_on = LW_READ_ROW(crowd->loads + first, load); /* x: load, y: fastest */
    const LwWideInt touches = lw_wide_load_ints(crowd->touches + first);
    const LwWideInt roles = lw_wide_load_ints(crowd->roles + first);
    const LwWideVec effort = LW_READ_ROW(particles, effort);
    const LwWide zero = lw_wide(0);

    const LwWideVec own_velocity = LW_READ_ROW(particles, velocity);
    const LwWide own = lw_wide_dot(own_velocity, own_velocity);
    const LwWide across = lw_wide_choose(load_on.x <= SQUEEZED, lw_wide_min(own, load_on.y), zero);
    const LwWide limit = lw_wide_sqrt(lw_wide_max(own, load_on.y) + across);
    const LwWideInt rubs = (touches >= LW_PACKED) & ((roles & LW_HEAVY) == 0);
    const LwWide loss = lw_wide_choose(rubs, lw_wide_length(effort) * (FRICTION / crowd->dt), zero);
    LwWideVec velocity = LW_READ_ROW(crowd->velocities + first, x);
    const LwWide speed = lw_wide_length(velocity);
    const LwWide left = lw_wide_min(lw_wide_max(speed - loss, zero), limit);
    velocity = lw_wide_scale(velocity, lw_wide_choose(left < speed, left / speed, lw_wide(1)));

    const LwWideVec shift = LW_READ_ROW(crowd->shifts + first, x);
    const LwWideVec start = LW_READ_ROW(particles, start);
    const LwWideVec position = LW_READ_ROW(particles, position);
    const LwWideVec shifted = lw_wide_add(position, shift);
    const LwWideVec travel = lw_wide_sub(shifted, start);
    const LwWide least = LEAST_HEADWAY * LEAST_HEADWAY * lw_wide_dot(effort, effort);
    const LwWideInt stays =
        (touches >= HEMMED_IN) & (roles == 0) & (lw_wide_dot(travel, travel) < least);
    const LwWide room = LW_READ_ROW(particles, room).x;
    const LwWideInt cramped = lw_wide_dot(shift, shift) > room * room;
    LW_WRITE_ROW(particles, position,
                 lw_wide_pick(stays, start, lw_wide_pick(cramped, position, shifted)));
    LW_WRITE_ROW(particles, velocity, lw_wide_or_zero(~stays, velocity));
    return lw_wide_bits(cramped & ~stays);
}
#endif

LW_HOT static void place_particles(const LwCrowd *crowd, LwStrip *strip)
{
    for (int i = 0; i < strip->static_count; i++) {
        if (strip->statics[i].push > 0) {
            damp_static(crowd, &strip->statics[i]);
        }
    }
    int place = strip->begin;
#ifdef LW_HAS_WIDE
    for (; !crowd->options.portable && place + LW_LANES <= strip->end; place += LW_LANES) {
        const LwLaneList *cramped = lw_lane_list(place_four(crowd, place));
        for (int i = 0; i < cramped->count; i++) {
            const int slider = place + cramped->lanes[i];
            lw_crowd_slide(crowd, &crowd->particles[slider], crowd->shifts[slider]);
        }
    }
#endif
    for (; place < strip->end; place++) {
        if (place_one(crowd, place)) {
            lw_crowd_slide(crowd, &crowd->particles[place], crowd->shifts[place]);
        }
    }
}

void lw_crowd_integrate(LwCrowd *crowd)
{
    lw_crowd_each_strip(crowd, shifts_to_velocities);
    lw_crowd_iterate(crowd, damp_pairs);
    lw_crowd_each_strip(crowd, place_particles);
}
