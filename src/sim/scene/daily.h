/* The course of a day. Records and challenges name it by its date alone, so what a date gives must
 * never change. */
#ifndef SIM_SCENE_DAILY_H
#define SIM_SCENE_DAILY_H

#include "base/date.h"
#include "sim/scene/scene.h"

#define DAILY_NAME "daily"

/* As a scene file. */
void daily_write(Day day, Text *out);

#endif
