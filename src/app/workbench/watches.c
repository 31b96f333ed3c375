#include "app/workbench/watches.h"

#include <string.h>

void watches_free(Watches *watches)
{
    scene_free(&watches->opened.known);
    scene_free(&watches->copy.known);
    *watches = (Watches){0};
}

WatchedFile watch_file(const char *path)
{
    const uint64_t stamp = file_stamp(path);
    return (WatchedFile){path_of("%s", path), stamp, stamp};
}

static bool settles_on(WatchedFile *file, uint64_t stamp)
{
    bool settled = stamp != 0 && stamp != file->stamp && stamp == file->last_seen;
    file->last_seen = stamp;
    file->stamp = settled ? stamp : file->stamp;
    return settled;
}

bool watch_has_changed(WatchedFile *file)
{
    return settles_on(file, file_stamp(file->path.text));
}

/* A hash of the stamps of all the level's files. 0 while any is missing. */
static uint64_t level_stamp(const MapSummary *map)
{
    uint64_t all = FIRST_HASH;
    for (const char *path = map ? map->files : ""; *path && all != 0; path += strlen(path) + 1) {
        const uint64_t stamp = file_stamp(path);
        all = stamp != 0 ? hash_bytes(all, &stamp, sizeof stamp) : 0;
    }
    return all;
}

WatchedFile watch_level(const MapSummary *map)
{
    const uint64_t stamp = level_stamp(map);
    return (WatchedFile){.stamp = stamp, .last_seen = stamp};
}

bool watch_level_has_changed(WatchedFile *file, const MapSummary *map)
{
    return settles_on(file, level_stamp(map));
}

void watch_learn(WatchedScene *watch, const Scene *scene)
{
    scene_free(&watch->known);
    watch->known = *scene;
}
