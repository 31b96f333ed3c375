/* Finds the bodies near a body, for steering and for soft contact. */
#include "movement/crowd/nearest.h"
#include "movement/crowd/workspace.h"

enum {
    MOST_TESTS = 2048 /* in one search; it bounds the work when thousands share a spot */
};
static const float CELL_IN_RADII = 4;     /* of the mean radius */
static const float GIANT_IN_RADII = 2.5f; /* the same */
static const float FIRST_LOOK = 4;        /* cells */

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
    survey->largest_radius = 0;
    survey->giant_count = 0;

    LwGrid *grid = &survey->grid;
    float mean_radius = lw_max((float)(radius_sum / (present_count > 0 ? present_count : 1)), 1);
    lw_grid_begin(grid, count, CELL_IN_RADII * mean_radius);
    for (int i = 0; i < count; i++) {
        float radius = bodies[i].settings->radius;
        grid->slots[i] = grid->cells.slot_count;
        if (bodies[i].absent) {
            continue;
        }
        if (radius > GIANT_IN_RADII * mean_radius && survey->giant_count < LW_MOST_GIANTS) {
            survey->giants[survey->giant_count++] = i;
        } else {
            grid->slots[i] = lw_slot_at(&grid->cells, bodies[i].position);
            survey->largest_radius = lw_max(survey->largest_radius, radius);
        }
    }
    lw_grid_sort(grid);
    for (int i = 0; i < count; i++) {
        survey->circles[grid->places[i]] =
            (LwCircle){bodies[i].position, bodies[i].settings->radius};
    }
    crowd->index = (LwBodyIndex){bodies, count, grid, survey->largest_radius,
                                 .giant_count = survey->giant_count};
    memcpy(crowd->index.giants, survey->giants, sizeof survey->giants);
    return LW_OK;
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

static inline float gap_to(const Search *search, int place)
{
    const LwCircle *circle = &search->survey->circles[place];
    return lw_distance(search->own.centre, circle->centre) - (search->own.radius + circle->radius);
}

static inline void consider(Search *search, int place)
{
    const LwSurvey *survey = search->survey;
    const float gap = gap_to(search, place);
    int index = survey->grid.order[place];
    if (gap < search->range && index != search->index &&
        lw_settings_meet(survey->bodies[search->index].settings, survey->bodies[index].settings)) {
        search->count = lw_keep_nearest(search->kept, search->count, search->capacity,
                                        (LwNeighbour){&survey->bodies[index], index, gap});
    }
}

static void look_round(Search *search)
{
    const LwSurvey *survey = search->survey;
    search->count = 0;
    for (int i = 0; i < survey->giant_count; i++) {
        consider(search, survey->grid.places[survey->giants[i]]);
    }
    float reach = search->own.radius + lw_max(search->range, 0) + survey->largest_radius;
    LwGridScan scan = lw_grid_scan(&survey->grid.cells, search->own.centre, reach);
    int tests_left = MOST_TESTS;
    int nearby[MOST_TESTS]; /* listed first, since a branch on each could not be predicted */
    int count = 0;
    while (tests_left > 0 && lw_grid_next_run(&survey->grid, &scan)) {
        for (int place = scan.begin; place < scan.end && tests_left > 0; place++) {
            nearby[count] = place;
            count += gap_to(search, place) < search->range;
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
    if (!survey->bodies || index < 0 || index >= survey->grid.item_count || capacity <= 0) {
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
    /* In a throng the nearest are close by, however far the range goes. */
    look_round(&search);
    while (search.count < capacity && search.range < range) {
        search.range = lw_min(3 * search.range, range);
        look_round(&search);
    }
    return search.count;
}
