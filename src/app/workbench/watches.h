/* The files that the game follows as they are edited outside it. */
#ifndef APP_WORKBENCH_WATCHES_H
#define APP_WORKBENCH_WATCHES_H

#include "platform/files.h"
#include "sim/scene/scene.h"

typedef struct WatchedFile {
    Path path; /* empty when there is none */
    uint64_t stamp;
    uint64_t last_seen; /* a change counts once it stops, so a half-written file is not read */
} WatchedFile;

/* A watched scene file and its last contents, so that only the differences are applied. */
typedef struct WatchedScene {
    WatchedFile file;
    Scene known; /* with no groups, the file is taken to match the open scene */
} WatchedScene;

/* Zeroed, there are none. */
typedef struct Watches {
    WatchedScene opened;
    WatchedScene copy; /* the last that was saved */
    WatchedFile level; /* all the files that the open scene's level came from, with no path */
    WatchedFile tuning;
    int tuning_group; /* that the tuning was saved from or loaded into */
    float wait;       /* s until the next look */
} Watches;

void watches_free(Watches *watches);
WatchedFile watch_file(const char *path);
bool watch_has_changed(WatchedFile *file);

/* The same for a level's files. `map` may be NULL. */
WatchedFile watch_level(const MapSummary *map);
bool watch_level_has_changed(WatchedFile *file, const MapSummary *map);

/* Takes over the scene's memory. */
void watch_learn(WatchedScene *watch, const Scene *scene);

#endif
