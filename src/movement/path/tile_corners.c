/* The outer corners of tiles, and which of them can be seen from a point, found row by row. */
#include <string.h>

#include "movement/path/pivots.h"

static const float SLACK = 2e-3f; /* tiles; a line of sight that only grazes counts */

typedef struct Range {
    int first, end;
} Range;

/* The runs and corners next to a run, in the row above or below. */
typedef struct Border {
    Range runs, corners;
} Border;

/* Open tiles, from one column's left side to another's. */
typedef struct Run {
    int begin, end;
    int joined;        /* union-find parent: a run in the same region, or itself */
    Border borders[2]; /* above and below; zero until they are needed */
} Run;

typedef struct Line {
    int first_run;
    int first_corner;
} Line;

/* A fan of rays that has reached `row`, as a range of slopes in columns per row. */
typedef struct Wedge {
    float low, high;
    int row;
    Range runs; /* those of the row that it may meet */
} Wedge;

static int first_solid(const uint8_t *solid, int column, int columns)
{
    uint64_t eight = 0;
    while (column + 8 <= columns && (memcpy(&eight, solid + column, 8), eight == 0)) {
        column += 8;
    }
    while (column < columns && !solid[column]) {
        column++;
    }
    return column;
}

/* The grid is taken to have an open column on each side. */
static void add_runs(LwPivots *pivots, int row)
{
    const LwTiles *tiles = &pivots->tiles;
    const uint8_t *solid = tiles->solid + (size_t)row * tiles->columns;
    for (int begin = -1, end = 0; begin <= tiles->columns; end = begin) {
        end = first_solid(solid, end, tiles->columns);
        const Run run = {begin, end + (end == tiles->columns), .joined = pivots->runs.count};
        lw_pivots_push(pivots, &pivots->runs, &run, sizeof run);
        for (begin = end + 1; begin < tiles->columns && solid[begin];) {
            begin++;
        }
    }
}

static void consider_corner(LwPivots *pivots, int column, int line)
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
        const LwVec2 centre =
            lw_add_scaled(tiles->origin, lw_vec2((float)column, (float)line), tiles->size);
        lw_pivots_add(pivots, (LwPivot){centre, pivots->radius, .open = open});
    }
}

static int run_end(const Run *runs, int place)
{
    return place % 2 ? runs[place / 2].end : runs[place / 2].begin;
}

/* A corner can only be where a run above or below the line ends. */
static void add_corners(LwPivots *pivots, int line)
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
            consider_corner(pivots, upper < lower ? upper : lower, line);
        }
        above += upper <= lower;
        below += lower <= upper;
    }
}

static int region_of(Run *runs, int run)
{
    while (runs[run].joined != run) {
        runs[run].joined = runs[runs[run].joined].joined;
        run = runs[run].joined;
    }
    return run;
}

/* Unions a row's runs with those they touch in the row above. Run 0 is outside the grid. */
static void join_runs(LwPivots *pivots, int row)
{
    const Line *lines = pivots->lines.items;
    Run *runs = pivots->runs.items;
    int above = lines[row > 0 ? row - 1 : 0].first_run;
    for (int i = lines[row].first_run; i < pivots->runs.count; i++) {
        if (row == 0 || row == pivots->tiles.rows - 1 || runs[i].end > pivots->tiles.columns) {
            runs[region_of(runs, i)].joined = region_of(runs, 0);
        }
        for (; above < lines[row].first_run && runs[above].begin < runs[i].end; above++) {
            if (runs[above].end > runs[i].begin) {
                runs[region_of(runs, i)].joined = region_of(runs, above);
            }
            if (runs[above].end > runs[i].end) {
                break;
            }
        }
    }
}

void lw_tile_corners_gather(LwPivots *pivots)
{
    pivots->all.count = 0;
    pivots->runs.count = 0;
    pivots->lines.count = 0;
    for (int row = 0;
         pivots->tiles.rows > 0 && row <= pivots->tiles.rows + 1 && !pivots->out_of_memory; row++) {
        const Line line = {pivots->runs.count, pivots->all.count};
        lw_pivots_push(pivots, &pivots->lines, &line, sizeof line);
        if (row < pivots->tiles.rows) {
            add_runs(pivots, row);
        }
        if (row <= pivots->tiles.rows && !pivots->out_of_memory) {
            add_corners(pivots, row);
            join_runs(pivots, row);
        }
    }
    pivots->corner_count = pivots->all.count;
}

static Range corners_on(const LwPivots *pivots, int line)
{
    const Line *lines = pivots->lines.items;
    return (Range){lines[line].first_corner, lines[line + 1].first_corner};
}

