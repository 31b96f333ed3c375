#include "app/work/folder.h"

#include <stdlib.h>
#include <string.h>

#include "app/work/file_names.h"

static const char EARLIER[] = ".old-";

void work_folder_free(WorkFolder *folder)
{
    while (folder->held_count > 0) {
        work_release(folder, folder->held[0].path.text);
    }
    free(folder->held);
}

/* With no data folder the path does not exist, so writes fail and pieces stay in memory. */
static Path subfolder(const WorkFolder *folder, const char *name)
{
    return path_of("%s/%s", folder->data.text[0] ? folder->data.text : "(no data folder)", name);
}

Path work_subfolder(const WorkFolder *folder)
{
    return subfolder(folder, "work");
}

const char *work_folder_name(FileKind kind)
{
    return kind == FILE_SCENE ? "scenes" : (kind == FILE_TUNING ? "tunings" : "work");
}

static HeldFile *find_held(const WorkFolder *folder, const char *path)
{
    for (int i = 0; i < folder->held_count; i++) {
        if (strcmp(folder->held[i].path.text, path) == 0) {
            return &folder->held[i];
        }
    }
    return NULL;
}

bool work_is_piece(const WorkFolder *folder, const char *path)
{
    const Path inside = path_of("%s/%s.ini", work_subfolder(folder).text, path_stem(path).text);
    return find_held(folder, path) || (is_file(path) && same_file(path, inside.text));
}

bool work_is_earlier(const char *path)
{
    return strstr(path_last_part(path), EARLIER) != NULL;
}

Phrase work_series_of(const char *path)
{
    const char *name = path_last_part(path);
    return phrase("%.*s", (int)strcspn(name, "."), name);
}

int work_number_of(const char *path)
{
    const char *suffix = path_last_part(path) + strlen(work_series_of(path).text);
    return max_int((int)strtol(suffix + strcspn(suffix, "0123456789"), NULL, 10), 1);
}

static void add_file(WorkList *list, const WorkFolder *folder, WorkFile file)
{
    string_copy(file.name, sizeof file.name, name_of_stem(path_stem(file.path.text).text).text);
    if (file.kind == FILE_PIECE) {
        const HeldFile *held = find_held(folder, file.path.text);
        char start[sizeof(PieceHeader) + 512];
        start[held ? 0 : read_file_start(file.path.text, start, sizeof start - 1)] = '\0';
        PieceHeader header;
        if (piece_read_header(&header, held ? held->text.chars : start) > 0) {
            string_copy(file.name, sizeof file.name, header.name);
            file.renamed = header.renamed;
            file.changed = header.changed;
            file.hash = header.hash;
        }
        file.kind = work_is_earlier(file.path.text) ? FILE_EARLIER : FILE_PIECE;
    }
    list->files = grow(list->files, &list->capacity, list->count + 1, sizeof file);
    list->files[list->count++] = file;
}

static bool is_listed(const char *path, const char *series)
{
    return !series || (same_word(work_series_of(path).text, series) && !work_is_earlier(path));
}

static int newest_first(const void *first, const void *second)
{
    const WorkFile *a = first;
    const WorkFile *b = second;
    const int order = (a->changed < b->changed) - (a->changed > b->changed);
    return order ? order : strcmp(a->path.text, b->path.text);
}

WorkList work_list(const WorkFolder *folder, const char *series)
{
    WorkList list = {0};
    for (FileKind kind = 0; kind <= (series ? FILE_PIECE : FILE_TUNING); kind++) {
        const Path parent = subfolder(folder, work_folder_name(kind));
        const Listing listing = list_ini_files(parent.text);
        for (int i = 0; i < listing.count; i++) {
            const Path path = path_of("%s/%s.ini", parent.text, listing.files[i].stem);
            if (is_listed(path.text, series) && !find_held(folder, path.text)) {
                add_file(&list, folder,
                         (WorkFile){path, kind, .changed = listing.files[i].modified});
            }
        }
        free(listing.files);
    }
    for (int i = 0; i < folder->held_count; i++) {
        if (is_listed(folder->held[i].path.text, series)) {
            add_file(&list, folder, (WorkFile){.path = folder->held[i].path});
        }
    }
    if (list.count > 1) {
        qsort(list.files, list.count, sizeof(WorkFile), newest_first);
    }
    return list;
}

