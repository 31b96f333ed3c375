#include "app/catalogue/catalogue.h"

#include <stdlib.h>

#include "base/words.h"

/* Any other scene follows these. */
static const char *const FIRST_SCENES[] = {"playground", "graze",   "slalom",  "docking",
                                           "herding",    "thicket", "dungeon", "hunt",
                                           "gallery",    "compare", "crowd"};

void catalogue_free(Catalogue *catalogue)
{
    for (int i = 0; i < catalogue->count; i++) {
        scene_free(&catalogue->entries[i].scene);
    }
    free(catalogue->entries);
    *catalogue = (Catalogue){0};
}

static bool add_entry(Catalogue *catalogue, const char *name, Problem *problem)
{
    catalogue->entries =
        grow(catalogue->entries, &catalogue->capacity, catalogue->count + 1, sizeof(Document));
    const bool ok = document_load_bundled(&catalogue->entries[catalogue->count], name, problem);
    catalogue->count += ok;
    return ok;
}

static int rank_of(const char *name)
{
    const int rank = find_name(NAMES_OF(FIRST_SCENES), name);
    return rank >= 0 ? rank : LENGTH_OF(FIRST_SCENES);
}

bool catalogue_read(Catalogue *catalogue, BundledKind kind, Problem *problem)
{
    Listing names;
    bool ok = list_bundled(kind, &names, problem);
    for (int rank = 0; rank <= LENGTH_OF(FIRST_SCENES); rank++) {
        for (int i = 0; i < names.count; i++) {
            ok &= rank_of(names.files[i].stem) != rank ||
                  add_entry(catalogue, names.files[i].stem, problem);
        }
    }
    free(names.files);
    return ok;
}

bool catalogue_read_ladder(Catalogue *ladder, Day today, Problem *problem)
{
    catalogue_free(ladder);
    ladder->day = today;
    bool ok = true;
    for (int i = 0; ok && i < GAMES_OF_THE_DAY; i++) {
        ok =
            add_entry(ladder, phrase("%s-%s", NEW_EACH_DAY[i], day_text(today).text).text, problem);
    }
    return ok && catalogue_read(ladder, BUNDLED_COURSE, problem);
}

int catalogue_find(const Catalogue *catalogue, const Source *source)
{
    for (int i = 0; source->bundled && i < catalogue->count; i++) {
        if (same_word(catalogue->entries[i].source.name, source->name)) {
            return i;
        }
    }
    return -1;
}
