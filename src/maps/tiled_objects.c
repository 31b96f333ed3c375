/* Tiled's layers of objects. */

#include "maps/tiled.h"

/* Reads the tileset that an object's template names, once for each template. */
static bool read_template_tileset(Tiled *tiled, Object *object)
{
    Template *from = &object->from;
    const Node *entry = member(from->root, "tileset") ? member(from->root, "tileset")
                                                      : first_in(from->root, "tilesets");
    if (!entry || from->tileset >= 0) {
        return true;
    }
    from->tileset = tiled->map->tilesets.count;
    from->first_gid = (uint32_t)whole_in(entry, "firstgid");
    tiled->templates.items[from->number] = *from;
    return read_tileset(tiled, entry, from->path.chars, 0);
}

/* The switch for the objects of one layer that have this name and marking. Past a number of them,
 * those that are left share one for each marking. */
static int kind_switch(Map *map, int layer, const char *name, Marking marking)
{
    static const char *const others[] = {"others, open", "others", "scenery", "walls", "solid"};
    const MapSummary *summary = map->summary;
    const bool has_room =
        summary->switch_count < layer + 24 && summary->switch_count < MOST_SWITCHES / 2;
    const uint32_t hash = word_hash(name) | 1;
    for (int i = layer + 1; i < summary->switch_count; i++) {
        if (map->facts[i].marking == marking &&
            (map->facts[i].name_hash == hash || map->facts[i].name_hash == 0)) {
            return i;
        }
    }
    return map_add_switch(
        map, has_room ? name : others[marking - MARKED_OPEN], "object",
        (SwitchFacts){marking, layer, .is_kind = true, .name_hash = has_room ? hash : 0});
}

/* Gives a tile object its tile's collision shapes, or else its image's rectangle. Returns the
 * centre of the image. */
static LwVec2 shape_as_tile(Map *map, Object *object, MapObject *added)
{
    const uint32_t gid = (uint32_t)(int64_t)object->gid;
    const Tileset *tileset = NULL;
    const MapTile *tile = NULL;
    if (member(object->own, "gid") || object->from.tileset < 0) {
        tile = map_find_tile(map, gid, &tileset);
    } else {
        tileset = &map->tilesets.items[object->from.tileset];
        tile = tileset_find_tile(map, tileset, (gid - object->from.first_gid) & TILE_NUMBER_BITS);
    }
    const Tileset plain = {.tile_size = map->cell, .alignment = {0, 1}};
    tileset = tileset ? tileset : &plain;
    LwVec2 own = tile ? tile->size : tileset->tile_size;
    own = lw_vec2(lw_max(own.x, 1), lw_max(own.y, 1));
    const LwVec2 size = lw_is_zero(object->size) ? own : object->size;
    const Transform flip = tile_transform(gid, own, size);
    const LwVec2 corner = {size.x * (tileset->offset.x / own.x - tileset->alignment.x),
                           size.y * (tileset->offset.y / own.y - tileset->alignment.y)};
    const LwVec2 turn = added->place.x_axis;
    added->place = (Transform){lw_rotate(flip.x_axis, turn), lw_rotate(flip.y_axis, turn),
                               transformed(&added->place, lw_add(corner, flip.origin))};
    if (tile && tile->outline_count > 0) {
        added->first_outline = tile->first_outline;
        added->outline_count = tile->outline_count;
    } else {
        add_rectangle(map, OUTLINE_RECTANGLE, own);
        added->outline_count = 1;
    }
    if (tile && object->marking == UNMARKED && tile->class_marking == MARKED_OPEN) {
        object->marking = MARKED_OPEN;
    }
    added->by_tile = object->marking == MARKED_OPEN ? NO_SWITCH : tile_switch(tile);
    return transformed(&added->place, lw_scale(own, 0.5f));
}

static bool add_object(Map *map, MapObject added, const char *kind, Marking marking)
{
    const int layer = added.own;
    if (*kind || marking != UNMARKED) {
        const char *unnamed = marking > UNMARKED ? "solid" : "open";
        added.own = kind_switch(map, layer, *kind ? kind : unnamed, marking);
    }
    if (added.own == NO_SWITCH) {
        return false;
    }
    added.by_tile = map->facts[layer].is_all_open ? NO_SWITCH : added.by_tile;
    map->summary->switches[added.own].count++;
    map->summary->switches[layer].count += added.own != layer;
    if (added.by_tile != NO_SWITCH) {
        map->summary->switches[added.by_tile].count++;
    }
    APPEND(map->objects, added);
    return true;
}

bool read_objects(Tiled *tiled, const Node *group, int layer, LwVec2 offset)
{
    Map *map = tiled->map;
    for (const Node *node = first_in(group, "objects"); node; node = node->next) {
        Object object;
        if (!read_object(tiled, node, tiled->path, offset, &object) ||
            !read_template_tileset(tiled, &object) || !check_corners(map)) {
            return false;
        }
        MapObject added = {layer, NO_SWITCH, map->outlines.count, 0, object.place};
        LwVec2 middle = transformed(&object.place, lw_scale(object.size, 0.5f));
        if (object.gid != 0) {
            middle = shape_as_tile(map, &object, &added);
        } else {
            added.outline_count = add_own_outline(map, &object);
        }
        const char *kind = *object.class_name ? object.class_name : object.name;
        map_offer_start(map, object.class_name, middle);
        map_offer_start(map, *kind ? object.name : string_in(group, "name"), middle);
        if (added.outline_count > 0 && !add_object(map, added, kind, object.marking)) {
            return false;
        }
    }
    return check_corners(map);
}
