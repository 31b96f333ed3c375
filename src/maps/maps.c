/* Tells one kind of file from another, and reads a level from those that hold one. */
#include <stdlib.h>
#include <string.h>

#include "maps/map.h"
#include "sim/scene/hero.h"

static const char OPENS[] = "Leeway opens its own scenes (.ini), Tiled's maps (.tmx, .tmj, .json), "
                            "LDtk's projects (.ldtk) and levels as .csv";

static const char *first_content(const Text *bytes)
{
    const char *text = text_string(bytes);
    text += starts_with(text, "\xEF\xBB\xBF") ? 3 : 0;
    return text + strspn(text, " \t\r\n");
}

bool looks_like_a_map(const Text *bytes)
{
    return *first_content(bytes) == '<' || *first_content(bytes) == '{';
}

bool check_kind_of_file(const Text *bytes, const char *path, Problem *problem)
{
    static const struct {
        const char *opening;
        const char *kind;
    } kinds[] = {{"\x89PNG", "a PNG picture"},
                 {"\xFF\xD8\xFF", "a JPEG picture"},
                 {"GIF8", "a GIF picture"},
                 {"RIFF", "a sound or a picture"},
                 {"%PDF", "a PDF document"},
                 {"PK\3\4", "a zip archive or a spreadsheet's own file"},
                 {"\x1F\x8B", "a gzip archive"},
                 {"[gd_", "a Godot scene or resource"},
                 {"%YAML", "a Unity scene or other YAML"},
                 {"type octile", "a Moving AI map"},
                 {"return {", "a map as Lua"},
                 {"[{", "a list in JSON"},
                 {"[[", "a list in JSON"}};
    for (int i = 0; i < LENGTH_OF(kinds); i++) {
        if (starts_with(first_content(bytes), kinds[i].opening)) {
            return fail_with(problem, "%s: this is %s. %s", path, kinds[i].kind, OPENS);
        }
    }
    return true;
}

static bool refuse_tree(const Node *root, const Text *bytes, Problem *problem)
{
    const char *kind = *first_content(bytes) == '<'
                           ? "XML, and not a Tiled map"
                           : "JSON, and neither a Tiled map nor an LDtk project";
    const char *type = string_in(root, "type");
    if (same_word(type, "tileset") || same_word(type, "template") || member(root, "tilecount")) {
        return fail_with(problem, "this is a Tiled %s; open the map that uses it",
                         same_word(type, "template") ? "template" : "tileset");
    }
    if (same_word(type, "world") || member(root, "maps")) {
        return fail_with(problem, "this is a Tiled world; open one of its maps");
    }
    kind = member(root, "ogmoVersion") ? "a level from Ogmo Editor" : kind;
    return fail_with(problem, "this is %s. %s", kind, OPENS);
}

static bool read_tree(Map *map, const Text *bytes, const TileSource *source)
{
    Node *root = tree_parse(bytes, map->problem);
    if (!root) {
        return false;
    }
    const SwitchFacts plain = {.group = NO_SWITCH};
    map_add_switch(map, "tiles with shapes", "tile", plain);
    map_add_switch(map, "tiles with a property", "tile", plain);
    bool ok = false;
    if (member(root, "jsonVersion") || member(root, "defs") || member(root, "layerInstances")) {
        ok = read_ldtk(map, root, source->file, source->choice.level);
    } else if (!same_word(string_in(root, "type"), "map") &&
               !(member(root, "layers") && member(root, "tilewidth"))) {
        refuse_tree(root, bytes, map->problem);
    } else if (source->choice.level[0]) {
        problem_format(map->problem, "level is for an LDtk project, and this is a Tiled map");
    } else {
        ok = read_tiled(map, root, source->file);
    }
    cJSON_Delete(root);
    if (map->missing.length > 0 && !map->problem->text[0]) {
        map->request->lacks_files = true;
        return fail_with(map->problem,
                         "it needs a tileset, a template or a level that is in another file. %s",
                         map->missing.chars);
    }
    return ok;
}

static bool read_layered_map(Map *map, Scene *scene, const Text *bytes)
{
    const TileSource *source = &scene->tile_source;
    if (source->is_placed || source->choice.open[0]) {
        return fail_with(map->problem, "size, origin and open are for rows and CSV files. This map "
                                       "has its own pixels, and solid names its layers");
    }
    uint8_t *painted = NULL;
    bool ok = read_tree(map, bytes, source) && choose_solid(map, source->choice.solid) &&
              build_level(map, &scene->level, &painted);
    if (ok) {
        LevelHints hints = {map->start_rank > 0, map->start, painted, .may_be_all_solid = true};
        map_extent(map, &hints.min, &hints.max);
        ok = scene_settle_tiles(scene, &hints, map->problem);
    }
    free(painted);
    return ok;
}

static bool read_csv_level(Scene *scene, const Text *bytes, Problem *problem)
{
    const TileSource *source = &scene->tile_source;
    if (source->choice.solid[0] || source->choice.level[0]) {
        return fail_with(problem,
                         "%s: solid and level are for Tiled and LDtk. For a CSV file, open lists "
                         "the values that are not solid",
                         source->file);
    }
    return check_kind_of_file(bytes, source->file, problem) &&
           read_csv(&scene->level.tiles, bytes, source, scene->map, problem) &&
           scene_settle_tiles(scene, &(LevelHints){.may_be_all_solid = true}, problem);
}

bool scene_read_map(Scene *scene, const Text *bytes, MapRequest *request, Problem *problem)
{
    const TileSource *source = &scene->tile_source;
    Map *map = allocate(1, sizeof *map);
    map->summary = scene->map = allocate(1, sizeof *scene->map);
    map->request = request;
    map->problem = problem;
    map->hash = scene->file_hash;
    problem->text[0] = '\0';
    map_note_file(map, source->file, bytes);
    bool ok = false;
    if (!looks_like_a_map(bytes)) {
        ok = read_csv_level(scene, bytes, problem);
    } else if (bytes->length > LARGEST_MAP_FILES) {
        problem_format(problem, "%s: the map is too large; the limit is %d MB", source->file,
                       LARGEST_MAP_FILES >> 20);
    } else {
        ok = read_layered_map(map, scene, bytes) ||
             fail_with(problem, "%s: %s", source->file, problem->text);
    }
    if (ok && scene->map->question.text[0] && !request->may_ask) {
        ok = fail_with(problem, "%s: %s", source->file, scene->map->question.text);
    }
    string_mend(problem->text);
    scene->file_hash = hash_choice(map->hash, &source->choice);
    map_free(map);
    return ok;
}

uint64_t hash_choice(uint64_t hash, const LevelChoice *choice)
{
    const char *const values[] = {choice->solid, choice->open, choice->level};
    for (int i = 0; i < LENGTH_OF(values); i++) {
        hash = hash_bytes(hash, values[i], strlen(values[i]) + (values[i][0] != '\0'));
    }
    return hash;
}
