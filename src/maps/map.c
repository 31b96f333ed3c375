#include "maps/map.h"

#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"

void map_free(Map *map)
{
    for (int i = 0; i < map->blocks.count; i++) {
        free(map->blocks.items[i].cells);
    }
    free(map->blocks.items);
    free(map->objects.items);
    free(map->outlines.items);
    free(map->points.items);
    free(map->tilesets.items);
    free(map->tiles.items);
    text_free(&map->missing);
    free(map);
}

void map_note_file(Map *map, const char *path, const Text *bytes)
{
    char *end = map->summary->files;
    while (*end) {
        end += strlen(end) + 1;
    }
    if (end + strlen(path) + 2 <= map->summary->files + sizeof map->summary->files) {
        memcpy(end, path, strlen(path) + 1);
    }
    map->hash = hash_bytes(map->hash, bytes->chars, bytes->length);
    map->bytes_read += bytes->length;
}

Text path_from(const char *naming_file, const char *name)
{
    const bool rooted = name[0] == '/' || (name[0] && name[1] == ':');
    int folder = rooted ? 0 : (int)strlen(naming_file);
    while (folder > 0 && !strchr("/\\", naming_file[folder - 1])) {
        folder--;
    }
    Text path = {0};
    text_printf(&path, "%.*s%.1000s", folder, naming_file, name);
    for (char *slash = path.chars + folder; (slash = strchr(slash, '\\')) != NULL;) {
        *slash = '/';
    }
    return path;
}

Node *map_read_tree(Map *map, const char *path)
{
    if (++map->files_read > MOST_MAP_FILES) {
        problem_format(map->problem, "it names too many files; the limit is %d", MOST_MAP_FILES);
        return NULL;
    }
    Text bytes = {0};
    Problem problem;
    Node *root = NULL;
    if (map->request->read(&bytes, path, max_int(LARGEST_MAP_FILES - map->bytes_read, 0),
                           &problem)) {
        map_note_file(map, path, &bytes);
        root = tree_parse(&bytes, &problem);
        if (!root) {
            problem_format(map->problem, "%s: %s", path, problem.text);
        }
    } else if (!strstr(text_string(&map->missing), problem.text)) {
        text_printf(&map->missing, "%s%s", map->missing.length > 0 ? ". " : "", problem.text);
    }
    text_free(&bytes);
    return root;
}

int map_add_switch(Map *map, const char *name, const char *noun, SwitchFacts facts)
{
    MapSummary *summary = map->summary;
    if (summary->switch_count == MOST_SWITCHES) {
        problem_format(map->problem, "it has too many layers; the limit is %d", MOST_SWITCHES);
        return NO_SWITCH;
    }
    const Phrase own = tidy_phrase(*name ? name : "unnamed");
    const char *group = facts.group == NO_SWITCH ? "" : summary->switches[facts.group].name;
    MapSwitch *added = &summary->switches[summary->switch_count];
    Phrase whole = phrase("%.40s%s", group, *group ? "/" : "");
    string_mend(whole.text);
    facts.own_name = (int)strlen(whole.text);
    string_copy(added->name, sizeof added->name - 8, phrase("%s%s", whole.text, own.text).text);
    const size_t length = strlen(added->name);
    for (int i = 0, copy = 1; i < summary->switch_count; i++) {
        if (same_word(summary->switches[i].name, added->name)) {
            string_copy(added->name + length, 8, phrase(" (%d)", ++copy).text);
        }
    }
    added->noun = noun;
    added->follows = facts.is_kind && facts.marking != MARKED_OPEN ? facts.group : NO_SWITCH;
    map->facts[summary->switch_count] = facts;
    return summary->switch_count++;
}

uint32_t *map_add_block(Map *map, Block block)
{
    const int64_t count = (int64_t)block.columns * block.rows;
    if (block.columns < 0 || block.rows < 0 || count > MOST_MAP_TILES - map->tile_total) {
        problem_format(map->problem,
                       "it is too large; the limit is %d tiles in all its layers together",
                       MOST_MAP_TILES);
        return NULL;
    }
    map->tile_total += (int)count;
    block.rows = count > 0 ? block.rows : 0;
    block.cells = allocate((int)count + 1, sizeof *block.cells);
    APPEND(map->blocks, block);
    return block.cells;
}

void map_offer_start(Map *map, const char *name, LwVec2 place)
{
    const int rank = *name ? start_rank(name) : 0;
    if (rank > map->start_rank && lw_max(fabsf(place.x), fabsf(place.y)) <= FURTHEST_COORDINATE) {
        map->start_rank = rank;
        map->start = place;
    }
}

const MapTile *tileset_find_tile(const Map *map, const Tileset *tileset, uint32_t id)
{
    int low = tileset->first_tile;
    const int end = low + tileset->tile_count;
    for (int high = end; low < high;) {
        const int middle = (low + high) / 2;
        const bool is_before = map->tiles.items[middle].id < (int)id;
        low = is_before ? middle + 1 : low;
        high = is_before ? high : middle;
    }
    return low < end && map->tiles.items[low].id == (int)id ? &map->tiles.items[low] : NULL;
}

const MapTile *map_find_tile(const Map *map, uint32_t gid, const Tileset **tileset)
{
    gid &= TILE_NUMBER_BITS;
    *tileset = NULL;
    for (int i = 0; i < map->tilesets.count; i++) {
        const Tileset *each = &map->tilesets.items[i];
        if (each->first_gid <= gid && each->first_gid > (*tileset ? (*tileset)->first_gid : 0)) {
            *tileset = each;
        }
    }
    return *tileset ? tileset_find_tile(map, *tileset, gid - (*tileset)->first_gid) : NULL;
}

/* Tiled swaps the axes first, and then flips across and down. */
Transform tile_transform(uint32_t gid, LwVec2 own_size, LwVec2 size)
{
    const LwVec2 across = {gid & FLIPPED_ACROSS ? -size.x : size.x, 0};
    const LwVec2 down = {0, gid & FLIPPED_DOWN ? -size.y : size.y};
    const LwVec2 first = gid & FLIPPED_DIAGONALLY ? down : across;
    const LwVec2 second = gid & FLIPPED_DIAGONALLY ? across : down;
    return (Transform){{first.x / own_size.x, first.y / own_size.x},
                       {second.x / own_size.y, second.y / own_size.y},
                       {lw_max(-across.x, 0), lw_max(-down.y, 0)}};
}
