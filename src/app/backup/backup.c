#include "app/backup/backup.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "app/work/file_names.h"
#include "base/encoding.h"
#include "base/ini.h"

enum {
    BACKUP_FORMAT = 1
};

static const char OPENING[] = "[leeway backup]";
static const char FORMAT_KEY[] = "format = ";
static const char FILE_OPENING[] = "[file ";
static const char CLOSING[] = "[end]";
static const char MARKER[] = "last-backup"; /* a file whose time is that of the last backup */

/* Each line of a file starts with a bar, so that none can be taken for a heading. */
static void add_file(Text *out, const char *name, Text *text)
{
    text_printf(out, "\n%s%s.ini]\n", FILE_OPENING, name);
    for (int at = 0; at < text->length;) {
        const char *end = memchr(text->chars + at, '\n', text->length - at);
        const int length = end ? (int)(end - text->chars) - at : text->length - at;
        text_add(out, "|");
        text_add_bytes(out, text->chars + at, length);
        text_add(out, "\n");
        at += length + 1;
    }
    text_clear(text);
}

void backup_write(Profile *profile, const WorkFolder *folder, Text *out)
{
    Text text = {0};
    Problem unreadable;
    profile_share(profile);
    text_printf(out, "%s\n%s%d\n", OPENING, FORMAT_KEY, BACKUP_FORMAT);
    settings_write(&profile->settings, &text);
    add_file(out, "settings", &text);
    records_write(&profile->records, &text);
    add_file(out, "records", &text);
    if (profile->streak.count > 0) {
        streak_write(&profile->streak, &text);
        add_file(out, "streak", &text);
    }
    const Path parent = path_of("%s/ghosts", folder->data.text);
    const Listing ghosts = list_ini_files(parent.text);
    for (int i = 0; i < ghosts.count; i++) {
        const char *stem = ghosts.files[i].stem;
        if (work_read(folder, path_of("%s/%s.ini", parent.text, stem).text, &text, &unreadable)) {
            add_file(out, phrase("ghosts/%s", stem).text, &text);
        }
    }
    const WorkList list = work_list(folder, NULL);
    for (int i = 0; i < list.count; i++) {
        const WorkFile *file = &list.files[i];
        if (work_read(folder, file->path.text, &text, &unreadable)) {
            const char *kind = work_folder_name(file->kind);
            add_file(out, phrase("%s/%s", kind, path_stem(file->path.text).text).text, &text);
        }
    }
    text_printf(out, "\n%s\n", CLOSING);
    free(ghosts.files);
    free(list.files);
    text_free(&text);
}

bool is_backup(const char *start)
{
    return starts_with(start + strspn(start, "\xEF\xBB\xBF \r\n"), OPENING);
}

bool file_is_backup(const char *path)
{
    char start[64];
    start[read_file_start(path, start, sizeof start - 1)] = '\0';
    return is_backup(start);
}

typedef struct Merge {
    Profile *profile;
    WorkFolder *folder; /* NULL while the backup is only being checked */
    WorkList present;
    int added;
} Merge;

/* Takes the backup's settings, except those that the user has changed from the default. */
static bool merge_settings(Merge *merge, const char *text, const char *name, Problem *problem)
{
    const Settings defaults = settings_default();
    Settings settings = defaults;
    const bool ok = settings_parse(&settings, text, name, problem);
    if (ok && merge->folder) {
        settings_merge(&settings, &defaults, &merge->profile->settings);
        *profile_edit_settings(merge->profile) = settings;
    }
    return ok;
}

static bool merge_records(Merge *merge, const char *text, const char *name, Problem *problem)
{
    Records records = {0};
    const bool ok = records_parse(&records, text, name, problem);
    if (ok && merge->folder) {
        records_offer_all(&merge->profile->records, &records);
    }
    records_free(&records);
    return ok;
}

static bool merge_streak(Merge *merge, const char *text, const char *name, Problem *problem)
{
    Streak streak = {0};
    const bool ok = streak_parse(&streak, text, name, problem);
    if (ok && merge->folder) {
        streak_merge(&merge->profile->streak, &streak);
    }
    streak_free(&streak);
    return ok;
}

static void merge_ghost(Merge *merge, const char *text, const char *name)
{
    const Profile *profile = merge->profile;
    Ghost ghost = {0};
    Ghost own = {0};
    Problem damaged; /* ignored: a damaged ghost must not stop the merge */
    if (merge->folder && ghost_parse(&ghost, text, name, &damaged)) {
        const Phrase scene = file_stem(path_stem(name).text);
        const Record *best = records_find(&profile->records, scene.text, false);
        store_load_ghost(profile->store, scene.text, &own);
        if (own.count == 0 || (best && ghost_ends_at(&ghost, best->best))) {
            store_save_ghost(profile->store, scene.text, &ghost, best ? best->best : 0);
        }
    }
    ghost_free(&own);
    ghost_free(&ghost);
}

/* A name from a backup, with every character that means something in a path replaced. */
static Phrase safe_stem(const char *stem)
{
    Phrase safe;
    string_copy(safe.text, 100, *stem ? stem : "_");
    for (char *letter = safe.text; *letter; letter++) {
        *letter =
            isalnum((unsigned char)*letter) || *letter & 0x80 || *letter == '_' ? *letter : '-';
    }
    return safe;
}

