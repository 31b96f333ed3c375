#include "platform/shared/listing.h"

#include <stdlib.h>
#include <string.h>

static int by_name(const void *a, const void *b)
{
    const ListedFile *first = a;
    const ListedFile *second = b;
    return first->is_folder != second->is_folder ? second->is_folder - first->is_folder
                                                 : strcmp(first->stem, second->stem);
}

Listing list_folder(const char *folder)
{
    Listing listing = {0};
    scan_folder(folder, &listing);
    if (listing.count > 1) {
        qsort(listing.files, listing.count, sizeof(ListedFile), by_name);
    }
    return listing;
}

Listing list_ini_files(const char *folder)
{
    Listing listing = list_folder(folder);
    int kept = 0;
    for (int i = 0; i < listing.count; i++) {
        char *extension = strrchr(listing.files[i].stem, '.');
        if (extension && strcmp(extension, ".ini") == 0 && !listing.files[i].is_folder) {
            *extension = '\0';
            listing.files[kept++] = listing.files[i];
        }
    }
    listing.count = kept;
    return listing;
}
