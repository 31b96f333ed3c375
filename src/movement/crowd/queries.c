/* Which bodies a probe overlaps or would hit. */
#include "movement/arena/sweep.h"
#include "movement/crowd/nearest.h"
#include "movement/crowd/workspace.h"

/* px along either axis from a particle's place in the grid to its furthest edge. */
static inline float reach_of(const LwCrowd *crowd, int place)
{
    const LwParticle *particle = &crowd->particles[place];
    return particle->radius + lw_max(fabsf(particle->position.x - crowd->spans.x[place]),
                                     fabsf(particle->position.y - crowd->spans.y[place]));
}

void lw_crowd_index_particles(LwCrowd *crowd)
{
    LwBodyIndex index = {crowd->bodies, crowd->count, &crowd->grid,
                         .reach = 1.5f * crowd->usual_reach};
    const int count = lw_crowd_particle_count(crowd);
    for (int place = 0; place < count; place++) {
        if (reach_of(crowd, place) <= index.reach) {
            continue;
        }
        if (index.giant_count < LW_MOST_GIANTS) {
            index.giants[index.giant_count++] = crowd->grid.order[place];
        } else {
            index.reach = reach_of(crowd, place);
        }
    }
    crowd->index = index;
}

static inline bool can_meet(const LwBody *body, LwProbe probe)
{
    return !body->absent && (body->settings->layers & probe.mask);
}

static inline float gap_to(const LwBody *body, LwProbe probe)
{
    return lw_distance(probe.centre, body->position) - (probe.radius + body->settings->radius);
}

static bool is_giant(const LwBodyIndex *index, int body)
{
    bool found = false;
    for (int i = 0; i < index->giant_count; i++) {
        found |= index->giants[i] == body;
    }
    return found;
}

int lw_crowd_overlap(const LwCrowd *crowd, LwProbe probe, LwNeighbour *found, int capacity)
{
    const LwBodyIndex *index = &crowd->index;
    int count = 0;
    if (!index->bodies || capacity <= 0 || !(probe.radius >= 0)) {
        return 0;
    }
    for (int i = 0; i < index->giant_count; i++) {
        const LwBody *body = &index->bodies[index->giants[i]];
        if (can_meet(body, probe) && gap_to(body, probe) < 0) {
            count = lw_keep_nearest(found, count, capacity,
                                    (LwNeighbour){body, index->giants[i], gap_to(body, probe)});
        }
    }
    LwGridScan scan = lw_grid_scan(&index->grid->cells, probe.centre, probe.radius + index->reach);
    while (lw_grid_next_run(index->grid, &scan)) {
        for (int place = scan.begin; place < scan.end; place++) {
            const int number = index->grid->order[place];
            const LwBody *body = &index->bodies[number];
            if (gap_to(body, probe) < 0 && can_meet(body, probe) && !is_giant(index, number)) {
                count = lw_keep_nearest(found, count, capacity,
                                        (LwNeighbour){body, number, gap_to(body, probe)});
            }
        }
    }
    return count;
}

typedef struct Cast {
    const LwBody *bodies;
    LwProbe probe;
    LwVec2 direction;
    LwBodyHit hit;
} Cast;

/* Of two that are hit together, the lower index wins, so that the grid has no say. */
static inline void cast_at(Cast *cast, int index)
{
    const LwBody *body = &cast->bodies[index];
    const LwVec2 offset = lw_sub(cast->probe.centre, body->position);
    const float touching = cast->probe.radius + body->settings->radius;
    const float distance = lw_length_squared(offset) < touching * touching
                               ? 0
                               : lw_ray_to_circle(offset, cast->direction, touching);
    const bool wins_a_tie =
        distance == cast->hit.distance && (unsigned)index < (unsigned)cast->hit.index;
    if ((distance < cast->hit.distance || wins_a_tie) && can_meet(body, cast->probe)) {
        cast->hit = (LwBodyHit){
            index, distance,
            lw_unit_or(lw_add_scaled(offset, cast->direction, distance), lw_vec2(1, 0))};
    }
}

LwBodyHit lw_crowd_cast(const LwCrowd *crowd, LwProbe probe, LwVec2 motion)
{
    const LwBodyIndex *index = &crowd->index;
    Cast cast = {index->bodies, probe, lw_unit(motion), {LW_NOTHING, lw_length(motion), {0, 0}}};
    if (!index->bodies || !(probe.radius >= 0) || !isfinite(cast.hit.distance)) {
        return cast.hit;
    }
    for (int i = 0; i < index->giant_count; i++) {
        cast_at(&cast, index->giants[i]);
    }
    /* A stretch at a time, until a hit. Past one stretch for every few bodies, it tries them all.
     */
    const float stretch = 2 * (probe.radius + index->reach);
    int step = 0;
    for (; step <= index->count / 8 && (float)step * stretch <= cast.hit.distance; step++) {
        const float half = lw_min(stretch, cast.hit.distance - (float)step * stretch) / 2;
        const LwVec2 middle =
            lw_add_scaled(probe.centre, cast.direction, (float)step * stretch + half);
        LwGridScan scan = lw_grid_scan(&index->grid->cells, middle, half + stretch / 2);
        while (lw_grid_next_run(index->grid, &scan)) {
            for (int place = scan.begin; place < scan.end; place++) {
                cast_at(&cast, index->grid->order[place]);
            }
        }
    }
    for (int i = 0; step > index->count / 8 && i < index->count; i++) {
        cast_at(&cast, i);
    }
    return cast.hit;
}
