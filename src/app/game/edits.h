/* Changes to tunings and rocks, with undo and redo. */
#ifndef APP_GAME_EDITS_H
#define APP_GAME_EDITS_H

#include "app/game/changes.h"

typedef struct App App;

/* The first `done` have been made; the rest have been undone. Zeroed, there are none. */
typedef struct Edits {
    EventList before;
    EventList after; /* each one's `tick` numbers the gesture that it was part of */
    int done;
    int gesture;
    bool unsaved; /* the user has changed something that no file holds */
} Edits;

void edits_free(Edits *edits);

/* What follows is undone in one step: one drag, one held key, one preset. */
void edits_begin_gesture(App *app);

/* Makes `set` and `rock` events, whose values must be in range. While the game is paused, a
 * change of tuning reaches back into the last few seconds. */
void edits_apply(App *app, const Event *changes, int count);
void edits_set(App *app, int group, const Parameter *parameter, float value);

/* Makes all of a list as one gesture, and frees it. */
void edits_apply_list(App *app, EventList *changes);

/* Gives the tuned body another tuning's movement. */
void edits_adopt(App *app, const Tuning *tuning);

/* Trades tunings with the twin, as a step that can be undone. */
void edits_swap_with_twin(App *app);

void edits_undo(App *app);
void edits_redo(App *app);

#endif
