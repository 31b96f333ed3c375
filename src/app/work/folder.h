/* The user's files in the data folder: pieces of work, and saved scenes and tunings.
 *
 * The pieces that come from one source are a series, and share the start of their names. Those that
 * are current are work/SERIES.ini and, when two games have changed it at once, SERIES.2.ini and so
 * on. An earlier version is SERIES.old-N.ini. */
#ifndef APP_WORK_FOLDER_H
#define APP_WORK_FOLDER_H

#include "app/work/piece.h"

/* A file that could not be written. It is listed and read as if it had been. */
typedef struct HeldFile {
    Path path;
    Text text;
} HeldFile;

/* Zero it and set `data` to start. */
typedef struct WorkFolder {
    Path data; /* empty when there is no data folder */
    HeldFile *held;
    int held_count;
    int held_capacity;
} WorkFolder;

typedef enum FileKind {
    FILE_PIECE,
    FILE_SCENE,
    FILE_TUNING,
    FILE_EARLIER
} FileKind;

typedef struct WorkFile {
    Path path;
    FileKind kind;
    char name[NAME_SIZE];
    bool renamed;
    int64_t changed; /* ms since 1970 */
    uint64_t hash;   /* of a piece */
} WorkFile;

typedef struct WorkList {
    WorkFile *files; /* newest first, and for the caller to free */
    int count;
    int capacity;
} WorkList;

void work_folder_free(WorkFolder *folder);

Path work_subfolder(const WorkFolder *folder);
bool work_is_piece(const WorkFolder *folder, const char *path);
bool work_is_earlier(const char *path);
Phrase work_series_of(const char *path);
int work_number_of(const char *path); /* among the current or the earlier ones of its series */

/* Where the files of a kind are, within the data folder. */
const char *work_folder_name(FileKind kind);

/* The current pieces of one series, or with NULL every file of the user's. */
WorkList work_list(const WorkFolder *folder, const char *series);

/* A name that no file has yet. */
Path work_unused_path(const WorkFolder *folder, const char *series, FileKind kind);

bool work_read(const WorkFolder *folder, const char *path, Text *text, Problem *problem);
bool work_read_piece(const WorkFolder *folder, const char *path, Piece *piece, Problem *problem);

/* On failure the text is kept in memory, as a HeldFile. */
bool work_write(WorkFolder *folder, const char *path, const Text *text, Problem *problem);
void work_hold(WorkFolder *folder, const char *path, const Text *text);
void work_release(WorkFolder *folder, const char *path);

/* Retries writing every HeldFile. Returns whether none is left. */
bool work_write_held(WorkFolder *folder);

bool work_delete(WorkFolder *folder, const char *path, Problem *problem);
bool work_rename(WorkFolder *folder, const WorkFile *file, const char *name, Problem *problem);

/* Makes a piece an earlier version. Returns its new path, which is empty on failure. */
Path work_set_aside(WorkFolder *folder, const char *path);

/* Whether a file of the list says the same as this text, whatever its header. */
bool work_list_has(const WorkFolder *folder, const WorkList *list, const Text *text);

/* Deletes each piece that is only a copy of another, but for the one at `open`. */
void work_tidy(WorkFolder *folder, const char *open);

#endif
