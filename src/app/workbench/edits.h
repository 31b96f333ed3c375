/* Changes to tunings and the level, with undo and redo. */
#ifndef APP_WORKBENCH_EDITS_H
#define APP_WORKBENCH_EDITS_H

#include "app/session/session.h"

typedef struct Edit {
    Event before;
    Event after;
    int gesture;
} Edit;

/* The first `done` have been made; the rest have been undone. Zeroed, there are none. */
typedef struct Edits {
    Edit *items;
    int count;
    int capacity;
    int done;
    int gesture;
    bool changed; /* since its owner last cleared this */
} Edits;

void edits_free(Edits *edits);

/* What follows is undone in one step: one drag, one held key, one preset. */
void edits_begin_gesture(Edits *edits);

/* Makes `set`, `shape` and `tile` events, whose values must be in range. */
void edits_apply(Edits *edits, Session *session, const Event *changes, int count);
void edits_set_shape(Edits *edits, Session *session, int id, LwShape shape);

/* Makes all of a list as one gesture, and frees it. */
void edits_apply_list(Edits *edits, Session *session, EventList *changes);

void edits_swap_with_twin(Edits *edits, Session *session);

/* Undoes (-1) or redoes (1) one gesture, and returns what it did in words. */
Phrase edits_undo_or_redo(Edits *edits, Session *session, int direction);

#endif
