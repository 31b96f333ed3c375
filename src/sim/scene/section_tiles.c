/* [tiles] */
#include <string.h>

#include "sim/scene/sections.h"

/* Here # is a tile. A comment starts with ; or, after the row and a space, with #. */
static bool read_row(const Entry *entry)
{
    const char *raw = entry->line->raw + strspn(entry->line->raw, " \"");
    const int columns = (int)strspn(raw, "#Xx.");
    const char *rest = raw + columns;
    const char *after = rest + strspn(rest, " \"");
    const bool comment = *after == ';' || (after > rest && after[0] == '#' && after[1] == ' ');
    if (*after && !comment) {
        return fail_with(
            entry->problem,
            "column %d of this row is not a tile; write # or X for solid, and . for open",
            columns + 1);
    }
    uint8_t *row = tiles_add_row(&entry->scene->level.tiles, columns, entry->problem);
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

/* For the keys that choose from a map, where an empty value would stand for no choice. */
static bool read_chosen(const Entry *entry, const char *text, char *kept, size_t size)
{
    const char *key = entry->line->key.text;
    const char *usage = "open = 0 2, solid = Walls, Water or level = Level_0";
    return *text ? read_prose(kept, size, text, key, entry->problem)
                 : fail_with(entry->problem, "%s has no value; write %s", key, usage);
}

static bool read_open(const Entry *entry)
{
    LevelChoice *choice = &entry->scene->tile_source.choice;
    OpenValues values;
    return read_open_values(entry->line->value.text, &values, entry->problem) &&
           read_chosen(entry, entry->line->value.text, choice->open, sizeof choice->open);
}

static bool read_solid(const Entry *entry)
{
    LevelChoice *choice = &entry->scene->tile_source.choice;
    return read_chosen(entry, entry->line->prose.text, choice->solid, sizeof choice->solid);
}

static bool read_level(const Entry *entry)
{
    LevelChoice *choice = &entry->scene->tile_source.choice;
    return read_chosen(entry, entry->line->prose.text, choice->level, sizeof choice->level);
}

bool read_tiles_line(const Entry *entry)
{
    Tiles *tiles = &entry->scene->level.tiles;
    TileSource *source = &entry->scene->tile_source;
    const LevelChoice *choice = &source->choice;
    const Key keys[] = {
        {"row", .read = read_row, .repeats = true},
        {"size", .number = &tiles->size, .range = {1, 10000}},
        {"origin", .vector = &tiles->origin, .limit = FURTHEST_COORDINATE},
        {"file", .prose = source->file, .size = sizeof source->file},
        {"open", .read = read_open},
        {"solid", .read = read_solid},
        {"level", .read = read_level},
    };
    int key = 0;
    if (!find_key(entry, NAMES_OF(keys), &key) || !read_value(entry, &keys[key])) {
        return false;
    }
    source->is_placed |= same_word(keys[key].name, "size") || same_word(keys[key].name, "origin");
    const bool has_source =
        source->file[0] || choice->open[0] || choice->solid[0] || choice->level[0];
    return !has_source || tiles->rows == 0 ||
           fail_with(entry->problem, "tiles come from rows, or from a file and what is chosen of "
                                     "it; keep one or the other");
}

void write_tile_row(const Tiles *tiles, int row, Text *out)
{
    if (row == 0) {
        text_printf(out, "\n[tiles]\nsize = %s\n", number_text(tiles->size).text);
        write_vector_line(out, "origin", tiles->origin);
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
    int bare = 0; /* the previous line's number, if it was a bare row */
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
