/* What each system provides for list_folder. */
#ifndef PLATFORM_SHARED_LISTING_H
#define PLATFORM_SHARED_LISTING_H

#include "platform/files.h"

/* Calls listing_add for each file in the folder. */
void scan_folder(const char *folder, Listing *listing);

/* Passes over what is hidden. */
static inline void listing_add(Listing *listing, const char *name, bool is_folder, int64_t modified)
{
    if (name[0] != '.') {
        listing->files =
            grow(listing->files, &listing->capacity, listing->count + 1, sizeof(ListedFile));
        ListedFile *file = &listing->files[listing->count++];
        *file = (ListedFile){.is_folder = is_folder, .modified = modified};
        string_copy(file->stem, sizeof file->stem, name);
    }
}

#endif
