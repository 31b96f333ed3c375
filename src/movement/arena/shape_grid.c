/* The broad phase of walls, boxes and polygons. */
#include "movement/arena/shape_grid.h"

#include "leeway/maths.h"

static const float SMALLEST_CELL = 32; /* px; each level doubles it */
static const float FURTHEST = 4e9f;    /* px */

static float cell_size(int level)
{
    return SMALLEST_CELL * (float)(1 << level);
}

static int32_t cell_of(float coordinate, int level)
{
    return (int32_t)floorf(lw_clamp(coordinate, -FURTHEST, FURTHEST) / cell_size(level));
}

/* Builds a shape's outline. Its corner_count is 0 if memory runs out. */
static LwOutline outline_of(LwShape shape)
{
    const uint32_t layers = lw_layers_or_default(shape.layers, shape.layers_set);
    LwOutline outline = {{shape.from, shape.to}, 2,      NULL,
                         shape.rounding,         layers, .trigger = shape.trigger};
    if (shape.kind == LW_SHAPE_BOX) {
        const LwVec2 turn = lw_direction(fmodf(shape.angle, 360) * (LW_PI / 180));
        const LwVec2 half = {shape.size.x / 2 - shape.rounding, shape.size.y / 2 - shape.rounding};
        const LwVec2 corners[] = {{-half.x, -half.y}, {half.x, -half.y}, half, {-half.x, half.y}};
        outline.corner_count = 4;
        for (int i = 0; i < 4; i++) {
            outline.corners[i] = lw_add(shape.centre, lw_rotate(corners[i], turn));
        }
    }
    if (shape.kind == LW_SHAPE_POLYGON) {
        outline.polygon = lw_polygon_create(shape.points, shape.point_count);
        outline.corner_count = outline.polygon ? outline.polygon->count : 0;
    }
    const LwVec2 *corners = lw_outline_corners(&outline);
    LwBounds bounds = {corners[0], corners[0]};
    for (int i = 0; i < outline.corner_count; i++) {
        bounds = lw_bounds_joined(bounds, lw_bounds_of(corners[i], corners[i], shape.rounding));
    }
    while (cell_size(outline.level) <
           lw_max(bounds.max.x - bounds.min.x, bounds.max.y - bounds.min.y)) {
        outline.level++;
    }
    outline.bounds = bounds;
    outline.column = cell_of(bounds.min.x, outline.level);
    outline.row = cell_of(bounds.min.y, outline.level);
    return outline;
}

static LwOutline *stored(const LwShapeGrid *grid, int id)
{
    return (LwOutline *)grid->pool.all.items + (id - 1);
}

static int *bucket_of(const LwShapeGrid *grid, int level, int32_t column, int32_t row)
{
    const uint32_t hash = (uint32_t)column * 0x9E3779B1u + (uint32_t)row * 0x85EBCA77u +
                          (uint32_t)level * 0xC2B2AE3Du;
    return &grid->buckets[(hash ^ hash >> 15) & (uint32_t)(grid->bucket_count - 1)];
}

/* The link in a bucket's list that points to `id`, or should. Lists are sorted by descending id, so
 * that no query depends on the order in which shapes were changed. */
static int *link_to(LwShapeGrid *grid, int id)
{
    const LwOutline *outline = stored(grid, id);
    int *link = bucket_of(grid, outline->level, outline->column, outline->row);
    while (*link > id) {
        link = &stored(grid, *link)->next;
    }
    return link;
}

static void list(LwShapeGrid *grid, int id)
{
    int *link = link_to(grid, id);
    stored(grid, id)->next = *link;
    *link = id;
}

static void insert(LwShapeGrid *grid, int id, LwOutline outline)
{
    *stored(grid, id) = outline;
    grid->level_counts[outline.level]++;
    grid->solid_count += !outline.trigger;
    grid->extent =
        grid->pool.all.count == 1 ? outline.bounds : lw_bounds_joined(grid->extent, outline.bounds);
    list(grid, id);
}

static void extract(LwShapeGrid *grid, int id)
{
    LwOutline *outline = stored(grid, id);
    *link_to(grid, id) = outline->next;
    grid->level_counts[outline->level]--;
    grid->solid_count -= !outline->trigger;
    outline->corner_count = 0;
    free(outline->polygon);
    outline->polygon = NULL;
}

static bool add_buckets(LwShapeGrid *grid)
{
    const int count = grid->bucket_count > 0 ? 2 * grid->bucket_count : 64;
    int *buckets = calloc(count, sizeof *buckets);
    if (!buckets) {
        return false;
    }
    free(grid->buckets);
    grid->buckets = buckets;
    grid->bucket_count = count;
    for (int id = 1; id <= grid->pool.all.count; id++) {
        if (lw_outline(grid, id)) {
            list(grid, id);
        }
    }
    return true;
}

