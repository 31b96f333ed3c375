/* What each system provides for list_ini_files. */
#ifndef PLATFORM_SHARED_LISTING_H
#define PLATFORM_SHARED_LISTING_H

#include <string.h>

#include "platform/files.h"

/* Calls listing_add for each file in the folder. */
void scan_folder(const char *folder, Listing *listing);

/* Passes over what is not an .ini file. */
static inline void listing_add(Listing *listing, const char *name, int64_t modified)
{
    const char *extension = strrchr(name, '.');
    if (extension && strcmp(extension, ".ini") == 0 && name[0] != '.') {
        listing->files =
            grow(listing->files, &listing->capacity, listing->count + 1, sizeof(ListedFile));
        ListedFile *file = &listing->files[listing->count++];
        file->modified = modified;
        string_copy(file->stem, sizeof file->stem, path_stem(name).text);
    }
}

#endif
