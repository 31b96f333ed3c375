/* [tiles] */
#include <string.h>

#include "sim/scene/sections.h"

typedef enum Key {
    KEY_ROW,
    KEY_SIZE,
    KEY_ORIGIN,
    KEY_FILE,
    KEY_OPEN,
    KEY_SOLID,
    KEY_LEVEL
} Key;

static const char *const KEYS[] = {"row", "size", "origin", "file", "open", "solid", "level"};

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

bool read_open_values(const char *text, OpenValues *values, Problem *problem)
{
    values->count = 0;
    for (Word word; !same_word(text, "none") && take_word(&text, &word); values->count++) {
        if (values->count == MOST_OPEN_RANGES) {
            return fail_with(
                problem, "too many open values; the limit is %d, or as many ranges such as 0-53",
                MOST_OPEN_RANGES);
        }
        char *dash = word.text[0] ? strchr(word.text + 1, '-') : NULL;
        if (dash) {
            *dash = '\0';
        }
        long long *range = values->ranges[values->count];
        if (!number_read_whole(word.text, "open", INT32_MIN, UINT32_MAX, &range[0], problem) ||
            !number_read_whole(dash ? dash + 1 : word.text, "the end of that range", range[0],
                               UINT32_MAX, &range[1], problem)) {
            return false;
        }
    }
    return true;
}

static bool read_chosen(char *kept, size_t size, const char *text, const char *key,
                        Problem *problem)
{
    return *text ? read_prose(kept, size, text, key, problem)
                 : fail_with(
                       problem,
                       "%s has no value; write open = 0 2, solid = Walls, Water or level = Level_0",
                       key);
}

static bool read_setting(Scene *scene, Key key, const IniLine *line, Problem *problem)
{
    Tiles *tiles = &scene->level.tiles;
    TileSource *source = &scene->tile_source;
    LevelChoice *choice = &source->choice;
    source->is_placed |= key == KEY_SIZE || key == KEY_ORIGIN;
    if (key == KEY_SOLID) {
        return read_chosen(choice->solid, sizeof choice->solid, line->prose.text, "solid", problem);
    }
    if (key == KEY_LEVEL) {
        return read_chosen(choice->level, sizeof choice->level, line->prose.text, "level", problem);
    }
    if (key == KEY_SIZE) {
        return number_read_between(line->value.text, "size", 1, 10000, &tiles->size, problem);
    }
    if (key == KEY_FILE) {
        return read_prose(source->file, sizeof source->file, line->prose.text, "file", problem);
    }
    if (key == KEY_OPEN) {
        OpenValues values;
        return read_open_values(line->value.text, &values, problem) &&
               read_chosen(choice->open, sizeof choice->open, line->value.text, "open", problem);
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
    const TileSource *source = &scene->tile_source;
    const bool has_source = source->file[0] || source->choice.open[0] || source->choice.solid[0] ||
                            source->choice.level[0];
    return ok && (!has_source || scene->level.tiles.rows == 0 ||
                  fail_with(problem, "tiles come from rows, or from a file and what is chosen of "
                                     "it; keep one or the other"));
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

int find_bare_row(const char *text, int columns)
{
    bool follows_row = false;
    int bare = 0; /* the number of the line before, if that was one */
    for (int number = 1; *text; number++) {
        text += strspn(text, " ");
        const size_t length = strspn(text, "#Xx.");
        const bool is_bare = (int)length == columns && columns > 1 &&
                             strchr("\n", text[length + strspn(text + length, " ")]);
        const bool is_row = starts_with(text, "row") && text[3 + strspn(text + 3, " ")] == '=';
        if ((is_bare && follows_row) || (is_row && bare > 0)) {
            return is_bare ? number : bare;
        }
        follows_row = is_row;
        bare = is_bare ? number : 0;
        text += strcspn(text, "\n");
        text += *text != '\0';
    }
    return 0;
}
