/* Every operation on a path, a folder or a file. */
#ifndef PLATFORM_FILES_H
#define PLATFORM_FILES_H

#include <stdint.h>

#include "base/text.h"

typedef struct Path {
    char text[4096];
} Path;

/* Formats a path. Write / between its parts, which becomes the system's separator. A path that is
 * too long comes back empty. */
Path path_of(const char *format, ...) PRINTF_LIKE(1);

/* The file name: what follows the last folder or the drive, or else the whole path. */
const char *path_last_part(const char *path);

/* Whether it starts from a root or a drive, and not from a folder that is left unsaid. */
bool path_is_rooted(const char *path);

/* The last part of a path, without its extension. */
Path path_stem(const char *path);

bool is_file(const char *path);
bool path_exists(const char *path);
/* The absolute path, with its folder resolved. Only the folder needs to exist. */
Path full_path(const char *path);
bool same_file(const char *a, const char *b);

/* Changes whenever the file does; 0 when it is not there. */
uint64_t file_stamp(const char *path);

/* Replaces the text with a file's bytes. Refuses a file of more than `limit` bytes. */
bool read_file(Text *text, const char *path, int limit, Problem *problem);

/* Returns how many bytes it read: none from what is missing, or is not a plain file. */
int read_file_start(const char *path, char *bytes, int count);

/* Makes any parents that are missing too. */
bool make_folder(const char *path, Problem *problem);

/* Whatever happens meanwhile, the path afterwards holds the old contents or all of the new. */
bool write_atomically(const char *path, const void *bytes, size_t size, Problem *problem);

/* Checks that write_atomically would not fail for a missing folder or permission. */
bool check_writable(const char *path, Problem *problem);

/* Gives a file another name. */
bool move_file(const char *path, const char *new_path);
bool remove_file(const char *path);

/* A file that is written incrementally. Opening does not truncate it; stream_empty does. */
typedef struct Stream Stream;

/* The path must outlive it, and NULL is standard output. NULL on failure. */
Stream *stream_open(const char *path, Problem *problem);
void stream_close(Stream *stream);

/* Standard output, a pipe or a device is left alone. */
bool stream_empty(Stream *stream, Problem *problem);

/* A closed pipe or a full disk is a failure. */
bool stream_write(Stream *stream, const Text *text, Problem *problem);

/* Lets processes take turns with a folder. The system frees the lock of one that dies. */
typedef union FolderLock {
    int descriptor;
    void *handle; /* on Windows */
} FolderLock;

static const double LOCK_PATIENCE = 3; /* s to wait for another game to finish saving */

/* False only if another still holds it after `patience` seconds. Where there are no locks to be
 * had, as on some network drives, it succeeds without one. */
bool folder_lock(FolderLock *lock, const char *folder, double patience);
void folder_unlock(FolderLock *lock);

/* FOLDER/STEM-N.EXTENSION with the first N that is free. */
Path unused_path(const char *folder, const char *stem, const char *extension);

typedef struct ListedFile {
    char stem[256]; /* from list_folder, its whole name */
    bool is_folder;
    int64_t modified; /* ms since 1970 */
} ListedFile;

typedef struct Listing {
    ListedFile *files;
    int count;
    int capacity;
} Listing;

/* What a folder shows, by name and with folders first; or only its .ini files. The caller frees
 * `files`. */
Listing list_folder(const char *folder);
Listing list_ini_files(const char *folder);

/* A user's name as part of a file's: letters of any script, with nothing that a path acts on. */
Phrase file_stem(const char *name);

/* Where the bundled files are, found from the program's own place. */
bool find_assets(Path *folder, Problem *problem);

/* The user's data folder, made if need be. Empty when there is none to be had. */
Path find_data_folder(void);

/* Where a file that the user is to take away may go, best first: their downloads, their home, and
 * the temporary folder. Any of them may be empty or missing. */
typedef struct UserFolders {
    Path folders[3];
} UserFolders;

UserFolders find_user_folders(void);

/* Under a new name, in the first of them that takes it. Returns its path, or else an empty one. */
Path write_for_user(const UserFolders *folders, const char *stem, const char *extension,
                    const Text *text, Problem *problem);

#endif
