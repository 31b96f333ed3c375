/* What the parts of the reader of Tiled's maps share. */
#ifndef MAPS_TILED_H
#define MAPS_TILED_H

#include "maps/map.h"

typedef struct Template {
    int number;
    Text path;
    Node *root; /* NULL if it is missing */
    const Node *object;
    int tileset; /* or -1 */
    uint32_t first_gid;
} Template;

typedef struct Tiled {
    Map *map;
    const char *path;
    LIST_OF(Template) templates;
} Tiled;

/* tile_data.c: fills the cells from the "data" of a chunk or of the layer itself. */
bool read_tile_data(const Node *layer, const Node *data, uint32_t *cells, int count,
                    Problem *problem);

/* tilesets.c: reads an embedded or an external tileset. */
bool read_tileset(Tiled *tiled, const Node *entry, const char *path, uint32_t first_gid);

/* tiled_objects.c */
bool read_objects(Tiled *tiled, const Node *group, int layer, LwVec2 offset);

/* tiled_outlines.c */

/* An object, with whatever its template gives it that it does not say itself. */
typedef struct Object {
    const Node *own;
    Template from;
    const char *name, *class_name;
    LwVec2 size;
    double gid; /* of its tile, or 0 */
    Marking marking;
    Transform place;
} Object;

bool read_object(Tiled *tiled, const Node *node, const char *path, LwVec2 offset, Object *object);
void add_outline(Map *map, OutlineKind kind, const LwVec2 *points, int count);
void add_rectangle(Map *map, OutlineKind kind, LwVec2 size);

/* Adds an object's outline in its local px. False for a point or a text, which has none. */
bool add_own_outline(Map *map, const Object *object);
bool check_corners(const Map *map);

static inline const char *class_of(const Node *node)
{
    return *string_in(node, "class") ? string_in(node, "class") : string_in(node, "type");
}

#endif
