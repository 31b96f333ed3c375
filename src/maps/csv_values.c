/* Which of a CSV file's values are open ground. */
#include <stdlib.h>
#include <string.h>

#include "maps/csv.h"
#include "sim/scene/regions.h"
#include "sim/scene/sections.h"

int32_t unflipped(long long value)
{
    const long long number_bits = 0x0FFFFFFF;
    return (int32_t)(llabs(value) > number_bits ? value & number_bits : value);
}

typedef struct Tally {
    int32_t value;
    int count;
} Tally;

/* The first MOST_SWITCHES values that occur, in order. */
static int tally_values(const int32_t *values, int count, Tally *tallies)
{
    int kinds = 0;
    for (int i = 0; i < count; i++) {
        int place = 0;
        for (int end = kinds; place < end;) {
            const int middle = (place + end) / 2;
            const bool is_after = values[i] > tallies[middle].value;
            place = is_after ? middle + 1 : place;
            end = is_after ? end : middle;
        }
        if (place < kinds && tallies[place].value == values[i]) {
            tallies[place].count++;
        } else if (kinds < MOST_SWITCHES) {
            memmove(tallies + place + 1, tallies + place, (kinds++ - place) * sizeof *tallies);
            tallies[place] = (Tally){values[i], 1};
        }
    }
    return kinds;
}

static bool is_listed(const OpenValues *open, int32_t value)
{
    bool listed = false;
    for (int i = 0; i < open->count; i++) {
        listed |= value >= unflipped(open->ranges[i][0]) &&
                  value <= (open->ranges[i][0] == open->ranges[i][1] ? unflipped(open->ranges[i][1])
                                                                     : open->ranges[i][1]);
    }
    return listed;
}

/* Why the usual open value may be the wrong one, or NULL. */
static const char *doubt_about(const Tiles *tiles, int kinds)
{
    const int total = tiles->columns * tiles->rows;
    int open = 0;
    int open_rim = 0;
    int rim = 0;
    for (int i = 0; i < total; i++) {
        const bool on_rim = is_on_rim(tiles->columns, tiles->rows, i);
        open += !tiles->solid[i];
        rim += on_rim;
        open_rim += on_rim && !tiles->solid[i];
    }
    if (open == 0 || (10 * open < total && (kinds > 2 || open < 4) && total > 20)) {
        return open == 0 ? "no open ground" : "hardly any open ground";
    }
    const bool is_ringed = min_int(tiles->columns, tiles->rows) > 3 && 10 * open_rim >= 9 * rim;
    return is_ringed && 3 * open < 2 * total && 4 * count_enclosed(tiles) < open
               ? "open ground only round a solid middle"
               : NULL;
}

static int by_count(const void *a, const void *b)
{
    const Tally *first = a;
    const Tally *second = b;
    return first->count != second->count
               ? second->count - first->count
               : (first->value > second->value) - (first->value < second->value);
}

static void ask(MapSummary *summary, const char *doubt, int usual, Tally *tallies)
{
    const int most_listed = 30;
    qsort(tallies, summary->switch_count, sizeof *tallies, by_count);
    Problem *question = &summary->question;
    problem_format(question,
                   "with %d as the open value, the level has %s. Name the open values with --set "
                   "tiles.open=VALUE, or with open under [tiles] in a scene. The commonest are:",
                   usual, doubt);
    for (int i = 0; i < min_int(summary->switch_count, most_listed); i++) {
        problem_format(question, "%s%s %d (%d tile%s)", question->text, i > 0 ? "," : "",
                       (int)tallies[i].value, tallies[i].count, tallies[i].count == 1 ? "" : "s");
    }
}

void choose_open_values(Tiles *tiles, const int32_t *values, const char *open, MapSummary *summary)
{
    const int count = tiles->columns * tiles->rows;
    int usual = 0;
    for (int i = 0; i < count; i++) {
        usual = values[i] == -1 ? -1 : usual;
    }
    OpenValues listed = {{{usual, usual}}, 1};
    Problem unused; /* it was checked where it was read */
    if (*open) {
        read_open_values(open, &listed, &unused);
    }
    for (int i = 0; i < count; i++) {
        tiles->solid[i] = i > 0 && values[i] == values[i - 1] ? tiles->solid[i - 1]
                                                              : !is_listed(&listed, values[i]);
    }
    Tally tallies[MOST_SWITCHES] = {{0}};
    summary->is_csv = true;
    summary->switch_count = tally_values(values, count, tallies);
    for (int i = 0; i < summary->switch_count; i++) {
        MapSwitch *each = &summary->switches[i];
        *each =
            (MapSwitch){"", "tile", tallies[i].count, -1, !is_listed(&listed, tallies[i].value)};
        string_copy(each->name, sizeof each->name, phrase("%d", (int)tallies[i].value).text);
    }
    problem_format(&summary->taken, "Solid: every value but %s",
                   *open ? open : phrase("%d", usual).text);
    const char *doubt =
        *open && memchr(tiles->solid, 0, count) ? NULL : doubt_about(tiles, summary->switch_count);
    if (doubt) {
        ask(summary, doubt, *open ? (int)listed.ranges[0][0] : usual, tallies);
    }
}

void write_open_values(const MapSummary *summary, Text *out)
{
    const MapSwitch *switches = summary->switches;
    for (int i = 0; i < summary->switch_count; i++) {
        const bool goes_on = i > 0 && !switches[i - 1].solid;
        const bool ends = i + 1 == summary->switch_count || switches[i + 1].solid;
        if (!switches[i].solid && (!goes_on || ends)) {
            text_printf(out, "%s%s", goes_on ? "-" : out->length > 0 ? ", " : "", switches[i].name);
        }
    }
}
