/* The broad phase of circles: a grid for each class of size. */
#include "movement/arena/circle_grid.h"

enum {
    MOST_CELLS = 9 /* a circle and its margin lie within three cells by three */
};
static const float SMALLEST_CLASS = 8; /* px of radius; each class takes four times the last */
static const float SMALLEST_CELL = 32; /* px */
static const float MARGIN = 0.5f;      /* of the largest radius in a class */
static const float HEADROOM = 1.2f;    /* so that a growing circle seldom outgrows its grids */

int lw_size_class_of(float radius)
{
    int index = 0;
    float limit = SMALLEST_CLASS;
    while (radius > limit && index < LW_SIZE_CLASSES - 1) {
        limit *= 4;
        index++;
    }
    return index;
}

static LwStoredCircle *stored(LwCircles *circles, int index)
{
    return (LwStoredCircle *)circles->pool.all.items + index;
}

typedef struct Slots {
    uint32_t items[MOST_CELLS];
    int count;
} Slots;

/* The slots in which `grid` lists a circle. A circle on no layer has none. */
static Slots slots_of(const LwSizeClass *size, const LwCircleGrid *grid, const LwObstacle *circle)
{
    const LwCells *cells = &grid->cells;
    const float reach = grid == &size->near ? circle->radius + size->margin : 0;
    const int32_t left = lw_cell_at(cells, circle->centre.x - reach);
    const int32_t top = lw_cell_at(cells, circle->centre.y - reach);
    const int32_t columns = lw_cell_at(cells, circle->centre.x + reach) - left;
    const int32_t rows = lw_cell_at(cells, circle->centre.y + reach) - top;
    const bool on_a_layer = lw_layers_or_default(circle->layers, circle->layers_set) != 0;
    Slots slots = {.count = 0};
    for (int y = 0; on_a_layer && y <= rows && y < 3; y++) {
        for (int x = 0; x <= columns && x < 3; x++) {
            slots.items[slots.count++] = lw_slot_of_cell(cells, left + x, top + y);
        }
    }
    return slots;
}

static void list_in(LwSizeClass *size, LwCircleGrid *grid, const LwObstacle *circle, int index)
{
    const Slots slots = slots_of(size, grid, circle);
    for (int i = 0; i < slots.count; i++) {
        LwBucket *bucket = &grid->buckets[slots.items[i]];
        if (grid->entries[bucket->end].radius > 0) { /* no room: move the bucket to the end */
            const int length = bucket->end - bucket->begin;
            memcpy(grid->entries + grid->used, grid->entries + bucket->begin,
                   length * sizeof *grid->entries);
            memcpy(grid->indices + grid->used, grid->indices + bucket->begin, length * sizeof(int));
            memset(grid->entries + bucket->begin, 0, length * sizeof *grid->entries);
            *bucket = (LwBucket){grid->used, grid->used + length};
            grid->used += 2 * length;
        }
        grid->entries[bucket->end] = lw_circle_entry(circle);
        grid->indices[bucket->end++] = index;
        grid->used = lw_max_int(grid->used, bucket->end);
    }
}

static void unlist_from(LwSizeClass *size, LwCircleGrid *grid, const LwObstacle *circle, int index)
{
    const Slots slots = slots_of(size, grid, circle);
    for (int i = 0; i < slots.count; i++) {
        const int last = --grid->buckets[slots.items[i]].end;
        int place = last;
        while (grid->indices[place] != index) {
            place--;
        }
        grid->entries[place] = grid->entries[last];
        grid->indices[place] = grid->indices[last];
        grid->entries[last] = (LwCircleEntry){0};
    }
}

/* Entries that listing a circle could use up, if each of its buckets had to move. */
static int room_needed(const LwSizeClass *size, const LwCircleGrid *grid, const LwObstacle *circle)
{
    const Slots slots = slots_of(size, grid, circle);
    int needed = 0;
    for (int i = 0; i < slots.count; i++) {
        needed += 2 * (grid->buckets[slots.items[i]].end - grid->buckets[slots.items[i]].begin) + 1;
    }
    return needed;
}

