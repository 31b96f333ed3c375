/* Turns what is solid in a map into tiles and shapes. */
#include <leeway/maths.h>
#include <stdlib.h>
#include <string.h>

#include "maps/map.h"
#include "sim/scene/polygons.h"

typedef struct Area {
    LwVec2 min, max;
} Area;

static const Area NOWHERE = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};

static Area including(Area area, LwVec2 point)
{
    return (Area){{lw_min(area.min.x, point.x), lw_min(area.min.y, point.y)},
                  {lw_max(area.max.x, point.x), lw_max(area.max.y, point.y)}};
}

static Area with_painted_tiles(const Map *map, Area area)
{
    for (int i = 0; i < map->blocks.count; i++) {
        const Block *block = &map->blocks.items[i];
        for (int cell = 0; !block->is_int_grid && cell < block->columns * block->rows; cell++) {
            if (block->cells[cell] & TILE_NUMBER_BITS) {
                const LwVec2 corner = block_corner(block, cell);
                area = including(including(area, corner), lw_add(corner, block->cell));
            }
        }
    }
    return area;
}

void map_extent(const Map *map, LwVec2 *min, LwVec2 *max)
{
    Area area = with_painted_tiles(map, (Area){{0, 0}, map->size});
    if (map->start_rank > 0 && (map->start.x < area.min.x || map->start.y < area.min.y ||
                                map->start.x > area.max.x || map->start.y > area.max.y)) {
        area = including(including(area, lw_sub(map->start, map->cell)),
                         lw_add(map->start, map->cell));
    }
    for (int i = 0; map->is_infinite && i < map->objects.count; i++) {
        const MapObject *object = &map->objects.items[i];
        const MapOutline *outline = &map->outlines.items[object->first_outline];
        for (int point = 0; point < outline->count; point++) {
            area = including(
                area, transformed(&object->place, map->points.items[outline->first + point]));
        }
    }
    *min =
        lw_vec2(lw_max(area.min.x, -FURTHEST_COORDINATE), lw_max(area.min.y, -FURTHEST_COORDINATE));
    *max =
        lw_vec2(lw_min(area.max.x, FURTHEST_COORDINATE), lw_min(area.max.y, FURTHEST_COORDINATE));
}

/* Sizes the level's grid of square tiles. Solids that do not line up with it become boxes. */
static bool lay_grid(const Map *map, Tiles *tiles)
{
    Area area = with_painted_tiles(map, map->is_infinite ? NOWHERE : (Area){{0, 0}, map->size});
    area = area.min.x < area.max.x ? area : (Area){{0, 0}, lw_add(map->size, map->cell)};
    const float size = lw_min(map->cell.x, map->cell.y);
    const LwVec2 first = {floorf(area.min.x / size), floorf(area.min.y / size)};
    const LwVec2 count = {ceilf(area.max.x / size) - first.x, ceilf(area.max.y / size) - first.y};
    if (lw_max(count.x, count.y) > LONGEST_SIDE || count.x * count.y > MOST_TILES) {
        return fail_with(
            map->problem,
            "it is too large, at %.0f by %.0f tiles; the limit is %d a side, and %d in all",
            count.x, count.y, LONGEST_SIDE, MOST_TILES);
    }
    if (lw_min(first.x, first.y) * size < -FURTHEST_COORDINATE ||
        lw_max(area.max.x, area.max.y) > FURTHEST_COORDINATE) {
        return fail_with(map->problem, "its tiles reach beyond 1,000,000 px");
    }
    const int total = (int)count.x * (int)count.y;
    *tiles =
        (Tiles){size, lw_scale(first, size), (int)count.x, (int)count.y, allocate(total, 1), total};
    return true;
}

typedef struct Build {
    Map *map;
    Level *level;
    int first_shape;
    int work_left; /* corners */
    int outlines_seen;
    bool is_too_far;
} Build;

/* Returns false unless the area is a whole number of the grid's tiles. */
static bool fill_tiles(Build *build, Area area)
{
    const Tiles *tiles = &build->level->tiles;
    const float edges[] = {
        (area.min.x - tiles->origin.x) / tiles->size, (area.min.y - tiles->origin.y) / tiles->size,
        (area.max.x - tiles->origin.x) / tiles->size, (area.max.y - tiles->origin.y) / tiles->size};
    for (int i = 0; i < LENGTH_OF(edges); i++) {
        if (edges[i] != floorf(edges[i]) || edges[i] < 0 ||
            edges[i] > (float)(i % 2 ? tiles->rows : tiles->columns)) {
            return false;
        }
    }
    const float most_rows = 16; /* anything taller is cheaper as a box */
    if (edges[3] - edges[1] > most_rows) {
        return false;
    }
    for (int row = (int)edges[1]; row < (int)edges[3]; row++) {
        memset(tiles->solid + (size_t)row * tiles->columns + (int)edges[0], 1,
               (size_t)(edges[2] - edges[0]));
    }
    return true;
}

