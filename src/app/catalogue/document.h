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

/* Lists the bundled names of one kind, in file order. The caller frees `names->files`. */
bool list_bundled(BundledKind kind, Listing *names, Problem *problem);

/* Where a scene came from. */
typedef struct Source {
    Path path;
    char name[NAME_SIZE];
    bool bundled;
    Day day;           /* of a scene that is new each day, and otherwise 0 */
    bool overridden;   /* by --set */
    bool stands_alone; /* saved work is not applied: for repeatable or multiplayer runs */
    uint64_t link;     /* a hash of the text of the link that it came in, or 0 */
    Seating seating;   /* the players it was opened for; a count of 0 means the scene's own */
    Problem warning;   /* about the file; usually empty */
} Source;

/* The name that reopens a bundled scene: NAME, or NAME-DATE for a daily one. */
Phrase source_full_name(const Source *source);

enum {
    GAMES_OF_THE_DAY = 3
};

/* The names of the daily games. NAME-DATE opens a given day's. */
extern const char *const NEW_EACH_DAY[GAMES_OF_THE_DAY];
bool is_new_each_day(const char *name);

typedef struct Document {
    Scene scene;
    Source source;
    bool afresh;      /* ignore any saved work on this scene */
    bool resumes;     /* an earlier version of saved work, to be made current again */
    bool keeps_place; /* the played body stays where it was in the scene before */
    KeptChoice kept;  /* the Level page choice that it was read with, if any */
    bool is_chosen;   /* that choice has just been made */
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

/* Loads a bundled scene by name, ignoring files in the current folder. */
bool document_load_bundled(Document *document, const char *name, Problem *problem);

bool document_load_seated(Document *document, const char *name, Seating seating, Problem *problem);

/* Whether document_load would treat `name` as a challenge. */
bool names_a_challenge(const char *name);

/* The course that the code in a text is for. With `with_run`, it has the run as its input. */
bool document_load_challenge(Document *document, const char *text, bool with_run, Problem *problem);

/* The name of the gold replay of contest `number`, which wraps round. */
Phrase demo_name(int number);

#endif
