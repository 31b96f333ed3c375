/* Stores the obstacles and finds those near a point. Each size class has a grid of its own, so
 * that one huge rock does not coarsen the cells of many tiny ones.
 *
 * Most probes are bodies smaller than the rocks. For them a second grid lists each rock in every
 * cell that it comes near, so that the cell under the probe's centre is the only one to look in. */
#include "leeway/arena.h"

#include <stdlib.h>

#include "movement/arena/clearances.h"
#include "movement/arena/edges.h"
#include "movement/arena/grid.h"
#include "movement/arena/walls.h"

enum {
    SIZE_CLASSES = 7,
    HALO_CELLS = 9, /* a rock and its halo lie within three cells by three */
    BATCH = 128     /* probes */
};
static const float SMALLEST_CLASS = 8; /* px of radius; each class takes four times the last */
static const float SMALLEST_CELL = 32; /* px */
static const float HALO = 0.5f;        /* of the largest radius in a class */

typedef struct Entry {
    LwObstacle obstacle;
    int index;
} Entry;

typedef struct Level {
    LwGrid grid;
    Entry *entries; /* in the grid's order */
    float largest_radius;

    float halo; /* px: the largest probe that the second grid serves */
    LwGrid halo_grid;
    Entry *halo_entries; /* in its order, and two more, since they are read in twos */
} Level;

struct LwArena {
    LwMasonry masonry; /* first, as lw_masonry expects */
    LwWalls walls;
    LwObstacle *obstacles;
    int count;
    Level levels[SIZE_CLASSES]; /* only the classes in use */
    int level_count;
};

LwObstacle lw_rock(float x, float y, float radius)
{
    return (LwObstacle){.centre = {x, y}, .radius = radius, .layers = 1};
}

LwObstacle lw_trigger(float x, float y, float radius)
{
    return (LwObstacle){.centre = {x, y}, .radius = radius, .layers = 1, .trigger = true};
}

LwArena *lw_arena_create(void)
{
    return calloc(1, sizeof(LwArena));
}

static void free_obstacles(LwArena *arena)
{
    for (int i = 0; i < arena->level_count; i++) {
        lw_grid_free(&arena->levels[i].grid);
        lw_grid_free(&arena->levels[i].halo_grid);
        free(arena->levels[i].entries);
        free(arena->levels[i].halo_entries);
    }
    free(arena->obstacles);
}

void lw_arena_destroy(LwArena *arena)
{
    if (arena) {
        free_obstacles(arena);
        free(arena->masonry.pieces);
        free(arena->masonry.buckets);
        free(arena->masonry.solid);
        free(arena);
    }
}

static int size_class(float radius)
{
    int index = 0;
    float limit = SMALLEST_CLASS;
    while (radius > limit && index < SIZE_CLASSES - 1) {
        limit *= 4;
        index++;
    }
    return index;
}

/* The slot of one of the nine cells round a rock, or none if its halo falls short of that cell. */
static uint32_t halo_slot(const Level *level, const LwObstacle *rock, int which)
{
    const LwGrid *grid = &level->halo_grid;
    float reach = rock->radius + level->halo;
    int32_t column = lw_grid_cell(grid, rock->centre.x - reach) + which % 3;
    int32_t row = lw_grid_cell(grid, rock->centre.y - reach) + which / 3;
    bool reached = column <= lw_grid_cell(grid, rock->centre.x + reach) &&
                   row <= lw_grid_cell(grid, rock->centre.y + reach);
    return reached ? lw_grid_slot_of_cell(grid, column, row) : grid->slot_count;
}

static bool index_halos(Level *level, int count)
{
    const float rounding_margin = 1; /* px */
    LwGrid *grid = &level->halo_grid;
    if (!lw_grid_reserve(grid, count * HALO_CELLS)) {
        return false;
    }
    level->halo = HALO * level->largest_radius;
    lw_grid_begin(grid, count * HALO_CELLS, level->largest_radius + level->halo + rounding_margin);
    for (int i = 0; i < grid->item_count; i++) {
        grid->slots[i] = halo_slot(level, &level->entries[i / HALO_CELLS].obstacle, i % HALO_CELLS);
    }
    lw_grid_sort(grid);
    int listed = grid->starts[grid->slot_count];
    level->halo_entries = calloc((size_t)listed + 2, sizeof *level->halo_entries);
    for (int i = 0; level->halo_entries && i < listed; i++) {
        level->halo_entries[i] = level->entries[grid->order[i] / HALO_CELLS];
    }
    return level->halo_entries != NULL;
}

