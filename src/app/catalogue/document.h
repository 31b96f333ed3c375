/* Opening a scene by its bundled name, its path or a challenge, with where it came from. */
#ifndef APP_CATALOGUE_DOCUMENT_H
#define APP_CATALOGUE_DOCUMENT_H

#include "app/catalogue/scene_files.h"
#include "base/date.h"
#include "platform/files.h"
#include "sim/modes/mode.h"

typedef enum BundledKind {
    BUNDLED_SCENE,
    BUNDLED_REPLAY,
    BUNDLED_PRESET,
    BUNDLED_COURSE,
    BUNDLED_ARENA,
    BUNDLED_KIND_COUNT
} BundledKind;

const char *bundled_noun(BundledKind kind);

/* The names that open them, in the order of their files. The caller frees `files`. */
bool list_bundled(BundledKind kind, Listing *names, Problem *problem);

/* Where a scene came from. */
typedef struct Source {
    Path path;
    char name[NAME_SIZE];
    bool bundled;
    Day day;           /* of a scene that is new each day, and otherwise 0 */
    bool overridden;   /* by --set */
    bool stands_alone; /* it is meant to be repeated, so it continues no work */
    uint64_t link;     /* a hash of the text of the link that it came in, or 0 */
    Seating seating;   /* that it was opened for; with a count of 0, its own */
    Problem warning;   /* about the file; usually empty */
} Source;

/* That opens a bundled scene again as it is: its name, with its date if it has one. */
Phrase source_full_name(const Source *source);

enum {
    GAMES_OF_THE_DAY = 3
};

/* Each is also known as NAME-DATE. */
extern const char *const NEW_EACH_DAY[GAMES_OF_THE_DAY];
bool is_new_each_day(const char *name);

typedef struct Document {
    Scene scene;
    Source source;
    bool afresh;      /* open it as it is, though there may be work on it */
    bool resumes;     /* an earlier version, which is to be the current one again */
    bool keeps_place; /* the played body stays where it was in the scene before */
    KeptChoice kept;  /* that it was read with, if any */
    bool is_chosen;   /* just now, on the Level page */
    bool lacks_files; /* it failed to load for want of files that it names */
} Document;

enum {
    MOST_OVERRIDES = 256
};

/* From --set, --date and --players, and for a window from the Level page. */
typedef struct Overrides {
    const char *items[MOST_OVERRIDES];
    int count;
    Day day;                /* 0 for today */
    const KeptChoice *kept; /* these two are as in LoadOptions */
    bool may_ask;
    Seating seating; /* as in Source */
} Overrides;

/* `name` is a file, a challenge, which gives its replay, or else a bundled name. `overrides` may be
 * NULL. */
bool document_load(Document *document, const char *name, const Overrides *overrides,
                   Problem *problem);

/* The same for a bundled name only, whatever files the current folder holds. */
bool document_load_bundled(Document *document, const char *name, Problem *problem);

bool document_load_seated(Document *document, const char *name, Seating seating, Problem *problem);

/* Whether document_load would take it for a challenge. */
bool names_a_challenge(const char *name);

/* The course that the code in a text is for. With `with_run`, it has the run as its input. */
bool document_load_challenge(Document *document, const char *text, bool with_run, Problem *problem);

/* The gold replay of the contest with this number, counting round and round. */
Phrase demo_name(int number);

#endif