Path work_unused_path(const WorkFolder *folder, const char *series, FileKind kind)
{
    for (int number = 1;; number++) {
        const Phrase suffix = phrase("%s%d", kind == FILE_EARLIER ? EARLIER : ".", number);
        const Path path = path_of("%s/%s%s.ini", work_subfolder(folder).text, series,
                                  number > 1 || kind == FILE_EARLIER ? suffix.text : "");
        if (!path_exists(path.text) && !find_held(folder, path.text)) {
            return path;
        }
    }
}

bool work_read(const WorkFolder *folder, const char *path, Text *text, Problem *problem)
{
    const HeldFile *held = find_held(folder, path);
    if (held) {
        text_clear(text);
        text_add_bytes(text, held->text.chars, held->text.length);
    }
    return held || read_file(text, path, LARGEST_SCENE_FILE, problem);
}

bool work_read_piece(const WorkFolder *folder, const char *path, Piece *piece, Problem *problem)
{
    Text text = {0};
    const bool ok =
        work_read(folder, path, &text, problem) && piece_parse(piece, &text, path, problem);
    text_free(&text);
    return ok;
}

void work_release(WorkFolder *folder, const char *path)
{
    HeldFile *held = find_held(folder, path);
    if (held) {
        text_free(&held->text);
        *held = folder->held[--folder->held_count];
    }
}

void work_hold(WorkFolder *folder, const char *path, const Text *text)
{
    HeldFile file = {.path = path_of("%s", path)};
    text_add_bytes(&file.text, text->chars, text->length);
    work_release(folder, file.path.text);
    folder->held = grow(folder->held, &folder->held_capacity, folder->held_count + 1, sizeof file);
    folder->held[folder->held_count++] = file;
}

static bool write_to_disk(const WorkFolder *folder, const char *path, const Text *text,
                          Problem *problem)
{
    if (!folder->data.text[0]) {
        return fail_with(problem, "there is no data folder that can be written to");
    }
    return make_folder(work_subfolder(folder).text, problem) &&
           write_atomically(path, text->chars, text->length, problem);
}

bool work_write(WorkFolder *folder, const char *path, const Text *text, Problem *problem)
{
    const bool written = write_to_disk(folder, path, text, problem);
    if (written) {
        work_release(folder, path);
    } else {
        work_hold(folder, path, text);
    }
    return written;
}

/* Held files get new names, since another game may have written to the old ones meanwhile. */
bool work_write_held(WorkFolder *folder)
{
    for (int i = folder->held_count - 1; i >= 0; i--) {
        const Path held = folder->held[i].path;
        const Path path = work_unused_path(folder, work_series_of(held.text).text,
                                           work_is_earlier(held.text) ? FILE_EARLIER : FILE_PIECE);
        Problem told_already;
        if (write_to_disk(folder, path.text, &folder->held[i].text, &told_already)) {
            work_release(folder, held.text);
        }
    }
    return folder->held_count == 0;
}

bool work_delete(WorkFolder *folder, const char *path, Problem *problem)
{
    work_release(folder, path);
    return !path_exists(path) || remove_file(path) ||
           fail_with(problem, "%s: cannot delete it; the folder may be read-only", path);
}

/* A saved scene or tuning is known by the name of its file. */
static bool rename_saved(const WorkFile *file, const char *name, Problem *problem)
{
    const char *path = file->path.text;
    const Path parent = path_of("%.*s", (int)(path_last_part(path) - path) - 1, path);
    const Phrase stem = stem_of_name(name);
    const Path wanted = path_of("%s/%s.ini", parent.text, stem.text);
    if (strcmp(name_of_stem(stem.text).text, name) != 0) {
        return fail_with(problem, "That name is too long for a file, so it is still %s.",
                         file->name);
    }
    if (path_exists(wanted.text) && !same_file(path, wanted.text)) {
        return fail_with(problem, "Another %s is named %s, so this is still %s.",
                         file->kind == FILE_SCENE ? "scene" : "tuning", name, file->name);
    }
    return strcmp(path, wanted.text) == 0 || move_file(path, wanted.text) ||
           fail_with(problem, "%s: cannot rename it; the folder may be read-only", path);
}

