/* A layer of tiles as a level editor or a spreadsheet saves it, and which values are open. */
#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "maps/map.h"
#include "sim/scene/regions.h"
#include "sim/scene/sections.h"

enum {
    LONGEST_CSV_LINE = 32 * LONGEST_SIDE /* bytes */
};

typedef struct Reader {
    Tiles *tiles;
    int32_t *values;
    int capacity;
    int margin;     /* empty cells before the first row's first tile */
    int blank_line; /* the number of a row of empty cells since the last row, or 0 */
} Reader;

/* Tiled writes a flipped tile with high bits set. */
static int32_t unflipped(long long value)
{
    return (int32_t)(llabs(value) > TILE_NUMBER_BITS ? value & TILE_NUMBER_BITS : value);
}

static bool read_number(const char *field, double *number)
{
    field += strspn(field, " \"");
    char *end = NULL;
    *number = strtod(field, &end); /* a spreadsheet may write 1.0 */
    return end != field && end[strspn(end, " \"")] == '\0';
}

static bool read_cell(const char *field, int column, int32_t *value, Problem *problem)
{
    double number = 0;
    if (read_number(field, &number) && fabs(number) < 1e15 && number == floor(number)) {
        *value = unflipped((long long)number);
        return true;
    }
    field += strspn(field, " \"");
    if (!*field) {
        return fail_with(problem, "column %d is empty; every tile needs a number", column);
    }
    return fail_with(problem,
                     "column %d holds '%.40s', and a tile is a whole number. If that is a tile's "
                     "name property in Tiled, remove it and export again",
                     column, field);
}

/* Whether a line is a title: one cell of text, or a sentence with commas. A row of tile names is
 * not a title. */
static bool is_title(const char *line)
{
    Word first;
    double number = 0;
    const char *after = read_quoted(line, &first);
    if (!after) {
        after = line + strcspn(line, ",;");
        string_copy(first.text, min_int((int)(after - line) + 1, sizeof first.text), line);
    }
    const bool is_spaced_row = !*after && first.text[strspn(first.text, "0123456789.- ")] == '\0';
    return !is_spaced_row && !read_number(first.text, &number) &&
           (!*after || *after == ' ' || after[1] == ' ') &&
           !(*after && strpbrk(after, "0123456789"));
}

/* A spreadsheet's error, such as #REF! or #N/A, in a row's first cell is no comment. */
static bool is_comment(const char *line)
{
    line += *line == '"';
    const char *after = line + strspn(line, "#ABCDEFGHIJKLMNOPQRSTUVWXYZ/0!?");
    const bool is_error =
        after > line + 2 && *after && strchr(",;", *after) && strpbrk(after, "0123456789");
    return *line == '#' && !is_error;
}

static bool read_row(Reader *reader, char *line, int number, Problem *problem)
{
    Tiles *tiles = reader->tiles;
    size_t length = strlen(line);
    if (!check_decoded(line, length, problem)) {
        return false;
    }
    if (length > LONGEST_CSV_LINE) {
        return fail_with(problem, "the line is too long; the limit is %d tiles a side",
                         LONGEST_SIDE);
    }
    const bool has_cells = strpbrk(line, ",;") != NULL;
    while (length > 0 && (strchr(",; ", line[length - 1]) ||
                          (length > 1 && memcmp(line + length - 2, "\"\"", 2) == 0))) {
        length -= line[length - 1] == '"' ? 2 : 1;
        line[length] = '\0';
    }
    int margin = 0;
    for (; *line && strchr(",; ", *line); line++) {
        margin += *line != ' ';
    }
    reader->blank_line = !*line && has_cells && tiles->rows > 0 ? number : reader->blank_line;
    if (!*line || is_comment(line) || (tiles->rows == 0 && is_title(line))) {
        return true;
    }
    if (reader->blank_line > 0) {
        return fail_with(
            problem,
            "line %d, above this, is a row of empty cells; fill it with tiles, or delete it",
            reader->blank_line);
    }
    reader->margin = tiles->rows == 0 ? margin : reader->margin;
    if (margin != reader->margin) {
        return fail_with(
            problem,
            "this row starts in column %d, and the first in column %d; every tile needs a number",
            margin + 1, reader->margin + 1);
    }
    const char *separators = strpbrk(line, ",;") ? ",;" : " ";
    int32_t values[LONGEST_SIDE];
    int columns = 0;
    for (char *field = line; field; columns++) {
        char *end = strpbrk(field, separators);
        if (end) {
            *end++ = '\0';
            end += strspn(end, " ");
        }
        if (!read_cell(field, margin + columns + 1, &values[min_int(columns, LONGEST_SIDE - 1)],
                       problem)) {
            return false;
        }
        field = end;
    }
    if (!tiles_add_row(tiles, columns, problem)) {
        return false;
    }
    reader->values = grow(reader->values, &reader->capacity, tiles->rows * columns, sizeof *values);
    memcpy(reader->values + (size_t)(tiles->rows - 1) * columns, values, columns * sizeof *values);
    return true;
}

