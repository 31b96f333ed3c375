/* The events that lead from the world as it is to some other tuning or level, and what is carried
 * through a rewind by them. */
#ifndef APP_SESSION_CHANGES_H
#define APP_SESSION_CHANGES_H

#include "sim/replay/timeline.h"

/* Whether it is of a body's movement, and not of its mind, size, mass or layers. */
bool parameter_is_feel(const Parameter *parameter);

/* Adds the events that lead a group from one tuning to the other. */
void add_tuning_changes(EventList *changes, int group, const Tuning *from, const Tuning *to,
                        bool feel_only);

/* Adds those that would give the world this level. Tiles are compared only on the same grid. */
void add_level_changes(EventList *changes, const World *world, const Level *wanted);

/* The events that would give the played body a twin's tuning. The caller frees them. */
EventList changes_toward_twin(const World *world, const Tuning *twin);

/* The event that would put back what this one changes. */
Event inverse_of(const World *world, Event change);

/* Gives the circles of `wanted` the numbers of their matches in a level that has been edited. False
 * if more than a plain rock would have to come or go. */
bool renumber_circles(Level *wanted, const Level *level);

/* Whether they are equal, in what their circles do as well as in their shapes. */
bool levels_act_alike(const Level *a, const Level *b);

/* Pins a twin with this tuning, or with NULL removes it. */
void restore_twin(Timeline *timeline, const Tuning *twin);

/* The user's work on a scene, which a rewind does not take back. Zeroed, it holds nothing. */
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
