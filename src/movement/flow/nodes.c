/* Places the mesh's nodes, and tests the links between them. */
#include "movement/flow/mesh.h"

enum {
    CLIMBS = 7,    /* hill-climbing iterations; each halves the step */
    MOST_BENDS = 3 /* times that a link may be halved to get it round a corner */
};
static const float ENOUGH_AT_CENTRE = 0.05f; /* clearance, in cells */
static const float ENOUGH_ELSEWHERE = 0.2f;
static const float NARROW = 7; /* body radii: the widest passage that counts as narrow */

typedef struct Spot {
    LwVec2 point;
    float room; /* px of clearance */
} Spot;

static Spot spot_at(const LwMesh *mesh, LwVec2 point)
{
    const LwProbe probe = {point, mesh->layout.radius, mesh->layout.mask};
    const float horizon = lw_max(mesh->layout.cell_size, NARROW * mesh->layout.radius / 2);
    return (Spot){point, lw_arena_clearance(mesh->arena, probe, horizon)};
}

static Spot roomier(Spot a, Spot b)
{
    return b.room > a.room ? b : a;
}

/* Hill-climbs from a cell's centre to more clearance, in halving steps, within the cell. */
static Spot climb_in_cell(const LwMesh *mesh, Spot best)
{
    const LwBounds cell = lw_bounds_of(best.point, best.point, mesh->layout.cell_size / 2);
    float step = mesh->layout.cell_size / 3;
    for (int climb = 0; climb < CLIMBS; climb++) {
        const LwVec2 from = best.point;
        for (int side = 0; side < LW_SIDES; side++) {
            const LwCell way = lw_side_step(side);
            const LwVec2 point = {
                lw_clamp(from.x + (float)way.column * step, cell.min.x, cell.max.x),
                lw_clamp(from.y + (float)way.row * step, cell.min.y, cell.max.y),
            };
            best = roomier(best, spot_at(mesh, point));
        }
        const bool hopeless = best.room + 1.5f * step < 0; /* the remaining steps are too short */
        if (hopeless || best.room >= ENOUGH_ELSEWHERE * mesh->layout.cell_size) {
            break;
        }
        step /= 2;
    }
    return best;
}

/* Whether two points on surfaces face each other across a narrow gap, near a spot. */
static bool is_gap(const LwMesh *mesh, LwVec2 spot, LwVec2 first, LwVec2 second)
{
    const float squarely = 0.85f; /* across a square corner it would be 0.7 at most */
    const float width = lw_distance(first, second);
    const LwVec2 middle = lw_lerp(first, second, 0.5f);
    return width > 2 * mesh->layout.radius && width < NARROW * mesh->layout.radius &&
           lw_distance(spot, middle) < width / 2 + mesh->layout.cell_size / 2 &&
           spot_at(mesh, middle).room + mesh->layout.radius > squarely * width / 2;
}

static bool is_narrow(const LwMesh *mesh, Spot spot)
{
    const LwProbe probe = {spot.point, mesh->layout.radius, mesh->layout.mask};
    const float reach = NARROW * mesh->layout.radius / 2 + mesh->layout.cell_size;
    LwVec2 touched[LW_SIDES];
    int count = 0;
    for (int side = 0; side < LW_SIDES && spot.room < NARROW * mesh->layout.radius / 2; side++) {
        const LwCell step = lw_side_step(side);
        const LwVec2 way = lw_unit(lw_vec2((float)step.column, (float)step.row));
        const LwHit hit = lw_arena_sweep(mesh->arena, probe, lw_scale(way, reach));
        if (hit.obstacle == LW_NOTHING) {
            continue;
        }
        touched[count] = lw_add_scaled(lw_add_scaled(spot.point, way, hit.distance), hit.normal,
                                       -mesh->layout.radius);
        for (int i = 0; i < count; i++) {
            if (is_gap(mesh, spot.point, touched[i], touched[count])) {
                return true;
            }
        }
        count++;
    }
    return false;
}

bool lw_node_is_narrow(const LwMesh *mesh, LwChunk *chunk, int index)
{
    LwMemo *memo = &chunk->nodes[index].narrow;
    if (lw_memo(memo) == LW_UNKNOWN) {
        const Spot spot = spot_at(mesh, lw_node_point(&mesh->layout, chunk, index));
        lw_memo_set(memo, is_narrow(mesh, spot) ? LW_YES : LW_NO);
    }
    return lw_memo(memo) == LW_YES;
}

float lw_node_reach(const LwLayout *layout)
{
    return (NARROW / 2 + 1) * layout->radius + 2.5f * layout->cell_size;
}

static bool is_clear(const LwMesh *mesh, Spot from, Spot to, float radius)
{
    const LwVec2 way = lw_sub(to.point, from.point);
    const LwProbe probe = {from.point, radius, mesh->layout.mask};
    return lw_length(way) <= from.room + to.room ||
           lw_arena_sweep(mesh->arena, probe, way).obstacle == LW_NOTHING;
}

