/* The outlines of Tiled's objects, in layers and on tiles, with what their templates give them. */
#include <leeway/maths.h>
#include <stdlib.h>
#include <string.h>

#include "maps/tiled.h"

/* The object's own member, or else its template's. */
static const Node *inherited(const Object *object, const char *name)
{
    return member(member(object->own, name) ? object->own : object->from.object, name);
}

static bool has(const Object *object, const char *name)
{
    return inherited(object, name) && !cJSON_IsFalse(inherited(object, name));
}

static Template find_template(Tiled *tiled, Text path)
{
    for (int i = 0; i < tiled->templates.count; i++) {
        if (strcmp(tiled->templates.items[i].path.chars, path.chars) == 0) {
            text_free(&path);
            return tiled->templates.items[i];
        }
    }
    Node *root = map_read_tree(tiled->map, path.chars);
    const Node *object =
        member(root, "object") ? member(root, "object") : first_in(root, "objects");
    const Template found = {tiled->templates.count, path, root, object, .tileset = -1};
    APPEND(tiled->templates, found);
    return found;
}

/* Properties count before the class, and that before the name. */
static Marking marking_of_object(const Object *object)
{
    const Marking markings[] = {
        marking_of_properties(member(object->own, "properties"), NULL),
        marking_of_properties(member(object->from.object, "properties"), NULL),
        marking_of_name(object->class_name), marking_of_name(object->name)};
    int first = 0;
    while (first < LENGTH_OF(markings) - 1 && markings[first] == UNMARKED) {
        first++;
    }
    return markings[first];
}

bool read_object(Tiled *tiled, const Node *node, const char *path, LwVec2 offset, Object *object)
{
    const char *template = string_in(node, "template");
    *object = (Object){node, .from.tileset = -1};
    if (*template) {
        object->from = find_template(tiled, path_from(path, template));
    }
    object->name = string_in(member(node, "name") ? node : object->from.object, "name");
    object->class_name = class_of(*class_of(node) ? node : object->from.object);
    object->size.x = (float)number_of(inherited(object, "width"), 0);
    object->size.y = (float)number_of(inherited(object, "height"), 0);
    object->gid = number_of(inherited(object, "gid"), 0);
    object->marking = marking_of_object(object);

    const float degrees = fmodf((float)number_of(inherited(object, "rotation"), 0), 360);
    LwVec2 turn = lw_direction(degrees * (LW_PI / 180));
    turn = fmodf(degrees, 90) == 0 ? lw_vec2(roundf(turn.x), roundf(turn.y)) : turn; /* exact */
    object->place =
        (Transform){turn, lw_perp(turn), lw_add(offset, vector_in(node, "x", "y", lw_vec2(0, 0)))};
    return !tiled->map->problem->text[0];
}

void add_outline(Map *map, OutlineKind kind, const LwVec2 *points, int count)
{
    APPEND(map->outlines, (MapOutline){kind, map->points.count, count, 0});
    for (int i = 0; i < count; i++) {
        APPEND(map->points, points[i]);
    }
}

void add_rectangle(Map *map, OutlineKind kind, LwVec2 size)
{
    add_outline(map, kind, (LwVec2[]){{0, 0}, {size.x, 0}, size, {0, size.y}}, 4);
}

static void add_points(Map *map, OutlineKind kind, const Node *list)
{
    add_outline(map, kind, NULL, 0);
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
    map->outlines.items[map->outlines.count - 1].count = map->points.count - first;
}

bool add_own_outline(Map *map, const Object *object)
{
    if (has(object, "polygon")) {
        add_points(map, OUTLINE_POLYGON, inherited(object, "polygon"));
    } else if (has(object, "polyline")) {
        add_points(map, OUTLINE_LINE, inherited(object, "polyline"));
    } else if (has(object, "point") || has(object, "text") || lw_is_zero(object->size)) {
        return false;
    } else {
        const OutlineKind kind = has(object, "capsule") ? OUTLINE_CAPSULE : OUTLINE_RECTANGLE;
        add_rectangle(map, has(object, "ellipse") ? OUTLINE_ELLIPSE : kind, object->size);
    }
    map->outlines.items[map->outlines.count - 1].id = whole_in(object->own, "id");
    return true;
}

bool check_corners(const Map *map)
{
    return map->points.count <= MOST_MAP_CORNERS ||
           fail_with(map->problem, "its shapes have too many corners; the limit is %d in all",
                     MOST_MAP_CORNERS);
}
