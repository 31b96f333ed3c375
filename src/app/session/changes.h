/* The events that lead from the world as it is to some other tuning or layout. */
#ifndef APP_SESSION_CHANGES_H
#define APP_SESSION_CHANGES_H

#include "sim/world/world.h"

/* These add the events that would make the world match. `feel_only` leaves a body's mind, size,
 * mass and layers alone. */
void add_tuning_changes(EventList *changes, const World *world, int group, const Tuning *wanted,
                        bool feel_only);
bool parameter_is_feel(const Parameter *parameter);
/* Gives the circles of `wanted` the numbers of their matches in a level that has been edited. False
 * if more than a plain rock would have to come or go. */
bool renumber_circles(Level *wanted, const Level *level);

/* Whether their circles differ only in place and size. */
bool circles_do_the_same(const Level *a, const Level *b);

/* The events that would give the played body a twin's tuning. The caller frees them. */
EventList changes_toward_twin(const World *world, const Tuning *twin);

/* The event that would put back what this one changes. */
Event inverse_of(const World *world, Event change);
bool changes_nothing(const World *world, const Event *change);

/* Tiles are compared only if both have the same grid. */
void add_level_changes(EventList *changes, const World *world, const Level *wanted);

#endif
