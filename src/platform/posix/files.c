#include "platform/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/process.h"
#include "platform/shared/listing.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

bool is_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
}

bool path_exists(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

Path full_path(const char *path)
{
    const char *name = path_last_part(path);
    char *folder = realpath(path_of("%.*s.", (int)(name - path), path).text, NULL);
    Path full = folder ? path_of("%s/%s", folder, name) : path_of("%s", path);
    free(folder);
    return full;
}

bool same_file(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    if (stat(a, &first) != 0 || stat(b, &second) != 0) {
        return strcmp(full_path(a).text, full_path(b).text) == 0;
    }
    return S_ISREG(first.st_mode) && first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

static uint64_t modified_at(const struct stat *status)
{
    return (uint64_t)status->st_mtim.tv_sec * 1000000000u + (uint64_t)status->st_mtim.tv_nsec;
}

uint64_t file_stamp(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        return 0;
    }
    return modified_at(&status) + 1000003u * (uint64_t)status.st_size + 7919u * status.st_ino + 1;
}

bool make_folder(const char *path, Problem *problem)
{
    Path partial = path_of("%s/", path);
    char *slash = partial.text[0] ? strchr(partial.text + 1, '/') : NULL;
    int error = slash ? 0 : ENOENT;
    for (; slash && !error; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(partial.text, 0777) != 0 && !path_exists(partial.text)) {
            error = errno;
        }
        error = is_file(partial.text) ? ENOTDIR : error;
        *slash = '/';
    }
    return !error || fail_with(problem, "%s: cannot make this folder: %s", path, strerror(error));
}

bool read_file(Text *text, const char *path, int limit, Problem *problem)
{
    text_clear(text);
    FILE *file = fopen(path, "rb");
    if (!file) {
        return fail_with(problem, "%s: cannot read it: %s", path, strerror(errno));
    }
    struct stat status;
    bool too_large = fstat(fileno(file), &status) == 0 && status.st_size > limit;
    char block[16384];
    for (size_t count = sizeof block; count == sizeof block && !too_large;) {
        count = fread(block, 1, sizeof block, file);
        text_add_bytes(text, block, (int)count);
        too_large = text->length > limit; /* a pipe does not tell its size */
    }
    int error = ferror(file) ? errno : 0;
    fclose(file);
    if (error) {
        return fail_with(problem, "%s: cannot read it: %s", path, strerror(error));
    }
    return !too_large ||
           fail_with(problem, "%s: the file is too large; the limit is %d MB", path, limit >> 20);
}

int read_file_start(const char *path, char *bytes, int count)
{
    FILE *file = file_stamp(path) != 0 ? fopen(path, "rb") : NULL;
    const int read = file ? (int)fread(bytes, 1, count, file) : 0;
    if (file) {
        fclose(file);
    }
    return read;
}

bool move_file(const char *path, const char *new_path)
{
    return rename(path, new_path) == 0;
}

bool remove_file(const char *path)
{
    return unlink(path) == 0;
}

bool folder_lock(FolderLock *lock, const char *folder, double patience)
{
    const double deadline = clock_seconds() + patience;
    lock->descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    while (lock->descriptor >= 0 && flock(lock->descriptor, LOCK_EX | LOCK_NB) != 0 &&
           errno == EWOULDBLOCK) {
        if (clock_seconds() >= deadline) {
            folder_unlock(lock);
            return false;
        }
        sleep_seconds(0.002);
    }
    return true;
}

void folder_unlock(FolderLock *lock)
{
    if (lock->descriptor >= 0) {
        close(lock->descriptor);
    }
    lock->descriptor = -1;
}

void scan_folder(const char *folder, Listing *listing)
{
    DIR *directory = opendir(folder);
    for (struct dirent *entry; directory && (entry = readdir(directory));) {
        struct stat status;
        if (stat(path_of("%s/%s", folder, entry->d_name).text, &status) == 0) {
            listing_add(listing, entry->d_name, S_ISDIR(status.st_mode),
                        (int64_t)(modified_at(&status) / 1000000));
        }
    }
    if (directory) {
        closedir(directory);
    }
}

/* SDL_GetPrefPath gives the same folder, but takes an empty XDG_DATA_HOME for the root. */
Path find_data_folder(void)
{
    const char *home = environment_value("HOME");
#ifdef __APPLE__
    Path folder = home ? path_of("%s/Library/Application Support/leeway", home) : (Path){""};
#else
    const char *chosen = environment_value("XDG_DATA_HOME");
    Path folder = home ? path_of("%s/.local/share/leeway", home) : (Path){""};
    folder = chosen ? path_of("%s/leeway", chosen) : folder;
#endif
    Problem unused; /* the first save says that there is no folder */
    return folder.text[0] && make_folder(folder.text, &unused) ? folder : (Path){""};
}

UserFolders find_user_folders(void)
{
    const char *home = environment_value("HOME");
    const char *temporary = environment_value("TMPDIR");
    return (UserFolders){{home ? path_of("%s/Downloads", home) : (Path){""},
                          path_of("%s", home ? home : ""),
                          path_of("%s", temporary ? temporary : "/tmp")}};
}