/* Adds an axis-aligned rectangle, as tiles if it fits the grid and otherwise as a box. A box that
 * continues the previous one to the right is merged with it. */
static void add_upright(Build *build, Area area)
{
    Level *level = build->level;
    if (fill_tiles(build, area)) {
        return;
    }
    const LwShape last = level->shape_count > build->first_shape
                             ? level_shape(level, level->shape_count)
                             : (LwShape){0};
    const bool carries_on = last.kind == LW_SHAPE_BOX && last.angle == 0 && last.rounding == 0 &&
                            last.size.y == area.max.y - area.min.y &&
                            last.centre.y == lw_mix(area.min.y, area.max.y, 0.5f) &&
                            last.centre.x + last.size.x / 2 == area.min.x &&
                            area.max.x - area.min.x + last.size.x < LARGEST_OBSTACLE;
    area.min.x -= carries_on ? last.size.x : 0;
    level->shape_count -= carries_on;
    level_add_shape(level,
                    lw_box(lw_lerp(area.min, area.max, 0.5f), lw_sub(area.max, area.min), 0, 0));
}

static void add_walls(Build *build, const LwVec2 *points, int count, bool closed)
{
    for (int i = !closed; i < count; i++) {
        level_add_shape(build->level, lw_wall(points[(i + count - 1) % count], points[i], 0));
    }
}

static void add_polygon(Build *build, const LwVec2 *points, int count, int id)
{
    Problem fault;
    if (check_polygon(points, count, &fault)) {
        level_add_polygon(build->level, points, count, 1);
        return;
    }
    add_walls(build, points, count, true);
    if (count > 3 && !build->map->summary->warning.text[0]) {
        problem_format(&build->map->summary->warning, "object %d: %s. Only its outline is solid",
                       id, fault.text);
    }
}

static void add_round(Build *build, const MapOutline *outline, const LwVec2 *corners,
                      bool is_on_tile)
{
    const LwVec2 centre = lw_lerp(corners[0], corners[2], 0.5f);
    const LwVec2 across = lw_scale(lw_sub(corners[1], corners[0]), 0.5f);
    const LwVec2 down = lw_scale(lw_sub(corners[3], corners[0]), 0.5f);
    const LwVec2 radii = {lw_length(across), lw_length(down)};
    const bool is_circle = fabsf(radii.x - radii.y) < 0.01f;
    Level *level = build->level;
    if (is_circle && !is_on_tile && radii.x >= 1 && radii.x <= LARGEST_OBSTACLE &&
        level->circle_count < MOST_CIRCLES) {
        level_add_circle(level, obstacle_rock(centre, radii.x));
    } else if (is_circle || outline->kind == OUTLINE_CAPSULE || lw_min(radii.x, radii.y) == 0) {
        level_add_shape(level, lw_box(centre, lw_scale(radii, 2), lw_degrees(across),
                                      lw_min(radii.x, radii.y)));
    } else {
        /* Enough corners to stay within 0.1 px of the ellipse, up to a radius of 290 px. */
        const int count = 4 * (int)lw_clamp(ceilf(1.76f * sqrtf(lw_max(radii.x, radii.y))), 2,
                                            MOST_PIECE_CORNERS / 4.0f);
        LwVec2 points[MOST_PIECE_CORNERS];
        for (int i = 0; i < count; i++) {
            points[i] = transformed(&(Transform){across, down, centre},
                                    lw_direction(2 * LW_PI * (float)i / (float)count));
        }
        build->work_left -= count;
        add_polygon(build, points, count, outline->id);
    }
}

static void add_outline_at(Build *build, const MapOutline *outline, const Transform *place,
                           bool is_on_tile)
{
    LwVec2 *points = allocate(outline->count + 4, sizeof *points);
    Area area = NOWHERE;
    bool is_near = true;
    for (int i = 0; i < outline->count; i++) {
        points[i] = transformed(place, build->map->points.items[outline->first + i]);
        area = including(area, points[i]);
        is_near &=
            fabsf(points[i].x) <= FURTHEST_COORDINATE && fabsf(points[i].y) <= FURTHEST_COORDINATE;
    }
    const LwVec2 first = lw_sub(points[1], points[0]);
    const LwVec2 second = lw_sub(points[3], points[0]);
    const int shapes_before = build->level->shape_count;
    if (!is_near || lw_distance(area.min, area.max) > FURTHEST_COORDINATE) {
        build->is_too_far |= outline->count > 0;
    } else if (outline->kind == OUTLINE_LINE) {
        add_walls(build, points, outline->count, false);
    } else if (outline->kind == OUTLINE_ELLIPSE || outline->kind == OUTLINE_CAPSULE) {
        add_round(build, outline, points, is_on_tile);
    } else if (outline->kind == OUTLINE_RECTANGLE && first.x * first.y == 0 &&
               second.x * second.y == 0) {
        add_upright(build, area);
    } else {
        add_polygon(build, points, outline->count, outline->id);
    }
    /* Charge for the corners only if the outline added shapes: filling tiles costs no memory. */
    build->work_left -= build->level->shape_count > shapes_before ? outline->count : 0;
    build->work_left -= ++build->outlines_seen % 8 == 0;
    free(points);
}

