/* Tiled's objects, in a layer or on a tile, with their templates. */
#include <leeway/maths.h>
#include <stdlib.h>
#include <string.h>

#include "maps/tiled.h"

/* An object, and the template that gives it whatever it does not say. */
typedef struct Object {
    const Node *own;
    Template from;
} Object;

static const Node *giver(const Object *object, const char *name)
{
    return member(object->own, name) ? object->own : object->from.object;
}

static bool has(const Object *object, const char *name)
{
    const Node *value = member(giver(object, name), name);
    return value && !cJSON_IsFalse(value);
}

static float figure_of(const Object *object, const char *name, float otherwise)
{
    return number_in(giver(object, name), name, otherwise);
}

static const char *name_of(const Object *object)
{
    return string_in(giver(object, "name"), "name");
}

static const char *object_class(const Object *object)
{
    return class_of(*class_of(object->own) ? object->own : object->from.object);
}

static bool find_template(Tiled *tiled, const char *naming_file, Object *object)
{
    const char *name = string_in(object->own, "template");
    if (!*name) {
        return true;
    }
    Template *found = &object->from;
    found->path = path_from(naming_file, name);
    for (int i = 0; i < tiled->templates.count; i++) {
        if (strcmp(tiled->templates.items[i].path.chars, found->path.chars) == 0) {
            text_free(&found->path);
            *found = tiled->templates.items[i];
            return true;
        }
    }
    found->root = map_read_tree(tiled->map, found->path.chars);
    found->object = member(found->root, "object") ? member(found->root, "object")
                                                  : first_in(found->root, "objects");
    found->number = tiled->templates.count;
    APPEND(tiled->templates, *found);
    return !tiled->map->problem->text[0];
}

/* A tile's own shapes are never tiles, so only the objects of a layer need this. */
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

/* Right angles are exact. */
static Transform placement(const Object *object, LwVec2 offset)
{
    const float degrees = fmodf(figure_of(object, "rotation", 0), 360);
    LwVec2 turn = lw_direction(degrees * (LW_PI / 180));
    turn = fmodf(degrees, 90) == 0 ? lw_vec2(roundf(turn.x), roundf(turn.y)) : turn;
    return (Transform){turn, lw_perp(turn),
                       lw_add(offset, vector_in(object->own, "x", "y", lw_vec2(0, 0)))};
}

void add_figure(Map *map, FigureKind kind, const LwVec2 *points, int count)
{
    APPEND(map->figures, (MapFigure){kind, map->points.count, count, 0});
    for (int i = 0; i < count; i++) {
        APPEND(map->points, points[i]);
    }
}

static void add_rectangle(Map *map, FigureKind kind, LwVec2 size)
{
    add_figure(map, kind, (LwVec2[]){{0, 0}, {size.x, 0}, size, {0, size.y}}, 4);
}

static void add_points(Map *map, FigureKind kind, const Node *list)
{
    add_figure(map, kind, NULL, 0);
    const int first = map->points.count;
    for (const Node *point = cJSON_IsArray(list) ? list->child : NULL; point; point = point->next) {
        APPEND(map->points, vector_in(point, "x", "y", lw_vec2(0, 0)));
    }
    char *end = NULL;
    for (const char *text = string_in(list, "points"); map->points.count <= MOST_MAP_CORNERS;
         text = end) {
        const float x = (float)strtod(text, &end);
        if (end == text || *end != ',') {
            break;
        }
        APPEND(map->points, lw_vec2(x, (float)strtod(end + 1, &end)));
    }
    map->figures.items[map->figures.count - 1].count = map->points.count - first;
}

/* In its own px. A point or a text has none. */
static bool add_own_figure(Map *map, const Object *object)
{
    const LwVec2 size = {figure_of(object, "width", 0), figure_of(object, "height", 0)};
    const char *list = has(object, "polygon") ? "polygon" : "polyline";
    if (has(object, list)) {
        add_points(map, has(object, "polygon") ? FIGURE_POLYGON : FIGURE_LINE,
                   member(giver(object, list), list));
    } else if (!has(object, "point") && !has(object, "text") && !lw_is_zero(size)) {
        add_rectangle(map,
                      has(object, "ellipse")   ? FIGURE_ELLIPSE
                      : has(object, "capsule") ? FIGURE_CAPSULE
                                               : FIGURE_RECTANGLE,
                      size);
    } else {
        return false;
    }
    map->figures.items[map->figures.count - 1].id = whole_in(object->own, "id");
    return true;
}

static bool check_corners(const Map *map)
{
    return map->points.count <= MOST_MAP_CORNERS ||
           fail_with(map->problem, "its shapes have too many corners; the limit is %d in all",
                     MOST_MAP_CORNERS);
}

