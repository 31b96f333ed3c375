/* The bundled scenes, replays and presets, and opening a scene by name or by path. */
#ifndef APP_STORE_LIBRARY_H
#define APP_STORE_LIBRARY_H

#include "platform/files.h"
#include "sim/modes/mode.h"

typedef enum ShelfKind {
    SHELF_SCENES,
    SHELF_REPLAYS,
    SHELF_PRESETS,
    SHELF_COUNT
} ShelfKind;

typedef struct Entry {
    char name[NAME_SIZE]; /* that opens it */
    char title[NAME_SIZE];
    char about[CAPTION_SIZE];
    const Mode *mode;
    float medals[MEDAL_COUNT];
    Tuning tuning; /* of its first body */
} Entry;

typedef struct Shelf {
    Entry entries[MOST_LISTED];
    int count;
} Shelf;

const char *shelf_noun(ShelfKind kind);

/* A file that cannot be read is left out, and the problem names it. */
bool shelf_read(Shelf *shelf, ShelfKind kind, Problem *problem);

/* On failure the scene is empty. */
bool scene_load(Scene *scene, const char *path, Problem *problem);

/* Where a scene came from. */
typedef struct Source {
    Path path;
    char name[NAME_SIZE];
    bool bundled;
    bool overridden; /* by --set */
    Problem doubt;   /* a warning about the file; usually empty */
} Source;

typedef struct Document {
    Scene scene;
    Source source;
} Document;

enum {
    MOST_OVERRIDES = 256
};

/* From --set. */
typedef struct Overrides {
    const char *items[MOST_OVERRIDES];
    int count;
} Overrides;

/* `name` is a file, or else a bundled name. `overrides` may be NULL. */
bool library_load(Document *document, const char *name, const Overrides *overrides,
                  Problem *problem);

/* The same for a bundled name only, whatever files the current folder holds. */
bool library_load_bundled(Document *document, const char *name, Problem *problem);

/* The gold replay of the contest with this number, counting round and round. */
Phrase demo_name(int number);

#endif