static Range runs_in(const LwPivots *pivots, int row)
{
    const Line *lines = pivots->lines.items;
    return row >= 0 && row < pivots->tiles.rows
               ? (Range){lines[row].first_run, lines[row + 1].first_run}
               : (Range){0, 0};
}

/* The first of these corners that is at this column or right of it. */
static inline int corner_from(const LwPivots *pivots, Range range, float column)
{
    const LwPivot *corners = pivots->all.items;
    const float x = pivots->tiles.origin.x + column * pivots->tiles.size;
    while (range.first < range.end) {
        const int middle = (range.first + range.end) / 2;
        range = corners[middle].centre.x < x ? (Range){middle + 1, range.end}
                                             : (Range){range.first, middle};
    }
    return range.first;
}

static inline int run_reaching(const LwPivots *pivots, Range range, float column)
{
    const Run *runs = pivots->runs.items;
    while (range.first < range.end) {
        const int middle = (range.first + range.end) / 2;
        range = (float)runs[middle].end < column ? (Range){middle + 1, range.end}
                                                 : (Range){range.first, middle};
    }
    return range.first;
}

/* `step` is 1 for the border below, and -1 for the one above. */
static inline const Border *border_of(const LwPivots *pivots, Run *run, int row, int step)
{
    Border *border = &run->borders[step > 0];
    if (border->runs.end == 0) {
        const Range corners = corners_on(pivots, row + (step > 0));
        const Range runs = runs_in(pivots, row + step);
        const float left = (float)run->begin - 0.5f;
        const float right = (float)run->end + 0.5f;
        const int last = run_reaching(pivots, runs, right);
        *border =
            (Border){{run_reaching(pivots, runs, left), last + (last < runs.end)},
                     {corner_from(pivots, corners, left), corner_from(pivots, corners, right)}};
    }
    return border;
}

static void push_wedge(LwPivots *pivots, Wedge wedge)
{
    if (wedge.runs.first < wedge.runs.end) {
        lw_pivots_push(pivots, &pivots->wedges, &wedge, sizeof wedge);
    }
}

/* A half-plane, dot(point - eye, normal) <= reach, in tiles. Two of them bound the tangents that
 * can leave a corner: one at its arrival and one at its far edge. */
typedef struct Limit {
    LwVec2 normal;
    float reach;
} Limit;

static Wedge within_limit(Wedge wedge, Limit limit, float rows_away, int step)
{
    const float rounding = 3e-3f; /* radians */
    const float most = limit.reach / rows_away - (float)step * limit.normal.y + rounding;
    const float rising = limit.normal.x - rounding; /* for each unit of slope above 0 */
    const float falling = limit.normal.x + rounding;
    if (rising > 0) {
        wedge.high = lw_min(wedge.high, most / (most > 0 ? rising : falling));
    } else if (falling < 0) {
        wedge.low = lw_max(wedge.low, most / (most > 0 ? falling : rising));
    } else if (most < 0 && lw_max(-wedge.low, wedge.high) * 2 * rounding < -most) {
        wedge.low = INFINITY;
    }
    return wedge;
}

/* Clips a wedge to each open run of its row, and lists the corners seen. `eye` is in tiles. */
static void cross_row(LwPivots *pivots, Wedge wedge, LwVec2 eye, int step, const Limit limits[2])
{
    Run *runs = pivots->runs.items;
    const int line = wedge.row + (step > 0);
    const float far = fabsf((float)line - eye.y);
    const float near = lw_max(far - 1, 1e-6f);
    wedge = within_limit(within_limit(wedge, limits[0], lw_max(far, 1e-6f), step), limits[1],
                         lw_max(far, 1e-6f), step);
    if (!(wedge.low <= wedge.high)) {
        return;
    }
    const float leftmost = eye.x + lw_max(wedge.low * near, wedge.low * far) - SLACK;
    const float rightmost = eye.x + lw_min(wedge.high * near, wedge.high * far) + SLACK;
    for (int i = run_reaching(pivots, wedge.runs, leftmost);
         i < wedge.runs.end && (float)runs[i].begin <= rightmost; i++) {
        const float left = (float)runs[i].begin - eye.x - SLACK;
        const float right = (float)runs[i].end - eye.x + SLACK;
        const float low = lw_max(wedge.low, lw_max(left / near, left / far));
        const float high = lw_min(wedge.high, lw_min(right / near, right / far));
        if (low <= high) {
            const Border *border = border_of(pivots, &runs[i], wedge.row, step);
            lw_pivots_see(pivots, corner_from(pivots, border->corners, eye.x + low * far - SLACK),
                          corner_from(pivots, border->corners, eye.x + high * far + SLACK));
            push_wedge(pivots, (Wedge){low, high, wedge.row + step, border->runs});
        }
    }
}

