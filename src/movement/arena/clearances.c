/* The distance from a probe to the nearest solid surface. Each helper takes the smallest gap so far
 * and returns the new minimum, so testing an extra rock does no harm. */
#include "movement/arena/clearances.h"

#include "movement/arena/store.h"
#include "movement/arena/touches.h"
#include "movement/arena/walls.h"

static float gap_to_entries(const LwCircleEntry *entries, int begin, int end, LwProbe probe,
                            float gap)
{
    for (int i = begin; i < end; i++) {
        if (entries[i].solid_layers & probe.mask) {
            const float touching = entries[i].radius + probe.radius;
            gap = lw_min(lw_distance(probe.centre, entries[i].centre) - touching, gap);
        }
    }
    return gap;
}

static float gap_to_class(const LwSizeClass *size, LwProbe probe, float horizon, float gap)
{
    if (size->members.count == 0) {
        return gap;
    }
    if (probe.radius + lw_max(horizon, 0) <= size->margin) {
        const LwBucket bucket = size->near.buckets[lw_slot_at(&size->near.cells, probe.centre)];
        return gap_to_entries(size->near.entries, bucket.begin, bucket.end, probe, gap);
    }
    const LwCircleGrid *grid = &size->centres;
    LwGridScan scan = lw_grid_scan(&grid->cells, probe.centre,
                                   probe.radius + lw_max(gap, 0) + size->radius_bound);
    while (lw_grid_next_slots(&grid->cells, &scan)) {
        for (int slot = scan.begin; slot < scan.end; slot++) {
            gap = gap_to_entries(grid->entries, grid->buckets[slot].begin, grid->buckets[slot].end,
                                 probe, gap);
        }
    }
    return gap;
}

static inline float gap_to_walls(LwWalls walls, LwProbe probe, float gap)
{
    for (int side = 0; walls.present && side < LW_WALL_SIDES; side++) {
        gap = lw_min(gap, lw_wall_gap(walls, side, probe));
    }
    return gap;
}

float lw_arena_clearance(const LwArena *arena, LwProbe probe, float horizon)
{
    float gap = gap_to_walls(lw_arena_walls(arena), probe, horizon);
    for (int i = 0; arena && i < arena->circles.class_count; i++) {
        gap = gap_to_class(&arena->circles.classes[i], probe, horizon, gap);
    }
    return lw_arena_has_edges(arena) ? lw_edges_clearance(arena, probe, gap) : gap;
}

#ifdef LW_HAS_WIDE
/* `radii_and_layers` has each rock's radius as x, and the bits of its solid layers as y. */
static inline LwWide gaps_to_rocks(LwWideVec centres, LwProbe like, LwWideVec rocks,
                                   LwWideVec radii_and_layers, LwWide gaps)
{
    const LwWide gap =
        lw_wide_length(lw_wide_sub(centres, rocks)) - (radii_and_layers.x + like.radius);
    const LwWideInt passed_through = ((LwWideBits)radii_and_layers.y & like.mask) == 0;
    return lw_wide_choose(passed_through, gaps, lw_wide_min(gap, gaps));
}

/* Measures each probe against the rocks in its cell. The first two entries are always tested, in
 * SIMD, to avoid an unpredictable branch on the count; any more are tested one by one. */
LW_HOT static void gaps_by_cell(const LwCircleGrid *near, LwProbe like, const LwWideVec *centres,
                                int vector_count, LwWide *gaps)
{
    const int always = 2;
    const LwBucket *buckets = near->buckets;
    LwWideBits slots[LW_MOST_VECTORS];
    for (int i = 0; i < vector_count; i++) {
        slots[i] = lw_wide_slots_at(&near->cells, centres[i]);
    }
    int crowded[LW_MOST_VECTORS * LW_LANES + LW_LANES];
    int crowded_count = 0;
    for (int i = 0; i < vector_count; i++) {
        const LwWideVec runs = lw_wide_join(&buckets[slots[i][0]], &buckets[slots[i][1]],
                                            &buckets[slots[i][2]], &buckets[slots[i][3]]);
        const LwWideInt begins = (LwWideInt)runs.x;
        for (int k = 0; k < always; k++) {
            const LwCircleEntry *entries = near->entries + k;
            gaps[i] = gaps_to_rocks(centres[i], like, LW_READ_AT(entries, begins, centre),
                                    LW_READ_AT(entries, begins, radius), gaps[i]);
        }
        const unsigned more = lw_wide_bits((LwWideInt)runs.y - begins > always);
        crowded_count += lw_list_lanes(crowded + crowded_count, more, i * LW_LANES);
    }
    for (int k = 0; k < crowded_count; k++) {
        const int i = crowded[k] / LW_LANES;
        const int lane = crowded[k] % LW_LANES;
        const LwBucket bucket = buckets[slots[i][lane]];
        like.centre = lw_vec2(centres[i].x[lane], centres[i].y[lane]);
        gaps[i][lane] =
            gap_to_entries(near->entries, bucket.begin + always, bucket.end, like, gaps[i][lane]);
    }
}

