/* Days of the Gregorian calendar, in the years 1 to 9999. */
#ifndef BASE_DATE_H
#define BASE_DATE_H

#include <stdint.h>

#include "base/common.h"

/* Counted from 1, which is 0001-01-01. So 0 is no day. */
typedef int Day;

enum {
    FIRST_DAY_OF_1970 = 719163,
    MINUTES_IN_A_DAY = 24 * 60
};

typedef struct DayText {
    char text[36];
} DayText;

/* Reads YEAR-MONTH-DAY. */
bool day_read(const char *text, Day *day, Problem *problem);
DayText day_text(Day day);

typedef struct Moment {
    int64_t utc; /* ms since 1970 */
    int offset;  /* minutes by which the user's own clock is ahead of UTC */
} Moment;

/* On the user's own calendar. */
Day moment_day(Moment moment);

/* As people say it, seen from `now`: "today 14:05", "yesterday 09:30", or the date. */
DayText moment_text(int64_t utc, Moment now);

#endif