static void free_grids(LwSizeClass *size)
{
    LwCircleGrid *grids[] = {&size->centres, &size->near};
    for (int i = 0; i < 2; i++) {
        free(grids[i]->buckets);
        free(grids[i]->entries);
        free(grids[i]->indices);
    }
}

/* Allocates and fills a grid of which only `cells` is set, leaving room for `newcomer`. */
static bool fill_grid(const LwCircles *circles, LwSizeClass *size, LwCircleGrid *grid,
                      const LwObstacle *newcomer)
{
    const int count = size->members.count;
    grid->buckets = calloc(grid->cells.slot_count, sizeof *grid->buckets);
    if (!grid->buckets) {
        return false;
    }
    for (int place = 0; place <= count; place++) {
        const Slots slots =
            slots_of(size, grid, place < count ? lw_class_member(circles, size, place) : newcomer);
        for (int i = 0; i < slots.count; i++) {
            grid->buckets[slots.items[i]].end++;
        }
    }
    const int spare = 3 * room_needed(size, grid, newcomer) + count + 256;
    for (uint32_t slot = 0; slot < grid->cells.slot_count; slot++) {
        const int length = grid->buckets[slot].end;
        grid->buckets[slot] = (LwBucket){grid->used, grid->used};
        grid->used += length;
    }
    grid->capacity = 2 * grid->used + spare;
    grid->entries = calloc((size_t)grid->capacity + LW_LANES, sizeof *grid->entries);
    grid->indices = calloc(grid->capacity, sizeof *grid->indices);
    for (int place = 0; grid->entries && grid->indices && place < count; place++) {
        list_in(size, grid, lw_class_member(circles, size, place),
                ((int *)size->members.items)[place]);
    }
    return grid->entries && grid->indices;
}

static bool rebuild(const LwCircles *circles, LwSizeClass *size, float radius_bound,
                    const LwObstacle *newcomer)
{
    const float rounding_margin = 1; /* px */
    const int count = size->members.count + 1;
    LwSizeClass next = {size->members, radius_bound, MARGIN * radius_bound,
                        .visit_order = size->visit_order};
    next.centres.cells = lw_cells_for(count, lw_max(2 * radius_bound, SMALLEST_CELL));
    next.near.cells =
        lw_cells_for(count * MOST_CELLS, radius_bound + next.margin + rounding_margin);
    const bool ok = fill_grid(circles, &next, &next.centres, newcomer) &&
                    fill_grid(circles, &next, &next.near, newcomer);
    free_grids(ok ? size : &next);
    *size = ok ? next : *size;
    return ok;
}

/* Reserves room so that inserting the circle cannot fail. Rebuilds get rarer as the size class
 * grows, so the amortised cost per change is constant. */
static bool make_room(LwCircles *circles, const LwObstacle *circle)
{
    LwSizeClass *size = &circles->classes[lw_size_class_of(circle->radius)];
    if (!lw_list_reserve(&size->members, size->members.count + 1, sizeof(int))) {
        return false;
    }
    if (circle->radius > size->radius_bound) {
        return rebuild(circles, size, circle->radius * (size->members.count > 0 ? HEADROOM : 1),
                       circle);
    }
    const LwCircleGrid *centres = &size->centres;
    const LwCircleGrid *near = &size->near;
    const bool fits = (uint32_t)size->members.count < centres->cells.slot_count &&
                      room_needed(size, centres, circle) <= centres->capacity - centres->used &&
                      room_needed(size, near, circle) <= near->capacity - near->used;
    return fits || rebuild(circles, size, size->radius_bound, circle);
}

/* Puts a circle at a place in its class's heap, and moves it up or down to where it belongs. */
static void sift_in_heap(LwCircles *circles, LwSizeClass *size, int place, int index)
{
    int *members = size->members.items;
    const float radius = lw_circle_at(circles, index)->radius;
    for (;;) {
        int next = 2 * place + 1;
        next += next + 1 < size->members.count && lw_class_member(circles, size, next + 1)->radius >
                                                      lw_class_member(circles, size, next)->radius;
        if (place > 0 && lw_class_member(circles, size, (place - 1) / 2)->radius < radius) {
            next = (place - 1) / 2;
        } else if (next >= size->members.count ||
                   lw_class_member(circles, size, next)->radius <= radius) {
            break;
        }
        members[place] = members[next];
        stored(circles, members[place])->heap_place = place;
        place = next;
    }
    members[place] = index;
    stored(circles, index)->heap_place = place;
}