/* Tests every rock of a size class. For a few rocks this is faster than the grid. */
static void gaps_to_every_rock(const LwCircles *circles, const LwSizeClass *size, LwProbe like,
                               const LwWideVec *centres, int vector_count, LwWide *gaps)
{
    for (int k = 0; k < size->members.count; k++) {
        const LwCircleEntry entry = lw_circle_entry(lw_class_member(circles, size, k));
        const int same[LW_LANES] = {0};
        const LwWideVec rock = LW_READ_AT(&entry, same, centre);
        const LwWideVec radius_and_layers = LW_READ_AT(&entry, same, radius);
        for (int i = 0; i < vector_count; i++) {
            gaps[i] = gaps_to_rocks(centres[i], like, rock, radius_and_layers, gaps[i]);
        }
    }
}

static inline LwProbe probe_at(LwProbe like, const LwWideVec *centres, int index)
{
    const LwWideVec *vector = &centres[index / LW_LANES];
    like.centre = lw_vec2(vector->x[index % LW_LANES], vector->y[index % LW_LANES]);
    return like;
}

void lw_arena_clearances(const LwArena *arena, LwProbe like, const LwWideVec *centres,
                         int vector_count, float horizon, LwWide *gaps)
{
    const int few = 16;
    const int count = vector_count * LW_LANES;
    const LwWalls walls = lw_arena_walls(arena);
    for (int i = 0; i < vector_count; i++) {
        gaps[i] = lw_wide(horizon);
    }
    for (int i = 0; walls.present && i < count; i++) {
        gaps[i / LW_LANES][i % LW_LANES] = gap_to_walls(walls, probe_at(like, centres, i), horizon);
    }
    for (int k = 0; arena && k < arena->circles.class_count; k++) {
        const LwSizeClass *size = &arena->circles.classes[k];
        if (size->members.count > 0 && like.radius + horizon <= size->margin) {
            gaps_by_cell(&size->near, like, centres, vector_count, gaps);
        } else if (size->members.count <= few) {
            gaps_to_every_rock(&arena->circles, size, like, centres, vector_count, gaps);
        } else {
            for (int i = 0; i < count; i++) {
                LwWide *vector = &gaps[i / LW_LANES];
                (*vector)[i % LW_LANES] = gap_to_class(size, probe_at(like, centres, i), horizon,
                                                       (*vector)[i % LW_LANES]);
            }
        }
    }
    for (int i = 0; lw_arena_has_edges(arena) && i < count; i++) {
        LwWide *vector = &gaps[i / LW_LANES];
        (*vector)[i % LW_LANES] =
            lw_edges_clearance(arena, probe_at(like, centres, i), (*vector)[i % LW_LANES]);
    }
}

bool lw_arena_lone_rock(const LwArena *arena, LwVec2 centre, float radius,
                        const LwCircleEntry **rock)
{
    bool sure = !lw_arena_has_edges(arena) &&
                gap_to_walls(arena->walls, (LwProbe){centre, radius, 0}, 1) > 0;
    int count = 0;
    for (int i = 0; i < arena->circles.class_count; i++) {
        const LwCircleGrid *near = &arena->circles.classes[i].near;
        if (arena->circles.classes[i].members.count == 0) {
            continue;
        }
        const LwBucket bucket = near->buckets[lw_slot_at(&near->cells, centre)];
        const LwCircleEntry *entries = near->entries + bucket.begin;
        const int listed = bucket.end - bucket.begin;
        const LwWideVec rocks = LW_READ_ROW(entries, centre);
        const LwWideVec offset = {rocks.x - centre.x, rocks.y - centre.y};
        const LwWide touching = LW_READ_ROW(entries, radius).x + radius;
        const LwWideInt in_cell = (LwWideInt){0, 1, 2, 3} < listed;
        const LwLaneList *met = lw_lane_list(
            lw_wide_bits(in_cell & (lw_wide_dot(offset, offset) < touching * touching)));
        *rock = count == 0 ? &entries[met->lanes[0]] : *rock;
        count += met->count;
        sure &= (listed <= LW_LANES) & (radius <= arena->circles.classes[i].margin);
    }
    return sure & (count == 1);
}
#endif
