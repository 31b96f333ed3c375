/* The clock, and signals from the operating system. */
#ifndef PLATFORM_PROCESS_H
#define PLATFORM_PROCESS_H

#include "base/date.h"

/* Seconds since some fixed moment. */
double clock_seconds(void);
void sleep_seconds(double seconds);

Moment wall_clock(void);

/* Call first. The arguments become UTF-8, output reaches the terminal if there is one, and a closed
 * pipe or a file-size limit is a failed write where it would have killed silently. */
void process_start(int *count, char ***arguments);

/* From now on Ctrl-C and its kin ask for a clean stop. A second one is not caught. */
void process_catch_interrupts(void);
bool process_interrupted(void);

/* To standard error. */
void write_standard_error(const char *text);

/* The same, as a line that starts with "leeway: ". */
void complain(const char *message);

/* Shows a box, if the game was started with no terminal for a person to read errors in. */
void alert_if_unseen(const char *message);

/* NULL when it is not set, or is set to nothing. On Windows it lasts until the next call. */
const char *environment_value(const char *name);

#endif