/* The point of most clearance on the perpendicular bisector of two spots. */
static Spot bend_between(const LwMesh *mesh, Spot from, Spot to)
{
    Spot best = spot_at(mesh, lw_lerp(from.point, to.point, 0.5f));
    LwVec2 step = lw_scale(lw_perp(lw_sub(to.point, from.point)), 0.25f);
    for (int climb = 0; climb < CLIMBS; climb++) {
        const LwVec2 middle = best.point;
        best = roomier(best, spot_at(mesh, lw_add(middle, step)));
        best = roomier(best, spot_at(mesh, lw_sub(middle, step)));
        step = lw_scale(step, 0.5f);
    }
    return best;
}

/* Whether the body can get from one spot to the other, if need be by bending round a corner. */
static bool gets_round(const LwMesh *mesh, Spot from, Spot to)
{
    Spot ahead[MOST_BENDS + 1] = {to}; /* a stack of the bends still to be reached */
    int bends_left[MOST_BENDS + 1] = {MOST_BENDS};
    for (int top = 0; top >= 0;) {
        if (is_clear(mesh, from, ahead[top], mesh->layout.radius)) {
            from = ahead[top--];
            continue;
        }
        if (bends_left[top] == 0 || !is_clear(mesh, from, ahead[top], 0)) {
            return false;
        }
        const Spot bend = bend_between(mesh, from, ahead[top]);
        if (bend.room <= 0) {
            return false;
        }
        bends_left[top]--;
        bends_left[top + 1] = bends_left[top];
        ahead[++top] = bend;
    }
    return true;
}

enum {
    PADDED = LW_CHUNK_SIDE + 2
};

/* The nodes of a chunk and of the cells round it, row by row. */
typedef struct Patch {
    LwCell corner;
    bool only_tiles; /* each cell is one tile, with room for the body if it is open */
    Spot spots[PADDED * PADDED];
    uint8_t flags[PADDED * PADDED];
    uint8_t links[PADDED * PADDED];
    uint8_t bent[PADDED * PADDED];
} Patch;

static int place_in(const Patch *patch, LwCell cell)
{
    return (cell.row - patch->corner.row) * PADDED + cell.column - patch->corner.column;
}

static void note_shape(void *context, int id, const LwOutline *outline)
{
    (void)id;
    (void)outline;
    *(bool *)context = true;
}

static void note_rock(void *context, int index, const LwObstacle *rock)
{
    (void)index;
    *(bool *)context |= !rock->trigger;
}

/* Whether the nodes here can be read off the tiles, with no query. */
static bool has_only_tiles(const LwMesh *mesh, LwCellRange range)
{
    const LwLayout *layout = &mesh->layout;
    const LwArena *arena = mesh->arena;
    const LwBounds near = lw_bounds_of(lw_layout_centre(layout, range.min),
                                       lw_layout_centre(layout, range.max), 2 * layout->cell_size);
    if (layout->cell_size != arena->tiles.size || layout->radius > 0.44f * layout->cell_size ||
        !(arena->tiles.layers & layout->mask)) {
        return false;
    }
    const LwWalls walls = arena->walls;
    bool other =
        !lw_range_holds(layout->range, range.min) || !lw_range_holds(layout->range, range.max);
    other |= walls.present && (near.min.x < walls.min.x || near.min.y < walls.min.y ||
                               near.max.x > walls.max.x || near.max.y > walls.max.y);
    lw_shapes_visit(&arena->shapes, near, layout->mask, false, note_shape, &other);
    const LwProbe round = {lw_lerp(near.min, near.max, 0.5f), lw_distance(near.min, near.max) / 2,
                           layout->mask};
    lw_arena_visit(arena, round, note_rock, &other);
    return !other;
}

static void place_node(const LwMesh *mesh, Patch *patch, LwCell cell)
{
    const float size = mesh->layout.cell_size;
    Spot spot = spot_at(mesh, lw_layout_centre(&mesh->layout, cell));
    const bool centred = spot.room >= ENOUGH_AT_CENTRE * size;
    const bool in_a_tile = size <= mesh->arena->tiles.size &&
                           spot.room <= -mesh->layout.radius - 1 &&
                           (mesh->arena->tiles.layers & mesh->layout.mask) &&
                           lw_tiles_contain(&mesh->arena->tiles, spot.point);
    spot = centred || in_a_tile ? spot : climb_in_cell(mesh, spot);
    patch->spots[place_in(patch, cell)] = spot;
    patch->flags[place_in(patch, cell)] =
        (uint8_t)(LW_NODE_FITS * (spot.room > 0) + LW_NODE_CENTRED * centred +
                  LW_NODE_OPEN * (centred && spot.room >= 0.75f * size));
}

static void place_nodes(const LwMesh *mesh, Patch *patch, LwCellRange range)
{
    const LwTiles *tiles = &mesh->arena->tiles;
    const LwCell first_tile = lw_layout_cell(
        &mesh->layout, lw_add(tiles->origin, lw_vec2(tiles->size / 2, tiles->size / 2)));
    for (LwCell cell = range.min; cell.row <= range.max.row; cell.row++) {
        for (cell.column = range.min.column; cell.column <= range.max.column; cell.column++) {
            if (!patch->only_tiles) {
                place_node(mesh, patch, cell);
            } else if (!lw_tile_is_solid(tiles, cell.column - first_tile.column,
                                         cell.row - first_tile.row)) {
                patch->flags[place_in(patch, cell)] = LW_NODE_FITS | LW_NODE_CENTRED;
            }
        }
    }
}

