/* Tiled's XML, as the tree that its JSON would give. */
#include <expat.h>
#include <string.h>

#include "base/words.h"
#include "maps/maps.h"
#include "maps/tree.h"

/* The elements that JSON has as items of a list. */
static const struct {
    const char *element;
    const char *list;
    const char *type;
} LISTED[] = {{"layer", "layers", "tilelayer"}, {"objectgroup", "layers", "objectgroup"},
              {"group", "layers", "group"},     {"tileset", "tilesets", NULL},
              {"tile", "tiles", NULL},          {"object", "objects", NULL},
              {"property", "properties", NULL}, {"chunk", "chunks", NULL}};

typedef struct Builder {
    XML_Parser parser;
    Node *open[DEEPEST_MAP + 2]; /* from 1 */
    int depth;
    int data_depth; /* of the <data> that it is in, or 0 */
    Text data;
    int values;
    const char *refusal;
} Builder;

static void refuse(Builder *builder, const char *why)
{
    builder->refusal = why;
    XML_StopParser(builder->parser, XML_FALSE);
}

static Node *node_for(Builder *builder, const char *name)
{
    Node *parent = builder->open[builder->depth - 1];
    if (same_word(name, "properties") || same_word(name, "data")) {
        return parent; /* their children attach to the parent */
    }
    const int row = find_name(NAMES_OF(LISTED), name);
    if (row < 0) {
        return require_memory(cJSON_AddObjectToObject(parent, name));
    }
    Node *list = cJSON_GetObjectItemCaseSensitive(parent, LISTED[row].list);
    list = cJSON_IsArray(list) ? list : cJSON_AddArrayToObject(parent, LISTED[row].list);
    Node *node = require_memory(cJSON_CreateObject());
    cJSON_AddItemToArray(require_memory(list), node);
    if (LISTED[row].type) {
        require_memory(cJSON_AddStringToObject(node, "type", LISTED[row].type));
    }
    return node;
}

static void start_element(void *context, const char *name, const char **attributes)
{
    const int most_members = 200; /* since each is found by a search through them */
    Builder *builder = context;
    if (++builder->depth > DEEPEST_MAP) {
        refuse(builder, "it is nested too deeply; the limit is 100 levels");
        return;
    }
    Node **node = &builder->open[builder->depth];
    if (builder->data_depth > 0 && same_word(name, "tile")) {
        *node = node[-1];
        text_add(&builder->data, attributes[0] ? attributes[1] : "0");
        text_add(&builder->data, ",");
        return;
    }
    if (builder->depth == 1) {
        require_memory(cJSON_AddStringToObject(*node, "type", name));
    } else {
        *node = node_for(builder, name);
    }
    if (same_word(name, "data") || same_word(name, "chunk")) {
        builder->data_depth = builder->data_depth ? builder->data_depth : builder->depth;
        text_clear(&builder->data);
    }
    for (builder->values += 2; *attributes; attributes += 2, builder->values += 2) {
        require_memory(cJSON_AddStringToObject(*node, attributes[0], attributes[1]));
    }
    if (builder->values > MOST_MAP_VALUES ||
        cJSON_GetArraySize(builder->open[max_int(builder->depth - 1, 1)]) > most_members) {
        refuse(builder, "it holds too many elements and attributes");
    }
}

static void end_element(void *context, const char *name)
{
    Builder *builder = context;
    if (!builder->refusal && (same_word(name, "data") || same_word(name, "chunk"))) {
        Node *node = builder->open[builder->depth];
        require_memory(cJSON_AddStringToObject(node, "data", text_string(&builder->data)));
        text_clear(&builder->data);
    }
    builder->data_depth = builder->data_depth == builder->depth ? 0 : builder->data_depth;
    builder->depth--;
}

static void take_text(void *context, const char *text, int length)
{
    Builder *builder = context;
    if (builder->data_depth > 0) {
        text_add_bytes(&builder->data, text, length);
    }
}

static void start_doctype(void *context, const char *name, const char *system,
                          const char *public_id, int has_subset)
{
    (void)name;
    (void)system;
    (void)public_id;
    if (has_subset) {
        refuse(context, "it declares entities of its own, which Tiled never does");
    }
}

Node *tree_parse_xml(const Text *bytes, Problem *problem)
{
    Node *root = require_memory(cJSON_CreateObject());
    Builder builder = {require_memory(XML_ParserCreate(NULL)), .open = {NULL, root}};
    XML_SetUserData(builder.parser, &builder);
    XML_SetElementHandler(builder.parser, start_element, end_element);
    XML_SetCharacterDataHandler(builder.parser, take_text);
    XML_SetStartDoctypeDeclHandler(builder.parser, start_doctype);
    if (XML_Parse(builder.parser, bytes->chars, bytes->length, XML_TRUE) != XML_STATUS_OK) {
        if (builder.refusal) {
            problem_format(problem, "%s", builder.refusal);
        } else {
            problem_format(problem, "its XML is broken or cut short at line %lu: %s",
                           (unsigned long)XML_GetCurrentLineNumber(builder.parser),
                           XML_ErrorString(XML_GetErrorCode(builder.parser)));
        }
        cJSON_Delete(root);
        root = NULL;
    }
    XML_ParserFree(builder.parser);
    text_free(&builder.data);
    return root;
}
