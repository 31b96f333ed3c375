#include "sim/progress/streak.h"

#include <stdlib.h>
#include <string.h>

#include "base/ini.h"

typedef enum StreakKey {
    KEY_FORMAT,
    KEY_LONGEST,
    KEY_FINISHED,
    KEY_LAST_IN_UTC,
    KEY_FIRST, /* these two are format 1's one span */
    KEY_LAST
} StreakKey;

static const char *const KEYS[] = {"format", "longest", "finished", "last_in_utc", "first", "last"};

void streak_free(Streak *streak)
{
    free(streak->spans);
    *streak = (Streak){0};
}

/* Days that lie in the future were played under a wrong clock, so each excuses one missed day. East
 * of UTC, the day after format 1's last is excused too, since the two may be the same day. */
int streak_length(const Streak *streak, Moment now)
{
    const Day today = moment_day(now);
    int excuses = 0;
    int length = 0;
    Day earliest = today;
    for (int i = streak->count - 1; i >= 0; i--) {
        const DaySpan span = streak->spans[i];
        if (span.first > today + 1) {
            excuses += span.last - span.first + 1;
            continue;
        }
        const bool in_utc = now.offset > 0 && span.last == streak->last_in_utc;
        excuses -= max_int(earliest - span.last - 1 - in_utc, 0);
        if (excuses < 0) {
            break;
        }
        length += min_int(span.last, today + 1) - span.first + 1;
        earliest = span.first;
    }
    return length;
}

static void add_span(Streak *streak, DaySpan span)
{
    int end = streak->count;
    while (end > 0 && streak->spans[end - 1].first > span.last + 1) {
        end--;
    }
    int begin = end;
    for (; begin > 0 && streak->spans[begin - 1].last >= span.first - 1; begin--) {
        span.first = min_int(span.first, streak->spans[begin - 1].first);
        span.last = max_int(span.last, streak->spans[begin - 1].last);
    }
    streak->spans = grow(streak->spans, &streak->capacity, streak->count + 1, sizeof span);
    memmove(streak->spans + begin + 1, streak->spans + end, (streak->count - end) * sizeof span);
    streak->count += begin + 1 - end;
    streak->spans[begin] = span;
    streak->longest = max_int(streak->longest, span.last - span.first + 1);
}

void streak_add_day(Streak *streak, Day day)
{
    add_span(streak, (DaySpan){day, day});
}

void streak_merge(Streak *streak, const Streak *other)
{
    for (int i = 0; i < other->count; i++) {
        add_span(streak, other->spans[i]);
    }
    streak->longest = max_int(streak->longest, other->longest);
    streak->last_in_utc = max_int(streak->last_in_utc, other->last_in_utc);
}

typedef struct Reader {
    Streak *streak;
    DaySpan old_span;
    uint64_t given; /* bits by key */
} Reader;

static bool read_span(Streak *streak, const char *text, Problem *problem)
{
    Word word = {""};
    DaySpan span = {0};
    take_word(&text, &word);
    if (!day_read(word.text, &span.first, problem)) {
        return false;
    }
    span.last = span.first;
    take_rest(&text, &word);
    if (word.text[0] && !day_read(word.text, &span.last, problem)) {
        return false;
    }
    if (span.last < span.first) {
        return fail_with(problem, "the last day is before the first");
    }
    add_span(streak, span);
    return true;
}

static bool read_line(void *context, const IniLine *line, Problem *problem)
{
    static const char *const sections[] = {"streak"};
    const int most_days = 4000000;
    Reader *reader = context;
    Streak *streak = reader->streak;
    const char *value = line->value.text;
    int key = 0;
    if (line->is_section) {
        return read_choice(line->key.text, "section", NAMES_OF(sections), &key, problem);
    }
    if (!read_choice(line->key.text, "key", NAMES_OF(KEYS), &key, problem) ||
        (key != KEY_FINISHED && !ini_note_once(&reader->given, key, line, problem))) {
        return false;
    }
    switch ((StreakKey)key) {
    case KEY_FORMAT:
        return ini_check_format(value, STREAK_FORMAT, problem);
    case KEY_LONGEST:
        return number_read_int(value, KEYS[key], 0, most_days, &streak->longest, problem);
    case KEY_FINISHED:
        return read_span(streak, value, problem);
    case KEY_LAST_IN_UTC:
        return day_read(value, &streak->last_in_utc, problem);
    default:
        return day_read(value, key == KEY_FIRST ? &reader->old_span.first : &reader->old_span.last,
                        problem);
    }
}

bool streak_parse(Streak *streak, const char *text, const char *file, Problem *problem)
{
    Reader reader = {.streak = streak};
    streak_free(streak);
    bool ok = ini_read(text, file, read_line, &reader, problem);
    if (ok && reader.old_span.first > 0 && reader.old_span.last >= reader.old_span.first) {
        add_span(streak, reader.old_span);
        streak->last_in_utc = reader.old_span.last;
    }
    if (ok && streak->count == 0) {
        ok = fail_with(problem, "%s:1: it names no day that was finished", file);
    }
    if (!ok) {
        streak_free(streak);
    }
    return ok;
}

void streak_write(const Streak *streak, Text *out)
{
    text_printf(out, "[streak]\nformat = %d\nlongest = %d\n", STREAK_FORMAT, streak->longest);
    if (streak->last_in_utc) {
        text_printf(out, "last_in_utc = %s\n", day_text(streak->last_in_utc).text);
    }
    for (int i = 0; i < streak->count; i++) {
        text_printf(out, "finished = %s %s\n", day_text(streak->spans[i].first).text,
                    day_text(streak->spans[i].last).text);
    }
}