/* Tests one link, always from the node earlier in the grid, so that both ends agree. */
static void try_link(const LwMesh *mesh, Patch *patch, int first, int second, int side)
{
    const int both = patch->flags[first] & patch->flags[second];
    if (!(both & LW_NODE_FITS)) {
        return;
    }
    const bool diagonal = side % 2 == 1;
    const Spot from = patch->spots[first];
    const Spot to = patch->spots[second];
    const bool clear = is_clear(mesh, from, to, mesh->layout.radius);
    const bool bends =
        !clear && !(diagonal && (both & LW_NODE_CENTRED)) && gets_round(mesh, from, to);
    const int ends[] = {first, second};
    for (int end = 0; end < 2; end++) {
        const uint8_t bit = (uint8_t)(1 << lw_side_turned(side, end * LW_SIDES / 2));
        patch->flags[ends[end]] |= clear ? 0 : LW_NODE_CUT_OFF;
        patch->links[ends[end]] |= clear || bends ? bit : 0;
        patch->bent[ends[end]] |= bends ? bit : 0;
    }
}

static void try_links(const LwMesh *mesh, Patch *patch, LwCellRange range, LwCellRange padded)
{
    for (LwCell cell = padded.min; cell.row <= padded.max.row; cell.row++) {
        for (cell.column = padded.min.column; cell.column <= padded.max.column; cell.column++) {
            for (int side = 0; side < LW_SIDES / 2; side++) {
                const LwCell beside = lw_cell_beside(cell, side);
                if (lw_range_holds(padded, beside) &&
                    (lw_range_holds(range, cell) || lw_range_holds(range, beside))) {
                    try_link(mesh, patch, place_in(patch, cell), place_in(patch, beside), side);
                }
            }
        }
    }
}

/* Among tiles alone, a diagonal is clear if both tiles beside it are open. */
static void read_links(Patch *patch, int place)
{
    unsigned open = 0;
    for (int side = 0; side < LW_SIDES; side++) {
        const LwCell step = lw_side_step(side);
        open |= (unsigned)(patch->flags[place + step.row * PADDED + step.column] & LW_NODE_FITS)
                << side;
    }
    const unsigned straight = 0x55;
    const unsigned links = open & (straight | ((open << 1) & (open >> 1 | open << 7)));
    if (patch->flags[place]) {
        patch->links[place] = (uint8_t)links;
        patch->flags[place] |=
            (uint8_t)((links != open) * LW_NODE_CUT_OFF + (open == UINT8_MAX) * LW_NODE_OPEN);
    }
}

static bool store_node(const LwMesh *mesh, LwChunk *chunk, const Patch *patch, LwCell cell,
                       LwList *changed)
{
    const int place = place_in(patch, cell);
    const int index = lw_index_in_chunk(cell);
    const bool off_centre =
        (patch->flags[place] & (LW_NODE_FITS | LW_NODE_CENTRED)) == LW_NODE_FITS;
    if (off_centre && !chunk->points && !(chunk->points = calloc(LW_CHUNK_CELLS, sizeof(LwVec2)))) {
        return false;
    }
    LwNode *node = &chunk->nodes[index];
    const uint8_t searched = LW_NODE_FITS | LW_NODE_CENTRED; /* the flags that a search reads */
    const bool differs = ((node->flags ^ patch->flags[place]) & searched) ||
                         node->links != patch->links[place] || node->bent != patch->bent[place] ||
                         (off_centre && !lw_same_point(lw_node_point(&mesh->layout, chunk, index),
                                                       patch->spots[place].point));
    if (changed && differs && !lw_list_push(changed, &cell, sizeof cell)) {
        return false;
    }
    node->flags = patch->flags[place];
    node->links = patch->links[place];
    node->bent = patch->bent[place];
    lw_memo_set(&node->narrow, LW_UNKNOWN);
    if (off_centre) {
        chunk->points[index] = patch->spots[place].point;
    }
    return true;
}

bool lw_nodes_build(const LwMesh *mesh, LwChunk *chunk, LwCellRange range, LwList *changed)
{
    const LwCellRange grown = {lw_range_round(range.min, 1).min, lw_range_round(range.max, 1).max};
    const LwCellRange padded = lw_range_shared(grown, mesh->layout.range);
    Patch patch = {.corner = grown.min, .only_tiles = has_only_tiles(mesh, grown)};
    place_nodes(mesh, &patch, padded);
    if (!patch.only_tiles) {
        try_links(mesh, &patch, range, padded);
    }
    bool ok = true;
    for (LwCell cell = range.min; cell.row <= range.max.row; cell.row++) {
        for (cell.column = range.min.column; ok && cell.column <= range.max.column; cell.column++) {
            if (patch.only_tiles) {
                read_links(&patch, place_in(&patch, cell));
            }
            ok = store_node(mesh, chunk, &patch, cell, changed);
        }
    }
    return ok;
}
