/* A parsed file. Tiled's XML is given the form of its JSON, with the numbers left as strings.
 * Every function takes NULL for a node, and a member of the wrong type counts as missing. */
#ifndef MAPS_TREE_H
#define MAPS_TREE_H

#include <cjson/cJSON.h>
#include <leeway/vec2.h>

#include "base/text.h"

typedef cJSON Node;

/* NULL on failure. cJSON_Delete frees it. */
Node *tree_parse(const Text *bytes, Problem *problem);
Node *tree_parse_xml(const Text *bytes, Problem *problem); /* xml_tree.c */

const Node *member(const Node *node, const char *name);

/* The first child of the named array or object. Follow `next` for the others. */
const Node *first_in(const Node *node, const char *name);

/* "" when it is missing. */
const char *string_in(const Node *node, const char *name);

/* A node's number, clamped to the 32-bit range. */
double number_of(const Node *value, double otherwise);
int whole_in(const Node *node, const char *name); /* within 2^30; 0 when it is missing */
LwVec2 vector_in(const Node *node, const char *x, const char *y, LwVec2 otherwise);
LwVec2 pair_in(const Node *node, const char *name); /* an array of two */

#endif
