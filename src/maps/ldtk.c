/* An LDtk project: the IntGrid layers and the player of one level. */
#include <string.h>

#include "base/encoding.h"
#include "maps/map.h"

static void list_levels(Map *map, const Node *world, const char *wanted, const Node **chosen)
{
    MapSummary *summary = map->summary;
    for (const Node *level = first_in(world, "levels");
         level && summary->level_count < MOST_MAP_LEVELS; level = level->next) {
        char *name = summary->levels[summary->level_count];
        string_copy(name, MAP_NAME_SIZE, tidy_phrase(string_in(level, "identifier")).text);
        for (int i = 0; i < summary->level_count; i++) {
            if (same_word(summary->levels[i], name)) { /* each world names its own */
                const Phrase whole = phrase("%s/%s", string_in(world, "identifier"), name);
                string_copy(name, MAP_NAME_SIZE, tidy_phrase(whole.text).text);
                break;
            }
        }
        if (!*chosen ||
            (same_word(name, wanted) && !same_word(summary->levels[summary->level], wanted))) {
            *chosen = level;
            summary->level = summary->level_count;
        }
        summary->level_count++;
    }
}

static bool choose_level(Map *map, const Node *root, const char *wanted, const Node **chosen)
{
    const MapSummary *summary = map->summary;
    list_levels(map, root, wanted, chosen);
    for (const Node *world = first_in(root, "worlds"); world; world = world->next) {
        list_levels(map, world, wanted, chosen);
    }
    if (!*chosen) {
        return fail_with(map->problem, "the project has no levels");
    }
    if (!*wanted || map->request->is_lenient ||
        same_word(summary->levels[summary->level], wanted)) {
        return true;
    }
    problem_format(map->problem, "it has no level '%s'. Its levels are:", wanted);
    for (int i = 0; i < summary->level_count; i++) {
        problem_format(map->problem, "%s%s %s", map->problem->text, i > 0 ? "," : "",
                       summary->levels[i]);
    }
    return false;
}

static const Node *item_with(const Node *first, const char *name, int value)
{
    while (first && whole_in(first, name) != value) {
        first = first->next;
    }
    return first;
}

/* Gives each value a switch: those that the layer defines, in their order, and then any other. */
static int value_switch(Map *map, int layer, int value, const char *name)
{
    for (int i = layer + 1; i < map->summary->switch_count; i++) {
        if (map->facts[i].name_hash == (uint32_t)value) {
            return i;
        }
    }
    const Marking marking = marking_of_name(name);
    return map_add_switch(
        map, *name ? name : phrase("%d", value).text, "tile",
        (SwitchFacts){marking, layer, .is_kind = true, .name_hash = (uint32_t)value});
}

static bool read_int_grid(Map *map, const Node *node, const Node *definitions, LwVec2 offset)
{
    const char *name = string_in(node, "__identifier");
    const float size = (float)whole_in(node, "__gridSize");
    const int layer = map_add_switch(
        map, name, "tile",
        (SwitchFacts){marking_of_name(name), NO_SWITCH, .is_all_open = rules_out_collision(name)});
    const Block block = {layer,
                         offset,
                         {size, size},
                         whole_in(node, "__cWid"),
                         whole_in(node, "__cHei"),
                         .is_int_grid = true};
    uint32_t *cells = layer == NO_SWITCH ? NULL : map_add_block(map, block);
    if (!cells) {
        return false;
    }
    const Node *item = first_in(node, "intGridCsv");
    if (size < 1 || size > 10000 ||
        cJSON_GetArraySize(member(node, "intGridCsv")) != block.columns * block.rows) {
        return fail_with(map->problem,
                         "layer '%s' has no grid size, or its intGridCsv does not match its size. "
                         "Save the project with LDtk 0.8 or later",
                         map->summary->switches[layer].name);
    }
    map->cell.x = map->cell.y = lw_is_zero(map->cell) ? size : lw_min(map->cell.x, size);
    const Node *definition = item_with(definitions, "uid", whole_in(node, "layerDefUid"));
    for (const Node *value = first_in(definition, "intGridValues"); value; value = value->next) {
        if (value_switch(map, layer, whole_in(value, "value"), string_in(value, "identifier")) ==
            NO_SWITCH) {
            return false;
        }
    }
    for (; item; item = item->next, cells++) {
        const int value = (int)fmin(number_of(item, 0), INT32_MAX);
        const int own = value > 0 ? value_switch(map, layer, value, "") : 0;
        if (own == NO_SWITCH) {
            return false;
        }
        *cells = (uint32_t)own;
        map->summary->switches[own].count += value > 0;
        map->summary->switches[layer].count += value > 0;
    }
    return true;
}

static void read_entities(Map *map, const Node *layer, LwVec2 offset)
{
    for (const Node *entity = first_in(layer, "entityInstances"); entity; entity = entity->next) {
        const LwVec2 size = vector_in(entity, "width", "height", lw_vec2(0, 0));
        const LwVec2 pivot = pair_in(entity, "__pivot");
        const LwVec2 to_middle = {size.x * (0.5f - pivot.x), size.y * (0.5f - pivot.y)};
        map_offer_start(map, string_in(entity, "__identifier"),
                        lw_add(lw_add(offset, pair_in(entity, "px")), to_middle));
    }
}

static bool read_level(Map *map, const Node *level, const Node *definitions)
{
    map->size = vector_in(level, "pxWid", "pxHei", lw_vec2(0, 0));
    for (const Node *layer = first_in(level, "layerInstances"); layer; layer = layer->next) {
        const LwVec2 offset =
            vector_in(layer, "__pxTotalOffsetX", "__pxTotalOffsetY", lw_vec2(0, 0));
        read_entities(map, layer, offset);
        if (same_word(string_in(layer, "__type"), "IntGrid") &&
            !read_int_grid(map, layer, definitions, offset)) {
            return false;
        }
    }
    return (map->blocks.count > 0 && lw_min(map->size.x, map->size.y) > 0) ||
           fail_with(map->problem, "the level has no size, or no IntGrid layer, which is where "
                                   "Leeway finds an LDtk level's walls");
}

bool read_ldtk(Map *map, const Node *root, const char *path, const char *level_name)
{
    const Node *definitions = first_in(member(root, "defs"), "layers");
    const Node *level = member(root, "layerInstances") ? root : NULL; /* a level's own file */
    if (!level && !choose_level(map, root, level_name, &level)) {
        return false;
    }
    const char *apart = string_in(level, "externalRelPath");
    if (member(level, "layerInstances") || !*apart) {
        return read_level(map, level, definitions);
    }
    Text own_path = path_from(path, apart);
    Node *own = map_read_tree(map, own_path.chars);
    const bool ok = own && read_level(map, own, definitions);
    cJSON_Delete(own);
    text_free(&own_path);
    return ok;
}