static bool has_room(const Build *build)
{
    return build->work_left >= 0 && build->level->shape_count <= MOST_SHAPES - 4;
}

static void add_outlines(Build *build, int first, int count, const Transform *place,
                         bool is_on_tile)
{
    for (int i = first; i < first + count && has_room(build); i++) {
        add_outline_at(build, &build->map->outlines.items[i], place, is_on_tile);
    }
}

/* A tile's picture stands on the bottom left corner of its cell. */
static void add_tile_shapes(Build *build, const Block *block, int cell, const Tileset *tileset,
                            const MapTile *tile)
{
    const uint32_t gid = block->cells[cell];
    LwVec2 size = tileset->fits_grid ? block->cell : tile->size;
    size = gid & FLIPPED_DIAGONALLY ? lw_vec2(size.y, size.x) : size;
    Transform place = tile_transform(gid, tile->size, size);
    place.origin = lw_add(lw_add(place.origin, tileset->offset),
                          lw_add(block_corner(block, cell), lw_vec2(0, block->cell.y - size.y)));
    add_outlines(build, tile->first_outline, tile->outline_count, &place, true);
}

static void add_block(Build *build, const Block *block, uint8_t *painted)
{
    const Map *map = build->map;
    const MapSwitch *switches = map->summary->switches;
    const Tiles *grid = &build->level->tiles;
    const Tileset *tileset = NULL;
    const MapTile *tile = NULL;
    uint32_t known = 0;
    for (int cell = 0; cell < block->columns * block->rows && has_room(build); cell++) {
        const uint32_t number = block->cells[cell] & TILE_NUMBER_BITS;
        if (number == 0) {
            continue;
        }
        tile = number == known || block->is_int_grid ? tile : map_find_tile(map, number, &tileset);
        known = number;
        const int by_tile = map->facts[block->layer].is_all_open ? NO_SWITCH : tile_switch(tile);
        const bool solid = switches[block->is_int_grid ? (int)number : block->layer].solid ||
                           (by_tile != NO_SWITCH && switches[by_tile].solid);
        const LwVec2 corner = block_corner(block, cell);
        const int under = painted && !solid ? tile_under_cell(grid, block, cell) : -1;
        if (under >= 0) {
            painted[tile_numbered(grid, under) - grid->solid] = 1;
        } else if (solid && tile && tile->outline_count > 0) {
            add_tile_shapes(build, block, cell, tileset, tile);
        } else if (solid) {
            build->is_too_far |=
                lw_max(fabsf(corner.x), fabsf(corner.y)) > FURTHEST_COORDINATE - block->cell.x;
            add_upright(build, (Area){corner, lw_add(corner, block->cell)});
        }
    }
}

bool build_level(Map *map, Level *level, uint8_t **painted)
{
    if (!lay_grid(map, &level->tiles)) {
        return false;
    }
    uint8_t *floor = painted ? (*painted = allocate(level->tiles.capacity, 1)) : NULL;
    Build build = {map, level, level->shape_count, MOST_MAP_CORNERS, .is_too_far = false};
    for (int i = 0; i < map->blocks.count; i++) {
        add_block(&build, &map->blocks.items[i], floor);
    }
    const MapSwitch *switches = map->summary->switches;
    for (int i = 0; i < map->objects.count; i++) {
        const MapObject *object = &map->objects.items[i];
        if (switches[object->own].solid ||
            (object->by_tile != NO_SWITCH && switches[object->by_tile].solid)) {
            add_outlines(&build, object->first_outline, object->outline_count, &object->place,
                         false);
        }
    }
    if (build.is_too_far) {
        return fail_with(map->problem, "something solid in it reaches beyond 1,000,000 px");
    }
    return has_room(&build) ||
           fail_with(map->problem,
                     "it has too many solid shapes; the limit is %d, with %d corners in all",
                     MOST_SHAPES, MOST_MAP_CORNERS);
}
