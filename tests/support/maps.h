/* Opens a map as the game does, from a sample or from text. */
#ifndef TESTS_MAPS_H
#define TESTS_MAPS_H

#include "app/catalogue/scene_files.h"
#include "support/check.h"
#include "support/scratch.h"

#define MAP_SAMPLES "tests/samples/maps/"

/* Both last until the next is opened. */
static Scene opened;
static Problem outcome;

/* `setting` is what --set would be given, or NULL. Returns the line that says what is solid, or the
 * message. */
static inline const char *open_path(const char *path, const char *setting)
{
    scene_free(&opened);
    return scene_load(&opened, path, &(LoadOptions){.assignments = {&setting, setting != NULL}},
                      &outcome)
               ? opened.map->taken.text
               : outcome.text;
}

static inline const char *open_text(const char *name, const char *text, const char *setting)
{
    Scratch scratch = scratch_create();
    scratch_write(&scratch, name, text);
    const char *said = open_path(scratch_path(&scratch, name), setting);
    scratch_destroy(&scratch);
    return said;
}

/* The open level's tiles, with / after each row; or the message. */
static inline const char *rows_opened(void)
{
    const Tiles *tiles = &opened.level.tiles;
    char *out = outcome.text;
    for (int i = 0; i < tiles->columns * tiles->rows && i < 500; i++) {
        *out++ = tiles->solid[i] ? '#' : '.';
        *out = '/';
        out += (i + 1) % tiles->columns == 0;
        *out = '\0';
    }
    return outcome.text;
}

#endif
