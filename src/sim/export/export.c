/* A template is source code with these markers in it:
 *
 *   {{name}}                 the body's name, in quotes, safe inside any comment
 *   {{mover}}                the mover's name
 *   {{drag}}                 any parameter, as a literal with a decimal point
 *   {{units max_speed}}      the same, converted from pixels
 *   {{pixels_per_unit}}      that conversion
 *   {{prefix}}               what the names of the classes start with
 *   {{if ship dash grip}}    on a line of its own, as are {{else}} and {{end}}. They nest. It holds
 *                            if any word is the mover, is the value of a choice such as the boost
 *                            style, or is a parameter that is in use and not zero
 */
#include "sim/export/export.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "sim/tuning/tuning.h"

enum {
    LARGEST_TEMPLATE = 1 << 20 /* bytes */
};

static const float USUAL_PIXELS_PER_UNIT = 50;

typedef struct ExportTarget {
    const char *name; /* also its folder of templates */
    bool takes_style;
    const char *files[MOST_EXPORT_FILES]; /* each from the template of that name, less any folder */
} ExportTarget;

/* The Godot project has a folder and copies of its own: inside another project, Godot ignores any
 * folder that holds a project.godot. */
static const ExportTarget TARGETS[] = {
    {"godot",
     false,
     {"movement.gd", "player.gd", "demo/project.godot", "demo/main.tscn", "demo/main.gd",
      "demo/movement.gd", "demo/player.gd"}},
    {"unity", true, {"Movement.cs", "Player.cs"}},
    {"c", false, {"movement.h"}},
};

typedef struct Filling {
    Tuning tuning;
    const char *body_name;
    Text *out;
    ExportStyle style;
    int depth;        /* of the {{if}}s that are open */
    int skipped_from; /* the depth of the outermost that does not hold, or 0 */
    bool has_law;     /* a template has named this mover */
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

static bool add_parameter(Filling *filling, const char *name, bool in_units, Problem *problem)
{
    int index = 0;
    if (!read_choice(name, "marker", parameter_names(), &index, problem)) {
        return false;
    }
    float value = parameter_get(parameter_at(index), &filling->tuning);
    /* Seven digits hide the division's rounding: 0.1 px is 0.002 m, not 0.0020000001. */
    add_literal(filling->out,
                in_units ? number_rounded(value / filling->style.pixels_per_unit, 7) : value);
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
    if (same_word(word.text, "prefix")) {
        text_add(filling->out, filling->style.prefix);
        return true;
    }
    if (same_word(word.text, "pixels_per_unit")) {
        add_literal(filling->out, filling->style.pixels_per_unit);
        return true;
    }
    bool in_units = same_word(word.text, "units");
    if (in_units) {
        take_word(&marker, &word);
    }
    return add_parameter(filling, word.text, in_units, problem);
}

static bool word_holds(const Tuning *tuning, const char *word)
{
    for (int i = 0; i < parameter_count(); i++) {
        const Parameter *parameter = parameter_at(i);
        const float value = parameter_get(parameter, tuning);
        const bool is_choice = parameter_choices(parameter).count > 0;
        const bool holds = is_choice ? same_word(word, parameter_text(parameter, value).text)
                                     : same_word(word, parameter->name) && value != 0;
        if (holds && parameter_moves(parameter, &tuning->body)) {
            return true;
        }
    }
    return false;
}

static void open_condition(Filling *filling, char *words)
{
    words[strcspn(words, "}")] = '\0';
    const char *rest = words;
    bool holds = false;
    for (Word word; take_word(&rest, &word);) {
        holds |= word_holds(&filling->tuning, word.text);
        filling->has_law |= same_word(word.text, mover_name(filling->tuning.body.mover));
    }
    filling->depth++;
    if (!holds && filling->skipped_from == 0) {
        filling->skipped_from = filling->depth;
    }
}

/* Returns whether the line was an {{if}}, an {{else}} or an {{end}}. */
static bool follow_condition(Filling *filling, char *line)
{
    const bool skipped_here = filling->skipped_from == filling->depth;
    if (strncmp(line, "{{if ", 5) == 0) {
        open_condition(filling, line + 5);
    } else if (strcmp(line, "{{else}}") == 0) {
        if (skipped_here || filling->skipped_from == 0) {
            filling->skipped_from = skipped_here ? 0 : filling->depth;
        }
    } else if (strcmp(line, "{{end}}") == 0) {
        filling->skipped_from = skipped_here ? 0 : filling->skipped_from;
        filling->depth--;
    } else {
        return false;
    }
    return true;
}

/* What a marker adds is never read again, so a name that looks like a marker stays a name. */
static bool fill_line(Filling *filling, char *line, Problem *problem)
{
    if (follow_condition(filling, line) || filling->skipped_from > 0) {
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

static bool check_style(const ExportTarget *target, ExportStyle style, Problem *problem)
{
    if (!target->takes_style && (style.prefix || style.pixels_per_unit != 0)) {
        return fail_with(problem, "only an export for unity takes a name or pixels per unit");
    }
    const char *prefix = style.prefix ? style.prefix : "A";
    bool fits = strlen(prefix) <= LONGEST_EXPORT_PREFIX && isalpha((unsigned char)*prefix);
    for (; *prefix; prefix++) {
        fits &= isalnum((unsigned char)*prefix) || *prefix == '_';
    }
    return fits || fail_with(problem,
                             "the name starts a C# class's name, so it needs a letter from A to Z, "
                             "and then letters or digits, up to %d in all",
                             LONGEST_EXPORT_PREFIX);
}

bool export_generate(Export *out, int target, const LwSettings *settings, const char *body_name,
                     ExportStyle style, Templates templates, Problem *problem)
{
    *out = (Export){0};
    if (target < 0 || target >= LENGTH_OF(TARGETS)) {
        return fail_with(problem, "there is no export target %d", target);
    }
    if (lw_settings_check(settings) != LW_OK) {
        return fail_with(problem, "cannot export settings that are unset or out of range");
    }
    const ExportTarget *chosen = &TARGETS[target];
    bool filled = check_style(chosen, style, problem);
    style.prefix = style.prefix ? style.prefix : "";
    style.pixels_per_unit =
        style.pixels_per_unit > 0 ? style.pixels_per_unit : USUAL_PIXELS_PER_UNIT;
    Filling filling = {.tuning.body = *settings, .body_name = body_name, .style = style};
    for (int i = 0; filled && i < MOST_EXPORT_FILES && chosen->files[i]; i++) {
        const char *file = chosen->files[i];
        const char *slash = strrchr(file, '/');
        Text path = {0};
        text_printf(&path, "%s/export/%s/%s.in", templates.assets_folder, chosen->name,
                    slash ? slash + 1 : file);
        snprintf(out->names[i], sizeof out->names[i], "%s%s", style.prefix, file);
        filling.out = &out->texts[out->count++];
        filled = fill_file(&filling, templates, text_string(&path), problem);
        text_free(&path);
    }
    if (filled && !filling.has_law) {
        filled = fail_with(problem, "the templates for %s have no law for a %s", chosen->name,
                           mover_name(settings->mover));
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
