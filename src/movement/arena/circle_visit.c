/* Visits the circles that a probe overlaps. The solver's results depend on the order of its
 * contacts, so the order here is fixed by the circles alone, however they came to be stored: by
 * size class, then by the slot of each centre in a grid that fits the class, and then by index. */
#include "movement/arena/store.h"

enum {
    MOST_SORTED = 1024 /* of one class. Any more are visited by index */
};

typedef struct Found {
    uint64_t keys[MOST_SORTED]; /* slot in the high 32 bits, circle index in the low */
    int count;
} Found;

static inline bool overlaps(LwProbe probe, LwVec2 centre, float radius)
{
    const float touching = probe.radius + radius;
    return lw_length_squared(lw_sub(probe.centre, centre)) < touching * touching;
}

static inline void search_bucket(const LwCircles *circles, const LwCircleGrid *grid, int slot,
                                 LwProbe probe, Found *found)
{
    for (int i = grid->buckets[slot].begin; i < grid->buckets[slot].end; i++) {
        if (overlaps(probe, grid->entries[i].centre, grid->entries[i].radius) &&
            (lw_circle_at(circles, grid->indices[i])->layers & probe.mask)) {
            found->keys[found->count++ % MOST_SORTED] = (uint64_t)grid->indices[i];
        }
    }
}

static void search_class(const LwCircles *circles, const LwSizeClass *size, LwProbe probe,
                         Found *found)
{
    found->count = 0;
    if (probe.radius <= size->margin) {
        search_bucket(circles, &size->near, (int)lw_slot_at(&size->near.cells, probe.centre), probe,
                      found);
        return;
    }
    const LwCells *cells = &size->centres.cells;
    LwGridScan scan = lw_grid_scan(cells, probe.centre, probe.radius + size->radius_bound);
    while (lw_grid_next_slots(cells, &scan)) {
        for (int slot = scan.begin; slot < scan.end; slot++) {
            search_bucket(circles, &size->centres, slot, probe, found);
        }
    }
}

/* Shell's sort, since qsort may allocate. */
static void sort_keys(uint64_t *keys, int count)
{
    for (int gap = count / 8 + 1; gap > 0; gap = gap > 1 ? gap / 4 + 1 : 0) {
        for (int i = gap; i < count; i++) {
            const uint64_t key = keys[i];
            int place = i;
            for (; place >= gap && keys[place - gap] > key; place -= gap) {
                keys[place] = keys[place - gap];
            }
            keys[place] = key;
        }
    }
}

/* Sorts by slot, then index. Slots count from a large probe's top left cell, or else from 0. */
static void put_in_order(const LwCircles *circles, const LwSizeClass *size, LwProbe probe,
                         Found *found)
{
    const LwCells *cells = &size->visit_order;
    const float largest = lw_class_member(circles, size, 0)->radius;
    const uint32_t first_slot =
        probe.radius <= largest / 2
            ? 0
            : lw_grid_scan(cells, probe.centre, probe.radius + largest).slot;
    for (int i = 0; i < found->count; i++) {
        const uint32_t slot = lw_slot_at(cells, lw_circle_at(circles, (int)found->keys[i])->centre);
        found->keys[i] |= (uint64_t)((slot - first_slot) & (cells->slot_count - 1)) << 32;
    }
    sort_keys(found->keys, found->count);
}

static void visit_by_index(const LwCircles *circles, int size_class, LwProbe probe,
                           LwObstacleVisitor visit, void *context)
{
    for (int index = 0; index < circles->pool.all.count; index++) {
        const LwObstacle *circle = lw_circle_at(circles, index);
        if (circle->radius > 0 && overlaps(probe, circle->centre, circle->radius) &&
            (circle->layers & probe.mask) && lw_size_class_of(circle->radius) == size_class) {
            visit(context, index, circle);
        }
    }
}

void lw_arena_visit(const LwArena *arena, LwProbe probe, LwObstacleVisitor visit, void *context)
{
    Found found;
    for (int i = 0; arena && i < arena->circles.class_count; i++) {
        const LwCircles *circles = &arena->circles;
        if (circles->classes[i].members.count == 0) {
            continue;
        }
        search_class(circles, &circles->classes[i], probe, &found);
        if (found.count > MOST_SORTED) {
            visit_by_index(circles, i, probe, visit, context);
            continue;
        }
        if (found.count > 1) {
            put_in_order(circles, &circles->classes[i], probe, &found);
        }
        for (int k = 0; k < found.count; k++) {
            const int index = (int)(uint32_t)found.keys[k];
            visit(context, index, lw_circle_at(circles, index));
        }
    }
}
