/* A layer of tiles as a level editor or a spreadsheet saves it. */
#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "maps/csv.h"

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

static bool read_number(const char *field, double *number)
{
    field += strspn(field, " \"");
    char *end = NULL;
    *number = strtod(field, &end); /* a spreadsheet may write 1.0 */
    return end != field && end[strspn(end, " \"")] == '\0';
}

static bool read_value(const char *field, int column, int32_t *value, Problem *problem)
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

/* Words above the rows: one cell, or a sentence with commas. A row of tiles' names is neither. */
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

/* A spreadsheet's error, such as #REF! or #N/A, in a row's first cell is no note. */
static bool is_note(const char *line)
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
    if (!*line || is_note(line) || (tiles->rows == 0 && is_title(line))) {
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
        if (!read_value(field, margin + columns + 1, &values[min_int(columns, LONGEST_SIDE - 1)],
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

/* Decoding makes a tab a space, so one that parts two cells becomes a comma first. */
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
