/* A template is source code with these markers in it:
 *
 *   {{name}}                 the body's name, in quotes, safe inside any comment
 *   {{mover}}                the mover's name
 *   {{drag}}                 any parameter, as a literal with a decimal point
 *   {{units max_speed}}      the same, converted from pixels
 *   {{pixels_per_unit}}      that conversion
 *   {{prefix}}               what the names of the classes start with
 *   {{starts}}, {{stops}}    the quoted names of what gets the mover going, and of what stops it
 *
 * and these, each on a line of its own:
 *
 *   {{law}}                  the fragment laws/MOVER.in, beside the template
 *   {{include mover/walls}}  the fragment mover/walls.in
 *   {{if dash tank}}         with {{else}} and {{end}}. They nest. It holds if any word is the
 *                            value of a choice, a parameter that the body uses, or the way that
 *                            its mover faces: faces_velocity, faces_stick or has_heading
 *   {{each}}                 up to {{next}}, once for each tuned number, which these then give:
 *                            {{field}}, {{value}}, {{help}}, {{unit}}, the least and greatest
 *                            values {{low}} and {{most}}, and a slider's end {{high}}.
 *                            After `units`, the first three are as Unity has them
 *   {{each boost}}           the same for one group: movement, boost or contact
 */
#include "sim/export/export.h"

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
    bool has_contact; /* it follows Leeway's rules at walls and corners, and not the engine's */
    const char *files[MOST_EXPORT_FILES]; /* each from the template of that name, less any folder */
} ExportTarget;

/* The Godot project has a folder and copies of its own: inside another project, Godot ignores any
 * folder that holds a project.godot. */
static const ExportTarget TARGETS[] = {
    {"godot",
     false,
     true,
     {"movement.gd", "player.gd", "mover.gd", "demo/project.godot", "demo/main.tscn",
      "demo/main.gd", "demo/movement.gd", "demo/player.gd", "demo/mover.gd"}},
    {"unity", true, false, {"Movement.cs", "Player.cs"}},
    {"c", false, false, {"movement.h"}},
};

