/* The clock, and signals from the operating system. */
#ifndef PLATFORM_PROCESS_H
#define PLATFORM_PROCESS_H

#include <stdbool.h>

/* Seconds since some fixed moment. */
double clock_seconds(void);
void sleep_seconds(double seconds);

/* Makes a closed pipe or a file-size limit a failed write, where it would have killed silently. */
void process_report_write_errors(void);

/* From now on Ctrl-C and its kin ask for a clean stop. A second one is not caught. */
void process_catch_interrupts(void);
bool process_interrupted(void);

/* Prints "leeway: ..." to standard error. */
void complain(const char *message);

/* Shows a box, if the game was started with no terminal for a person to read errors in. */
void alert_if_unseen(const char *message);

/* NULL when it is not set, or is set to nothing. */
const char *environment_value(const char *name);

#endif
