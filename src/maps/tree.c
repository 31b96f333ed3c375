#include "maps/tree.h"

#include <stdlib.h>
#include <string.h>

#include "maps/maps.h"

/* cJSON takes about 80 bytes for each value, so they are counted first. */
static bool check_json_size(const Text *bytes, Problem *problem)
{
    int values = 0;
    int depth = 0;
    bool quoted = false;
    for (int i = 0; i < bytes->length && values <= MOST_MAP_VALUES && depth <= DEEPEST_MAP; i++) {
        const char letter = bytes->chars[i];
        const bool opens = !quoted && (letter == '[' || letter == '{');
        values += opens || (!quoted && letter == ',');
        depth += opens - (!quoted && (letter == ']' || letter == '}'));
        quoted ^= letter == '"';
        i += letter == '\\';
    }
    if (depth > DEEPEST_MAP) {
        return fail_with(problem, "it is nested too deeply; the limit is %d levels", DEEPEST_MAP);
    }
    return values <= MOST_MAP_VALUES ||
           fail_with(problem,
                     "it holds too many values; the limit is %d. Tiled can compress its layers, "
                     "and LDtk can save each level apart",
                     MOST_MAP_VALUES);
}

Node *tree_parse(const Text *bytes, Problem *problem)
{
    const char *text = text_string(bytes);
    if (text[strcspn(text, "<{[")] == '<') {
        return tree_parse_xml(bytes, problem);
    }
    if (!check_json_size(bytes, problem)) {
        return NULL;
    }
    const char *end = text;
    Node *root = cJSON_ParseWithLengthOpts(text, bytes->length + 1, &end, true);
    if (!root) {
        int line = 1;
        for (const char *at = text; at < end; at++) {
            line += *at == '\n';
        }
        problem_format(problem, "its JSON is broken or cut short at line %d", line);
    }
    return root;
}

const Node *member(const Node *node, const char *name)
{
    const Node *found = cJSON_IsObject(node) ? cJSON_GetObjectItemCaseSensitive(node, name) : NULL;
    return cJSON_IsNull(found) ? NULL : found;
}

const Node *first_in(const Node *node, const char *name)
{
    const Node *list = member(node, name);
    return list ? list->child : NULL;
}

const char *string_in(const Node *node, const char *name)
{
    const char *string = cJSON_GetStringValue(member(node, name));
    return string ? string : "";
}

double number_of(const Node *value, double otherwise)
{
    const char *text = cJSON_GetStringValue(value);
    const double number = text ? strtod(text, NULL) : cJSON_GetNumberValue(value);
    return isnan(number) ? otherwise : fmin(fmax(number, INT32_MIN), UINT32_MAX);
}

int whole_in(const Node *node, const char *name)
{
    return (int)fmin(fmax(number_of(member(node, name), 0), 1 - (1 << 30)), (1 << 30) - 1);
}

LwVec2 vector_in(const Node *node, const char *x, const char *y, LwVec2 otherwise)
{
    return lw_vec2((float)number_of(member(node, x), otherwise.x),
                   (float)number_of(member(node, y), otherwise.y));
}

LwVec2 pair_in(const Node *node, const char *name)
{
    const Node *first = first_in(node, name);
    return lw_vec2((float)number_of(first, 0), (float)number_of(first ? first->next : NULL, 0));
}
