/* Writing a file: all at once, so that half of one is never left, or as a stream. */
#include <stdlib.h>

#include "platform/process.h"
#include "platform/windows/system.h"

/* s to keep retrying: a virus scanner or an indexer briefly locks each new file. */
static const double PATIENCE = 1;

struct Stream {
    HANDLE file;
    const char *path;
};

static bool cannot_write(const char *name, DWORD error, Problem *problem)
{
    return fail_with(problem, "%s: cannot write it: %s", name ? name : "standard output",
                     error_text(error).text);
}

static DWORD rename_over(const char *path, const char *target)
{
    const double deadline = clock_seconds() + PATIENCE;
    while (!MoveFileExW(wide_path(path).text, wide_path(target).text,
                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
        const DWORD error = GetLastError();
        const bool held = error == ERROR_ACCESS_DENIED || error == ERROR_SHARING_VIOLATION;
        if (!held || clock_seconds() >= deadline) {
            return error;
        }
        sleep_seconds(0.01);
    }
    return 0;
}

static DWORD write_beside_and_rename(const char *path, const void *bytes, size_t size)
{
    const Path temporary = path_of("%s.%lu.part", path, GetCurrentProcessId());
    HANDLE file = open_shared(*path ? temporary.text : "", GENERIC_WRITE, CREATE_ALWAYS);
    if (file == INVALID_HANDLE_VALUE) {
        return GetLastError();
    }
    DWORD error = write_bytes(file, bytes, size);
    if (!error && bytes && !FlushFileBuffers(file)) {
        error = GetLastError();
    }
    CloseHandle(file);
    if (!error && bytes) {
        error = rename_over(temporary.text, path);
    }
    DeleteFileW(wide_path(temporary.text).text);
    return error;
}

/* Returns 0, or the error. NULL `bytes` only tests for access. */
static DWORD replace_file(const char *path, const void *bytes, size_t size)
{
    HANDLE old = open_shared(path, GENERIC_WRITE, OPEN_EXISTING);
    if (old == INVALID_HANDLE_VALUE) {
        const DWORD error = GetLastError();
        const bool may_pass = error == ERROR_FILE_NOT_FOUND || error == ERROR_SHARING_VIOLATION;
        return may_pass ? write_beside_and_rename(path, bytes, size) : error;
    }
    const bool is_device = GetFileType(old) != FILE_TYPE_DISK; /* written to, not replaced */
    const DWORD error = is_device ? write_bytes(old, bytes, size) : 0;
    CloseHandle(old);
    return is_device ? error : write_beside_and_rename(path, bytes, size);
}

bool write_atomically(const char *path, const void *bytes, size_t size, Problem *problem)
{
    const DWORD error = replace_file(path, bytes, size);
    return !error || cannot_write(path, error, problem);
}

Stream *stream_open(const char *path, Problem *problem)
{
    HANDLE file =
        path ? open_shared(path, GENERIC_WRITE, OPEN_ALWAYS) : GetStdHandle(STD_OUTPUT_HANDLE);
    if (path && file == INVALID_HANDLE_VALUE) {
        cannot_write(path, GetLastError(), problem);
        return NULL;
    }
    Stream *stream = allocate(1, sizeof *stream);
    *stream = (Stream){file, path};
    return stream;
}

void stream_close(Stream *stream)
{
    if (stream && stream->path) {
        CloseHandle(stream->file);
    }
    free(stream);
}

bool stream_empty(Stream *stream, Problem *problem)
{
    const LARGE_INTEGER start = {0};
    const bool is_plain = stream->path && GetFileType(stream->file) == FILE_TYPE_DISK;
    return !is_plain ||
           (SetFilePointerEx(stream->file, start, NULL, FILE_BEGIN) &&
            SetEndOfFile(stream->file)) ||
           cannot_write(stream->path, GetLastError(), problem);
}

bool stream_write(Stream *stream, const Text *text, Problem *problem)
{
    const DWORD error = write_bytes(stream->file, text_string(text), text->length);
    return !error || cannot_write(stream->path, error, problem);
}
