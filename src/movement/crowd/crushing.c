/* Stops a heavy body from crushing light ones into each other against a wall, where the solver
 * cannot separate them. The moves of any pair that ends too deep are shortened, and their
 * neighbours are then checked. At worst, all return to where they began the tick. */
#include "movement/crowd/particle.h"

enum {
    MOST_ROUNDS = 48,
    HALVINGS = 12,        /* rounds after which a move is undone whole */
    TEST_BUDGET = 1 << 21 /* pairs, over all the rounds */
};
/* Deepest penetration allowed, as a fraction of the smaller radius. A pack passes pushes on by
 * overlapping, so it needs the larger limit or a heavy body could not push through. */
static const float DEEPEST = 0.2f;
static const float DEEPEST_IN_A_PACK = 1.2f;

typedef struct Crush {
    const LwCrowd *crowd;
    float reach; /* px added to a body's radius so that a grid scan finds all it can touch */
    int tests_left;
} Crush;

static float depth_between(const LwParticle *a, const LwParticle *b, LwVec2 offset)
{
    return (a->radius + b->radius - lw_length(offset)) / lw_min(a->radius, b->radius);
}

static void take_back(const LwCrowd *crowd, int place, float kept)
{
    LwParticle *particle = &crowd->particles[place];
    particle->velocity = lw_scale(particle->velocity, kept);
    lw_crowd_shorten_move(crowd, particle, kept);
    crowd->roles[place] |= LW_CRUSHED;
}

/* Shortens the moves of `place` and each body too deep in it to the fraction `kept`, and returns
 * whether there were any. Bodies that began the tick too deep are left to the solver. */
static bool take_back_around(Crush *crush, int place, float kept)
{
    const LwCrowd *crowd = crush->crowd;
    const LwParticle *own = &crowd->particles[place];
    bool any = false;
    LwGridScan scan = lw_grid_scan(&crowd->grid.cells, own->position, own->radius + crush->reach);
    while (lw_grid_next_run(&crowd->grid, &scan)) {
        crush->tests_left -= scan.end - scan.begin;
        for (int i = scan.begin; i < scan.end; i++) {
            const LwParticle *other = &crowd->particles[i];
            const int in_pack = (crowd->roles[place] | crowd->roles[i]) & LW_IN_PACK;
            const float deepest = in_pack ? DEEPEST_IN_A_PACK : DEEPEST;
            const float depth = depth_between(own, other, lw_sub(own->position, other->position));
            if (i != place && depth > deepest + 0.001f &&
                lw_settings_meet(own->settings, other->settings) &&
                lw_max(crowd->loads[place].load, crowd->loads[i].load) < deepest &&
                depth > depth_between(own, other, lw_sub(own->start, other->start))) {
                take_back(crowd, place, kept);
                take_back(crowd, i, kept);
                crowd->roles[place] |= in_pack;
                crowd->roles[i] |= in_pack;
                any = true;
            }
        }
    }
    return any;
}

static bool has_wall_by_heavy_body(const LwCrowd *crowd)
{
    for (int i = 0; i < crowd->strip_count; i++) {
        for (int k = 0; k < crowd->strips[i].static_count; k++) {
            if (crowd->roles[crowd->strips[i].statics[k].place] & LW_BY_HEAVY) {
                return true;
            }
        }
    }
    return false;
}

void lw_crowd_prevent_crushing(LwCrowd *crowd)
{
    if (!has_wall_by_heavy_body(crowd)) {
        return;
    }
    const int count = lw_crowd_particle_count(crowd);
    Crush crush = {crowd, 2 * crowd->usual_reach, TEST_BUDGET};
    for (int place = 0; place < count; place++) {
        const LwParticle *particle = &crowd->particles[place];
        if (crowd->roles[place] & LW_BY_HEAVY) {
            crowd->roles[place] |= LW_CRUSHED;
            crush.reach = lw_max(crush.reach, particle->reach +
                                                  lw_distance(particle->start, particle->position));
        }
    }
    bool any = true;
    for (int round = 0; any && round < MOST_ROUNDS && crush.tests_left > 0; round++) {
        any = false;
        for (int place = 0; place < count; place++) {
            if (crowd->roles[place] & LW_CRUSHED) {
                crowd->roles[place] &= ~LW_CRUSHED;
                any |= take_back_around(&crush, place, round < HALVINGS ? 0.5f : 0);
            }
        }
    }
}
