/* The player's persistent data: settings, records, ghosts and the streak. */
#ifndef APP_PROFILE_PROFILE_H
#define APP_PROFILE_PROFILE_H

#include "app/catalogue/document.h"
#include "app/store/store.h"

typedef struct Profile {
    const Store *store;
    bool keeps_records;
    Settings settings;
    Settings stored_settings; /* as they last were on disk */
    bool settings_unsaved;
    Records records;
    Streak streak;

    RecordName course;          /* the open scene's */
    char ghost_name[NAME_SIZE]; /* empty when it has no ghosts */
    Day streak_day;             /* the day that a standard finish adds to the streak, or 0 */
    Record best;                /* the standard record when this run began */
    bool has_best;
    Ghost best_ghost;
    Ghost trace;   /* of this run */
    bool was_over; /* at the last tick */
    bool new_record;
    bool ghost_pending; /* `trace` set a record, and is the one to beat next */
} Profile;

void profile_load(Profile *profile, const Store *store, bool keeps_records);
void profile_free(Profile *profile);

/* Returns the settings for editing. The next profile_save_settings saves them. */
Settings *profile_edit_settings(Profile *profile);
void profile_save_settings(Profile *profile);

/* Merges the settings, the records and the streak with those on disk. */
void profile_share(Profile *profile);

/* What a bundled scene's records go under. Each daily course has its own. */
RecordName bundled_record_name(const Source *source);

void profile_start_scene(Profile *profile, const Scene *scene, const Source *source, Day today);
void profile_start_run(Profile *profile, const Scene *scene, Day today);

/* Call after every tick. A run that ends on a `live` tick is offered as a record. */
void profile_follow(Profile *profile, const World *world, bool live);

#endif