static void update_visit_order(const LwCircles *circles, LwSizeClass *size)
{
    const float largest = size->members.count > 0 ? lw_class_member(circles, size, 0)->radius : 0;
    size->visit_order = lw_cells_for(size->members.count, lw_max(2 * largest, SMALLEST_CELL));
}

static LwSizeClass *join_class(LwCircles *circles, int number, int index, LwObstacle circle)
{
    LwSizeClass *size = &circles->classes[number];
    circles->class_count = lw_max_int(circles->class_count, number + 1);
    circle.layers = lw_layers_or_default(circle.layers, circle.layers_set);
    stored(circles, index)->obstacle = circle;
    sift_in_heap(circles, size, size->members.count++, index);
    update_visit_order(circles, size);
    return size;
}

static void insert(LwCircles *circles, int index, LwObstacle circle)
{
    LwSizeClass *size = join_class(circles, lw_size_class_of(circle.radius), index, circle);
    list_in(size, &size->centres, &circle, index);
    list_in(size, &size->near, &circle, index);
}

static void extract(LwCircles *circles, int index)
{
    const LwStoredCircle old = *stored(circles, index);
    LwSizeClass *size = &circles->classes[lw_size_class_of(old.obstacle.radius)];
    unlist_from(size, &size->centres, &old.obstacle, index);
    unlist_from(size, &size->near, &old.obstacle, index);
    const int last = ((int *)size->members.items)[--size->members.count];
    if (last != index) {
        sift_in_heap(circles, size, old.heap_place, last);
    }
    update_visit_order(circles, size);
    stored(circles, index)->obstacle.radius = 0;
}

bool lw_circles_add(LwCircles *circles, LwObstacle obstacle, int *index)
{
    if (!lw_pool_reserve(&circles->pool, 1, sizeof(LwStoredCircle)) ||
        !make_room(circles, &obstacle)) {
        return false;
    }
    *index = lw_pool_take(&circles->pool);
    insert(circles, *index, obstacle);
    return true;
}

bool lw_circles_move(LwCircles *circles, int index, LwObstacle obstacle)
{
    if (!make_room(circles, &obstacle)) {
        return false;
    }
    extract(circles, index);
    insert(circles, index, obstacle);
    return true;
}

void lw_circles_remove(LwCircles *circles, int index)
{
    extract(circles, index);
    lw_pool_release(&circles->pool, index);
}

bool lw_circles_replace(LwCircles *circles, const LwObstacle *obstacles, int count)
{
    LwCircles next = {.class_count = 0};
    bool ok = lw_pool_reserve(&next.pool, count, sizeof(LwStoredCircle));
    for (int i = 0; ok && i < count; i++) {
        const int number = lw_size_class_of(obstacles[i].radius);
        LwList *members = &next.classes[number].members;
        ok = lw_list_reserve(members, members->count + 1, sizeof(int));
        if (ok) {
            join_class(&next, number, lw_pool_take(&next.pool), obstacles[i]);
        }
    }
    for (int i = 0; ok && i < next.class_count; i++) {
        LwSizeClass *size = &next.classes[i];
        ok = size->members.count == 0 ||
             rebuild(&next, size, lw_class_member(&next, size, 0)->radius,
                     &(LwObstacle){.layers_set = true});
    }
    lw_circles_free(ok ? circles : &next);
    *circles = ok ? next : *circles;
    return ok;
}

void lw_circles_free(LwCircles *circles)
{
    for (int i = 0; i < LW_SIZE_CLASSES; i++) {
        free(circles->classes[i].members.items);
        free_grids(&circles->classes[i]);
    }
    lw_pool_free(&circles->pool);
}
