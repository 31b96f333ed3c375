/* Stops a heavy body that is pushing a much lighter one into a wall or another heavy body.
 *
 * The main solver never moves the heavy body, so the trapped light one stays penetrated. Extra
 * iterations round each moving heavy body share out the remaining penetration. The heavy body is
 * moved back by at most its own advance in this tick: it can be stopped, but never shoved. */
#include "movement/crowd/workspace.h"

enum {
    FEWEST_IN_A_PACK = 16,
    FEWEST_ITERATIONS = 2,
    MOST_ITERATIONS = 64,
    ITERATION_BUDGET = 32768, /* contacts, over all the iterations */
};
static const float SURROUNDINGS = 6; /* range past a heavy body, in usual_reach: 3 bodies deep */

/* Penetration left uncorrected (slop), as a fraction of the smaller radius. Packed bodies get more,
 * because they all overlap a little and a heavy body could not otherwise push through them. */
static const float LOOSE_SLACK = 0.005f;
static const float PACKED_SLACK = 0.36f;

static void mark_surroundings(const LwCrowd *crowd, const LwParticle *heavy)
{
    const float reach = heavy->radius + SURROUNDINGS * crowd->usual_reach;
    const LwGridScan start = lw_grid_scan(&crowd->grid.cells, heavy->position, reach);
    int count = 0;
    for (LwGridScan scan = start; lw_grid_next_run(&crowd->grid, &scan);) {
        count += scan.end - scan.begin;
    }
    for (LwGridScan scan = start; lw_grid_next_run(&crowd->grid, &scan);) {
        for (int place = scan.begin; place < scan.end; place++) {
            crowd->roles[place] |=
                count > FEWEST_IN_A_PACK ? LW_BY_HEAVY | LW_IN_PACK : LW_BY_HEAVY;
        }
    }
}

/* Flags the bodies near each moving heavy body. Returns whether any heavy body is moving. */
static bool mark_round_heavy_bodies(const LwCrowd *crowd)
{
    bool any = false;
    for (int place = 0; place < lw_crowd_particle_count(crowd); place++) {
        const LwParticle *particle = &crowd->particles[place];
        if ((crowd->roles[place] & LW_HEAVY) &&
            !lw_same_point(particle->position, particle->start)) {
            mark_surroundings(crowd, particle);
            any = true;
        }
    }
    return any;
}

static bool is_packed(const LwCrowd *crowd, const LwPairContacts *contacts, int lane)
{
    return crowd->touches[contacts->a[lane]] >= LW_PACKED &&
           crowd->touches[contacts->b[lane]] >= LW_PACKED;
}

/* Marks the contacts for extra iterations: near a heavy body, or oversize and not packed. */
static void mark_contacts(const LwCrowd *crowd, LwStrip *strip)
{
    const bool oversize = strip == &crowd->strips[crowd->strip_count];
    int count = 0;
    for (int block = 0; block < lw_contact_blocks(strip->contact_count); block++) {
        LwPairContacts *contacts = &strip->contacts[block];
        unsigned marked = 0;
        for (int lane = 0; lane < contacts->count; lane++) {
            const bool is_marked =
                ((crowd->roles[contacts->a[lane]] | crowd->roles[contacts->b[lane]]) &
                 LW_BY_HEAVY) ||
                (oversize && !is_packed(crowd, contacts, lane));
            marked |= (unsigned)is_marked << lane;
            count += is_marked;
        }
        contacts->marked = (uint8_t)marked;
    }
    strip->marked_count = count;
}

/* The fraction of `excess` px that a heavy body takes. `way` points from light body to heavy. */
static float share_of_heavy(const LwCrowd *crowd, int place, LwVec2 way, float excess)
{
    const LwParticle *heavy = &crowd->particles[place];
    const LwVec2 travel = lw_sub(lw_add(heavy->position, crowd->shifts[place]), heavy->start);
    const float share = lw_clamp(-lw_dot(travel, way) / excess, 0, 0.5f);
    crowd->roles[place] |= share > 0 ? LW_HELD : 0;
    return share;
}

/* Solves one contact. Returns whether it was deep enough to need another iteration. */
static bool solve_contact(const LwCrowd *crowd, const LwPairContacts *contacts, int lane)
{
    const int a = contacts->a[lane];
    const int b = contacts->b[lane];
    const float radius = lw_min(crowd->particles[a].radius, crowd->particles[b].radius);
    const float slack = radius * (is_packed(crowd, contacts, lane) ? PACKED_SLACK : LOOSE_SLACK);
    const float excess =
        contacts->depth[lane] - lw_contact_measure(contacts, lane, crowd->shifts) - slack;
    if (excess <= 0) {
        return false;
    }
    const LwVec2 normal = lw_contact_normal(contacts, lane);
    float share = contacts->share[lane];
    if (share == 0) {
        share = share_of_heavy(crowd, a, normal, excess);
    } else if (share == 1) {
        share = 1 - share_of_heavy(crowd, b, lw_scale(normal, -1), excess);
    } else if (((crowd->roles[a] ^ crowd->roles[b]) & LW_BY_HEAVY) &&
               is_packed(crowd, contacts, lane)) {
        /* Move only the body near the heavy one, or penetration would spread into the pack. */
        share = crowd->roles[a] & LW_BY_HEAVY ? 1.0f : 0.0f;
    }
    lw_contact_apply(contacts, lane, crowd->shifts, lw_scale(normal, excess), share);
    return excess > LOOSE_SLACK * radius;
}

static void solve_marked(const LwCrowd *crowd, LwStrip *strip)
{
    bool unsettled = false;
    for (int block = 0; strip->marked_count > 0 && block < lw_contact_blocks(strip->contact_count);
         block++) {
        const LwPairContacts *contacts = &strip->contacts[block];
        for (int lane = 0; contacts->marked >> lane; lane++) {
            if (contacts->marked >> lane & 1) {
                unsettled |= solve_contact(crowd, contacts, lane);
            }
        }
    }
    strip->unsettled = unsettled;
}

static void solve_statics(const LwCrowd *crowd, LwStrip *strip)
{
    for (int i = 0; i < strip->static_count; i++) {
        const LwStaticContact *contact = &strip->statics[i];
        LwVec2 *shift = &crowd->shifts[contact->place];
        const float depth = -contact->gap - lw_dot(*shift, contact->normal);
        *shift = lw_add_scaled(*shift, contact->normal, lw_max(depth, 0));
    }
}

void lw_crowd_stop_heavy_bodies(LwCrowd *crowd)
{
    bool any_heavy = false;
    for (int i = 0; i <= crowd->strip_count; i++) {
        any_heavy |= crowd->strips[i].has_heavy;
    }
    if (any_heavy && mark_round_heavy_bodies(crowd)) {
        lw_crowd_iterate(crowd, mark_contacts);
    } else {
        mark_contacts(crowd, &crowd->strips[crowd->strip_count]);
    }
    int marked = 0;
    for (int i = 0; i <= crowd->strip_count; i++) {
        marked += crowd->strips[i].marked_count;
    }
    const int iterations =
        lw_min_int(FEWEST_ITERATIONS + ITERATION_BUDGET / (marked + 1), MOST_ITERATIONS);
    bool unsettled = marked > 0;
    for (int iteration = 0; unsettled && iteration < iterations; iteration++) {
        unsettled = lw_crowd_iterate(crowd, solve_marked);
        lw_crowd_each_strip(crowd, solve_statics);
    }
}
