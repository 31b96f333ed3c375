#include "base/date.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int days_before_year(int year)
{
    const int past = year - 1;
    return 365 * past + past / 4 - past / 100 + past / 400;
}

static int days_in_month(int year, int month)
{
    static const int lengths[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    const bool leaps = days_before_year(year + 1) - days_before_year(year) == 366;
    return lengths[month - 1] + (month == 2 && leaps);
}

/* Takes from `fewest` to `most` digits, and the character that must follow them. */
static bool take_part(const char **cursor, size_t fewest, size_t most, char end, int *part)
{
    const size_t digits = strspn(*cursor, "0123456789");
    if (digits < fewest || digits > most || (*cursor)[digits] != end) {
        return false;
    }
    *part = (int)strtol(*cursor, NULL, 10);
    *cursor += digits + 1;
    return true;
}

bool day_read(const char *text, Day *day, Problem *problem)
{
    const char *cursor = text;
    int year = 0;
    int month = 0;
    int date = 0;
    if (!take_part(&cursor, 4, 4, '-', &year) || !take_part(&cursor, 1, 2, '-', &month) ||
        !take_part(&cursor, 1, 2, '\0', &date)) {
        return fail_with(problem, "'%.60s' is not a date; write YEAR-MONTH-DAY, as in 2027-01-31",
                         text);
    }
    if (year == 0 || month < 1 || month > 12) {
        return fail_with(problem, "%s is not a real date: there is no %s %d", text,
                         year == 0 ? "year" : "month", year == 0 ? year : month);
    }
    if (date < 1 || date > days_in_month(year, month)) {
        return fail_with(problem, "%s is not a real date: that month has the days 1 to %d", text,
                         days_in_month(year, month));
    }
    *day = days_before_year(year) + date;
    for (int earlier = 1; earlier < month; earlier++) {
        *day += days_in_month(year, earlier);
    }
    return true;
}

DayText day_text(Day day)
{
    int year = day / 366 + 1;
    while (days_before_year(year + 1) < day) {
        year++;
    }
    int month = 1;
    int date = day - days_before_year(year);
    for (; month < 12 && date > days_in_month(year, month); month++) {
        date -= days_in_month(year, month);
    }
    DayText written;
    snprintf(written.text, sizeof written.text, "%04d-%02d-%02d", year, month, date);
    return written;
}

static int64_t minutes_since_year_1(Moment moment)
{
    return moment.utc / 60000 + moment.offset + (int64_t)FIRST_DAY_OF_1970 * MINUTES_IN_A_DAY;
}

Day moment_day(Moment moment)
{
    return (Day)(minutes_since_year_1(moment) / MINUTES_IN_A_DAY);
}

DayText moment_text(int64_t utc, Moment now)
{
    const Moment then = {utc, now.offset};
    const int days_ago = moment_day(now) - moment_day(then);
    const int minute = (int)(minutes_since_year_1(then) % MINUTES_IN_A_DAY);
    DayText written = day_text(moment_day(then));
    if (days_ago == 0 || days_ago == 1) {
        snprintf(written.text, sizeof written.text, "%s %02d:%02d",
                 days_ago == 0 ? "today" : "yesterday", minute / 60, minute % 60);
    }
    return written;
}
