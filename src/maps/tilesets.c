/* What a tileset says of its tiles: their shapes, and their properties. */
#include <stdlib.h>
#include <string.h>

#include "maps/tiled.h"

static float share_along(const char *name, const char *start, const char *end)
{
    return strstr(name, start) ? 0 : strstr(name, end) ? 1 : 0.5f;
}

static LwVec2 alignment_of(const char *name)
{
    name = !*name || same_word(name, "unspecified") ? "bottomleft" : name;
    return lw_vec2(share_along(name, "left", "right"), share_along(name, "top", "bottom"));
}

static void add_sides(Map *map, LwVec2 size, int sides)
{
    const LwVec2 corners[] = {{0, 0}, {size.x, 0}, size, {0, size.y}, {0, 0}};
    for (int side = 0; side < 4; side++) {
        if (sides >> side & 1) {
            add_outline(map, OUTLINE_LINE, corners + side, 2);
        }
    }
}

static bool read_tile_shapes(Tiled *tiled, const Node *group, const char *path)
{
    Map *map = tiled->map;
    for (const Node *node = first_in(group, "objects"); node; node = node->next) {
        Object object;
        if (!read_object(tiled, node, path, lw_vec2(0, 0), &object) || !check_corners(map)) {
            return false;
        }
        const int first = map->points.count;
        if (object.marking != MARKED_OPEN) {
            add_own_outline(map, &object);
        }
        for (int i = first; i < map->points.count; i++) {
            map->points.items[i] = transformed(&object.place, map->points.items[i]);
        }
    }
    return true;
}

/* A tile has a size of its own in a collection of images. */
static bool read_tile(Tiled *tiled, const Node *node, const Node *properties, LwVec2 size,
                      const char *path)
{
    Map *map = tiled->map;
    size = vector_in(member(node, "image"), "width", "height", size);
    size = vector_in(node, "width", "height", vector_in(node, "imagewidth", "imageheight", size));
    int sides = 0;
    MapTile tile = {node->string ? (int)(strtoul(node->string, NULL, 10) & TILE_NUMBER_BITS)
                                 : whole_in(node, "id"),
                    lw_vec2(lw_max(size.x, 1), lw_max(size.y, 1)),
                    marking_of_properties(properties, &sides), marking_of_name(class_of(node)),
                    .first_outline = map->outlines.count};
    tile.marking =
        tile.marking == UNMARKED && tile.class_marking >= MARKED_WALL ? MARKED_SOLID : tile.marking;
    const Node *group =
        member(node, "objectgroup") ? member(node, "objectgroup") : first_in(node, "layers");
    if (!read_tile_shapes(tiled, group, path)) {
        return false;
    }
    tile.has_shapes = map->outlines.count > tile.first_outline;
    add_sides(map, tile.size, tile.has_shapes ? 0 : sides);
    tile.outline_count = map->outlines.count - tile.first_outline;
    APPEND(map->tiles, tile);
    return true;
}

static int by_id(const void *a, const void *b)
{
    const MapTile *first = a;
    const MapTile *second = b;
    const int rank =
        4 * (second->has_shapes - first->has_shapes) + (second->marking - first->marking);
    return first->id != second->id ? (first->id > second->id) - (first->id < second->id) : rank;
}

static bool read_contents(Tiled *tiled, const Node *node, const char *path, uint32_t first_gid)
{
    Map *map = tiled->map;
    Tileset tileset = {first_gid,
                       vector_in(node, "tilewidth", "tileheight", map->cell),
                       vector_in(member(node, "tileoffset"), "x", "y", lw_vec2(0, 0)),
                       alignment_of(string_in(node, "objectalignment")),
                       same_word(string_in(node, "tilerendersize"), "grid"),
                       .first_tile = map->tiles.count};
    bool ok = true;
    for (const Node *tile = first_in(node, "tiles"); ok && tile; tile = tile->next) {
        ok = read_tile(tiled, tile, member(tile, "properties"), tileset.tile_size, path);
    }
    /* Before Tiled 1.2, JSON had the properties apart. */
    for (const Node *tile = first_in(node, "tileproperties"); ok && tile; tile = tile->next) {
        ok = read_tile(tiled, tile, tile, tileset.tile_size, path);
    }
    tileset.tile_count = map->tiles.count - tileset.first_tile;
    if (tileset.tile_count > 0) {
        qsort(map->tiles.items + tileset.first_tile, tileset.tile_count, sizeof(MapTile), by_id);
    }
    APPEND(map->tilesets, tileset);
    return ok;
}

bool read_tileset(Tiled *tiled, const Node *entry, const char *path, uint32_t first_gid)
{
    Map *map = tiled->map;
    if (map->tilesets.count == MOST_MAP_FILES) {
        return fail_with(map->problem, "it has too many tilesets; the limit is %d", MOST_MAP_FILES);
    }
    const char *source = string_in(entry, "source");
    if (!*source || starts_with(source, ":/")) { /* ":/" names a tileset built into Tiled */
        return read_contents(tiled, entry, path, first_gid);
    }
    Text own_path = path_from(path, source);
    Node *root = map_read_tree(map, own_path.chars);
    if (root && (!member(root, "tilewidth") || member(root, "layers"))) {
        problem_format(map->problem, "%s is not a tileset", own_path.chars);
    }
    const bool ok = !map->problem->text[0] && read_contents(tiled, root, own_path.chars, first_gid);
    cJSON_Delete(root);
    text_free(&own_path);
    return ok;
}
