/* The page keeps the files. One that the browser will not store lasts until the tab is closed,
 * and the page says so, which is why no write fails here. */
#include "platform/files.h"

#include <stdlib.h>
#include <string.h>

#include "platform/picture_file.h"
#include "platform/shared/listing.h"
#include "platform/web/page.h"

struct Stream {
    const char *path;
    Text written;
};

uint64_t file_stamp(const char *path)
{
    return (uint64_t)page_file_time(path);
}

bool is_file(const char *path)
{
    return file_stamp(path) != 0;
}

bool path_exists(const char *path)
{
    return is_file(path) || page_list_folder(path) > 0;
}

Path full_path(const char *path)
{
    return path_of("%s", path);
}

bool same_file(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

bool read_file(Text *text, const char *path, int limit, Problem *problem)
{
    const int size = page_read_file(path);
    text_clear(text);
    if (size > limit) {
        return fail_with(problem, "%s: the file is too large; the limit is %d MB", path,
                         limit >> 20);
    }
    return page_receive(text, size) ||
           fail_with(problem, "%s: the page was not given this file; drop or pick it too", path);
}

int read_file_start(const char *path, char *bytes, int count)
{
    Text whole = {0};
    page_receive(&whole, page_read_file(path));
    count = min_int(count, whole.length);
    memcpy(bytes, whole.chars, count);
    text_free(&whole);
    return count;
}

bool make_folder(const char *path, Problem *problem)
{
    return !is_file(path) || fail_with(problem, "%s: a file has this folder's name", path);
}

bool write_atomically(const char *path, const void *bytes, size_t size, Problem *problem)
{
    (void)problem;
    if (bytes) {
        page_write_file(path, bytes, size);
    }
    return true;
}

bool picture_save(const Picture *picture, const char *path, Problem *problem)
{
    (void)problem;
    page_write_picture(path, picture->pixels, picture->width, picture->height);
    return true;
}

bool move_file(const char *path, const char *new_path)
{
    return page_move_file(path, new_path);
}

bool remove_file(const char *path)
{
    page_remove_file(path);
    return true;
}

Stream *stream_open(const char *path, Problem *problem)
{
    (void)problem;
    Stream *stream = allocate(1, sizeof *stream);
    stream->path = path;
    return stream;
}

void stream_close(Stream *stream)
{
    if (stream && stream->written.chars) {
        page_write_file(stream->path, stream->written.chars, stream->written.length);
        text_free(&stream->written);
    }
    free(stream);
}

bool stream_empty(Stream *stream, Problem *problem)
{
    (void)problem;
    text_clear(&stream->written);
    return true;
}

bool stream_write(Stream *stream, const Text *text, Problem *problem)
{
    (void)problem;
    if (stream->path) {
        text_add(&stream->written, text_string(text));
    } else {
        page_print(text_string(text), false);
    }
    return true;
}

/* Browser tabs cannot lock. They merge each other's saves on SIGNAL_STORED instead. */
bool folder_lock(FolderLock *lock, const char *folder, double patience)
{
    (void)folder;
    (void)patience;
    lock->descriptor = -1;
    return true;
}

void folder_unlock(FolderLock *lock)
{
    lock->descriptor = -1;
}

void scan_folder(const char *folder, Listing *listing)
{
    Text names = {0};
    page_receive(&names, page_list_folder(folder));
    for (int at = 0; at < names.length; at += (int)strlen(names.chars + at) + 1) {
        const char *name = names.chars + at;
        listing_add(listing, name, false,
                    (int64_t)page_file_time(path_of("%s/%s", folder, name).text));
    }
    text_free(&names);
}

bool find_assets(Path *folder, Problem *problem)
{
    (void)problem;
    *folder = path_of("assets");
    return true;
}

Path find_data_folder(void)
{
    return path_of("saved");
}

/* Uses the assets folder, which always exists and is only in memory. */
UserFolders find_user_folders(void)
{
    return (UserFolders){{{"assets"}}};
}