static bool index_members(LwArena *arena, const int *members, int count)
{
    Level *level = &arena->levels[arena->level_count++];
    level->entries = calloc(count, sizeof *level->entries);
    if (!level->entries || !lw_grid_reserve(&level->grid, count)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        level->largest_radius = lw_max(level->largest_radius, arena->obstacles[members[i]].radius);
    }
    lw_grid_begin(&level->grid, count, lw_max(2 * level->largest_radius, SMALLEST_CELL));
    for (int i = 0; i < count; i++) {
        level->grid.slots[i] = lw_grid_slot(&level->grid, arena->obstacles[members[i]].centre);
    }
    lw_grid_sort(&level->grid);
    for (int i = 0; i < count; i++) {
        int index = members[level->grid.order[i]];
        level->entries[i] = (Entry){arena->obstacles[index], index};
    }
    return index_halos(level, count);
}

static bool index_obstacles(LwArena *arena)
{
    int *members = calloc((size_t)arena->count + 1, sizeof *members);
    bool ok = members != NULL;
    for (int size = 0; ok && size < SIZE_CLASSES; size++) {
        int count = 0;
        for (int i = 0; i < arena->count; i++) {
            if (size_class(arena->obstacles[i].radius) == size) {
                members[count++] = i;
            }
        }
        ok = count == 0 || index_members(arena, members, count);
    }
    free(members);
    return ok;
}

static bool is_valid(const LwObstacle *obstacle)
{
    return isfinite(obstacle->centre.x) && isfinite(obstacle->centre.y) &&
           isfinite(obstacle->radius) && obstacle->radius > 0;
}

LwStatus lw_arena_set_obstacles(LwArena *arena, const LwObstacle *obstacles, int count)
{
    if (count < 0) {
        return LW_ERROR_RANGE;
    }
    for (int i = 0; i < count; i++) {
        if (!is_valid(&obstacles[i])) {
            return LW_ERROR_RANGE;
        }
    }
    LwArena next = {.masonry = arena->masonry, .walls = arena->walls, .count = count};
    next.obstacles = calloc((size_t)count + 1, sizeof *next.obstacles);
    if (!next.obstacles) {
        return LW_ERROR_MEMORY;
    }
    for (int i = 0; i < count; i++) {
        next.obstacles[i] = obstacles[i];
    }
    if (!index_obstacles(&next)) {
        free_obstacles(&next);
        return LW_ERROR_MEMORY;
    }
    free_obstacles(arena);
    *arena = next;
    return LW_OK;
}

static bool is_span(float low, float high)
{
    return isfinite(low) && isfinite(high) && low <= high;
}

LwStatus lw_arena_set_walls(LwArena *arena, LwWalls walls)
{
    bool is_box = is_span(walls.min.x, walls.max.x) && is_span(walls.min.y, walls.max.y);
    if (walls.present && !is_box) {
        return LW_ERROR_RANGE;
    }
    arena->walls = walls;
    return LW_OK;
}

int lw_arena_count(const LwArena *arena)
{
    return arena ? arena->count : 0;
}

const LwObstacle *lw_arena_obstacle(const LwArena *arena, int index)
{
    return index >= 0 && index < lw_arena_count(arena) ? &arena->obstacles[index] : NULL;
}

LwWalls lw_arena_walls(const LwArena *arena)
{
    return arena ? arena->walls : (LwWalls){0};
}

static void visit_entry(const Entry *entry, LwProbe probe, LwObstacleVisitor visit, void *context)
{
    float touching = probe.radius + entry->obstacle.radius;
    LwVec2 offset = lw_sub(probe.centre, entry->obstacle.centre);
    if (lw_length_squared(offset) < touching * touching && (entry->obstacle.layers & probe.mask)) {
        visit(context, entry->index, &entry->obstacle);
    }
}

static void visit_level(const Level *level, LwProbe probe, LwObstacleVisitor visit, void *context)
{
    if (probe.radius <= level->halo) {
        const LwGrid *grid = &level->halo_grid;
        uint32_t slot = lw_grid_slot(grid, probe.centre);
        for (int place = grid->starts[slot]; place < grid->starts[slot + 1]; place++) {
            visit_entry(&level->halo_entries[place], probe, visit, context);
        }
        return;
    }
    LwGridScan scan =
        lw_grid_scan(&level->grid, probe.centre, probe.radius + level->largest_radius);
    while (lw_grid_next_run(&level->grid, &scan)) {
        for (int place = scan.begin; place < scan.end; place++) {
            visit_entry(&level->entries[place], probe, visit, context);
        }
    }
}

void lw_arena_visit(const LwArena *arena, LwProbe probe, LwObstacleVisitor visit, void *context)
{
    for (int i = 0; arena && i < arena->level_count; i++) {
        visit_level(&arena->levels[i], probe, visit, context);
    }
}