bool lw_shapes_add(LwShapeGrid *grid, LwShape shape, int *id)
{
    if (!lw_pool_reserve(&grid->pool, 1, sizeof(LwOutline)) ||
        (grid->pool.all.count >= grid->bucket_count && !add_buckets(grid))) {
        return false;
    }
    const LwOutline outline = outline_of(shape);
    if (outline.corner_count > 0) {
        *id = lw_pool_take(&grid->pool) + 1;
        insert(grid, *id, outline);
    }
    return outline.corner_count > 0;
}

bool lw_shapes_move(LwShapeGrid *grid, int id, LwShape shape)
{
    const LwOutline outline = outline_of(shape);
    if (outline.corner_count > 0) {
        extract(grid, id);
        insert(grid, id, outline);
    }
    return outline.corner_count > 0;
}

void lw_shapes_remove(LwShapeGrid *grid, int id)
{
    extract(grid, id);
    lw_pool_release(&grid->pool, id - 1);
}

void lw_shapes_free(LwShapeGrid *grid)
{
    for (int id = 1; id <= grid->pool.all.count; id++) {
        free(stored(grid, id)->polygon);
    }
    lw_pool_free(&grid->pool);
    free(grid->buckets);
}

typedef struct Query {
    LwBounds bounds;
    uint32_t mask;
    bool triggers;
    LwOutlineVisitor visit;
    void *context;
} Query;

/* Whether a shape matches the query. Uses & and not &&, to avoid branches. */
static inline bool is_asked_for(const LwOutline *outline, const Query *query)
{
    const bool meets = !lw_bounds_apart(outline->bounds, query->bounds);
    return meets & ((outline->layers & query->mask) != 0) & (outline->trigger == query->triggers);
}

/* An early out: with few shapes, testing all their bounds is faster than reading the cells. */
static bool may_meet_any(const LwShapeGrid *grid, const Query *query)
{
    const int few = 16;
    const int count = grid->pool.all.count;
    bool any = count > few;
    for (int id = 1; count <= few && id <= count; id++) {
        any |= is_asked_for(stored(grid, id), query);
    }
    return any;
}

static void visit_level(const LwShapeGrid *grid, int level, const Query *query)
{
    /* A shape is listed by its top left corner, and reaches into the next cell at most. */
    const int32_t left = cell_of(query->bounds.min.x, level) - 1;
    const int32_t top = cell_of(query->bounds.min.y, level) - 1;
    const int32_t right = cell_of(query->bounds.max.x, level);
    const int32_t bottom = cell_of(query->bounds.max.y, level);
    const int count = query->triggers ? grid->pool.all.count : grid->solid_count;
    if ((int64_t)(right - left + 1) * (bottom - top + 1) > count) {
        for (int id = 1; id <= grid->pool.all.count; id++) {
            const LwOutline *outline = lw_outline(grid, id);
            if (outline && outline->level == level && is_asked_for(outline, query)) {
                query->visit(query->context, id, outline);
            }
        }
        return;
    }
    for (int32_t row = top; row <= bottom; row++) {
        for (int32_t column = left; column <= right; column++) {
            for (int id = *bucket_of(grid, level, column, row); id > 0;
                 id = stored(grid, id)->next) {
                const LwOutline *outline = stored(grid, id);
                if (outline->level == level && outline->column == column && outline->row == row &&
                    is_asked_for(outline, query)) {
                    query->visit(query->context, id, outline);
                }
            }
        }
    }
}

void lw_shapes_visit(const LwShapeGrid *grid, LwBounds bounds, uint32_t mask, bool triggers,
                     LwOutlineVisitor visit, void *context)
{
    const Query query = {bounds, mask, triggers, visit, context};
    if (lw_bounds_apart(grid->extent, bounds) || !may_meet_any(grid, &query)) {
        return;
    }
    for (int level = 0; level < LW_SHAPE_LEVELS; level++) {
        if (grid->level_counts[level] > 0) {
            visit_level(grid, level, &query);
        }
    }
}

void lw_outline_visit_edges(const LwOutline *outline, int id, LwBounds bounds, LwEdgeVisitor visit,
                            void *context)
{
    if (outline->polygon) {
        lw_polygon_visit(outline->polygon, bounds,
                         (LwEdge){.radius = outline->rounding, .shape = id}, visit, context);
        return;
    }
    for (int i = 0; i < (outline->corner_count == 2 ? 1 : outline->corner_count); i++) {
        const LwEdge edge = {outline->corners[i], outline->corners[(i + 1) % 4], outline->rounding,
                             .shape = id};
        visit(context, &edge);
    }
}

bool lw_outline_contains(const LwOutline *outline, LwVec2 point)
{
    if (outline->polygon) {
        return lw_polygon_contains(outline->polygon, point);
    }
    bool inside = outline->corner_count == 4;
    for (int i = 0; inside && i < 4; i++) {
        const LwVec2 from = outline->corners[i];
        inside = lw_cross(lw_sub(outline->corners[(i + 1) % 4], from), lw_sub(point, from)) > 0;
    }
    return inside;
}
