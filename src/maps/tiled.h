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

/* tilesets.c: one that is in the file, or that it names. */
bool read_tileset(Tiled *tiled, const Node *entry, const char *path, uint32_t first_gid);

/* tiled_objects.c */
bool read_objects(Tiled *tiled, const Node *group, int layer, LwVec2 offset);

/* tiled_figures.c */

/* An object, and the template that gives it whatever it does not say. */
typedef struct Object {
    const Node *own;
    Template from;
} Object;

const Node *giver(const Object *object, const char *name);
float object_figure(const Object *object, const char *name, float otherwise);
const char *object_name(const Object *object);
const char *object_class(const Object *object);
bool find_template(Tiled *tiled, const char *naming_file, Object *object);
Transform object_placement(const Object *object, LwVec2 offset);
void add_rectangle(Map *map, FigureKind kind, LwVec2 size);
bool add_own_figure(Map *map, const Object *object);
bool check_corners(const Map *map);
Marking marking_of_object(const Object *object);

/* Adds the figures of the objects on a tile. */
bool read_tile_shapes(Tiled *tiled, const Node *group, const char *path);

void add_figure(Map *map, FigureKind kind, const LwVec2 *points, int count);

static inline const char *class_of(const Node *node)
{
    return *string_in(node, "class") ? string_in(node, "class") : string_in(node, "type");
}

#endif
