/* Solves the contacts by projected Gauss-Seidel, on positions.
 *
 * Plain Gauss-Seidel would carry a push only a few bodies into a pack. So each iteration first
 * repeats most of the previous iteration's change (momentum), and a push travels about one body per
 * iteration. */
#include "movement/crowd/workspace.h"

enum {
    FEWEST_ITERATIONS = 2,
    MOST_ITERATIONS = 32,
    ITERATION_BUDGET = 8192 /* bodies and pairs; a small crowd gets extra iterations out of this */
};
/* Extra iterations per body of pack width, estimated as buried bodies / sqrt(all bodies). */
static const float ITERATIONS_BY_WIDTH = 0.14f;
static const float MOMENTUM = 0.9f; /* fraction of the last change; nearer 1, packs oscillate */

static inline float extrapolated(float now, float earlier)
{
    return now + (now - earlier) * MOMENTUM;
}

static inline void solve_one(LwPairContacts *contacts, int lane, LwVec2 *shifts)
{
    const float push = extrapolated(contacts->push[lane], contacts->last_push[lane]);
    const float more =
        lw_max(contacts->depth[lane] - lw_contact_measure(contacts, lane, shifts), -push);
    contacts->last_push[lane] = contacts->push[lane];
    contacts->push[lane] = push + more;
    lw_contact_apply(contacts, lane, shifts, lw_scale(lw_contact_normal(contacts, lane), more),
                     contacts->share[lane]);
}

#ifdef LW_HAS_WIDE
static inline void solve_four(LwPairContacts *contacts, LwVec2 *shifts)
{
    const LwWideVec a = LW_READ_AT(shifts, contacts->a, x);
    const LwWideVec b = LW_READ_AT(shifts, contacts->b, x);
    const LwWideVec normal = {lw_wide_load(contacts->normal_x), lw_wide_load(contacts->normal_y)};
    const LwWide share = lw_wide_load(contacts->share);
    const LwWide now = lw_wide_load(contacts->push);
    const LwWide push = now + (now - lw_wide_load(contacts->last_push)) * MOMENTUM;
    const LwWide more =
        lw_wide_max(lw_wide_load(contacts->depth) - lw_wide_dot(lw_wide_sub(a, b), normal), -push);
    const LwWideVec change = {normal.x * more, normal.y * more};
    LW_WRITE_AT(shifts, contacts->a, x, lw_wide_add_scaled(a, change, share));
    LW_WRITE_AT(shifts, contacts->b, x, lw_wide_add_scaled(b, change, share - 1));
    lw_wide_store(contacts->last_push, now);
    lw_wide_store(contacts->push, push + more);
}
#endif

LW_HOT static void solve_pairs(const LwCrowd *crowd, LwStrip *strip)
{
    LwVec2 *shifts = crowd->shifts;
    const LwPairContacts *end = strip->contacts + lw_contact_blocks(strip->contact_count);
    for (LwPairContacts *contacts = strip->contacts; contacts < end; contacts++) {
#ifdef LW_HAS_WIDE
        if (contacts->apart) {
            solve_four(contacts, shifts);
            continue;
        }
#endif
        for (int lane = 0; lane < contacts->count; lane++) {
            solve_one(contacts, lane, shifts);
        }
    }
}

static void solve_statics(const LwCrowd *crowd, LwStrip *strip)
{
    for (int i = 0; i < strip->static_count; i++) {
        LwStaticContact *contact = &strip->statics[i];
        LwVec2 *shift = &crowd->shifts[contact->place];
        const float push = extrapolated(contact->push, contact->last_push);
        const float needed = push - contact->gap - lw_dot(*shift, contact->normal);
        contact->last_push = contact->push;
        contact->push = (needed + fabsf(needed)) / 2; /* lw_max would compile to a branch here */
        *shift = lw_add_scaled(*shift, contact->normal, contact->push - push);
    }
}

/* The shifts are extrapolated here, and each push when the next iteration comes to it. */
LW_HOT static void solve_statics_and_extrapolate(const LwCrowd *crowd, LwStrip *strip)
{
    solve_statics(crowd, strip);
    LwVec2 *restrict shifts = crowd->shifts;
    LwVec2 *restrict earlier = crowd->last_shifts;
    const int end = strip->end;
    for (int place = strip->begin; place < end; place++) {
        const LwVec2 now = shifts[place];
        shifts[place].x = extrapolated(now.x, earlier[place].x);
        shifts[place].y = extrapolated(now.y, earlier[place].y);
        earlier[place].x = now.x;
        earlier[place].y = now.y;
    }
}

/* A push has to cross a pack, so a wide pack needs more iterations than a sparse crowd. */
static int iterations_needed(const LwCrowd *crowd)
{
    int buried = 0;
    for (int i = 0; i < crowd->strip_count; i++) {
        buried += crowd->strips[i].buried_count;
    }
    const int particles = lw_crowd_particle_count(crowd);
    const float width = (float)buried / sqrtf((float)particles);
    const int iterations = FEWEST_ITERATIONS + (int)(ITERATIONS_BY_WIDTH * width) +
                           ITERATION_BUDGET / (particles + lw_crowd_pair_count(crowd));
    return lw_min_int(iterations, MOST_ITERATIONS);
}

void lw_crowd_solve(LwCrowd *crowd)
{
    const int iterations = iterations_needed(crowd);
    for (int iteration = 1; iteration <= iterations; iteration++) {
        lw_crowd_iterate(crowd, solve_pairs);
        lw_crowd_each_strip(crowd,
                            iteration < iterations ? solve_statics_and_extrapolate : solve_statics);
    }
}
