/* Decides which of a map's layers are solid. */
#include <stdlib.h>
#include <string.h>

#include "maps/map.h"

/* In a layer with at least as many wall objects as objects with unknown names, the unknown ones do
 * not become solid with the layer. */
static void detach_unknown_objects(Map *map)
{
    MapSwitch *switches = map->summary->switches;
    int balances[MOST_SWITCHES] = {0}; /* by layer */
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < map->summary->switch_count; i++) {
            const SwitchFacts *facts = &map->facts[i];
            const bool is_unknown = facts->is_kind && facts->marking == UNMARKED &&
                                    same_word(switches[i].noun, "object");
            if (pass == 0 && (is_unknown || (facts->is_kind && facts->marking >= MARKED_WALL))) {
                balances[facts->group] += is_unknown ? -switches[i].count : switches[i].count;
            } else if (is_unknown && balances[facts->group] >= 0) {
                switches[i].follows = NO_SWITCH;
            }
        }
    }
}

static void set_switch(Map *map, int index, bool solid)
{
    MapSwitch *switches = map->summary->switches;
    bool is_set[MOST_SWITCHES] = {false};
    for (int i = index; i < map->summary->switch_count; i++) {
        const SwitchFacts *facts = &map->facts[i];
        const bool goes_along =
            facts->is_kind ? switches[i].follows != NO_SWITCH : !facts->is_all_open;
        is_set[i] = i == index ||
                    (facts->group != NO_SWITCH && is_set[facts->group] && (goes_along || !solid));
        switches[i].solid = is_set[i] ? solid : switches[i].solid;
    }
}

/* Sets the switch with this full name, or else all whose last name part matches. False if none. */
static bool set_named(Map *map, const char *name, bool solid)
{
    bool found = false;
    for (int by_own = 0; by_own < 2 && !found; by_own++) {
        for (int i = 0; i < map->summary->switch_count; i++) {
            if (same_word(map->summary->switches[i].name + (by_own ? map->facts[i].own_name : 0),
                          name)) {
                set_switch(map, i, solid);
                found = true;
            }
        }
    }
    return found;
}

static void write_name(Text *out, const char *before, const char *name)
{
    text_add(out, out->length > 0 ? ", " : "");
    if (strpbrk(name, ",\"#;") || opens_quote(name)) {
        text_add_quoted(out, phrase("%s%s", before, name).text);
    } else {
        text_printf(out, "%s%s", before, name);
    }
}

static Problem list_of_choices(const MapSummary *summary)
{
    Text names = {0};
    for (int i = 0; i < summary->switch_count; i++) {
        if (summary->switches[i].count > 0) {
            write_name(&names, "", summary->switches[i].name);
        }
    }
    Problem list;
    problem_format(&list,
                   "Name what blocks with --set \"tiles.solid=NAME, NAME\", or with solid under "
                   "[tiles] in a scene; none is for nothing. The choices are: %s",
                   text_string(&names));
    string_mend(list.text);
    text_free(&names);
    return list;
}

static bool take_name(const char **cursor, Word *name)
{
    *cursor += strspn(*cursor, ", ");
    const char *after = read_quoted(*cursor, name);
    if (!after) {
        after = *cursor + strcspn(*cursor, ",");
        int length = (int)(after - *cursor);
        while (length > 0 && (*cursor)[length - 1] == ' ') {
            length--;
        }
        string_copy(name->text, length + 1, *cursor);
    }
    const bool any = **cursor != '\0';
    *cursor = after;
    return any;
}

/* Returns how many of the names it knew, or -1 with a problem. */
static int follow_choice(Map *map, const char *solid)
{
    int known = 0;
    if (set_named(map, solid, true)) {
        return 1;
    }
    for (Word name; take_name(&solid, &name);) {
        const bool found = set_named(map, name.text, true) || same_word(name.text, "none") ||
                           (starts_with(name.text, "not ") && set_named(map, name.text + 4, false));
        known += found;
        if (!found && !map->request->is_lenient) {
            problem_format(map->problem, "it has no layer '%.100s'. %s", name.text,
                           list_of_choices(map->summary).text);
            return -1;
        }
    }
    return known;
}

static void add_bounds(int *cover, const Tiles *tiles, LwShape shape)
{
    const int width = tiles->columns + 1;
    LwVec2 centre;
    const float reach = shape_reach(&shape, &centre);
    LwVec2 half = shape.kind == LW_SHAPE_POLYGON ? lw_sub(shape.to, centre) : lw_vec2(reach, reach);
    half = shape.kind == LW_SHAPE_BOX && shape.angle == 0 ? lw_scale(shape.size, 0.5f) : half;
    for (int corner = 0; corner < 4; corner++) {
        const float x =
            (centre.x - tiles->origin.x + (corner % 2 ? half.x : -half.x)) / tiles->size;
        const float y =
            (centre.y - tiles->origin.y + (corner / 2 ? half.y : -half.y)) / tiles->size;
        const int column =
            (int)lw_clamp(corner % 2 ? ceilf(x) : floorf(x), 0, (float)tiles->columns);
        const int row = (int)lw_clamp(corner / 2 ? ceilf(y) : floorf(y), 0, (float)tiles->rows);
        cover[row * width + column] += corner % 3 == 0 ? 1 : -1;
    }
}

