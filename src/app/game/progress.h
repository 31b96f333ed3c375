/* Records and ghosts, as runs are played. */
#ifndef APP_GAME_PROGRESS_H
#define APP_GAME_PROGRESS_H

#include "sim/replay/ghost.h"
#include "sim/replay/records.h"

typedef struct App App;

typedef struct Progress {
    Records records;
    Record best; /* the standard record when this run began */
    bool has_best;
    Ghost best_ghost;
    Ghost trace;    /* of this run */
    bool was_over;  /* at the last tick */
    float over_for; /* s since the result */
    bool new_record;
    bool ghost_pending; /* `trace` set a record, and is the one to beat next */
} Progress;

void progress_free(Progress *progress);
void progress_start_scene(App *app);
void progress_start_run(App *app);

/* After every tick. A run that ends in live play is offered as a record. */
void progress_follow(App *app, bool again);

#endif
