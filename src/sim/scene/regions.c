#include "sim/scene/regions.h"

#include <stdlib.h>

int flood_region(const Tiles *grid, uint8_t *closed, int *order, int first)
{
    const int columns = max_int(grid->columns, 1);
    int count = 0;
    order[count++] = first;
    closed[first] = 1;
    for (int i = 0; i < count; i++) {
        const int at = order[i];
        const int next[] = {
            at % columns > 0 ? at - 1 : at, at % columns < columns - 1 ? at + 1 : at,
            at >= columns ? at - columns : at, at / columns < grid->rows - 1 ? at + columns : at};
        for (int side = 0; side < LENGTH_OF(next); side++) {
            if (!closed[next[side]]) {
                closed[next[side]] = 1;
                order[count++] = next[side];
            }
        }
    }
    return count;
}

int count_enclosed(const Tiles *grid)
{
    const int total = grid->columns * grid->rows;
    uint8_t *closed = duplicate(grid->solid, total, 1);
    int *order = allocate(total, sizeof *order);
    for (int i = 0; i < total; i++) {
        if (!closed[i] && is_on_rim(grid->columns, grid->rows, i)) {
            flood_region(grid, closed, order, i);
        }
    }
    int count = 0;
    for (int i = 0; i < total; i++) {
        count += !closed[i];
    }
    free(closed);
    free(order);
    return count;
}

typedef struct Span {
    int left, top, right, bottom;
} Span;

static Span span_of_solid(const Tiles *grid)
{
    Span span = {grid->columns, grid->rows, -1, -1};
    for (int i = 0; i < grid->columns * grid->rows; i++) {
        if (grid->solid[i]) {
            span =
                (Span){min_int(span.left, i % grid->columns), min_int(span.top, i / grid->columns),
                       max_int(span.right, i % grid->columns), i / grid->columns};
        }
    }
    return span;
}

/* Scores a region as the level's interior, by its floor area. A region that has most of the grid's
 * border is the outside: only its cells within the walls' bounds count, at a quarter. */
static float worth_of(const Tiles *grid, const uint8_t *floor, Span walls, const int *cells,
                      int count)
{
    int rim = 0;
    float all = 0;
    float among_walls = 0;
    for (int i = 0; i < count; i++) {
        const int column = cells[i] % grid->columns;
        const int row = cells[i] / grid->columns;
        const float worth = !floor || floor[cells[i]] ? 1 : 0.02f;
        rim += is_on_rim(grid->columns, grid->rows, cells[i]);
        all += worth;
        if (column >= walls.left && column <= walls.right && row >= walls.top &&
            row <= walls.bottom) {
            among_walls += worth;
        }
    }
    return rim > grid->columns + grid->rows ? lw_max(among_walls / 4, all / 200) : all;
}

int find_inside(const Tiles *grid, const uint8_t *floor, LwVec2 middle)
{
    const int total = grid->columns * grid->rows;
    const Span walls = span_of_solid(grid);
    uint8_t *closed = duplicate(grid->solid, total, 1);
    int *order = allocate(total, sizeof *order);
    float most = 0;
    int best = -1;
    for (int first = 0; first < total; first++) {
        const int count = closed[first] ? 0 : flood_region(grid, closed, order, first);
        const float worth = worth_of(grid, floor, walls, order, count);
        float least = INFINITY;
        for (int i = 0; worth > most && i < count; i++) {
            const float far = (floor && !floor[order[i]] ? 16 * grid->size : 0) +
                              lw_distance(cell_middle(grid, order[i]), middle);
            best = far < least ? order[i] : best;
            least = lw_min(least, far);
        }
        most = lw_max(most, worth);
    }
    free(closed);
    free(order);
    return best;
}
