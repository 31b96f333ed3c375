/* Writing a file: all at once, so that half of one is never left, or as a stream. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/files.h"

struct Stream {
    FILE *file;
    const char *name;
};

static bool cannot_write(const char *name, int error, Problem *problem)
{
    return fail_with(problem, "%s: cannot write it: %s", name, strerror(error));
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

/* Writes a temporary file and renames it over the target. NULL `bytes` only tests for access. */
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
    return !error || cannot_write(path, error, problem);
}

Stream *stream_open(const char *path, Problem *problem)
{
    FILE *file = path ? fopen(path, "a") : stdout;
    if (!file) {
        cannot_write(path, errno, problem);
        return NULL;
    }
    Stream *stream = allocate(1, sizeof *stream);
    *stream = (Stream){file, path ? path : "standard output"};
    return stream;
}

void stream_close(Stream *stream)
{
    if (stream && stream->file != stdout) {
        fclose(stream->file);
    }
    free(stream);
}

bool stream_empty(Stream *stream, Problem *problem)
{
    struct stat status;
    const int file = fileno(stream->file);
    bool is_plain = stream->file != stdout && fstat(file, &status) == 0 && S_ISREG(status.st_mode);
    return !is_plain || ftruncate(file, 0) == 0 || cannot_write(stream->name, errno, problem);
}

bool stream_write(Stream *stream, const Text *text, Problem *problem)
{
    bool written = fputs(text_string(text), stream->file) >= 0 && fflush(stream->file) == 0;
    return written || cannot_write(stream->name, errno, problem);
}
