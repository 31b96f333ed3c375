/* A map as Tiled or LDtk has it, before it is decided what is solid. */
#ifndef MAPS_MAP_H
#define MAPS_MAP_H

#include "maps/maps.h"
#include "maps/markings.h"

enum {
    NO_SWITCH = -1,
    BY_SHAPES = 0,    /* the switch for the shapes that a tileset gives to its tiles */
    BY_PROPERTIES = 1 /* and that for the tiles that it marks */
};

#define FLIPPED_ACROSS 0x80000000u
#define FLIPPED_DOWN 0x40000000u
#define FLIPPED_DIAGONALLY 0x20000000u
#define TILE_NUMBER_BITS 0x0FFFFFFFu

typedef struct Transform {
    LwVec2 x_axis, y_axis, origin;
} Transform;

static inline LwVec2 transformed(const Transform *transform, LwVec2 point)
{
    return lw_add_scaled(lw_add_scaled(transform->origin, transform->x_axis, point.x),
                         transform->y_axis, point.y);
}

/* The first three have the four corners of a rectangle as their points. */
typedef enum OutlineKind {
    OUTLINE_RECTANGLE,
    OUTLINE_ELLIPSE,
    OUTLINE_CAPSULE,
    OUTLINE_POLYGON,
    OUTLINE_LINE
} OutlineKind;

typedef struct MapOutline {
    OutlineKind kind;
    int first, count; /* of the map's points */
    int id;           /* of its object, for messages */
} MapOutline;

/* A tile that its tileset says something about. Its outlines are in its own px. */
typedef struct MapTile {
    int id;
    LwVec2 size;
    Marking marking;
    Marking class_marking;
    bool has_shapes;
    int first_outline, outline_count;
} MapTile;

/* The switch that makes such a tile solid in any layer, or NO_SWITCH. */
static inline int tile_switch(const MapTile *tile)
{
    if (!tile || tile->marking == MARKED_OPEN) {
        return NO_SWITCH;
    }
    return tile->marking == MARKED_SOLID ? BY_PROPERTIES : tile->has_shapes ? BY_SHAPES : NO_SWITCH;
}

typedef struct Tileset {
    uint32_t first_gid; /* 0 for one that only a template uses */
    LwVec2 tile_size, offset;
    LwVec2 alignment; /* where a tile object's place is in it, from 0 to 1 */
    bool fits_grid;
    int first_tile, tile_count; /* in order of id */
} Tileset;

/* A rectangle of a tile layer. */
typedef struct Block {
    int layer; /* its switch */
    LwVec2 corner, cell;
    int columns, rows;
    uint32_t *cells; /* 0 for none, and else a tile of Tiled's; in an IntGrid, its value's switch */
    bool is_int_grid;
} Block;

static inline LwVec2 block_corner(const Block *block, int cell)
{
    const int row = cell / block->columns;
    return lw_vec2(block->corner.x + block->cell.x * (float)(cell % block->columns),
                   block->corner.y + block->cell.y * (float)row);
}

static inline int tile_under_cell(const Tiles *tiles, const Block *block, int cell)
{
    return tile_under(tiles, lw_add_scaled(block_corner(block, cell), block->cell, 0.5f));
}

/* An object, which is solid if either of its switches is. */
typedef struct MapObject {
    int own;     /* the switch of its kind, or else of its layer */
    int by_tile; /* see tile_switch */
    int first_outline, outline_count;
    Transform place;
} MapObject;

/* What the reader found out about a MapSwitch, which is a thing that the user can make solid. */
typedef struct SwitchFacts {
    Marking marking;
    int group; /* the switch of the group or the layer that it is in */
    bool is_group;
    bool is_kind;  /* of object or value, within a layer */
    bool is_tiles; /* a tile layer of Tiled's */
    bool open_by_property;
    bool is_all_open;   /* the layer is said to be open, whatever its tiles are */
    uint32_t name_hash; /* of a kind of object; 0 for one that takes in any name */
    int own_name;       /* where that begins in the whole name */
} SwitchFacts;

#define LIST_OF(Type)        \
    struct {                 \
        Type *items;         \
        int count, capacity; \
    }
#define APPEND(list, ...)                                                                         \
    ((list).items = grow((list).items, &(list).capacity, (list).count + 1, sizeof *(list).items), \
     (list).items[(list).count++] = (__VA_ARGS__))

typedef struct Map {
    MapRequest *request;
    MapSummary *summary; /* it holds the switches */
    Problem *problem;
    SwitchFacts facts[MOST_SWITCHES];
    uint64_t hash; /* of the files */
    int bytes_read, files_read, tile_total;
    Text missing; /* the files that could not be read */

    LwVec2 cell; /* px of a tile */
    LwVec2 size; /* px */
    bool is_infinite;
    int start_rank; /* 0 if it has no start */
    LwVec2 start;
    LIST_OF(Block) blocks;
    LIST_OF(MapObject) objects;
    LIST_OF(MapOutline) outlines;
    LIST_OF(LwVec2) points;
    LIST_OF(Tileset) tilesets;
    LIST_OF(MapTile) tiles;
} Map;

/* map.c */

void map_free(Map *map);

/* Notes a file that has been read, so that it is watched. */
void map_note_file(Map *map, const char *path, const Text *bytes);

/* The path of a file that another names. The caller frees it. */
Text path_from(const char *naming_file, const char *name);

/* NULL on failure. If the file is only missing, that is noted, and there is no problem yet. */
Node *map_read_tree(Map *map, const char *path);

/* NO_SWITCH, with a problem, past the limit. */
int map_add_switch(Map *map, const char *name, const char *noun, SwitchFacts facts);

/* Adds a block and returns its zeroed cells. On failure, returns NULL and sets map->problem. */
uint32_t *map_add_block(Map *map, Block block);

void map_offer_start(Map *map, const char *name, LwVec2 place);

/* NULL for a tile that its tileset says nothing about. `*tileset` may be NULL too. */
const MapTile *map_find_tile(const Map *map, uint32_t gid, const Tileset **tileset);
const MapTile *tileset_find_tile(const Map *map, const Tileset *tileset, uint32_t id);

/* From a tile's own px to a box of this size at 0 0, flipped as `gid` says. */
Transform tile_transform(uint32_t gid, LwVec2 own_size, LwVec2 size);

/* The readers. The problem of the first starts with FILE:LINE. */
bool read_csv(Tiles *tiles, const Text *bytes, const TileSource *source, MapSummary *summary,
              Problem *problem);
bool read_tiled(Map *map, const Node *root, const char *path);
bool read_ldtk(Map *map, const Node *root, const char *path, const char *level);

/* solid_choice.c: sets the switches as `solid` says, or else by their markings. */
bool choose_solid(Map *map, const char *solid);

/* map_level.c: adds what is solid. `painted` may be NULL, and else gets new memory with a 1 for
 * each tile that has a picture of something open on it. */
bool build_level(Map *map, Level *level, uint8_t **painted);

/* Its width and height, and any tiles and start beyond them. */
void map_extent(const Map *map, LwVec2 *min, LwVec2 *max);

#endif
