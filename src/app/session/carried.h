/* The user's work on a scene: its tunings, its rocks and the twin. It is carried through a
 * rewind. */
#ifndef APP_SESSION_CARRIED_H
#define APP_SESSION_CARRIED_H

#include "sim/replay/timeline.h"

/* Zeroed, it holds nothing. */
typedef struct Carried {
    bool pending;
    Tuning *tunings; /* by group */
    int group_count;
    bool has_twin;
    Tuning twin;
    Level level;
} Carried;

Carried carried_take(const World *world);
void carried_free(Carried *carried);

/* The events that would bring the world into line. The caller frees them. */
EventList carried_changes(const Carried *carried, const World *world);

/* Brings the world into line at once, twin and all. */
void carried_restore(const Carried *carried, Timeline *timeline);
void carried_restore_twin(const Carried *carried, Timeline *timeline);

#endif
