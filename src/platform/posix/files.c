#include "platform/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <SDL.h>

#include "platform/process.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

Path path_of(const char *format, ...)
{
    Path path;
    va_list arguments;
    va_start(arguments, format);
    if (vsnprintf(path.text, sizeof path.text, format, arguments) >= (int)sizeof path.text) {
        path.text[0] = '\0';
    }
    va_end(arguments);
    return path;
}

Path path_stem(const char *path)
{
    const char *slash = strrchr(path, '/');
    Path stem = path_of("%s", slash ? slash + 1 : path);
    char *dot = strrchr(stem.text, '.');
    if (dot && dot > stem.text) {
        *dot = '\0';
    }
    return stem;
}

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

/* The same text for every way of writing it, even when only its folder exists. */
static Path full_path(const char *path)
{
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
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

/* Returns 0, or the error. */
static int write_and_close(int file, const char *bytes, size_t size, bool sync)
{
    int error = 0;
    while (size > 0 && !error) {
        ssize_t written = write(file, bytes, size);
        if (written >= 0) {
            bytes += written;
            size -= (size_t)written;
        } else if (errno != EINTR) {
            error = errno;
        }
    }
    if (!error && sync && fsync(file) != 0 && errno != EINVAL) {
        error = errno;
    }
    return close(file) != 0 && !error ? errno : error;
}

/* Writes beside the target and renames over it. With no bytes, it only tries the first step. */
static int replace_file(const char *path, const void *bytes, size_t size)
{
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && (S_ISDIR(old.st_mode) || access(path, W_OK) != 0)) {
        return S_ISDIR(old.st_mode) ? EISDIR : errno;
    }
    if (exists && !S_ISREG(old.st_mode)) { /* a pipe or a device is written to, not replaced */
        int file = bytes ? open(path, O_WRONLY) : -1;
        return !bytes ? 0 : (file < 0 ? errno : write_and_close(file, bytes, size, false));
    }
    char *resolved = realpath(path, NULL); /* a link stays a link */
    Path target = path_of("%s", resolved ? resolved : path);
    free(resolved);

    Path temporary = path_of("%s.%ld.part", target.text, (long)getpid());
    unlink(temporary.text);
    int file = open(target.text[0] ? temporary.text : "", O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (file < 0) {
        return errno;
    }
    if (exists) {
        fchmod(file, old.st_mode & 0777);
    }
    int error = write_and_close(file, bytes, size, bytes != NULL);
    if (!error && bytes && rename(temporary.text, target.text) != 0) {
        error = errno;
    }
    unlink(temporary.text);
    return error;
}

bool write_atomically(const char *path, const void *bytes, size_t size, Problem *problem)
{
    int error = replace_file(path, bytes, size);
    return !error || fail_with(problem, "%s: cannot write it: %s", path, strerror(error));
}

bool check_writable(const char *path, Problem *problem)
{
    return write_atomically(path, NULL, 0, problem);
}

bool empty_file(FILE *file)
{
    struct stat status;
    bool is_plain = fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode);
    return !is_plain || ftruncate(fileno(file), 0) == 0;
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

Path unused_path(const char *folder, const char *stem, const char *extension)
{
    for (int number = 1;; number++) {
        Path path = path_of("%s/%s-%d%s", folder, stem, number, extension);
        if (!path_exists(path.text)) {
            return path;
        }
    }
}

void list_scene_files(const char *folder, bool newest_first, Listing *listing)
{
    uint64_t times[MOST_LISTED] = {0};
    listing->count = 0;
    DIR *directory = opendir(folder);
    for (struct dirent *entry; directory && (entry = readdir(directory));) {
        const char *extension = strrchr(entry->d_name, '.');
        struct stat status;
        if (!extension || strcmp(extension, ".ini") != 0 || entry->d_name[0] == '.' ||
            stat(path_of("%s/%s", folder, entry->d_name).text, &status) != 0) {
            continue;
        }
        Path stem = path_stem(entry->d_name);
        uint64_t time = newest_first ? modified_at(&status) : 0;
        int place = 0;
        while (place < listing->count &&
               (times[place] != time ? times[place] > time
                                     : strcmp(listing->stems[place], stem.text) < 0)) {
            place++;
        }
        if (place < MOST_LISTED) {
            listing->count = min_int(listing->count + 1, MOST_LISTED);
            size_t after = listing->count - 1 - place;
            memmove(listing->stems + place + 1, listing->stems + place,
                    after * sizeof listing->stems[0]);
            memmove(times + place + 1, times + place, after * sizeof times[0]);
            string_copy(listing->stems[place], sizeof listing->stems[0], stem.text);
            times[place] = time;
        }
    }
    if (directory) {
        closedir(directory);
    }
}

bool find_assets(Path *folder, Problem *problem)
{
    char *base = SDL_GetBasePath(); /* with links resolved */
    const char *chosen = getenv("LEEWAY_ASSETS");
    const char *const from_program[] = {"assets", LEEWAY_INSTALLED_ASSETS, "../assets"};
    bool found = false;
    for (int i = 0; i < LENGTH_OF(from_program) && !found; i++) {
        *folder =
            chosen ? path_of("%s", chosen) : path_of("%s%s", base ? base : "", from_program[i]);
        found = is_file(path_of("%s/scenes/playground.ini", folder->text).text);
    }
    if (!found) {
        problem_format(problem,
                       "cannot find Leeway's assets %s %s; set LEEWAY_ASSETS to the folder "
                       "that holds scenes/playground.ini",
                       chosen ? "in" : "near", chosen || !base ? folder->text : base);
    }
    SDL_free(base);
    return found;
}

Path find_data_folder(void)
{
    char *preferred = SDL_GetPrefPath("", "leeway");
    Path folder = path_of("%s", preferred ? preferred : "");
    SDL_free(preferred);
    size_t length = strlen(folder.text);
    if (length > 1) {
        folder.text[length - 1] = '\0'; /* SDL ends it with a separator */
    }
    return folder;
}