void lw_arena_visit_edges(const LwArena *arena, LwVec2 min, LwVec2 max, uint32_t mask,
                          LwEdgeVisitor visit, void *context)
{
    if (lw_masonry(arena)) {
        lw_edges_visit(&arena->masonry, (LwBounds){min, max}, mask, visit, context);
    }
}

static float gap_to(const LwObstacle *obstacle, LwProbe probe)
{
    if (obstacle->trigger || !(obstacle->layers & probe.mask)) {
        return INFINITY;
    }
    return lw_distance(probe.centre, obstacle->centre) - (obstacle->radius + probe.radius);
}

/* The rocks that a cell of the halo grid lists, as places in `halo_entries`. */
typedef struct Run {
    int begin;
    int end;
} Run;

static inline Run halo_run(const LwGrid *grid, LwVec2 point)
{
    uint32_t slot = lw_grid_slot(grid, point);
    return (Run){grid->starts[slot], grid->starts[slot + 1]};
}

/* Every body asks this in every tick. A cell lists none, one or two rocks by chance, and measuring
 * a rock too many does no harm, so taking them in twos spares a branch that cannot be predicted. */
static inline float narrow_by_halo(const Level *level, Run run, LwProbe probe, float gap)
{
    do {
        gap = lw_min(gap_to(&level->halo_entries[run.begin].obstacle, probe), gap);
        gap = lw_min(gap_to(&level->halo_entries[run.begin + 1].obstacle, probe), gap);
        run.begin += 2;
    } while (run.begin < run.end);
    return gap;
}

static float narrow_by_scan(const Level *level, LwProbe probe, float gap)
{
    float reach = probe.radius + lw_max(gap, 0) + level->largest_radius;
    LwGridScan scan = lw_grid_scan(&level->grid, probe.centre, reach);
    while (lw_grid_next_run(&level->grid, &scan)) {
        for (int place = scan.begin; place < scan.end; place++) {
            gap = lw_min(gap_to(&level->entries[place].obstacle, probe), gap);
        }
    }
    return gap;
}

static inline float narrow_by_level(const Level *level, Run run, LwProbe probe, float horizon,
                                    float gap)
{
    bool within_halo = probe.radius + lw_max(horizon, 0) <= level->halo;
    return within_halo ? narrow_by_halo(level, run, probe, gap) : narrow_by_scan(level, probe, gap);
}

static float narrow_by_walls(LwWalls walls, LwProbe probe, float gap)
{
    for (int side = 0; walls.present && side < LW_WALL_SIDES; side++) {
        gap = lw_min(gap, lw_wall_gap(walls, side, probe));
    }
    return gap;
}

float lw_arena_clearance(const LwArena *arena, LwProbe probe, float horizon)
{
    float gap = narrow_by_walls(lw_arena_walls(arena), probe, horizon);
    for (int i = 0; arena && i < arena->level_count; i++) {
        const Level *level = &arena->levels[i];
        gap =
            narrow_by_level(level, halo_run(&level->halo_grid, probe.centre), probe, horizon, gap);
    }
    return lw_masonry(arena) ? lw_edges_clearance(&arena->masonry, probe, gap) : gap;
}

static void narrow_batch(const Level *level, const LwBody *bodies, int count, float horizon,
                         float *restrict gaps)
{
    Run runs[BATCH];
    for (int i = 0; i < count; i++) {
        runs[i] = halo_run(&level->halo_grid, bodies[i].position);
        lw_fetch_early(&level->halo_entries[runs[i].begin]);
        lw_fetch_early(&level->halo_entries[runs[i].begin + 1].index);
    }
    for (int i = 0; i < count; i++) {
        gaps[i] = narrow_by_level(level, runs[i], lw_body_probe(&bodies[i]), horizon, gaps[i]);
    }
}

void lw_arena_clearances(const LwArena *arena, const LwBody *bodies, int count, float horizon,
                         float *gaps)
{
    const LwWalls walls = lw_arena_walls(arena);
    for (int i = 0; i < count; i++) {
        gaps[i] = narrow_by_walls(walls, lw_body_probe(&bodies[i]), horizon);
    }
    for (int i = 0; arena && i < arena->level_count; i++) {
        for (int first = 0; first < count; first += BATCH) {
            int batch = count - first < BATCH ? count - first : BATCH;
            narrow_batch(&arena->levels[i], bodies + first, batch, horizon, gaps + first);
        }
    }
    for (int i = 0; lw_masonry(arena) && i < count; i++) {
        gaps[i] = lw_edges_clearance(&arena->masonry, lw_body_probe(&bodies[i]), gaps[i]);
    }
}
