/* A layer of tiles as a level editor or a spreadsheet saves it. */
#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "sim/scene/level.h"

enum {
    LONGEST_CSV_LINE = 32 * LONGEST_SIDE /* bytes */
};

/* Which value is the open one may be known only at the end, so each tile first notes what it is. */
enum {
    IS_MINUS_ONE = 1,
    IS_ZERO = 2,
    IS_LISTED = 4
};

static uint8_t marks_of(long long value, const TileSource *source)
{
    uint8_t marks = (value == -1 ? IS_MINUS_ONE : 0) | (value == 0 ? IS_ZERO : 0);
    for (int i = 0; i < source->open_count; i++) {
        marks |= value == source->open[i] ? IS_LISTED : 0;
    }
    return marks;
}

static bool read_value(char *field, int column, long long *value, Problem *problem)
{
    field += strspn(field, " \"");
    char *end = field;
    const double number = strtod(field, &end); /* a spreadsheet may write 1.0 */
    if (end != field && end[strspn(end, " \"")] == '\0' && fabs(number) < 1e15 &&
        number == floor(number)) {
        *value = (long long)number;
        return true;
    }
    if (!*field) {
        return fail_with(problem, "column %d is empty; every tile needs a number", column);
    }
    return fail_with(problem,
                     "column %d holds '%.40s', and a tile is a whole number. If that is a tile's "
                     "name property in Tiled, remove it and export again",
                     column, field);
}

static bool read_row(Tiles *tiles, char *line, const TileSource *source, Problem *problem)
{
    size_t length = strlen(line);
    if (!check_decoded(line, length, problem)) {
        return false;
    }
    if (length > LONGEST_CSV_LINE) {
        return fail_with(problem, "the line is too long; the limit is %d tiles a side",
                         LONGEST_SIDE);
    }
    while (length > 0 && strchr(",; \"", line[length - 1])) {
        line[--length] = '\0';
    }
    line += strspn(line, " ");
    if (!*line || same_word(line, "sep=")) { /* Excel's note of the separator */
        return true;
    }
    const char *separators = strpbrk(line, ",;") ? ",;" : " "; /* decoding makes a tab a space */
    uint8_t marks[LONGEST_SIDE];
    int columns = 0;
    for (char *field = line; field; columns++) {
        char *end = strpbrk(field, separators);
        if (end) {
            *end++ = '\0';
            end += strspn(end, " ");
        }
        long long value = 0;
        if (!read_value(field, columns + 1, &value, problem)) {
            return false;
        }
        marks[min_int(columns, LONGEST_SIDE - 1)] = marks_of(value, source);
        field = end;
    }
    uint8_t *row = tiles_add_row(tiles, columns, problem);
    return row && memcpy(row, marks, columns);
}

/* Turns the marks into solid or open. */
static bool settle(Tiles *tiles, const TileSource *source, Problem *problem)
{
    const int count = tiles->columns * tiles->rows;
    int found = 0;
    for (int i = 0; i < count; i++) {
        found |= tiles->solid[i];
    }
    const int usual = found & IS_MINUS_ONE ? IS_MINUS_ONE : IS_ZERO;
    const int open = source->open_count > 0 ? IS_LISTED : usual;
    for (int i = 0; i < count; i++) {
        tiles->solid[i] = !(tiles->solid[i] & open);
    }
    if (count == 0) {
        return fail_with(problem, "%s:1: the file has no tiles", source->file);
    }
    return (found & open) ||
           fail_with(problem,
                     "%s:1: the level has no open ground, because no tile is %s. List the open "
                     "values under [tiles] in a scene, as in open = 1 2",
                     source->file, open == IS_LISTED ? "one of those under open" : "-1 or 0");
}

bool tiles_read_csv(Tiles *tiles, const char *bytes, int size, const TileSource *source,
                    Problem *problem)
{
    Text text = {0};
    decode_long_lines(bytes, size, LONGEST_CSV_LINE, &text);
    bool ok = true;
    char *line = text.chars;
    for (int number = 1; ok && line; number++) {
        char *end = strchr(line, '\n');
        if (end) {
            *end++ = '\0';
        }
        if (!read_row(tiles, line, source, problem)) {
            string_mend(problem->text);
            ok = fail_with(problem, "%s:%d: %s", source->file, number, problem->text);
        }
        line = end;
    }
    text_free(&text);
    return ok && settle(tiles, source, problem);
}
