#include "app/workbench/watches.h"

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

bool watch_has_changed(WatchedFile *file)
{
    uint64_t stamp = file_stamp(file->path.text);
    bool settled = stamp != 0 && stamp != file->stamp && stamp == file->last_seen;
    file->last_seen = stamp;
    file->stamp = settled ? stamp : file->stamp;
    return settled;
}

void watch_learn(WatchedScene *watch, const Scene *scene)
{
    scene_free(&watch->known);
    watch->known = *scene;
}