typedef struct Filling {
    Tuning tuning;
    const char *body_name;
    Text *out;
    ExportStyle style;
    int depth;        /* of the {{if}}s that are open */
    int skipped_from; /* the depth of the outermost that does not hold, or 0 */
    Templates templates;
    const char *target;
    const Parameter *each; /* in the loop that is open, or NULL */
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

static Phrase literal(float value)
{
    const NumberText number = number_text(value);
    return phrase("%s%s", number.text, strpbrk(number.text, ".e") ? "" : ".0");
}

static Phrase value_of(const Filling *filling, const Parameter *parameter, bool in_units)
{
    const float value = parameter_get(parameter, &filling->tuning);
    const bool converts = in_units && starts_with(parameter->unit, "px");
    /* Seven digits hide the division's rounding: 0.1 px is 0.002 m, not 0.0020000001. */
    return literal(converts ? number_rounded(value / filling->style.pixels_per_unit, 7) : value);
}

static Phrase field_of(const Parameter *parameter, bool camel_case)
{
    /* `brake` is the name of the step's own argument. */
    const char *name = same_word(parameter->name, "brake") ? "brake_strength" : parameter->name;
    Phrase field = {""};
    for (char *out = field.text; *name; name++) {
        const bool joins = camel_case && *name == '_';
        name += joins;
        *out++ = (char)(joins ? toupper(*name) : *name);
    }
    return field;
}

static Phrase quoted_list(const char *const *names)
{
    Phrase list = {""};
    for (int i = 0; names[i]; i++) {
        list = phrase("%s%s\"%s\"", list.text, i > 0 ? ", " : "", names[i]);
    }
    return list;
}

typedef struct Marker {
    const char *name;
    Phrase value;
} Marker;

/* Returns whether the word is one of the markers of a loop. */
static bool fill_loop_marker(Filling *filling, const char *word, bool in_units)
{
    const Parameter *each = filling->each;
    const bool converts = in_units && starts_with(each->unit, "px");
    const Phrase unit = converts ? phrase("units%s", each->unit + 2) : phrase("%s", each->unit);
    const Marker markers[] = {
        {"field", field_of(each, in_units)},
        {"value", value_of(filling, each, in_units)},
        {"help", phrase(*unit.text ? "%s In %s." : "%s", each->help, unit.text)},
        {"unit", unit},
        {"low", literal(each->allowed.low)},
        {"high", literal(each->useful.high)},
        {"most", literal(each->allowed.high)},
    };
    const int index = find_name(NAMES_OF(markers), word);
    text_add(filling->out, index >= 0 ? markers[index].value.text : "");
    return index >= 0;
}

static bool fill_marker(Filling *filling, const char *marker, Problem *problem)
{
    const LwMoverInfo *mover = lw_mover_info(filling->tuning.body.mover);
    const Marker markers[] = {
        {"mover", phrase("%s", mover->name)},
        {"prefix", phrase("%s", filling->style.prefix)},
        {"pixels_per_unit", literal(filling->style.pixels_per_unit)},
        {"starts", quoted_list(mover->starts)},
        {"stops", quoted_list(mover->stops)},
    };
    Word word;
    take_word(&marker, &word);
    int index = find_name(NAMES_OF(markers), word.text);
    const bool in_units = same_word(word.text, "units") && take_word(&marker, &word);
    if (index >= 0) {
        text_add(filling->out, markers[index].value.text);
    } else if (!in_units && same_word(word.text, "name")) {
        add_name(filling->out, filling->body_name);
    } else if (!filling->each || !fill_loop_marker(filling, word.text, in_units)) {
        if (!read_choice(word.text, "marker", parameter_names(), &index, problem)) {
            return false;
        }
        text_add(filling->out, value_of(filling, parameter_at(index), in_units).text);
    }
    return true;
}

static bool word_holds(const Tuning *tuning, const char *word)
{
    for (int i = 0; i < parameter_count(); i++) {
        const Parameter *parameter = parameter_at(i);
        const float value = parameter_get(parameter, tuning);
        const bool is_choice = parameter_choices(parameter).count > 0;
        const bool holds = is_choice ? same_word(word, parameter_text(parameter, value).text)
                                     : same_word(word, parameter->name);
        if (holds && parameter_moves(parameter, &tuning->body)) {
            return true;
        }
    }
    const LwMoverInfo *mover = lw_mover_info(tuning->body.mover);
    const char *own_facing = mover->has_heading ? "has_heading" : "faces_stick";
    return same_word(word, mover->own_facing ? own_facing : "faces_velocity");
}

static void open_condition(Filling *filling, char *words)
{
    words[strcspn(words, "}")] = '\0';
    const char *rest = words;
    bool holds = false;
    for (Word word; take_word(&rest, &word);) {
        holds |= word_holds(&filling->tuning, word.text);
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
    if (starts_with(line, "{{if ")) {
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

static const char *group_of(const Parameter *parameter)
{
    static const char *const of_contact[] = {"wall_slide", "knock_time"};
    if (find_name(NAMES_OF(of_contact), parameter->name) >= 0) {
        return "contact";
    }
    return starts_with(parameter->name, "boost") ? "boost" : "movement";
}

/* The next number after `parameter`, or the first after NULL, that the exported step reads. An
 * empty group is any. */
static const Parameter *next_exported(const Tuning *tuning, const Parameter *parameter,
                                      const char *group)
{
    static const char *const of_the_collider[] = {"radius", "mass", "corner_assist"};
    for (int i = parameter ? parameter_index(parameter) + 1 : 0; i < parameter_count(); i++) {
        const Parameter *next = parameter_at(i);
        if (next->type == PARAMETER_NUMBER && next->audience != FOR_SOFT_CONTACT &&
            parameter_moves(next, &tuning->body) && (!*group || same_word(group, group_of(next))) &&
            find_name(NAMES_OF(of_the_collider), next->name) < 0) {
            return next;
        }
    }
    return NULL;
}

/* Copies a line, less its end as Git checks it out on any system, and returns the next. */
static const char *take_line(const char *text, Text *line)
{
    const char *end = text + strcspn(text, "\r\n");
    text_clear(line);
    text_printf(line, "%.*s", (int)(end - text), text);
    end += *end == '\r';
    return end + (*end == '\n');
}

/* Whether the line is {{NAME}} or {{NAME ARGUMENT}}. Only then is the argument set. */
static bool is_marker(const char *line, const char *name, Word *argument)
{
    const Phrase opening = phrase("{{%s", name);
    if (!starts_with(line, opening.text)) {
        return false;
    }
    const char *rest = line + strlen(opening.text);
    rest += *rest == ' ';
    snprintf(argument->text, sizeof argument->text, "%.*s", (int)strcspn(rest, "}"), rest);
    return true;
}

/* NOLINTNEXTLINE(misc-no-recursion): a template names fragments, which name no others. */
static bool fill_file(Filling *filling, const char *name, Problem *problem)
{
    Text path = {0};
    Text source = {0};
    Text line = {0};
    text_printf(&path, "%s/export/%s/%s.in", filling->templates.assets_folder, filling->target,
                name);
    bool filled = filling->templates.read(&source, path.chars, LARGEST_TEMPLATE, problem);
    const char *loop = source.chars;
    int loop_number = 0;
    int number = 1;
    Word group = {""};
    Word fragment;
    for (const char *next = source.chars; filled && *next; number++) {
        next = take_line(next, &line);
        const bool opens = is_marker(line.chars, "each", &group);
        if (opens || strcmp(line.chars, "{{next}}") == 0) {
            filling->each = next_exported(&filling->tuning, filling->each, group.text);
            loop = opens ? next : loop;
            loop_number = opens ? number : loop_number;
            next = filling->each ? loop : next;
            number = filling->each ? loop_number : number;
        } else if (strcmp(line.chars, "{{law}}") == 0 && !strchr(name, '/')) {
            filled = fill_file(
                filling, phrase("laws/%s", mover_name(filling->tuning.body.mover)).text, problem);
        } else if (is_marker(line.chars, "include", &fragment) && !strchr(name, '/')) {
            filled = fill_file(filling, fragment.text, problem);
        } else if (!fill_line(filling, line.chars, problem)) {
            filled = fail_with(problem, "%s:%d: %s", path.chars, number, problem->text);
        }
    }
    text_free(&path);
    text_free(&source);
    text_free(&line);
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
    Filling filling = {.tuning.body = *settings,
                       .body_name = body_name,
                       .style = style,
                       .templates = templates,
                       .target = chosen->name};
    for (int i = 0; filled && i < MOST_EXPORT_FILES && chosen->files[i]; i++) {
        const char *file = chosen->files[i];
        const char *slash = strrchr(file, '/');
        snprintf(out->names[i], sizeof out->names[i], "%s%s", style.prefix, file);
        filling.out = &out->texts[out->count++];
        filled = fill_file(&filling, slash ? slash + 1 : file, problem);
    }
    if (!filled) {
        export_free(out);
    }
    return filled;
}

void export_name_omissions(Text *out, int target, const LwSettings *settings, bool has_chain)
{
    const LwSettings usual = lw_settings_default(settings->mover);
    const bool has_contact = TARGETS[target].has_contact;
    const bool is_soft = lw_settings_soft(settings);
    const struct {
        bool is_lost;
        const char *name;
    } parts[] = {
        {settings->corner_assist > 0 && !has_contact, "corner_assist"},
        {settings->mover == LW_CONTROLLER && !is_soft && !has_contact,
         "a controller's steering along what it touches"},
        {is_soft, "soft contact (solid = off)"},
        {settings->mass != usual.mass, "mass"},
        {settings->layers != usual.layers, "layer"},
        {(settings->mask & EVERY_LAYER) != EVERY_LAYER, "mask"},
        {has_chain, "its steering behaviours"},
    };
    for (int i = 0; i < LENGTH_OF(parts); i++) {
        if (parts[i].is_lost) {
            text_printf(out, "%s%s", out->length > 0 ? ", " : "", parts[i].name);
        }
    }
}

void export_free(Export *files)
{
    for (int i = 0; i < files->count; i++) {
        text_free(&files->texts[i]);
    }
    *files = (Export){0};
}
