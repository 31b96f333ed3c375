/* The open scene as a piece of work: which piece it continues, and keeping that saved. */
#ifndef APP_WORK_WORK_H
#define APP_WORK_WORK_H

#include "app/catalogue/document.h"
#include "app/messages.h"
#include "app/work/save.h"
#include "platform/background.h"

/* What opening a scene did about earlier work on it. */
typedef enum Continuation {
    CONTINUED_NOTHING,
    CONTINUED_WHOLE,
    CONTINUED_MERGED, /* with a source that had changed */
    CONTINUED_IN_PART /* merged with conflicts; the old piece is kept as an earlier version */
} Continuation;

typedef struct Work {
    /* The same for every scene */
    WorkFolder folder;
    Messages *messages;
    Moment (*now)(void);
    bool in_background; /* false where real time must not affect the run */

    Piece piece; /* without its scene, which the session has */
    PieceFile file;
    char title[NAME_SIZE]; /* of the source, which a new piece is named for */
    bool is_continued;     /* reopening the source resumes it; else it is only in Your work */
    float due;             /* s until it is saved; 0 when nothing has changed */
    float recheck;         /* s until the check for a simultaneous save by another tab */
    Save *save;            /* the save in progress, or NULL */
    Background *background;
    bool failing;  /* the user has been told that it cannot save */
    bool unstored; /* a web page has taken work that its browser would not store */

    Path set_aside[16]; /* what going back to an original has put away, for undo */
    int set_aside_count;
} Work;

void work_free(Work *work);

/* Takes in the playground.ini of 1.1, if there is one. */
void work_import_playground(Work *work);

/* Starts work on a document. If that is a piece opened by path, the document is replaced by the
 * piece's source where that loads. Unless CONTINUED_NOTHING is returned, play `scene`. */
Continuation work_begin(Work *work, Document *document, Scene *scene);

/* As work_begin, for a source that was edited while open. Save the work first. */
Continuation work_follow_source(Work *work, const Scene *source, Scene *scene);

void work_note_change(Work *work);

/* Lets time pass. Returns whether it now wants work_save. */
bool work_advance(Work *work, float seconds);

/* Takes over the scene's memory. `twin` may be NULL. */
void work_save(Work *work, const Scene *scene, const Tuning *twin);
void work_finish_saving(Work *work);

/* Makes the saved piece an earlier version, so that the next change starts a new one. */
void work_keep_as_version(Work *work);

/* Makes every current piece of the series an earlier version, and starts again from `source`. */
void work_start_again(Work *work, const Scene *source);

/* The latest version that work_start_again put away for this series, or NULL. */
const Path *work_last_set_aside(const Work *work);

/* Whether the open scene's series has a current piece. */
bool work_has_piece(const Work *work);

/* Whether some work is only in memory, because saving it failed. */
static inline bool work_is_at_risk(const Work *work)
{
    return work->folder.held_count > 0 || work->unstored;
}

static inline bool work_has_file(const Work *work)
{
    return work->file.path.text[0] != '\0';
}

#endif
