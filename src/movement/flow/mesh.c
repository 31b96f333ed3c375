/* Shares meshes, and keeps them up to date with their arena. */
#include "movement/flow/mesh.h"

static bool same_layout(const LwLayout *a, const LwLayout *b)
{
    return lw_same_point(a->origin, b->origin) && a->cell_size == b->cell_size &&
           lw_same_cell(a->range.max, b->range.max);
}

static bool rebuild_near(LwMesh *mesh, LwBounds bounds)
{
    const LwLayout *layout = &mesh->layout;
    bounds = lw_bounds_of(bounds.min, bounds.max, lw_node_reach(layout));
    const LwCellRange range = lw_range_shared(
        (LwCellRange){lw_layout_cell(layout, bounds.min), lw_layout_cell(layout, bounds.max)},
        layout->range);
    const LwCell first = lw_chunk_corner(range.min);
    const int most_cells = 128; /* per side; past this a new mesh is as cheap */
    bool ok =
        range.max.column - first.column < most_cells && range.max.row - first.row < most_cells;
    for (int row = first.row; ok && row <= range.max.row; row += LW_CHUNK_SIDE) {
        for (int column = first.column; ok && column <= range.max.column; column += LW_CHUNK_SIDE) {
            LwChunk *chunk = lw_table_find(&mesh->chunks, (LwCell){column, row});
            ok = !chunk ||
                 lw_nodes_build(mesh, chunk, lw_range_shared(range, lw_chunk_range(chunk->corner)),
                                &mesh->changed);
        }
    }
    return ok;
}

/* Applies the arena's logged changes to the mesh. False if a new mesh is needed. */
static bool catch_up(LwMesh *mesh)
{
    const LwArena *arena = mesh->arena;
    const LwLayout *old = &mesh->layout;
    bool ok = arena->change_count - mesh->changes_seen <= LW_LOGGED_CHANGES;
    bool any = false;
    while (ok && mesh->changes_seen < arena->change_count) {
        LwChange change = arena->changes[mesh->changes_seen++ % LW_LOGGED_CHANGES];
        if (!(change.layers & old->mask) && change.layers != LW_ALL_LAYERS) {
            continue;
        }
        if (!any) {
            const LwLayout layout = lw_layout_choose(arena, old->radius, old->mask, old->coarse);
            ok = same_layout(&layout, old);
            mesh->changed.count = 0;
            mesh->version++;
            any = true;
        }
        /* A small move is logged as two changes in nearly one place. */
        const LwChange *next = &arena->changes[mesh->changes_seen % LW_LOGGED_CHANGES];
        if (mesh->changes_seen < arena->change_count &&
            !lw_bounds_apart(change.bounds, next->bounds)) {
            change.bounds = lw_bounds_joined(change.bounds, next->bounds);
            mesh->changes_seen++;
        }
        ok = ok && rebuild_near(mesh, change.bounds);
    }
    return ok;
}

static LwMesh *find_or_make(const LwArena *arena, float radius, uint32_t mask, bool coarse)
{
    for (LwMesh *mesh = arena->cache->meshes; mesh; mesh = mesh->next) {
        const LwLayout *layout = &mesh->layout;
        if (!mesh->retired && layout->radius == radius && layout->mask == mask &&
            layout->coarse == coarse) {
            mesh->retired = !catch_up(mesh);
            if (!mesh->retired) {
                return mesh;
            }
        }
    }
    LwMesh *mesh = malloc(sizeof *mesh);
    if (mesh) {
        *mesh = (LwMesh){arena, lw_layout_choose(arena, radius, mask, coarse),
                         .changes_seen = arena->change_count, .cache = lw_cache_hold(arena->cache),
                         .next = arena->cache->meshes};
        arena->cache->meshes = mesh;
    }
    return mesh;
}

bool lw_mesh_hold(LwMesh **held, const LwArena *arena, float radius, uint32_t mask, bool coarse)
{
    lw_cache_lock(arena->cache);
    LwMesh *mesh = find_or_make(arena, radius, mask, coarse);
    if (mesh) {
        mesh->holders++;
    }
    lw_cache_unlock(arena->cache);
    lw_mesh_release(held);
    *held = mesh;
    return mesh != NULL;
}

static void free_chunk(LwChunk *chunk)
{
    if (chunk) {
        free(chunk->points);
        free(chunk);
    }
}

void lw_mesh_release(LwMesh **held)
{
    LwMesh *mesh = *held;
    *held = NULL;
    if (!mesh) {
        return;
    }
    lw_cache_lock(mesh->cache);
    const bool last = --mesh->holders == 0;
    LwMesh **link = &mesh->cache->meshes;
    while (*link != mesh) {
        link = &(*link)->next;
    }
    *link = last ? mesh->next : mesh;
    lw_cache_unlock(mesh->cache);
    if (last) {
        for (uint32_t i = 0; i < mesh->chunks.slot_count; i++) {
            free_chunk((LwChunk *)mesh->chunks.slots[i]);
        }
        free(mesh->chunks.slots);
        free(mesh->changed.items);
        lw_cache_release(mesh->cache);
        free(mesh);
    }
}

LwChunk *lw_mesh_chunk(LwMesh *mesh, LwCell cell)
{
    lw_cache_lock(mesh->cache);
    LwChunk *chunk = lw_table_find(&mesh->chunks, cell);
    if (!chunk && (chunk = calloc(1, sizeof *chunk)) != NULL) {
        chunk->corner = lw_chunk_corner(cell);
        const LwCellRange range =
            lw_range_shared(lw_chunk_range(chunk->corner), mesh->layout.range);
        if (!lw_nodes_build(mesh, chunk, range, NULL) ||
            !lw_table_add(&mesh->chunks, &chunk->corner)) {
            free_chunk(chunk);
            chunk = NULL;
        }
    }
    lw_cache_unlock(mesh->cache);
    return chunk;
}
