/* Pushes overlapping bodies apart as 1.0 did. No bit may change.
 *
 * A small crowd can afford iterations until it has settled. A large one gets a few, and then more
 * only in the strips where bodies are being crushed. */
#include "movement/crowd/particle.h"
#include "movement/old_rules/old_rules.h"

enum {
    FEWEST_ITERATIONS = 2,
    MOST_ITERATIONS = 32,
    CRUSH_ITERATIONS = 16,
    ITERATION_BUDGET = 16384, /* bodies and pairs; a small crowd gets more iterations from it */
    ITERATIONS_BY_MASS = 4,
    BATCH = 32 /* pairs */
};
static const float CRUSHED_OVERLAP = 0.07f; /* of the two radii */
/* Overlap ignored after the first iteration: this / usual_iterations, of the summed radii. */
static const float TOLERANCE = 0.02f;

/* Pushes a particle along a unit direction, and returns px of the push that a rock stopped. */
static inline float push(const LwCrowd *crowd, LwParticle *particle, LwVec2 way, float distance)
{
    LwVec2 goal = lw_add_scaled(particle->position, way, distance);
    particle->room -= distance;
    if (particle->room >= 0) {
        particle->position = goal;
        return 0;
    }
    lw_crowd_slide(crowd, particle, lw_scale(way, distance));
    return lw_dot(lw_sub(goal, particle->position), way);
}

/* px/s at which `other` comes toward `particle`, which lies along `normal` from it. */
static float closing_speed(const LwParticle *particle, const LwParticle *other, LwVec2 normal)
{
    return lw_max(lw_dot(lw_sub(other->velocity, particle->velocity), normal), 0);
}

/* A rock has stopped `pinned` from giving way, so `other` must do it all. */
static void push_back(const LwCrowd *crowd, const LwParticle *pinned, LwParticle *other,
                      LwVec2 normal, float distance)
{
    other->velocity = lw_add_scaled(other->velocity, normal, closing_speed(other, pinned, normal));
    push(crowd, other, normal, distance);
}

/* Returns whether the two were crushed together. */
static bool separate_pair(const LwCrowd *crowd, LwPair pair)
{
    LwParticle *a = &crowd->particles[pair.a];
    LwParticle *b = &crowd->particles[pair.b];
    const LwOverlap overlap = lw_particle_overlap(crowd, pair);
    if (overlap.depth <= 0) {
        return false;
    }
    const LwVec2 way_of_a = overlap.normal;
    const LwVec2 way_of_b = lw_scale(way_of_a, -1);

    /* Sharing the closing speed keeps a crowd flowing. Treating bodies as walls jams it. */
    float share_of_a = a->inverse_mass / (a->inverse_mass + b->inverse_mass);
    float closing = closing_speed(a, b, way_of_a);
    a->velocity = lw_add_scaled(a->velocity, way_of_a, closing * share_of_a);
    b->velocity = lw_add_scaled(b->velocity, way_of_b, closing * (1 - share_of_a));

    /* Mass-weighted pushes cannot free a light body between two heavy ones. So after
     * ITERATIONS_BY_MASS iterations the remaining overlap is shared evenly. */
    float push_on_a =
        overlap.depth * (crowd->old_solver.iteration < ITERATIONS_BY_MASS ? share_of_a : 0.5f);
    float owed_by_a = push(crowd, a, way_of_a, push_on_a);
    float owed_by_b = push(crowd, b, way_of_b, overlap.depth - push_on_a);
    if (owed_by_a > 0) {
        push_back(crowd, a, b, way_of_b, owed_by_a);
    }
    if (owed_by_b > 0) {
        push_back(crowd, b, a, way_of_a, owed_by_b);
    }
    if (a->reports || b->reports) {
        lw_crowd_report_meeting(crowd, pair, overlap, closing);
    }
    return overlap.depth > CRUSHED_OVERLAP * (a->radius + b->radius);
}

/* Copies out the pairs that overlap, with no branch to mispredict, and returns how many. */
static int pick_overlapping(const LwCrowd *crowd, const LwPair *pairs, int count, LwPair *picked)
{
    const float tolerance = crowd->old_solver.iteration == 0
                                ? 0
                                : TOLERANCE / (float)crowd->old_solver.usual_iterations;
    int picked_count = 0;
    for (int i = 0; i < count; i++) {
        const LwParticle *a = &crowd->particles[pairs[i].a];
        const LwParticle *b = &crowd->particles[pairs[i].b];
        lw_fetch_early(b + LW_FETCH_AHEAD);
        float nearest = (a->radius + b->radius) * (1 - tolerance);
        picked[picked_count] = pairs[i];
        picked_count += lw_length_squared(lw_sub(a->position, b->position)) < nearest * nearest;
    }
    return picked_count;
}

static void separate_strip(const LwCrowd *crowd, LwStrip *strip)
{
    if (crowd->old_solver.iteration >= crowd->old_solver.usual_iterations && !strip->unsettled) {
        return;
    }
    bool pushed = false;
    bool crushed = false;
    for (int first = 0; first < strip->pair_count; first += BATCH) {
        LwPair picked[BATCH];
        const int size = lw_min_int(strip->pair_count - first, BATCH);
        int count = pick_overlapping(crowd, strip->pairs + first, size, picked);
        for (int i = 0; i < count; i++) {
            crushed |= separate_pair(crowd, picked[i]);
        }
        pushed |= count > 0;
    }
    strip->unsettled =
        crowd->old_solver.iteration + 1 < crowd->old_solver.usual_iterations ? pushed : crushed;
}

static int usual_iterations(const LwCrowd *crowd)
{
    int work = lw_crowd_particle_count(crowd) + lw_crowd_pair_count(crowd) + 1;
    int iterations = FEWEST_ITERATIONS + ITERATION_BUDGET / work;
    return lw_min_int(iterations, MOST_ITERATIONS);
}

void lw_old_solve_contacts(LwCrowd *crowd)
{
    crowd->old_solver.usual_iterations = usual_iterations(crowd);
    const int limit = crowd->old_solver.usual_iterations + CRUSH_ITERATIONS;
    crowd->old_solver.iteration = 0;
    while (crowd->old_solver.iteration < limit && lw_crowd_iterate(crowd, separate_strip)) {
        crowd->old_solver.iteration++;
    }
}
