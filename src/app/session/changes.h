/* Builds the events that change the world to another tuning or level. These events also carry the
 * user's edits across a rewind. */
#ifndef APP_SESSION_CHANGES_H
#define APP_SESSION_CHANGES_H

#include "sim/replay/timeline.h"

/* Whether a parameter tunes movement, other than mass, radius, corner_assist and layers. */
bool parameter_is_feel(const Parameter *parameter);

/* Adds the events that change a group's tuning from `from` to `to`. */
void add_tuning_changes(EventList *changes, int group, const Tuning *from, const Tuning *to,
                        bool feel_only);

/* Adds the events that change the level to `wanted`. Tiles are compared only if the grids match. */
void add_level_changes(EventList *changes, const World *world, const Level *wanted);

/* The events that would give the played body a twin's tuning. The caller frees them. */
EventList changes_toward_twin(const World *world, const Tuning *twin);

/* The event that undoes `change`. Call this before applying `change`. */
Event inverse_of(const World *world, Event change);

/* Renumbers the circles of `wanted` to match those of the edited `level`. Returns false if a circle
 * other than a plain rock would have to be added or removed. */
bool renumber_circles(Level *wanted, const Level *level);

/* Whether two levels have equal shapes, and circles of equal kind, layers, kick and force. */
bool levels_act_alike(const Level *a, const Level *b);

/* Pins a twin with this tuning, or with NULL removes it. */
void restore_twin(Timeline *timeline, const Tuning *twin);

/* The user's edits to a scene, which are reapplied after a rewind. Zeroed, it holds nothing. */
typedef struct Carried {
    bool pending;
    Tuning *tunings; /* by group */
    bool has_twin;
    Tuning twin;
    Level level;
} Carried;

Carried carried_take(const World *world);
void carried_restore(const Carried *carried, Timeline *timeline);
void carried_free(Carried *carried);

#endif