/* Properties count before the class, and that before the name. */
static Marking marking_of_object(const Object *object)
{
    const Marking markings[] = {
        marking_of_properties(member(object->own, "properties"), NULL),
        marking_of_properties(member(object->from.object, "properties"), NULL),
        marking_of_name(object_class(object)), marking_of_name(name_of(object))};
    int first = 0;
    while (first < LENGTH_OF(markings) - 1 && markings[first] == UNMARKED) {
        first++;
    }
    return markings[first];
}

bool read_tile_shapes(Tiled *tiled, const Node *group, const char *path)
{
    Map *map = tiled->map;
    for (const Node *node = first_in(group, "objects"); node; node = node->next) {
        Object object = {node, {.tileset = -1}};
        if (!find_template(tiled, path, &object) || !check_corners(map)) {
            return false;
        }
        const int first = map->points.count;
        const Transform place = placement(&object, lw_vec2(0, 0));
        if (marking_of_object(&object) != MARKED_OPEN) {
            add_own_figure(map, &object);
        }
        for (int i = first; i < map->points.count; i++) {
            map->points.items[i] = transformed(&place, map->points.items[i]);
        }
    }
    return true;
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

/* Gives it the shapes of its tile, or else the whole of its picture. Returns the middle of that. */
static LwVec2 shape_as_tile(Map *map, const Object *object, MapObject *added, Marking *marking)
{
    const uint32_t gid = (uint32_t)(int64_t)number_of(member(giver(object, "gid"), "gid"), 0);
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
    LwVec2 size = {figure_of(object, "width", 0), figure_of(object, "height", 0)};
    size = lw_is_zero(size) ? own : size;
    const Transform flip = tile_transform(gid, own, size);
    const LwVec2 corner = {size.x * (tileset->offset.x / own.x - tileset->alignment.x),
                           size.y * (tileset->offset.y / own.y - tileset->alignment.y)};
    const LwVec2 turn = added->place.x_axis;
    added->place = (Transform){lw_rotate(flip.x_axis, turn), lw_rotate(flip.y_axis, turn),
                               transformed(&added->place, lw_add(corner, flip.origin))};
    if (tile && tile->figure_count > 0) {
        added->first_figure = tile->first_figure;
        added->figure_count = tile->figure_count;
    } else {
        add_rectangle(map, FIGURE_RECTANGLE, own);
        added->figure_count = 1;
    }
    *marking =
        tile && *marking == UNMARKED && tile->class_marking == MARKED_OPEN ? MARKED_OPEN : *marking;
    added->by_tile = *marking == MARKED_OPEN ? NO_SWITCH : tile_switch(tile);
    return transformed(&added->place, lw_scale(own, 0.5f));
}

bool read_objects(Tiled *tiled, const Node *group, int layer, LwVec2 offset)
{
    Map *map = tiled->map;
    for (const Node *node = first_in(group, "objects"); node; node = node->next) {
        Object object = {node, {.tileset = -1}};
        if (!find_template(tiled, tiled->path, &object) || !read_template_tileset(tiled, &object) ||
            !check_corners(map)) {
            return false;
        }
        MapObject added = {layer, NO_SWITCH, map->figures.count, 0, placement(&object, offset)};
        Marking marking = marking_of_object(&object);
        LwVec2 middle = transformed(&added.place, lw_vec2(figure_of(&object, "width", 0) / 2,
                                                          figure_of(&object, "height", 0) / 2));
        if (figure_of(&object, "gid", 0) != 0) {
            middle = shape_as_tile(map, &object, &added, &marking);
        } else {
            added.figure_count = add_own_figure(map, &object);
        }
        const char *kind = *object_class(&object) ? object_class(&object) : name_of(&object);
        map_offer_start(map, object_class(&object), middle);
        map_offer_start(map, *kind ? name_of(&object) : string_in(group, "name"), middle);
        if (added.figure_count == 0) {
            continue;
        }
        if (*kind || marking != UNMARKED) {
            added.own = kind_switch(map, layer,
                                    *kind                ? kind
                                    : marking > UNMARKED ? "solid"
                                                         : "open",
                                    marking);
        }
        if (added.own == NO_SWITCH) {
            return false;
        }
        added.by_tile = map->facts[layer].bars_marks ? NO_SWITCH : added.by_tile;
        map->summary->switches[added.own].count++;
        map->summary->switches[layer].count += added.own != layer;
        if (added.by_tile != NO_SWITCH) {
            map->summary->switches[added.by_tile].count++;
        }
        APPEND(map->objects, added);
    }
    return check_corners(map);
}
