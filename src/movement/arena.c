/* Stores the obstacles and finds those near a point. Each size class has a grid of its own, so
 * that one huge rock does not coarsen the cells of many tiny ones. */
#include "leeway/arena.h"

#include <stdlib.h>

#include "movement/grid.h"
#include "movement/walls.h"

enum {
    SIZE_CLASSES = 7
};
static const float SMALLEST_CLASS = 8; /* px of radius; each class takes four times the last */
static const float SMALLEST_CELL = 32; /* px */

typedef struct Entry {
    LwObstacle obstacle;
    int index;
} Entry;

typedef struct Level {
    LwGrid grid;
    Entry *entries; /* in the grid's order */
    float largest_radius;
} Level;

struct LwArena {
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
        free(arena->levels[i].entries);
    }
    free(arena->obstacles);
}

void lw_arena_destroy(LwArena *arena)
{
    if (arena) {
        free_obstacles(arena);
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
    return true;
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
    LwArena next = {.walls = arena->walls, .count = count};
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

void lw_arena_set_walls(LwArena *arena, LwWalls walls)
{
    arena->walls = walls;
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

/* Inline, so that a caller in this file pays nothing for the function pointer. */
static inline void visit_overlaps(const LwArena *arena, LwProbe probe, LwObstacleVisitor visit,
                                  void *context)
{
    for (int i = 0; i < arena->level_count; i++) {
        const Level *level = &arena->levels[i];
        float reach = probe.radius + level->largest_radius;
        LwGridScan scan = lw_grid_scan(&level->grid, probe.centre, reach);
        while (lw_grid_next_run(&level->grid, &scan)) {
            for (int place = scan.begin; place < scan.end; place++) {
                const Entry *entry = &level->entries[place];
                float touching = probe.radius + entry->obstacle.radius;
                LwVec2 offset = lw_sub(probe.centre, entry->obstacle.centre);
                if (lw_length_squared(offset) < touching * touching &&
                    (entry->obstacle.layers & probe.mask)) {
                    visit(context, entry->index, &entry->obstacle);
                }
            }
        }
    }
}

void lw_arena_visit(const LwArena *arena, LwProbe probe, LwObstacleVisitor visit, void *context)
{
    if (arena) {
        visit_overlaps(arena, probe, visit, context);
    }
}

typedef struct Clearance {
    LwProbe probe;
    float gap;
} Clearance;

static void narrow_clearance(void *context, int index, const LwObstacle *obstacle)
{
    (void)index;
    Clearance *clearance = context;
    if (!obstacle->trigger) {
        float touching = obstacle->radius + clearance->probe.radius;
        float gap = lw_distance(clearance->probe.centre, obstacle->centre) - touching;
        clearance->gap = lw_min(clearance->gap, gap);
    }
}

float lw_arena_clearance(const LwArena *arena, LwProbe probe, float horizon)
{
    if (!arena) {
        return horizon;
    }
    Clearance clearance = {probe, horizon};
    for (int side = 0; arena->walls.present && side < LW_WALL_SIDES; side++) {
        clearance.gap = lw_min(clearance.gap, lw_wall_gap(arena->walls, side, probe));
    }
    probe.radius += horizon;
    visit_overlaps(arena, probe, narrow_clearance, &clearance);
    return clearance.gap;
}
