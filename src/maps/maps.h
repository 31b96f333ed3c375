/* Reads other programs' levels into a scene: Tiled, LDtk and CSV. docs/levels.md has the rules. */
#ifndef MAPS_MAPS_H
#define MAPS_MAPS_H

#include "sim/scene/scene.h"

/* The limits that docs/levels.md states. */
enum {
    LARGEST_MAP_FILES = 96 << 20, /* bytes, of a map and all that it names */
    MOST_MAP_VALUES = 6000000,    /* numbers, strings and brackets in one file */
    DEEPEST_MAP = 100,            /* elements or brackets within each other */
    MOST_MAP_TILES = 32 << 20,    /* in all layers together, unpacked */
    MOST_MAP_CORNERS = 4000000
};

typedef struct MapRequest {
    /* Replaces the text with a file's bytes, if there are no more than `limit`. */
    bool (*read)(Text *bytes, const char *path, int limit, Problem *problem);
    bool may_ask;    /* if it is unclear what is solid, set a question and do not fail */
    bool is_lenient; /* the choice was kept from earlier, so names that have gone are passed over */
    bool lacks_files; /* set on failure: it names files that could not be read */
} MapRequest;

/* Whether a file starts as XML or JSON does. */
bool looks_like_a_map(const Text *bytes);

/* Fails for a kind of file that is neither a scene nor a map, and says what it is. */
bool check_kind_of_file(const Text *bytes, const char *path, Problem *problem);

/* Adds the level from `bytes`, the contents of scene->tile_source, and fits the hero to it. */
bool scene_read_map(Scene *scene, const Text *bytes, MapRequest *request, Problem *problem);

uint64_t hash_choice(uint64_t hash, const LevelChoice *choice);

/* Sets `solid` or `open` as the summary's switches now are. False if that is too long to write
 * down. */
bool summary_choice(const MapSummary *summary, LevelChoice *choice);

#endif
