#include "app/store/store.h"

#include <string.h>

#include "base/encoding.h"
#include "base/ini.h"

enum {
    LARGEST_FILE = 64 << 20 /* bytes */
};
typedef struct Format {
    int newest;
    bool (*parse)(void *value, const char *text, const char *file, Problem *problem);
} Format;

typedef struct SettingsFile {
    Settings settings;
    Problem warning;
} SettingsFile;

static bool parse_settings(void *value, const char *text, const char *file, Problem *problem)
{
    SettingsFile *read = value;
    bool ok = settings_parse(&read->settings, text, file, problem);
    if (ok) {
        read->warning = *problem;
    }
    return ok;
}

static bool parse_records(void *value, const char *text, const char *file, Problem *problem)
{
    return records_parse(value, text, file, problem);
}

static bool parse_ghost(void *value, const char *text, const char *file, Problem *problem)
{
    return ghost_parse(value, text, file, problem);
}

static bool parse_streak(void *value, const char *text, const char *file, Problem *problem)
{
    return streak_parse(value, text, file, problem);
}

static const Format SETTINGS = {SETTINGS_FORMAT, parse_settings};
static const Format RECORDS = {RECORDS_FORMAT, parse_records};
static const Format GHOST = {GHOST_FORMAT, parse_ghost};
static const Format STREAK = {STREAK_FORMAT, parse_streak};

static bool note_format(void *context, const IniLine *line, Problem *problem)
{
    if (!line->is_section && same_word(line->key.text, "format")) {
        number_read_int(line->value.text, "format", 1, 1000000, context, problem);
    }
    return true;
}

static bool is_newer(const char *text, const Format *format)
{
    int version = 0;
    Problem ignored;
    ini_read(text, "", note_format, &version, &ignored);
    return version > format->newest;
}

static bool set_aside(const Store *store, const char *path, const char *reason)
{
    Path aside;
    int number = 0;
    do {
        aside = path_of("%s.damaged-%d", path, ++number);
    } while (path_exists(aside.text));
    bool moved = move_file(path, aside.text);
    Problem message;
    problem_format(&message, "%s. %s%s", reason,
                   moved ? "The file is set aside as " : "The file is left as it is.",
                   moved ? aside.text : "");
    store->report(store->context, message.text);
    return moved;
}

/* Returns whether the path may now be written. */
static bool load(const Store *store, const char *path, const Format *format, void *value)
{
    if (!store->folder.text[0] || !path_exists(path)) {
        return true;
    }
    Text bytes = {0};
    Text text = {0};
    Problem problem;
    bool read = read_file(&bytes, path, LARGEST_FILE, &problem);
    decode_text(bytes.chars, read ? bytes.length : 0, &text);
    bool writable = read && format->parse(value, text.chars, path, &problem);
    /* A file that cannot be read, or is from a later version, is not known to be damaged. */
    bool intact = !read || is_newer(text.chars, format);
    if (!writable && intact) {
        problem_format(&problem, "%s. The file is left as it is, and changes are not saved.",
                       problem.text);
        store->report(store->context, problem.text);
    } else if (!writable) {
        writable = set_aside(store, path, problem.text);
    }
    text_free(&bytes);
    text_free(&text);
    return writable;
}

bool store_folder(const Store *store, const char *name, Path *folder)
{
    Problem problem = {"There is no data folder that can be written to, so nothing is saved."};
    *folder = path_of("%s/%s", store->folder.text, name);
    bool ok = store->folder.text[0] && make_folder(folder->text, &problem);
    if (!ok) {
        store->report(store->context, problem.text);
    }
    return ok;
}

static bool save_and_free(const Store *store, const char *path, Text *text)
{
    Problem problem;
    bool ok = write_atomically(path, text->chars, text->length, &problem);
    if (!ok) {
        store->report(store->context, problem.text);
    }
    text_free(text);
    return ok;
}

static Path path_in(const Store *store, const char *subfolder, const char *name)
{
    return path_of("%s/%s%s.ini", store->folder.text, subfolder, name);
}

/* Without the lock, two games could both find a file damaged, and the second set aside the good one
 * that the first had just written. */
