#include "app/profile/profile.h"

void profile_load(Profile *profile, const Store *store, bool keeps_records)
{
    *profile =
        (Profile){.store = store, .keeps_records = keeps_records, .settings = settings_default()};
    store_load_settings(store, &profile->settings);
    store_load_records(store, &profile->records);
}

void profile_free(Profile *profile)
{
    records_free(&profile->records);
    ghost_free(&profile->best_ghost);
    ghost_free(&profile->trace);
}

Settings *profile_edit_settings(Profile *profile)
{
    profile->settings_unsaved = true;
    return &profile->settings;
}

void profile_save_settings(Profile *profile)
{
    if (profile->settings_unsaved) {
        profile->settings_unsaved = false;
        store_save_settings(profile->store, &profile->settings);
    }
}

void profile_start_run(Profile *profile, const Scene *scene)
{
    const Record *best = records_find(&profile->records, profile->course.text, false);
    profile->has_best = best && scene->mode && best->scoring == scene->mode->scoring;
    if (profile->has_best) {
        profile->best = *best;
    }
    if (profile->ghost_pending) {
        Ghost beaten = profile->best_ghost;
        profile->best_ghost = profile->trace;
        profile->trace = beaten;
    }
    profile->trace.count = 0;
    profile->ghost_pending = false;
    profile->was_over = false;
    profile->new_record = false;
}

void profile_start_scene(Profile *profile, const Scene *scene, const Source *source)
{
    /* A user's course may be edited, and its old record would then mean nothing. */
    Phrase own = phrase("%08lx/%s", (unsigned long)course_hash(scene), source->name);
    profile->course = record_name(source->bundled ? source->name : own.text, source->bundled);
    profile->has_ghosts =
        scene->mode && scene->mode->scoring == SCORING_TIME && source->bundled && !scene->has_input;
    profile->ghost_pending = false;
    ghost_free(&profile->best_ghost);
    if (profile->has_ghosts) {
        store_load_ghost(profile->store, source->name, &profile->best_ghost);
    }
    profile_start_run(profile, scene);
}

static void offer_record(Profile *profile, const World *world)
{
    Record record;
    if (!record_from_run(&record, world, profile->course.text)) {
        return;
    }
    profile->new_record = records_offer(&profile->records, &record);
    if (profile->new_record) {
        bool has_ghost = profile->has_ghosts && !record.modified;
        profile->ghost_pending |= has_ghost;
        store_save_record(profile->store, &record, has_ghost ? &profile->trace : NULL);
    }
}

void profile_follow(Profile *profile, const World *world, bool live)
{
    if (!mode_is_contest(world->scene->mode)) {
        return;
    }
    const bool over = run_is_over(&world->state.run);
    profile->new_record &= live;
    if (live && !profile->was_over) {
        if (!profile->ghost_pending) {
            ghost_follow(&profile->trace, world);
        }
        if (over && profile->keeps_records && !world->scene->has_input) {
            offer_record(profile, world);
        }
    }
    profile->was_over = over;
}
