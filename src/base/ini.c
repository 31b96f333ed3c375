#include "base/ini.h"

#include <string.h>

#include "base/encoding.h"

/* Cuts the text where a comment starts, passing over anything in quotes. */
static void cut_comment(char *text, bool only_after_space)
{
    bool quotes_close = true; /* false after an unclosed quote, to avoid quadratic searching */
    for (char *cursor = text; *cursor;) {
        bool after_space = cursor == text || cursor[-1] == ' ';
        if (quotes_close && (after_space || cursor[-1] == ',') && opens_quote(cursor)) {
            const char *after_quotes = skip_quoted(cursor);
            quotes_close = after_quotes != NULL;
            cursor += after_quotes ? after_quotes - cursor : 1;
        } else if ((*cursor == '#' || *cursor == ';') && (after_space || !only_after_space)) {
            *cursor = '\0';
        } else {
            cursor++;
        }
    }
}

static void take_value(const char *text, bool is_prose, Word *value)
{
    Word copy;
    string_copy(copy.text, sizeof copy.text, text);
    cut_comment(copy.text, is_prose);
    const char *cursor = copy.text;
    take_rest(&cursor, value);
}

static bool split_section(char *text, IniLine *line, Problem *problem)
{
    char *name = text + 1 + strspn(text + 1, " ");
    char *label = name + strcspn(name, " :]");
    char *label_start = label + strspn(label, " :");
    const char *after_quotes = skip_quoted(label_start);
    char *closing = strchr(label_start + (after_quotes ? after_quotes - label_start : 0), ']');
    if (!closing) {
        return fail_with(problem, "this section has no closing ]; write it like [body player]");
    }
    take_value(closing + 1, false, &line->value);
    if (line->value.text[0]) {
        return fail_with(problem, "'%.60s' follows the ]; put it on a line of its own",
                         line->value.text);
    }
    *closing = '\0';
    const char *cursor = label_start;
    take_rest(&cursor, &line->value);
    *label = '\0';
    string_copy(line->key.text, sizeof line->key.text, name);
    string_copy(line->prose.text, sizeof line->prose.text, line->value.text);
    return true;
}

static bool split_entry(char *text, IniLine *line, Problem *problem)
{
    char *separator = text + strcspn(text, "=:#;");
    if (*separator != '=' && *separator != ':') {
        return fail_with(problem, "'%.60s' has no =; write key = value, or start a comment with #",
                         text);
    }
    *separator = '\0';
    take_value(text, false, &line->key);
    take_value(separator + 1, false, &line->value);
    take_value(separator + 1, true, &line->prose);
    return line->key.text[0] ||
           fail_with(problem, "there is no key before the =; write key = value");
}

static bool read_line(const char *start, size_t length, IniLine *line, IniVisitor visit,
                      void *context, Problem *problem)
{
    if (!check_decoded(start, length, problem)) {
        return false;
    }
    if (length > LONGEST_LINE) {
        return fail_with(problem, "the line is too long; the limit is %d bytes", LONGEST_LINE);
    }
    Word copy;
    memcpy(copy.text, start, length);
    copy.text[length] = '\0';
    char *text = copy.text + strspn(copy.text, " ");
    if (!*text || *text == '#' || *text == ';') {
        return true;
    }
    line->is_section = *text == '[';
    if (line->is_section ? !split_section(text, line, problem)
                         : !split_entry(text, line, problem)) {
        return false;
    }
    normalise_key(line->key.text);
    line->raw = line->is_section ? "" : text + strlen(text) + 1; /* the separator is now a 0 */
    const bool ok = visit(context, line, problem);
    line->raw = NULL; /* it points into the copy */
    return ok;
}

bool ini_read(const char *text, const char *file, IniVisitor visit, void *context, Problem *problem)
{
    IniLine line;
    Problem reason = {""};
    for (line.number = 1; *text; line.number++) {
        const size_t length = strcspn(text, "\n");
        if (!read_line(text, length, &line, visit, context, &reason)) {
            string_mend(reason.text);
            return fail_with(problem, "%s:%d: %s", file, line.number, reason.text);
        }
        text += length + (text[length] == '\n');
    }
    return true;
}

bool ini_note_once(uint64_t *given, int key, const IniLine *line, Problem *problem)
{
    bool again = *given >> key & 1;
    *given |= UINT64_C(1) << key;
    return !again || fail_with(problem, "%s is set twice; keep one of them", line->key.text);
}

bool ini_check_format(const char *value, int newest, Problem *problem)
{
    int format = 0;
    if (!number_read_int(value, "format", 1, 1000000, &format, problem)) {
        return false;
    }
    return format <= newest ||
           fail_with(problem,
                     "format %d is newer than this Leeway, which reads up to format %d; "
                     "update Leeway to open it",
                     format, newest);
}
