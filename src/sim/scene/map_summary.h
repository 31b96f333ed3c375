/* Where a scene's level is read from, what is chosen of it, and what that file offers. */
#ifndef SIM_SCENE_MAP_SUMMARY_H
#define SIM_SCENE_MAP_SUMMARY_H

#include "base/text.h"

enum {
    MOST_SWITCHES = 1000,
    MOST_MAP_LEVELS = 1000,
    MOST_MAP_FILES = 256,
    MAP_NAME_SIZE = 96 /* bytes, with the final 0 */
};

/* The values of those keys of [tiles], as they are written. Each is empty if it is not given. */
typedef struct LevelChoice {
    char solid[2000];
    char open[2000];
    char level[MAP_NAME_SIZE];
} LevelChoice;

typedef struct TileSource {
    char file[1024];
    LevelChoice choice;
    bool is_placed; /* the scene gives a size or an origin */
} TileSource;

/* A layer, a kind of object, or a value of a CSV file. */
typedef struct MapSwitch {
    char name[MAP_NAME_SIZE];
    const char *noun; /* for what it counts: "tile" or "object". NULL for a group of layers */
    int count;
    int follows; /* the switch of the layer that makes it solid too, or -1 */
    bool solid;
} MapSwitch;

typedef struct MapSummary {
    bool is_csv;
    Problem question; /* why the file does not make plain what is solid; or empty */
    Problem taken;    /* a line that says what is */
    Problem warning;  /* usually empty */
    MapSwitch switches[MOST_SWITCHES];
    int switch_count;
    char levels[MOST_MAP_LEVELS][MAP_NAME_SIZE];
    int level_count;
    int level;
    uint64_t own_choice; /* a hash of the choice that the scene's own file makes */
    char files[16384];   /* the paths that were read, each with its 0, and then an empty one */
} MapSummary;

#endif
