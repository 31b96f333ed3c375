/* A template is source code with these markers in it:
 *
 *   {{name}}                          the body's name, in quotes, safe inside any comment
 *   {{mover}}                         ship, walker or controller
 *   {{drag}}                          any parameter, as a literal with a decimal point
 *   {{metres max_speed}}              the same, converted from pixels
 *   {{if ship walker}} ... {{end}}    each on a line of its own: lines for those movers only
 */
#include "sim/tuning/export.h"

#include <string.h>

#include "sim/tuning/tuning.h"

enum {
    LARGEST_TEMPLATE = 1 << 20 /* bytes */
};

static const float PIXELS_PER_METRE = 50;

typedef struct ExportTarget {
    const char *name; /* also its folder of templates */
    const char *files[MOST_EXPORT_FILES];
} ExportTarget;

static const ExportTarget TARGETS[] = {
    {"godot", {"movement.gd", "player.gd"}},
    {"unity", {"Movement.cs", "Player.cs"}},
    {"c", {"movement.h"}},
};

typedef struct Filling {
    Tuning tuning;
    const char *body_name;
    Text *out;
    bool skipping; /* inside the lines of another mover */
} Filling;

Names export_targets(void)
{
    return NAMES_OF(TARGETS);
}

/* Characters that end a line in some language, or that reorder the code round them on screen. */
static bool is_disruptive(uint32_t codepoint)
{
    return codepoint < ' ' || (codepoint >= 0x7F && codepoint < 0xA0) ||
           (codepoint >= 0x2028 && codepoint <= 0x202E) ||
           (codepoint >= 0x2066 && codepoint <= 0x2069);
}

/* The two ends of a block comment, and the start of a trigraph. */
static bool is_syntax(uint32_t first, uint32_t second)
{
    return (first == '*' && second == '/') || (first == '/' && second == '*') ||
           (first == '?' && second == '?');
}

static void add_name(Text *out, const char *name)
{
    text_add(out, "\"");
    for (uint32_t previous = 0; *name;) {
        uint32_t codepoint = utf8_next(&name);
        if (is_disruptive(codepoint)) {
            text_printf(out, "<U+%04X>", (unsigned)codepoint);
        } else {
            bool needs_escape =
                codepoint == '"' || codepoint == '\\' || is_syntax(previous, codepoint);
            text_add(out, needs_escape ? "\\" : "");
            text_add_codepoint(out, codepoint);
        }
        previous = codepoint;
    }
    text_add(out, "\"");
}

static void add_literal(Text *out, float value)
{
    NumberText number = number_text(value);
    text_add(out, number.text);
    text_add(out, strpbrk(number.text, ".e") ? "" : ".0");
}

static bool add_parameter(Filling *filling, const char *name, bool in_metres, Problem *problem)
{
    int index = 0;
    if (!read_choice(name, "marker", parameter_names(), &index, problem)) {
        return false;
    }
    float value = parameter_get(parameter_at(index), &filling->tuning);
    /* Seven digits hide the division's rounding: 0.1 px is 0.002 m, not 0.0020000001. */
    add_literal(filling->out, in_metres ? number_rounded(value / PIXELS_PER_METRE, 7) : value);
    return true;
}

static bool fill_marker(Filling *filling, const char *marker, Problem *problem)
{
    Word word;
    take_word(&marker, &word);
    if (same_word(word.text, "name")) {
        add_name(filling->out, filling->body_name);
        return true;
    }
    if (same_word(word.text, "mover")) {
        text_add(filling->out, mover_name(filling->tuning.body.mover));
        return true;
    }
    bool in_metres = same_word(word.text, "metres");
    if (in_metres) {
        take_word(&marker, &word);
    }
    return add_parameter(filling, word.text, in_metres, problem);
}

/* What a marker adds is never read again, so a name that looks like a marker stays a name. */
static bool fill_line(Filling *filling, char *line, Problem *problem)
{
    if (strncmp(line, "{{if ", 5) == 0) {
        filling->skipping = !strstr(line, mover_name(filling->tuning.body.mover));
        return true;
    }
    if (strcmp(line, "{{end}}") == 0) {
        filling->skipping = false;
        return true;
    }
    if (filling->skipping) {
        return true;
    }
    for (char *opening = strstr(line, "{{"); opening; opening = strstr(line, "{{")) {
        char *closing = strstr(opening, "}}");
        if (!closing) {
            return fail_with(problem, "this marker has no closing }}");
        }
        *closing = '\0';
        text_add_bytes(filling->out, line, (int)(opening - line));
        if (!fill_marker(filling, opening + 2, problem)) {
            return false;
        }
        line = closing + 2;
    }
    text_printf(filling->out, "%s\n", line);
    return true;
}

static bool fill_file(Filling *filling, Templates templates, const char *path, Problem *problem)
{
    Text source = {0};
    bool filled = templates.read(&source, path, LARGEST_TEMPLATE, problem);
    char *line = source.chars;
    for (int number = 1; filled && *line; number++) {
        char *end = line + strcspn(line, "\r\n");
        char *next = end + (*end == '\r'); /* as Git checks it out on Windows */
        next += *next == '\n';
        *end = '\0';
        if (!fill_line(filling, line, problem)) {
            filled = fail_with(problem, "%s:%d: %s", path, number, problem->text);
        }
        line = next;
    }
    text_free(&source);
    return filled;
}

bool export_generate(Export *out, int target, const LwSettings *settings, const char *body_name,
                     Templates templates, Problem *problem)
{
    *out = (Export){0};
    if (target < 0 || target >= LENGTH_OF(TARGETS)) {
        return fail_with(problem, "there is no export target %d", target);
    }
    if (lw_settings_check(settings) != LW_OK) {
        return fail_with(problem, "cannot export settings that are unset or out of range");
    }
    const ExportTarget *chosen = &TARGETS[target];
    bool filled = true;
    for (int i = 0; filled && i < MOST_EXPORT_FILES && chosen->files[i]; i++) {
        Filling filling = {.tuning.body = *settings, .body_name = body_name, .out = &out->texts[i]};
        Text path = {0};
        text_printf(&path, "%s/export/%s/%s.in", templates.assets_folder, chosen->name,
                    chosen->files[i]);
        out->names[out->count++] = chosen->files[i];
        filled = fill_file(&filling, templates, text_string(&path), problem);
        text_free(&path);
    }
    if (!filled) {
        export_free(out);
    }
    return filled;
}

void export_free(Export *files)
{
    for (int i = 0; i < files->count; i++) {
        text_free(&files->texts[i]);
    }
    *files = (Export){0};
}
