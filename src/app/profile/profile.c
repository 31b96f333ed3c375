#include "app/profile/profile.h"
#include "sim/scene/daily.h"

void profile_load(Profile *profile, const Store *store, bool keeps_records)
{
    *profile =
        (Profile){.store = store, .keeps_records = keeps_records, .settings = settings_default()};
    store_load_settings(store, &profile->settings);
    profile->stored_settings = profile->settings;
    store_load_records(store, &profile->records);
    store_load_streak(store, &profile->streak);
}

void profile_free(Profile *profile)
{
    records_free(&profile->records);
    streak_free(&profile->streak);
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
        store_share_settings(profile->store, &profile->settings, &profile->stored_settings);
    }
}

void profile_share(Profile *profile)
{
    profile->settings_unsaved = true;
    profile_save_settings(profile);
    store_share_records(profile->store, &profile->records);
    store_share_streak(profile->store, &profile->streak);
}

void profile_start_run(Profile *profile, const Scene *scene, Day today)
{
    profile->streak_day = profile->streak_day == today ? today : 0;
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

static bool is_daily(const Source *source)
{
    return source->day && same_word(source->name, DAILY_NAME);
}

RecordName bundled_record_name(const Source *source)
{
    return record_name(is_daily(source) ? source_full_name(source).text : source->name, true);
}

void profile_start_scene(Profile *profile, const Scene *scene, const Source *source, Day today)
{
    /* A user's course may be edited, and its old record would then mean nothing. */
    Phrase own = phrase("%08lx/%s", (unsigned long)course_hash(scene), source->name);
    profile->course = source->bundled ? bundled_record_name(source) : record_name(own.text, false);
    profile->streak_day = is_daily(source) && source->day == today ? today : 0;
    const bool has_ghosts = scene->mode && scene->mode->scoring == SCORING_TIME &&
                            source->bundled && !scene->has_input &&
                            (!is_daily(source) || source->day == today);
    string_copy(profile->ghost_name, sizeof profile->ghost_name, has_ghosts ? source->name : "");
    profile->ghost_pending = false;
    ghost_free(&profile->best_ghost);
    if (has_ghosts) {
        store_load_ghost(profile->store, source->name, &profile->best_ghost);
    }
    profile_start_run(profile, scene, today);
    /* There is one file for the ghosts of all daily courses, so it may be of another day. */
    if (is_daily(source) &&
        !(profile->has_best && ghost_ends_at(&profile->best_ghost, profile->best.best))) {
        ghost_free(&profile->best_ghost);
    }
}

static void offer_record(Profile *profile, const World *world)
{
    Record record;
    if (!record_from_run(&record, world, profile->course.text)) {
        return;
    }
    profile->new_record = records_offer(&profile->records, &record);
    if (profile->new_record) {
        store_share_records(profile->store, &profile->records);
    }
    if (profile->new_record && profile->ghost_name[0] && !record.modified) {
        profile->ghost_pending = true;
        store_save_ghost(profile->store, profile->ghost_name, &profile->trace,
                         records_find(&profile->records, record.scene, false)->best);
    }
    if (profile->streak_day && !record.modified) {
        streak_add_day(&profile->streak, profile->streak_day);
        store_share_streak(profile->store, &profile->streak);
    }
}

void profile_follow(Profile *profile, const World *world, bool live)
{
    if (!mode_keeps_records(world->scene->mode)) {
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
