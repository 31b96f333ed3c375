/* [labels] */
#include <string.h>

#include "sim/scene/sections.h"

static const struct {
    const char *name;
    const char *shape;
} KINDS[] = {
    {"label", "X Y \"TITLE\" \"CAPTION\""},
    {"zone", "X Y RADIUS \"TITLE\" \"CAPTION\""},
};

static const char *skip_separators(const char *text)
{
    return text + strspn(text, " ,)");
}

static bool read_words(Fields *fields, Label *label)
{
    Word word;
    const char *rest = skip_separators(fields->cursor);
    if (!skip_quoted(rest)) { /* with no quotes, it is all title */
        take_rest(&rest, &word);
        return read_prose(label->title, sizeof label->title, word.text, "title", fields->problem);
    }
    take_word(&rest, &word);
    if (!read_prose(label->title, sizeof label->title, word.text, "title", fields->problem)) {
        return false;
    }
    rest = skip_separators(rest);
    take_rest(&rest, &word);
    return read_prose(label->caption, sizeof label->caption, word.text, "caption", fields->problem);
}

bool read_label_line(Scene *scene, const IniLine *line, Problem *problem)
{
    int kind = 0;
    if (!read_key(line, NAMES_OF(KINDS), &kind, problem)) {
        return false;
    }
    Fields fields = fields_begin(line->prose.text, KINDS[kind].name, KINDS[kind].shape, problem);
    Label label = {.position = take_point(&fields)};
    label.radius = kind == 1 ? take_radius(&fields) : 0;
    if (!fields.ok || !read_words(&fields, &label)) {
        return false;
    }
    scene->labels =
        grow(scene->labels, &scene->label_capacity, scene->label_count + 1, sizeof label);
    scene->labels[scene->label_count++] = label;
    return true;
}

void write_labels(const Scene *scene, Text *out)
{
    text_add(out, scene->label_count > 0 ? "\n[labels]\n" : "");
    for (int i = 0; i < scene->label_count; i++) {
        const Label *label = &scene->labels[i];
        text_printf(out, "%s =", KINDS[label->radius > 0].name);
        write_vector(out, label->position);
        if (label->radius > 0) {
            write_number(out, label->radius);
        }
        text_add(out, " ");
        encode_quoted(out, label->title);
        if (label->caption[0]) {
            text_add(out, " ");
            encode_quoted(out, label->caption);
        }
        text_add(out, "\n");
    }
}
