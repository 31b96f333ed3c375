/* The outlines of shapes and tiles as edges. An edge is a capsule: a segment with a radius. */
#include "movement/arena/store.h"

typedef struct Forwarding {
    LwBounds bounds;
    LwEdgeVisitor visit;
    void *context;
} Forwarding;

static void forward_edges(void *context, int id, const LwOutline *outline)
{
    const Forwarding *forwarding = context;
    lw_outline_visit_edges(outline, id, forwarding->bounds, forwarding->visit, forwarding->context);
}

void lw_visit_shape_edges(const LwArena *arena, LwBounds bounds, uint32_t mask, LwEdgeVisitor visit,
                          void *context)
{
    lw_shapes_visit(&arena->shapes, bounds, mask, false, forward_edges,
                    &(Forwarding){bounds, visit, context});
}

void lw_arena_visit_edges(const LwArena *arena, LwVec2 min, LwVec2 max, uint32_t mask,
                          LwEdgeVisitor visit, void *context)
{
    if (!lw_arena_has_edges(arena)) {
        return;
    }
    lw_visit_shape_edges(arena, (LwBounds){min, max}, mask, visit, context);
    if (arena->tiles.layers & mask) {
        lw_tiles_visit(&arena->tiles, (LwBounds){min, max}, visit, context);
    }
}

typedef struct Enclosure {
    LwVec2 point;
    bool inside;
} Enclosure;

static void test_outline(void *context, int id, const LwOutline *outline)
{
    (void)id;
    Enclosure *enclosure = context;
    enclosure->inside = enclosure->inside || lw_outline_contains(outline, enclosure->point);
}

bool lw_edges_enclose(const LwArena *arena, LwVec2 point, uint32_t mask)
{
    Enclosure enclosure = {point,
                           (arena->tiles.layers & mask) && lw_tiles_contain(&arena->tiles, point)};
    if (!enclosure.inside) {
        lw_shapes_visit(&arena->shapes, (LwBounds){point, point}, mask, false, test_outline,
                        &enclosure);
    }
    return enclosure.inside;
}
