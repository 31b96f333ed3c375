#include "platform/shared/listing.h"

#include <stdlib.h>

static int by_name(const void *a, const void *b)
{
    return strcmp(((const ListedFile *)a)->stem, ((const ListedFile *)b)->stem);
}

Listing list_ini_files(const char *folder)
{
    Listing listing = {0};
    scan_folder(folder, &listing);
    if (listing.count > 1) {
        qsort(listing.files, listing.count, sizeof(ListedFile), by_name);
    }
    return listing;
}