static LwVec2 in_tiles(const LwPivots *pivots, LwVec2 point)
{
    return lw_scale(lw_sub(point, pivots->tiles.origin), 1 / pivots->tiles.size);
}

bool lw_tile_corners_surround(const LwPivots *pivots, LwVec2 point)
{
    const LwVec2 eye = pivots->corner_count > 0 ? in_tiles(pivots, point) : lw_vec2(-1, -1);
    return lw_min(eye.x, eye.y) >= -SLACK && eye.x <= (float)pivots->tiles.columns + SLACK &&
           eye.y <= (float)pivots->tiles.rows + SLACK;
}

void lw_tile_corners_look(LwPivots *pivots, LwOutlook from)
{
    LwVec2 eye = in_tiles(pivots, from.centre);
    const bool is_corner = !lw_is_zero(from.last) && lw_dot(from.arrival, from.last) > -0.01f;
    const float diameter = 2 * from.radius / pivots->tiles.size + 10 * SLACK;
    const Limit limits[] = {
        {lw_scale(from.arrival, is_corner), diameter},
        {lw_scale(from.last, -(float)is_corner), 10 * SLACK + diameter * 0.02f}};
    const int line = (int)(eye.y + 0.5f);
    if (fabsf(eye.y - (float)line) < SLACK) {
        /* On a line, the nearest corner each way hides those beyond it. */
        const Range corners = corners_on(pivots, line);
        const int before = corner_from(pivots, corners, eye.x - SLACK);
        const int after = corner_from(pivots, corners, eye.x + SLACK);
        lw_pivots_see(pivots, before - (before > corners.first), after + (after < corners.end));
        eye.y = (float)line;
    }
    for (int step = -1; step <= 1; step += 2) {
        const float steepest = 1e12f;
        pivots->wedges.count = 0;
        const int row = step > 0 ? (int)floorf(eye.y) : (int)ceilf(eye.y) - 1;
        push_wedge(pivots, (Wedge){-steepest, steepest, row, runs_in(pivots, row)});
        while (pivots->wedges.count > 0) {
            cross_row(pivots, ((Wedge *)pivots->wedges.items)[--pivots->wedges.count], eye, step,
                      limits);
        }
    }
}

/* The connected open region that contains a point, or -1 in a solid tile. */
static int region_at(const LwPivots *pivots, LwVec2 point)
{
    const LwVec2 place = in_tiles(pivots, point);
    Run *runs = pivots->runs.items;
    if (lw_min(place.x, place.y) < 0 || place.x >= (float)pivots->tiles.columns ||
        place.y >= (float)pivots->tiles.rows) {
        return region_of(runs, 0);
    }
    const int run = run_reaching(pivots, runs_in(pivots, (int)place.y), place.x);
    return (float)runs[run].begin <= place.x ? region_of(runs, run) : -1;
}

bool lw_tiles_seal_off(const LwPivots *pivots, LwVec2 start, LwVec2 goal)
{
    const int region = pivots->tiles.rows > 0 ? region_at(pivots, start) : -1;
    return region >= 0 && region != region_at(pivots, goal);
}

LwVec2 lw_tiles_nearest_open(const LwPivots *pivots, LwVec2 start, LwVec2 goal)
{
    if (!lw_tiles_seal_off(pivots, start, goal)) {
        return goal;
    }
    const LwTiles *tiles = &pivots->tiles;
    const int region = region_at(pivots, start);
    const Line *lines = pivots->lines.items;
    Run *runs = pivots->runs.items;
    const LwVec2 wanted = in_tiles(pivots, goal);
    const float inset = lw_min(pivots->radius / tiles->size, 0.5f);
    LwVec2 nearest = in_tiles(pivots, start);
    for (int row = 0; row < tiles->rows; row++) {
        const float y = lw_clamp(wanted.y, (float)row + inset, (float)row + 1 - inset);
        for (int i = lines[row].first_run;
             i < lines[row + 1].first_run && fabsf(y - wanted.y) < lw_distance(nearest, wanted);
             i++) {
            const LwVec2 point = {
                lw_clamp(wanted.x, (float)runs[i].begin + inset, (float)runs[i].end - inset), y};
            if (lw_distance(point, wanted) < lw_distance(nearest, wanted) &&
                region_of(runs, i) == region) {
                nearest = point;
            }
        }
    }
    return lw_add_scaled(tiles->origin, nearest, tiles->size);
}