static void load_in_turn(const Store *store, const char *path, const Format *format, void *value)
{
    FolderLock lock;
    folder_lock(&lock, store->folder.text, LOCK_PATIENCE);
    load(store, path, format, value);
    folder_unlock(&lock);
}

void store_load_settings(const Store *store, Settings *settings)
{
    SettingsFile file = {.settings = *settings};
    load_in_turn(store, path_in(store, "", "settings").text, &SETTINGS, &file);
    *settings = file.settings;
    if (file.warning.text[0]) {
        store->report(store->context, file.warning.text);
    }
}

void store_load_records(const Store *store, Records *records)
{
    load_in_turn(store, path_in(store, "", "records").text, &RECORDS, records);
}

void store_load_streak(const Store *store, Streak *streak)
{
    load_in_turn(store, path_in(store, "", "streak").text, &STREAK, streak);
}

void store_load_ghost(const Store *store, const char *scene, Ghost *ghost)
{
    ghost_free(ghost);
    load_in_turn(store, path_in(store, "ghosts/", scene).text, &GHOST, ghost);
}

/* Locks the folder, so that no other game writes between our read and our write. */
static bool begin_saving(const Store *store, FolderLock *lock)
{
    Path folder;
    if (!store_folder(store, "", &folder)) {
        return false;
    }
    if (!folder_lock(lock, folder.text, LOCK_PATIENCE)) {
        Problem message;
        problem_format(&message, "%s: another Leeway is holding this folder, so nothing is saved.",
                       store->folder.text);
        store->report(store->context, message.text);
        return false;
    }
    return true;
}

void store_share_settings(const Store *store, Settings *settings, Settings *stored)
{
    FolderLock lock;
    if (!begin_saving(store, &lock)) {
        return;
    }
    Path path = path_in(store, "", "settings");
    SettingsFile on_disk = {.settings = *stored};
    if (load(store, path.text, &SETTINGS, &on_disk)) {
        Settings merged = on_disk.settings;
        settings_merge(&merged, stored, settings);
        Text before = {0};
        Text text = {0};
        settings_write(&on_disk.settings, &before);
        settings_write(&merged, &text);
        const bool saved =
            strcmp(before.chars, text.chars) == 0 || save_and_free(store, path.text, &text);
        *stored = saved ? merged : on_disk.settings;
        *settings = merged;
        text_free(&before);
        text_free(&text);
    }
    folder_unlock(&lock);
}

void store_save_ghost(const Store *store, const char *scene, const Ghost *ghost, float record)
{
    FolderLock lock;
    Path folder;
    if (!store_folder(store, "ghosts", &folder) || !begin_saving(store, &lock)) {
        return;
    }
    Path path = path_in(store, "ghosts/", scene);
    Ghost on_disk = {0};
    if (load(store, path.text, &GHOST, &on_disk) && !ghost_ends_at(&on_disk, record)) {
        Text text = {0};
        ghost_write(ghost, &text);
        save_and_free(store, path.text, &text);
    }
    ghost_free(&on_disk);
    folder_unlock(&lock);
}

void store_share_records(const Store *store, Records *records)
{
    FolderLock lock;
    if (!begin_saving(store, &lock)) {
        return;
    }
    Path path = path_in(store, "", "records");
    Records on_disk = {0};
    if (load(store, path.text, &RECORDS, &on_disk) && records_offer_all(&on_disk, records)) {
        Text text = {0};
        records_write(&on_disk, &text);
        save_and_free(store, path.text, &text);
    }
    records_offer_all(records, &on_disk);
    records_free(&on_disk);
    folder_unlock(&lock);
}

void store_share_streak(const Store *store, Streak *streak)
{
    FolderLock lock;
    if (!begin_saving(store, &lock)) {
        return;
    }
    Path path = path_in(store, "", "streak");
    Streak on_disk = {0};
    Text before = {0};
    Text text = {0};
    const bool writable = load(store, path.text, &STREAK, &on_disk);
    streak_merge(streak, &on_disk);
    streak_write(&on_disk, &before);
    streak_write(streak, &text);
    if (writable && strcmp(before.chars, text.chars) != 0) {
        save_and_free(store, path.text, &text);
    }
    text_free(&before);
    text_free(&text);
    streak_free(&on_disk);
    folder_unlock(&lock);
}