/* Decodes the file. Tab separators become commas first, since decoding turns tabs into spaces. */
static Text decoded(const Text *bytes)
{
    Text copy = {0};
    Text text = {0};
    text_add_bytes(&copy, text_string(bytes), bytes->length);
    for (char *line = copy.chars; line && *line; line += strspn(line, "\r\n")) {
        const size_t length = strcspn(line, "\r\n");
        const bool by_tabs = !memchr(line, ',', length) && !memchr(line, ';', length);
        for (const char *end = line + length; line < end; line++) {
            *line = (char)(by_tabs && *line == '\t' ? ',' : *line);
        }
    }
    decode_long_lines(text_string(&copy), copy.length, LONGEST_CSV_LINE, &text);
    text_free(&copy);
    return text;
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
        const long long *range = open->ranges[i];
        listed |= value >= unflipped(range[0]) &&
                  value <= (range[0] == range[1] ? unflipped(range[1]) : range[1]);
    }
    return listed;
}

/* Why the usual open value may be the wrong one, or NULL. */
static const char *reason_to_ask(const Tiles *tiles, int kinds)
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

static void ask(MapSummary *summary, const char *reason, int usual, Tally *tallies)
{
    const int most_listed = 30;
    qsort(tallies, summary->switch_count, sizeof *tallies, by_count);
    Problem *question = &summary->question;
    problem_format(question,
                   "with %d as the open value, the level has %s. Name the open values with --set "
                   "tiles.open=VALUE, or with open under [tiles] in a scene. The commonest are:",
                   usual, reason);
    for (int i = 0; i < min_int(summary->switch_count, most_listed); i++) {
        problem_format(question, "%s%s %d (%d tile%s)", question->text, i > 0 ? "," : "",
                       (int)tallies[i].value, tallies[i].count, tallies[i].count == 1 ? "" : "s");
    }
}

/* Makes each tile solid or open, as `open` says or else as is usual, and lists the values. */
static void choose_open_values(Tiles *tiles, const int32_t *values, const char *open,
                               MapSummary *summary)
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
    const char *reason = *open && memchr(tiles->solid, 0, count)
                             ? NULL
                             : reason_to_ask(tiles, summary->switch_count);
    if (reason) {
        ask(summary, reason, *open ? (int)listed.ranges[0][0] : usual, tallies);
    }
}

bool read_csv(Tiles *tiles, const Text *bytes, const TileSource *source, MapSummary *summary,
              Problem *problem)
{
    Reader reader = {.tiles = tiles};
    Text text = decoded(bytes);
    bool ok = true;
    char *line = text.chars;
    for (int number = 1; ok && line; number++) {
        char *end = strchr(line, '\n');
        if (end) {
            *end++ = '\0';
        }
        if (!read_row(&reader, line, number, problem)) {
            string_mend(problem->text);
            ok = fail_with(problem, "%s:%d: %s", source->file, number, problem->text);
        }
        line = end;
    }
    text_free(&text);
    ok = ok && (reader.values || fail_with(problem, "%s:1: the file has no tiles", source->file));
    if (ok) {
        choose_open_values(tiles, reader.values, source->choice.open, summary);
    }
    free(reader.values);
    return ok;
}
