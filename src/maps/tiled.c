/* A Tiled map, and its layers. */
#include "maps/tiled.h"

#include <stdlib.h>

#include "base/encoding.h"

static bool read_block(Map *map, const Node *layer_node, const Node *node, int layer, LwVec2 offset)
{
    const LwVec2 first = vector_in(node, "x", "y", lw_vec2(0, 0));
    const Block block = {layer,
                         lw_add(offset, lw_vec2(first.x * map->cell.x, first.y * map->cell.y)),
                         map->cell, whole_in(node, "width"), .rows = whole_in(node, "height")};
    uint32_t *cells = map_add_block(map, block);
    if (!cells) {
        return false;
    }
    MapSwitch *switches = map->summary->switches;
    const int count = block.columns * block.rows;
    if (!read_tile_data(layer_node, member(node, "data"), cells, count, map->problem)) {
        return fail_with(map->problem, "layer '%s': %s", switches[layer].name, map->problem->text);
    }
    for (int i = 0, by_tile = NO_SWITCH; i < count; i++) {
        const Tileset *tileset = NULL;
        if (i == 0 || cells[i] != cells[i - 1]) {
            by_tile = tile_switch(map_find_tile(map, cells[i], &tileset));
        }
        switches[layer].count += (cells[i] & TILE_NUMBER_BITS) != 0;
        if (by_tile != NO_SWITCH && !map->facts[layer].is_all_open) {
            switches[by_tile].count++;
        }
    }
    return true;
}

static bool read_tiles(Map *map, const Node *node, int layer, LwVec2 offset)
{
    bool ok = true;
    for (const Node *chunk = first_in(node, "chunks"); ok && chunk; chunk = chunk->next) {
        ok = read_block(map, node, chunk, layer, offset);
    }
    return ok && (map->is_infinite || read_block(map, node, node, layer, offset));
}

/* A layer's marking comes from its properties, else its class or name, else its group. */
static SwitchFacts facts_of(const Map *map, const Node *node, int group)
{
    const Marking by_property = marking_of_properties(member(node, "properties"), NULL);
    const Marking by_class = marking_of_name(string_in(node, "class"));
    const char *name = string_in(node, by_class == UNMARKED ? "name" : "class");
    SwitchFacts facts = {by_property != UNMARKED ? by_property : marking_of_name(name), group,
                         .is_group = same_word(string_in(node, "type"), "group"),
                         .is_tiles = same_word(string_in(node, "type"), "tilelayer")};
    facts.is_all_open =
        by_property == MARKED_OPEN || (by_property == UNMARKED && rules_out_collision(name));
    facts.open_by_property = by_property == MARKED_OPEN;
    if (group != NO_SWITCH && !facts.is_all_open && by_property == UNMARKED) {
        const SwitchFacts *outer = &map->facts[group];
        facts.is_all_open = outer->is_all_open;
        if (outer->is_all_open ||
            (outer->marking > facts.marking && outer->marking >= MARKED_WALL)) {
            facts.marking = outer->marking;
        }
    }
    return facts;
}

/* NOLINTNEXTLINE(misc-no-recursion): the parsers limit the depth. */
static bool read_layers(Tiled *tiled, const Node *parent, int group, LwVec2 offset)
{
    Map *map = tiled->map;
    bool ok = true;
    for (const Node *node = first_in(parent, "layers"); ok && node; node = node->next) {
        const SwitchFacts facts = facts_of(map, node, group);
        const LwVec2 own = lw_add(offset, vector_in(node, "offsetx", "offsety", lw_vec2(0, 0)));
        const char *noun = facts.is_tiles ? "tile" : "object";
        const int layer =
            map_add_switch(map, string_in(node, "name"), facts.is_group ? NULL : noun, facts);
        if (layer == NO_SWITCH) {
            return false;
        }
        if (facts.is_group) {
            ok = read_layers(tiled, node, layer, own);
        } else {
            ok = facts.is_tiles ? read_tiles(map, node, layer, own)
                                : read_objects(tiled, node, layer, own);
        }
    }
    return ok;
}

static bool read_header(Map *map, const Node *root)
{
    const char *orientation = string_in(root, "orientation");
    if (*orientation && !same_word(orientation, "orthogonal")) {
        return fail_with(map->problem,
                         "this map is %s. Leeway opens orthogonal maps, whose tiles are rectangles "
                         "seen from above",
                         same_word(orientation, "staggered") ? "staggered isometric"
                                                             : tidy_phrase(orientation).text);
    }
    map->cell = lw_vec2((float)whole_in(root, "tilewidth"), (float)whole_in(root, "tileheight"));
    if (lw_min(map->cell.x, map->cell.y) < 1 || lw_max(map->cell.x, map->cell.y) > 10000) {
        return fail_with(map->problem, "its tilewidth and tileheight must be from 1 to 10,000 px");
    }
    map->is_infinite = cJSON_IsTrue(member(root, "infinite")) || whole_in(root, "infinite");
    map->size = lw_vec2(map->cell.x * (float)whole_in(root, "width"),
                        map->cell.y * (float)whole_in(root, "height"));
    return lw_min(map->size.x, map->size.y) >= (map->is_infinite ? 0 : 1) ||
           fail_with(map->problem, "it has no width or no height");
}

bool read_tiled(Map *map, const Node *root, const char *path)
{
    Tiled tiled = {map, .path = path};
    bool ok = read_header(map, root);
    for (const Node *entry = first_in(root, "tilesets"); ok && entry; entry = entry->next) {
        ok = read_tileset(&tiled, entry, path, (uint32_t)whole_in(entry, "firstgid"));
    }
    ok = ok && read_layers(&tiled, root, NO_SWITCH, lw_vec2(0, 0));
    for (int i = 0; i < tiled.templates.count; i++) {
        text_free(&tiled.templates.items[i].path);
        cJSON_Delete(tiled.templates.items[i].root);
    }
    free(tiled.templates.items);
    return ok;
}
