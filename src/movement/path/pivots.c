#include "movement/path/pivots.h"

#include "movement/arena/edges.h"

static const float SLACK = 2e-3f; /* tiles; a line of sight that only grazes counts */

/* Open tiles, from one column's left side to another's. */
typedef struct Run {
    int begin, end;
} Run;

typedef struct Line {
    int first_run;
    int first_corner;
} Line;

/* The rays that have come as far as a row, by their slopes in columns to a row. */
typedef struct Wedge {
    float low, high;
    int row;
} Wedge;

static void *add(LwPivots *pivots, LwList *list, size_t size)
{
    void *item = lw_list_add(list, size);
    pivots->out_of_memory |= item == NULL;
    return item;
}

static void add_pivot(LwPivots *pivots, LwVec2 centre, float radius, LwVec2 open)
{
    LwPivot *pivot = add(pivots, &pivots->all, sizeof *pivot);
    if (pivot) {
        *pivot = (LwPivot){.centre = centre, .radius = radius, .open = open};
    }
}

/* The grid is taken to have an open column on each side. */
static void add_runs(LwPivots *pivots, int row)
{
    const LwTiles *tiles = &pivots->tiles;
    const uint8_t *solid = tiles->solid + (size_t)row * tiles->columns;
    for (int begin = -1, end = 0; begin <= tiles->columns; end = begin) {
        while (end < tiles->columns && !solid[end]) {
            end++;
        }
        Run *run = add(pivots, &pivots->runs, sizeof *run);
        if (run) {
            *run = (Run){begin, end + (end == tiles->columns)};
        }
        for (begin = end + 1; begin < tiles->columns && solid[begin];) {
            begin++;
        }
    }
}

static void consider_corner(LwPivots *pivots, int column, int line, float radius)
{
    const LwTiles *tiles = &pivots->tiles;
    LwVec2 open = {0, 0};
    int solid = 0;
    for (int i = 0; i < 4; i++) {
        if (lw_tile_is_solid(tiles, column - i % 2, line - (i >= 2))) {
            open = lw_vec2(i % 2 ? 1 : -1, i >= 2 ? 1 : -1);
            solid++;
        }
    }
    if (solid == 1) {
        add_pivot(pivots,
                  lw_add_scaled(tiles->origin, lw_vec2((float)column, (float)line), tiles->size),
                  radius, open);
    }
}

static int run_end(const Run *runs, int place)
{
    return place % 2 ? runs[place / 2].end : runs[place / 2].begin;
}

/* A corner can only be where a run above or below the line ends. */
static void add_corners(LwPivots *pivots, int line, float radius)
{
    const Line *lines = pivots->lines.items;
    const Run *runs = pivots->runs.items;
    int above = 2 * lines[line > 0 ? line - 1 : 0].first_run;
    int below = 2 * lines[line].first_run;
    const int above_end = below;
    const int below_end = 2 * pivots->runs.count;
    while (above < above_end || below < below_end) {
        const int upper = above < above_end ? run_end(runs, above) : INT32_MAX;
        const int lower = below < below_end ? run_end(runs, below) : INT32_MAX;
        if (upper != lower) {
            consider_corner(pivots, upper < lower ? upper : lower, line, radius);
        }
        above += upper <= lower;
        below += lower <= upper;
    }
}

static void gather_corners(LwPivots *pivots, float radius)
{
    for (int row = 0; row <= pivots->tiles.rows + 1 && !pivots->out_of_memory; row++) {
        Line *line = add(pivots, &pivots->lines, sizeof *line);
        if (line) {
            *line = (Line){pivots->runs.count, pivots->all.count};
        }
        if (row < pivots->tiles.rows) {
            add_runs(pivots, row);
        }
        if (row <= pivots->tiles.rows && !pivots->out_of_memory) {
            add_corners(pivots, row, radius);
        }
    }
}

typedef struct Gathering {
    LwPivots *pivots;
    float radius;
    int last_shape;
} Gathering;

static void add_ends(void *context, const LwEdge *edge)
{
    Gathering *gathering = context;
    if (edge->shape != gathering->last_shape) { /* a box's last edge comes back to its first */
        gathering->last_shape = edge->shape;
        add_pivot(gathering->pivots, edge->from, edge->radius + gathering->radius, lw_vec2(0, 0));
    } else if (lw_is_zero(lw_sub(edge->to, edge->from))) {
        return;
    }
    add_pivot(gathering->pivots, edge->to, edge->radius + gathering->radius, lw_vec2(0, 0));
}