bool work_rename(WorkFolder *folder, const WorkFile *file, const char *name, Problem *problem)
{
    if (file->kind == FILE_SCENE || file->kind == FILE_TUNING) {
        return rename_saved(file, name, problem);
    }
    Text before = {0};
    Text after = {0};
    FolderLock lock;
    folder_lock(&lock, work_subfolder(folder).text, LOCK_PATIENCE);
    bool ok = work_read(folder, file->path.text, &before, problem);
    if (ok) {
        PieceHeader header;
        const int start = piece_read_header(&header, before.chars);
        string_copy(header.name, sizeof header.name, name);
        header.renamed = true;
        header.changed = file->changed;
        header.hash = start > 0 ? header.hash : FIRST_HASH; /* a mismatch: edited outside */
        piece_write(&header, before.chars + start, before.length - start, &after);
        ok = work_write(folder, file->path.text, &after, problem);
    }
    folder_unlock(&lock);
    text_free(&before);
    text_free(&after);
    return ok;
}

Path work_set_aside(WorkFolder *folder, const char *path)
{
    const Path aside = work_unused_path(folder, work_series_of(path).text, FILE_EARLIER);
    HeldFile *held = find_held(folder, path);
    if (held) {
        held->path = aside;
    }
    return held || move_file(path, aside.text) ? aside : (Path){""};
}

static bool says_the_same(const WorkFolder *folder, const WorkFile *file, const Text *text)
{
    PieceHeader header;
    const int start = piece_read_header(&header, text->chars);
    Text own = {0};
    Problem unreadable;
    bool same = file->hash == header.hash && work_read(folder, file->path.text, &own, &unreadable);
    if (same) {
        const int own_start = piece_read_header(&header, own.chars);
        same = own.length - own_start == text->length - start &&
               memcmp(own.chars + own_start, text->chars + start, text->length - start) == 0;
    }
    text_free(&own);
    return same;
}

bool work_list_has(const WorkFolder *folder, const WorkList *list, const Text *text)
{
    bool found = false;
    for (int i = 0; i < list->count && !found; i++) {
        found = says_the_same(folder, &list->files[i], text);
    }
    return found;
}

/* Whether `copy` duplicates `kept` and may be deleted. A current piece is kept over an earlier
 * version, and then the newer file over the older. */
static bool outlasts(const WorkFile *kept, const WorkFile *copy)
{
    const bool keeps_name = !copy->renamed || strcmp(copy->name, kept->name) == 0;
    return copy->hash != 0 && kept->hash == copy->hash && keeps_name &&
           (kept->kind != copy->kind ? kept->kind == FILE_PIECE : kept < copy) &&
           same_word(work_series_of(kept->path.text).text, work_series_of(copy->path.text).text);
}

void work_tidy(WorkFolder *folder, const char *open)
{
    FolderLock lock;
    if (!folder_lock(&lock, work_subfolder(folder).text, 0)) {
        return;
    }
    const WorkList list = work_list(folder, NULL);
    Text text = {0};
    for (int i = 0; i < list.count; i++) {
        WorkFile *copy = &list.files[i];
        for (int j = 0; j < list.count && strcmp(copy->path.text, open) != 0; j++) {
            Problem left;
            if (outlasts(&list.files[j], copy) && !find_held(folder, list.files[j].path.text) &&
                work_read(folder, copy->path.text, &text, &left) &&
                says_the_same(folder, &list.files[j], &text)) {
                work_delete(folder, copy->path.text, &left);
                copy->hash = 0;
            }
        }
    }
    text_free(&text);
    free(list.files);
    folder_unlock(&lock);
}
