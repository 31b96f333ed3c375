#include "platform/files.h"

#include <stdlib.h>
#include <string.h>

#include "platform/process.h"
#include "platform/shared/listing.h"
#include "platform/windows/system.h"

static DWORD attributes_of(const char *path)
{
    return GetFileAttributesW(wide_path(path).text);
}

static bool is_folder(const char *path)
{
    const DWORD attributes = attributes_of(path);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY);
}

bool path_exists(const char *path)
{
    return attributes_of(path) != INVALID_FILE_ATTRIBUTES;
}

bool is_file(const char *path)
{
    return path_exists(path) && !is_folder(path);
}

static uint64_t joined(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

/* False for anything but a plain file. */
static bool examine(const char *path, BY_HANDLE_FILE_INFORMATION *facts)
{
    HANDLE file = open_shared(path, 0, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE) {
        return false;
    }
    const bool plain =
        GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, facts);
    CloseHandle(file);
    return plain;
}

Path full_path(const char *path)
{
    char *utf8 = to_utf8(wide_path(path).text);
    const Path full = path_of("%s", utf8);
    free(utf8);
    return full;
}

bool same_file(const char *a, const char *b)
{
    BY_HANDLE_FILE_INFORMATION first;
    BY_HANDLE_FILE_INFORMATION second;
    if (examine(a, &first) && examine(b, &second)) {
        return first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
               first.nFileIndexHigh == second.nFileIndexHigh &&
               first.nFileIndexLow == second.nFileIndexLow;
    }
    const WidePath full = wide_path(a);
    const bool is_device = wcsncmp(full.text, L"\\\\.\\", 4) == 0;
    return !is_device &&
           CompareStringOrdinal(full.text, -1, wide_path(b).text, -1, TRUE) == CSTR_EQUAL;
}

uint64_t file_stamp(const char *path)
{
    BY_HANDLE_FILE_INFORMATION facts;
    if (!examine(path, &facts)) {
        return 0;
    }
    return joined(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime) +
           1000003u * joined(facts.nFileSizeHigh, facts.nFileSizeLow) +
           7919u * joined(facts.nFileIndexHigh, facts.nFileIndexLow) + 1;
}

/* A drive or a server cannot be made, so only the failure of the last part counts. */
bool make_folder(const char *path, Problem *problem)
{
    Path partial = path_of("%s/", path);
    DWORD error = ERROR_PATH_NOT_FOUND;
    for (char *end = strchr(partial.text, '\\'); end; end = strchr(end + 1, '\\')) {
        *end = '\0';
        error = CreateDirectoryW(wide_path(partial.text).text, NULL) ? 0 : GetLastError();
        *end = '\\';
    }
    return is_folder(path) ||
           fail_with(problem, "%s: cannot make this folder: %s", path, error_text(error).text);
}

/* Reads until the end, or until it has more than `limit`. Returns 0, or the error. */
static DWORD read_some(Text *text, const char *path, int limit)
{
    HANDLE file = open_shared(path, GENERIC_READ, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE) {
        return GetLastError();
    }
    char block[16384];
    DWORD error = 0;
    for (DWORD count = 1; count > 0 && !error && text->length <= limit;) {
        error = ReadFile(file, block, sizeof block, &count, NULL) ? 0 : GetLastError();
        text_add_bytes(text, block, (int)count);
    }
    CloseHandle(file);
    return error == ERROR_BROKEN_PIPE ? 0 : error; /* which is how a pipe ends */
}

bool read_file(Text *text, const char *path, int limit, Problem *problem)
{
    text_clear(text);
    const DWORD error = read_some(text, path, limit);
    if (error) {
        return fail_with(problem, "%s: cannot read it: %s", path,
                         is_folder(path) ? "It is a folder" : error_text(error).text);
    }
    return text->length <= limit ||
           fail_with(problem, "%s: the file is too large; the limit is %d MB", path, limit >> 20);
}

int read_file_start(const char *path, char *bytes, int count)
{
    Text start = {0};
    if (file_stamp(path) != 0) {
        read_some(&start, path, count);
    }
    count = min_int(count, start.length);
    memcpy(bytes, text_string(&start), count);
    text_free(&start);
    return count;
}

bool move_file(const char *path, const char *new_path)
{
    return MoveFileExW(wide_path(path).text, wide_path(new_path).text, 0);
}

bool remove_file(const char *path)
{
    return DeleteFileW(wide_path(path).text);
}

/* A folder cannot be locked here, so the lock is a file in it that only one may have open. */
bool folder_lock(FolderLock *lock, const char *folder, double patience)
{
    const double deadline = clock_seconds() + patience;
    const WidePath path = wide_path(*folder ? path_of("%s/lock", folder).text : "");
    for (;;) {
        HANDLE file =
            CreateFileW(path.text, GENERIC_READ, 0, NULL, OPEN_ALWAYS, FILE_ATTRIBUTE_HIDDEN, NULL);
        lock->handle = file;
        if (file != INVALID_HANDLE_VALUE || GetLastError() != ERROR_SHARING_VIOLATION) {
            return true;
        }
        if (clock_seconds() >= deadline) {
            return false;
        }
        sleep_seconds(0.002);
    }
}

void folder_unlock(FolderLock *lock)
{
    if (lock->handle != INVALID_HANDLE_VALUE) {
        CloseHandle(lock->handle);
    }
    lock->handle = INVALID_HANDLE_VALUE;
}

void scan_folder(const char *folder, Listing *listing)
{
    const int64_t before_1970 = 11644473600000; /* ms from 1601, where Windows starts */
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide_path(path_of("%s/*", folder).text).text, &entry);
    if (search == INVALID_HANDLE_VALUE) {
        return;
    }
    do {
        char *name = to_utf8(entry.cFileName);
        const uint64_t time =
            joined(entry.ftLastWriteTime.dwHighDateTime, entry.ftLastWriteTime.dwLowDateTime);
        listing_add(listing, name, entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY,
                    (int64_t)(time / 10000) - before_1970);
        free(name);
    } while (FindNextFileW(search, &entry));
    FindClose(search);
}

Path find_data_folder(void)
{
    const char *roaming = environment_value("APPDATA");
    const Path folder = roaming ? path_of("%s/leeway", roaming) : (Path){""};
    Problem unused; /* the first save says that there is no folder */
    return folder.text[0] && make_folder(folder.text, &unused) ? folder : (Path){""};
}

static Path under_variable(const char *variable, const char *rest)
{
    const char *value = environment_value(variable);
    return value ? path_of("%s%s", value, rest) : (Path){""};
}

UserFolders find_user_folders(void)
{
    return (UserFolders){{under_variable("USERPROFILE", "/Downloads"),
                          under_variable("USERPROFILE", ""), under_variable("TEMP", "")}};
}
