/* The outlines of Tiled's objects, in layers and on tiles, with what their templates give them. */
#include <leeway/maths.h>
#include <stdlib.h>
#include <string.h>

#include "maps/tiled.h"

const Node *giver(const Object *object, const char *name)
{
    return member(object->own, name) ? object->own : object->from.object;
}

static bool has(const Object *object, const char *name)
{
    const Node *value = member(giver(object, name), name);
    return value && !cJSON_IsFalse(value);
}

float object_figure(const Object *object, const char *name, float otherwise)
{
    return number_in(giver(object, name), name, otherwise);
}

const char *object_name(const Object *object)
{
    return string_in(giver(object, "name"), "name");
}

const char *object_class(const Object *object)
{
    return class_of(*class_of(object->own) ? object->own : object->from.object);
}

bool find_template(Tiled *tiled, const char *naming_file, Object *object)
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

/* Right angles are exact. */
Transform object_placement(const Object *object, LwVec2 offset)
{
    const float degrees = fmodf(object_figure(object, "rotation", 0), 360);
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

void add_rectangle(Map *map, FigureKind kind, LwVec2 size)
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
bool add_own_figure(Map *map, const Object *object)
{
    const LwVec2 size = {object_figure(object, "width", 0), object_figure(object, "height", 0)};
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

bool check_corners(const Map *map)
{
    return map->points.count <= MOST_MAP_CORNERS ||
           fail_with(map->problem, "its shapes have too many corners; the limit is %d in all",
                     MOST_MAP_CORNERS);
}

/* Properties count before the class, and that before the name. */
Marking marking_of_object(const Object *object)
{
    const Marking markings[] = {
        marking_of_properties(member(object->own, "properties"), NULL),
        marking_of_properties(member(object->from.object, "properties"), NULL),
        marking_of_name(object_class(object)), marking_of_name(object_name(object))};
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
        const Transform place = object_placement(&object, lw_vec2(0, 0));
        if (marking_of_object(&object) != MARKED_OPEN) {
            add_own_figure(map, &object);
        }
        for (int i = first; i < map->points.count; i++) {
            map->points.items[i] = transformed(&place, map->points.items[i]);
        }
    }
    return true;
}