void lw_pivots_gather(LwPivots *pivots, const LwArena *arena, float radius, uint32_t mask)
{
    pivots->all.count = 0;
    pivots->runs.count = 0;
    pivots->lines.count = 0;
    pivots->out_of_memory = false;
    pivots->tiles = lw_arena_tiles(arena);
    if (pivots->tiles.layers & mask) {
        gather_corners(pivots, radius);
    }
    pivots->corner_count = pivots->all.count;
    for (int i = 0; i < lw_arena_count(arena); i++) {
        const LwObstacle *rock = lw_arena_obstacle(arena, i);
        if (rock && !rock->trigger && (rock->layers & mask)) {
            add_pivot(pivots, rock->centre, rock->radius + radius, lw_vec2(0, 0));
        }
    }
    Gathering gathering = {pivots, radius, 0};
    const LwBounds everywhere = {{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};
    lw_visit_shape_edges(arena, everywhere, mask, add_ends, &gathering);
}

void lw_pivots_free(LwPivots *pivots)
{
    free(pivots->all.items);
    free(pivots->runs.items);
    free(pivots->lines.items);
    free(pivots->wedges.items);
    free(pivots->seen.items);
}

static void see(LwPivots *pivots, int first, int end)
{
    for (int i = first; i < end; i++) {
        int *seen = add(pivots, &pivots->seen, sizeof *seen);
        if (seen) {
            *seen = i;
        }
    }
}

/* The first corner on a line that is at this column or right of it. */
static int corner_from(const LwPivots *pivots, int line, float column)
{
    const Line *lines = pivots->lines.items;
    const LwPivot *corners = pivots->all.items;
    const float x = pivots->tiles.origin.x + column * pivots->tiles.size;
    int low = lines[line].first_corner;
    for (int high = lines[line + 1].first_corner; low < high;) {
        const int middle = low + (high - low) / 2;
        high = corners[middle].centre.x < x ? high : middle;
        low = corners[middle].centre.x < x ? middle + 1 : low;
    }
    return low;
}

static int run_reaching(const LwPivots *pivots, int row, float column)
{
    const Line *lines = pivots->lines.items;
    const Run *runs = pivots->runs.items;
    int low = lines[row].first_run;
    for (int high = lines[row + 1].first_run; low < high;) {
        const int middle = low + (high - low) / 2;
        high = (float)runs[middle].end < column ? high : middle;
        low = (float)runs[middle].end < column ? middle + 1 : low;
    }
    return low;
}

static void push_wedge(LwPivots *pivots, Wedge wedge)
{
    Wedge *place = wedge.row >= 0 && wedge.row < pivots->tiles.rows
                       ? add(pivots, &pivots->wedges, sizeof *place)
                       : NULL;
    if (place) {
        *place = wedge;
    }
}

/* Takes a wedge through its row: each open run lets a part of it by. `eye` is in tiles. */
static void cross_row(LwPivots *pivots, Wedge wedge, LwVec2 eye, int step)
{
    const Line *lines = pivots->lines.items;
    const Run *runs = pivots->runs.items;
    const int line = wedge.row + (step > 0);
    const float far = fabsf((float)line - eye.y);
    const float near = lw_max(far - 1, 1e-6f);
    const float leftmost = eye.x + lw_max(wedge.low * near, wedge.low * far) - SLACK;
    const float rightmost = eye.x + lw_min(wedge.high * near, wedge.high * far) + SLACK;
    for (int i = run_reaching(pivots, wedge.row, leftmost);
         i < lines[wedge.row + 1].first_run && (float)runs[i].begin <= rightmost; i++) {
        const float left = (float)runs[i].begin - eye.x - SLACK;
        const float right = (float)runs[i].end - eye.x + SLACK;
        const Wedge past = {lw_max(wedge.low, lw_max(left / near, left / far)),
                            lw_min(wedge.high, lw_min(right / near, right / far)),
                            wedge.row + step};
        if (past.low <= past.high) {
            see(pivots, corner_from(pivots, line, eye.x + past.low * far - SLACK),
                corner_from(pivots, line, eye.x + past.high * far + SLACK));
            push_wedge(pivots, past);
        }
    }
}

void lw_pivots_list_all(LwPivots *pivots)
{
    pivots->seen.count = 0;
    see(pivots, 0, pivots->all.count);
}

void lw_pivots_look(LwPivots *pivots, LwVec2 from)
{
    const LwTiles *tiles = &pivots->tiles;
    LwVec2 eye = pivots->corner_count > 0 ? lw_scale(lw_sub(from, tiles->origin), 1 / tiles->size)
                                          : lw_vec2(-1, -1);
    if (lw_min(eye.x, eye.y) < -SLACK || eye.x > (float)tiles->columns + SLACK ||
        eye.y > (float)tiles->rows + SLACK) {
        lw_pivots_list_all(pivots);
        return;
    }
    pivots->seen.count = 0;
    see(pivots, pivots->corner_count, pivots->all.count);
    const int line = (int)(eye.y + 0.5f);
    if (fabsf(eye.y - (float)line) < SLACK) {
        /* On a line, the nearest corner each way hides those beyond it. */
        const Line *lines = pivots->lines.items;
        const int before = corner_from(pivots, line, eye.x - SLACK);
        const int after = corner_from(pivots, line, eye.x + SLACK);
        see(pivots, before - (before > lines[line].first_corner),
            after + (after < lines[line + 1].first_corner));
        eye.y = (float)line;
    }
    for (int step = -1; step <= 1; step += 2) {
        const float steepest = 1e12f;
        pivots->wedges.count = 0;
        push_wedge(pivots, (Wedge){-steepest, steepest,
                                   step > 0 ? (int)floorf(eye.y) : (int)ceilf(eye.y) - 1});
        while (pivots->wedges.count > 0) {
            cross_row(pivots, ((Wedge *)pivots->wedges.items)[--pivots->wedges.count], eye, step);
        }
    }
}