/* Counts the shape bounds that cover each tile, by 2D prefix sums. The caller frees the array. */
static int *count_cover(const Level *level)
{
    const Tiles *tiles = &level->tiles;
    const int width = tiles->columns + 1;
    int *cover = allocate(width * (tiles->rows + 1), sizeof *cover);
    for (int id = 0; (id = next_id_in_either(level, level, id)) != 0;) {
        add_bounds(cover, tiles, level_shape(level, id));
    }
    for (int i = 0; i < width * (tiles->rows + 1); i++) {
        cover[i] += (i % width > 0 ? cover[i - 1] : 0) + (i >= width ? cover[i - width] : 0) -
                    (i % width > 0 && i >= width ? cover[i - width - 1] : 0);
    }
    return cover;
}

/* Makes a tile layer named like "walls" solid, unless solids already cover most of it, in which
 * case it is only decoration. */
static bool add_uncovered_walls(Map *map)
{
    Level level = {0};
    const bool ok = build_level(map, &level, NULL);
    int *cover = ok ? count_cover(&level) : NULL;
    int covered[MOST_SWITCHES] = {0};
    for (int i = 0; ok && i < map->blocks.count; i++) {
        const Block *block = &map->blocks.items[i];
        for (int cell = 0; cell < block->columns * block->rows; cell++) {
            const int tile = block->cells[cell] ? tile_under_cell(&level.tiles, block, cell) : -1;
            covered[block->layer] +=
                tile >= 0 &&
                (*tile_numbered(&level.tiles, tile) ||
                 cover[tile / LONGEST_SIDE * (level.tiles.columns + 1) + tile % LONGEST_SIDE] > 0);
        }
    }
    for (int i = 0; i < map->summary->switch_count; i++) {
        MapSwitch *layer = &map->summary->switches[i];
        layer->solid |= map->facts[i].is_tiles && map->facts[i].marking == MARKED_WALL &&
                        2 * covered[i] <= layer->count;
    }
    free(cover);
    level_free(&level);
    return ok;
}

/* Where a property calls every tile layer open but one, that one is solid. */
static bool choose_by_elimination(Map *map)
{
    int left = NO_SWITCH;
    int counts[2] = {0, 0};
    for (int i = 0; i < map->summary->switch_count; i++) {
        if (map->facts[i].is_tiles && map->summary->switches[i].count > 0) {
            counts[map->facts[i].open_by_property]++;
            left = map->facts[i].open_by_property ? left : i;
        }
    }
    if (counts[0] == 1 && counts[1] > 0) {
        set_switch(map, left, true);
    }
    return counts[0] <= 1 && counts[1] > 0;
}

static bool choose_by_markings(Map *map)
{
    MapSummary *summary = map->summary;
    bool is_plain = false;
    bool has_wall_tiles = false;
    for (int i = 0; i < summary->switch_count; i++) {
        const SwitchFacts *facts = &map->facts[i];
        const bool in_open_layer = facts->is_kind && map->facts[facts->group].is_all_open;
        const bool is_marked = i <= BY_PROPERTIES ? summary->switches[i].count > 0
                                                  : facts->marking >= MARKED_WALL &&
                                                        !facts->is_group && !in_open_layer;
        const bool are_wall_tiles = facts->is_tiles && facts->marking == MARKED_WALL;
        is_plain |= is_marked && summary->switches[i].count > 0;
        has_wall_tiles |= are_wall_tiles;
        if (is_marked && !are_wall_tiles) {
            set_switch(map, i, true);
        }
    }
    if (!is_plain && !choose_by_elimination(map)) {
        problem_format(&summary->question, "nothing in it is marked as solid. %s",
                       list_of_choices(summary).text);
    }
    return !has_wall_tiles || add_uncovered_walls(map);
}

static void say_what_is_taken(MapSummary *summary)
{
    Text taken = {0};
    for (int i = 0; i < summary->switch_count; i++) {
        const MapSwitch *each = &summary->switches[i];
        if (each->solid && each->count > 0 &&
            (each->follows == NO_SWITCH || !summary->switches[each->follows].solid)) {
            int count = each->count;
            for (int kind = i + 1;
                 kind < summary->switch_count &&
                 starts_with(summary->switches[kind].name, phrase("%s/", each->name).text);
                 kind++) {
                count -= summary->switches[kind].solid ? 0 : summary->switches[kind].count;
            }
            text_printf(&taken, "%s%s (%s %s%s)", taken.length > 0 ? ", " : "", each->name,
                        number_grouped(count).text, each->noun, count == 1 ? "" : "s");
        }
    }
    problem_format(&summary->taken, "Solid: %s", taken.length > 0 ? taken.chars : "nothing");
    string_mend(summary->taken.text);
    text_free(&taken);
}

bool choose_solid(Map *map, const char *solid)
{
    detach_unknown_objects(map);
    const int known = *solid ? follow_choice(map, solid) : 0;
    const bool ok = known > 0 || (known == 0 && choose_by_markings(map));
    say_what_is_taken(map->summary);
    return ok;
}

static void write_open_values(const MapSummary *summary, Text *out)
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

bool summary_choice(const MapSummary *summary, LevelChoice *choice)
{
    Text text = {0};
    if (summary->is_csv) {
        write_open_values(summary, &text);
    }
    for (int i = 0; !summary->is_csv && i < summary->switch_count; i++) {
        const MapSwitch *each = &summary->switches[i];
        const bool is_implied =
            each->follows != NO_SWITCH && summary->switches[each->follows].solid;
        if (each->solid != is_implied && each->noun) {
            write_name(&text, is_implied ? "not " : "", each->name);
        }
    }
    const bool fits = string_copy(summary->is_csv ? choice->open : choice->solid,
                                  sizeof choice->solid, text.length > 0 ? text.chars : "none");
    text_free(&text);
    return fits;
}
