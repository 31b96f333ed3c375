/* The days on which the daily course was finished, and the format that stores them. */
#ifndef SIM_PROGRESS_STREAK_H
#define SIM_PROGRESS_STREAK_H

#include "base/date.h"
#include "base/text.h"

enum {
    STREAK_FORMAT = 2
};

typedef struct DaySpan {
    Day first;
    Day last;
} DaySpan;

/* Zeroed, there has been none. */
typedef struct Streak {
    DaySpan *spans; /* in order, with a gap after each */
    int count;
    int capacity;
    int longest;     /* days, of any streak so far */
    Day last_in_utc; /* format 1 counted days in UTC. This is its last, or 0 */
} Streak;

void streak_free(Streak *streak);

/* Days. A streak lives until a whole day has been missed. */
int streak_length(const Streak *streak, Moment now);

void streak_add_day(Streak *streak, Day day);
void streak_merge(Streak *streak, const Streak *other);

/* On failure the streak is empty. */
bool streak_parse(Streak *streak, const char *text, const char *file, Problem *problem);
void streak_write(const Streak *streak, Text *out);

#endif
