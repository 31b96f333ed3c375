/* [tiles] */
#include <string.h>

#include "sim/scene/sections.h"

typedef enum Key {
    KEY_ROW,
    KEY_SIZE,
    KEY_ORIGIN,
    KEY_FILE,
    KEY_OPEN
} Key;

static const char *const KEYS[] = {"row", "size", "origin", "file", "open"};

/* Here # is a tile. A comment starts with ; or, after the row and a space, with #. */
static bool read_row(Tiles *tiles, const char *raw, Problem *problem)
{
    raw += strspn(raw, " \"");
    const int columns = (int)strspn(raw, "#Xx.");
    const char *rest = raw + columns;
    const char *after = rest + strspn(rest, " \"");
    const bool comment = *after == ';' || (after > rest && after[0] == '#' && after[1] == ' ');
    if (*after && !comment) {
        return fail_with(
            problem, "column %d of this row is not a tile; write # or X for solid, and . for open",
            columns + 1);
    }
    uint8_t *row = tiles_add_row(tiles, columns, problem);
    for (int i = 0; row && i < columns; i++) {
        row[i] = raw[i] != '.';
    }
    return row != NULL;
}

static bool read_open_values(TileSource *source, const char *text, Problem *problem)
{
    for (Word word; take_word(&text, &word); source->open_count++) {
        if (source->open_count == MOST_OPEN_VALUES) {
            return fail_with(problem, "too many open values; the limit is %d", MOST_OPEN_VALUES);
        }
        if (!number_read_whole(word.text, "open", INT32_MIN, UINT32_MAX,
                               &source->open[source->open_count], problem)) {
            return false;
        }
    }
    return source->open_count > 0 ||
           fail_with(problem, "open takes the values that are not solid, as in open = 0 2");
}

static bool read_setting(Scene *scene, Key key, const IniLine *line, Problem *problem)
{
    Tiles *tiles = &scene->level.tiles;
    TileSource *source = &scene->tile_source;
    if (key == KEY_SIZE) {
        return number_read_between(line->value.text, "size", 1, 10000, &tiles->size, problem);
    }
    if (key == KEY_FILE) {
        return read_prose(source->file, sizeof source->file, line->prose.text, "file", problem);
    }
    if (key == KEY_OPEN) {
        return read_open_values(source, line->value.text, problem);
    }
    Fields fields = fields_begin(line->value.text, "origin", "X Y", problem);
    tiles->origin = take_point(&fields);
    return fields_end(&fields);
}

bool read_tiles_line(Scene *scene, SeenKeys *seen, const IniLine *line, Problem *problem)
{
    int key = 0;
    if (!read_key(line, NAMES_OF(KEYS), &key, problem)) {
        return false;
    }
    const bool ok = key == KEY_ROW ? read_row(&scene->level.tiles, line->raw, problem)
                                   : note_key(seen, key, line, problem) &&
                                         read_setting(scene, (Key)key, line, problem);
    const bool has_source = scene->tile_source.file[0] || scene->tile_source.open_count > 0;
    return ok &&
           (!has_source || scene->level.tiles.rows == 0 ||
            fail_with(
                problem,
                "tiles come from rows, or from a file and its open values; keep one or the other"));
}

void write_tile_row(const Tiles *tiles, int row, Text *out)
{
    if (row == 0) {
        text_printf(out, "\n[tiles]\nsize = %s\norigin =", number_text(tiles->size).text);
        write_vector(out, tiles->origin);
        text_add(out, "\n");
    }
    char line[LONGEST_SIDE];
    for (int column = 0; column < tiles->columns; column++) {
        line[column] = tiles->solid[row * tiles->columns + column] ? '#' : '.';
    }
    text_add(out, "row = ");
    text_add_bytes(out, line, tiles->columns);
    text_add(out, "\n");
}
