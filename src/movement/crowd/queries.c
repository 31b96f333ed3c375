/* Which bodies are near a body, and which a probe overlaps or would hit. */
#include "movement/arena/sweep.h"
#include "movement/crowd/workspace.h"

enum {
    MOST_TESTS = 2048 /* in one search; it bounds the work when thousands share a spot */
};
static const float CELL_IN_RADII = 4;     /* cell size, in mean radii */
static const float GIANT_IN_RADII = 2.5f; /* mean radii above which a body is a giant */
static const float FIRST_LOOK = 4;        /* cells: the initial search range */

LwStatus lw_crowd_survey(LwCrowd *crowd, const LwBody *bodies, int count)
{
    if (count < 0) {
        return LW_ERROR_RANGE;
    }
    double radius_sum = 0;
    int present_count = 0;
    for (int i = 0; i < count; i++) {
        if (!bodies[i].settings) {
            return LW_ERROR_UNINITIALISED;
        }
        radius_sum += bodies[i].absent ? 0 : bodies[i].settings->radius;
        present_count += !bodies[i].absent;
    }
    if (!lw_crowd_reserve(crowd, count)) {
        return LW_ERROR_MEMORY;
    }
    LwSurvey *survey = &crowd->survey;
    survey->bodies = bodies;
    LwGrid *grid = &survey->grid;
    LwBodyIndex *index = &crowd->index;
    *index = (LwBodyIndex){bodies, count, grid, .reach = 0};

    float mean_radius = lw_max((float)(radius_sum / (present_count > 0 ? present_count : 1)), 1);
    grid->cells = lw_cells_for(count, CELL_IN_RADII * mean_radius);
    for (int i = 0; i < count; i++) {
        float radius = bodies[i].settings->radius;
        grid->slots[i] = grid->cells.slot_count;
        if (bodies[i].absent) {
            continue;
        }
        if (radius > GIANT_IN_RADII * mean_radius && index->giant_count < LW_MOST_GIANTS) {
            index->giants[index->giant_count++] = i;
        } else {
            grid->slots[i] = lw_slot_at(&grid->cells, bodies[i].position);
            index->reach = lw_max(index->reach, radius);
        }
    }
    lw_grid_sort(grid, count);
    for (int i = 0; i < count; i++) {
        survey->circles[grid->places[i]] =
            (LwCircle){bodies[i].position, bodies[i].settings->radius};
    }
    return LW_OK;
}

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

/* Ties in distance are broken by index, so that the result does not depend on the grid. */
static inline bool is_nearer(const LwNeighbour *a, const LwNeighbour *b)
{
    return a->gap < b->gap || (a->gap == b->gap && a->index < b->index);
}

/* Inserts `found` into a nearest-first list of bounded length. Returns the new count. */
static inline int keep_nearest(LwNeighbour *kept, int count, int capacity, LwNeighbour found)
{
    if (count == capacity && !is_nearer(&found, &kept[count - 1])) {
        return count;
    }
    count += count < capacity;
    int place = count - 1;
    for (; place > 0 && is_nearer(&found, &kept[place - 1]); place--) {
        kept[place] = kept[place - 1];
    }
    kept[place] = found;
    return count;
}

typedef struct Search {
    const LwSurvey *survey;
    int index;
    LwCircle own;
    float range;
    LwNeighbour *kept; /* nearest first */
    int count;
    int capacity;
} Search;

static inline float surveyed_gap(const Search *search, int place)
{
    const LwCircle *circle = &search->survey->circles[place];
    return lw_distance(search->own.centre, circle->centre) - (search->own.radius + circle->radius);
}

static inline void consider(Search *search, int place)
{
    const LwSurvey *survey = search->survey;
    const float gap = surveyed_gap(search, place);
    int index = survey->grid.order[place];
    if (gap < search->range && index != search->index &&
        lw_settings_meet(survey->bodies[search->index].settings, survey->bodies[index].settings)) {
        search->count = keep_nearest(search->kept, search->count, search->capacity,
                                     (LwNeighbour){&survey->bodies[index], index, gap});
    }
}

static void look_round(Search *search, const LwBodyIndex *index)
{
    const LwSurvey *survey = search->survey;
    search->count = 0;
    for (int i = 0; i < index->giant_count; i++) {
        consider(search, survey->grid.places[index->giants[i]]);
    }
    float reach = search->own.radius + lw_max(search->range, 0) + index->reach;
    LwGridScan scan = lw_grid_scan(&survey->grid.cells, search->own.centre, reach);
    int tests_left = MOST_TESTS;
    int nearby[MOST_TESTS]; /* candidates are listed first, to avoid a mispredicted branch */
    int count = 0;
    while (tests_left > 0 && lw_grid_next_run(&survey->grid, &scan)) {
        for (int place = scan.begin; place < scan.end && tests_left > 0; place++) {
            nearby[count] = place;
            count += surveyed_gap(search, place) < search->range;
            tests_left--;
        }
    }
    for (int i = 0; i < count; i++) {
        consider(search, nearby[i]); // NOLINT(clang-analyzer-core.CallAndMessage): it is written
    }
}

int lw_crowd_neighbours(const LwCrowd *crowd, int index, float range, LwNeighbour *neighbours,
                        int capacity)
{
    const LwSurvey *survey = &crowd->survey;
    if (!survey->bodies || index < 0 || index >= crowd->index.count || capacity <= 0) {
        return 0;
    }
    Search search = {
        .survey = survey,
        .index = index,
        .own = survey->circles[survey->grid.places[index]],
        .range = lw_min(FIRST_LOOK / survey->grid.cells.per_px, range),
        .kept = neighbours,
        .capacity = capacity,
    };
    /* Start with a short range and widen it: in a dense crowd the list fills early. */
    look_round(&search, &crowd->index);
    while (search.count < capacity && search.range < range) {
        search.range = lw_min(3 * search.range, range);
        look_round(&search, &crowd->index);
    }
    return search.count;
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
            count = keep_nearest(found, count, capacity,
                                 (LwNeighbour){body, index->giants[i], gap_to(body, probe)});
        }
    }
    LwGridScan scan = lw_grid_scan(&index->grid->cells, probe.centre, probe.radius + index->reach);
    while (lw_grid_next_run(index->grid, &scan)) {
        for (int place = scan.begin; place < scan.end; place++) {
            const int number = index->grid->order[place];
            const LwBody *body = &index->bodies[number];
            if (gap_to(body, probe) < 0 && can_meet(body, probe) && !is_giant(index, number)) {
                count = keep_nearest(found, count, capacity,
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

/* Casts against one body. On a tie the lower index wins, so grid order does not matter. */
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
    /* Scans the grid in steps along the cast. After count / 8 steps, tests every body instead. */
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
