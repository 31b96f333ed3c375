/* Settings, records, ghosts and the streak in the user's data folder. A file that cannot be
 * understood is never overwritten, and no failure here stops play: each is reported, and the game
 * carries on. */
#ifndef APP_STORE_STORE_H
#define APP_STORE_STORE_H

#include "app/store/settings.h"
#include "platform/files.h"
#include "sim/progress/ghost.h"
#include "sim/progress/records.h"
#include "sim/progress/streak.h"

typedef struct Store {
    Path folder; /* empty when there is none */
    void (*report)(void *context, const char *message);
    void *context;
} Store;

/* A file that is missing or damaged leaves the value as it was, or empty. */
void store_load_settings(const Store *store, Settings *settings);
void store_load_records(const Store *store, Records *records);
void store_load_streak(const Store *store, Streak *streak);
void store_load_ghost(const Store *store, const char *scene, Ghost *ghost);

/* Each merges the value with the file on disk, which another running game may have changed, and
 * writes the result to both. Browser tabs cannot lock, so there these are called again whenever
 * another tab saves. `stored` is what this game last saw on disk. */
void store_share_settings(const Store *store, Settings *settings, Settings *stored);
void store_share_records(const Store *store, Records *records);
void store_share_streak(const Store *store, Streak *streak);

/* Saves a ghost, unless the stored one already ends at `record`, the best time in seconds. */
void store_save_ghost(const Store *store, const char *scene, const Ghost *ghost, float record);

/* Makes a folder within the store, or reports why not. */
bool store_folder(const Store *store, const char *name, Path *folder);

#endif