static bool merge_work(Merge *merge, const Text *text, const char *name, Problem *problem)
{
    WorkFolder *folder = merge->folder;
    if (!folder || work_list_has(folder, &merge->present, text)) {
        return true;
    }
    merge->added++;
    if (starts_with(name, "work/")) {
        const Phrase stem = safe_stem(work_series_of(name).text);
        const Path path =
            work_unused_path(folder, stem.text, work_is_earlier(name) ? FILE_EARLIER : FILE_PIECE);
        return work_write(folder, path.text, text, problem);
    }
    const Path parent = path_of("%s/%.*s", folder->data.text, (int)strcspn(name, "/"), name);
    const Phrase stem = stem_of_name(name_of_stem(path_stem(name).text).text);
    Path path = path_of("%s/%s.ini", parent.text, stem.text[0] ? stem.text : "_");
    path = path_exists(path.text) ? unused_path(parent.text, stem.text, ".ini") : path;
    return (folder->data.text[0] ||
            fail_with(problem, "there is no data folder to put %s in", name)) &&
           make_folder(parent.text, problem) &&
           write_atomically(path.text, text->chars, text->length, problem);
}

static bool merge_file(Merge *merge, const char *name, const Text *bytes, Problem *problem)
{
    if (starts_with(name, "work/") || starts_with(name, "scenes/") ||
        starts_with(name, "tunings/")) {
        return merge_work(merge, bytes, name, problem);
    }
    Text text = {0};
    decode_text(bytes->chars, bytes->length, &text);
    bool ok = false;
    if (strcmp(name, "settings.ini") == 0) {
        ok = merge_settings(merge, text.chars, name, problem);
    } else if (strcmp(name, "records.ini") == 0) {
        ok = merge_records(merge, text.chars, name, problem);
    } else if (strcmp(name, "streak.ini") == 0) {
        ok = merge_streak(merge, text.chars, name, problem);
    } else if (starts_with(name, "ghosts/")) {
        merge_ghost(merge, text.chars, name);
        ok = true;
    } else {
        problem_format(problem, "it holds '%.60s', which is not one of Leeway's files", name);
    }
    text_free(&text);
    return ok;
}

static bool merge_files(Merge *merge, const Text *backup, Problem *problem)
{
    Phrase name = {""};
    Text text = {0};
    bool ok = true;
    bool ended = false;
    for (int at = 0; ok && !ended && at < backup->length;) {
        const char *line = backup->chars + at;
        const char *end = memchr(line, '\n', backup->length - at);
        int length = end ? (int)(end - line) : backup->length - at;
        at += length + 1;
        length -= length > 0 && line[length - 1] == '\r';
        ended = starts_with(line, CLOSING);
        if (*line == '|') {
            text_add_bytes(&text, line + 1, length - 1);
            text_add(&text, "\n");
        } else if (ended || starts_with(line, FILE_OPENING)) {
            const int opening = (int)strlen(FILE_OPENING);
            ok = !name.text[0] || merge_file(merge, name.text, &text, problem);
            name = ended ? (Phrase){""}
                         : phrase("%.*s", max_int(length - opening - 1, 0), line + opening);
            text_clear(&text);
        } else if (starts_with(line, FORMAT_KEY)) {
            ok = ini_check_format(phrase("%.*s", length, line).text + strlen(FORMAT_KEY),
                                  BACKUP_FORMAT, problem);
        } else if (length > 0 && name.text[0]) {
            ok = fail_with(problem, "a line of %s has lost the | that it starts with", name.text);
        }
    }
    text_free(&text);
    return ok && (ended || fail_with(problem, "it is cut short"));
}

bool backup_merge(const Text *backup, Profile *profile, WorkFolder *folder, int *added,
                  Problem *problem)
{
    Merge merge = {.profile = profile};
    if (!merge_files(&merge, backup, problem)) {
        string_mend(problem->text);
        return fail_with(problem, "This backup cannot be opened: %s. Nothing has changed.",
                         problem->text);
    }
    merge = (Merge){profile, folder, work_list(folder, NULL), 0};
    const bool ok = merge_files(&merge, backup, problem);
    profile_share(profile);
    free(merge.present.files);
    *added = merge.added;
    return ok || fail_with(problem,
                           "Only part of this backup is in: %s. Keep it, and open it again later.",
                           problem->text);
}

void backup_note_made(const WorkFolder *folder)
{
    Problem harmless; /* ignored: on failure a backup is just offered again */
    if (folder->data.text[0]) {
        write_atomically(path_of("%s/%s.ini", folder->data.text, MARKER).text, "\n", 1, &harmless);
    }
}

int backup_count_newer(const WorkFolder *folder)
{
    static const char *const parents[] = {".", "work", "scenes", "tunings", "ghosts"};
    int64_t made = 0;
    int count = 0;
    for (int parent = 0; parent < LENGTH_OF(parents); parent++) {
        const Listing listing =
            list_ini_files(parent == 0 ? folder->data.text
                                       : path_of("%s/%s", folder->data.text, parents[parent]).text);
        for (int i = 0; i < listing.count; i++) {
            const ListedFile *file = &listing.files[i];
            made = parent == 0 && strcmp(file->stem, MARKER) == 0 ? file->modified : made;
            count += parent > 0 && file->modified > made;
        }
        free(listing.files);
    }
    return count;
}
