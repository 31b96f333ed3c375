/* The bundled scenes of one kind, loaded and in the order in which they are shown. */
#ifndef APP_CATALOGUE_CATALOGUE_H
#define APP_CATALOGUE_CATALOGUE_H

#include "app/catalogue/document.h"

/* Zeroed, it is empty. */
typedef struct Catalogue {
    Document *entries;
    int count;
    int capacity;
    Day day; /* of the ladder */
} Catalogue;

/* A file that cannot be read is left out, and the problem names it. */
bool catalogue_read(Catalogue *catalogue, BundledKind kind, Problem *problem);

/* The games of the day, and then the courses. */
bool catalogue_read_ladder(Catalogue *ladder, Day today, Problem *problem);

void catalogue_free(Catalogue *catalogue);

/* The index of the entry with this source, or -1. */
int catalogue_find(const Catalogue *catalogue, const Source *source);

#endif
