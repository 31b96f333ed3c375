/* Handing the user a backup, and taking one in. */
#include "app/app.h"
#include "app/backup/backup.h"
#include "platform/process.h"

static Path write_backup(App *app, Text *text, Problem *problem)
{
    const Phrase stem = phrase("leeway-backup-%s", day_text(app_today(app)).text);
    workbench_save_now(&app->workbench);
    backup_write(&app->profile, &app->workbench.work.folder, text);
    const Path path = write_for_user(&app->host.user_folders, stem.text, ".txt", text, problem);
    if (path.text[0]) {
        backup_note_made(&app->workbench.work.folder);
    }
    return path;
}

void app_back_up(App *app)
{
    Text text = {0};
    Problem problem;
    const Path path = write_backup(app, &text, &problem);
    if (!path.text[0]) {
        app->host.clipboard->copy_text(text.chars);
        messages_warn(&app->messages,
                      "The backup cannot be written: %s. It is on the clipboard instead, to paste "
                      "into any text file.",
                      problem.text);
    } else if (app->host.exchange) {
        app->host.exchange->download(path.text);
        messages_say(
            &app->messages,
            "The backup is in your downloads. Restore a backup, in any Leeway, takes it in.");
    } else {
        messages_say(&app->messages,
                     "The backup is %s. Restore a backup, in any Leeway, takes it in.", path.text);
    }
    text_free(&text);
}

void app_rescue_work(App *app)
{
    if (work_write_held(&app->workbench.work.folder) || app->host.unattended) {
        return;
    }
    Text text = {0};
    Problem message;
    const Path path = write_backup(app, &text, &message);
    if (path.text[0]) {
        problem_format(&message,
                       "Your work could not be saved in the data folder, so it is in %s. Open that "
                       "in Leeway to merge it in.",
                       path.text);
    } else {
        write_standard_error(text.chars);
        problem_format(
            &message,
            "Your work could not be saved anywhere: %s. It is printed above, as a backup.",
            message.text);
    }
    complain(message.text);
    alert_if_unseen(message.text);
    text_free(&text);
}

/* Hashes of what a backup may change besides files, to tell afterwards whether it did. */
typedef struct ProfileHashes {
    uint64_t settings;
    uint64_t results;
} ProfileHashes;

static ProfileHashes hash_profile(const Profile *profile)
{
    Text text = {0};
    settings_write(&profile->settings, &text);
    const uint64_t settings = hash_bytes(FIRST_HASH, text.chars, text.length);
    text_clear(&text);
    records_write(&profile->records, &text);
    if (profile->streak.count > 0) {
        streak_write(&profile->streak, &text);
    }
    const ProfileHashes hashes = {settings, hash_bytes(FIRST_HASH, text.chars, text.length)};
    text_free(&text);
    return hashes;
}

static void say_merged(Messages *messages, int added, ProfileHashes before, ProfileHashes after)
{
    const Phrase files = phrase(", %d new %s in Your work", added, added == 1 ? "file" : "files");
    const Phrase gains = phrase("%s%s%s", added > 0 ? files.text : "",
                                before.results != after.results ? ", records" : "",
                                before.settings != after.settings ? ", settings" : "");
    if (gains.text[0]) {
        messages_say(messages, "Restored from the backup:%s.", gains.text + 1);
    } else {
        messages_say(messages, "The backup has no new work, records or settings to add.");
    }
}

void app_open_backup(App *app, const Text *backup)
{
    Problem problem;
    int added = 0;
    workbench_save_now(&app->workbench);
    profile_share(&app->profile);
    const ProfileHashes before = hash_profile(&app->profile);
    if (backup_merge(backup, &app->profile, &app->workbench.work.folder, &added, &problem)) {
        say_merged(&app->messages, added, before, hash_profile(&app->profile));
    } else {
        messages_warn(&app->messages, "%s", problem.text);
    }
    app_use_settings(app);
    app->menu.work.stale = true;
    /* An unchanged scene is opened again, to continue any work on it that the backup brought. */
    if (added > 0 && !work_has_file(&app->workbench.work) && app->workbench.work.is_continued &&
        app->session.source.bundled) {
        const Toasts said = app->messages.toasts;
        app_open_bundled(app, source_full_name(&app->session.source).text);
        app->messages.toasts = said;
    }
}

bool app_open_if_backup(App *app, const char *path)
{
    const int largest = 512 << 20; /* bytes */
    if (!file_is_backup(path)) {
        return false;
    }
    Text text = {0};
    Problem problem;
    if (read_file(&text, path, largest, &problem)) {
        app_open_backup(app, &text);
    } else {
        messages_warn(&app->messages, "%s", problem.text);
    }
    text_free(&text);
    return true;
}

void app_offer_backup(App *app)
{
    const int many_files = 4;
    const int many_edits = 40;
    if (!app->host.exchange || app->offered_backup || toasts_showing(&app->messages.toasts)) {
        return;
    }
    const bool has_many_files =
        !app->counted_files && backup_count_newer(&app->workbench.work.folder) >= many_files;
    app->counted_files = true;
    if (has_many_files || app->workbench.edits.count >= many_edits) {
        app->offered_backup = true;
        messages_say(&app->messages, "A browser may clear what it stores. Back up, in Your work, "
                                     "gives you all of yours as one file.");
    }
}
